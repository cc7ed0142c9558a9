//! Makes the data give each of the setter's solutions the points that are declared for it.
//!
//! Judges differ in speed, so each verdict needs a margin. A solution passes a subtask only in half
//! the time limit, and is too slow for one only if it needs twice the limit.
//!
//! 1. A solution that must pass is searched for a wrong answer, as `diff` would.
//! 2. A file that is too slow for it is cut down.
//! 3. A solution that must fail gets a file that it answers wrongly, or else `stall` makes a slow one.
//! 4. Every solution is run on every file, and `table` says whether each declaration holds.

mod stall;
mod table;

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempter::internal::compare::{Batch, FailedPart, Judgement, Policy, judge};
use tempter::internal::generate::Seed;
use tempter::internal::subject::{Subject, Verdict};
use tempter::internal::support::interrupt;
use tempter::internal::support::message::message;
use tempter::internal::support::parallel::{self, Threads};

use super::select::Selector;
use super::{DataFile, DataSet, Format, Group, Level, Problem, Purpose, extend};
use crate::commands::grade::scoring::time_for;
use crate::program::{Settings, Source};
use crate::report::meter::Meter;
use crate::syntax::Language;

pub use table::Table;

/// A solution passes in this many times less than the limit, or fails in this many times more.
const MARGIN: u32 = 2;
/// Files are made for a margin that is wider by this factor, so that it also holds in the next run.
const HEADROOM_TO_PASS: f64 = 1.25;
/// A slower file costs little more, so this margin is meant to hold with another compiler too.
const HEADROOM_TO_FAIL: f64 = 1.75;

/// Written `POINTS:FILE`.
#[derive(Clone)]
pub struct Declaration {
    points: u32,
    pub path: PathBuf,
}

impl FromStr for Declaration {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parsed =
            text.split_once(':').and_then(|(points, path)| Some((points.parse().ok()?, path)));
        let (points, path) = parsed.ok_or("expected POINTS:FILE, such as 100:strong.cpp")?;
        Ok(Self { points, path: path.into() })
    }
}

pub struct Declared {
    points: u32,
    /// It must pass this many subtasks from the first, and fail all the others.
    passed_groups: usize,
    /// It has the package's limits.
    subject: Subject<'static>,
    /// The time that `diff` gives its language.
    usual_time: Duration,
}

/// A solution that must pass has failed, and not by being slow. It is an error, so that it ends the work.
#[derive(Debug, thiserror::Error)]
#[error("a solution that must pass is wrong")]
pub struct Wrong {
    pub name: String,
    pub failed: FailedPart,
}

impl Declared {
    pub fn build(
        Declaration { points, path }: &Declaration,
        groups: &[Group],
        problem: &Problem,
        format: Format,
        settings: &Settings,
    ) -> Result<Self> {
        let sums: Vec<u32> = (0..=groups.len())
            .map(|count| groups[..count].iter().map(|it| it.points).sum())
            .collect();
        let possible = Vec::from_iter(sums.iter().map(u32::to_string)).join(", ");
        let passed_groups = sums.iter().rposition(|sum| sum == points);
        let passed_groups = passed_groups.context(message!(
            "solution-bad-points",
            file = path,
            points = *points,
            possible = possible
        ))?;
        let is_a_part = (1..groups.len()).contains(&passed_groups);
        ensure!(
            !(is_a_part && problem.is_all_or_nothing),
            message!("solution-no-part", file = path)
        );
        let not_whole = || message!("solution-not-a-source", file = path);
        let language = Language::of(path).with_context(not_whole)?;
        let _meter = Meter::busy(&message!("compiling").to_string());
        let settings =
            Settings { time: None, memory_mib: Some(problem.memory_mib), ..settings.clone() };
        let built = Source::File(path).build(&settings)?;
        ensure!(built.is_whole_program(), not_whole());
        let subject =
            built.with_time_limit(time_for(Some(language), problem.time, format.time_factors()));
        Ok(Self { points: *points, passed_groups, subject, usual_time: built.time_limit() })
    }

