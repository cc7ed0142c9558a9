//! The fuzz targets that test tempter's own parts: the generator, the solvers' invariants, the
//! reader and the shrinker. Each takes any bytes, and its error describes what is broken.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use arbitrary::Unstructured;

use super::{check_mazes, mazes};
use crate::compare::Batch;
use crate::corpus::{FollowUp, Store};
use crate::generate::{Draws, Family, Generator, Request, Seed, Span, Steps};
use crate::hdu::{Reader, Strictness, format_cases, format_part, read_answers, read_cases};
use crate::maze::{Case, Cell, Lengths, MAX_SIDE, MAX_STEPS, MIN_SIDE, Maze, Reason};
use crate::shrink::{ShrinkOptions, Shrunk, shrink, size};
use crate::solve::{Budget, Oracles, frontier};
use crate::subject::{BuiltIn, Failure, Outcome, Pace, Reply, Solver, Subject, Verdict, fake};
use crate::support::parallel::Threads;
use crate::support::text::fingerprint;

/// Plain searches spend their whole budget on most large mazes, which would slow every input.
const PLAIN_SEARCH_BUDGET: Budget = Budget(500);

/// Wraps a built-in solver, to give it a budget that keeps every input quick.
#[derive(Clone, Copy)]
pub struct FuzzedSolver(BuiltIn);

/// Returns the solver named, or else both pruned searches.
pub fn built_in_solvers(name: Option<&str>) -> Result<Vec<FuzzedSolver>> {
    let named = name.map(str::parse).transpose().map_err(anyhow::Error::msg)?;
    Ok(BuiltIn::or_defaults(named).into_iter().map(FuzzedSolver).collect())
}

impl FuzzedSolver {
    /// Starts it on a new file, as a library user starts their own.
    pub fn start(self) -> impl Solver {
        let budget = if self.0 == BuiltIn::Fast { BuiltIn::QUICK } else { PLAIN_SEARCH_BUDGET };
        let mut solver = self.0.start(budget);
        move |case: &Case| solver.solve(case)
    }
}

/// Holds the solvers under test, and the folder for their findings.
pub struct Fuzzer {
    subjects: Vec<Subject<'static>>,
    follow_up: FollowUp,
}

impl Fuzzer {
    /// Sets up the targets that need more than the public API offers.
    pub fn new(solvers: &[FuzzedSolver], findings: PathBuf) -> Self {
        let subject =
            |&solver: &FuzzedSolver| Subject::solver(solver.0.name(), move || solver.start());
        let (shrink, store) =
            (ShrinkOptions::new(MAX_SIDE), Store { folder: findings, seed: None });
        Self {
            subjects: solvers.iter().map(subject).collect(),
            follow_up: FollowUp { shrink: Some(shrink), diagnose: None, store: Some(store) },
        }
    }
}

/// This many mazes are searched for a case that meets a refused request.
const SAMPLE_MAZES: u64 = 30;

impl Fuzzer {
    /// Any options give cases that obey them, or are refused while no case in a sample does.
    pub fn generator(&self, data: &[u8]) -> Result<()> {
        let (request, seed, index): (Request, u64, u64) = Unstructured::new(data).arbitrary()?;
        match Generator::new(request, Seed::new(&seed.to_string())) {
            Err(refusal) => {
                if let Some(case) = example(&request, seed) {
                    bail!("{request:?} is refused ({refusal}), but this obeys it:\n{case}");
                }
            }
            Ok(generator) => {
                let (case, yes) = generator.case(index);
                let lengths = Oracles::QUICK.answer(&case.maze)?.lengths;
                let is_correct =
                    yes == lengths.contains(case.steps) && obeys(&request, &case, lengths);
                ensure!(
                    is_correct,
                    "case {index} of seed {seed} does not obey {request:?}:\n{case}"
                );
            }
        }
        Ok(())
    }
}

/// Looks for a case that meets `request`, among mazes that were drawn without it in mind.
pub(super) fn example(request: &Request, seed: u64) -> Option<Case> {
    if !is_well_formed(request) {
        return None;
    }
    let seed = Seed::new(&seed.to_string());
    let loose = Request { steps: Steps::Mixed, answer: None, walls: None, ..*request };
    let generator = Generator::new(loose, seed).ok()?;
    (0..SAMPLE_MAZES).map(|index| generator.maze(index)).find_map(|maze| {
        let lengths = frontier::lengths(&maze);
        // A planted maze is built round a path with one of the T that are asked for.
        if let (Some(Family::Planted), Steps::Within(span)) = (request.family, request.steps) {
            lengths.iter().find(|&steps| span.contains(steps))?;
        }
        maze.every_case().find(|case| obeys(request, case, lengths))
    })
}

