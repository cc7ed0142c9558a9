//! The changes that might fix a program: the mutations of `mutate`, and those that real programs
//! need.
//!
//! Each file beside `proposals` has a `propose` function for one family of changes.

mod expressions;
mod marks;
mod names;
mod proposals;
mod rules;
mod statements;

use super::roles::Roles;
use crate::patch::Remedy;
use crate::syntax::{self, Change, Distinct, Edit, EditKind, Kind, Node, Syntax, Variables};
use proposals::{CodeStyle, Proposals, orders_symbols};

pub use proposals::{Candidate, UNLIKELY};

/// Returns every candidate, the cheapest first. No two give the same source.
pub fn candidates(syntax: &Syntax) -> Vec<Candidate> {
    let (variables, roles, style) =
        (&Variables::of(syntax), &Roles::of(syntax), &CodeStyle::of(syntax));
    let mut proposals = Proposals { syntax, variables, roles, style, all: Vec::new() };
    mutations(&mut proposals);
    expressions::propose(&mut proposals);
    names::propose(&mut proposals);
    statements::propose(&mut proposals);
    marks::propose(&mut proposals);
    rules::propose(&mut proposals);

    let mut all = proposals.all;
    all.sort_by_key(Candidate::cost);
    let mut distinct = Distinct::of(&syntax.text);
    let may_change = |change: &Change| {
        let node = syntax.around(&change.range);
        !node.is_unparsed() && !node.is_in_an_assertion() && syntax.is_self_contained(&change.range)
    };
    all.retain(|it| it.changes.iter().all(may_change) && distinct.is_new(&it.edit()));
    all
}

/// Proposes the edits of `mutate`.
fn mutations<'a>(proposals: &mut Proposals<'a>) {
    let syntax = proposals.syntax;
    let token = |edit: &Edit| syntax.around(&edit.range());
    let sides: Vec<&str> =
        proposals.roles.header.iter().flat_map(|it| [it.rows.text(), it.cols.text()]).collect();
    // Finds the edge of the maze that a comparison is with. N and M count as one.
    let edge = |token: Node<'a>| {
        let test = token.parent().filter(|test| test.operator().starts_with(['<', '>']))?;
        let bound = test.part("right")?.text();
        let bound = if sides.contains(&bound) { sides[0] } else { bound };
        (sides.contains(&bound) || matches!(bound, "0" | "1")).then_some((test.operator(), bound))
    };
    let mut mutations = syntax::mutations(syntax);
    mutations.retain(|edit| !orders_symbols(token(edit), &edit.changes[0].text));
    for edit in &mutations {
        let remedy = remedy_of(edit, token(edit));
        // A bug in the test of rows is usually repeated in the test of columns.
        let is_alike = |other: &&Edit| {
            other.changes[0].text == edit.changes[0].text
                && token(other).text() == token(edit).text()
        };
        let in_the_statement = |other: &&Edit| token(other).statement() == token(edit).statement();
        let at_the_same_edge = |other: &&Edit| {
            let [own, other] = [token(edit), token(other)];
            edge(own).is_some_and(|it| Some(it) == edge(other)) && own.shares_function_with(other)
        };
        if matches!(edit.kind, EditKind::Operator | EditKind::Constant)
            && token(edit).enclosing(Kind::List).is_none()
        {
            for is_twin in [&in_the_statement as &dyn Fn(&&Edit) -> bool, &at_the_same_edge] {
                let twins = mutations.iter().filter(is_alike).filter(is_twin);
                let changes: Vec<Change> = twins.flat_map(|twin| twin.changes.clone()).collect();
                if changes.len() > 1 {
                    let penalty = changes.len() as u32 - 1;
                    proposals.add(remedy, changes).penalty = penalty;
                }
            }
        }
        proposals.add(remedy, edit.changes.clone()).penalty = edit.changes.len() as u32 - 1;
    }
}

/// Classifies a mutation. `node` is what it replaces.
fn remedy_of(mutation: &Edit, node: Node<'_>) -> Remedy {
    let statement = node.statement();
    let is_of_a_rule = statement.is_some_and(syntax::is_pruning_rule);
    match mutation.kind {
        EditKind::Operator => Remedy::Operator,
        EditKind::Constant | EditKind::Cap => Remedy::Constant,
        EditKind::Variable => Remedy::Variable,
        EditKind::DropClause if is_of_a_rule && matches!(node.operator(), "||" | "or") => {
            Remedy::UnsoundRule
        }
        EditKind::DropStatement if is_of_a_rule => Remedy::UnsoundRule,
        EditKind::DropStatement => Remedy::ExtraStatement,
        _ => Remedy::ExtraTerm,
    }
}
