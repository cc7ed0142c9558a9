//! The one reader of cases. It streams, so its memory does not grow with the file.

use std::fmt;
use std::io::Read;
use std::ops::RangeInclusive;

use super::lines::{LineEnd, Lines, MAX_QUOTED_CHARS, ReadError, is_blank, quoted};
use crate::maze::{Case, MAX_SIDE, MAX_STEPS, MIN_SIDE, Maze, MazeError, Tile};
use crate::support::message::{Message, message};
use crate::support::text::clipped;

/// More lines than this above the first case mean that this is some other kind of file.
const MAX_TITLE_LINES: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// Any layout, and any case that a [`Maze`] can hold.
    Lenient,
    /// Any layout, but one case or more, all within the judge's limits.
    Limits { max_side: usize },
    /// Within the limits, and exactly the bytes that a judge should hold.
    Exact { max_side: usize },
}

/// A flaw in the input that was accepted, but that the user should know about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Title { line: u64 },
    TextAfterEnd { line: u64 },
    NoTerminator,
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = match self {
            Self::Title { line } => message!("note-title", line = line.to_string()),
            Self::TextAfterEnd { line } => message!("note-text-after-end", line = line.to_string()),
            Self::NoTerminator => message!("note-no-terminator"),
        };
        message.fmt(out)
    }
}

pub struct Reader<'a> {
    lines: Lines<'a>,
    strictness: Strictness,
    cases: u64,
    notes: Vec<Note>,
    is_done: bool,
}

impl Iterator for Reader<'_> {
    type Item = Result<Case, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let item = self.read_case().transpose();
        self.is_done = !matches!(item, Some(Ok(_)));
        item
    }
}

impl<'a> Reader<'a> {
    pub fn new(input: impl Read + 'a, strictness: Strictness) -> Self {
        Self { lines: Lines::new(input), strictness, cases: 0, notes: Vec::new(), is_done: false }
    }

    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    fn read_case(&mut self) -> Result<Option<Case>, ReadError> {
        let has_more = self.find_header()?;
        if !has_more && self.cases == 0 {
            return Err(self.lines.error(message!("input-empty")));
        }
        if !has_more {
            self.fail_if_exact(message!("blemish-no-terminator"))?;
            self.notes.push(Note::NoTerminator);
            return Ok(None);
        }
        let number = self.cases + 1;
        let case = self.read_header_and_maze().map_err(|error| error.in_case(number))?;
        match case {
            Some(_) => self.cases = number,
            None => self.read_past_terminator()?,
        }
        Ok(case)
    }

    /// Moves to the next word. Before the first case, it also skips any title.
    fn find_header(&mut self) -> Result<bool, ReadError> {
        let mut has_more = self.next_word("")?;
        if self.cases == 0 && self.lines.rest().starts_with("PK\x03\x04") {
            return Err(ReadError::on_line(self.lines.number(), message!("input-is-zip")));
        }
        let mut titles = 0;
        while has_more && self.cases == 0 && titles < MAX_TITLE_LINES && is_title(self.lines.rest())
        {
            self.fail_if_exact(message!("blemish-title"))?;
            if titles == 0 {
                self.notes.push(Note::Title { line: self.lines.number() });
            }
            titles += 1;
            has_more = self.lines.advance()? && self.next_word("")?;
        }
        Ok(has_more)
    }

    /// Reads one case, or returns `None` at the terminator.
    fn read_header_and_maze(&mut self) -> Result<Option<Case>, ReadError> {
        let (sides, steps) = match self.strictness {
            Strictness::Lenient => (1..=MAX_SIDE as u32, 0..=u32::MAX),
            Strictness::Limits { max_side } | Strictness::Exact { max_side } => {
                (MIN_SIDE as u32..=max_side as u32, 1..=MAX_STEPS)
            }
        };
        let rows = self.read_number("N", sides.clone())?;
        let (sides, steps) = if rows == 0 { (0..=0, 0..=0) } else { (sides, steps) };
        let cols = self.read_number("M", sides)?;
        let steps = self.read_number("T", steps)?;
        let header_line = self.lines.number();
        self.end_line()?;
        if rows == 0 {
            return Ok(None);
        }
        Ok(Some(Case::new(self.read_maze(rows as usize, cols as usize, header_line)?, steps)))
    }

