//! Tests of reading: what is accepted, what is refused, and what the errors say.

use super::*;

const CLEAN: &str = "2 3 3\nS.X\n..D\n2 2 1\nSD\n..\n0 0 0\n";
const EXACT: Strictness = Strictness::Exact { max_side: 7 };

fn read(bytes: &[u8], strictness: Strictness) -> Result<(String, Vec<Note>), ReadError> {
    let mut reader = Reader::new(bytes, strictness);
    let cases: Vec<Case> = reader.by_ref().collect::<Result<_, _>>()?;
    Ok((format_cases(&cases), reader.notes().to_vec()))
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn western(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(text).0.into_owned()
}

fn spaced_by(blank: &[u8]) -> Vec<u8> {
    let spaced = |byte| if b" \n".contains(&byte) { [blank, &[byte]].concat() } else { vec![byte] };
    CLEAN.bytes().flat_map(spaced).collect()
}

#[test]
fn the_clean_file_is_exact() {
    assert_eq!(read(CLEAN.as_bytes(), EXACT).unwrap(), (CLEAN.to_owned(), vec![]));
}

#[test]
fn untidy_files_read_as_the_clean_one_and_are_not_exact() {
    let untidy: Vec<(Vec<u8>, &str)> = vec![
        (CLEAN.replace('\n', "\r\n").into(), "1:6: case 1: the line ends with CR"),
        (CLEAN.replace('\n', "\r").into(), "1:6: case 1: the line ends with CR"),
        (format!("\u{feff}{CLEAN}").into(), "1:1: a byte order mark"),
        (utf16(&format!("\u{feff}{CLEAN}"), u16::to_le_bytes), "1:1: the file is UTF-16"),
        (utf16(&format!("\u{feff}{CLEAN}"), u16::to_be_bytes), "1:1: the file is UTF-16"),
        (CLEAN.trim_end().into(), "7:6: case 3: the last line has no line feed"),
        (format!("{CLEAN}\u{1a}").into(), "8:1: a Ctrl-Z"),
        (format!("{CLEAN}\n").into(), "8:1: a blank line"),
        (CLEAN.replace('\n', "\n\n").into(), "2:1: case 1: a blank line"),
        (CLEAN.replace(' ', "\t").into(), "1:2: case 1: a tab"),
        (CLEAN.replace(' ', "\n").into(), "1:2: case 1: N, M and T are not on one line"),
        (CLEAN.replace("S.X", "S . X").into(), "2:2: case 1: a space inside a row"),
        (CLEAN.replace("S.X", " S.X").into(), "2:1: case 1: an extra space"),
        (CLEAN.replace("S.X", "S.X ").into(), "2:4: case 1: an extra space"),
        (CLEAN.replace("2 3 3", "2 3 03").into(), "1:5: case 1: a number with a leading zero"),
        (CLEAN.replace('\n', " ").into(), "1:6: case 1: the line should end here"),
        (CLEAN.to_lowercase().into(), "2:1: case 1: a lower-case letter"),
        (spaced_by("\u{a0}".as_bytes()), "1:2: case 1: an unusual space"),
        (spaced_by("\u{3000}".as_bytes()), "1:2: case 1: an unusual space"),
        (western(&CLEAN.replace(' ', "\u{a0}")), "1:2: case 1: an unusual space"),
        (western(&CLEAN.replace('S', "\u{a0}S")), "2:1: case 1: an unusual space"),
        (spaced_by(b"\xA0"), "1:2: case 1: an unusual space"),
        (spaced_by(b"\xA1\xA1"), "1:2: case 1: an unusual space"),
    ];
    for (bytes, complaint) in untidy {
        let lenient = read(&bytes, Strictness::Lenient).unwrap();
        assert_eq!(lenient, (CLEAN.to_owned(), vec![]), "{complaint}");
        let error = read(&bytes, EXACT).unwrap_err().to_string();
        assert!(error.starts_with(complaint), "{error} is not {complaint}");
    }
}

#[test]
fn a_title_or_an_odd_end_gets_a_note() {
    for (bytes, note) in [
        (format!("Sample Input\n{CLEAN}").into_bytes(), Note::Title { line: 1 }),
        (format!("\n1010 Tempter\n-----\n{CLEAN}").into_bytes(), Note::Title { line: 2 }),
        (
            [b"\xD1\xF9\xC0\xFD\xCA\xE4\xC8\xEB1\n", CLEAN.as_bytes()].concat(),
            Note::Title { line: 1 },
        ),
        (format!("{CLEAN}Sample Output\nYES\n").into_bytes(), Note::TextAfterEnd { line: 8 }),
        (CLEAN.replace("0 0 0\n", "").into_bytes(), Note::NoTerminator),
    ] {
        assert_eq!(read(&bytes, Strictness::Lenient).unwrap(), (CLEAN.to_owned(), vec![note]));
        assert!(read(&bytes, EXACT).is_err(), "{note}");
    }
}

#[test]
fn cases_outside_the_limits_are_read_only_leniently() {
    for (text, complaint) in [
        ("1 2 1\nSD\n0 0 0\n", "1:1: case 1: N is 1, and must be 2 to 6"),
        ("2 2 0\nSD\n..\n0 0 0\n", "1:5: case 1: T is 0, and must be 1 to 49"),
        ("2 2 50\nSD\n..\n0 0 0\n", "1:5: case 1: T is 50, and must be 1 to 49"),
        ("2 7 1\nSD.....\n.......\n0 0 0\n", "1:3: case 1: M is 7, and must be 2 to 6"),
        ("0 0 0\n", "1:1: the input holds no cases"),
    ] {
        assert_eq!(read(text.as_bytes(), Strictness::Lenient).unwrap().0, text);
        let error = read(text.as_bytes(), Strictness::Limits { max_side: 6 }).unwrap_err();
        assert_eq!(error.to_string(), complaint);
    }
}

#[test]
fn malformed_input_says_where_and_why() {
    for (text, complaint) in [
        ("", "1:1: the input holds no cases"),
        ("just words\n", "1:11: the input holds no cases"),
        ("2 2 1\nS.\n..\n", "3:3: case 1: the maze has no D"),
        ("2 2 1\nSD\n..\n2 2 1\nSD\n.S\n", "6:2: case 2: the maze has a second S"),
        ("2 3 1\nSD\n...\n", "2:3: case 1: row 1 is too short: it has 2 cells, and M is 3"),
        ("2 2 1\nSD.\n..\n", "2:3: case 1: row 1 is too long: M is 2"),
        ("4 2 1\nS D . .\n. . . .\n", "2:5: case 1: row 1 is too long"),
        ("2 2 1\r\nSD\r\n", "2:3: case 1: the input ends after 1 of 2 rows"),
        ("3 2 1\nSD\n..\n0 0 0\n", "4:1: case 1: expected row 3 of 3, found a number"),
        ("2 2 1\nSD\n..\n..\n", "4:1: case 2: expected N M T, found a row"),
        ("SD\n..\n2 2 1\nSD\n..\n", "1:1: case 1: expected N M T, found a row"),
        ("2 2", "1:4: case 1: the input ends before T"),
        ("2 2 1\nSD\n#.\n", "3:1: case 1: '#' is not a cell: use S, D, X or . (a wall is X)"),
        ("2 3 1\nSD.\n…\n", "3:1: case 1: '…' is not a cell: use S, D, X or . (a word processor"),
        ("8 2 1\n", "1:1: case 1: N is 8, and must be 1 to 7"),
        ("0 2 1\n", "1:3: case 1: N is 0"),
        ("2 2 -1\n", "1:5: case 1: expected a whole number for T, found \"-1\""),
        ("2,2,1\nSD\n..\n", "1:1: case 1: expected a whole number for N"),
        ("2 2 99999999999\n", "1:5: case 1: T is 99999999999, and must be 0 to 4294967295"),
    ] {
        let error = read_cases(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(complaint), "{error} is not {complaint}");
    }
}

#[test]
fn an_error_in_another_encoding_names_it() {
    for (bytes, complaint) in [
        (utf16(CLEAN, u16::to_le_bytes), "if the file is UTF-16"),
        (utf16(CLEAN, u16::to_be_bytes), "if the file is UTF-16"),
        (encoding_rs::GBK.encode("2 3 1\nS。D\n").0.into_owned(), "may read \"S。D\""),
    ] {
        let error = read_cases(&bytes[..]).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn endless_input_is_refused() {
    let error = read_cases(std::io::repeat(b'.')).unwrap_err();
    assert_eq!(error.to_string(), "1:1: the line is over the limit of 1 MiB");
    assert_eq!(read_cases("title\n".repeat(500).as_bytes()).unwrap_err().line(), 101);
}

#[test]
fn the_caret_allows_for_wide_and_control_characters() {
    let error = read_cases("2 2 1\n\u{3000}S\u{1b}[2J\n".as_bytes()).unwrap_err();
    let shown = error.in_file("a.in").to_string();
    assert!(shown.starts_with("a.in:2:3: case 1: "), "{shown}");
    assert!(shown.ends_with("\n 2 | \u{3000}S\\u{1b}[2J\n   |    ^"), "{shown}");
}

#[test]
fn answers_forgive_spacing_but_not_letter_case() {
    assert_eq!(read_answers("\u{feff}YES \r\n\r\nNO".as_bytes()).unwrap(), [true, false]);
    let error = read_answers(&b"YES\nNo\n"[..]).unwrap_err();
    assert_eq!(error.to_string(), "2:1: case 2: expected YES or NO, found \"No\"");
}
