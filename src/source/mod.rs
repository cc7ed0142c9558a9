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

pub(crate) use conditions::Macros;
pub(crate) use edit::{Change, Edit, EditKind, indentation};
pub(crate) use language::Language;
pub(crate) use mutations::{mutations, number, opposite};
pub(crate) use outline::Outline;
pub(crate) use parse::parse;
pub(crate) use rules::{clauses, is_rule, rules};
pub(crate) use tree::{Kind, Node, Syntax};
pub(crate) use variables::{Variable, Variables};
