//! How sure it is that no smaller input fails.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Every smaller input passed.
    Proved,
    /// Every smaller input passed, most of them as part of a longer file.
    Screened,
    Unproved,
}
