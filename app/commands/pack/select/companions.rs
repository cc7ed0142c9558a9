//! Cheap cases that give a file both answers, so that printing one word earns nothing.

use tempter::internal::generate::Request;

use super::selector::Selector;
use crate::commands::pack::DataFile;

/// With this many in a random order, a guess seldom passes either.
const COMPANIONS: usize = 8;
const YES_PERCENT: u32 = 50;
/// Any search is quick on these.
const MAX_SIDE: usize = 4;
/// Small sides have so few mazes that one may have to come twice.
const TRIES_FOR_A_NEW_CASE: usize = 50;

impl Selector {
    /// Adds cases to the end of a file that lacks an answer, up to `most_cases` in all.
    pub fn give_both_answers(&mut self, file: &mut DataFile, most_cases: usize) {
        if file.has_both_answers() {
            return;
        }
        let part = format!("companions {} {}", self.taken.len(), self.companion_files);
        self.companion_files += 1;
        let mut draws = self.draws(&part, 0);
        while file.cases.len() < most_cases && !is_done(file) {
            let lacking = [true, false].into_iter().find(|yes| !file.answers.contains(yes));
            let yes = lacking.unwrap_or_else(|| draws.chance(YES_PERCENT));
            let request =
                Request { answer: Some(yes), ..Request::up_to(self.max_side.min(MAX_SIDE)) };
            let drawn = self.candidates(&format!("{part} {}", file.cases.len()), request);
            let case = {
                let mut drawn = drawn.take(TRIES_FOR_A_NEW_CASE).map(|(case, _)| case).peekable();
                let first = *drawn.peek().expect("every size has both answers");
                drawn.find(|case| !self.taken.contains(case)).unwrap_or(first)
            };
            self.taken.insert(case);
            file.cases.push(case);
            file.answers.push(yes);
        }
    }
}

fn is_done(file: &DataFile) -> bool {
    file.has_both_answers() && file.cases.len() > COMPANIONS
}
