//! A census checks every maze of one size, with every T, against exhaustive search.
//!
//! It goes through its units of mazes in order, and a [`Checkpoint`] lets it resume at any of them.
//! It uses no symmetry, because a bug need not be symmetric.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

use crate::checks::{Report, Shard};
use crate::compare::{
    Batch, BatchResult, Judgement, Policy, TimeOutRule, Totals, UndecidedReason, judge_result,
};
use crate::corpus::{FORMAT, FollowUp};
use crate::generate::Units;
use crate::maze::{Lengths, MAX_STEPS, Maze};
use crate::subject::{Outcome, Reply, Subject};
use crate::support::files::{self, AtomicFile};
use crate::support::interrupt::{self, Interrupted};
use crate::support::parallel::{self, Threads};
use crate::support::text;

/// An estimate is based on one file from each of up to this many units, while the time lasts.
const SAMPLED_UNITS: u64 = 32;
const SAMPLING_TIME: Duration = Duration::from_millis(300);

pub struct Census<'a> {
    subjects: &'a [Subject<'a>],
    size: (usize, usize),
    units: Units,
    shard: Shard,
    threads: Threads,
    position: Position,
    /// Holds a failure that came up while estimating, before the census reached it.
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

    /// Resumes from the progress that is saved at `path`.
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
        // Saving now reports a file that cannot be written before any work is done.
        checkpoint.save(&self.position)?;
        Ok(checkpoint)
    }

    /// Returns the mazes in this shard.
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

    /// Returns how long the rest will take, going by a sample of it. `None` if the sample fails, as
    /// the census will then end at once.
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
            self.early = check_mazes(self.subjects, (&mazes, &lengths), policy, &mut unused)?;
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
            let failed = check_mazes(self.subjects, file, policy(self.threads), &mut totals)?;
            if failed.is_some() {
                return Ok((totals, failed));
            }
        }
        Ok((totals, None))
    }
}

fn policy(threads: Threads) -> Policy {
    Policy { has_copies: threads.are_several(), ..Policy::of(TimeOutRule::FailOnOneMaze) }
}

/// Runs each maze with every T, and adds what was checked to `totals`. Returns each subject's
/// judgement if some subject has failed.
fn check_mazes(
    subjects: &[Subject<'_>],
    (mazes, lengths): (&[Maze], &[Lengths]),
    policy: Policy,
    totals: &mut Totals,
) -> Result<Option<Vec<Judgement>>> {
    let outcomes: Vec<Outcome> =
        subjects.iter().map(|subject| subject.run_every_t(mazes)).collect::<Result<_>>()?;
    totals.sizes.insert(&mazes[0]);
    // Listing the cases would take longer than running them, so that is left for a mismatch.
    if outcomes.iter().all(|outcome| is_correct(outcome, lengths)) {
        totals.by_exhaustive += mazes.len() as u64;
        totals.cases += mazes.len() as u64 * u64::from(MAX_STEPS);
        totals.yes += lengths.iter().map(|lengths| lengths.count()).sum::<u64>();
        return Ok(None);
    }
    let answered = mazes.iter().zip(lengths).flat_map(|(maze, lengths)| {
        maze.every_case().map(|case| (case, lengths.contains(case.steps)))
    });
    let (mut batch, mut judgements) = (Batch::from_iter(answered), Vec::new());
    batch.judged.by_exhaustive = mazes.len() as u64;
    for (subject, outcome) in subjects.iter().zip(&outcomes) {
        let first = BatchResult::of(subject, &batch.expected, outcome);
        judgements.push(judge_result(subject, &batch, first, policy)?);
    }
    let was_seen_to_fail = |judgement: &Judgement| {
        judgement.failed().is_some()
            || matches!(judgement.undecided_reason(), Some(UndecidedReason::Unconfirmed(_)))
    };
    let has_failed = judgements.iter().any(was_seen_to_fail);
    ensure!(has_failed || !judgements.iter().any(Judgement::was_interrupted), Interrupted);
    totals.add(&Totals::of(&batch, subjects, &judgements));
    Ok(has_failed.then_some(judgements))
}

/// Returns whether `outcome` is just the correct answers for each maze and every T.
fn is_correct(outcome: &Outcome, lengths: &[Lengths]) -> bool {
    let (by_maze, rest) = outcome.replies.as_chunks::<{ MAX_STEPS as usize }>();
    // Nearly all replies are NO, and counting them is much quicker than comparing each.
    let is_correct = |(replies, lengths): (&[Reply; MAX_STEPS as usize], &Lengths)| {
        let noes: u8 = replies.iter().map(|reply| u8::from(matches!(reply, Reply::No))).sum();
        u64::from(noes) + lengths.count() == u64::from(MAX_STEPS)
            && lengths.iter().all(|steps| replies[steps as usize - 1] == Reply::Yes)
    };
    outcome.failure.is_none()
        && rest.is_empty()
        && by_maze.len() == lengths.len()
        && by_maze.iter().zip(lengths).all(is_correct)
}

/// Says how far a census has got. Only whole units count, so the totals are exact.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Position {
    pub units_done: u64,
    pub totals: Totals,
}

