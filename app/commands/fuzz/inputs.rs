//! The inputs of libFuzzer: the seeds that it starts from, and the corpus that it keeps.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempter::internal::corpus::entry::Entry;
use tempter::internal::corpus::is_input;
use tempter::internal::generate::bytes::{self, MAZE_BYTES};
use tempter::internal::maze::{Case, MIN_SIDE};
use tempter::internal::support::files;
use tempter::internal::support::text::grouped;

/// Seeds are limited, because libFuzzer needs a file for each.
const MAX_MAZES: usize = 100_000;

#[derive(Default)]
pub struct Seeds {
    inputs: BTreeSet<[u8; MAZE_BYTES]>,
    /// The files that have a maze with a side outside the limits, which is left out.
    pub cut_files: Vec<String>,
}

impl Seeds {
    /// Loads the mazes of each path in `named`, and of any `.in` files in the fuzzer's own
    /// `corpus`.
    pub fn load(named: &[PathBuf], corpus: &Path, max_side: usize) -> Result<Self> {
        let own = if corpus.is_dir() { files::below(corpus)? } else { Vec::new() };
        let mut entries: Vec<Entry> =
            own.into_iter().filter(|path| is_input(path)).map(Entry::on_disk).collect();
        for path in named {
            entries.extend(crate::data::list(path)?.entries);
        }
        let fits = |case: &&Case| {
            case.maze.longer_side() <= max_side
                && case.maze.rows().min(case.maze.cols()) >= MIN_SIDE
        };
        let mut seeds = Self::default();
        for entry in entries {
            let cases = entry.load()?.cases;
            seeds.inputs.extend(cases.iter().filter(fits).map(|case| bytes::from_maze(&case.maze)));
            ensure!(
                seeds.inputs.len() <= MAX_MAZES,
                "with {}, the seeds are over the limit of {} mazes",
                entry.name(),
                grouped(MAX_MAZES as u64)
            );
            if !cases.iter().all(|case| fits(&case)) {
                seeds.cut_files.push(entry.name());
            }
        }
        Ok(seeds)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        files::create_folder(folder)?;
        for (number, input) in self.inputs.iter().enumerate() {
            fs::write(folder.join(number.to_string()), input)
                .with_context(|| format!("cannot write to {}", folder.display()))?;
        }
        Ok(())
    }
}

/// Copies the inputs that `to` lacks. libFuzzer names each by its hash, so equal names mean equal
/// inputs.
pub fn copy_new_inputs(from: &Path, to: &Path) -> Result<()> {
    files::create_folder(to)?;
    for file in fs::read_dir(from)?.flatten() {
        // A file that is still empty is being written.
        let is_an_input = file
            .metadata()
            .is_ok_and(|it| it.is_file() && (1..=MAZE_BYTES as u64).contains(&it.len()));
        let copy = to.join(file.file_name());
        if is_an_input && !copy.exists() {
            let mut partial = tempfile::NamedTempFile::new_in(to)?;
            partial.write_all(&fs::read(file.path())?)?;
            partial.as_file().set_permissions(file.metadata()?.permissions())?;
            partial.persist(copy)?;
        }
    }
    Ok(())
}

/// A corpus that cannot be kept is refused before the run, and not after it.
pub fn check_writable(folder: &Path) -> Result<()> {
    let write = || tempfile::NamedTempFile::new_in(folder)?.write_all(b"tempter");
    write().with_context(|| format!("cannot keep the corpus in {}", folder.display()))
}
