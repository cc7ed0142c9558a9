//! Joins the files of a program into one text, so that they are parsed and edited as one.
//!
//! The text is a series of pieces. It starts in the source, which is file 0, and a mark on a line of
//! its own switches to another file. Edits leave the marks alone, so an edited text splits into the
//! edited files.

use std::ops::Range;

/// A mark is this, the index of a file, and a line feed.
pub(super) const MARK: &str = "\n\u{1e}tempter-file ";

/// A line of one of a program's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// The source is file 0.
    pub file: usize,
    /// Lines are counted from 1.
    pub line: u32,
}

/// Joins pieces of files, each given with the index of its file. The first must be of the source.
pub fn join<'a>(pieces: impl IntoIterator<Item = (usize, &'a str)>) -> String {
    let mut text = String::new();
    for (number, (file, piece)) in pieces.into_iter().enumerate() {
        if number > 0 {
            text += &format!("{MARK}{file}\n");
        }
        // A user's text must not pass for a mark.
        text += &piece.replace(MARK, &MARK.replace('\u{1e}', " "));
    }
    text
}

/// Returns the text of each file.
pub fn split(text: &str) -> Vec<String> {
    let mut files: Vec<String> = Vec::new();
    for (file, range) in pieces(text) {
        files.resize(files.len().max(file + 1), String::new());
        files[file] += &text[range];
    }
    files
}

/// Returns the file and the bytes of each piece.
pub(super) fn pieces(text: &str) -> Vec<(usize, Range<usize>)> {
    let (mut pieces, mut file, mut start) = (Vec::new(), 0, 0);
    for (at, _) in text.match_indices(MARK) {
        let number = text[at + MARK.len()..].split('\n').next().unwrap_or("");
        let Ok(next_file) = number.parse() else { continue };
        pieces.push((file, start.min(at)..at));
        (file, start) = (next_file, text.len().min(at + MARK.len() + number.len() + 1));
    }
    pieces.push((file, start..text.len()));
    pieces
}

/// Returns the byte at which each line starts, with its place.
pub fn lines(text: &str) -> Vec<(usize, Place)> {
    let (mut lines, mut counts) = (Vec::new(), Vec::new());
    for (file, range) in pieces(text) {
        counts.resize(counts.len().max(file + 1), 0);
        let mut start = range.start;
        for line in text[range].split_inclusive('\n') {
            counts[file] += 1;
            lines.push((start, Place { file, line: counts[file] }));
            start += line.len();
        }
    }
    lines
}

#[test]
fn a_joined_text_splits_into_its_files_and_keeps_their_lines() {
    let forged = format!("c{MARK}7\n");
    let text = join([(0, "a\n"), (1, "x\ny"), (2, ""), (0, "b\n"), (3, &*forged)]);
    assert_eq!(split(&text), ["a\nb\n", "x\ny", "", "c\n tempter-file 7\n"]);
    let shown =
        |&(start, Place { file, line }): &(usize, Place)| (&text[start..=start], file, line);
    let first_lines: Vec<_> = lines(&text).iter().take(4).map(shown).collect();
    assert_eq!(first_lines, [("a", 0, 1), ("x", 1, 1), ("y", 1, 2), ("b", 0, 2)]);
}
