//! Turns bytes in any likely encoding into lines, and keeps a position in the current one.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::mem;

use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::ReadError;

/// The longest line. It bounds the reader's memory.
const MAX_LINE_BYTES: usize = 1 << 20;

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
        Self {
            source: BufReader::new(Box::new(input)),
            bytes: Vec::new(),
            text: String::new(),
            position: 0,
            number: 0,
            ending: LineEnd::LineFeed,
            is_utf16: false,
        }
    }

    /// Moves to the next line. At the end of the input it stays at the end of the last one.
    pub fn advance(&mut self) -> Result<bool, ReadError> {
        let ending = self.read_line().map_err(|error| ReadError::io(self.number + 1, &error))?;
        if self.bytes.len() > MAX_LINE_BYTES {
            let cause = format!("the line is over the limit of {} MiB", MAX_LINE_BYTES >> 20);
            return Err(ReadError::new(self.number + 1, "", 0, cause));
        }
        if ending == LineEnd::EndOfFile && self.bytes.is_empty() {
            self.position = self.text.len();
            return Ok(false);
        }
        self.text.clear();
        self.text.push_str(&decode(&self.bytes));
        (self.position, self.number, self.ending) = (0, self.number + 1, ending);
        Ok(true)
    }

    fn read_line(&mut self) -> io::Result<LineEnd> {
        self.bytes.clear();
        if self.number == 0 {
            self.detect_utf16()?;
        }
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

    fn detect_utf16(&mut self) -> io::Result<()> {
        let mut start = Vec::new();
        self.source.by_ref().take(2).read_to_end(&mut start)?;
        let encoding: Option<&'static Encoding> = match start[..] {
            [0xFF, 0xFE] | [1..=0x7F, 0] => Some(UTF_16LE),
            [0xFE, 0xFF] | [0, 1..=0x7F] => Some(UTF_16BE),
            _ => None,
        };
        self.is_utf16 = encoding.is_some();
        let rest =
            mem::replace(&mut self.source, BufReader::with_capacity(0, Box::new(io::empty())));
        let whole = Cursor::new(start).chain(rest);
        self.source = BufReader::new(match encoding {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole)),
            None => Box::new(whole),
        });
        Ok(())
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
        self.rest().chars().next().inspect(|symbol| self.position += symbol.len_utf8())
    }

    pub fn error_at(&self, position: usize, cause: impl Into<String>) -> ReadError {
        ReadError::new(self.number.max(1), &self.text, position, cause.into())
    }

    pub fn error(&self, cause: impl Into<String>) -> ReadError {
        self.error_at(self.position, cause)
    }
}

/// Whitespace, a byte order mark, a zero-width space, or the Ctrl-Z that ends a DOS file.
pub fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
        // Everyday GBK is pairs of high bytes. A lone one, or 0xA0 (a no-break space), is Western.
        let is_gbk =
            bytes.split(u8::is_ascii).all(|run| run.len() % 2 == 0 && !run.contains(&0xA0));
        if is_gbk { GBK } else { WINDOWS_1252 }.decode_without_bom_handling(bytes).0
    })
}
