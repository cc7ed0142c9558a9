//! A time-out on cases that the parity check would refuse at once.

use anyhow::Result;

use super::revisits::is_lost_in_a_closed_room;
use crate::diagnose::observe::FailedRun;
use crate::diagnose::{Diagnosis, Mistake};
use crate::generate::price;
use crate::maze::Case;
use crate::maze::bits::neighbours;
use crate::subject::Verdict;
use crate::support::message::message;

/// What gcc and clang say of `x & 1 == 0`.
const PRECEDENCE_WORDS: [&str; 2] = ["around comparison in operand of", "& has lower precedence"];

/// Whether a missing parity check is enough to explain `verdict` on `cases`.
pub fn is_on_wrong_parity(verdict: Verdict, cases: &[Case]) -> bool {
    verdict == Verdict::TimeLimit && price::needs_parity_check(cases)
}

pub fn diagnose(run: &FailedRun<'_>) -> Result<Option<Diagnosis>> {
    if !is_on_wrong_parity(run.failure.verdict, &run.batch.cases) {
        return Ok(None);
    }
    // With S walled in there is nothing to search, so any time that is left is not the search's.
    let walled_in = |&Case { maze, steps }: &Case| {
        Case::new(maze.with_walls(neighbours(maze.start_cell().bit())), steps)
    };
    let control: Vec<Case> =
        run.batch.cases.iter().map(walled_in).filter(|case| case.maze.distance() > 1).collect();
    if run.observe(&control)?.has_timed_out() || is_lost_in_a_closed_room(run)? {
        return Ok(None);
    }
    let (text, evidence) = (message!("mistake-parity"), message!("evidence-parity"));
    let mut warnings = run.subject.code().into_iter().flat_map(|code| code.compiler_warnings());
    let slip = warnings.find(|warning| {
        PRECEDENCE_WORDS.iter().any(|words| warning.text.contains(words))
            && warning.line.text.replace(' ', "").contains("&1")
    });
    Ok(Some(match slip {
        Some(slip) => {
            let evidence =
                message!("evidence-with-warning", evidence = evidence, warning = slip.text);
            Diagnosis::new(Mistake::NoParityCheck, message!("mistake-parity-precedence"), evidence)
                .at(Some(slip.line))
        }
        None => Diagnosis::new(Mistake::NoParityCheck, text, evidence),
    }))
}
