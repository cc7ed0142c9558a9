//! The generator takes any options.

use anyhow::{Result, ensure};
use arbitrary::Unstructured;

use super::fuzzer::Fuzzer;
use crate::generate::{Family, Generator, Request, Seed, Span, Steps};
use crate::maze::{Case, Lengths, Reason};
use crate::solve::Oracles;

impl Fuzzer {
    /// Any options give cases that obey them, or a refusal with a reason.
    pub fn generator(&self, data: &[u8]) -> Result<()> {
        let (request, seed, index): (Request, u64, u64) = Unstructured::new(data).arbitrary()?;
        match Generator::new(request, Seed::new(&seed.to_string())) {
            Err(refusal) => {
                ensure!(refusal.to_string().contains(' '), "no reason is given for {request:?}")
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
