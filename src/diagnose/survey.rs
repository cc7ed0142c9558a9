//! A program's answers to some hundreds of small cases, to be compared with what each mistake gives.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;

use super::observe::{FailedRun, Observed};
use crate::compare::Batch;
use crate::generate::{Draws, Seed, varied};
use crate::maze::{Case, Maze};
use crate::solve::frontier;
use crate::support::clock::{Deadline, SystemClock};
use crate::support::parallel;

/// Even a search that marks no cell is quick up to this T.
pub const MAX_STEPS_ASKED: u32 = 9;
/// Under a thousand, so that they fit an array of answers.
const CASES: usize = 800;
const SIZES: [(usize, usize); 7] = [(2, 3), (3, 2), (3, 3), (2, 4), (3, 4), (4, 3), (4, 4)];
/// These tell mistakes apart, and are rare among random mazes: S has no way on but D, or the walls
/// force a step away from D, or a loop hangs from the path.
const TELLING_MAZES: [&str; 8] = [
    "SD. X.. ...",
    "SD.. X...",
    ".DS ..X ...",
    "SXD ...",
    "S.. XX. D..",
    ".SX. .XD. ....",
    "S.D X.X ... ...",
    "..XD ...S",
];
/// The file gets this many times the short limit.
const SHORT_LIMITS: u32 = 3;
/// The time for running cases one to a process, where they cannot share a file.
const TIME_ALONE: Duration = Duration::from_millis(600);

#[derive(Clone, Copy)]
pub struct Sample {
    pub case: Case,
    pub is_yes: bool,
    pub said_yes: bool,
}

impl Sample {
    pub fn is_wrong_yes(&self) -> bool {
        self.said_yes && !self.is_yes
    }

    pub fn is_wrong_no(&self) -> bool {
        self.is_yes && !self.said_yes
    }

    /// Walls separate S from D.
    pub fn is_cut_off(&self) -> bool {
        self.case.maze.reachable() & self.case.maze.door_cell().bit() == 0
    }

    /// No rule that counts the open cells decides it, even one that is off by one.
    pub fn has_cells_to_spare(&self) -> bool {
        self.case.steps + 1 < self.case.maze.open_count()
    }
}

pub struct Survey {
    /// What it answers with no earlier case to disturb it.
    pub samples: Vec<Sample>,
    /// The answers that changed when the file was given backwards.
    pub changed_by_order: usize,
}

impl Survey {
    pub fn of(run: &FailedRun<'_>) -> Result<Self> {
        let batch = cases(run);
        let subject =
            run.subject.with_time_limit(SHORT_LIMITS * run.subject.with_short_limit().time_limit());
        let orders = [batch.cases.clone(), batch.cases.iter().rev().copied().collect()];
        let both =
            parallel::try_map(run.threads, &orders, |cases| subject.run(cases).map(Observed::of))?;
        let (forwards, backwards) = (&both[0].answers, &both[1].answers);
        let is_whole = forwards.len() == batch.len() && backwards.len() == batch.len();
        let changed =
            forwards.iter().zip(backwards.iter().rev()).filter(|(one, other)| one != other);
        let changed_by_order = if is_whole { changed.count() } else { 0 };
        let samples = if is_whole && changed_by_order == 0 {
            (0..batch.len()).map(|at| sample(&batch, at, forwards[at])).collect()
        } else {
            each_alone(run, &batch)?
        };
        Ok(Self { samples, changed_by_order })
    }

    pub fn those(&self, is_wanted: impl Fn(&Sample) -> bool) -> Vec<Sample> {
        self.samples.iter().copied().filter(is_wanted).collect()
    }
}

fn sample(batch: &Batch, at: usize, said_yes: bool) -> Sample {
    Sample { case: batch.cases[at], is_yes: batch.expected[at], said_yes }
}

fn each_alone(run: &FailedRun<'_>, batch: &Batch) -> Result<Vec<Sample>> {
    let (deadline, mut samples) = (Deadline::after(TIME_ALONE, &SystemClock), Vec::new());
    let error = parallel::until_break(
        run.threads,
        (0..batch.len()).take_while(|_| !deadline.has_passed()),
        |at| run.observe(&batch.cases[at..=at]).map(|observed| (at, observed.answers)),
        |observed| match observed {
            Ok((at, answers)) => {
                if let [said_yes] = answers[..] {
                    samples.push(sample(batch, at, said_yes));
                }
                ControlFlow::Continue(())
            }
            Err(error) => ControlFlow::Break(error),
        },
    );
    error.map_or(Ok(samples), Err)
}

/// The failing case comes first, if it is quick enough. The rest are the same in every run.
fn cases(run: &FailedRun<'_>) -> Batch {
    let mut draws = Draws::new(&Seed::new("survey"), 0);
    let mut telling =
        TELLING_MAZES.iter().map(|text| text.parse::<Maze>().expect("these are mazes"));
    let mut answered: Vec<(Case, bool)> = Vec::new();
    while answered.len() < CASES {
        let (rows, cols) = SIZES[draws.below(SIZES.len() as u32) as usize];
        let maze = telling.next().unwrap_or_else(|| varied::maze(rows, cols, &mut draws));
        let lengths = frontier::lengths(&maze);
        // Most programs refuse the wrong parity at once, so few such cases are needed.
        let some_steps = draws.within(1..=MAX_STEPS_ASKED);
        let cases = maze.every_case().take(MAX_STEPS_ASKED.min(maze.open_count() + 1) as usize);
        let asked =
            cases.filter(|case| case.has_right_parity() || case.steps.abs_diff(some_steps) <= 1);
        answered.extend(asked.map(|case| (case, lengths.contains(case.steps))));
    }
    draws.shuffle(&mut answered);
    let failing = run.misanswered().filter(|(case, _)| case.steps <= MAX_STEPS_ASKED);
    failing.into_iter().chain(answered).collect()
}
