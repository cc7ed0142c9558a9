//! The generator takes any options.

use anyhow::{Result, bail, ensure};
use arbitrary::Unstructured;

use super::fuzzer::Fuzzer;
use crate::generate::{Family, Generator, Request, Seed, Span, Steps};
use crate::maze::{Case, Lengths, MAX_STEPS, MIN_SIDE, Reason};
use crate::solve::{Oracles, frontier};

/// The mazes in which a refused request is looked for.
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
                let is_right =
                    yes == lengths.contains(case.steps) && obeys(&request, &case, lengths);
                ensure!(is_right, "case {index} of seed {seed} does not obey {request:?}:\n{case}");
            }
        }
        Ok(())
    }
}

/// A case that shows that `request` can be met, from mazes that were drawn without it in mind.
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

/// Whether the options are within their documented ranges, and may go together.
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

/// The documented meaning of each option, restated apart from the generator.
pub(super) fn obeys(request: &Request, case: &Case, lengths: Lengths) -> bool {
    let Case { maze, steps } = *case;
    let within =
        |span: Option<Span>, side: usize| span.is_none_or(|span| span.contains(side as u32));
    let walls = maze.walls().count_ones();
    // A percentage of the cells other than S and D, to the nearest cell.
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
