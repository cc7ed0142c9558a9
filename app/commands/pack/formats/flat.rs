//! Numbered pairs and nothing else. QDUOJ stops at a gap or a padded number, and Luogu refuses
//! any other file.

use super::Tree;
use crate::commands::pack::DataSet;

/// Writes numbered pairs whose names start with `prefix`, and nothing else. QDUOJ stops at a gap or a
/// padded number, and Luogu refuses any other file.
pub fn render(data: &DataSet, prefix: &str) -> Tree {
    let mut tree = Tree::default();
    for (number, file) in data.numbered() {
        tree.add_test(format!("{prefix}{number}.in"), format!("{prefix}{number}.out"), file);
    }
    tree
}
