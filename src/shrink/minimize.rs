//! From a failure to the smallest file that shows it.

use super::minimizer::Minimizer;
use super::probe::Trial;
use super::{Minimized, Proof, ShrinkOptions, census, intermittent, search, time_out};
use crate::subject::{Subject, Verdict};

/// `on_improvement` gets each smaller file as it is found, so that a killed run loses nothing.
pub fn minimize(
    subject: &Subject<'_>,
    original: Minimized,
    options: ShrinkOptions,
    on_improvement: &mut dyn FnMut(&Minimized),
) -> Minimized {
    let mut minimizer = Minimizer::new(subject.clone(), original.clone(), options, on_improvement);
    if original.failure.verdict == Verdict::TimeLimit {
        time_out::shrink(&mut minimizer);
    } else {
        // One run of each candidate says little about a failure that does not even repeat.
        if minimizer.run_once(&original.batch.cases) != Trial::Passes {
            minimizer.shrink();
        }
        if minimizer.best.proof == Proof::Unproved && intermittent::is_steady(&mut minimizer) {
            search::further(&mut minimizer);
        }
        intermittent::shrink_on_if_so(&mut minimizer, original);
    }
    let mut best = minimizer.best;
    if best.proof != Proof::Unproved {
        let cells = best.batch.cases[0].maze.area();
        best.clean_cells = census::areas(options.max_side).into_iter().rfind(|&area| area < cells);
    }
    best
}
