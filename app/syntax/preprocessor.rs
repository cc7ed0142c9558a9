//! Works out which branches of an `#if` are compiled.
//!
//! This is done on lines, before parsing, as each branch may open a brace that only one `}` closes.

use std::collections::BTreeMap;
use std::ops::Range;

use super::parse::tree_of;
use super::{Language, Syntax};

/// A compiler may predefine these, although they do not start with an underscore.
const PLAIN_SYSTEM_NAMES: [&str; 3] = ["linux", "unix", "WIN32"];

/// The bytes that the compiler does not see as code.
#[derive(Default)]
pub(super) struct Hidden {
    /// Each `#if`, `#else` and the like.
    pub directives: Vec<Range<usize>>,
    /// Each line of a branch that is surely not compiled.
    pub inactive_lines: Vec<Range<usize>>,
}

/// An `#if` that has not ended yet.
struct OpenIf {
    /// No later branch is compiled.
    is_settled: bool,
    /// The current branch may be compiled.
    is_active: bool,
}

/// `syntax` is needed only for its text and its comments.
pub(super) fn hidden(syntax: &Syntax, mut macros: Macros) -> Hidden {
    let (mut hidden, mut open): (Hidden, Vec<OpenIf>) = Default::default();
    for line in logical_lines(&syntax.text) {
        let is_active = open.last().is_none_or(|inner| inner.is_active);
        // A comment may go on past the end of the line, so it stays.
        let comments = &syntax.comments;
        let comment = comments.get(comments.partition_point(|comment| comment.end <= line.start));
        let code = line.start..comment.map_or(line.end, |it| it.start.clamp(line.start, line.end));
        let (word, rest) = directive(&syntax.text[code.clone()]).unwrap_or_default();
        if word.starts_with("if") {
            open.push(OpenIf { is_settled: !is_active, is_active });
        }
        match (word, open.last_mut()) {
            ("endif", Some(_)) => drop(open.pop()),
            (_, Some(inner)) if word.starts_with("if") || word.starts_with("el") => {
                let holds = macros.holds(word, rest);
                inner.is_active = !inner.is_settled && holds != Some(false);
                inner.is_settled |= holds == Some(true);
            }
            _ => {
                match is_active {
                    true => macros.note(word, rest),
                    false => hidden.inactive_lines.push(line),
                }
                continue;
            }
        }
        hidden.directives.push(code);
    }
    hidden
}

/// Returns whether `code` starts and ends in the same branch of every `#if`.
pub(super) fn is_balanced(code: &str) -> bool {
    let depth = code.lines().filter_map(directive).try_fold(0u32, |depth, (word, _)| match word {
        "endif" => depth.checked_sub(1),
        _ if word.starts_with("el") => (depth > 0).then_some(depth),
        _ => Some(depth + u32::from(word.starts_with("if"))),
    });
    depth == Some(0)
}

/// Returns each line, with the lines that backslashes join to it.
fn logical_lines(text: &str) -> Vec<Range<usize>> {
    let ends = text.match_indices('\n').map(|(at, _)| at).filter(|&at| !text[..at].ends_with('\\'));
    let mut start = 0;
    ends.chain([text.len()]).map(|end| std::mem::replace(&mut start, end + 1)..end).collect()
}

/// Splits `#ifdef LOCAL` into its word and the rest.
fn directive(line: &str) -> Option<(&str, &str)> {
    Some(first_word(line.trim_start().strip_prefix('#')?))
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let is_outside = |symbol: char| !symbol.is_alphanumeric() && symbol != '_';
    text.split_at(text.find(is_outside).unwrap_or(text.len()))
}

/// The macros that are defined at some point of a file.
#[derive(Clone, Default)]
pub struct Macros {
    /// Maps each name to its value, if that is a number. If it is empty, any branch may be
    /// compiled.
    defined: BTreeMap<String, Option<i64>>,
    /// The compiler has listed the macros that it predefines.
    knows_the_compiler: bool,
}

impl Macros {
    /// Assumes nothing, so that every branch is in the tree.
    pub fn unknown() -> Self {
        Self::default()
    }