    fn read_number(&mut self, name: &str, range: RangeInclusive<u32>) -> Result<u32, ReadError> {
        // The reader is already at N, which is 0 in the terminator.
        let is_first = name == "N";
        if !is_first && !self.next_word(" ")? {
            return Err(self.lines.error(message!("ends-before", name = name)));
        }
        let start = self.lines.position();
        let word = self.lines.take_word();
        let is_padded = word.len() > 1 && word.starts_with('0');
        let cause = match word.parse::<u32>() {
            _ if is_first && is_row(word) => message!("header-is-row"),
            _ if !is_number(word) => message!("not-a-number", name = name, found = quoted(word)),
            Ok(number) if range.contains(&number) || is_first && number == 0 => {
                if is_padded {
                    self.fail_if_exact_at(start, message!("blemish-leading-zero"))?;
                }
                return Ok(number);
            }
            _ if *range.end() == 0 => message!("zero-rows"),
            _ => message!(
                "out-of-range",
                name = name,
                found = clipped(word, MAX_QUOTED_CHARS),
                least = *range.start(),
                most = *range.end()
            ),
        };
        Err(self.lines.error_at(start, cause))
    }

    fn read_maze(&mut self, rows: usize, cols: usize, header_line: u64) -> Result<Maze, ReadError> {
        let mut tiles: Vec<Tile> = Vec::with_capacity(rows * cols);
        for row in 1..=rows {
            if !self.next_word("")? {
                let cause = message!("ends-in-maze", read = row - 1, rows = rows);
                return Err(self.lines.error(cause));
            }
            if self.lines.rest().starts_with(|symbol: char| symbol.is_ascii_digit()) {
                return Err(self.lines.error(message!("row-is-number", row = row, rows = rows)));
            }
            for col in 0..cols {
                self.read_tile(&mut tiles, row, col, cols)?;
            }
            // Only a case that is all on one line may go on after a row.
            let rest = self.lines.rest();
            let is_on_header_line = self.lines.number() == header_line;
            let extra = if is_on_header_line { rest } else { rest.trim_start_matches(is_blank) };
            if let Some(symbol) = extra.chars().next().filter(|&symbol| !is_blank(symbol)) {
                self.lines.skip_blanks();
                return Err(self.lines.error(match Tile::from_symbol(symbol) {
                    Ok(_) => message!("row-too-long", row = row, cols = cols),
                    Err(_) => message!("after-row", found = format!("{symbol:?}"), row = row),
                }));
            }
            self.end_line()?;
        }
        Maze::from_tiles(rows, cols, &tiles).map_err(|error| self.lines.error(error.message()))
    }

    fn read_tile(
        &mut self,
        tiles: &mut Vec<Tile>,
        row: usize,
        col: usize,
        cols: usize,
    ) -> Result<(), ReadError> {
        let before = self.lines.position();
        self.lines.skip_blanks();
        let at = self.lines.position();
        let Some(symbol) = self.lines.take_char() else {
            let cause = message!("row-too-short", row = row, cells = col, cols = cols);
            return Err(self.lines.error_at(before, cause));
        };
        let tile = Tile::from_symbol(symbol).map_err(|error| {
            let cause = match symbol {
                '#' | '*' => message!("wall-is-x", cause = error.message()),
                '…' => message!("three-dots", cause = error.message()),
                _ => error.message(),
            };
            self.lines.error_at(at, cause)
        })?;
        if matches!(tile, Tile::Start | Tile::Door) && tiles.contains(&tile) {
            return Err(self.lines.error_at(at, MazeError::Repeated(tile.symbol()).message()));
        }
        if at != before {
            self.fail_if_exact_at(before, message!("blemish-space-in-row"))?;
        }
        if symbol != tile.symbol() {
            self.fail_if_exact_at(at, message!("blemish-lower-case"))?;
        }
        tiles.push(tile);
        Ok(())
    }

