//! Hill climbing towards the case with the highest score, whatever the caller scores.
//!
//! Several climbs share the proposals, and the highest get most of them. One that has stopped
//! gaining makes way for the next, and new ones keep starting: from a fresh maze, or a few changes
//! away from a high one. The caller takes proposals, scores them on any threads, and records the
//! scores.

use std::iter;

use rustc_hash::FxHashSet;

use super::{Draws, varied};
use crate::maze::{Case, Lengths, MAX_STEPS, Maze};
use crate::solve::frontier;

/// The first proposals are all fresh mazes, and after those this share starts a climb.
const FIRST_STARTS: usize = 32;
const START_PERCENT: u32 = 8;
/// A climb ends after this many proposals in a row that gained nothing.
const PATIENCE: u32 = 200;
/// The chance of skipping a climb for the next lower one.
const LOWER_PERCENT: u32 = 50;
/// The chance of one more change to a proposal.
const FURTHER_PERCENT: u32 = 35;
/// A new climb starts this many changes from a high maze, so that it does not just go back.
const CHANGES_TO_LEAVE: usize = 4;
const HIGHEST_KEPT: usize = 8;
const ACTIVE_KEPT: usize = 32;
/// This limits the draws, as a small grid may have no untried case left.
const DRAWS_PER_PROPOSAL: usize = 50;

/// How far T is from the longest path, with weights. A search is slowest just past it, where it
/// must rule everything out. An odd distance has the wrong parity.
const PAST_LONGEST: [(i32, u32); 7] = [(2, 8), (0, 6), (-2, 3), (4, 2), (-4, 1), (-8, 1), (-1, 1)];
const CHANGES_OF_T: [(i32, u32); 4] = [(2, 5), (-2, 5), (1, 1), (-1, 1)];

#[derive(Clone, Copy)]
enum ClimbMove {
    Tweak,
    ChangeT,
    Stretch,
    Crop,
}

const MOVES: [(ClimbMove, u32); 4] = [
    (ClimbMove::Tweak, 40),
    (ClimbMove::ChangeT, 7),
    (ClimbMove::Stretch, 2),
    (ClimbMove::Crop, 1),
];

/// A case to score. Its T follows the longest path, which most changes to the maze alter.
#[derive(Clone, Copy)]
pub struct Proposal {
    pub maze: Maze,
    past_longest: i32,
    /// The climb that it continues, or `None` if it starts one.
    climb: Option<usize>,
}

impl Proposal {
    /// Starts a climb from a given case.
    pub fn of(case: &Case) -> Self {
        let longest = longest(&case.maze, frontier::lengths(&case.maze));
        let past_longest = case.steps.min(MAX_STEPS) as i32 - longest as i32;
        Self { maze: case.maze, past_longest, climb: None }
    }

    /// Starts a climb from `maze`, with a T that is likely to be costly.
    pub fn near_longest(maze: Maze, draws: &mut Draws) -> Self {
        let past_longest = draws.weighted(PAST_LONGEST.into_iter()).unwrap_or(0);
        Self { maze, past_longest, climb: None }
    }

    /// Returns the case and its answer.
    pub fn answered(&self) -> (Case, bool) {
        let lengths = frontier::lengths(&self.maze);
        let steps = longest(&self.maze, lengths).saturating_add_signed(self.past_longest);
        let steps = steps.clamp(1, MAX_STEPS);
        (Case::new(self.maze, steps), lengths.contains(steps))
    }
}

/// Returns the longest path's length, or if there is no path, the longest that counting and parity
/// allow.
fn longest(maze: &Maze, lengths: Lengths) -> u32 {
    let max = maze.open_count() - 1;
    lengths.longest().unwrap_or(max - (max + maze.distance()) % 2)
}

struct Climb<Found> {
    number: usize,
    best: Proposal,
    score: f64,
    found: Found,
    misses: u32,
}

/// A set of climbs. `Found` is whatever the caller wants to keep about the highest cases.
pub struct Climbs<Found> {
    max_side: usize,
    draws: Draws,
    /// These are sorted with the highest first.
    climbs: Vec<Climb<Found>>,
    started: usize,
    tried: FxHashSet<(Maze, i32)>,
}

impl<Found> Climbs<Found> {
    pub fn new(max_side: usize, draws: Draws) -> Self {
        Self { max_side, draws, climbs: Vec::new(), started: 0, tried: FxHashSet::default() }
    }

    /// Returns up to `count` cases that were not proposed before. An empty list means that all were
    /// tried.
    pub fn propose(&mut self, count: usize) -> Vec<Proposal> {
        let untried = |_| {
            let proposal = self.draw();
            self.tried.insert((proposal.maze, proposal.past_longest)).then_some(proposal)
        };
        (0..count * DRAWS_PER_PROPOSAL).filter_map(untried).take(count).collect()
    }

