//! Systems on which programs cannot be run.

use std::process::Command;

use anyhow::{Result, bail};

use super::bounds::{Bounds, Finished};

pub fn run_until(_: Command, _: Bounds, _: &dyn Fn() -> bool) -> Result<Finished> {
    bail!("testing a program needs Linux or another Unix; on Windows, use WSL")
}
