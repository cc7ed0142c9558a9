//! Judges a program on each file of a data set, and looks for its mistake.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::Result;
use tempter::internal::compare::{Batch, FailedPart, Policy, TimeOutRule, judge};
use tempter::internal::corpus::{Diagnosis, Finding, FollowUp};
use tempter::internal::hdu;
use tempter::internal::shrink::ShrinkOptions;
use tempter::internal::solve::Oracles;
use tempter::internal::subject::{Subject, Verdict};
use tempter::internal::support::interrupt;
use tempter::internal::support::message::message;
use tempter::internal::support::parallel::{self, Threads};

use super::{Advice, Submission};
use crate::commands::grade::data::{FileGrade, Grade};
use crate::commands::grade::scoring::{FileLimits, Scoring, time_for};
use crate::diagnose;
use crate::patch::Fix;
use crate::program::{Code, CompileError, FromSource, Settings};
use crate::syntax::Place;

/// This shrinks most failures to a maze that can be shown, and is quick enough for a large class.
const SHRINKING_EFFORT: u64 = 3_000_000;
/// When no input is shown, shrinking gets only this, plus the runs that find the failing case in a file.
const BRIEF_EFFORT: u64 = 300_000;
const RUNS_TO_FIND_THE_CASE: u64 = 4;
/// After this many time-outs in a row, the next file is likely to time out too.
const TIME_OUTS_TO_EXPECT_MORE: usize = 2;

#[derive(Clone, Copy)]
pub struct FileVerdict {
    /// `None` if it is accepted.
    pub verdict: Option<Verdict>,
    pub cpu: Duration,
}

pub enum Standing {
    Accepted,
    /// It holds the verdict of the first file that the program fails.
    Failed(Verdict),
    /// It holds the compiler's errors.
    DoesNotBuild(String),
    /// It holds the reason, which may not be the program's fault.
    NotJudged(String),
}

pub struct ProgramGrade {
    pub name: String,
    pub label: String,
    pub standing: Standing,
    /// There is one for each file, and it is `None` if the file was not run.
    pub files: Vec<Option<FileVerdict>>,
    /// Its first failure, shrunk and diagnosed. One that is accepted may have failed a further test.
    pub finding: Option<Finding>,
    pub fix: Option<Fix>,
    /// Its mistakes, one by one.
    pub advice: Vec<Advice>,
    /// What was handed in holds a program.
    pub is_a_program: bool,
    /// This is set once the program is built.
    pub(super) subject: Option<Subject<'static>>,
}

impl FileVerdict {
    pub fn code(self) -> &'static str {
        self.verdict.map_or("AC", Verdict::code)
    }
}

impl Standing {
    pub fn code(&self) -> Option<&'static str> {
        match self {
            Self::Accepted => Some("AC"),
            Self::Failed(verdict) => Some(verdict.code()),
            Self::DoesNotBuild(_) => Some("CE"),
            Self::NotJudged(_) => None,
        }
    }

    /// Returns why the program was not run.
    pub fn cause(&self) -> Option<&str> {
        match self {
            Self::DoesNotBuild(cause) | Self::NotJudged(cause) => Some(cause),
            _ => None,
        }
    }
}

impl ProgramGrade {
    /// Builds and judges a program. An error becomes its standing, so that the rest of the class goes on.
    pub(super) fn of(submission: &Submission, settings: &Settings, grade: &Grade) -> Self {
        let mut graded = Self::unjudged(submission, grade);
        // Java's heap is set when it is built.
        let memory_mib = settings.memory_mib.or(grade.scoring.loosest_limits().memory_mib);
        let judged =
            submission.build(&Settings { memory_mib, ..settings.clone() }).and_then(|built| {
                graded.subject = Some(built.clone());
                graded.run(&|file| limited(&built, file, settings, &grade.scoring), grade)
            });
        let first_verdict = graded.files.iter().flatten().find_map(|run| run.verdict);
        graded.standing = match (first_verdict, judged) {
            (Some(verdict), Ok(())) => Standing::Failed(verdict),
            (Some(verdict), Err(_)) if interrupt::is_requested() => Standing::Failed(verdict),
            (None, Err(error)) if error.is::<CompileError>() => {
                Standing::DoesNotBuild(error.to_string())
            }
            // Its count of passed files would be wrong, even if it has failed one.
            (_, Err(error)) => Standing::NotJudged(format!("{error:#}")),
            (None, Ok(())) if graded.passed() == 0 => {
                Standing::NotJudged(message!("data-unreadable").to_string())
            }
            (None, Ok(())) => Standing::Accepted,
        };
        graded
    }

