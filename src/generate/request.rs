//! What the user asks the generator for. A request that plainly cannot be met is refused here.

use std::str::FromStr;

use anyhow::{Result, bail, ensure};

use super::layout::Family;
use crate::maze::{self, Case, Lengths, MAX_SIDE, MAX_STEPS, MIN_SIDE};

/// An inclusive range, written `3` or `3..5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub low: u32,
    pub high: u32,
}

impl Span {
    pub fn only(number: u32) -> Self {
        Self { low: number, high: number }
    }

    pub fn contains(self, number: u32) -> bool {
        (self.low..=self.high).contains(&number)
    }

    fn check(self, flag: &str, low: u32, high: u32) -> Result<()> {
        ensure!(self.low <= self.high, "{flag} {}..{} is an empty range", self.low, self.high);
        ensure!(low <= self.low && self.high <= high, "{flag} must be within {low}..{high}");
        Ok(())
    }
}

impl FromStr for Span {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (low, high) =
            text.split_once("..=").or_else(|| text.split_once("..")).unwrap_or((text, text));
        match (low.parse(), high.parse()) {
            (Ok(low), Ok(high)) => Ok(Self { low, high }),
            _ => Err("expected a number, or a range such as 3..5"),
        }
    }
}

/// How T is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steps {
    Mixed,
    Within(Span),
    Aimed(Aim),
    /// Each maze with every T in turn.
    All,
}

impl FromStr for Steps {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match Aim::NAMED.iter().find(|(name, _)| *name == text) {
            Some(&(_, aim)) => Ok(Self::Aimed(aim)),
            None if text == "all" => Ok(Self::All),
            None => text.parse().map(Self::Within).map_err(|_| {
                "expected a number, a range such as 3..5, shortest, longest, gap, over, under, parity or all"
            }),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub rows: Option<Span>,
    pub cols: Option<Span>,
    pub max_side: usize,
    pub steps: Steps,
    pub answer: Option<bool>,
    pub family: Option<Family>,
    /// The share of walls among the cells other than S and D, in percent.
    pub walls: Option<Span>,
}

impl Request {
    /// Returns the default mix.
    pub fn up_to(max_side: usize) -> Self {
        Self {
            rows: None,
            cols: None,
            max_side,
            steps: Steps::Mixed,
            answer: None,
            family: None,
            walls: None,
        }
    }

    pub(super) fn check_ranges(&self) -> Result<()> {
        Span::only(self.max_side as u32).check("--max-side", MIN_SIDE as u32, MAX_SIDE as u32)?;
        for (flag, side) in [("--rows", self.rows), ("--cols", self.cols)] {
            side.map_or(Ok(()), |side| side.check(flag, MIN_SIDE as u32, self.max_side as u32))?;
        }
        self.walls.map_or(Ok(()), |walls| walls.check("--walls", 0, 100))?;
        self.step_range().check("--t", 1, MAX_STEPS)
    }

    pub(super) fn step_range(&self) -> Span {
        match self.steps {
            Steps::Within(span) => span,
            _ => Span { low: 1, high: MAX_STEPS },
        }
    }

    /// Returns how many walls a maze of `area` cells may have, rounding to the nearest cell.
    pub fn wall_counts(&self, area: usize) -> Span {
        let Span { low, high } = self.walls.unwrap_or(Span { low: 0, high: 100 });
        let count = |percent: u32| (percent * (area as u32 - 2) + 50) / 100;
        Span { low: count(low), high: count(high) }
    }

    /// Returns the sizes that can meet the request.
    pub(super) fn sizes(&self) -> Result<Vec<(usize, usize)>> {
        let allows =
            |span: Option<Span>, side: usize| span.is_none_or(|span| span.contains(side as u32));
        let asked = maze::sizes(self.max_side)
            .filter(|&(rows, cols)| allows(self.rows, rows) && allows(self.cols, cols));
        let max_open =
            |(rows, cols): (usize, usize)| (rows * cols) as u32 - self.wall_counts(rows * cols).low;
        let steps = if self.answer == Some(true) { self.step_range().low } else { 0 };
        let sizes: Vec<(usize, usize)> =
            asked.clone().filter(|&size| max_open(size) > steps).collect();
        ensure!(
            !sizes.is_empty(),
            "a YES with T = {steps} needs {} open cells, and these mazes have at most {}",
            steps + 1,
            asked.map(max_open).max().unwrap_or(0)
        );
        Ok(sizes)
    }