/// Says which census a file belongs to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Identity {
    rows: usize,
    cols: usize,
    shard: String,
    subjects: Vec<String>,
    /// This and `code` are the two [`CodeHashes`], in hexadecimal. The oldest files have only this.
    fingerprint: String,
    code: Option<String>,
}

/// These hashes identify the subjects' code. Both also cover the flags that it runs with.
#[derive(Clone, Copy, Default)]
pub struct CodeHashes {
    /// Covers a program's main files, or tempter itself for a built-in solver.
    pub as_first_stored: u64,
    /// Covers all the code that the user gave.
    pub users_code: u64,
    pub is_built_in: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    census: Identity,
    #[serde(flatten)]
    position: Position,
}

pub struct Checkpoint {
    path: PathBuf,
    identity: Identity,
    /// Says what could not be checked about the file that was loaded.
    pub caveat: Option<String>,
}

impl Checkpoint {
    /// Returns the saved position, or the start if there is no file. It refuses another census's
    /// file.
    fn load(&mut self, is_built_in: bool) -> Result<Position> {
        let bytes = if self.path.exists() { files::read(&self.path)? } else { Vec::new() };
        if bytes.is_empty() {
            return Ok(Position::default());
        }
        let name = self.path.display();
        let Stored { format, census: theirs, position } =
            serde_json::from_str(&text::decode(&bytes)).with_context(|| {
                format!("{name} is not the progress of a census, so it is left alone")
            })?;
        ensure!(format <= FORMAT, "{name} has format {format}, which needs a newer tempter");

        let ours = &self.identity;
        let is_same_code = match theirs.code {
            Some(_) => theirs.code == ours.code,
            None => is_built_in || theirs.fingerprint == ours.fingerprint,
        };
        let refusal = |difference: String| {
            Err(anyhow!("{name} {difference}; remove it to start again, or name another file"))
        };
        if (theirs.rows, theirs.cols) != (ours.rows, ours.cols) {
            return refusal(format!("is for the size {}x{}", theirs.rows, theirs.cols));
        } else if theirs.shard != ours.shard {
            return refusal(format!("is for the shard {}", theirs.shard));
        } else if theirs.subjects != ours.subjects {
            return refusal(format!("is for the subject {}", theirs.subjects.join(" and ")));
        } else if !is_same_code {
            let subjects = ours.subjects.join(" or ");
            return refusal(format!("was saved before {subjects} or its flags changed"));
        }
        if is_built_in && theirs.fingerprint != ours.fingerprint {
            self.caveat = Some(format!(
                "{name} is from another build of tempter, so the mazes that are done were put to that build's solvers"
            ));
        } else if theirs.code.is_none() {
            self.caveat = Some(format!(
                "{name} is from an earlier tempter, which did not record every header and module; they are taken to be unchanged"
            ));
        }
        Ok(position)
    }

    pub fn save(&self, position: &Position) -> Result<()> {
        let (census, position) = (self.identity.clone(), position.clone());
        let json =
            serde_json::to_string_pretty(&Stored { format: FORMAT, census, position })? + "\n";
        AtomicFile::create(&self.path)?.finish(json.as_bytes())
    }
}
