//! Why an answer is NO.

use super::{Case, Lengths};
use crate::support::message::{Message, message};

/// The reasons, from the cheapest to see to the dearest. A case gets the first that holds.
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

    /// `None` if the answer is YES. `lengths` are the maze's feasible T.
    pub fn of(case: &Case, lengths: Lengths) -> Option<Self> {
        let steps = case.steps;
        Some(match lengths.shortest().zip(lengths.longest()) {
            _ if lengths.contains(steps) => return None,
            _ if steps >= case.maze.open_count() => Self::TooFewCells,
            _ if !case.has_right_parity() => Self::Parity,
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

    /// The reason as a sentence about this case.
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