/// Returns whether the options are within their documented ranges, and may go together.
fn is_well_formed(request: &Request) -> bool {
    let fits = |span: Option<Span>, low: u32, high: u32| {
        span.is_none_or(|span| low <= span.low && span.low <= span.high && span.high <= high)
    };
    let side_fits = |span: Option<Span>| fits(span, MIN_SIDE as u32, request.max_side as u32);
    let asks_for_walls = request.walls.is_some_and(|walls| walls.low > 0);
    side_fits(request.rows)
        && side_fits(request.cols)
        && fits(request.walls, 0, 100)
        && !(request.family == Some(Family::Open) && asks_for_walls)
        && match request.steps {
            Steps::Within(span) => fits(Some(span), 1, MAX_STEPS),
            Steps::All => request.answer.is_none(),
            _ => true,
        }
}

/// Checks the documented meaning of each option, independently of the generator.
pub(super) fn obeys(request: &Request, case: &Case, lengths: Lengths) -> bool {
    let Case { maze, steps } = *case;
    let within =
        |span: Option<Span>, side: usize| span.is_none_or(|span| span.contains(side as u32));
    let walls = maze.walls().count_ones();
    // The percentage is of the cells other than S and D, rounded to the nearest cell.
    let cells =
        |percent: u32| (f64::from(percent) * (maze.area() - 2) as f64 / 100.0).round() as u32;
    case.is_within_limits(request.max_side)
        && within(request.rows, maze.rows())
        && within(request.cols, maze.cols())
        && request.answer.is_none_or(|yes| yes == lengths.contains(steps))
        && request.walls.is_none_or(|share| (cells(share.low)..=cells(share.high)).contains(&walls))
        && match request.family {
            Some(Family::Open) => walls == 0,
            Some(Family::Sealed) => lengths.shortest().is_none(),
            Some(Family::Planted) => lengths.shortest().is_some(),
            _ => true,
        }
        && match request.steps {
            Steps::Mixed | Steps::All => true,
            Steps::Within(span) => span.contains(steps),
            named => [
                ("shortest", lengths.iter().next() == Some(steps)),
                ("longest", lengths.iter().next_back() == Some(steps)),
                ("gap", Reason::of(case, lengths) == Some(Reason::Gap)),
                ("over", lengths.iter().next_back().map(|longest| longest + 2) == Some(steps)),
                ("under", lengths.iter().next() == Some(steps + 2)),
                ("parity", Reason::of(case, lengths) == Some(Reason::Parity)),
            ]
            .iter()
            .any(|&(name, holds)| holds && name.parse() == Ok(named)),
        }
}

impl Fuzzer {
    /// Checks that rotating or mirroring a maze, or swapping S and D, keeps the answers, that a new
    /// wall adds no feasible T, and that every path is valid. No oracle is needed, so this tests
    /// `frontier` too.
    pub fn invariants(&self, data: &[u8]) -> Result<()> {
        let maze = mazes(data, MAX_SIDE)[0];
        let mut draws = Draws::new(&Seed::new("invariants"), fingerprint(data));
        let rotated = draws.pick(maze.symmetries().into_iter().skip(1)).unwrap_or(maze);
        let swapped = maze.reversed();
        let walled = maze.with_walls(maze.walls() | draws.cell(maze.floor()).map_or(0, Cell::bit));
        let family = [maze, rotated, swapped, walled];

        let sweep = BuiltIn::Frontier.subject(Budget::UNLIMITED);
        let mut broken = (frontier::counts(&maze) != frontier::counts(&swapped)).then_some(&sweep);
        for subject in self.subjects.iter().chain([&sweep]) {
            if !keeps_invariants(subject, family)? {
                broken = Some(subject);
            }
        }
        let Some(subject) = broken else { return Ok(()) };
        // One of the answers is wrong, and the oracles can usually say which.
        if let Some(found) = check_mazes(&self.subjects, &family, &self.follow_up)?.findings.pop() {
            let (input, path) = (format_cases(&found.batch.cases), found.path.unwrap_or_default());
            bail!("{} fails on\n{input}saved as {}", found.subject, path.display());
        }
        bail!(
            "{} breaks an invariant on a maze, its image, its swap and a walled copy: {family:?}",
            subject.name()
        )
    }
}

fn keeps_invariants(subject: &Subject<'_>, family: [Maze; 4]) -> Result<bool> {
    let [maze, rotated, swapped, walled] = family.map(|maze| subject.run_every_t(&[maze]));
    let [maze, rotated, swapped, walled] = [maze?, rotated?, swapped?, walled?];
    let is_sound = |outcome: &Outcome| {
        outcome.failure.is_none()
            && !outcome.replies.iter().any(|reply| matches!(reply, Reply::BadPath(_)))
    };
    let gains_a_yes = |before: &Outcome, after: &Outcome| {
        before.replies.iter().zip(&after.replies).any(|pair| pair == (&Reply::No, &Reply::Yes))
    };
    let is_same = |image: &Outcome| !gains_a_yes(&maze, image) && !gains_a_yes(image, &maze);
    Ok([&maze, &rotated, &swapped, &walled].into_iter().all(is_sound)
        && is_same(&rotated)
        && is_same(&swapped)
        && !gains_a_yes(&maze, &walled))
}

