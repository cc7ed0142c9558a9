//! Finds, for each change of a patch, a small input that fails without it.

use anyhow::Result;
use tempter::internal::compare::Batch;
use tempter::internal::shrink;
use tempter::internal::support::parallel;

use super::accept::Judge;
use super::probes::{Mark, Probe};
use super::round::unedited_marks;
use super::steps::Patch;
use crate::syntax::Syntax;
use crate::variants::SharedBuild;

/// This many of the cases that a change has cured are tried as its example.
const EXAMPLES_TRIED: usize = 3;

impl Judge<'_> {
    /// Gives each step a small input that it cures.
    pub fn with_examples<'p>(&self, patch: &Patch<'p>) -> Result<Patch<'p>> {
        let (all, threads) = (Vec::from_iter(0..patch.steps.len()), self.scope.threads);
        let tree = |steps: &[usize]| self.original.parse(&patch.only(steps).text());
        let build = |tree| SharedBuild::new(self.original.recipe, tree, &[], self.instrument);
        let trees: Vec<Syntax> = (0..=all.len()).map(|count| tree(&all[..count])).collect();
        let builds = parallel::try_map(threads, &Vec::from_iter(&trees), |&tree| build(tree))?;
        let example = |&step: &usize| match self.example(&builds[step], &builds[step + 1])? {
            // A later mistake hides this one, so it is looked for with all the others fixed.
            None if step + 1 < all.len() => {
                let others = tree(&[&all[..step], &all[step + 1..]].concat());
                let before = SharedBuild::new(self.original.recipe, &others, &[], self.instrument)?;
                self.example(&before, &builds[all.len()])
            }
            found => Ok(found),
        };
        let mut patch = patch.clone();
        for (step, example) in
            patch.steps.iter_mut().zip(parallel::try_map(threads, &all, example)?)
        {
            step.example = example;
        }
        Ok(patch)
    }

    fn example(&self, before: &SharedBuild<'_>, after: &SharedBuild<'_>) -> Result<Option<Batch>> {
        let both = |probes: &[Probe]| {
            anyhow::Ok(
                unedited_marks(before, probes)?.into_iter().zip(unedited_marks(after, probes)?),
            )
        };
        let mut files = vec![self.findings[0].batch.clone()];
        for (probe, (old, new)) in self.probes.iter().zip(both(self.probes)?) {
            files.extend(likely_examples(&probe.batch, &old, &new));
        }
        let files: Vec<Probe> = files.into_iter().map(Probe::new).collect();
        let is_cured = |(old, new): &(Mark, Mark)| {
            !old.is_pass && new.symptoms.len() < old.symptoms.len() && new.keeps(old)
        };
        let cured = files.iter().zip(both(&files)?).filter(|(_, marks)| is_cured(marks));
        // A later mistake may still fail the input, but one that now passes is clearer.
        Ok(cured.min_by_key(|(_, (_, new))| new.symptoms.len()).map(|(file, _)| file.batch.clone()))
    }
}

/// Returns a few small parts of `batch` that a change may have cured.
fn likely_examples(batch: &Batch, old: &Mark, new: &Mark) -> Vec<Batch> {
    let mut cured: Vec<usize> =
        (0..batch.len()).filter(|&at| new.correct[at] && !old.correct[at]).collect();
    // It may be the form of the output that is cured, on every case.
    if cured.is_empty() && old.symptoms != new.symptoms {
        cured.extend(0..batch.len());
    }
    cured.sort_by_key(|&at| shrink::size(&batch.cases[at..=at]));
    cured.truncate(EXAMPLES_TRIED);
    // A case may fail only after a YES, or after itself, or after the one before it.
    let first_yes = (0..batch.len()).find(|&at| batch.expected[at] && new.correct[at]);
    let alone = cured.iter().map(|&at| batch.part([at]));
    let after = |at: usize| {
        [first_yes.unwrap_or(at), at, at.saturating_sub(1)].map(|first| batch.part([first, at]))
    };
    alone.chain(cured.iter().copied().flat_map(after)).collect()
}
