//! Marks, flags or cells that one case leaves behind for the next.

use anyhow::Result;
use tempter::internal::compare::Batch;
use tempter::internal::corpus::{Diagnosis, Mistake};
use tempter::internal::maze::JUDGE_SIDE;
use tempter::internal::shrink;
use tempter::internal::support::message::{Message, message};

use crate::diagnose::failed_run::FailedRun;
use crate::diagnose::survey::Survey;

/// A longer file may fail for its length.
const MAX_CASES: usize = 8;
const PAIRS_TRIED: usize = 4;

/// Finds state that an earlier case left behind, which shows if the failing case passes alone.
pub fn leftover_in_failing_file(run: &FailedRun<'_>) -> Result<Option<Diagnosis>> {
    let index = run.failure.index.unwrap_or(run.batch.len() - 1);
    let is_one_case_to_blame =
        run.misanswered().is_some() || run.failure.index.is_none() && index < MAX_CASES;
    if index == 0 || !is_one_case_to_blame {
        return Ok(None);
    }
    let alone = run.observe(&run.batch.cases[index..=index])?;
    let passes_alone = alone.verdict().is_none() && alone.answers == [run.batch.expected[index]];
    if !passes_alone || !run.is_correct_on(&run.batch.part(0..index))? {
        return Ok(None);
    }
    let evidence = message!("evidence-passes-alone", case = index + 1);
    Ok(Some(if is_cured_by_walls(run, index)? {
        let evidence = message!("evidence-walls-hide-it", evidence = evidence);
        Diagnosis::new(Mistake::LeftoverState, message!("mistake-leftover-cells"), evidence)
    } else {
        diagnosis(evidence)
    }))
}

/// Walls below and to the right hide the cells of an earlier maze, and leave marks and flags as
/// they are.
fn is_cured_by_walls(run: &FailedRun<'_>, index: usize) -> Result<bool> {
    let mut batch = run.batch.part(0..=index);
    let maze = batch.cases[index].maze;
    let walled = maze.inside(maze.rows() + 1, maze.cols() + 1, (0, 0));
    let Some(walled) = walled.filter(|walled| walled.longer_side() <= JUDGE_SIDE) else {
        return Ok(false);
    };
    batch.cases[index].maze = walled;
    Ok(!batch.expected[index] && run.is_correct_on(&batch)?)
}

/// Finds leftover state in a program whose finding shows another mistake.
pub fn leftover_in_survey(run: &FailedRun<'_>, survey: &Survey) -> Result<Option<Diagnosis>> {
    let Some(shortest) = survey.changed_by_order.iter().min_by_key(|file| file.len()) else {
        return Ok(None);
    };
    let last = |file: &Batch, count: usize| file.part(file.len().saturating_sub(count)..file.len());
    // An earlier YES is the likeliest to leave something behind.
    let follows_a_yes = |file: &&Batch| file.len() > 1 && file.expected[file.len() - 2];
    let mut files: Vec<&Batch> = survey.changed_by_order.iter().collect();
    files.sort_by_key(|file| (!follows_a_yes(file), shrink::size(&last(file, 2).cases)));
    let mut input = shortest.clone();
    for pair in files.into_iter().take(PAIRS_TRIED).map(|file| last(file, 2)) {
        if !run.is_correct_on(&pair)?
            && run.is_correct_on(&last(&pair, 1))?
            && run.is_correct_on(&pair.part([0]))?
        {
            input = pair;
            break;
        }
    }
    // Leftover state predicts that no case is disturbed by a later one.
    let (whole, first) = (run.observe(&input.cases)?, run.observe(&input.cases[..1])?);
    if whole.answers.first() != first.answers.first() {
        return Ok(None);
    }
    let evidence = message!("evidence-order", changed = survey.changed_by_order.len());
    Ok(Some(diagnosis(evidence).shown_by(Some(input))))
}

fn diagnosis(evidence: Message) -> Diagnosis {
    Diagnosis::new(Mistake::LeftoverState, message!("mistake-leftover"), evidence)
        .advising(message!("advice-leftover"))
}
