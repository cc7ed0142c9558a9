//! A `freopen` or the like that was left in.

use crate::diagnose::observe::{FailedRun, Observed};
use crate::diagnose::{Diagnosis, Mistake};
use crate::support::message::message;

/// `plain` is its run on the square corridors.
pub fn diagnose(run: &FailedRun<'_>, plain: &Observed) -> Option<Diagnosis> {
    let code = run.subject.code().filter(|_| run.subject.is_whole_program())?;
    let line = code.line(code.opens_file_at?);
    let evidence = if plain.outcome.bytes_read == Some(0) {
        message!("evidence-reads-nothing")
    } else if plain.outcome.wrote_only_a_file {
        message!("evidence-writes-a-file")
    } else {
        return None;
    };
    Some(Diagnosis::new(Mistake::FileIo, message!("mistake-file-io"), evidence).at(line))
}
