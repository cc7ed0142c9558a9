//! Which branches of `#if` are compiled.

use std::collections::BTreeMap;

use tree_sitter::Node;

/// A compiler may predefine these, although they do not start with an underscore.
const PLAIN_SYSTEM_NAMES: [&str; 3] = ["linux", "unix", "WIN32"];

/// The macros that are defined at some point of a file.
#[derive(Clone, Default)]
pub struct Macros {
    /// Maps each name to its value, if that is a number. If it is empty, any branch may be
    /// compiled.
    defined: BTreeMap<String, Option<i64>>,
}

impl Macros {
    /// Assumes nothing, so that every branch is in the tree.
    pub fn unknown() -> Self {
        Self::default()
    }

    /// The judge runs Windows.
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
        Self { defined: named.map(define).collect() }
    }

    /// Records a `#define` or an `#undef`.
    pub(super) fn note(&mut self, node: Node<'_>, text: &str) {
        let part = |role: &str| Some(text[node.child_by_field_name(role)?.byte_range()].trim());
        match node.kind() {
            _ if self.defined.is_empty() => {}
            "preproc_def" | "preproc_function_def" => {
                let value = part("value").and_then(|value| value.parse().ok());
                self.defined.extend(part("name").map(|name| (name.to_owned(), value)));
            }
            "preproc_call" if part("directive") == Some("#undef") => {
                self.defined.retain(|name, _| Some(name.as_str()) != part("argument"));
            }
            _ => {}
        }
    }

    /// Evaluates the condition of a directive. Returns `None` if it cannot be known.
    pub(super) fn holds(&self, directive: Node<'_>, text: &str) -> Option<bool> {
        if let Some(name) = directive.child_by_field_name("name") {
            let is_negated = directive.child(0)?.kind().ends_with("ndef");
            return Some(self.is_defined(&text[name.byte_range()])? != is_negated);
        }
        Some(self.value(directive.child_by_field_name("condition")?, text)? != 0)
    }

    fn is_defined(&self, name: &str) -> Option<bool> {
        // G++ has many names of its own, but none of Microsoft's.
        let may_be_predefined = name.starts_with("__")
            || PLAIN_SYSTEM_NAMES.contains(&name)
            || name.starts_with("_WIN");
        let is_defined = self.defined.contains_key(name);
        (is_defined || !may_be_predefined && !self.defined.is_empty()).then_some(is_defined)
    }

    fn value(&self, node: Node<'_>, text: &str) -> Option<i64> {
        let own = &text[node.byte_range()];
        let part = |role: &str| self.value(node.child_by_field_name(role)?, text);
        let operator = node.child_by_field_name("operator").map_or("", |operator| operator.kind());
        let holds = match (node.kind(), operator) {
            ("number_literal", _) => {
                return own.trim_end_matches(['L', 'l', 'U', 'u']).parse().ok();
            }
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
