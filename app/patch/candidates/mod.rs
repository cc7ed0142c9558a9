//! The changes that might fix a program: the mutations of `mutate`, and those that real programs
//! need.
//!
//! Each file beside `proposals` has a `propose` function for one family of changes.

mod expressions;
mod marks;
mod mutations;
mod names;
mod proposals;
mod rules;
mod statements;

use std::collections::HashSet;

use super::roles::Roles;
use super::style::CodeStyle;
use crate::syntax::{Change, Syntax, Variables};
use proposals::Proposals;

pub use proposals::{Candidate, UNLIKELY};

/// Returns every candidate, the cheapest first. No two give the same source.
pub fn candidates(syntax: &Syntax) -> Vec<Candidate> {
    let (variables, roles, style) =
        (&Variables::of(syntax), &Roles::of(syntax), &CodeStyle::of(syntax));
    let mut proposals = Proposals { syntax, variables, roles, style, all: Vec::new() };
    mutations::propose(&mut proposals);
    expressions::propose(&mut proposals);
    names::propose(&mut proposals);
    statements::propose(&mut proposals);
    marks::propose(&mut proposals);
    rules::propose(&mut proposals);

    let mut all = proposals.all;
    all.sort_by_key(Candidate::cost);
    let mut sources: HashSet<String> = HashSet::from([syntax.text.clone()]);
    all.retain(|candidate| {
        !candidate.changes.iter().any(|change| syntax.around(&change.range).is_unparsed())
            && sources.insert(Change::apply_to_all(&candidate.edit().changes, &syntax.text))
    });
    all
}
