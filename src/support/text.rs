//! Small helpers that decode, escape, format, sort and hash text.

use std::borrow::Cow;
use std::time::Duration;

use encoding_rs::{Encoding, UTF_8};

/// Escapes whatever could steer a terminal or is not allowed in XML. Line feeds stay.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        let reorders = matches!(symbol, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if symbol.is_control() && symbol != '\n'
            || reorders
            || matches!(symbol, '\u{FFFE}' | '\u{FFFF}')
        {
            safe.extend(symbol.escape_default());
        } else {
            safe.push(symbol);
        }
    }
    safe
}

/// Cuts `text` to `limit` characters, and adds `...` if any were cut.
pub fn clipped(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Formats a number with thousands separators.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Formats a count, as in "1 case", "2,000 cases".
pub fn counted(number: impl TryInto<u64>, noun: &str) -> String {
    let number: u64 = number.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// Formats a time roughly, as in "under a second", "about 40 seconds", "about 3 hours".
pub fn rough_time(time: Duration) -> String {
    let units = [
        (Duration::from_hours(24), "day"),
        (Duration::from_hours(1), "hour"),
        (Duration::from_mins(1), "minute"),
    ];
    // "About 1 hour" would be too rough for 89 minutes.
    let fitting = units.into_iter().find(|&(unit, _)| time >= 2 * unit);
    let (unit, name) = fitting.unwrap_or((Duration::from_secs(1), "second"));
    if time < unit {
        return "under a second".to_owned();
    }
    format!("about {}", counted(time.div_duration_f64(unit).round() as u64, name))
}

/// Formats ascending numbers with runs joined, as in `1..4 7`.
pub fn ranges(numbers: &[u32]) -> String {
    let run = |run: &[u32]| match run {
        [first, .., last] => format!("{first}..{last}"),
        _ => run[0].to_string(),
    };
    numbers.chunk_by(|one, next| one + 1 == *next).map(run).collect::<Vec<String>>().join(" ")
}

/// Returns a key that sorts `2.in` before `10.in`.
pub fn natural_order(name: &str) -> Vec<(bool, usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    runs.map(|run| (!run[0].is_ascii_digit(), run.len(), run.to_vec())).collect()
}

/// Hashes with 64-bit FNV-1a. Text seeds go through it, so it can never change.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
    })
}

/// Decodes a file that tempter wrote. An editor may have saved it again with a byte order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// Returns whether a file that begins with `start` has the byte order mark of UTF-16.
pub fn is_utf16(start: &[u8]) -> bool {
    Encoding::for_bom(start).is_some_and(|(encoding, _)| encoding != UTF_8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_escaped_and_other_text_is_kept() {
        assert_eq!(printable("\u{1b}[2J\0\r\n迷宫\u{202e}"), "\\u{1b}[2J\\u{0}\\r\n迷宫\\u{202e}");
        assert_eq!(clipped("迷宫迷宫", 2), "迷宫...");
        assert_eq!(counted(1_002_003, "case"), "1,002,003 cases");
    }

    #[test]
    fn the_fingerprint_matches_the_published_vector() {
        assert_eq!(fingerprint(b"foobar"), 0x8594_4171_F739_67E8);
    }
}
