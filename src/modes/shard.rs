//! Splitting a run between machines.

use std::fmt;
use std::str::FromStr;

/// One of N parts. Units of work are dealt to the parts in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    first: usize,
    parts: usize,
}

impl Shard {
    pub const WHOLE: Self = Self { first: 0, parts: 1 };

    pub fn of<T>(self, units: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        units.skip(self.first).step_by(self.parts)
    }

    pub fn is_first(self) -> bool {
        self.first == 0
    }

    /// How many of `total` units are this shard's.
    pub fn share(self, total: u64) -> u64 {
        total.saturating_sub(self.first as u64).div_ceil(self.parts as u64)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.first + 1, self.parts)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text
            .split_once('/')
            .map(|(number, parts)| (number.parse::<usize>(), parts.parse::<usize>()))
        {
            Some((Ok(number), Ok(parts))) if (1..=parts).contains(&number) => {
                Ok(Self { first: number - 1, parts })
            }
            _ => Err("expected I/N with I from 1 to N, such as 2/8"),
        }
    }
}
