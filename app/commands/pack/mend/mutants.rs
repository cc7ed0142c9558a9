//! Makes data catch the wrong mutants of a solver's own source.

use anyhow::Result;
use tempter::internal::checks::{Progress, Scope};
use tempter::internal::compare::Batch;
use tempter::internal::generate::Seed;
use tempter::internal::maze::Case;
use tempter::internal::subject::Subject;
use tempter::internal::support::interrupt;

use super::against::{add, is_allowed};
use crate::commands::mutate::{Fate, Mutant, Mutation, MutationPlan};
use crate::commands::pack::{DataFile, DataSet, Purpose};
use crate::variants::Original;

/// Data is made once and used for years, so it gets this many times the mazes that `mutate` tries.
const DEPTH: u64 = 4;
/// The first round joins the inputs into few files. A case in front can cure a failure, so later
/// rounds give each input that is still needed a file of its own.
const ROUNDS: usize = 3;

/// Counts what one group of the data catches of the mutants that are wrong within its limits.
pub struct MutantCatches {
    pub caught_before: usize,
    pub caught: usize,
    /// `--files`, `--cases` or fairness keeps their inputs out.
    pub missed: Vec<Mutant>,
}

/// Adds cases until each wrong mutant is caught, and returns an entry for each group. `programs` are
/// the `--against` programs, which must still fail their files.
pub fn add_for_mutants(
    original: &Original<'_>,
    programs: &[Option<Subject<'_>>],
    seed: &Seed,
    data: &mut DataSet,
    progress: Progress<'_>,
) -> Result<Vec<MutantCatches>> {
    let whole = Scope::new(seed.clone(), data.max_side());
    let plan = MutationPlan::new(original, 1..=u32::MAX, &whole);
    let variants = plan.build(original, whole.threads)?;
    let purpose = Purpose::Against(format!("mutants of {}", original.subject.name()));
    let mut catches = Vec::new();
    for group in 0..data.shape.groups.len() {
        let scope = Scope::new(seed.clone(), data.shape.groups[group].max_side);
        let mutation = Mutation::new(&plan, &variants, DEPTH, &scope)?;
        let mut mutants = test(&mutation, data, group, progress)?;
        let caught_before = count_caught(&mutants);
        for round in 0..ROUNDS {
            let mut has_added = false;
            for cases in inputs(&mutants, round == 0, data, group) {
                let file = DataFile::new(purpose.clone(), group, cases);
                has_added |= add(programs, file, seed, data)?;
            }
            if has_added {
                mutants = test(&mutation, data, group, progress)?;
            }
        }
        let caught = count_caught(&mutants);
        mutants.retain(|mutant| mutant.failure().is_some());
        catches.push(MutantCatches { caught_before, caught, missed: mutants });
    }
    Ok(catches)
}

fn test(
    mutation: &Mutation<'_>,
    data: &DataSet,
    group: usize,
    progress: Progress<'_>,
) -> Result<Vec<Mutant>> {
    let named = |(number, file): (usize, &DataFile)| (format!("file {number}"), file.batch());
    let files: Vec<(String, Batch)> = data.in_group(group).map(named).collect();
    let tested = mutation.test(&mutation.data(&files)?, progress)?;
    interrupt::check()?;
    Ok(tested.mutants)
}

fn count_caught(mutants: &[Mutant]) -> usize {
    mutants.iter().filter(|mutant| matches!(mutant.fate, Some(Fate::Caught))).count()
}

/// Returns the input of every missed mutant, and not just a few that catch them all, as each may also
/// catch a bug that no mutant stands for.
fn inputs(mutants: &[Mutant], are_joined: bool, data: &DataSet, group: usize) -> Vec<Vec<Case>> {
    let mut seen: Vec<&[Case]> = Vec::new();
    let mut files: Vec<Vec<Case>> = Vec::new();
    for cases in mutants.iter().filter_map(|mutant| Some(&mutant.failure()?.batch.cases[..])) {
        if seen.contains(&cases) {
            continue;
        }
        seen.push(cases);
        let has_room = |file: &&mut Vec<Case>| {
            are_joined && is_allowed(&[&file[..], cases].concat(), &data.shape, group)
        };
        match files.last_mut().filter(has_room) {
            Some(file) => file.extend(cases),
            None => files.push(cases.to_vec()),
        }
    }
    files
}
