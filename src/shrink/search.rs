//! What follows the local passes: a hunt, and then every smaller case while the time lasts.

use std::time::Duration;

use anyhow::Result;

use super::census::{self, Cases};
use super::hunt::Hunt;
use super::minimizer::Minimizer;
use super::scan::Scanner;
use super::wander::wander;
use super::{Proof, sequence};
use crate::generate::{Draws, Seed};
use crate::support::clock::Deadline;
use crate::support::interrupt;

/// A result of up to this many cells is proved, unless the user asks for more.
pub const USUAL_PROOF_CELLS: usize = 12;

/// For a runner, by when each stage ends, counted from the start of shrinking. A solver gets a
/// number of cases instead, so that its result does not depend on the machine.
const FIRST_HUNT: Allowance = Allowance { until: Duration::from_millis(800), cases: 300_000 };
const LIST: Duration = Duration::from_millis(2000);
const SECOND_HUNT: Allowance = Allowance { until: Duration::from_millis(2700), cases: 1_200_000 };
/// Within reach of a proof, it is worth going on for longer.
const PROOF: Duration = Duration::from_secs(5);

const MAX_FALSE_LEADS: u32 = 7;

struct Allowance {
    until: Duration,
    cases: u64,
}

pub fn further(minimizer: &mut Minimizer<'_>) {
    if minimizer.best.batch.len() > 1 {
        sequence::search(minimizer);
    }
    if minimizer.best.batch.len() > 1 || minimizer.best.proof != Proof::Unproved {
        return;
    }
    let mut search = SmallerSearch {
        scanner: Scanner::new(&minimizer.subject, minimizer.best.failure.verdict),
        hunt: Hunt::new(),
        passed: Vec::new(),
        minimizer,
    };
    search.run();
}

struct SmallerSearch<'a, 'b> {
    minimizer: &'a mut Minimizer<'b>,
    scanner: Scanner<'b>,
    hunt: Hunt,
    /// The areas and kinds of case in which nothing smaller than the best fails.
    passed: Vec<(usize, Cases)>,
}

impl SmallerSearch<'_, '_> {
    fn run(&mut self) {
        let start = self.best_cells();
        let asked = self.minimizer.options.proof_cells;
        if start > USUAL_PROOF_CELLS {
            self.hunt(&FIRST_HUNT);
        }
        if self.is_misled() {
            self.wander();
        }
        if self.best_cells() > USUAL_PROOF_CELLS {
            self.list(USUAL_PROOF_CELLS, self.deadline(LIST));
        }
        if self.best_cells() > USUAL_PROOF_CELLS {
            self.hunt(&SECOND_HUNT);
        }
        if let Some(cells) = asked {
            self.list(cells, Deadline::NEVER);
        } else if self.best_cells() <= USUAL_PROOF_CELLS {
            let until = if self.is_misled() { SECOND_HUNT.until } else { PROOF };
            self.list(USUAL_PROOF_CELLS, self.deadline(until));
        }

        let areas = census::areas(self.minimizer.options.max_side);
        let has_passed = |area: &&usize| {
            [Cases::Telling, Cases::Others]
                .iter()
                .all(|&cases| self.passed.contains(&(**area, cases)))
        };
        let passed: Vec<usize> = areas.iter().take_while(has_passed).copied().collect();
        let is_proved = passed.contains(&self.best_cells());
        if !is_proved && self.best_cells() < start {
            self.minimizer.polish();
        }
        let cells = self.best_cells();
        let best = &mut self.minimizer.best;
        best.proof = if is_proved { Proof::Screened } else { Proof::Unproved };
        best.clean_cells = passed.into_iter().rfind(|&area| area < cells);
    }

    /// Whether shared files say little of what fails alone.
    fn is_misled(&self) -> bool {
        self.minimizer.false_leads > MAX_FALSE_LEADS
    }

    fn best_cells(&self) -> usize {
        self.minimizer.best.batch.cases[0].maze.area()
    }

    fn deadline(&self, after_start: Duration) -> Deadline {
        if self.minimizer.subject.is_runner() {
            self.minimizer.started.later_by(after_start).earlier(self.minimizer.deadline)
        } else {
            self.minimizer.deadline
        }
    }

    fn hunt(&mut self, allowance: &Allowance) {
        let is_counted = !self.minimizer.subject.is_runner();
        // It ends only with an interrupt or a subject that cannot be run, and the best so far stands.
        let _: Result<()> = interrupt::at_deadline(self.deadline(allowance.until), || {
            let mut cases = 0;
            while self.best_cells() > USUAL_PROOF_CELLS
                && !self.is_misled()
                && !(is_counted && cases >= allowance.cases)
            {
                interrupt::check()?;
                cases += self.hunt.round(self.minimizer, &self.scanner)?;
            }
            Ok(())
        });
    }

    fn wander(&mut self) {
        let (deadline, mut draws) =
            (self.deadline(SECOND_HUNT.until), Draws::new(&Seed::new("wander"), 0));
        let _: Result<()> = interrupt::at_deadline(deadline, || wander(self.minimizer, &mut draws));
    }

    /// Tries the smaller cases of up to `cells` cells that have not passed yet, the telling first.
    fn list(&mut self, cells: usize, deadline: Deadline) {
        let areas = census::areas(self.minimizer.options.max_side);
        let _: Result<()> = interrupt::at_deadline(deadline, || {
            for cases in [Cases::Telling, Cases::Others] {
                for &area in areas.iter().filter(|&&area| area <= cells) {
                    while area <= self.best_cells() && !self.passed.contains(&(area, cases)) {
                        let before = self.minimizer.best.batch.cases[0];
                        if census::try_all(self.minimizer, &self.scanner, area, cases)? {
                            self.passed.push((area, cases));
                        } else if self.minimizer.best.batch.cases[0] == before {
                            break;
                        }
                    }
                }
            }
            Ok(())
        });
    }
}
