//! Cuts a coach's data down to the files that are needed.

use std::mem;

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};

use crate::judge::goal::{self, Goal, Goals};
use crate::judge::{DataFile, DataSet};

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
