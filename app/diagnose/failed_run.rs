//! A program's failure, and the ways in which experiments run that program again.

use anyhow::Result;
use tempter::internal::compare::{Batch, BatchResult};
use tempter::internal::maze::{Case, JUDGE_SIDE, Maze};
use tempter::internal::shrink::Shrunk;
use tempter::internal::subject::{Failure, Outcome, Subject, Verdict};
use tempter::internal::support::parallel::Threads;

use super::crash_report::CrashReport;
use crate::program::FromSource;
use crate::variants::fails_alike;

/// The debug build is several times slower, so it gets this many short limits.
const SHORT_LIMITS_FOR_DEBUG_BUILD: u32 = 10;
/// If at least one run in this many fails, a long series of passes cannot be luck.
const RUNS_PER_FREQUENT_FAILURE: u32 = 4;
const RUNS_TO_RULE_OUT_LUCK: u32 = 30;

/// The failure that is to be explained.
pub struct FailedRun<'a> {
    pub subject: &'a Subject<'a>,
    pub batch: &'a Batch,
    pub failure: &'a Failure,
    /// It fails every time. If not, one run of an experiment shows nothing.
    pub is_steady: bool,
    pub threads: Threads,
    /// Its run on the square corridors.
    pub on_corridors: Observed,
    pub debug: DebugRun,
}

/// What the failing input shows in the program's own trace, or in its debug build.
pub struct DebugRun {
    pub report: Option<CrashReport>,
    /// The debug build answers correctly, and not by luck.
    pub passes: bool,
    /// The report is of a step beyond the edge, and the wrong answer stays where there is no such
    /// step.
    pub is_harmless: bool,
}

impl DebugRun {
    fn of(subject: &Subject<'_>, Shrunk { batch, failure, rate, .. }: &Shrunk) -> Result<Self> {
        let code = subject.code();
        let Some(build) = subject.debug_build() else {
            let report = CrashReport::in_stderr(&failure.stderr, code);
            return Ok(Self { report, passes: false, is_harmless: false });
        };
        // A hang should not be waited for.
        let limits =
            if failure.verdict == Verdict::TimeLimit { 1 } else { SHORT_LIMITS_FOR_DEBUG_BUILD };
        let build = build.subject.with_time_limit(limits * subject.with_short_limit().time_limit());
        let outcome = build.run(&batch.cases)?;
        let fails_often =
            rate.is_none_or(|rate| rate.failed * RUNS_PER_FREQUENT_FAILURE >= rate.runs);
        let mut passes =
            fails_often && BatchResult::of(&build, &batch.expected, &outcome).is_pass();
        for _ in 1..if rate.is_none() { 1 } else { RUNS_TO_RULE_OUT_LUCK } {
            passes = passes && batch.run(&build)?.is_pass();
        }
        let report = CrashReport::in_stderr(&outcome.stderr, code);
        let is_harmless =
            report.is_some() && rate.is_none() && fails_alike_within_walls(&build, batch, failure)?;
        Ok(Self { report, passes, is_harmless })
    }
}

/// Returns whether the debug build gives the same wrong answer, and no report, with a wall round
/// each maze.
fn fails_alike_within_walls(build: &Subject<'_>, batch: &Batch, failure: &Failure) -> Result<bool> {
    let Some(index) = failure.index.filter(|_| failure.verdict == Verdict::WrongAnswer) else {
        return Ok(false);
    };
    let walled =
        batch.answered().take(index + 1).map(|(case, yes)| Some((within_walls(case)?, yes)));
    walled.collect::<Option<Batch>>().map_or(Ok(false), |it| fails_alike(build, &it, failure))
}

/// Returns the same case with a wall on each side, if the judge allows that size.
pub fn within_walls(Case { maze, steps, .. }: Case) -> Option<Case> {
    let larger = maze.inside(maze.rows() + 2, maze.cols() + 2, (1, 1))?;
    (larger.longer_side() <= JUDGE_SIDE).then(|| Case::new(larger, steps))
}

/// One run, read leniently, so that a mistake in the output does not hide one in the search.
pub struct Observed {
    /// Each YES or NO that it printed, in any letter case and among any other text.
    pub answers: Vec<bool>,
    pub outcome: Outcome,
}

impl Observed {
    pub fn of(outcome: Outcome) -> Self {
        Self { answers: answers_in(&outcome.stdout), outcome }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.outcome.failure.as_ref().map(|failure| failure.verdict)
    }

    pub fn has_timed_out(&self) -> bool {
        self.verdict() == Some(Verdict::TimeLimit)
    }
}

