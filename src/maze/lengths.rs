//! A set of path lengths.

use std::fmt;

/// The values of T for which a maze's answer is YES. It displays ascending, space-separated.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Lengths(u64);

impl Lengths {
    /// Whether a walk of exactly `steps` steps exists.
    pub fn contains(self, steps: u32) -> bool {
        steps < u64::BITS && self.0 >> steps & 1 == 1
    }

    /// The lengths in ascending order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = u32> + Clone {
        (0..u64::BITS - self.0.leading_zeros()).filter(move |&steps| self.contains(steps))
    }

    /// Bit T of `bits` says whether T is in the set.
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

    /// The missing lengths of the right parity between the shortest and the longest.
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
