//! Keeps the tests off the students' pages, by finding other inputs that show the same mistakes.

use anyhow::Result;
use rustc_hash::FxHashSet;
use tempter::internal::checks::Scope;
use tempter::internal::compare::{Batch, Policy, judge};
use tempter::internal::corpus::{Diagnosis, Finding, Mistake};
use tempter::internal::generate::{Draws, special};
use tempter::internal::maze::Case;
use tempter::internal::subject::{Subject, Verdict};

use super::program::follow_up;
use crate::campaign;
use crate::report::diagnosis::MAX_CASES_SHOWN;

/// These rows and columns of walls are added to a maze, to make another with the same answer.
const PADDINGS: [(usize, usize); 5] = [(1, 0), (0, 1), (1, 1), (2, 1), (2, 2)];
const SYMMETRIES: usize = 8;
/// At most this many padded inputs are run, and then this many fresh files.
const PADDED_INPUTS: usize = 40;
const PADDED_INPUTS_FOR_A_TIME_OUT: usize = 2;
const FRESH_FILES: usize = 4;
/// At most this many of those that fail are diagnosed.
const INPUTS_DIAGNOSED: usize = 4;

/// The cases of the data, in every turn and mirror image.
pub struct Secrets(FxHashSet<Case>);

impl Secrets {
    pub fn of<'a>(tests: impl Iterator<Item = &'a Case>) -> Self {
        let images = |case: &Case| case.maze.symmetries().map(|maze| Case::new(maze, case.steps));
        Self(tests.flat_map(images).collect())
    }

    pub fn has(&self, case: &Case) -> bool {
        self.0.contains(case)
    }

    pub fn are_in(&self, input: &Batch) -> bool {
        input.cases.iter().any(|case| self.has(case))
    }

    /// Replaces the finding's input, and that of each separate mistake, where another can be found.
    pub fn replace_inputs(
        &self,
        subject: &Subject<'_>,
        finding: &mut Finding,
        scope: &Scope,
    ) -> Result<()> {
        let (verdict, mistake) =
            (finding.failure.verdict, finding.main_diagnosis().map(|it| it.mistake));
        if let Some(other) = self.stand_in(subject, &finding.batch, verdict, mistake, scope)? {
            *finding = other;
        }
        for diagnosis in &mut finding.diagnoses {
            let (Some(input), mistake) = (&diagnosis.input, diagnosis.mistake) else { continue };
            let other =
                self.stand_in(subject, input, Verdict::WrongAnswer, Some(mistake), scope)?;
            if let Some(Finding { batch, diagnoses, .. }) = other
                && let Some(same) = diagnoses.into_iter().find(|it| is_on_its_input(it, mistake))
            {
                *diagnosis = same.shown_by(Some(batch));
            }
        }
        Ok(())
    }

    /// If `input` has a secret, looks for one with none that gives the same verdict and mistake.
    fn stand_in(
        &self,
        subject: &Subject<'_>,
        input: &Batch,
        verdict: Verdict,
        mistake: Option<Mistake>,
        scope: &Scope,
    ) -> Result<Option<Finding>> {
        if !self.are_in(input) {
            return Ok(None);
        }
        let most = match verdict {
            // Even with walls around each maze, a whole file would give its answers away in order.
            _ if input.len() > MAX_CASES_SHOWN => 0,
            Verdict::TimeLimit => PADDED_INPUTS_FOR_A_TIME_OUT,
            _ => PADDED_INPUTS,
        };
        let padded = padded(input, scope.max_side).filter(|it| !self.are_in(it)).take(most);
        let mut diagnoses_left = INPUTS_DIAGNOSED;
        for other in padded.map(Ok).chain(self.fresh_files(scope)) {
            let judgement = judge(subject, &other?, Policy::AS_A_JUDGE)?;
            let same = judgement.failed().filter(|failed| failed.failure.verdict == verdict);
            let Some(failed) = same else { continue };
            let other = follow_up(None).finding(subject, failed.clone());
            let is_shown = |mistake| other.diagnoses.iter().any(|it| is_on_its_input(it, mistake));
            if mistake.map_or(other.main_diagnosis().is_none(), is_shown) {
                return Ok(Some(other));
            }
            diagnoses_left -= 1;
            if diagnoses_left == 0 {
                break;
            }
        }
        Ok(None)
    }

    /// Returns files that owe nothing to the data, and that any correct program passes quickly. The first
    /// case of each comes alone too.
    fn fresh_files(&self, scope: &Scope) -> impl Iterator<Item = Result<Batch>> {
        let parity = special::parity_file(scope.max_side, &mut Draws::new(&scope.seed, 0));
        let parity = std::iter::once_with(move || Batch::new(&parity, scope.oracles));
        let files = parity.chain(campaign::files_for_many_programs(scope).skip(1));
        files.take(FRESH_FILES).flat_map(|file| match file {
            Ok(file) => {
                let fresh: Batch = file.answered().filter(|(case, _)| !self.has(case)).collect();
                let lengths = [1, fresh.len()].into_iter().filter(|_| fresh.len() > 1);
                lengths.map(|length| Ok(fresh.part(0..length))).collect()
            }
            Err(error) => vec![Err(error)],
        })
    }
}

fn is_on_its_input(diagnosis: &Diagnosis, mistake: Mistake) -> bool {
    diagnosis.mistake == mistake && diagnosis.input.is_none()
}

/// Returns copies of `input` with walls added on one side or another, the smallest first.
fn padded(input: &Batch, max_side: usize) -> impl Iterator<Item = Batch> {
    let changes = PADDINGS.into_iter().flat_map(|more| (0..SYMMETRIES).map(move |it| (more, it)));
    changes.map(move |((more_rows, more_cols), symmetry)| {
        let changed = |(Case { maze, steps, .. }, yes): (Case, bool)| {
            let rows = (maze.rows() + more_rows).min(max_side);
            let cols = (maze.cols() + more_cols).min(max_side);
            let larger = maze.inside(rows, cols, (0, 0)).unwrap_or(maze);
            (Case::new(larger.symmetries()[symmetry], steps), yes)
        };
        input.answered().map(changed).collect()
    })
}
