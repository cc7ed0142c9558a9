//! A program's answers to some hundreds of small cases, to be compared with what each mistake
//! gives.

use anyhow::Result;
use tempter::internal::compare::Batch;
use tempter::internal::generate::{Draws, Seed, varied};
use tempter::internal::maze::bits::{self, neighbours};
use tempter::internal::maze::{Case, Cell, Maze};
use tempter::internal::shrink;
use tempter::internal::solve::frontier;
use tempter::internal::support::parallel;

use super::failed_run::{FailedRun, Observed};

/// Even a search that marks no cell is quick up to this T.
pub const MAX_STEPS_ASKED: u32 = 9;
/// This is under a thousand, so that the cases fit an array of answers.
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
/// Fewer cases than this could fit a rule by chance.
pub const MIN_CASES: usize = 5;
const WRONG_ANSWERS_TRIED_ALONE: usize = 6;
// Where cases cannot share a file, this many get a process each. That is few enough for Java.
const MAZES_WITH_A_CHOICE_ALONE: usize = 6;
const OTHER_YES_CASES_ALONE: usize = 16;
const NO_CASES_ALONE_PER_KIND: usize = 6;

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

    /// Returns whether walls separate S from D.
    pub fn is_cut_off(&self) -> bool {
        self.case.maze.reachable() & self.case.maze.door_cell().bit() == 0
    }

    /// Returns whether no rule that counts the open cells decides it, even one that is off by one.
    pub fn has_cells_to_spare(&self) -> bool {
        self.case.steps + 1 < self.case.maze.open_count()
    }
}

pub struct Survey {
    /// The program's answers, with no earlier case to disturb them.
    pub samples: Vec<Sample>,
    /// The finding's own case, run alone. It is kept apart so that the samples depend only on the
    /// program.
    pub failing: Option<Sample>,
    /// For each answer that changed with the cases before it, the cases up to the wrong one.
    pub changed_by_order: Vec<Batch>,
    /// It said YES to some case, alone or after others.
    pub ever_said_yes: bool,
}

impl Survey {
    pub fn of(run: &FailedRun<'_>) -> Result<Self> {
        let usual = usual_cases();
        let mut shuffled = usual.clone();
        Draws::new(&Seed::new("survey"), 1).shuffle(&mut shuffled);
        let batch: Batch = shuffled.into_iter().collect();
        let subject =
            run.subject.with_time_limit(SHORT_LIMITS * run.subject.with_short_limit().time_limit());
        let orders = [batch.cases.clone(), batch.cases.iter().rev().copied().collect()];
        let both =
            parallel::try_map(run.threads, &orders, |cases| subject.run(cases).map(Observed::of))?;
        let (forwards, backwards) = (&both[0].answers, &both[1].answers);
        let is_whole = forwards.len() == batch.len() && backwards.len() == batch.len();
        let last = batch.len() - 1;
        let changed = (0..=last).filter(|&at| is_whole && forwards[at] != backwards[last - at]);
        let up_to_the_wrong_one = |at: usize| match forwards[at] == batch.expected[at] {
            true => batch.part((at..=last).rev()),
            false => batch.part(0..=at),
        };
        let mut changed_by_order: Vec<Batch> = changed.map(up_to_the_wrong_one).collect();
        // What the first few cases leave behind may fix every later answer, in either order.
        if is_whole && changed_by_order.is_empty() && !forwards.contains(&!forwards[0]) {
            let mut wrong: Vec<usize> =
                (0..=last).filter(|&at| forwards[at] != batch.expected[at]).collect();
            wrong.sort_by_key(|&at| shrink::size(&batch.cases[at..=at]));
            for at in wrong.into_iter().take(WRONG_ANSWERS_TRIED_ALONE) {
                if run.is_correct_on(&batch.part([at]))? {
                    changed_by_order.push(batch.part(0..=at));
                }
            }
        }
        let samples: Vec<Sample> = if is_whole && changed_by_order.is_empty() {
            (0..batch.len()).map(|at| sample(&batch, at, forwards[at])).collect()
        } else {
            each_alone(run, &most_telling(&usual).into_iter().collect())?
        };
        let failing = each_alone(run, &run.misanswered().into_iter().collect())?.pop();
        let ever_said_yes =
            samples.iter().any(|sample| sample.said_yes) || forwards.contains(&true);
        Ok(Self { samples, failing, changed_by_order, ever_said_yes })
    }

    /// Returns the finding's case if it got a wrong answer of this kind, or else the smallest
    /// sample that did.
    pub fn example(&self, is_of_the_kind: impl Fn(&Sample) -> bool) -> Option<Sample> {
        let shows_it = |sample: &Sample| sample.said_yes != sample.is_yes && is_of_the_kind(sample);
        let smallest = || {
            self.matching(shows_it).into_iter().min_by_key(|sample| shrink::size(&[sample.case]))
        };
        self.failing.filter(shows_it).or_else(smallest)
    }

