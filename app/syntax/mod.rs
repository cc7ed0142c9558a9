//! A user's source as a syntax tree: what it declares and calls, and edits to it.

mod conditions;
mod edit;
mod language;
mod mutations;
mod outline;
mod parse;
mod rules;
#[cfg(test)]
mod tests;
mod tree;
mod variables;

pub use conditions::Macros;
pub use edit::{Change, Edit, EditKind, indentation, indented};
pub use language::Language;
pub use mutations::{mutations, number, opposite};
pub use outline::Outline;
pub use parse::parse;
pub use rules::{clauses, is_rule, rules};
pub use tree::{Kind, Node, Syntax};
pub use variables::{Variable, Variables};
