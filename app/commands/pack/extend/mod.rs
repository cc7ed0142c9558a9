//! Extends the data that a coach already has. This file keeps its files, and drops those that are not
//! needed. `catch` adds the cases that it lacks to fail given programs.

mod catch;

use std::mem;

use anyhow::{Context, Result, ensure};
use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use tempter::internal::generate::price;
use tempter::internal::hdu::{Reader, Strictness, format_answers, format_cases, read_answers};
use tempter::internal::maze::{Case, MAX_SIDE, MIN_SIDE};
use tempter::internal::support::interrupt;
use tempter::internal::support::message::{Message, message};

use super::data_set::is_yes;
use super::goal::{self, Goal, Goals};
use super::{DataFile, DataSet, Format, Group, Level, Purpose, Shape};
use crate::commands::grade::scoring::{ScoredGroup, Scoring};
use crate::data::TestFile;

pub use catch::{Catch, MutantCatches, add, add_against, add_for_mutants, search};

/// Converts the groups of `scoring` to subtasks, each with the limits that its files keep to. The last
/// may grow to the limits of the `whole`.
pub fn subtasks(stored: &[TestFile], scoring: &Scoring, whole: &Group) -> Result<Vec<Group>> {
    let subtask = |scored: &ScoredGroup| {
        let (mut max_side, mut level) = (MIN_SIDE, Level::Fair);
        for &(file, _) in &scored.tests {
            let cases = read(&stored[file], Strictness::Limits { max_side: MAX_SIDE })?;
            max_side = max_side.max(Case::longest_side(&cases));
            level = if price::is_fair(&cases) { level } else { Level::Hard };
        }
        Ok(Group {
            points: scored.points().round() as u32,
            max_side,
            level,
            is_subtask: true,
            stays_fair: false,
        })
    };
    let mut groups: Vec<Group> = scoring.groups.iter().map(subtask).collect::<Result<_>>()?;
    if let Some(last) = groups.last_mut() {
        last.max_side = last.max_side.max(whole.max_side);
        last.level = if whole.level == Level::Hard { Level::Hard } else { last.level };
    }
    Ok(groups)
}

/// Keeps every stored case, in its order. Answers come from the oracle, whatever was stored. `scoring` has
/// the groups of `shape`, or none.
pub fn keep(
    stored: Vec<TestFile>,
    scoring: &Scoring,
    shape: Shape,
    format: Format,
) -> Result<DataSet> {
    let mut data = DataSet::new(shape);
    for (index, original) in stored.into_iter().enumerate() {
        interrupt::check()?;
        // A corpus may hold what no judge would, and its files are copied as they are.
        let is_copied = format == Format::Corpus;
        let strictness =
            if is_copied { Strictness::Lenient } else { Strictness::Limits { max_side: MAX_SIDE } };
        let cases = read(&original, strictness)?;
        let mut groups: Vec<usize> =
            (0..scoring.groups.len()).filter(|&group| scoring.groups[group].has(index)).collect();
        if groups.is_empty() {
            let fitting = group_of(&cases, &data).or(scoring.groups.len().checked_sub(1));
            groups.push(
                fitting.with_context(|| message!("fits-no-subtask", file = &*original.name))?,
            );
        }
        let kept = Purpose::Kept(original.name.clone(), change(&original, &cases, is_copied));
        let file = DataFile { original: Some(original), ..DataFile::new(kept, 0, cases) };
        groups.into_iter().for_each(|group| data.add(DataFile { group, ..file.clone() }));
    }
    let has_room = data.shape.files.is_none_or(|limit| data.files.len() <= limit);
    ensure!(has_room, message!("more-files-than-allowed", files = data.files.len()));
    Ok(data)
}

fn read(file: &TestFile, strictness: Strictness) -> Result<Vec<Case>> {
    let cases: Result<Vec<Case>, _> = Reader::new(&file.input[..], strictness).collect();
    cases.map_err(|error| error.in_file(&file.name))
}

/// Returns the first subtask that allows the cases.
fn group_of(cases: &[Case], data: &DataSet) -> Option<usize> {
    if !data.shape.groups[0].is_subtask {
        return Some(0);
    }
    let is_fair = price::is_fair(cases);
    data.shape.groups.iter().position(|&Group { max_side, level, .. }| {
        Case::longest_side(cases) <= max_side && (is_fair || level == Level::Hard)
    })
}

fn change(original: &TestFile, cases: &[Case], is_copied: bool) -> Option<Message> {
    let answers: Vec<bool> = cases.iter().map(is_yes).collect();
    let mut stored = original.answers.iter().map(|(_, bytes)| bytes);
    let is_correct = |bytes: &Vec<u8>| read_answers(&bytes[..]).is_ok_and(|held| held == answers);
    if original.answers.is_empty() {
        Some(message!("kept-answers-added"))
    } else if !stored.clone().all(is_correct) {
        Some(message!("kept-answers-corrected"))
    } else if !is_copied && original.input != format_cases(cases).as_bytes()
        || stored.any(|bytes| bytes != format_answers(&answers).as_bytes())
    {
        Some(message!("kept-layout-tidied"))
    } else {
        None
    }
}

/// Drops the files that add no catch or coverage to their group, and returns them. Files stay or go
/// whole, so that a stored case keeps its name and its note.
pub fn drop_needless_files(data: &mut DataSet) -> Vec<DataFile> {
    let goals = |file: &DataFile| -> Goals {
        let programs = file.fails.iter().copied().map(Goal::Program);
        Goal::of_file(&file.cases).into_iter().chain(programs).collect()
    };
    let mut dropped = Vec::new();
    for group in mem::take(&mut data.files).chunk_by(|one, next| one.group == next.group) {
        let needed = goal::cover(&group.par_iter().map(goals).collect::<Vec<Goals>>());
        for (index, file) in group.iter().cloned().enumerate() {
            if needed.contains(&index) { data.add(file) } else { dropped.push(file) }
        }
    }
    dropped
}