    /// Returns the kinds of T that can meet the request, with weights.
    pub(super) fn aims(&self) -> Result<Vec<(Aim, u32)>> {
        let is_open = self.family == Some(Family::Open);
        let has_no_walls = is_open || self.walls.is_some_and(|walls| walls.high == 0);
        let is_sealed = self.family == Some(Family::Sealed);
        ensure!(
            !(is_open && self.walls.is_some_and(|walls| walls.low > 0)),
            "an open maze has no walls"
        );
        ensure!(!(is_sealed && has_no_walls), "a sealed maze needs walls");
        ensure!(
            !(is_sealed && self.answer == Some(true)),
            "a sealed maze has no way to D, so its answer is NO"
        );
        let obstacle = |aim: Aim| match aim.answer().zip(self.answer) {
            Some((true, false)) => Some("that kind of T always has the answer YES"),
            Some((false, true)) => Some("that kind of T always has the answer NO"),
            _ if is_sealed && aim.needs_a_path() => {
                Some("that kind of T needs a way to D, and a sealed maze has none")
            }
            _ if has_no_walls && aim == Aim::Gap => Some("a maze without walls has no gap"),
            _ => None,
        };
        let mix: &[(Aim, u32)] = match self.steps {
            Steps::Mixed => &Aim::MIX,
            Steps::Within(_) => &Aim::MIX_IN_RANGE,
            Steps::Aimed(aim) => match obstacle(aim) {
                Some(why) => bail!(why),
                None => &[(aim, 1)],
            },
            Steps::All if self.answer.is_some() => {
                bail!("--t all gives both answers, so it cannot go with --answer")
            }
            Steps::All => &[(Aim::Any, 1)],
        };
        Ok(mix.iter().copied().filter(|&(aim, _)| obstacle(aim).is_none()).collect())
    }
}

/// A kind of T. A T drawn blindly is nearly always a NO that needs no search, so the generator
/// picks a kind first and reads T off the maze's feasible lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Shortest,
    Longest,
    /// Any YES.
    Feasible,
    Gap,
    /// The longest plus two.
    Over,
    /// The shortest minus two.
    Under,
    Parity,
    /// A NO that parity and the number of open cells both allow.
    Plausible,
    /// More steps than open cells.
    TooLarge,
    Any,
}

impl Aim {
    /// The default mix, with weights. Half of it is YES.
    pub const MIX: [(Self, u32); 10] = [
        (Self::Shortest, 9),
        (Self::Longest, 19),
        (Self::Feasible, 22),
        (Self::Gap, 9),
        (Self::Over, 14),
        (Self::Under, 6),
        (Self::Parity, 7),
        (Self::Plausible, 9),
        (Self::TooLarge, 2),
        (Self::Any, 3),
    ];

    /// The mix when the user gives T as numbers.
    pub const MIX_IN_RANGE: [(Self, u32); 3] =
        [(Self::Feasible, 48), (Self::Plausible, 32), (Self::Any, 20)];

    /// The kinds that `--t` knows by name.
    pub const NAMED: [(&str, Self); 6] = [
        ("shortest", Self::Shortest),
        ("longest", Self::Longest),
        ("gap", Self::Gap),
        ("over", Self::Over),
        ("under", Self::Under),
        ("parity", Self::Parity),
    ];

    /// Returns the answer that every case of this kind has.
    pub fn answer(self) -> Option<bool> {
        match self {
            Self::Shortest | Self::Longest | Self::Feasible => Some(true),
            Self::Any => None,
            _ => Some(false),
        }
    }

    pub fn needs_a_path(self) -> bool {
        !matches!(self, Self::Parity | Self::Plausible | Self::TooLarge | Self::Any)
    }

    pub fn is_met_by(self, case: &Case, lengths: Lengths) -> bool {
        let steps = case.steps;
        let has_room = || steps < case.maze.open_count();
        match self {
            Self::Shortest => lengths.shortest() == Some(steps),
            Self::Longest => lengths.longest() == Some(steps),
            Self::Feasible => lengths.contains(steps),
            Self::Gap => lengths.gaps().any(|gap| gap == steps),
            Self::Over => lengths.longest().is_some_and(|longest| longest + 2 == steps),
            Self::Under => lengths.shortest() == Some(steps + 2),
            Self::Parity => !case.has_matching_parity() && has_room(),
            Self::Plausible => case.has_matching_parity() && has_room() && !lengths.contains(steps),
            Self::TooLarge => !has_room(),
            Self::Any => true,
        }
    }
}

#[cfg(any(test, feature = "fuzz"))]
impl<'a> arbitrary::Arbitrary<'a> for Request {
    /// Numbers go a little past their limits, and ranges may be empty.
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        let mut span = |max: u32| -> arbitrary::Result<Option<Span>> {
            let is_given: bool = bytes.arbitrary()?;
            let (low, width) = (bytes.int_in_range(0..=max + 1)?, bytes.int_in_range(0..=max)?);
            let high = if width == max { low / 2 } else { low + width * width / max };
            Ok(is_given.then_some(Span { low, high }))
        };
        let (rows, cols, walls, steps) =
            (span(MAX_SIDE as u32)?, span(MAX_SIDE as u32)?, span(100)?, span(MAX_STEPS)?);
        let kinds: Vec<Steps> = [Steps::Mixed, Steps::All]
            .into_iter()
            .chain(Aim::NAMED.map(|(_, aim)| Steps::Aimed(aim)))
            .collect();
        let (kind, family) = (*bytes.choose(&kinds)?, bytes.choose(&Family::MIX)?.0);
        Ok(Self {
            rows,
            cols,
            walls,
            steps: steps.map_or(kind, Steps::Within),
            family: bytes.arbitrary::<bool>()?.then_some(family),
            answer: bytes.arbitrary()?,
            max_side: MAX_SIDE - bytes.int_in_range(0..=MAX_SIDE - MIN_SIDE)?,
        })
    }
}
