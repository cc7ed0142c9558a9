//! Reads files within a size limit, and writes them so that they appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempPath;
use walkdir::WalkDir;

use super::message::{Message, message};
use super::text;

pub const MIB: u64 = 1 << 20;

/// The limit on what is read into memory from one file.
pub const MAX_FILE_BYTES: u64 = 64 * MIB;

/// A file under construction. Dropping it uncommitted leaves no trace.
pub struct AtomicFile {
    path: PathBuf,
    file: BufWriter<File>,
    /// This is `None` for a device or a pipe, which a rename would destroy.
    draft: Option<TempPath>,
}

impl AtomicFile {
    pub fn create(path: &Path) -> Result<Self> {
        ensure!(!is_held(path), message!("file-is-held", file = path));
        Self::open(path).with_context(|| cannot_write(path))
    }

    fn open(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            let file = BufWriter::new(File::create(path)?);
            return Ok(Self { path: path.to_owned(), file, draft: None });
        }
        // Write through a symbolic link, not over it.
        let path = if existing.is_some() { fs::canonicalize(path)? } else { path.to_owned() };
        let (file, draft) = draft_beside(&path)?;
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions())?;
        }
        Ok(Self { path, file: BufWriter::new(file), draft: Some(draft) })
    }

    pub fn put(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.write_all(bytes).with_context(|| cannot_write(&self.path))
    }

    pub fn put_all(&mut self, mut source: impl Read) -> Result<()> {
        io::copy(&mut source, &mut self.file).map(drop).with_context(|| cannot_write(&self.path))
    }

    /// Gets everything onto the disk, so that only the rename is left to fail.
    fn sync(&mut self) -> Result<()> {
        let synced = self.file.flush().and_then(|()| match self.draft {
            Some(_) => self.file.get_ref().sync_all(),
            None => Ok(()),
        });
        synced.with_context(|| cannot_write(&self.path))
    }

    /// Renames the files in order, once all of them are on the disk.
    pub fn commit_together(mut files: Vec<Self>) -> Result<()> {
        for file in &mut files {
            file.sync()?;
        }
        files.into_iter().try_for_each(Self::rename)
    }

    /// Moves the draft into place. If Windows refuses because another program has the file open,
    /// it returns an error and keeps the draft, so that no work is lost.
    fn rename(self) -> Result<()> {
        let Self { path, draft: Some(mut draft), .. } = self else { return Ok(()) };
        let renamed = rename(&draft, &path);
        let is_refused = renamed.as_ref().is_err_and(is_refusal);
        draft.disable_cleanup(renamed.is_ok() || is_refused);
        ensure!(!is_refused, message!("file-was-held", file = &path, kept = &*draft));
        renamed.with_context(|| cannot_write(&path))
    }

    /// Adds the last bytes and commits.
    pub fn finish(mut self, bytes: &[u8]) -> Result<()> {
        self.put(bytes)?;
        Self::commit_together(vec![self])
    }
}

/// Writes all of the files, or on a full disk none.
pub fn write_together(files: &[(PathBuf, &[u8])]) -> Result<()> {
    let mut drafts = Vec::new();
    for (path, bytes) in files {
        let mut draft = AtomicFile::create(path)?;
        draft.put(bytes)?;
        drafts.push(draft);
    }
    AtomicFile::commit_together(drafts)
}

/// Saves what was meant for a file that must be left alone, and returns where.
pub fn write_beside(path: &Path, bytes: &[u8]) -> Result<PathBuf> {
    let write = || -> io::Result<PathBuf> {
        let (mut file, draft) = draft_beside(path)?;
        file.write_all(bytes)?;
        Ok(draft.keep()?)
    };
    write().with_context(|| cannot_write(path))
}

fn draft_beside(path: &Path) -> io::Result<(File, TempPath)> {
    // Open it by hand, so that it gets the usual permissions and not those of a temporary file.
    let draft = tempfile::Builder::new()
        .prefix(".tempter-")
        .make_in(folder_of(path), |draft| File::create_new(draft))?;
    Ok(draft.into_parts())
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| message!("cannot-create-folder", file = path))
}

