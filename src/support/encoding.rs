//! Turns the bytes of cases, answers and records into text.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How Windows-1252 reads the two bytes of GBK's full-width space.
const GBK_SPACE: &str = "¡¡";

/// For a file that tempter wrote. An editor may have saved it again with a byte order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// For a line of cases or answers, which needs no guess: all that matters in it is ASCII or a
/// blank. A guess would do harm, as `2 3 3` with no-break spaces is also a Chinese character.
pub fn decode_data(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line).map(Cow::Borrowed).unwrap_or_else(|_| {
        WINDOWS_1252.decode_without_bom_handling(line).0.replace(GBK_SPACE, "\u{3000}").into()
    })
}

/// Whether a file that begins with `start` has the byte order mark of UTF-16.
pub fn is_utf16(start: &[u8]) -> bool {
    Encoding::for_bom(start).is_some_and(|(encoding, _)| encoding != UTF_8)
}

/// Turns UTF-16 into UTF-8 as it is read, so that it can be split into lines. Anything else is
/// left as it is.
pub fn without_utf16(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input)
}
