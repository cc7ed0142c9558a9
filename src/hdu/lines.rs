//! Splits the input into lines, tracks a position in the current one, and makes errors that point
//! at that position.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{GBK, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use unicode_width::UnicodeWidthStr;

use crate::support::files::MIB;
use crate::support::message::{Message, message};
use crate::support::text::{clipped, is_utf16, printable};

/// The longest line. It bounds the reader's memory.
const MAX_LINE_BYTES: usize = MIB as usize;
/// An error message quotes at most this much of the input.
pub const MAX_QUOTED_CHARS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineEnd {
    LineFeed,
    CarriageReturn,
    EndOfFile,
}

pub struct Lines<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    bytes: Vec<u8>,
    text: String,
    position: usize,
    number: u64,
    line_end: LineEnd,
    is_utf16: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        let mut input = BufReader::new(input);
        // If this read fails, reading the first line will fail too, and report it.
        let is_utf16 = input.fill_buf().is_ok_and(is_utf16);
        // Only UTF-16 is converted here, because its bytes cannot be split into lines.
        let input = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input);
        Self {
            source: BufReader::new(Box::new(input)),
            bytes: Vec::new(),
            text: String::new(),
            position: 0,
            number: 0,
            line_end: LineEnd::LineFeed,
            is_utf16,
        }
    }

    /// Moves to the next line. At the end of the input it stays at the end of the last one.
    pub fn advance(&mut self) -> Result<bool, ReadError> {
        let line_end = self.read_line().map_err(|error| ReadError::io(self.number + 1, &error))?;
        if self.bytes.len() > MAX_LINE_BYTES {
            let cause = message!("line-too-long", mib = MAX_LINE_BYTES as u64 / MIB);
            return Err(ReadError::on_line(self.number + 1, cause));
        }
        if line_end == LineEnd::EndOfFile && self.bytes.is_empty() {
            self.position = self.text.len();
            return Ok(false);
        }
        self.text.clear();
        self.text.push_str(&decode_line(&self.bytes));
        (self.position, self.number, self.line_end) = (0, self.number + 1, line_end);
        Ok(true)
    }

    fn read_line(&mut self) -> io::Result<LineEnd> {
        self.bytes.clear();
        if self.line_end == LineEnd::CarriageReturn && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        while self.line_end != LineEnd::EndOfFile && self.bytes.len() <= MAX_LINE_BYTES {
            let buffer = self.source.fill_buf()?;
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (length, last) = (end.unwrap_or(buffer.len()), end.map(|end| buffer[end]));
            self.bytes.extend_from_slice(&buffer[..length]);
            self.source.consume(length + usize::from(last.is_some()));
            match last {
                Some(b'\n') => return Ok(LineEnd::LineFeed),
                Some(_) => return Ok(LineEnd::CarriageReturn),
                None if length == 0 => break,
                None => {}
            }
        }
        Ok(LineEnd::EndOfFile)
    }

    pub fn is_utf16(&self) -> bool {
        self.is_utf16
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn line_end(&self) -> LineEnd {
        self.line_end
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// Returns what is left of the line.
    pub fn rest(&self) -> &str {
        &self.text[self.position..]
    }

    /// Skips blanks, and returns whether the line has more.
    pub fn skip_blanks(&mut self) -> bool {
        self.position = self.text.len() - self.rest().trim_start_matches(is_blank).len();
        self.position < self.text.len()
    }

    pub fn take_word(&mut self) -> &str {
        let start = self.position;
        self.position += self.rest().find(is_blank).unwrap_or(self.rest().len());
        &self.text[start..self.position]
    }

    pub fn take_char(&mut self) -> Option<char> {
        let symbol = self.rest().chars().next()?;
        self.position += symbol.len_utf8();
        Some(symbol)
    }

    pub fn error_at(&self, position: usize, mut cause: Message) -> ReadError {
        if self.bytes.contains(&0) {
            cause = message!("line-has-nul", cause = cause);
        } else if str::from_utf8(&self.bytes).is_err() {
            let guessed = quoted(&GBK.decode_without_bom_handling(&self.bytes).0);
            cause = message!("line-not-utf8", cause = cause, guessed = guessed);
        }
        ReadError::new(self.number.max(1), &self.text, position, cause.to_string())
    }

    pub fn error(&self, cause: Message) -> ReadError {
        self.error_at(self.position, cause)
    }
}

/// Decodes a line as UTF-8, or failing that as Windows-1252. All that matters in it is ASCII or a
/// blank. Guessing would do harm, as `2 3 3` with no-break spaces is also valid Chinese.
fn decode_line(line: &[u8]) -> Cow<'_, str> {
    // This is how Windows-1252 reads the two bytes of GBK's full-width space.
    const GBK_SPACE: &str = "¡¡";
    str::from_utf8(line).map(Cow::Borrowed).unwrap_or_else(|_| {
        WINDOWS_1252.decode_without_bom_handling(line).0.replace(GBK_SPACE, "\u{3000}").into()
    })
}