    /// Returns that example as an input, unless it is the finding's own.
    pub fn other_input(&self, is_of_the_kind: impl Fn(&Sample) -> bool) -> Option<Batch> {
        let example = self.example(is_of_the_kind)?;
        let is_other = self.failing.is_none_or(|own| own.case != example.case);
        is_other.then(|| Batch::from_iter([(example.case, example.is_yes)]))
    }

    pub fn matching(&self, is_wanted: impl Fn(&Sample) -> bool) -> Vec<Sample> {
        self.samples.iter().copied().filter(is_wanted).collect()
    }
}

fn sample(batch: &Batch, at: usize, said_yes: bool) -> Sample {
    Sample { case: batch.cases[at], is_yes: batch.expected[at], said_yes }
}

fn each_alone(run: &FailedRun<'_>, batch: &Batch) -> Result<Vec<Sample>> {
    let indices: Vec<usize> = (0..batch.len()).collect();
    let samples = parallel::try_map(run.threads, &indices, |&at| {
        let answers = run.observe(&batch.cases[at..=at])?.answers;
        Ok((answers.len() == 1).then(|| sample(batch, at, answers[0])))
    })?;
    Ok(samples.into_iter().flatten().collect())
}

/// Returns a few YES cases, some in pairs that share a maze, and a few NO cases that each kind of
/// mistake would get wrong.
fn most_telling(cases: &[(Case, bool)]) -> Vec<(Case, bool)> {
    fn has_walk(case: &Case, reusable: u64) -> bool {
        WalkRules::reusing(reusable).walk(case).is_some()
    }
    fn has_path(case: &Case, steps: u32) -> bool {
        frontier::lengths(&case.maze).contains(steps)
    }
    let kinds: [fn(&Case) -> bool; 6] = [
        |case| has_walk(case, case.maze.start_cell().bit()),
        |case| has_walk(case, case.maze.door_cell().bit()),
        |case| has_walk(case, case.maze.floor()),
        |case| has_path(case, case.steps - 1) && has_path(case, case.steps + 1),
        |case| has_walk(&Case::new(case.maze.with_walls(0), case.steps), 0),
        |case| case.has_matching_parity() && !has_walk(case, u64::MAX),
    ];
    let yeses: Vec<(Case, bool)> = cases.iter().copied().filter(|&(_, yes)| yes).collect();
    let with_a_choice =
        yeses.chunk_by(|one, next| one.0.maze == next.0.maze).filter_map(|same| same.get(..2));
    let spread =
        yeses.iter().rev().step_by(yeses.len() / OTHER_YES_CASES_ALONE).take(OTHER_YES_CASES_ALONE);
    let mut chosen: Vec<(Case, bool)> =
        with_a_choice.take(MAZES_WITH_A_CHOICE_ALONE).flatten().chain(spread).copied().collect();
    for is_of_kind in kinds {
        let is_wanted = |&&(case, yes): &&(Case, bool)| {
            !yes && case.steps + 1 < case.maze.open_count()
                && !chosen.contains(&(case, yes))
                && is_of_kind(&case)
        };
        let wanted: Vec<(Case, bool)> =
            cases.iter().filter(is_wanted).take(NO_CASES_ALONE_PER_KIND).copied().collect();
        chosen.extend(wanted);
    }
    chosen
}

/// Returns the survey's cases, maze by maze. They are the same in every run.
fn usual_cases() -> Vec<(Case, bool)> {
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
            cases.filter(|case| case.has_matching_parity() || case.steps.abs_diff(some_steps) <= 1);
        answered.extend(asked.map(|case| (case, lengths.contains(case.steps))));
    }
    answered
}

/// Rules other than the problem's. A search by them gives the answers that some mistake gives.
#[derive(Clone, Copy)]
pub struct WalkRules {
    /// The cells that may be entered again. A walk goes on from D only if it is among them.
    pub reusable: u64,
    /// Whether a step from one cell to the next is allowed.
    pub may_step: fn(Cell, Cell) -> bool,
}

impl WalkRules {
    pub fn reusing(reusable: u64) -> Self {
        Self { reusable, may_step: |_, _| true }
    }

    /// Returns a walk of T steps from S to D. T must be small.
    pub fn walk(self, case: &Case) -> Option<Vec<Cell>> {
        let mut walk = vec![case.maze.start_cell()];
        (case.has_matching_parity() && self.extend(case, &mut walk, case.maze.open()))
            .then_some(walk)
    }

    fn extend(self, case: &Case, walk: &mut Vec<Cell>, free: u64) -> bool {
        let (cell, door) = (walk[walk.len() - 1], case.maze.door_cell());
        let steps_left = case.steps + 1 - walk.len() as u32;
        let must_stop = steps_left == 0 || cell == door && self.reusable & door.bit() == 0;
        if must_stop || steps_left < cell.distance(door) {
            return cell == door && steps_left == 0;
        }
        let free = free & (!cell.bit() | self.reusable);
        for next in
            bits::cells(neighbours(cell.bit()) & free).filter(|&next| (self.may_step)(cell, next))
        {
            walk.push(next);
            if self.extend(case, walk, free) {
                return true;
            }
            walk.pop();
        }
        false
    }
}
