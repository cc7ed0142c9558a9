//! Numbered pairs and nothing else. QDUOJ stops at a gap or a padded number, and Luogu refuses
//! any other file.

use super::Tree;
use crate::judge::DataSet;

pub fn render(data: &DataSet, folder: &str) -> Tree {
    let pairs = data.files.iter().zip(1..).flat_map(|(file, number): (_, u32)| {
        [
            (format!("{folder}{number}.in"), file.input.clone()),
            (format!("{folder}{number}.out"), file.answers.clone()),
        ]
    });
    pairs.collect()
}
