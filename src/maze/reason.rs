//! Why an answer is NO.

use super::{Case, Lengths};

/// The reasons, from the cheapest to see to the dearest. A case gets the first that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Reason {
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
    pub fn explain(self, case: &Case, lengths: Lengths) -> String {
        let (steps, distance) = (case.steps, case.maze.distance());
        let detail = match self {
            Self::TooFewCells => format!(
                "T = {steps} needs {} open cells, and there are {}",
                u64::from(steps) + 1,
                case.maze.open_count()
            ),
            Self::Parity => format!(
                "every walk from S to D has an {} number of steps",
                if distance % 2 == 0 { "even" } else { "odd" }
            ),
            Self::TooFar => format!("D is {distance} steps from S even without walls"),
            Self::DoorCutOff => "walls separate S from D".to_owned(),
            Self::BelowShortest => {
                format!("the walls force {} steps or more", lengths.shortest().unwrap_or(0))
            }
            Self::AboveLongest => {
                format!("no path is longer than {}", lengths.longest().unwrap_or(0))
            }
            Self::Gap => format!("there are shorter and longer paths, but none of {steps} steps"),
        };
        format!("{}: {detail}", self.name())
    }
}
