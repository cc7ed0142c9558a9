//! The solvers agree with the oracles for every T.

use anyhow::{Result, bail};

use super::decode;
use super::fuzzer::Fuzzer;
use crate::compare::Batch;
use crate::hdu::format_cases;
use crate::maze::Maze;
use crate::modes::shrink;
use crate::solve::Oracles;

impl Fuzzer {
    /// Holds the solvers to the oracles on the mazes that `data` stands for.
    pub fn differential(&self, data: &[u8]) -> Result<()> {
        self.hold_to_oracles(&decode::mazes(data))
    }

    pub(super) fn hold_to_oracles(&self, mazes: &[Maze]) -> Result<()> {
        let batch = Batch::with_every_t(mazes.iter().copied(), Oracles::QUICK)?;
        let Some(finding) = shrink(&self.subjects, &batch, &self.recorder)?.findings.pop() else {
            return Ok(());
        };
        bail!(
            "{} from {} on\n{}{}",
            finding.failure.verdict.title(),
            finding.subject,
            format_cases(&finding.batch.cases),
            finding
                .path
                .map(|path| format!("saved as {}", path.display()))
                .or(finding.save_error)
                .unwrap_or_default()
        )
    }
}
