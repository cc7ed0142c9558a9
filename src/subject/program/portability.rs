//! Finds what in a source builds only in some places, or works differently on the judge.

use super::tokens::{Token, line_of, tokens};
use super::{Language, conditions};
use crate::subject::code::{Remark, RemarkKind};
use crate::support::message::message;

/// Those that `assets/windows/` stands in for.
pub const WINDOWS_HEADERS: [&str; 7] =
    ["stdafx.h", "pch.h", "targetver.h", "tchar.h", "conio.h", "windows.h", "Windows.h"];
/// Those that `assets/windows/functions.h` defines.
const MICROSOFT_FUNCTIONS: [&str; 3] = ["scanf_s", "printf_s", "gets_s"];

/// What each language opens a file with.
fn file_openers(language: Language) -> &'static [&'static str] {
    match language {
        Language::C | Language::Cpp => &["freopen", "fopen", "ifstream", "ofstream", "fstream"],
        Language::Java => {
            &["File", "FileReader", "FileWriter", "FileInputStream", "FileOutputStream", "Files"]
        }
        Language::Python => &["open"],
        Language::Rust => &["File", "fs"],
    }
}

/// How a line starts that only imports such a name, or in Python is a comment.
fn start_of_no_statement(language: Language) -> &'static str {
    match language {
        Language::C | Language::Cpp => "#include",
        Language::Java => "import ",
        Language::Python => "#",
        Language::Rust => "use ",
    }
}

/// The first line that the judge would compile and that opens a file.
pub fn line_that_opens_a_file(language: Language, source: &str) -> Option<u32> {
    let text = conditions::as_on_the_judge(source);
    let is_statement = |line: u32| {
        let line = text.lines().nth(line as usize - 1).unwrap_or("").trim_start();
        !line.starts_with(start_of_no_statement(language))
    };
    let openers =
        tokens(&text).into_iter().filter(|token| file_openers(language).contains(&token.text));
    openers.map(|token| line_of(&text, token.start)).find(|&line| is_statement(line))
}

/// Whether C or C++ source calls a function that not every library has.
pub fn needs_functions(source: &str) -> bool {
    tokens(source)
        .iter()
        .any(|token| token.text == "gets" || MICROSOFT_FUNCTIONS.contains(&token.text))
}

/// The first use of each such thing in C or C++ source. `is_own` says which headers the user has.
pub fn remarks(source: &str, is_own: impl Fn(&str) -> bool) -> Vec<Remark> {
    let text = conditions::as_on_the_judge(source);
    let mut remarks: Vec<Remark> = Vec::new();
    for token in tokens(&text) {
        if let Some(remark) = remark_at(&text, token, &is_own)
            && remarks.iter().all(|earlier| earlier.advice != remark.advice)
        {
            remarks.push(remark);
        }
    }
    remarks
}

fn remark_at(text: &str, token: Token<'_>, is_own: impl Fn(&str) -> bool) -> Option<Remark> {
    let rest_of_line = text[token.start + token.text.len()..].lines().next().unwrap_or("");
    let rest: String = rest_of_line.split_whitespace().collect();
    let (kind, advice) = match token.text {
        "include" => {
            let header = rest.split(['"', '<', '>']).nth(1)?;
            let is_missing = WINDOWS_HEADERS.contains(&header) && !is_own(header);
            (
                RemarkKind::NotStandard,
                is_missing.then(|| message!("advice-windows-header", header = header))?,
            )
        }
        name if MICROSOFT_FUNCTIONS.contains(&name) && rest.starts_with('(') => {
            let standard = if name == "gets_s" { "fgets" } else { name.trim_end_matches("_s") };
            (
                RemarkKind::NotStandard,
                message!("advice-microsoft-function", name = name, standard = standard),
            )
        }
        "gets" if rest.starts_with('(') => (RemarkKind::NotStandard, message!("advice-gets")),
        "system" if rest.to_lowercase().starts_with("(\"pause") => {
            (RemarkKind::Pause, message!("advice-pause"))
        }
        "fflush" if rest.starts_with("(stdin)") => {
            (RemarkKind::FlushesInput, message!("advice-fflush"))
        }
        _ => return None,
    };
    Some(Remark { kind, advice, line: line_of(text, token.start) })
}