    pub fn subject(&self) -> &Subject<'static> {
        &self.subject
    }

    fn name(&self) -> &str {
        self.subject.name()
    }

    fn must_pass(&self, group: usize) -> bool {
        group < self.passed_groups
    }

    /// Returns the most time that it may take in a subtask that it must pass.
    fn passing_time(&self) -> Duration {
        self.subject.time_limit() / MARGIN
    }

    /// Returns the least time in which it counts as too slow.
    fn failing_time(&self) -> Duration {
        self.subject.time_limit() * MARGIN
    }

    fn run(&self, file: &Batch, time: Duration) -> Result<Judgement> {
        let judgement = judge(&self.subject.with_time_limit(time), file, Policy::AS_A_JUDGE)?;
        interrupt::check()?;
        Ok(judgement)
    }

    /// Runs it on a file that it must pass. Any failure but a time-out is [`Wrong`].
    fn run_to_pass(&self, file: &Batch, time: Duration) -> Result<Judgement> {
        let judgement = self.run(file, time)?;
        match judgement.failed().filter(|failed| failed.failure.verdict != Verdict::TimeLimit) {
            Some(failed) => Err(self.wrong(failed.clone())),
            None => Ok(judgement),
        }
    }

    fn is_quick_on(&self, file: &Batch) -> Result<bool> {
        Ok(self.run_to_pass(file, self.passing_time().div_f64(HEADROOM_TO_PASS))?.has_passed())
    }

    fn wrong(&self, failed: FailedPart) -> anyhow::Error {
        Wrong { name: self.name().to_owned(), failed }.into()
    }

    /// Searches for inputs that it fails. Those on which it only lacks the parity check are left out.
    fn failures(&self, seed: &Seed, max_side: usize) -> Result<Vec<FailedPart>> {
        let activity = message!("meter-looking-for-wrong", program = self.name(), side = max_side);
        let _meter = Meter::announced(&activity.to_string());
        let patient = self.subject.with_time_limit(self.usual_time.max(self.failing_time()));
        let findings = extend::search(&patient, seed, max_side)?.into_iter();
        let wrong = findings.filter(|finding| finding.hint().is_none());
        Ok(wrong.map(|finding| FailedPart::whole(finding.batch, finding.failure)).collect())
    }

    /// Fails with [`Wrong`] if it is wrong within the subtasks that it must pass.
    pub fn check(&self, seed: &Seed, groups: &[Group]) -> Result<()> {
        let Some(side) = groups[..self.passed_groups].iter().map(|it| it.max_side).max() else {
            return Ok(());
        };
        self.failures(seed, side)?
            .into_iter()
            .next()
            .map_or(Ok(()), |failed| Err(self.wrong(failed)))
    }
}

/// Cuts down each new file that is too slow for a solution that must pass it. The user's own files stay whole.
pub fn cut_slow_files(solutions: &[Declared], seed: &Seed, data: &mut DataSet) -> Result<()> {
    for solution in solutions.iter().filter(|solution| solution.passed_groups > 0) {
        let _meter =
            Meter::announced(&message!("meter-timing", program = solution.name()).to_string());
        let quick_part = |file: &DataFile| {
            let may_cut = solution.must_pass(file.group)
                && file.original.is_none()
                && !file.is_for(&Purpose::Sample);
            if may_cut { quick_part(solution, file.batch()) } else { Ok(file.batch()) }
        };
        // If it is slow even on the sample, no cut can help, and the table will say so.
        if !solution.is_quick_on(&data.sample().batch())? {
            continue;
        }
        for (index, part) in
            parallel::try_map(Threads::All, &data.files, quick_part)?.into_iter().enumerate()
        {
            let DataFile { purposes, group, cases, .. } = &data.files[index];
            if part.len() < cases.len() {
                let purpose = Purpose::Cut(purposes[0].name(), solution.name().to_owned());
                let mut file = DataFile::new(purpose, *group, part.cases);
                Selector::new(seed, data, *group)
                    .give_both_answers(&mut file, data.shape.max_cases());
                data.files[index] = file;
            }
        }
    }
    Ok(())
}

/// Halves `file` until the solution is quick on it.
fn quick_part(solution: &Declared, file: Batch) -> Result<Batch> {
    if file.is_empty() || solution.is_quick_on(&file)? {
        return Ok(file);
    }
    let (first, second) = (file.part(0..file.len() / 2), file.part(file.len() / 2..file.len()));
    if !first.is_empty() && solution.is_quick_on(&second)? {
        Ok(second)
    } else {
        quick_part(solution, first)
    }
}

/// Adds a file wherever a solution passes a subtask that it must fail. `programs` are the `--against`
/// programs, which must still fail their files.
pub fn fail_the_weak(
    solutions: &[Declared],
    mut programs: Vec<Option<Subject<'static>>>,
    seed: &Seed,
    data: &mut DataSet,
) -> Result<()> {
    for weak in solutions {
        programs.push(Some(weak.subject.with_time_limit(weak.failing_time())));
        for group in weak.passed_groups..data.shape.groups.len() {
            if fails_already(weak, group, data)? {
                continue;
            }
            let Group { max_side, stays_fair, .. } = data.shape.groups[group];
            let strong: Vec<&Declared> =
                solutions.iter().filter(|it| it.must_pass(group)).collect();
            let purpose = Purpose::Against(weak.name().to_owned());
            let mut is_caught = false;
            for failed in weak.failures(seed, max_side)? {
                let fails = vec![programs.len() - 1];
                let file =
                    DataFile { fails, ..DataFile::new(purpose.clone(), group, failed.batch.cases) };
                is_caught = is_caught || extend::add(&programs, file, seed, data)?;
            }
            if !is_caught && !stays_fair {
                let cases = stall::cases(weak, &strong, group, seed, data)?;
                data.shape.groups[group].level = Level::Hard;
                if !cases.is_empty() {
                    extend::add(&programs, DataFile::new(purpose, group, cases), seed, data)?;
                }
            }
        }
    }
    Ok(())
}

fn fails_already(weak: &Declared, group: usize, data: &DataSet) -> Result<bool> {
    let _meter = Meter::busy(&message!("meter-timing", program = weak.name()).to_string());
    for (_, file) in data.in_group(group) {
        if !weak.run(&file.batch(), weak.failing_time().mul_f64(HEADROOM_TO_FAIL))?.has_passed() {
            return Ok(true);
        }
    }
    Ok(false)
}
