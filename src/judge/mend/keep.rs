//! Takes a coach's own files into a data set, and drops those that are not needed.

use crate::judge::goal::{self, Goal, Goals};
use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use std::mem;

use anyhow::{Context, Result, ensure};

use crate::data::StoredFile;
use crate::generate::price;
use crate::hdu::{Reader, Strictness, format_answers, format_cases, read_answers};
use crate::judge::data_set::is_yes;
use crate::judge::{DataFile, DataSet, Format, Group, Level, Purpose, Shape};
use crate::maze::{Case, MAX_SIDE};
use crate::support::interrupt;

/// Every case is kept, in its order. Answers come from the oracle, whatever was stored.
pub fn keep(stored: Vec<StoredFile>, shape: Shape, format: Format) -> Result<DataSet> {
    let mut data = DataSet::new(shape);
    ensure!(
        stored.len() <= data.room(),
        "the data has {} files, which is more than --files allows",
        stored.len()
    );
    for original in stored {
        interrupt::check()?;
        // A corpus may hold what no judge would, and its files are copied as they are.
        let is_copied = format == Format::Corpus;
        let strictness =
            if is_copied { Strictness::Lenient } else { Strictness::Limits { max_side: MAX_SIDE } };
        let cases: Result<Vec<Case>, _> = Reader::new(&original.input[..], strictness).collect();
        let cases = cases.map_err(|error| error.in_file(&original.name))?;
        let group = group_of(&cases, &data).with_context(|| {
            format!("{} fits no subtask: its sides are too long, or it is hard", original.name)
        })?;
        let kept = Purpose::Kept(original.name.clone(), change(&original, &cases, is_copied));
        let file = DataFile::new(kept, group, cases);
        data.add(DataFile { original: Some(original), ..file });
    }
    Ok(data)
}

/// The first subtask that allows the cases.
fn group_of(cases: &[Case], data: &DataSet) -> Option<usize> {
    if !data.shape.groups[0].is_subtask {
        return Some(0);
    }
    let is_fair = price::is_fair(cases);
    data.shape.groups.iter().position(|&Group { max_side, level, .. }| {
        Case::longest_side(cases) <= max_side && (is_fair || level == Level::Hard)
    })
}

fn change(original: &StoredFile, cases: &[Case], is_copied: bool) -> Option<&'static str> {
    let answers: Vec<bool> = cases.iter().map(is_yes).collect();
    let mut stored = original.answers.iter().map(|(_, bytes)| bytes);
    let is_right = |bytes: &Vec<u8>| read_answers(&bytes[..]).is_ok_and(|held| held == answers);
    if original.answers.is_empty() {
        Some("with answers added")
    } else if !stored.clone().all(is_right) {
        Some("with its answers corrected")
    } else if !is_copied && original.input != format_cases(cases).as_bytes()
        || stored.any(|bytes| bytes != format_answers(&answers).as_bytes())
    {
        Some("with its layout tidied")
    } else {
        None
    }
}

/// Each group keeps its catches and its coverage. Files stay or go whole, so that a stored case
/// keeps its name and its note. Returns those that went.
pub fn drop_needless_files(data: &mut DataSet) -> Vec<DataFile> {
    let goals = |file: &DataFile| -> Goals {
        let programs = file.fails.iter().copied().map(Goal::Program);
        Goal::of_file(&file.cases).into_iter().chain(programs).collect()
    };
    let mut dropped = Vec::new();
    for group in mem::take(&mut data.files).chunk_by(|one, next| one.group == next.group) {
        let needed = goal::cover(&group.par_iter().map(goals).collect::<Vec<Goals>>());
        for (place, file) in group.iter().cloned().enumerate() {
            if needed.contains(&place) { data.add(file) } else { dropped.push(file) }
        }
    }
    dropped
}