/// Reads all of `source`, up to [`MAX_FILE_BYTES`].
pub fn read_all(source: impl Read, name: &str) -> Result<Vec<u8>> {
    read_up_to(MAX_FILE_BYTES, source, name)
}

pub fn read_up_to(limit: u64, source: impl Read, name: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .with_context(|| message!("cannot-read", file = name))?;
    ensure!(
        bytes.len() as u64 <= limit,
        message!("file-too-large", file = name, mib = limit / MIB)
    );
    Ok(bytes)
}

pub fn open(path: &Path) -> Result<File> {
    ensure!(!path.is_dir(), message!("is-a-folder", file = path));
    File::open(path).with_context(|| cannot_read(path))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_all(open(path)?, &path.display().to_string())
}

/// Returns every file below a folder, in the order of their names.
pub fn below(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for item in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        match item {
            Ok(item) if item.file_type().is_file() => paths.push(item.into_path()),
            Ok(_) => {}
            // A link that leads nowhere is one bad file, and must not hide the others.
            Err(error) if error.path().is_some_and(|path| path.is_symlink() && !path.exists()) => {
                paths.extend(error.path().map(Path::to_owned));
            }
            Err(error) => bail!("{}: {error}", cannot_read(folder)),
        }
    }
    Ok(paths)
}

/// Returns the outermost hidden part of `path` below `root`. That is a folder such as `.git`, or
/// the file itself.
pub fn hidden_part<'a>(path: &'a Path, root: &Path) -> Option<&'a Path> {
    let is_hidden = |part: &&Path| {
        part.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    path.ancestors().take_while(|&part| part != root).filter(is_hidden).last()
}

/// Hashes a file of any size.
pub fn fingerprint(path: &Path) -> Result<u64> {
    Ok(text::fingerprint(&fs::read(path).with_context(|| cannot_read(path))?))
}

/// Returns whether two paths lead to one file, which need not exist yet.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let resolve = |path: &Path| {
        let planned = || Some(fs::canonicalize(folder_of(path)).ok()?.join(path.file_name()?));
        fs::canonicalize(path).ok().or_else(planned)
    };
    resolve(one).is_some_and(|one| (one.is_file() || !one.exists()) && Some(one) == resolve(other))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn cannot_read(path: &Path) -> Message {
    message!("cannot-read", file = path)
}

fn cannot_write(path: &Path) -> Message {
    message!("cannot-write", file = path)
}

const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
/// The tries take ten seconds in all. A virus scanner lets go well within that.
const TRIES: u32 = 100;
const PAUSE: Duration = Duration::from_millis(100);

/// Renames a file. On Windows a virus scanner, the indexer or Excel may be holding it, so a
/// refusal is retried.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry_while(is_refusal, || fs::rename(from, to))
}

/// Returns whether the error may be caused by another program holding the file.
fn is_refusal(error: &io::Error) -> bool {
    is_sharing_violation(error) || cfg!(windows) && error.raw_os_error() == Some(ACCESS_DENIED)
}

/// Returns whether another program keeps the file from being written, and does not soon let go.
fn is_held(path: &Path) -> bool {
    let open = || fs::OpenOptions::new().write(true).open(path).map(drop);
    cfg!(windows)
        && retry_while(is_sharing_violation, open).is_err_and(|error| is_sharing_violation(&error))
}

fn is_sharing_violation(error: &io::Error) -> bool {
    cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION)
}

fn retry_while(
    is_temporary: fn(&io::Error) -> bool,
    attempt: impl Fn() -> io::Result<()>,
) -> io::Result<()> {
    for _ in 1..TRIES {
        match attempt() {
            Err(error) if is_temporary(&error) => thread::sleep(PAUSE),
            result => return result,
        }
    }
    attempt()
}
