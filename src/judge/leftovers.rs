//! What is still in a folder after a package has been written over it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{self, Path};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::formats::{THREE_RULES_NAME, Tree};

/// No package has a file deeper than `data/secret/NAME`.
const PACKAGE_DEPTH: usize = 3;

/// Paths within the folder.
#[derive(Default)]
pub struct Leftovers {
    pub removed: Vec<String>,
    /// Inputs and answers that are not the package's.
    pub kept: Vec<String>,
}

impl Leftovers {
    /// Removes what an earlier, larger package left. Whatever else is in the folder stays.
    pub fn clear(tree: &Tree, root: &Path) -> Result<Self> {
        let files = WalkDir::new(root).max_depth(PACKAGE_DEPTH).into_iter().flatten();
        let present: BTreeSet<String> = files
            .filter(|entry| entry.file_type().is_file())
            .filter_map(|entry| Some(entry.path().strip_prefix(root).ok()?.display().to_string()))
            .map(|name| name.replace(path::MAIN_SEPARATOR, "/"))
            .collect();
        let mut leftovers = Self::default();
        for name in present.iter().filter(|&name| !tree.contains_key(name)) {
            if is_stale(name, tree, &present) {
                let path = root.join(name);
                fs::remove_file(&path)
                    .with_context(|| format!("cannot remove {}", path.display()))?;
                leftovers.removed.push(name.clone());
            } else if [".in", ".out", ".ans"].iter().any(|ending| name.ends_with(ending)) {
                leftovers.kept.push(name.clone());
            }
        }
        Ok(leftovers)
    }
}

/// Whether `pack` may have written `path` in the format of `tree`: a test that goes on from those
/// in it, or the submission whose folder depends on the level.
fn is_stale(path: &str, tree: &Tree, present: &BTreeSet<String>) -> bool {
    let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
    let has_files_in = |folder: &str| tree.keys().any(|name| name.starts_with(folder));
    if tree.contains_key(&format!("{folder}1.out")) {
        let mut run =
            (1_u32..).take_while(|number| present.contains(&format!("{folder}{number}.in")));
        run.any(|number| name == format!("{number}.in") || name == format!("{number}.out"))
    } else if folder == "data/secret/" {
        let is_numbered =
            name.split_once("-tempter-").is_some_and(|(number, _)| number.parse::<u32>().is_ok());
        is_numbered && has_files_in(folder)
    } else {
        folder.starts_with("submissions/")
            && name == THREE_RULES_NAME
            && has_files_in("submissions/")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clear(package: &[&str], others: &[&str]) -> Leftovers {
        let root = tempfile::tempdir().unwrap();
        for path in package.iter().chain(others).map(|name| root.path().join(name)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "").unwrap();
        }
        let tree = package.iter().map(|&name| (name.to_owned(), String::new())).collect();
        let leftovers = Leftovers::clear(&tree, root.path()).unwrap();
        for name in package.iter().chain(others) {
            assert_ne!(
                root.path().join(name).exists(),
                leftovers.removed.iter().any(|gone| gone == name)
            );
        }
        leftovers
    }

    #[test]
    fn only_an_unbroken_run_of_numbers_goes() {
        let left = clear(
            &["1.in", "1.out"],
            &["2.in", "2.out", "4.in", "02.in", "1.ans", "old/2.in", "a.txt"],
        );
        assert_eq!(left.removed, ["2.in", "2.out"]);
        assert_eq!(left.kept, ["02.in", "1.ans", "4.in", "old/2.in"]);
    }

    #[test]
    fn a_package_loses_only_files_of_its_own_making() {
        let slow = format!("submissions/time_limit_exceeded/{THREE_RULES_NAME}");
        let left = clear(
            &["data/secret/01-tempter-mixed.in", "submissions/accepted/sweep.cpp"],
            &["data/secret/02-tempter-hard.in", "data/secret/03-mine.in", "1.in", &slow],
        );
        assert_eq!(left.removed, ["data/secret/02-tempter-hard.in", &slow]);
        assert_eq!(left.kept, ["1.in", "data/secret/03-mine.in"]);
    }
}