    pub(super) fn unjudged(submission: &Submission, grade: &Grade) -> Self {
        Self {
            name: submission.path.display().to_string(),
            label: submission.label.clone(),
            standing: Standing::NotJudged(message!("student-not-reached").to_string()),
            files: vec![None; grade.files.len()],
            finding: None,
            fix: None,
            advice: Vec::new(),
            is_a_program: submission.is_a_program(),
            subject: None,
        }
    }

    /// Runs the program on each file's own bytes. `program` gives it the limits of a file.
    fn run(
        &mut self,
        program: &(dyn Fn(usize) -> Subject<'static> + Sync),
        grade: &Grade,
    ) -> Result<()> {
        let files = grade.files.iter().enumerate();
        let mut left: VecDeque<(usize, &Batch)> =
            files.filter_map(|(index, file)| Some((index, file.batch.as_ref()?))).collect();
        let (mut first_failure, mut time_outs, mut in_a_row) = (None, TimeOutRule::Fail, 0);
        while !left.is_empty() {
            // Each run of a program that hangs takes the whole limit, so those share the cores.
            let count = if time_outs == TimeOutRule::Certain { left.len() } else { 1 };
            let next: Vec<(usize, &Batch)> = left.drain(..count).collect();
            let threads = if count > 1 { Threads::All } else { Threads::One };
            let judgements = parallel::try_map(threads, &next, |&(index, batch)| {
                judge(&program(index), batch, Policy::of(time_outs))
            })?;
            interrupt::check()?;
            let has_timed_out = judgements[0].verdict() == Some(Verdict::TimeLimit);
            for ((index, _), judgement) in next.into_iter().zip(judgements) {
                self.files[index] =
                    Some(FileVerdict { verdict: judgement.verdict(), cpu: judgement.cpu });
                first_failure =
                    first_failure.or(judgement.failures().pop().map(|failed| (index, failed)));
            }
            in_a_row = if has_timed_out { in_a_row + 1 } else { 0 };
            time_outs = match in_a_row {
                ..TIME_OUTS_TO_EXPECT_MORE => TimeOutRule::Fail,
                TIME_OUTS_TO_EXPECT_MORE if left.len() > 1 && hangs(&program(left[0].0))? => {
                    TimeOutRule::Certain
                }
                _ => TimeOutRule::Expected,
            };
        }
        if let Some((index, failed)) = first_failure {
            self.finding = explain(
                self.subject.insert(program(index)),
                &grade.files[index],
                failed,
                grade.max_side,
            )?;
        }
        Ok(())
    }

    pub fn passed(&self) -> usize {
        self.files.iter().flatten().filter(|run| run.verdict.is_none()).count()
    }

    /// Returns whether it passed each file.
    pub fn passes(&self) -> Vec<bool> {
        self.files.iter().map(|run| run.is_some_and(|run| run.verdict.is_none())).collect()
    }

    /// Returns `None` if it was not judged on every file, or the data gives no marks.
    pub fn points(&self, grade: &Grade) -> Option<f64> {
        let is_whole = self.files.iter().flatten().count() == grade.readable_files();
        let is_judged = match self.standing {
            Standing::DoesNotBuild(_) => true,
            Standing::Accepted | Standing::Failed(_) => is_whole,
            Standing::NotJudged(_) => false,
        };
        (is_judged && grade.no_marks.is_none()).then(|| grade.scoring.earned(&self.passes()))
    }

    /// Returns the index of the first file that it fails.
    pub fn first_failure(&self) -> Option<usize> {
        self.files.iter().position(|run| run.is_some_and(|run| run.verdict.is_some()))
    }

    pub fn slowest(&self) -> Option<Duration> {
        self.files.iter().flatten().map(|run| run.cpu).max()
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.finding.as_ref()?.diagnoses.first()
    }

    /// Returns the mistake that its row names.
    pub fn main_advice(&self) -> Option<&Advice> {
        let named = self.diagnosis().map(|diagnosis| diagnosis.mistake);
        self.advice.iter().find(|it| it.diagnosis.as_ref().map(|it| it.mistake) == named)
    }

    pub fn code(&self) -> Option<&Code> {
        self.subject.as_ref()?.code()
    }

    /// Names the line of that mistake as `12`, or as `rules.h:12` if it is not in the source itself.
    pub fn line_name(&self) -> Option<String> {
        let (line, code) = (self.main_advice()?.line()?, self.code()?);
        let file = code.files.iter().position(|file| file.name == line.file)?;
        Some(code.name_beside(Place { file, line: line.number }, 0))
    }

    /// Says what that mistake is, or why it did not run.
    pub fn explanation(&self) -> Option<String> {
        let of_change = || Some(&self.main_advice()?.change.as_ref()?.1);
        let mistake = self.diagnosis().map(|diagnosis| &diagnosis.text).or_else(of_change);
        mistake.map(ToString::to_string).or_else(|| self.standing.cause().map(str::to_owned))
    }

    /// Whether it passes the data, and has been seen to fail elsewhere.
    pub fn is_let_through(&self) -> bool {
        matches!(self.standing, Standing::Accepted) && self.finding.is_some()
    }
}

/// Gives a program the limits that the config sets for a file, unless the user has set others.
fn limited(
    program: &Subject<'static>,
    file: usize,
    settings: &Settings,
    scoring: &Scoring,
) -> Subject<'static> {
    let FileLimits { time, memory_mib } = scoring.limits.get(&file).copied().unwrap_or_default();
    let language = program.recipe().map(|recipe| recipe.language);
    let time = time.map(|time| time_for(language, time, &scoring.time_factors));
    let program = program.with_time_limit(settings.time.or(time).unwrap_or(program.time_limit()));
    match settings.memory_mib.or(memory_mib) {
        Some(mib) => program.with_memory_limit(mib),
        None => program,
    }
}

