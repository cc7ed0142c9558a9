//! A package before it is written.

use std::collections::BTreeMap;

use crate::commands::pack::DataFile;

/// Files by their relative paths.
#[derive(Default)]
pub struct Tree(pub BTreeMap<String, Vec<u8>>);

impl Tree {
    pub fn add(&mut self, path: impl Into<String>, content: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), content.into());
    }

    pub fn add_test(&mut self, input_path: String, answer_path: String, file: &DataFile) {
        self.add(input_path, file.input_text());
        self.add(answer_path, file.answer_text());
    }
}