/// Quotes some of the input for an error message.
pub fn quoted(text: &str) -> String {
    format!("{:?}", clipped(text, MAX_QUOTED_CHARS))
}

/// Returns whether `symbol` is whitespace, a byte order mark, a zero-width space, or the Ctrl-Z
/// that ends a DOS file.
pub fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

/// An error shows this many characters on each side of the caret.
const CONTEXT: usize = 32;

/// Why some input could not be read. It displays as `LINE:COLUMN: case N: cause`.
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    line: u64,
    column: usize,
    case: Option<u64>,
    cause: String,
    /// The line, split at the caret.
    excerpt: (String, String),
    is_io: bool,
}

impl ReadError {
    /// Makes an error at byte `at` of `text`, which is line `line`.
    fn new(line: u64, text: &str, at: usize, cause: String) -> Self {
        let (before, after) = text.split_at(at);
        let column = before.chars().count() + 1;
        let mut before: String = before.chars().skip(column.saturating_sub(CONTEXT + 1)).collect();
        if column > CONTEXT + 1 {
            before.insert_str(0, "...");
        }
        let show = |part: &str| printable(&part.replace('\t', " "));
        let excerpt = (show(&before), show(&clipped(after, CONTEXT)));
        Self(Box::new(Details { line, column, case: None, cause, excerpt, is_io: false }))
    }

    /// Makes an error that is about a whole line, and quotes none of it.
    pub(super) fn on_line(line: u64, cause: impl fmt::Display) -> Self {
        Self::new(line, "", 0, cause.to_string())
    }

    fn io(line: u64, error: &io::Error) -> Self {
        let mut error = Self::on_line(line, error);
        error.0.is_io = true;
        error
    }

    pub(super) fn in_case(mut self, case: u64) -> Self {
        self.0.case = Some(case);
        self
    }

    /// Returns the line, counted from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// Returns the column in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// Returns whether the input failed to arrive, as opposed to being wrong.
    #[doc(hidden)]
    pub fn is_io(&self) -> bool {
        self.0.is_io
    }

    /// Formats the error for a file called `name`, followed by the line with a caret under the
    /// position.
    #[doc(hidden)]
    pub fn in_file(&self, name: &str) -> anyhow::Error {
        let Details { line, excerpt: (before, after), .. } = &*self.0;
        if before.is_empty() && after.is_empty() {
            return anyhow::anyhow!("{name}:{self}");
        }
        let (margin, indent) = (" ".repeat(line.to_string().len()), " ".repeat(before.width()));
        anyhow::anyhow!("{name}:{self}\n {line} | {before}{after}\n {margin} | {indent}^")
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { line, column, case, cause, .. } = &*self.0;
        write!(out, "{line}:{column}: ")?;
        match case {
            Some(case) => {
                message!("error-in-case", case = case.to_string(), cause = &**cause).fmt(out)
            }
            None => out.write_str(cause),
        }
    }
}

impl std::error::Error for ReadError {}