/// Shrinks and diagnoses a failure. Returns `None` if only the layout of an invalid file causes it.
fn explain(
    program: &Subject<'_>,
    file: &FileGrade,
    failed: FailedPart,
    max_side: usize,
) -> Result<Option<Finding>> {
    let exact = FailedPart { batch: failed.batch.part(0..failed.batch.len()), ..failed };
    if !file.problems.is_empty() && judge(program, &exact.batch, Policy::AS_A_JUDGE)?.has_passed() {
        return Ok(None);
    }
    // Each step of shrinking a time-out would cost the time limit, and no diagnosis needs the very
    // smallest input.
    let effort = BRIEF_EFFORT + RUNS_TO_FIND_THE_CASE * program.pace().start;
    let options = ShrinkOptions { effort, ..shrinking(max_side) };
    let shrink = (exact.failure.verdict != Verdict::TimeLimit).then_some(options);
    Ok(Some(follow_up(shrink).finding(program, exact)))
}

/// Whether it times out on the sample, with the machine to itself.
fn hangs(program: &Subject<'_>) -> Result<bool> {
    let sample = Batch::new(&hdu::sample(), Oracles::QUICK)?;
    let judgement = judge(program, &sample, Policy::of(TimeOutRule::Expected))?;
    Ok(judgement.verdict() == Some(Verdict::TimeLimit))
}

/// Shrinking uses one thread, as the other programs keep the other cores busy.
pub(super) fn shrinking(max_side: usize) -> ShrinkOptions {
    ShrinkOptions {
        effort: SHRINKING_EFFORT,
        threads: Threads::One,
        ..ShrinkOptions::for_programs(max_side)
    }
}

pub(super) fn follow_up(shrink: Option<ShrinkOptions>) -> FollowUp {
    FollowUp { shrink, diagnose: Some(diagnose::on_threads(Threads::One)), store: None }
}