    /// Returns the macros of the judge, which runs Windows.
    pub fn on_the_judge() -> Self {
        Self::with_flags(&["-D_WIN32".to_owned(), "-DWIN32".to_owned()])
    }

    /// Returns the macros of tempter's own build, with the user's `flags`.
    pub fn with_flags(flags: &[String]) -> Self {
        let named = flags.iter().filter_map(|flag| flag.strip_prefix("-D")).chain(["ONLINE_JUDGE"]);
        let define = |named: &str| {
            let (name, value) = named.split_once('=').unwrap_or((named, "1"));
            (name.to_owned(), value.parse().ok())
        };
        Self { defined: named.map(define).collect(), knows_the_compiler: false }
    }

    /// Reads the `#define` lines that a compiler prints for `-dM -E`.
    pub fn predefined(listing: &str) -> Self {
        let mut macros = Self { knows_the_compiler: true, ..Self::with_flags(&[]) };
        listing.lines().filter_map(directive).for_each(|(word, rest)| macros.note(word, rest));
        macros
    }

    /// Records a `#define` or an `#undef`.
    fn note(&mut self, word: &str, rest: &str) {
        let (name, value) = first_word(rest);
        match word {
            _ if self.defined.is_empty() => {}
            "define" => drop(self.defined.insert(name.to_owned(), integer(value))),
            "undef" => drop(self.defined.remove(name)),
            _ => {}
        }
    }

    /// Evaluates the condition of a directive. Returns `None` if it cannot be known.
    fn holds(&self, word: &str, rest: &str) -> Option<bool> {
        if word == "else" {
            return Some(true);
        }
        if word.ends_with("def") {
            return Some(self.is_defined(first_word(rest).0)? != word.ends_with("ndef"));
        }
        let text = format!("#if {rest}\n#endif\n");
        let tree = tree_of(Language::C, &text).filter(|tree| !tree.root_node().has_error())?;
        let condition = tree.root_node().named_child(0)?.child_by_field_name("condition")?;
        Some(self.value(condition, &text)? != 0)
    }

    fn is_defined(&self, name: &str) -> Option<bool> {
        // G++ has many names of its own, but none of Microsoft's.
        let may_be_predefined = name.starts_with("__")
            || PLAIN_SYSTEM_NAMES.contains(&name)
            || name.starts_with("_WIN");
        let is_from_the_library = name.starts_with("__cpp_lib") || name.contains("LIBC");
        let may_be_defined = is_from_the_library || may_be_predefined && !self.knows_the_compiler;
        let is_defined = self.defined.contains_key(name);
        (is_defined || !may_be_defined && !self.defined.is_empty()).then_some(is_defined)
    }

    fn value(&self, node: tree_sitter::Node<'_>, text: &str) -> Option<i64> {
        let own = &text[node.byte_range()];
        let part = |role: &str| self.value(node.child_by_field_name(role)?, text);
        let operator = node.child_by_field_name("operator").map_or("", |operator| operator.kind());
        let holds = match (node.kind(), operator) {
            ("number_literal", _) => return integer(own),
            ("identifier", _) => {
                return if self.is_defined(own)? { self.defined[own] } else { Some(0) };
            }
            ("parenthesized_expression", _) => return self.value(node.named_child(0)?, text),
            ("preproc_defined", _) => self.is_defined(&text[node.named_child(0)?.byte_range()])?,
            (_, "!") => part("argument")? == 0,
            (_, "&&" | "||") => {
                let (deciding, sides) =
                    (operator == "||", ["left", "right"].map(|side| Some(part(side)? != 0)));
                if sides.contains(&Some(deciding)) { deciding } else { sides[0].and(sides[1])? }
            }
            (_, "==") => part("left")? == part("right")?,
            (_, "!=") => part("left")? != part("right")?,
            (_, "<") => part("left")? < part("right")?,
            (_, "<=") => part("left")? <= part("right")?,
            (_, ">") => part("left")? > part("right")?,
            (_, ">=") => part("left")? >= part("right")?,
            _ => return None,
        };
        Some(holds.into())
    }
}

fn integer(text: &str) -> Option<i64> {
    text.trim().trim_end_matches(['L', 'l', 'U', 'u']).parse().ok()
}
