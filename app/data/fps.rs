//! Reads the tests of a FreeProblemSet file, which holds a whole problem as XML.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use roxmltree::{Document, ParsingOptions};
use tempter::internal::support::files;
use tempter::internal::support::message::message;

use super::archive::Archive;
use super::{FolderItem, StoredData, TestFile};
use crate::platform::encoding;

/// HUSTOJ's exports name a DTD, which is never fetched.
pub fn parse_xml(text: &str) -> Result<Document<'_>> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Ok(Document::parse_with_options(text, options)?)
}

/// Returns `None` unless `path` is an XML file, or a zip of just one.
pub fn load(path: &Path) -> Result<Option<StoredData>> {
    let items = if Archive::is_at(path) {
        FolderItem::all_in(path)?
    } else {
        vec![FolderItem::named(path)]
    };
    let is_xml = |item: &FolderItem| item.name().to_lowercase().ends_with(".xml") && !path.is_dir();
    let [item] = &items[..] else { return Ok(None) };
    if !is_xml(item) {
        return Ok(None);
    }
    let text = encoding::decode(&item.read_start(files::MAX_FILE_BYTES)?).into_owned();
    let document = parse_xml(&text).with_context(|| message!("cannot-read", file = path))?;
    let all =
        |name: &'static str| document.descendants().filter(move |node| node.has_tag_name(name));
    ensure!(all("item").count() == 1, message!("fps-not-one-problem", file = path));
    let bytes = |name: &'static str| all(name).map(|node| Vec::from(node.text().unwrap_or("")));
    let mut answers = bytes("test_output");
    let file = |(number, input): (usize, Vec<u8>)| TestFile {
        name: format!("{number}.in"),
        input,
        answers: answers.next().map(|bytes| (format!("{number}.out"), bytes)).into_iter().collect(),
        record: None,
    };
    let files: Vec<TestFile> = (1..).zip(bytes("test_input")).map(file).collect();
    ensure!(!files.is_empty(), message!("data-has-no-cases", file = path));
    let configs = vec![("problem.xml".to_owned(), text.clone())];
    Ok(Some(StoredData { files, configs, ..StoredData::default() }))
}
