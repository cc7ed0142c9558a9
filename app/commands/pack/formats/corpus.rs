//! A regression corpus. A stored input keeps its name, its bytes and its record.

use std::path::Path;

use serde_json::json;
use tempter::internal::corpus::FORMAT;

use super::Tree;
use crate::commands::pack::{DataFile, DataSet};

pub fn render(data: &DataSet) -> Tree {
    let mut tree = Tree::default();
    for (number, file) in data.numbered() {
        let own_name =
            file.original.as_ref().and_then(|stored| Path::new(&stored.name).file_stem());
        let mut stem = own_name.map_or_else(
            || format!("{number}-{}", file.purposes[0].name()),
            |name| name.display().to_string(),
        );
        while tree.0.contains_key(&format!("{stem}.in")) {
            stem += &format!("-{number}");
        }
        let (input, record) = match &file.original {
            Some(stored) => (stored.input.clone(), stored.record.clone()),
            None => (file.input_text().into_bytes(), Some(new_record(file))),
        };
        tree.add(format!("{stem}.in"), input);
        tree.add(format!("{stem}.ans"), file.answer_text());
        if let Some(record) = record {
            tree.add(format!("{stem}.json"), record);
        }
    }
    tree
}

fn new_record(file: &DataFile) -> Vec<u8> {
    let record = json!({ "format": FORMAT, "note": file.purposes[0].description().english() });
    format!("{record:#}\n").into_bytes()
}
