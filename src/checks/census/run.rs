//! Goes through the units of a census in order, so that it can stop and go on at any of them.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::checkpoint::{Checkpoint, CodeHashes, Identity, Position};
use super::file;
use crate::checks::{Report, Shard};
use crate::compare::{Judgement, Policy, TimeOuts, Totals};
use crate::corpus::FollowUp;
use crate::generate::Units;
use crate::subject::Subject;
use crate::support::interrupt::{self, Interrupted};
use crate::support::parallel::{self, Threads};

/// An estimate rests on one file from each of up to this many units, while the time lasts.
const SAMPLED_UNITS: u64 = 32;
const SAMPLING_TIME: Duration = Duration::from_millis(300);

pub struct Census<'a> {
    subjects: &'a [Subject<'a>],
    size: (usize, usize),
    units: Units,
    shard: Shard,
    threads: Threads,
    position: Position,
    /// A failure that came up before its turn, while estimating.
    early: Option<Vec<Judgement>>,
}

impl<'a> Census<'a> {
    pub fn new(rows: usize, cols: usize, shard: Shard, subjects: &'a [Subject<'a>]) -> Self {
        let is_slow = subjects.iter().any(|subject| subject.pace().is_slow_to_start());
        Self {
            subjects,
            size: (rows, cols),
            units: if is_slow { Units::small(rows, cols) } else { Units::large(rows, cols) },
            shard,
            threads: Threads::All,
            position: Position::default(),
            early: None,
        }
    }

    pub fn on(self, threads: Threads) -> Self {
        Self { threads, ..self }
    }

    /// Goes on from where the file at `path` says.
    pub fn resume(&mut self, path: &Path, hashes: CodeHashes) -> Result<Checkpoint> {
        let identity = Identity {
            rows: self.size.0,
            cols: self.size.1,
            shard: self.shard.to_string(),
            subjects: self.subjects.iter().map(|subject| subject.name().to_owned()).collect(),
            fingerprint: format!("{:016x}", hashes.as_first_stored),
            code: Some(format!("{:016x}", hashes.users_code)),
        };
        let mut checkpoint = Checkpoint { path: path.to_owned(), identity, caveat: None };
        self.position = checkpoint.load(hashes.is_built_in)?;
        let Position { units_done, totals } = &self.position;
        ensure!(
            *units_done <= self.shard.share(self.units.count())
                && totals.by_exhaustive == units_done * self.units.mazes_in_each(),
            "{} is damaged: its totals do not add up",
            path.display()
        );
        // So that a file that cannot be written is known at once.
        checkpoint.save(&self.position)?;
        Ok(checkpoint)
    }

    /// The mazes in this shard.
    pub fn mazes(&self) -> u64 {
        self.shard.share(self.units.count()) * self.units.mazes_in_each()
    }

    pub fn mazes_done(&self) -> u64 {
        self.position.totals.mazes()
    }

    fn units_left(&self) -> impl Iterator<Item = u64> + use<> {
        self.shard.of(0..self.units.count()).skip(self.position.units_done as usize)
    }

    fn mazes_per_file(&self) -> usize {
        self.subjects.iter().map(Subject::mazes_per_file).min().unwrap_or(1)
    }

    /// How long the rest will take, going by a sample of it. `None` if the sample fails, as the
    /// census will then end at once.
    pub fn estimate(&mut self) -> Result<Option<Duration>> {
        let units_left = self.shard.share(self.units.count()) - self.position.units_done;
        let sample =
            self.units_left().step_by(units_left.div_ceil(SAMPLED_UNITS).max(1) as usize | 1);
        let files_per_unit = (self.units.mazes_in_each() as usize).div_ceil(self.mazes_per_file());
        let (started, mut unit_times) = (Instant::now(), Vec::<Duration>::new());
        for unit in sample.take_while(|_| started.elapsed() < SAMPLING_TIME) {
            let unit_started = Instant::now();
            let (mazes, lengths) = self.units.mazes(unit).map_err(|_| Interrupted)?;
            // Neighbouring mazes are alike, so the file is drawn from all over the unit.
            let spread = || (0..mazes.len()).step_by(files_per_unit | 1);
            let mazes: Vec<_> = spread().map(|at| mazes[at]).collect();
            let lengths: Vec<_> = spread().map(|at| lengths[at]).collect();
            let (table_time, file_started) = (unit_started.elapsed(), Instant::now());
            let (policy, mut unused) = (policy(Threads::One), Totals::default());
            self.early = file::check(self.subjects, (&mazes, &lengths), policy, &mut unused)?;
            if self.early.is_some() {
                return Ok(None);
            }
            unit_times.push(table_time + file_started.elapsed() * files_per_unit as u32);
        }
        let mean = unit_times.iter().sum::<Duration>() / unit_times.len().max(1) as u32;
        Ok(Some(mean.mul_f64(units_left as f64 / self.threads.count() as f64)))
    }

    /// `on_progress` is called after each unit.
    pub fn run(
        mut self,
        follow_up: &FollowUp,
        on_progress: &mut (dyn FnMut(&Position) -> Result<()> + Send),
    ) -> Result<Report> {
        let mut report = Report::default();
        let stop = match self.early.take() {
            Some(judgements) => Some((Totals::default(), judgements)),
            None => interrupt::ignore_if_interrupted(self.run_units(on_progress))?.flatten(),
        };
        if let Some((unfinished, judgements)) = stop {
            report.totals = unfinished;
            report.add_findings(self.subjects, judgements, follow_up);
        }
        report.copies_interfere = self.subjects.iter().any(Subject::copies_interfere);
        report.totals.add(&self.position.totals);
        Ok(report)
    }

    /// Stops at the first mismatch, and returns it with what was checked of its unit.
    fn run_units(
        &mut self,
        on_progress: &mut (dyn FnMut(&Position) -> Result<()> + Send),
    ) -> Result<Option<(Totals, Vec<Judgement>)>> {
        let mut position = self.position.clone();
        let stopped = parallel::until_break(
            self.threads,
            self.units_left(),
            |unit| self.run_unit(unit),
            |checked| match checked {
                Ok((totals, None)) => {
                    position.units_done += 1;
                    position.totals.add(&totals);
                    on_progress(&position)
                        .map_or_else(|error| ControlFlow::Break(Err(error)), ControlFlow::Continue)
                }
                Ok((totals, Some(judgements))) => ControlFlow::Break(Ok((totals, judgements))),
                Err(error) => ControlFlow::Break(Err(error)),
            },
        );
        self.position = position;
        stopped.transpose()
    }

    fn run_unit(&self, unit: u64) -> Result<(Totals, Option<Vec<Judgement>>)> {
        let (mazes, lengths) = self.units.mazes(unit).map_err(|_| Interrupted)?;
        let (size, mut totals) = (self.mazes_per_file(), Totals::default());
        for file in mazes.chunks(size).zip(lengths.chunks(size)) {
            let failed = file::check(self.subjects, file, policy(self.threads), &mut totals)?;
            if failed.is_some() {
                return Ok((totals, failed));
            }
        }
        Ok((totals, None))
    }
}

fn policy(threads: Threads) -> Policy {
    Policy { has_copies: threads.are_several(), ..Policy::of(TimeOuts::FailOnOneMaze) }
}
