//! Writes a package as a zip, an XML file or a folder, and removes what an earlier package left there.

use std::collections::BTreeSet;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use tempter::internal::support::files::{self, AtomicFile};
use tempter::internal::support::message::message;
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use super::formats::{GROUP_FILE_MARK, SLOW_NAMES, Tree, is_an_example};
use super::statement::SHORT_NAME;
use super::{DataSet, Format};

pub struct Destination {
    path: PathBuf,
    format: Format,
    may_replace: bool,
}

impl Destination {
    /// Refuses at once what would be refused at the end.
    pub fn new(path: &Path, format: Format, may_replace: bool) -> Result<Self> {
        let destination = Self { path: path.to_owned(), format, may_replace };
        destination.check()?;
        Ok(destination)
    }

    fn check(&self) -> Result<()> {
        let path = &self.path;
        ensure!(path != Path::new("-"), message!("data-needs-a-path"));
        ensure!(files::folder_of(path).is_dir(), message!("no-such-folder", file = path));
        let in_the_way = match self.is_folder() {
            true => message!("exists-not-a-folder", file = path),
            false => message!("exists-as-a-folder", file = path),
        };
        ensure!(!path.exists() || path.is_dir() == self.is_folder(), in_the_way);
        let is_free = fs::symlink_metadata(path).is_err()
            || fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_none());
        ensure!(is_free || self.may_replace, message!("exists-use-force", file = path));
        Ok(())
    }

    pub fn is_folder(&self) -> bool {
        !self.is_zip() && !self.format.is_single_file()
    }

    pub fn is_zip(&self) -> bool {
        self.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
    }

    /// Returns the package's name, which is the name of its folder or its zip.
    fn name(&self) -> String {
        let path = path::absolute(&self.path).unwrap_or_default();
        let name = if self.is_zip() { path.file_stem() } else { path.file_name() };
        name.unwrap_or_default().display().to_string()
    }

    /// Returns the package's name, if the format's checkers would refuse it.
    pub fn bad_name(&self) -> Option<String> {
        let is_plain = self.name().bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
        (self.format.restricts_name() && !is_plain).then(|| self.name())
    }

    pub fn write(&self, data: &DataSet) -> Result<Leftovers> {
        self.check()?;
        let tree = self.format.render(data);
        if self.is_zip() {
            let folder =
                if self.format.has_named_folder() { self.name() + "/" } else { String::new() };
            AtomicFile::create(&self.path)?.finish(&zip(&tree, &folder)?)?;
        } else if self.format.is_single_file() {
            AtomicFile::create(&self.path)?
                .finish(&tree.0.into_values().flatten().collect::<Vec<u8>>())?;
        } else if self.path.exists() {
            write_tree(&tree, &self.path)?;
            return Leftovers::clear(&tree, &self.path);
        } else {
            let draft = tempfile::Builder::new()
                .prefix(".tempter-")
                .tempdir_in(files::folder_of(&self.path));
            let cannot_write = || message!("cannot-write", file = &self.path);
            let draft = draft.with_context(cannot_write)?;
            let package = draft.path().join("package");
            // The draft's name would mean nothing to the user.
            write_tree(&tree, &package)
                .map_err(|error| anyhow!("{}: {}", cannot_write(), error.root_cause()))?;
            files::rename(&package, &self.path).with_context(cannot_write)?;
        }
        Ok(Leftovers::default())
    }
}

/// The date, system and mode are fixed, so that equal trees give equal bytes.
fn zip(tree: &Tree, folder: &str) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in &tree.0 {
        zip.start_file(format!("{folder}{name}"), options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn write_tree(tree: &Tree, root: &Path) -> Result<()> {
    let files: Vec<(PathBuf, &[u8])> =
        tree.0.iter().map(|(name, bytes)| (root.join(name), &bytes[..])).collect();
    for (path, _) in &files {
        files::create_folder(files::folder_of(path))?;
    }
    files::write_together(&files)
}

/// No package has a file deeper than `data/secret/SUBTASK/NAME`.
const PACKAGE_DEPTH: usize = 4;

/// Tests, and the files that tell a judge how to score them, have these extensions.
const TEST_EXTENSIONS: [&str; 6] = [".in", ".out", ".ans", ".a", ".yml", ".conf"];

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
            if continues_the_numbering(name, tree, &present) || is_marked(name, &path, tree) {
                fs::remove_file(&path).with_context(|| message!("cannot-remove", file = &path))?;
                // An empty folder would be an empty subtask. One that holds anything stays.
                let _ = fs::remove_dir(files::folder_of(&path));
                leftovers.removed.push(name.clone());
            } else if TEST_EXTENSIONS.iter().any(|extension| name.ends_with(extension)) {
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
fn continues_the_numbering(path: &str, tree: &Tree, present: &BTreeSet<String>) -> bool {
    let folder = split(path).0;
    NAMINGS.iter().any(|naming| {
        let test = |number: u32| naming(number).map(|name| format!("{folder}{name}"));
        let mut run = (1..).map(test).take_while(|[input, _]| present.contains(input));
        tree.0.contains_key(&test(1)[1]) && run.any(|names| names.iter().any(|name| name == path))
    })
}

/// Whether it is a part of a package that only `pack` would have written.
fn is_marked(path: &str, on_disk: &Path, tree: &Tree) -> bool {
    let name = split(path).1;
    let is_in = |top: &str| path.starts_with(top) && tree.0.keys().any(|own| own.starts_with(top));
    let is_test =
        name.split_once("-tempter-").is_some_and(|(number, _)| number.parse::<u32>().is_ok());
    let is_group_file = || {
        name.ends_with(".yaml")
            && fs::read(on_disk).is_ok_and(|bytes| bytes.starts_with(GROUP_FILE_MARK.as_bytes()))
    };
    // A solution whose verdict has changed is now in another folder.
    let is_spare = |bytes: Vec<u8>| {
        is_an_example(&bytes)
            || tree.0.iter().any(|(own, new)| split(own).1 == name && *new == bytes)
    };
    is_in("data/") && (is_test || is_group_file())
        || (is_in("submissions/") || is_in("solutions/"))
            && (SLOW_NAMES.contains(&name) || fs::read(on_disk).is_ok_and(is_spare))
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
