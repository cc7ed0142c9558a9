//! The edits of `mutate`, as candidates.

use super::proposals::Proposals;
use crate::repair::Remedy;
use crate::source::{self, Change, Edit, EditKind, Kind, Node};

pub fn propose(proposals: &mut Proposals<'_>) {
    let syntax = proposals.syntax;
    let token = |edit: &Edit| syntax.around(&edit.range());
    let mut mutations = source::mutations(syntax);
    mutations.retain(|edit| !orders_symbols(token(edit), &edit.changes[0].text));
    let mut proposed: Vec<(Remedy, Vec<Change>)> = Vec::new();
    for edit in &mutations {
        let remedy = remedy_of(edit, token(edit));
        // A slip in the test of rows is mostly made again in that of columns.
        let is_twin = |other: &&Edit| {
            other.changes[0].text == edit.changes[0].text
                && token(other).text() == token(edit).text()
                && token(other).statement() == token(edit).statement()
        };
        let twins = mutations.iter().filter(is_twin).flat_map(|twin| twin.changes.clone());
        if matches!(edit.kind, EditKind::Operator | EditKind::Constant)
            && token(edit).enclosing(Kind::List).is_none()
        {
            proposed.push((remedy, twins.collect()));
        }
        proposed.push((remedy, edit.changes.clone()));
    }
    for (remedy, changes) in proposed {
        let doubt = changes.len() as u32 - 1;
        proposals.add(remedy, changes).doubt = doubt;
    }
}

/// `node` is what the mutation replaces.
fn remedy_of(mutation: &Edit, node: Node<'_>) -> Remedy {
    let statement = node.statement();
    let is_of_a_rule = statement.is_some_and(source::is_rule);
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

/// Whether `operator` in the place of `token` gives a test such as `cell >= 'X'`. That may happen
/// to work, but nobody would write it.
pub fn orders_symbols(token: Node<'_>, operator: &str) -> bool {
    let compares_a_symbol = |test: Node<'_>| test.parts().any(|part| part.is(Kind::Text));
    matches!(operator, "<" | "<=" | ">" | ">=") && token.parent().is_some_and(compares_a_symbol)
}
