//! Finds, for each change of a patch, the diagnosis that it bears out and a small input that fails
//! without it.

use std::slice;

use anyhow::Result;
use tempter::internal::compare::Batch;
use tempter::internal::corpus::Finding;
use tempter::internal::maze::Case;
use tempter::internal::shrink;
use tempter::internal::support::parallel;

use super::PatchStep;
use super::accept::Judge;
use super::probes::{Mark, Probe};
use super::round::unedited_marks;
use super::steps::Patch;
use crate::syntax::Syntax;
use crate::variants::SharedBuild;

/// This many of the cases that a change has cured are tried as its example.
const EXAMPLES_TRIED: usize = 3;

/// Says whether a case may be part of an example. A student must not be shown a test.
pub type MayShow<'a> = &'a (dyn Fn(&Case) -> bool + Sync);

impl Judge<'_> {
    /// Returns the steps, each with a small input that it cures.
    pub fn with_examples(&self, patch: &Patch<'_>) -> Result<Vec<PatchStep>> {
        let (all, threads) = (Vec::from_iter(0..patch.steps.len()), self.scope.threads);
        let tree = |steps: &[usize]| self.original.parse(&patch.only(steps).text());
        let build = |tree| SharedBuild::new(self.original.recipe, tree, &[], self.instrument);
        let trees: Vec<Syntax> = (0..=all.len()).map(|count| tree(&all[..count])).collect();
        let builds = parallel::try_map(threads, &Vec::from_iter(&trees), |&tree| build(tree))?;
        let steps = self.paired_with_diagnoses(&patch.steps, &builds)?;
        parallel::try_map(threads, &all, |&at| {
            let mut step = steps[at].clone();
            if step.example.is_none() {
                (step.example, step.is_example_clear) =
                    self.example(&builds[0], &builds[at], &builds[at + 1])?;
            }
            // A later mistake hides this one, so it is looked for with all the others fixed.
            if step.example.is_none() && at + 1 < all.len() {
                let others = tree(&[&all[..at], &all[at + 1..]].concat());
                let before = SharedBuild::new(self.original.recipe, &others, &[], self.instrument)?;
                (step.example, step.is_example_clear) =
                    self.example(&builds[0], &before, &builds[all.len()])?;
            }
            Ok(step)
        })
    }

    /// A step fixes a diagnosed mistake if it is the one step that makes the mistake's input pass, or if it helps there
    /// and is the usual cure. `builds` has the program before each step, and after the last.
    fn paired_with_diagnoses(
        &self,
        steps: &[PatchStep],
        builds: &[SharedBuild<'_>],
    ) -> Result<Vec<PatchStep>> {
        let (Finding { batch, diagnoses, .. }, mut steps) = (self.findings[0], steps.to_vec());
        for diagnosis in diagnoses {
            let input = [Probe::new(diagnosis.input.as_ref().unwrap_or(batch).clone())];
            let mark = |build: &SharedBuild<'_>| Ok(unedited_marks(build, &input)?.remove(0));
            let marks = parallel::try_map(self.scope.threads, builds, mark)?;
            // A mistake in the search shows in the answers, whatever form they are printed in.
            let is_in_search = diagnosis.mistake.is_in_search();
            let helps = |&at: &usize| {
                is_cured(&marks[at], &marks[at + 1])
                    && (!is_in_search || marks[at].correct != marks[at + 1].correct)
            };
            let helping: Vec<usize> = (0..steps.len()).filter(helps).collect();
            let is_the_cure = matches!(helping[..], [only] if marks[only + 1].is_pass);
            let is_clear = is_the_cure && marks[0].symptoms == marks[helping[0]].symptoms;
            let suits = |&at: &usize| is_the_cure || steps[at].remedy.suits(diagnosis.mistake);
            let Some(step) = helping.into_iter().find(suits).map(|at| &mut steps[at]) else {
                continue;
            };
            step.fixes.push(diagnosis.mistake);
            if step.example.is_none() {
                (step.example, step.is_example_clear) = (Some(input[0].batch.clone()), is_clear);
            }
        }
        Ok(steps)
    }

    /// Also returns whether the example is clear: it now passes, and `original` fails it as `before` does.
    fn example(
        &self,
        original: &SharedBuild<'_>,
        before: &SharedBuild<'_>,
        after: &SharedBuild<'_>,
    ) -> Result<(Option<Batch>, bool)> {
        let both = |probes: &[Probe]| {
            anyhow::Ok(
                unedited_marks(before, probes)?.into_iter().zip(unedited_marks(after, probes)?),
            )
        };
        let mut files = vec![self.findings[0].batch.clone()];
        for (probe, (old, new)) in self.probes.iter().zip(both(self.probes)?) {
            files.extend(likely_examples(&probe.batch, &old, &new, self.may_show));
        }
        files.retain(|file| file.cases.iter().all(self.may_show));
        let files: Vec<Probe> = files.into_iter().map(Probe::new).collect();
        let cured = files.iter().zip(both(&files)?).filter(|(_, (old, new))| is_cured(old, new));
        // A later mistake may still fail the input, but one that now passes is clearer.
        let Some((file, (old, new))) = cured.min_by_key(|(_, (_, new))| new.symptoms.len()) else {
            return Ok((None, false));
        };
        let first = unedited_marks(original, slice::from_ref(file))?.remove(0);
        let is_clear =
            new.is_pass && first.symptoms == old.symptoms && first.correct == old.correct;
        Ok((Some(file.batch.clone()), is_clear))
    }
}

fn is_cured(old: &Mark, new: &Mark) -> bool {
    !old.is_pass && new.symptoms.len() < old.symptoms.len() && new.keeps(old)
}

/// Returns a few small parts of `batch` that a change may have cured.
fn likely_examples(batch: &Batch, old: &Mark, new: &Mark, may_show: MayShow<'_>) -> Vec<Batch> {
    let mut cured: Vec<usize> =
        (0..batch.len()).filter(|&at| new.correct[at] && !old.correct[at]).collect();
    // It may be the form of the output that is cured, on every case.
    if cured.is_empty() && old.symptoms != new.symptoms {
        cured.extend(0..batch.len());
    }
    cured.retain(|&at| may_show(&batch.cases[at]));
    cured.sort_by_key(|&at| shrink::size(&batch.cases[at..=at]));
    cured.truncate(EXAMPLES_TRIED);
    // A case may fail only after a YES, or after itself, or after the one before it.
    let yeses = (0..batch.len())
        .filter(|&at| batch.expected[at] && new.correct[at] && may_show(&batch.cases[at]));
    let a_yes = yeses.min_by_key(|&at| shrink::size(&batch.cases[at..=at]));
    let alone = cured.iter().map(|&at| batch.part([at]));
    let after = |at: usize| {
        [a_yes.unwrap_or(at), at, at.saturating_sub(1)].map(|first| batch.part([first, at]))
    };
    alone.chain(cured.iter().copied().flat_map(after)).collect()
}
