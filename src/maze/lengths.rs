//! The set of a maze's path lengths, and the reasons why a T is not in it.

use std::fmt;

use super::Case;
use crate::support::message::{Message, message};

/// The values of T for which a maze's answer is YES. It displays ascending, space-separated.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Lengths(u64);

impl Lengths {
    /// Returns whether a walk of exactly `steps` steps exists.
    pub fn contains(self, steps: u32) -> bool {
        steps < u64::BITS && self.0 >> steps & 1 == 1
    }

    /// Returns the lengths in ascending order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = u32> + Clone {
        (0..u64::BITS - self.0.leading_zeros()).filter(move |&steps| self.contains(steps))
    }

    /// Makes the set that holds T if bit T of `bits` is set.
    #[doc(hidden)]
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    #[doc(hidden)]
    pub fn insert(&mut self, steps: u32) {
        self.0 |= 1 << steps;
    }

    pub(crate) fn count(self) -> u64 {
        self.0.count_ones().into()
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[doc(hidden)]
    pub fn shortest(self) -> Option<u32> {
        (self.0 != 0).then(|| self.0.trailing_zeros())
    }

    #[doc(hidden)]
    pub fn longest(self) -> Option<u32> {
        self.0.checked_ilog2()
    }

    /// Returns the lengths between the shortest and the longest that are missing despite their
    /// parity.
    #[doc(hidden)]
    pub fn gaps(self) -> impl Iterator<Item = u32> + Clone {
        let span = self.shortest().unwrap_or(0)..self.longest().unwrap_or(0);
        span.step_by(2).filter(move |&steps| !self.contains(steps))
    }
}

impl fmt::Display for Lengths {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, steps) in self.iter().enumerate() {
            write!(out, "{}{steps}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Lengths {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_set().entries(self.iter()).finish()
    }
}

/// Why an answer is NO. A case gets the first reason that holds, and the cheapest to check come
/// first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Reason {
    TooFewCells,
    Parity,
    TooFar,
    DoorCutOff,
    BelowShortest,
    AboveLongest,
    Gap,
}

impl Reason {
    pub const ALL: [Self; 7] = [
        Self::TooFewCells,
        Self::Parity,
        Self::TooFar,
        Self::DoorCutOff,
        Self::BelowShortest,
        Self::AboveLongest,
        Self::Gap,
    ];

    /// Returns why the answer is NO, or `None` if it is YES. `lengths` are the maze's feasible T.
    pub fn of(case: &Case, lengths: Lengths) -> Option<Self> {
        let steps = case.steps;
        Some(match lengths.shortest().zip(lengths.longest()) {
            _ if lengths.contains(steps) => return None,
            _ if steps >= case.maze.open_count() => Self::TooFewCells,
            _ if !case.has_matching_parity() => Self::Parity,
            _ if steps < case.maze.distance() => Self::TooFar,
            None => Self::DoorCutOff,
            Some((shortest, _)) if steps < shortest => Self::BelowShortest,
            Some((_, longest)) if steps > longest => Self::AboveLongest,
            Some(_) => Self::Gap,
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::TooFewCells => "too few cells",
            Self::Parity => "parity",
            Self::TooFar => "too far",
            Self::DoorCutOff => "door cut off",
            Self::BelowShortest => "shorter than the shortest",
            Self::AboveLongest => "longer than the longest",
            Self::Gap => "a gap",
        }
    }

    /// Explains the reason in a sentence about this case.
    pub fn explain(self, case: &Case, lengths: Lengths) -> Message {
        let (steps, distance) = (case.steps, case.maze.distance());
        match self {
            Self::TooFewCells => {
                let (needed, open) = ((u64::from(steps) + 1).to_string(), case.maze.open_count());
                message!("reason-too-few-cells", steps = steps, needed = needed, open = open)
            }
            Self::Parity if distance % 2 == 0 => message!("reason-parity-even"),
            Self::Parity => message!("reason-parity-odd"),
            Self::TooFar => message!("reason-too-far", distance = distance),
            Self::DoorCutOff => message!("reason-cut-off"),
            Self::BelowShortest => {
                message!("reason-below-shortest", shortest = lengths.shortest().unwrap_or(0))
            }
            Self::AboveLongest => {
                message!("reason-above-longest", longest = lengths.longest().unwrap_or(0))
            }
            Self::Gap => message!("reason-gap", steps = steps),
        }
    }
}
