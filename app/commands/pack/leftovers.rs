//! What is still in a folder after a package has been written over it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{self, Path};

use anyhow::{Context, Result};
use tempter::internal::support::files;
use tempter::internal::support::message::message;
use walkdir::WalkDir;

use super::formats::{GROUP_FILE_MARK, SLOW_NAMES, Tree};
use super::statement::SHORT_NAME;

/// No package has a file deeper than `data/secret/SUBTASK/NAME`.
const PACKAGE_DEPTH: usize = 4;

/// Tests, and the files that tell a judge how to score them, have these extensions.
const TEST_ENDINGS: [&str; 6] = [".in", ".out", ".ans", ".a", ".yml", ".conf"];

/// Returns the names of the input and of the answers with some number.
type Naming = fn(u32) -> [String; 2];

const NAMINGS: [Naming; 3] = [
    |number| [format!("{number}.in"), format!("{number}.out")],
    |number| [format!("{SHORT_NAME}{number}.in"), format!("{SHORT_NAME}{number}.out")],
    |number| [format!("{number:02}"), format!("{number:02}.a")],
];

/// The files that were left in a folder after a package was written over it.
#[derive(Default)]
pub struct Leftovers {
    pub removed: Vec<String>,
    /// Inputs and answers that are not the package's.
    pub kept: Vec<String>,
}

impl Leftovers {
    /// Removes what an earlier, larger package left. Whatever else is in the folder stays.
    pub fn clear(tree: &Tree, root: &Path) -> Result<Self> {
        let found = WalkDir::new(root).max_depth(PACKAGE_DEPTH).into_iter().flatten();
        let present: BTreeSet<String> = found
            .filter(|entry| entry.file_type().is_file())
            .filter_map(|entry| Some(entry.path().strip_prefix(root).ok()?.display().to_string()))
            .map(|name| name.replace(path::MAIN_SEPARATOR, "/"))
            .collect();
        let mut leftovers = Self::default();
        for name in present.iter().filter(|&name| !tree.0.contains_key(name)) {
            let path = root.join(name);
            if goes_on_from_the_tests(name, tree, &present) || is_marked(name, &path, tree) {
                fs::remove_file(&path).with_context(|| message!("cannot-remove", file = &path))?;
                // An empty folder would be an empty subtask. One that holds anything stays.
                let _ = fs::remove_dir(files::folder_of(&path));
                leftovers.removed.push(name.clone());
            } else if TEST_ENDINGS.iter().any(|ending| name.ends_with(ending)) {
                leftovers.kept.push(name.clone());
            }
        }
        Ok(leftovers)
    }
}

fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// Whether `path` is a test in an unbroken run of numbers that starts with those of `tree`.
fn goes_on_from_the_tests(path: &str, tree: &Tree, present: &BTreeSet<String>) -> bool {
    let folder = split(path).0;
    NAMINGS.iter().any(|naming| {
        let test = |number: u32| naming(number).map(|name| format!("{folder}{name}"));
        let mut run = (1..).map(test).take_while(|[input, _]| present.contains(input));
        tree.0.contains_key(&test(1)[1]) && run.any(|names| names.iter().any(|name| name == path))
    })
}

/// Whether it is a part of an ICPC package that only `pack` would have written.
fn is_marked(path: &str, on_disk: &Path, tree: &Tree) -> bool {
    let name = split(path).1;
    let is_in = |top: &str| path.starts_with(top) && tree.0.keys().any(|own| own.starts_with(top));
    let is_test =
        name.split_once("-tempter-").is_some_and(|(number, _)| number.parse::<u32>().is_ok());
    let is_group_file = || {
        name.ends_with(".yaml")
            && fs::read(on_disk).is_ok_and(|bytes| bytes.starts_with(GROUP_FILE_MARK.as_bytes()))
    };
    is_in("data/") && (is_test || is_group_file())
        || is_in("submissions/") && SLOW_NAMES.contains(&name)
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
        let tree = Tree(package.iter().map(|&name| (name.to_owned(), Vec::new())).collect());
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
    fn each_formats_own_numbering_is_followed() {
        let left = clear(&["tests/01", "tests/01.a"], &["tests/02", "tests/02.a", "tests/2.in"]);
        assert_eq!(left.removed, ["tests/02", "tests/02.a"]);
        assert_eq!(clear(&["bone1.in", "bone1.out"], &["bone2.in", "1.in"]).removed, ["bone2.in"]);
    }

    #[test]
    fn a_package_loses_only_files_of_its_own_making() {
        let slow = format!("submissions/time_limit_exceeded/{}", SLOW_NAMES[0]);
        let left = clear(
            &["data/secret/01-tempter-mixed.in", "submissions/accepted/sweep.cpp"],
            &["data/secret/02-tempter-hard.in", "data/secret/03-mine.in", "1.in", &slow],
        );
        assert_eq!(left.removed, ["data/secret/02-tempter-hard.in", &slow]);
        assert_eq!(left.kept, ["1.in", "data/secret/03-mine.in"]);
    }
}
