//! Adds cases that fail the wrong programs, and the wrong mutants of a solver, that would pass the data.

use anyhow::Result;
use tempter::internal::checks::{Progress, Scope};
use tempter::internal::compare::{Batch, Policy, judge};
use tempter::internal::corpus::{Finding, FollowUp};
use tempter::internal::generate::{Seed, price};
use tempter::internal::maze::Case;
use tempter::internal::shrink::ShrinkOptions;
use tempter::internal::subject::Subject;
use tempter::internal::support::interrupt;

use crate::campaign;
use crate::commands::mutate::{Fate, Mutant, Mutation, MutationPlan};
use crate::commands::pack::select::Selector;
use crate::commands::pack::{DataFile, DataSet, Level, Purpose, Shape};
use crate::variants::Original;

/// The limit is a count and not a time, so that every machine tries the same mazes. What a program fails
/// on can still differ, as it may time out or read memory that it never set.
const MAZES_AGAINST_A_PROGRAM: u64 = 10_000;

/// Whether the data catches a program. With several groups, the last variant that applies counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Catch {
    /// No data can pass it.
    DoesNotBuild,
    NoFailureFound,
    /// It was seen to fail, but not on a file that the data could take.
    NotAdded,
    FailsAlready,
    Added,
}

/// Runs the last of `programs`, and marks the files that it fails: all of them if `tries_every_file`, and
/// otherwise the first in each group. In a group that it passes, its failures are searched for and added.
pub fn add_against(
    programs: &[Option<Subject<'_>>],
    tries_every_file: bool,
    seed: &Seed,
    data: &mut DataSet,
) -> Result<Catch> {
    let index = programs.len() - 1;
    let Some(program) = &programs[index] else { return Ok(Catch::DoesNotBuild) };
    let mut overall = Catch::NoFailureFound;
    for group in 0..data.shape.groups.len() {
        let mut catch = Catch::NoFailureFound;
        for file in data.files.iter_mut().filter(|file| file.group == group) {
            if (tries_every_file || catch != Catch::FailsAlready) && fails(program, file)? {
                file.fails.push(index);
                catch = Catch::FailsAlready;
            }
        }
        if catch != Catch::FailsAlready {
            for finding in search(program, seed, data.shape.groups[group].max_side)? {
                let against = Purpose::Against(program.name().to_owned());
                let file = DataFile::new(against, group, finding.batch.cases);
                let is_added = add(programs, DataFile { fails: vec![index], ..file }, seed, data)?;
                catch = catch.max(if is_added { Catch::Added } else { Catch::NotAdded });
            }
        }
        overall = overall.max(catch);
    }
    Ok(overall)
}

fn fails(program: &Subject<'_>, file: &DataFile) -> Result<bool> {
    let judgement = judge(program, &file.batch(), Policy::AS_A_JUDGE)?;
    interrupt::check()?;
    Ok(judgement.failed().is_some())
}

/// Whether every program that is marked as failing `file` does so. New cases in front of a failure
/// can cure it, so each is run again.
fn fails_all_marked(programs: &[Option<Subject<'_>>], file: &DataFile) -> Result<bool> {
    for program in file.fails.iter().filter_map(|&index| programs[index].as_ref()) {
        if !fails(program, file)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Returns the failures that `diff` would find, shrunk.
pub fn search(program: &Subject<'_>, seed: &Seed, max_side: usize) -> Result<Vec<Finding>> {
    let scope =
        Scope { count: Some(MAZES_AGAINST_A_PROGRAM), ..Scope::new(seed.clone(), max_side) };
    let follow_up =
        FollowUp { shrink: Some(ShrinkOptions::for_programs(max_side)), ..FollowUp::default() };
    let report = campaign::run(program, &scope, &follow_up, &|_| {})?;
    interrupt::check()?;
    Ok(report.findings)
}

fn is_allowed(cases: &[Case], shape: &Shape, group: usize) -> bool {
    cases.len() <= shape.max_cases()
        && (shape.groups[group].level == Level::Hard || price::is_fair(cases))
}

/// Adds `file`, or if there is no room for it, puts its cases at the start of another. Returns whether
/// the data could take it.
pub fn add(
    programs: &[Option<Subject<'_>>],
    mut file: DataFile,
    seed: &Seed,
    data: &mut DataSet,
) -> Result<bool> {
    let (shape, max_cases) = (data.shape.clone(), data.shape.max_cases());
    let is_fit = |file: &DataFile| -> Result<bool> {
        Ok(is_allowed(&file.cases, &shape, file.group) && fails_all_marked(programs, file)?)
    };
    if data.room() > 0 {
        Selector::new(seed, data, file.group).give_both_answers(&mut file, max_cases);
        let is_taken = is_fit(&file)?;
        if is_taken {
            data.add(file);
        }
        return Ok(is_taken);
    }
    let is_host = |host: &&mut DataFile| {
        host.group == file.group && host.original.is_none() && !host.is_for(&Purpose::Sample)
    };
    for host in data.files.iter_mut().filter(is_host) {
        let mut joined = DataFile {
            purposes: [&host.purposes[..], &file.purposes].concat(),
            cases: [&file.cases[..], &host.cases].concat(),
            answers: [&file.answers[..], &host.answers].concat(),
            fails: [&host.fails[..], &file.fails].concat(),
            ..host.clone()
        };
        joined.fails.dedup();
        joined.purposes.dedup();
        // A full file gives up its last cases, unless another program may need them.
        if host.fails.is_empty() {
            joined.cases.truncate(max_cases);
            joined.answers.truncate(max_cases);
        }
        let keeps_answers = joined.has_both_answers() == host.has_both_answers();
        if keeps_answers && is_fit(&joined)? {
            *host = joined;
            return Ok(true);
        }
    }
    Ok(false)
}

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
    let plan = MutationPlan::new(original, |_| true, &whole);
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
