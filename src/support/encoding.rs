//! The one place where the bytes of a user's file become text.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How Windows-1252 reads the two bytes of GBK's full-width space.
const GBK_SPACE: &str = "¡¡";

/// For source code, records and file names.
#[cfg(feature = "cli")]
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes).decode(bytes).0
}

/// `text` in the encoding of `file`.
#[cfg(feature = "cli")]
pub fn encode_like(text: &str, file: &[u8]) -> Vec<u8> {
    guess(file).encode(text).0.into_owned()
}

#[cfg(feature = "cli")]
fn guess(bytes: &[u8]) -> &'static Encoding {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

    // A comment or a file name is too short to guess from without knowing where the users are.
    const LIKELY_COUNTRY: &[u8] = b"cn";

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(LIKELY_COUNTRY), Utf8Detection::Allow)
}

/// It is empty if there is none.
pub fn byte_order_mark(file: &[u8]) -> &[u8] {
    &file[..Encoding::for_bom(file).map_or(0, |(_, length)| length)]
}

/// The library reads only records, which tempter writes in UTF-8.
#[cfg(not(feature = "cli"))]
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

#[cfg(all(test, feature = "cli"))]
mod tests {
    use encoding_rs::GBK;

    use super::*;

    #[test]
    fn short_text_in_any_likely_encoding_is_read() {
        for text in ["大.in", "中.out", "// 誠\nint x;"] {
            let utf16: Vec<u8> =
                format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            for bytes in [text.as_bytes(), &GBK.encode(text).0, &utf16] {
                assert_eq!(decode(bytes), text);
            }
        }
        assert_eq!(decode(b"// caf\xE9\nint main() {}"), "// café\nint main() {}");
    }
}

/// With a line feed wherever a compiler sees a line end.
#[cfg(feature = "cli")]
pub fn decode_source(bytes: &[u8]) -> String {
    decode(bytes).replace("\r\n", "\n").replace('\r', "\n")
}
