//! Takes a coach's own files into a data set.

use anyhow::{Context, Result, ensure};

use crate::generate::price;
use crate::hdu::{Reader, Strictness, read_answers};
use crate::judge::{DataFile, DataSet, Format, Group, Level, Purpose, Shape, StoredFile};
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
        let mut file = DataFile::new(Purpose::Sample, group, cases);
        file.purposes =
            vec![Purpose::Kept(original.name.clone(), change(&original, &file, is_copied))];
        data.add(DataFile { original: Some(original), ..file });
    }
    Ok(data)
}

/// The first subtask that allows the cases.
fn group_of(cases: &[Case], data: &DataSet) -> Option<usize> {
    if !data.shape.has_subtasks() {
        return Some(0);
    }
    let is_fair = price::is_fair(cases);
    data.shape.groups.iter().position(|&Group { max_side, level, .. }| {
        Case::longest_side(cases) <= max_side && (is_fair || level == Level::Hard)
    })
}

fn change(original: &StoredFile, file: &DataFile, is_copied: bool) -> Option<&'static str> {
    let mut stored = original.answers.iter().map(|(_, bytes)| bytes);
    let is_right =
        |bytes: &Vec<u8>| read_answers(&bytes[..]).is_ok_and(|held| held == file.answers);
    if original.answers.is_empty() {
        Some("with answers added")
    } else if !stored.clone().all(is_right) {
        Some("with its answers corrected")
    } else if !is_copied && original.input != file.input_text().as_bytes()
        || stored.any(|bytes| bytes != file.answer_text().as_bytes())
    {
        Some("with its layout tidied")
    } else {
        None
    }
}
