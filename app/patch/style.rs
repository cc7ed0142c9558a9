//! New code, written as the user's language and habits have it.

use crate::syntax::{self, Kind, Language, Node, Syntax};

/// A program may leave out these spaces.
const SPACED: [&str; 15] = [
    " == ", " != ", " <= ", " >= ", " < ", " > ", " && ", " || ", " = ", " + ", " - ", " % ",
    " * ", ", ", "if (",
];

pub struct CodeStyle<'a> {
    pub language: Language,
    /// It writes `a<b`, with no spaces.
    is_tight: bool,
    /// It writes 0 and 1 for false and true.
    has_no_booleans: bool,
    /// One level of indentation.
    indent: &'a str,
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
            is_tight: 2 * spaced < operations.count(),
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
