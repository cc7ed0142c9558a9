//! N where M belongs, or the reverse.

use anyhow::Result;

use crate::diagnose::observe::{FailedRun, Observed};
use crate::diagnose::{Diagnosis, Mistake, corridors};
use crate::hdu::TERMINATOR;
use crate::maze::Case;
use crate::support::message::{Message, message};

/// `plain` is its run on the square corridors.
pub fn diagnose(run: &FailedRun<'_>, plain: &Observed) -> Result<Option<Diagnosis>> {
    let oblong = corridors::oblong();
    let has_oblong = run.batch.cases.iter().any(|case| case.maze.rows() != case.maze.cols());
    if !has_oblong || plain.answers != corridors::square().expected || run.is_right_on(&oblong)? {
        return Ok(None);
    }
    let found = |evidence: Message| {
        Ok(Some(Diagnosis::new(Mistake::SwappedSides, message!("mistake-swapped-sides"), evidence)))
    };
    let exchanged =
        |Case { maze, steps }: &Case| format!("{} {} {steps}\n{maze}", maze.cols(), maze.rows());
    let input = oblong.cases.iter().map(exchanged).collect::<String>() + TERMINATOR;
    if run.subject.is_whole_program() && run.observe_text(&input)?.answers == oblong.expected {
        return found(message!("evidence-exchanged-header"));
    }
    // Each is run alone, as a program that leaves the maze also fails after a larger one.
    for (&case, &yes) in oblong.cases.iter().zip(&oblong.expected) {
        let side = case.maze.longer_side();
        let square = case.maze.inside(side, side, (0, 0)).expect("a maze fits its longer side");
        let is_right = |case: Case| anyhow::Ok(run.observe(&[case])?.answers == [yes]);
        if !is_right(case)? && is_right(Case::new(square, case.steps))? {
            return found(message!("evidence-made-square"));
        }
    }
    Ok(None)
}