    fn read_past_terminator(&mut self) -> Result<(), ReadError> {
        if self.cases == 0 && self.strictness != Strictness::Lenient {
            return Err(self.lines.error_at(0, message!("input-empty")));
        }
        if self.next_word("")? {
            self.fail_if_exact(message!("blemish-text-after-end"))?;
            self.notes.push(Note::TextAfterEnd { line: self.lines.number() });
        }
        Ok(())
    }

    /// Moves to the next word, if there is one. In an exact file, just `gap` comes before it.
    fn next_word(&mut self, gap: &str) -> Result<bool, ReadError> {
        loop {
            if self.is_exact() && !self.lines.rest().is_empty() {
                let rest = self.lines.rest();
                let blanks = &rest[..rest.len() - rest.trim_start_matches(is_blank).len()];
                if blanks != gap {
                    let stray = blanks.strip_prefix(gap).unwrap_or(blanks);
                    let at = self.lines.position() + blanks.len() - stray.len();
                    self.fail_if_exact_at(at, describe_blank(stray))?;
                }
            }
            if self.lines.skip_blanks() {
                return Ok(true);
            }
            if !gap.is_empty() {
                self.fail_if_exact(message!("blemish-split-header"))?;
            }
            if !self.lines.advance()? {
                return Ok(false);
            }
            if self.lines.is_utf16() {
                self.fail_if_exact(message!("blemish-utf16"))?;
            }
            if self.lines.rest().is_empty() {
                self.fail_if_exact(message!("blemish-blank-line"))?;
            }
        }
    }

    fn end_line(&self) -> Result<(), ReadError> {
        match (self.lines.rest(), self.lines.line_end()) {
            ("", LineEnd::LineFeed) => Ok(()),
            ("", LineEnd::CarriageReturn) => {
                self.fail_if_exact(message!("blemish-carriage-return"))
            }
            ("", LineEnd::EndOfFile) => self.fail_if_exact(message!("blemish-no-line-feed")),
            (rest, _) if rest.chars().all(is_blank) => self.fail_if_exact(describe_blank(rest)),
            _ => self.fail_if_exact(message!("blemish-line-goes-on")),
        }
    }

    fn is_exact(&self) -> bool {
        matches!(self.strictness, Strictness::Exact { .. })
    }

    fn fail_if_exact(&self, what: Message) -> Result<(), ReadError> {
        self.fail_if_exact_at(self.lines.position(), what)
    }

    /// Fails under exact reading, and otherwise lets the untidiness pass.
    fn fail_if_exact_at(&self, position: usize, what: Message) -> Result<(), ReadError> {
        if self.is_exact() {
            return Err(self.lines.error_at(position, message!("blemish", what = what)));
        }
        Ok(())
    }
}

fn describe_blank(blanks: &str) -> Message {
    match blanks.chars().next() {
        Some(' ') => message!("blemish-space"),
        Some('\t') => message!("blemish-tab"),
        Some('\u{FEFF}') => message!("blemish-byte-order-mark"),
        Some('\u{1A}') => message!("blemish-ctrl-z"),
        _ => message!("blemish-odd-space"),
    }
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_row(word: &str) -> bool {
    word.chars().all(|symbol| Tile::from_symbol(symbol).is_ok())
}

/// Returns whether a line can be skipped as a title. A row or a malformed header cannot, as
/// skipping it would hide a case.
fn is_title(line: &str) -> bool {
    let words = || line.split(is_blank).filter(|word| !word.is_empty());
    let has_only_figures = line.contains(char::is_numeric) && !line.contains(char::is_alphabetic);
    !(words().all(is_row) || words().take(2).all(is_number) || has_only_figures)
}
