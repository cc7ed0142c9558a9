//! Whether a laxer rule than the problem's accounts for a program's wrong YES.

use crate::diagnose::survey::{Sample, Survey};
use crate::maze::Case;

/// Fewer could fit a rule by chance.
pub const MIN_CASES: usize = 5;

/// If `allows` holds for every wrong YES, the percentage of the cases that only it allows which got
/// a YES. A program with no other mistake has 100.
pub fn fit(survey: &Survey, allows: impl Fn(&Case) -> bool) -> Option<usize> {
    let wrong = survey.those(Sample::is_wrong_yes);
    if wrong.len() < MIN_CASES || !wrong.iter().all(|sample| allows(&sample.case)) {
        return None;
    }
    let allowed = survey
        .those(|sample| !sample.is_yes && sample.has_cells_to_spare() && allows(&sample.case));
    let said_yes = allowed.iter().filter(|sample| sample.said_yes).count();
    Some((100 * said_yes).checked_div(allowed.len()).unwrap_or(0))
}
