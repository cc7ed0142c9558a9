//! Explains failures. There is one file for each kind of evidence.

pub(crate) mod layout;
pub(crate) mod parity;
