//! Mends C and C++ that builds with a student's compiler and not with this one. The compiler's
//! errors say what is needed: a standard header, or another name for a global.

use std::ffi::OsString;

use super::Language;
use super::tokens::{line_of, tokens};
use crate::subject::code::{Remark, RemarkKind, quoted_name};
use crate::support::message::{Message, message};

/// Each header, and the names from it that solutions use.
const C_HEADERS: [(&str, &str); 6] = [
    ("stdio.h", "scanf printf getchar putchar puts fgets sscanf freopen fflush EOF stdin stdout"),
    ("stdlib.h", "abs labs exit system malloc calloc free qsort rand srand NULL"),
    ("string.h", "memset memcpy strlen strcpy strcmp strchr"),
    ("math.h", "fabs sqrt pow floor ceil"),
    ("limits.h", "INT_MAX INT_MIN"),
    ("stdint.h", "int64_t uint64_t uint32_t"),
];
const C_ONLY_HEADERS: [(&str, &str); 1] = [("stdbool.h", "bool true false")];
const CPP_ONLY_HEADERS: [(&str, &str); 9] = [
    ("algorithm", "max min sort fill reverse"),
    ("utility", "swap pair make_pair"),
    ("iostream", "cin cout endl"),
    ("string", "string"),
    ("vector", "vector"),
    ("queue", "queue priority_queue"),
    ("stack", "stack"),
    ("map", "map"),
    ("set", "set"),
];

/// How gcc and clang say that a name is taken.
const CLASH_WORDS: [&str; 3] = ["as different kind of", "is ambiguous", "conflicting types for"];

/// What a name that clashes gets at its end. No solution has such a name of its own.
const NEW_ENDING: &str = "_by_tempter";

#[derive(Default)]
pub struct Repairs {
    /// Each with a name that needs it.
    headers: Vec<(&'static str, String)>,
    renamed: Vec<String>,
}

impl Repairs {
    /// Adds what the compiler's `output` calls for. Returns whether there was anything new.
    pub fn add_for(&mut self, output: &str, language: Language) -> bool {
        let before = self.headers.len() + self.renamed.len();
        for (_, error) in output.lines().filter_map(|line| line.split_once("error: ")) {
            let Some(name) = quoted_name(error).map(str::to_owned) else { continue };
            if CLASH_WORDS.iter().any(|words| error.contains(words)) {
                // A name that still clashes once it is renamed is declared twice by the user.
                if !self.renamed.contains(&name)
                    && !name.ends_with(NEW_ENDING)
                    && !error.contains("overloaded")
                {
                    self.renamed.push(name);
                }
            } else if let Some(header) = header_of(&name, language)
                && self.headers.iter().all(|&(added, _)| added != header)
            {
                self.headers.push((header, name));
            }
        }
        self.headers.len() + self.renamed.len() > before
    }

    pub fn flags(&self) -> impl Iterator<Item = OsString> {
        self.headers.iter().flat_map(|(header, _)| ["-include".into(), header.into()])
    }

    /// The source with a new name for each that clashes. `std::end` and `list.end()` stay.
    pub fn applied_to(&self, source: &str) -> String {
        let (mut mended, mut copied) = (String::new(), 0);
        for token in tokens(source)
            .into_iter()
            .filter(|token| self.renamed.iter().any(|name| name == token.text))
        {
            let end = token.start + token.text.len();
            let (before, after) = (source[..token.start].trim_end(), source[end..].trim_start());
            let is_method =
                (before.ends_with('.') || before.ends_with("->")) && after.starts_with('(');
            let is_header = before.trim_end_matches('<').trim_end().ends_with("include");
            if !(is_method || is_header || before.ends_with("std::")) {
                mended += &source[copied..end];
                mended += NEW_ENDING;
                copied = end;
            }
        }
        mended + &source[copied..]
    }

    pub fn remarks(&self, source: &str) -> Vec<Remark> {
        let remark = |kind: RemarkKind, name: &str, advice: Message| {
            let is_in_header_name = |start: usize| source[..start].ends_with('<');
            let first = tokens(source)
                .into_iter()
                .find(|token| token.text == name && !is_in_header_name(token.start));
            Remark { kind, advice, line: first.map_or(0, |token| line_of(source, token.start)) }
        };
        let headers = self.headers.iter().map(|(header, name)| {
            let advice = message!("advice-missing-header", name = &**name, header = *header);
            remark(RemarkKind::MissingHeader, name, advice)
        });
        let clashes = self.renamed.iter().map(|name| {
            remark(RemarkKind::NameClash, name, message!("advice-name-clash", name = &**name))
        });
        headers.chain(clashes).collect()
    }
}

fn header_of(name: &str, language: Language) -> Option<&'static str> {
    let own: &[(&str, &str)] =
        if language == Language::C { &C_ONLY_HEADERS } else { &CPP_ONLY_HEADERS };
    let mut headers = C_HEADERS.iter().chain(own);
    headers
        .find(|(_, names)| names.split(' ').any(|known| known == name))
        .map(|&(header, _)| header)
}

/// What a tool printed of a repaired source, with the names that the user wrote.
pub fn with_users_names(output: &str) -> String {
    output.replace(NEW_ENDING, "")
}
