//! The targets that test the tool's own parts.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use arbitrary::Unstructured;

use super::{Fuzzer, mazes};
use crate::check::shrink::{self, Predicate, Trial};
use crate::generate::{Family, Generator, Request, Seed, Span, Steps};
use crate::hdu::{Reader, Strictness, format_cases, format_part, read_answers, read_cases};
use crate::maze::{Case, Lengths, MAX_SIDE, MAX_STEPS, Reason};
use crate::solve::OracleAnswer;
use crate::support::text::fingerprint;

impl Fuzzer {
    /// Reading never panics, writing loses nothing, and exact files are the ones that are written.
    pub fn reader(&self, data: &[u8]) -> Result<()> {
        let shown = || format!("for the input \"{}\"", data.escape_ascii());
        let exact = |bytes: &[u8]| {
            Reader::new(bytes, Strictness::Exact { max_side: MAX_SIDE })
                .collect::<Result<Vec<Case>, _>>()
        };
        let (lenient, strict) = (read_cases(data), exact(data));
        for error in
            [lenient.as_ref().err(), strict.as_ref().err(), read_answers(data).err().as_ref()]
                .into_iter()
                .flatten()
        {
            let message = error.in_file("input").to_string();
            let is_plain = !message.contains(|symbol: char| symbol.is_control() && symbol != '\n');
            ensure!(
                is_plain && error.line() > 0 && error.column() > 0,
                "bad message {message:?} {}",
                shown()
            );
        }
        if let Ok(cases) = &strict {
            ensure!(
                format_cases(cases).as_bytes() == data,
                "an exact file is written back changed {}",
                shown()
            );
            ensure!(lenient.as_ref().ok() == Some(cases), "the two modes differ {}", shown());
        }
        if let Ok(cases) = &lenient {
            let written = format_cases(cases);
            ensure!(
                read_cases(written.as_bytes()).with_context(shown)? == *cases,
                "a round trip differs {}",
                shown()
            );
            let is_allowed =
                !cases.is_empty() && cases.iter().all(|case| case.is_within_limits(MAX_SIDE));
            ensure!(
                exact(written.as_bytes()).is_ok() == is_allowed,
                "exact mode misjudges what was written {}",
                shown()
            );
        }
        Ok(())
    }

    /// Any options give cases that obey them, or a refusal with a reason.
    pub fn generator(&self, data: &[u8]) -> Result<()> {
        let (request, seed, index): (Request, u64, u64) = Unstructured::new(data).arbitrary()?;
        match Generator::new(request, Seed::new(&seed.to_string())) {
            Err(refusal) => {
                ensure!(refusal.to_string().contains(' '), "no reason is given for {request:?}")
            }
            Ok(generator) => {
                let (case, yes) = generator.case(index);
                let lengths = OracleAnswer::of(&case.maze, OracleAnswer::QUICK).lengths;
                let is_right =
                    yes == lengths.contains(case.steps) && obeys(&request, &case, lengths);
                ensure!(is_right, "case {index} of seed {seed} does not obey {request:?}:\n{case}");
            }
        }
        Ok(())
    }

    /// Whatever counts as failing, the result still fails, is valid and is no larger.
    pub fn shrinker(&self, data: &[u8]) -> Result<()> {
        let (salt, odds, copies, budget): (u8, u8, u8, u8) = Unstructured::new(data).arbitrary()?;
        let mazes = mazes(data.get(4..).unwrap_or_default());
        let steps = (u32::from(salt)..).map(|number| number * 17 % MAX_STEPS + 1);
        let start: Vec<Case> = mazes
            .iter()
            .cycle()
            .zip(steps)
            .take(1 + usize::from(copies % 8))
            .map(|(&maze, steps)| Case::new(maze, steps))
            .collect();
        let test = |cases: &[Case]| {
            let [.., fate, kind, blamed] =
                fingerprint(&[format_part(cases).as_bytes(), &[salt]].concat()).to_le_bytes();
            match kind % 4 {
                _ if cases != start && fate >= odds => {
                    if kind < 8 {
                        Trial::Unclear
                    } else {
                        Trial::Passes
                    }
                }
                0 => Trial::Fails(None),
                _ => Trial::Fails(Some(usize::from(blamed) % cases.len())),
            }
        };
        let time_per_list = (copies >= 224).then_some(Duration::MAX);
        let mut probe = Predicate {
            budget: if time_per_list.is_some() { 4 } else { 4 * u64::from(budget) },
            time_per_list,
            ..Predicate::new(&start, test)
        };
        shrink::shrink(start.clone(), &mut probe);
        probe.check().with_context(|| {
            format!("shrinking with salt {salt} and odds {odds} from\n{}", format_cases(&start))
        })
    }
}

/// The documented meaning of each option, restated apart from the generator.
pub(super) fn obeys(request: &Request, case: &Case, lengths: Lengths) -> bool {
    let Case { maze, steps } = *case;
    let within =
        |span: Option<Span>, side: usize| span.is_none_or(|span| span.contains(side as u32));
    // Twice the distance from the asked number of walls is at most one cell.
    let (walls, others) = (200 * maze.walls().count_ones(), 2 * (maze.area() as u32 - 2));
    case.is_within_limits(request.max_side)
        && within(request.rows, maze.rows())
        && within(request.cols, maze.cols())
        && request.answer.is_none_or(|yes| yes == lengths.contains(steps))
        && request.walls.is_none_or(|share| {
            share.low * others < walls + 100 && walls <= share.high * others + 100
        })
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
