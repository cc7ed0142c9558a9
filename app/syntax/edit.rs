//! Changes to a source's text.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use super::{Kind, Language, Node};

/// New text for a range of bytes. An empty range makes it an insertion.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    pub range: Range<usize>,
    pub text: String,
    /// It inserts whole statements between those of a block.
    pub is_statement: bool,
}

/// Changes that make sense only together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub kind: EditKind,
    /// They are in order, and do not overlap.
    pub changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum EditKind {
    Operator,
    Constant,
    /// A large constant is made much smaller.
    Cap,
    DropClause,
    DropStatement,
    DropCast,
    Variable,
    /// Anything that is not one of the mutations above.
    Other,
}

impl EditKind {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Change {
    pub fn of(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into(), is_statement: false }
    }

    pub fn replace(node: Node<'_>, text: impl Into<String>) -> Self {
        Self::of(node.range(), text)
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::of(at..at, text)
    }

    /// Inserts a declaration or a directive, outside any function.
    pub fn declare(at: usize, text: impl Into<String>) -> Self {
        Self { is_statement: true, ..Self::insert(at, text) }
    }

    /// Puts the statement `code` before `statement`. It gets a line of its own if `statement` has
    /// one. If `statement` is the whole body of another, both are put in braces.
    pub fn before(statement: Node<'_>, code: &str) -> Self {
        let text = indented(code, statement) + &separator(statement);
        Self::with_braces(statement, Self::insert(statement.start(), text))
    }

    pub fn after(statement: Node<'_>, code: &str) -> Self {
        let rest_of_line =
            statement.syntax.text[statement.end()..].split('\n').next().unwrap_or("");
        // A comment at the end of the line stays with its statement.
        let has_comment =
            ["//", "#"].iter().any(|mark| rest_of_line.trim_start().starts_with(mark));
        let skipped =
            if has_comment && starts_its_line(statement) { rest_of_line.len() } else { 0 };
        let text = format!("{}{}", separator(statement), indented(code, statement));
        Self::with_braces(statement, Self::insert(statement.end() + skipped, text))
    }

    fn with_braces(statement: Node<'_>, insertion: Self) -> Self {
        let needs_braces = |parent: &Node<'_>| {
            !matches!(parent.kind(), Kind::Block | Kind::File)
                && parent.grammar_name() != "case_statement"
        };
        let Some(parent) = statement.parent().filter(needs_braces) else {
            return Self { is_statement: true, ..insertion };
        };
        let text = &statement.syntax.text;
        let head_end = parent.children().rfind(|part| part.end() <= statement.start());
        let closing = match starts_its_line(statement) {
            true => format!("\n{}}}", indentation(text, parent.start())),
            false => " }".to_owned(),
        };
        let end = statement.end().max(insertion.range.end);
        let start = head_end.map_or(statement.start(), Node::end);
        Self::of(start..end, format!(" {{{}{closing}", Self::apply([&insertion], text, start..end)))
    }

    /// Returns `range` of `text`, after those `changes` that are within it. Insertions at the same
    /// position keep their order.
    pub fn apply<'a>(
        changes: impl IntoIterator<Item = &'a Self>,
        text: &str,
        range: Range<usize>,
    ) -> String {
        let mut changes: Vec<&Self> = changes.into_iter().collect();
        changes.sort_by_key(|change| (change.range.start, change.range.end));
        let (mut edited, mut copied) = (String::new(), range.start);
        for change in changes {
            if copied <= change.range.start && change.range.end <= range.end {
                edited += &text[copied..change.range.start];
                edited += &change.text;
                copied = change.range.end;
            }
        }
        edited + &text[copied..range.end]
    }

    /// Returns whether some of `changes` cannot be applied together.
    pub fn overlap<'a>(changes: impl IntoIterator<Item = &'a Self>) -> bool {
        let mut ranges: Vec<&Range<usize>> = changes.into_iter().map(|it| &it.range).collect();
        ranges.sort_by_key(|range| (range.start, range.end));
        ranges.windows(2).any(|pair| pair[1].start < pair[0].end)
    }

    pub fn apply_to_all<'a>(changes: impl IntoIterator<Item = &'a Self>, text: &str) -> String {
        Self::apply(changes, text, 0..text.len())
    }
}

impl Edit {
    pub fn new(kind: EditKind, mut changes: Vec<Change>) -> Self {
        changes.sort_by_key(|change| (change.range.start, change.range.end));
        Self { kind, changes }
    }

    pub fn replace(kind: EditKind, node: Node<'_>, text: impl Into<String>) -> Self {
        Self::new(kind, vec![Change::replace(node, text)])
    }

    /// Returns the bytes from its first change to its last.
    pub fn range(&self) -> Range<usize> {
        let (first, last) = (&self.changes[0], &self.changes[self.changes.len() - 1]);
        first.range.start..last.range.end
    }

    /// Returns what [`range`](Self::range) of `text` becomes.
    pub fn replacement(&self, text: &str) -> String {
        Change::apply(&self.changes, text, self.range())
    }
}

/// Recognizes edits that give the same source, without making a copy of the source for each.
pub struct Distinct<'a> {
    text: &'a str,
    /// Each is the shortest replacement that does what its edit does, as late in the text as it can be.
    seen: HashSet<(Range<usize>, VecDeque<u8>)>,
}

impl<'a> Distinct<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { text, seen: HashSet::new() }
    }

    /// Returns whether `edit` changes the text, and in a way that no earlier one has.
    pub fn is_new(&mut self, edit: &Edit) -> bool {
        if edit.changes.is_empty() {
            return false;
        }
        let (old, Range { mut start, mut end }) = (self.text.as_bytes(), edit.range());
        let mut new = VecDeque::from(edit.replacement(self.text).into_bytes());
        if new == &old[start..end] {
            return false;
        }
        loop {
            if (new.is_empty() || start == end) && end < old.len() {
                new.push_back(old[end]);
                end += 1;
            }
            if start == end || new.pop_front_if(|first| *first == old[start]).is_none() {
                break;
            }
            start += 1;
        }
        while start < end && new.pop_back_if(|last| *last == old[end - 1]).is_some() {
            end -= 1;
        }
        self.seen.insert((start..end, new))
    }
}

/// Returns the blanks that start the line of byte `at`.
pub fn indentation(text: &str, at: usize) -> &str {
    let line = &text[text[..at].rfind('\n').map_or(0, |end| end + 1)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn starts_its_line(node: Node<'_>) -> bool {
    node.syntax.before_on_its_line(node.start()).trim().is_empty()
}

/// Returns what stands between `statement` and a new one beside it.
fn separator(statement: Node<'_>) -> String {
    match (starts_its_line(statement), statement.syntax.language) {
        (true, _) => format!("\n{}", indentation(&statement.syntax.text, statement.start())),
        (false, Language::Python) => "; ".to_owned(),
        (false, _) => " ".to_owned(),
    }
}

/// Indents every line of `code` but the first as deeply as the line of `beside`.
pub fn indented(code: &str, beside: Node<'_>) -> String {
    code.replace('\n', &format!("\n{}", indentation(&beside.syntax.text, beside.start())))
}
