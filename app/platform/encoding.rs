//! Turns source code and file names into text. People save them in any encoding, so it is guessed.

use std::borrow::Cow;

use encoding_rs::Encoding;

pub use tempter::internal::support::text::is_utf16;

/// Decodes source code, a finding's JSON file or a file name.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes).decode(bytes).0
}

/// `text` in the encoding of `file`.
pub fn encode_like(text: &str, file: &[u8]) -> Vec<u8> {
    guess(file).encode(text).0.into_owned()
}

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

/// Decodes a source, and puts a line feed wherever a compiler sees a line end.
pub fn decode_source(bytes: &[u8]) -> String {
    decode(bytes).replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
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
