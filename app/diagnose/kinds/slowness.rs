//! Mistakes that cost time.

use anyhow::Result;
use tempter::internal::corpus::{Diagnosis, Mistake};
use tempter::internal::generate::price;
use tempter::internal::maze::Case;
use tempter::internal::maze::bits::neighbours;
use tempter::internal::support::message::message;

use crate::diagnose::failed_run::{FailedRun, Observed};

/// The experiment's file is this many times shorter than the failing one.
const PARTS: u32 = 5;
const MIN_COPIES: usize = 2;
/// S is shut into a small room. It has a few hundred paths, and billions of walks.
const CLOSED_ROOM: &str = "S..X.. ...X.. ...X.. XXXX.. ...... .....D";
const STEPS_IN_CLOSED_ROOM: u32 = 26;

/// Finds a time-out on cases that the parity check would refuse at once.
pub fn no_parity_check(run: &FailedRun<'_>) -> Result<Option<Diagnosis>> {
    if !price::needs_parity_check(&run.batch.cases) {
        return Ok(None);
    }
    // With S walled in there is nothing to search, so any time that is left is not the search's.
    let walled_in = |&Case { maze, steps, .. }: &Case| {
        Case::new(maze.with_walls(neighbours(maze.start_cell().bit())), steps)
    };
    let control: Vec<Case> =
        run.batch.cases.iter().map(walled_in).filter(|case| case.maze.distance() > 1).collect();
    if run.observe(&control)?.has_timed_out() || is_lost_in_a_closed_room(run)? {
        return Ok(None);
    }
    let (text, evidence) = (message!("mistake-parity"), message!("evidence-parity"));
    Ok(Some(Diagnosis::new(Mistake::NoParityCheck, text, evidence)))
}

/// Finds time that follows the number of cases and not their size, as with a huge `memset`.
pub fn slow_per_case(run: &FailedRun<'_>) -> Result<Option<Diagnosis>> {
    let count = run.batch.len() / PARTS as usize;
    if count < MIN_COPIES {
        return Ok(None);
    }
    let trivial = Case::new("SD XX".parse().expect("this is a maze"), 1);
    let one = Observed::of(run.subject.run(&[trivial])?);
    let many = Observed::of(run.subject.run(&vec![trivial; count])?);
    let for_the_rest = many.outcome.cpu.saturating_sub(one.outcome.cpu);
    // At this rate, trivial cases alone would take a third of the limit on the failing file.
    if one.verdict().is_some() || for_the_rest * PARTS < run.subject.time_limit() / 3 {
        return Ok(None);
    }
    let millis = |observed: &Observed| observed.outcome.cpu.as_millis() as u64;
    let evidence =
        message!("evidence-per-case", cases = count, many = millis(&many), one = millis(&one));
    Ok(Some(Diagnosis::new(Mistake::SlowPerCase, message!("mistake-slow-per-case"), evidence)))
}

/// A search that marks nothing gives the same answers as one that arrives early. Only its time differs.
pub fn is_lost_in_a_closed_room(run: &FailedRun<'_>) -> Result<bool> {
    let room = Case::new(CLOSED_ROOM.parse().expect("this is a maze"), STEPS_IN_CLOSED_ROOM);
    Ok(run.observe(&[room])?.has_timed_out())
}
