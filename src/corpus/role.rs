//! Tells inputs, answers and records from each other, and from files that are none of these.

use std::path::Path;

use super::record::Record;
use super::storage::Storage;
use crate::maze::Tile;
use crate::support::encoding;

/// Enough for the first line of an input, after any blank lines.
pub const START_BYTES: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Input,
    Answers,
    Record,
    Other,
}

impl Role {
    /// The usual extensions decide, so that a broken file is reported and not passed over. Any
    /// other file is known by how it starts.
    pub fn of(path: &Path, storage: &dyn Storage) -> Self {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            _ if is_from_macos(path) => Self::Other,
            Some("in") => Self::Input,
            // A compiler calls its executable a.out.
            Some("ans" | "out") if !start(path, storage).contains('\0') => Self::Answers,
            Some("json") if storage.read(path).is_ok_and(|bytes| Record::is_in(&bytes)) => {
                Self::Record
            }
            _ => Self::by_start(&start(path, storage)),
        }
    }

    fn by_start(text: &str) -> Self {
        let words: Vec<&str> = text.split_whitespace().collect();
        let is_answer = |word: &str| ["YES", "NO"].contains(&&*word.to_uppercase());
        let leading_numbers = words.iter().take_while(|word| word.parse::<u32>().is_ok()).count();
        let first_line = text.trim_start().lines().next().unwrap_or("");
        let is_row = |row: &&str| row.chars().all(|cell| Tile::from_symbol(cell).is_ok());
        match leading_numbers {
            3 if words.get(3).is_some_and(is_row) => Self::Input,
            0 if !words.is_empty() && first_line.split_whitespace().all(is_answer) => Self::Answers,
            _ => Self::Other,
        }
    }
}

/// Empty for a file that cannot be read.
fn start(path: &Path, storage: &dyn Storage) -> String {
    encoding::decode(&storage.read_start(path, START_BYTES).unwrap_or_default()).into_owned()
}

/// A `.in` file.
pub fn is_input(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
        && !is_from_macos(path)
}

/// The `._NAME` that macOS leaves beside a file.
fn is_from_macos(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"))
}
