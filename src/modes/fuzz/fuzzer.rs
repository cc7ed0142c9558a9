//! What the fuzz targets test, and where their findings go.

use std::path::PathBuf;

use anyhow::Result;

use crate::findings::Recorder;
use crate::maze::MAX_SIDE;
use crate::shrink::ShrinkOptions;
use crate::solve::Budget;
use crate::subject::{BuiltIn, Subject};

/// Plain searches spend their whole budget on most large mazes, which would slow every input.
const PLAIN_SEARCH_BUDGET: Budget = Budget(500);

/// The solvers under test, and the folder for their findings.
pub struct Fuzzer {
    pub(super) subjects: Vec<Subject<'static>>,
    pub(super) recorder: Recorder,
}

impl Fuzzer {
    /// With no `solver`, both pruned searches are tested.
    pub fn new(solver: Option<&str>, findings: PathBuf) -> Result<Self> {
        let named = solver.map(str::parse).transpose().map_err(anyhow::Error::msg)?;
        let subject = |solver: BuiltIn| match solver {
            BuiltIn::Fast => solver.subject(BuiltIn::QUICK),
            _ => solver.subject(PLAIN_SEARCH_BUDGET),
        };
        let shrink = ShrinkOptions::new(MAX_SIDE, None);
        Ok(Self {
            subjects: BuiltIn::or_defaults(named).into_iter().map(subject).collect(),
            recorder: Recorder { folder: Some(findings), seed: None, shrink },
        })
    }
}