impl Fuzzer {
    /// Reading never panics, writing loses nothing, and exact files are the ones that are written.
    pub fn reader(&self, data: &[u8]) -> Result<()> {
        let input = data.escape_ascii();
        check_reader(data).map_err(|error| anyhow!("{error:#} for the input \"{input}\""))
    }
}

fn check_reader(data: &[u8]) -> Result<()> {
    let exact = |bytes: &[u8]| -> Result<Vec<Case>, _> {
        Reader::new(bytes, Strictness::Exact { max_side: MAX_SIDE }).collect()
    };
    let (lenient, strict, answers) = (read_cases(data), exact(data), read_answers(data));
    let errors = [lenient.as_ref().err(), strict.as_ref().err(), answers.as_ref().err()];
    for error in errors.into_iter().flatten() {
        let message = error.in_file("input").to_string();
        let is_plain = !message.contains(|symbol: char| symbol.is_control() && symbol != '\n');
        ensure!(is_plain && error.line() > 0 && error.column() > 0, "bad message {message:?}");
    }
    if let Ok(cases) = &strict {
        ensure!(format_cases(cases).as_bytes() == data, "an exact file is written back changed");
        ensure!(lenient.as_ref().ok() == Some(cases), "the two modes differ");
    }
    if let Ok(cases) = &lenient {
        let written = format_cases(cases);
        ensure!(read_cases(written.as_bytes())? == *cases, "a round trip differs");
        let is_allowed =
            !cases.is_empty() && cases.iter().all(|case| case.is_within_limits(MAX_SIDE));
        let is_accepted = exact(written.as_bytes()).is_ok();
        ensure!(is_accepted == is_allowed, "exact mode misjudges what was written");
    }
    Ok(())
}

const MAX_CASES: usize = 8;
const MAX_EFFORT: u64 = 1000;
/// A shared file holds hundreds of cases, so few inputs get those, and for few runs.
const ONE_SCREENED_IN: u8 = 8;
const SCREENED_RUNS: u64 = 3;
/// This share of the files that do not fail is unclear.
const UNCLEAR_PERCENT: u32 = 3;
/// This share of the files that fail names a case.
const BLAMING_PERCENT: u32 = 75;

impl Fuzzer {
    /// Shrinks a file under a random rule for what fails, both drawn from `data`. Each improvement
    /// must still fail, be valid and be smaller.
    pub fn shrinker(&self, data: &[u8]) -> Result<()> {
        let mut bytes = Unstructured::new(data);
        let seed = Seed::new(&bytes.arbitrary::<u8>()?.to_string());
        let failing_percent = bytes.int_in_range(0..=100)?;
        let length = bytes.int_in_range(1..=MAX_CASES)?;
        let is_screened = bytes.ratio(1, ONE_SCREENED_IN)?;
        let (pace, effort) = match is_screened {
            true => (Pace::NATIVE, SCREENED_RUNS * Pace::NATIVE.start),
            false => (Pace::IN_PROCESS, bytes.int_in_range(0..=MAX_EFFORT)?),
        };

        let mut draws = Draws::new(&seed, 0);
        let mut start: Vec<Case> = Vec::new();
        for &maze in mazes(bytes.take_rest(), MAX_SIDE).iter().cycle().take(length) {
            start.push(Case::new(maze, draws.within(1..=MAX_STEPS)));
        }
        let failure = |cases: &[Case]| {
            let mut draws = Draws::new(&seed, fingerprint(format_part(cases).as_bytes()));
            if cases == start || draws.chance(failing_percent) {
                let blamed = draws.below(cases.len() as u32) as usize;
                let index = draws.chance(BLAMING_PERCENT).then_some(blamed);
                return Some(Failure { index, ..Failure::new(Verdict::RuntimeError, None) });
            }
            draws.chance(UNCLEAR_PERCENT).then(|| Failure::new(Verdict::MemoryLimit, None))
        };
        let crash = Failure::new(Verdict::RuntimeError, None);
        let original = Shrunk::unproved(Batch::new(&start, Oracles::QUICK)?, crash);
        let options =
            ShrinkOptions { effort, threads: Threads::One, ..ShrinkOptions::new(MAX_SIDE) };
        let mut kept = vec![start.clone()];
        shrink(&fake::failing(pace, failure), original, options, &mut |best| {
            kept.push(best.batch.cases.clone())
        });

        for (before, after) in kept.iter().zip(&kept[1..]) {
            let is_valid =
                !after.is_empty() && after.iter().all(|case| case.is_within_limits(MAX_SIDE));
            let fails = is_valid
                && failure(after).is_some_and(|failure| failure.verdict == Verdict::RuntimeError);
            ensure!(
                fails && size(after) < size(before),
                "{after:?} is no improvement, with seed {seed} and {failing_percent}% failing from\n{}",
                format_cases(&start)
            );
        }
        Ok(())
    }
}
