//! Random choices that come out the same on every platform and in every release.
//!
//! Only raw words are taken from ChaCha: `rand` may change its ranges and shuffles between versions.

use std::convert::Infallible;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::rngs::{SysError, SysRng};
use rand::{Rng, SeedableRng, TryRng};
use rand_chacha::ChaCha8Rng;

use crate::maze::{Cell, bits};
use crate::support::text::fingerprint;

/// A number, or any text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed {
    text: String,
    key: u64,
}

impl Seed {
    pub fn new(text: &str) -> Self {
        let key = text.parse().unwrap_or_else(|_| fingerprint(text.as_bytes()));
        Self { text: text.to_owned(), key }
    }

    /// Draws a fresh seed that is short enough to type.
    pub fn random() -> Result<Self, SysError> {
        Ok(Self::new(&SysRng.try_next_u32()?.to_string()))
    }
}

impl FromStr for Seed {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self::new(text))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

pub struct Draws(ChaCha8Rng);

impl Draws {
    /// Starts the draws for one item. Each index has a stream of its own, so any item can be made
    /// without those before it.
    pub fn new(seed: &Seed, index: u64) -> Self {
        let mut key = [0_u8; 32];
        key[..8].copy_from_slice(&seed.key.to_le_bytes());
        let mut words = ChaCha8Rng::from_seed(key);
        words.set_stream(index);
        Self(words)
    }

    /// Draws a number below a small `bound`. The bias is at most `bound` in 2^32.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let index = self.below(items.clone().count() as u32);
        items.nth(index as usize)
    }

    pub fn weighted<T>(&mut self, items: impl Iterator<Item = (T, u32)> + Clone) -> Option<T> {
        let target = self.below(items.clone().map(|(_, weight)| weight).sum());
        let mut passed = 0;
        for (item, weight) in items {
            passed += weight;
            if passed > target {
                return Some(item);
            }
        }
        None
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    pub fn cell(&mut self, set: u64) -> Option<Cell> {
        bits::cells(set).nth(self.below(set.count_ones()) as usize)
    }

    /// Draws `count` cells of `set`, or returns `None` if it has fewer.
    pub fn cells(&mut self, set: u64, count: u32) -> Option<u64> {
        (0..count).try_fold(0, |chosen, _| Some(chosen | self.cell(set & !chosen)?.bit()))
    }

    /// Draws one chance from `percent`, and then takes each cell of `set` with that chance.
    pub fn scatter(&mut self, set: u64, percent: RangeInclusive<u32>) -> u64 {
        let percent = self.within(percent);
        bits::cells(set).filter(|_| self.chance(percent)).map(Cell::bit).sum()
    }
}