    pub fn record(&mut self, proposal: Proposal, score: f64, found: Found) {
        match self.climbs.iter_mut().find(|climb| Some(climb.number) == proposal.climb) {
            Some(climb) => {
                climb.misses = if score > climb.score { 0 } else { climb.misses + 1 };
                // Taking an equal score lets it cross level ground.
                if score >= climb.score {
                    (climb.best, climb.score, climb.found) = (proposal, score, found);
                }
            }
            None => {
                let number = self.started;
                self.climbs.push(Climb { number, best: proposal, score, found, misses: 0 });
                self.started += 1;
            }
        }
        self.climbs.sort_by(|one, other| other.score.total_cmp(&one.score));
        let (mut rank, mut active) = (0, 0);
        self.climbs.retain(|climb| {
            rank += 1;
            active += usize::from(climb.misses < PATIENCE);
            rank <= HIGHEST_KEPT || climb.misses < PATIENCE && active <= ACTIVE_KEPT
        });
    }

    /// Returns the best of each climb, the highest first.
    pub fn highest(&self) -> impl Iterator<Item = &Found> {
        self.climbs.iter().map(|climb| &climb.found)
    }

    fn draw(&mut self) -> Proposal {
        let active = self.climbs.iter().filter(|climb| climb.misses < PATIENCE);
        let rank = iter::from_fn(|| self.draws.chance(LOWER_PERCENT).then_some(())).count();
        let chosen = active.take(rank + 1).last().map(|climb| (climb.number, climb.best));
        match chosen {
            Some((number, best))
                if self.tried.len() >= FIRST_STARTS && !self.draws.chance(START_PERCENT) =>
            {
                Proposal { climb: Some(number), ..self.changed(best, 1) }
            }
            _ => self.start(),
        }
    }

    fn start(&mut self) -> Proposal {
        let highest = self.climbs.iter().take(HIGHEST_KEPT).map(|climb| climb.best);
        match self.draws.pick(highest) {
            Some(high) if self.tried.len() >= FIRST_STARTS && self.draws.chance(50) => {
                Proposal { climb: None, ..self.changed(high, CHANGES_TO_LEAVE) }
            }
            _ => {
                let maze = varied::maze(self.max_side, self.max_side, &mut self.draws);
                Proposal::near_longest(maze, &mut self.draws)
            }
        }
    }

    fn changed(&mut self, proposal: Proposal, min_changes: usize) -> Proposal {
        let further = iter::from_fn(|| self.draws.chance(FURTHER_PERCENT).then_some(())).count();
        (0..min_changes + further).fold(proposal, |from, _| self.moved(from).unwrap_or(from))
    }

    fn moved(&mut self, from: Proposal) -> Option<Proposal> {
        let draws = &mut self.draws;
        let maze = match draws.weighted(MOVES.into_iter())? {
            ClimbMove::Tweak => varied::tweak(from.maze, draws),
            ClimbMove::Stretch => varied::stretch(from.maze, draws)?,
            ClimbMove::Crop => varied::crop(from.maze, draws)?,
            ClimbMove::ChangeT => {
                let past_longest = from.past_longest + draws.weighted(CHANGES_OF_T.into_iter())?;
                let is_in_range = past_longest.unsigned_abs() <= MAX_STEPS;
                return is_in_range.then_some(Proposal { past_longest, ..from });
            }
        };
        (maze.longer_side() <= self.max_side).then_some(Proposal { maze, ..from })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Seed;

    fn climbs<Found>(max_side: usize) -> Climbs<Found> {
        Climbs::new(max_side, Draws::new(&Seed::new("1"), 0))
    }

    /// In an open 4x4, opposite corners have the most paths: 184 (OEIS A007764).
    #[test]
    fn it_reaches_a_known_peak_and_keeps_to_the_side() {
        let mut climbs = climbs(4);
        for _ in 0..100 {
            for proposal in climbs.propose(8) {
                assert!(proposal.answered().0.is_within_limits(4));
                let paths: u64 = frontier::counts(&proposal.maze).iter().sum();
                climbs.record(proposal, paths as f64, paths);
            }
        }
        assert_eq!(climbs.highest().next(), Some(&184));
    }

    #[test]
    fn a_start_keeps_its_t_and_a_small_grid_runs_out() {
        for case in Maze::every(2, 3).flat_map(Maze::every_case) {
            assert_eq!(Proposal::of(&case).answered().0, case);
        }
        let mut climbs = climbs::<()>(2);
        assert!((0..1000).any(|_| climbs.propose(8).is_empty()));
    }
}
