//! The kinds of T. A T drawn blindly is nearly always a NO that needs no search, so the generator
//! picks a kind first and reads T off the maze's feasible lengths.

use crate::maze::{Case, Lengths};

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

    /// The answer that every case of this kind has.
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
            Self::Parity => !case.has_right_parity() && has_room(),
            Self::Plausible => case.has_right_parity() && has_room() && !lengths.contains(steps),
            Self::TooLarge => !has_room(),
            Self::Any => true,
        }
    }
}
