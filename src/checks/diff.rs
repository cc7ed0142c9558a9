//! Differential testing: compares subjects with the oracles, on seeded mazes or on one given file.

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::{Progress, Report};
use crate::compare::{Batch, Judgement, Policy, Totals, judge_each};
use crate::corpus::FollowUp;
use crate::corpus::entry::Entry;
use crate::generate::{Draws, Generator, Seed, varied};
use crate::solve::Oracles;
use crate::subject::Subject;
use crate::support::interrupt::{self, Clock, Deadline, SystemClock};
use crate::support::parallel::{self, Threads};

/// A run with neither a count nor a time lasts this long.
const DEFAULT_TIME: Duration = Duration::from_secs(5);

/// A scope says which generated mazes a run covers, and for how long.
#[derive(Clone)]
pub struct Scope {
    pub seed: Seed,
    pub max_side: usize,
    pub count: Option<u64>,
    pub time: Option<Duration>,
    pub shard: Shard,
    /// A program is given these files before anything else.
    pub first_inputs: Vec<Entry>,
    /// Asks for weaknesses that are only warnings. Undefined behaviour is always looked for.
    pub seeks_weaknesses: bool,
    pub threads: Threads,
    pub oracles: Oracles,
    pub clock: &'static dyn Clock,
}

impl Scope {
    pub fn new(seed: Seed, max_side: usize) -> Self {
        Self {
            seed,
            max_side,
            count: None,
            time: None,
            shard: Shard::WHOLE,
            first_inputs: Vec::new(),
            seeks_weaknesses: true,
            threads: Threads::All,
            oracles: Oracles::QUICK,
            clock: &SystemClock,
        }
    }

    /// Returns when a run that starts now stops generating mazes.
    pub fn generating_deadline(&self) -> Deadline {
        let default = if self.count.is_some() { Duration::MAX } else { DEFAULT_TIME };
        Deadline::after(self.time.unwrap_or(default), self.clock)
    }

    /// Returns the end of `--time`, for a run that starts now.
    pub fn users_deadline(&self) -> Deadline {
        Deadline::after(self.time.unwrap_or(Duration::MAX), self.clock)
    }

    /// Returns one past the index of the last maze.
    pub fn end(&self) -> u64 {
        self.count.unwrap_or(u64::MAX)
    }
}

/// A shard is one of N parts of a run. Units of work are dealt out to the shards like cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    first: usize,
    parts: usize,
}

impl Shard {
    pub const WHOLE: Self = Self { first: 0, parts: 1 };

    pub fn of<T>(self, units: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        units.skip(self.first).step_by(self.parts)
    }

    pub fn is_first(self) -> bool {
        self.first == 0
    }

    /// Returns how many of `total` units are this shard's.
    pub fn share(self, total: u64) -> u64 {
        total.saturating_sub(self.first as u64).div_ceil(self.parts as u64)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.first + 1, self.parts)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let halves = text.split_once('/');
        match halves.map(|(number, parts)| (number.parse::<usize>(), parts.parse::<usize>())) {
            Some((Ok(number), Ok(parts))) if (1..=parts).contains(&number) => {
                Ok(Self { first: number - 1, parts })
            }
            _ => Err("expected I/N with I from 1 to N, such as 2/8"),
        }
    }
}

/// A file has several mazes, so that state carried between them shows.
const MAZES_PER_FILE: usize = 16;
/// One maze in this many is a varied one, and the others come from the mix of `gen`. A solver gets
/// every T, so nearly open mazes are costly for it.
const MAZES_PER_VARIED_MAZE: u64 = 4;

/// Gives each solver seeded mazes with every T. It stops at the first file that any solver fails,
/// which is the same one on any number of threads.
pub fn diff(
    subjects: &[Subject<'_>],
    scope: &Scope,
    follow_up: &FollowUp,
    progress: Progress<'_>,
) -> Result<Report> {
    let generator = Generator::mixed(scope.max_side, scope.seed.clone());
    let maze = |index: u64| match index % MAZES_PER_VARIED_MAZE {
        1 => varied::any_maze(scope.max_side, &mut Draws::new(&scope.seed, index)),
        _ => generator.maze(index),
    };
    let (deadline, time_ends) = (scope.generating_deadline(), scope.users_deadline());
    let last_moment = deadline.later_by(interrupt::GRACE);
    let mut files = parallel::groups(scope.shard.of(0..scope.end()), MAZES_PER_FILE);
    // However short the time, one file is checked.
    let files = files.next().into_iter().chain(files.take_while(|_| !deadline.has_passed()));

    let mut report = Report::default();
    let failed = parallel::until_break(
        scope.threads,
        files,
        |indices| {
            let mazes = indices.into_iter().map(maze);
            let batch = Batch::with_every_t(mazes, scope.oracles)?;
            let judgements =
                interrupt::at_deadline(last_moment, || judge_each(subjects, &batch, Policy::FAIR))?;
            ensure!(!judgements.iter().any(Judgement::was_interrupted), interrupt::Interrupted);
            Ok((Totals::of(&batch, subjects, &judgements), judgements))
        },
        |checked| match checked {
            Err(error) => ControlFlow::Break(Err(error)),
            Ok((totals, judgements)) => {
                report.totals.add(&totals);
                progress(report.totals.mazes());
                if judgements.iter().all(|judgement| judgement.failed().is_none()) {
                    return ControlFlow::Continue(());
                }
                ControlFlow::Break(Ok(judgements))
            }
        },
    );
    let has_count_left = |count: u64| report.totals.mazes() < scope.shard.share(count);
    report.is_unfinished =
        failed.is_none() && scope.count.is_some_and(has_count_left) && deadline.has_passed();
    match interrupt::ignore_if_interrupted(failed.transpose())? {
        Some(Some(judgements)) => {
            interrupt::at_deadline(time_ends.later_by(interrupt::GRACE), || {
                report.add_findings(subjects, judgements, follow_up)
            })
        }
        None if !interrupt::is_requested() => {
            report.skip("tempter", "the last file", "the time ran out before its end".to_owned());
        }
        _ => {}
    }
    report.pass_the_rest(subjects, "generated mazes");
    Ok(report)
}

/// Runs one file, and follows up whatever fails on it.
pub fn check_file(
    subjects: &[Subject<'_>],
    batch: &Batch,
    policy: Policy,
    follow_up: &FollowUp,
) -> Result<Report> {
    let mut report = Report::default();
    let judgements = judge_each(subjects, batch, policy)?;
    report.totals = Totals::of(batch, subjects, &judgements);
    report.add_findings(subjects, judgements, follow_up);
    Ok(report)
}
