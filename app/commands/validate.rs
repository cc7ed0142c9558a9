//! The `validate` command, which checks that files are in the exact form that a judge needs.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempter::internal::hdu::{Note, ReadError, Reader, Strictness, TERMINATOR};
use tempter::internal::maze::{Case, JUDGE_SIDE, MAX_SIDE};
use tempter::internal::support::files::{self, AtomicFile};
use tempter::internal::support::interrupt::{self, Interrupted};
use tempter::internal::support::message::message;
use tempter::internal::support::text::{counted, printable};

use crate::data::{self, TestFile};
use crate::flags::input::{self, Input};
use crate::flags::options;
use crate::platform::signals;
use crate::report::{Exit, terminal};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter validate --max-side 6 data/*.in
  tempter validate data.zip
  tempter validate --fix pasted.in")]
pub struct Args {
    /// Input files, or folders or zips of them; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// The longest side allowed; the judge's is 6
    #[arg(long, value_name = "N", default_value_t = MAX_SIDE, value_parser = options::side())]
    max_side: usize,
    /// Rewrite untidy files in the exact form; standard input goes to standard output
    #[arg(long)]
    fix: bool,
}

/// What a file holds, or why it is invalid.
type Validity = Result<Extent, ReadError>;

#[derive(Clone, Copy, Default)]
struct Extent {
    cases: u64,
    longest_side: usize,
}

impl Extent {
    fn with(self, case: Case) -> Self {
        Self { cases: self.cases + 1, longest_side: self.longest_side.max(case.maze.longer_side()) }
    }
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (mut exit, mut with_seven) = (Exit::Clean, Vec::new());
        let mut take = |input: &Input<'_>, checked: Result<Validity>| {
            let (error, status) = match checked {
                Ok(Ok(extent)) => {
                    with_seven
                        .extend((extent.longest_side > JUDGE_SIDE).then(|| input.name.clone()));
                    return Ok(());
                }
                Ok(Err(invalid)) => (
                    invalid.in_file(&input.name),
                    if invalid.is_io() { Exit::Failed } else { Exit::Found },
                ),
                Err(error) if input.path.is_none() || error.is::<Interrupted>() => {
                    return Err(error);
                }
                Err(error) => (error, Exit::Failed),
            };
            terminal::error(&error);
            if exit != Exit::Failed {
                exit = status;
            }
            Ok(())
        };
        for path in &self.files {
            if !data::holds_several(path) {
                take(&Input::new(path), self.check(&Input::new(path)))?;
                continue;
            }
            match self.files_in(path) {
                Ok(files) => {
                    for TestFile { name, input: bytes, .. } in &files {
                        let input = Input::new(name.as_ref());
                        take(
                            &input,
                            if self.fix {
                                self.check(&input)
                            } else {
                                self.check_bytes(name, bytes)
                            },
                        )?;
                    }
                }
                Err(error) => take(&Input::new(path), Err(error))?,
            }
        }
        match &with_seven[..] {
            [] => {}
            [only] => terminal::note_side_seven(only),
            several => terminal::note_side_seven(
                &message!("count-files", count = several.len()).to_string(),
            ),
        }
        Ok(exit)
    }

    fn files_in(&self, path: &Path) -> Result<Vec<TestFile>> {
        ensure!(
            !self.fix || path.is_dir(),
            "--fix cannot rewrite what is in {}; unpack it first",
            path.display()
        );
        Ok(data::load(path)?.files)
    }

    fn check_bytes(&self, name: &str, bytes: &[u8]) -> Result<Validity> {
        report(
            name,
            extent(Reader::new(bytes, Strictness::Exact { max_side: self.max_side })),
            "valid",
        )
    }

    fn check(&self, input: &Input<'_>) -> Result<Validity> {
        let forgiving = Strictness::Limits { max_side: self.max_side };
        if self.fix && input.path.is_none() {
            let mut out = BufWriter::new(io::stdout().lock());
            let mut reader = input.reader(forgiving)?;
            let validity = copy(&mut reader, |text| {
                out.write_all(text.as_bytes()).context(terminal::CANNOT_PRINT)
            })?;
            out.flush().context(terminal::CANNOT_PRINT)?;
            input::show_notes(&input.name, reader.notes());
            return Ok(validity);
        }
        match (extent(input.reader(Strictness::Exact { max_side: self.max_side })?), input.path) {
            (Err(_), Some(path)) if self.fix => {
                report(&input.name, rewrite(input.reader(forgiving)?, path)?, "fixed")
            }
            (exact, _) => report(&input.name, exact, "valid"),
        }
    }
}

fn extent(mut reader: Reader<'_>) -> Validity {
    reader.try_fold(Extent::default(), |extent, case| case.map(|case| extent.with(case)))
}

/// Prints the line for a file that is valid, and passes `validity` on.
fn report(name: &str, validity: Validity, state: &str) -> Result<Validity> {
    if let Ok(Extent { cases, .. }) = validity {
        terminal::print(&format!("{}: {state}, {}\n", printable(name), counted(cases, "case")))?;
    }
    Ok(validity)
}

fn copy(reader: &mut Reader<'_>, mut put: impl FnMut(&str) -> Result<()>) -> Result<Validity> {
    let mut extent = Extent::default();
    for case in reader {
        interrupt::check()?;
        let case = match case {
            Ok(case) => case,
            Err(invalid) => return Ok(Err(invalid)),
        };
        put(&case.to_string())?;
        extent = extent.with(case);
    }
    put(TERMINATOR).map(|()| Ok(extent))
}

fn rewrite(mut reader: Reader<'_>, path: &Path) -> Result<Validity> {
    ensure!(path.is_file(), "{} is not a regular file, so it cannot be rewritten", path.display());
    let _graceful = signals::graceful();
    let mut fixed = AtomicFile::create(path)?;
    let validity = copy(&mut reader, |text| fixed.put(text.as_bytes()))?;
    if validity.is_ok() {
        // What is dropped may be a comment, the answers, or the cases of a second file.
        if reader.notes().iter().any(|&note| note != Note::NoTerminator) {
            let backup = back_up(path)?;
            terminal::note(format!(
                "dropped text outside the cases; the original is in {}",
                backup.display()
            ));
        }
        // Windows cannot replace a file that is open.
        drop(reader);
        fixed.finish(&[])?;
    }
    Ok(validity)
}

fn back_up(path: &Path) -> Result<PathBuf> {
    let mut backup = path.with_added_extension("orig");
    while fs::symlink_metadata(&backup).is_ok() {
        backup.add_extension("orig");
    }
    let mut copy = AtomicFile::create(&backup)?;
    copy.put_all(files::open(path)?)?;
    copy.finish(&[]).map(|()| backup)
}