impl<'a> FailedRun<'a> {
    /// Returns `None` for a program that only waits. Every experiment would show just that, and
    /// slowly.
    pub fn of(
        subject: &'a Subject<'a>,
        shrunk: &'a Shrunk,
        threads: Threads,
    ) -> Result<Option<Self>> {
        let hurried = subject.with_short_limit();
        let on_corridors = Observed::of(hurried.run(&square_corridors().cases)?);
        if on_corridors.has_timed_out() && on_corridors.outcome.cpu < hurried.time_limit() / 2 {
            return Ok(None);
        }
        let (Shrunk { batch, failure, rate, .. }, debug) = (shrunk, DebugRun::of(subject, shrunk)?);
        let is_steady = rate.is_none();
        Ok(Some(Self { subject, batch, failure, is_steady, threads, on_corridors, debug }))
    }

    /// Runs `cases` under the short limit.
    pub fn observe(&self, cases: &[Case]) -> Result<Observed> {
        self.subject.with_short_limit().run(cases).map(Observed::of)
    }

    /// Runs input that is not in the judge's form, under the short limit. Only a whole program
    /// takes it.
    pub fn observe_text(&self, input: &str) -> Result<Observed> {
        self.subject.with_short_limit().run_as_written(&[], input.as_bytes()).map(Observed::of)
    }

    pub fn is_correct_on(&self, batch: &Batch) -> Result<bool> {
        Ok(self.observe(&batch.cases)?.answers == batch.expected)
    }

    /// Returns the case that got the opposite answer, with its correct one.
    pub fn misanswered(&self) -> Option<(Case, bool)> {
        let index = self.failure.index.filter(|&index| index < self.batch.len())?;
        let (got, expected) = (answers_in(self.failure.got.as_ref()?), self.batch.expected[index]);
        (self.failure.verdict == Verdict::WrongAnswer && got == [!expected])
            .then(|| (self.batch.cases[index], expected))
    }
}

/// Returns each YES and NO in `output`. A word counts if it is made of nothing else, as answers may
/// have run together.
pub fn answers_in(output: &str) -> Vec<bool> {
    let mut answers = Vec::new();
    for word in output.split(|symbol: char| !symbol.is_ascii_alphabetic()) {
        let marks = word.to_ascii_uppercase().replace("YES", "1").replace("NO", "0");
        if marks.bytes().all(|mark| mark.is_ascii_digit()) {
            answers.extend(marks.bytes().map(|mark| mark == b'1'));
        }
    }
    answers
}

// Each of these mazes is one corridor, with T as its length. Hardly any mistake in a search gets
// them wrong, so a program that fails them has misread them.
const SQUARE_CORRIDORS: [&str; 8] = [
    "S.X XXX X.D",
    "DX.. XXX. X.X. X..S",
    "SXX. .XX. XXX. .X.D",
    "S.X X.X X.D",
    "D... XXX. .XX. .XXS",
    "XX.S XX.X D..X XXX.",
    "XX.D XX.X S..X XXX.",
    "SXX.. .XXX. ...XX XX.XX .X..D",
];
const OBLONG_CORRIDORS: [&str; 6] = [
    "S.X. XXXD",
    "SX XX X. .D",
    "S... .XXD",
    "S. .X .X .D",
    "XXX.S D...X XXX..",
    "XXD XX. X.. X.X S.X",
];

/// Returns the square corridors. Each NO comes before any YES, so that a flag that is never cleared
/// does no harm.
pub fn square_corridors() -> Batch {
    answered(&SQUARE_CORRIDORS)
}

pub fn oblong_corridors() -> Batch {
    answered(&OBLONG_CORRIDORS)
}

fn answered(mazes: &[&str]) -> Batch {
    let answer = |text: &&str| {
        let maze: Maze = text.parse().expect("these are mazes");
        let is_joined = maze.reachable() & maze.door_cell().bit() != 0;
        (Case::new(maze, maze.distance()), is_joined)
    };
    mazes.iter().map(answer).collect()
}

#[test]
fn answers_are_found_among_other_text() {
    assert_eq!(answers_in("Case 1: Yes\nnode 10 eyes\nNOYES no."), [true, false, true, false]);
}

#[test]
fn the_answers_are_correct_and_every_no_comes_first() {
    for batch in [square_corridors(), oblong_corridors()] {
        let judged = Batch::new(&batch.cases, tempter::internal::solve::Oracles::QUICK).unwrap();
        assert_eq!(batch.expected, judged.expected);
        assert!(batch.expected.is_sorted() && batch.expected.first() != batch.expected.last());
    }
}
