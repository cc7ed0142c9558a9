//! Splits the input into lines, and keeps a position in the current one.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{GBK, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::ReadError;
use crate::support::files::MIB;
use crate::support::message::{Message, message};
use crate::support::text::{clipped, is_utf16};

/// The longest line. It bounds the reader's memory.
const MAX_LINE_BYTES: usize = MIB as usize;
/// The most of the input that an error message quotes.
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
    ending: LineEnd,
    is_utf16: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        let mut input = BufReader::new(input);
        // If this read fails, so will that of the first line, which reports it.
        let is_utf16 = input.fill_buf().is_ok_and(is_utf16);
        // Only UTF-16 is converted here, because its bytes cannot be split into lines.
        let input = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input);
        Self {
            source: BufReader::new(Box::new(input)),
            bytes: Vec::new(),
            text: String::new(),
            position: 0,
            number: 0,
            ending: LineEnd::LineFeed,
            is_utf16,
        }
    }

    /// Moves to the next line. At the end of the input it stays at the end of the last one.
    pub fn advance(&mut self) -> Result<bool, ReadError> {
        let ending = self.read_line().map_err(|error| ReadError::io(self.number + 1, &error))?;
        if self.bytes.len() > MAX_LINE_BYTES {
            let cause = message!("line-too-long", mib = MAX_LINE_BYTES as u64 / MIB);
            return Err(ReadError::new(self.number + 1, "", 0, cause.to_string()));
        }
        if ending == LineEnd::EndOfFile && self.bytes.is_empty() {
            self.position = self.text.len();
            return Ok(false);
        }
        self.text.clear();
        self.text.push_str(&decode_line(&self.bytes));
        (self.position, self.number, self.ending) = (0, self.number + 1, ending);
        Ok(true)
    }

    fn read_line(&mut self) -> io::Result<LineEnd> {
        self.bytes.clear();
        if self.ending == LineEnd::CarriageReturn && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        while self.ending != LineEnd::EndOfFile && self.bytes.len() <= MAX_LINE_BYTES {
            let buffer = self.source.fill_buf()?;
            let length = buffer
                .iter()
                .position(|byte| matches!(byte, b'\n' | b'\r'))
                .unwrap_or(buffer.len());
            let last = buffer.get(length).copied();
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

    pub fn ending(&self) -> LineEnd {
        self.ending
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// What is left of the line.
    pub fn rest(&self) -> &str {
        &self.text[self.position..]
    }

    /// Returns whether the line has more.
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

/// Some of the input, for an error message.
pub fn quoted(text: &str) -> String {
    format!("{:?}", clipped(text, MAX_QUOTED_CHARS))
}

/// Whitespace, a byte order mark, a zero-width space, or the Ctrl-Z that ends a DOS file.
pub fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}
