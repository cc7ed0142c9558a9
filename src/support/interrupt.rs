//! The request to stop, which the command's signal handler makes and long loops look for.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

pub static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

pub fn is_requested() -> bool {
    REQUESTED.load(Ordering::SeqCst)
}

pub fn check() -> Result<(), Interrupted> {
    if is_requested() { Err(Interrupted) } else { Ok(()) }
}

/// Forgives an error once a stop is requested, so that what was found still gets reported.
pub fn ignore_if_interrupted(error: anyhow::Error) -> anyhow::Result<()> {
    if is_requested() { Ok(()) } else { Err(error) }
}
