//! A candidate change, the list of those that are proposed, and the style in which new code is
//! written.

use crate::patch::Remedy;
use crate::patch::roles::Roles;
use crate::syntax::{self, Change, Edit, EditKind, Kind, Language, Node, Syntax, Variables};

#[derive(Clone)]
pub struct Candidate {
    pub remedy: Remedy,
    /// The first is on the line that the user is shown.
    pub changes: Vec<Change>,
    /// What the changes need elsewhere, such as a header.
    pub helpers: Vec<Change>,
    /// This is added to the remedy's cost, for a candidate that is less likely than others of its
    /// kind.
    pub penalty: u32,
    /// It only takes code away.
    pub is_removal: bool,
    /// The source or a sanitizer shows that it is needed, whatever else is wrong.
    pub is_certain: bool,
}

/// Changes with this penalty are so many, and so seldom correct, that only a long search tries
/// them.
pub const UNLIKELY: u32 = 25;

impl Candidate {
    pub fn cost(&self) -> u32 {
        self.remedy.cost() + self.penalty
    }

    pub fn all_changes(&self) -> impl Iterator<Item = &Change> {
        self.changes.iter().chain(&self.helpers)
    }

    pub fn edit(&self) -> Edit {
        Edit::new(EditKind::Other, [&self.helpers[..], &self.changes].concat())
    }
}

/// What is known of a source, and the candidates so far.
pub struct Proposals<'a> {
    pub syntax: &'a Syntax,
    pub variables: &'a Variables<'a>,
    pub roles: &'a Roles<'a>,
    pub style: &'a CodeStyle<'a>,
    pub all: Vec<Candidate>,
}

impl<'a> Proposals<'a> {
    /// Adds a candidate. One that changes nothing is dropped later.
    pub fn add(
        &mut self,
        remedy: Remedy,
        changes: impl IntoIterator<Item = Change>,
    ) -> &mut Candidate {
        let changes = changes.into_iter().collect();
        self.all.push(Candidate {
            remedy,
            changes,
            helpers: Vec::new(),
            penalty: 0,
            is_removal: false,
            is_certain: false,
        });
        self.all.last_mut().expect("one was just added")
    }

    pub fn replace(
        &mut self,
        remedy: Remedy,
        node: Node<'_>,
        text: impl Into<String>,
    ) -> &mut Candidate {
        self.add(remedy, [Change::replace(node, text)])
    }

    /// Returns whether each variable that `code` names is in scope at `location`.
    pub fn can_write(&self, code: &str, location: Node<'_>) -> bool {
        let words =
            code.split(|symbol: char| !symbol.is_alphanumeric() && !"_.'\"".contains(symbol));
        words.filter_map(|word| word.split('.').next()).all(|word| {
            self.variables.named_at(word, location).is_some()
                || self.variables.all.iter().all(|variable| variable.name.text() != word)
        })
    }

    pub fn insert_before(&mut self, remedy: Remedy, statement: Node<'_>, code: &str) {
        if self.can_write(code, statement) {
            self.add(remedy, [Change::before(statement, code)]);
        }
    }

    pub fn insert_after(&mut self, remedy: Remedy, statement: Node<'_>, code: &str) {
        if self.can_write(code, statement) && !ends_its_block(statement) {
            self.add(remedy, [Change::after(statement, code)]);
        }
    }
}

/// Returns the expression of a statement that is just an expression. Any other is returned as it
/// is.
pub fn inside(statement: Node<'_>) -> Node<'_> {
    let is_wrapped = statement.grammar_name() == "expression_statement";
    statement.parts().next().filter(|_| is_wrapped).unwrap_or(statement)
}

/// Returns whether nothing can follow `statement`: it is an exit, or the value of a Rust block.
pub fn ends_its_block(statement: Node<'_>) -> bool {
    statement.is_exit()
        || statement.syntax.language == Language::Rust && !statement.text().ends_with([';', '}'])
}

/// Returns the statement of `block` that holds `node`.
pub fn statement_of<'a>(block: Node<'a>, node: Node<'_>) -> Option<Node<'a>> {
    block.statements().into_iter().find(|statement| statement.holds(node))
}

/// Undoes [`indented`](crate::syntax::indented).
pub fn unindented(code: &str, beside: Node<'_>) -> String {
    code.replace(&syntax::indented("\n", beside), "\n")
}

pub fn without_spaces(code: &str) -> String {
    code.split_whitespace().collect()
}

/// A program may leave out these spaces.
const SPACED: [&str; 15] = [
    " == ", " != ", " <= ", " >= ", " < ", " > ", " && ", " || ", " = ", " + ", " - ", " % ",
    " * ", ", ", "if (",
];

/// The user's language and habits, which new code follows.
pub struct CodeStyle<'a> {
    pub language: Language,
    /// It writes `a<b`, with no spaces.
    is_tight: bool,
    /// It writes 0 and 1 for false and true.
    has_no_booleans: bool,
    /// One level of indentation.
    pub indent: &'a str,
}

impl<'a> CodeStyle<'a> {
    pub fn of(syntax: &'a Syntax) -> Self {
        let is_spaced = |operation: Node<'_>| {
            operation.parts().next().is_some_and(|left| syntax.text[left.end()..].starts_with(' '))
        };
        let operations = syntax.all(Kind::Binary);
        let spaced = operations.clone().filter(|&operation| is_spaced(operation)).count();
        let firsts =
            syntax.all(Kind::Block).filter_map(|block| block.statements().first().copied());
        let mut indents = firsts.map(|first| syntax::indentation(&syntax.text, first.start()));
        Self {
            language: syntax.language,
            is_tight: 2 * spaced < operations.count() && syntax.language != Language::Rust,
            has_no_booleans: syntax.language.is_c_or_cpp()
                && !syntax.all(Kind::Boolean).any(|word| matches!(word.text(), "true" | "false")),
            indent: indents.find(|indent| !indent.is_empty()).unwrap_or("    "),
        }
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    /// Converts `code`, which is written as C with a space round each operator, to this style.
    pub fn expression(&self, code: &str) -> String {
        let code = if self.is_python() {
            code.replace(" && ", " and ").replace(" || ", " or ")
        } else {
            code.to_owned()
        };
        let without = |code: String, spaced: &str| code.replace(spaced, &spaced.replace(' ', ""));
        if self.is_tight { SPACED.into_iter().fold(code, without) } else { code }
    }

    pub fn statement(&self, code: &str) -> String {
        self.expression(code) + if self.is_python() { "" } else { ";" }
    }

    /// Writes an `if`. `action` is a whole statement.
    pub fn when(&self, condition: &str, action: &str) -> String {
        if self.is_python() {
            format!("if {}:\n{}{action}", self.expression(condition), self.indent)
        } else if self.language == Language::Rust {
            format!("if {} {{ {action} }}", self.expression(condition))
        } else {
            format!("{} {action}", self.expression(&format!("if ({condition})")))
        }
    }

    pub fn truth(&self, is_true: bool) -> &'static str {
        let words = match self.language {
            Language::Python => ["False", "True"],
            _ if self.has_no_booleans => ["0", "1"],
            _ => ["false", "true"],
        };
        words[usize::from(is_true)]
    }
}

/// Returns whether `operator` instead of `token` gives a test such as `cell >= 'X'`. That may
/// happen to work, but nobody would write it.
pub fn orders_symbols(token: Node<'_>, operator: &str) -> bool {
    let compares_a_symbol = |test: Node<'_>| test.parts().any(|part| part.is(Kind::Text));
    matches!(operator, "<" | "<=" | ">" | ">=") && token.parent().is_some_and(compares_a_symbol)
}
