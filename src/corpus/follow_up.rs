//! The steps from a failure to a finding: shrinking, diagnosing and saving. Each can be left out.

use std::sync::Arc;

use super::{Diagnosis, Finding, Store};
use crate::compare::FailedPart;
use crate::shrink::{ShrinkOptions, Shrunk, shrink};
use crate::subject::Subject;
use crate::support::interrupt;
use crate::support::message::message;

pub type Diagnose = Arc<dyn Fn(&Subject<'_>, &Shrunk) -> Vec<Diagnosis> + Send + Sync>;

#[derive(Clone, Default)]
pub struct FollowUp {
    pub shrink: Option<ShrinkOptions>,
    /// Explains the failure. The command has experiments for programs.
    pub diagnose: Option<Diagnose>,
    pub store: Option<Store>,
}

impl FollowUp {
    pub fn finding(&self, subject: &Subject<'_>, failed: FailedPart) -> Finding {
        let (mut shrunk, mut draft) = (Shrunk::unproved(failed.batch, failed.failure), None);
        if let Some(options) = self.shrink {
            // So that a run which is killed loses nothing.
            let mut save_draft = |best: &Shrunk| {
                if let Some(store) = &self.store {
                    store.save_draft(subject, best, &mut draft);
                }
            };
            save_draft(&shrunk);
            shrunk = shrink(subject, shrunk, options, &mut save_draft);
        }
        let mut finding = Finding::of_shrunk(subject.name(), shrunk.clone());
        if self.shrink.is_none() {
            finding.proof = None;
        }
        if let Some(store) = &self.store {
            store.save_finding(subject.is_program(), &mut finding, draft);
        }
        if let Some(diagnose) = &self.diagnose {
            finding.diagnoses = diagnose(subject, &shrunk);
            if interrupt::is_due() {
                finding.cut_short = Some(message!("diagnosis-cut-short"));
            }
        }
        finding
    }
}
