//! The changes that might fix a program: the mutations of `mutate`, and those that real programs
//! need.
//!
//! Each file beside `proposals` has a `propose` function for one family of changes.

mod arrays;
mod expressions;
mod input_output;
mod marks;
mod names;
mod proposals;
mod rules;
mod statements;

use std::collections::BTreeMap;

use super::roles::Roles;
use crate::diagnose::CrashReport;
use crate::patch::Remedy;
use crate::syntax::{self, Change, Distinct, Edit, EditKind, Kind, Node, Syntax, Variables};
use proposals::{CodeStyle, Proposals, orders_symbols, without_spaces};

pub use arrays::NOT_REPORTED;
pub use proposals::{Candidate, UNLIKELY};

/// Returns every candidate, the cheapest first. No two give the same source. `report` is a sanitizer's.
pub fn candidates(syntax: &Syntax, report: Option<&CrashReport>) -> Vec<Candidate> {
    let (variables, roles, style) =
        (&Variables::of(syntax), &Roles::of(syntax), &CodeStyle::of(syntax));
    let mut proposals = Proposals { syntax, variables, roles, style, all: Vec::new() };
    mutations(&mut proposals);
    input_output::propose(&mut proposals);
    arrays::propose(&mut proposals, report);
    expressions::propose(&mut proposals);
    names::propose(&mut proposals);
    statements::propose(&mut proposals);
    marks::propose(&mut proposals);
    rules::propose(&mut proposals);

    let mut all = proposals.all;
    all.sort_by_key(|it| (!it.is_certain, it.cost()));
    let directions = arrays::whole_direction_tables(syntax);
    let mut distinct = Distinct::of(&syntax.text);
    let may_change = |change: &Change| {
        let node = syntax.around(&change.range);
        // A table that holds all four directions is right.
        let is_in_a_right_table = directions.iter().any(|table| table.holds(node));
        !is_in_a_right_table
            && !node.is_unparsed()
            && !node.is_in_an_assertion()
            && syntax.is_self_contained(&change.range)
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
    let sets_a_size = |edit: &Edit| token(edit).ancestors().any(|outer| outer.role() == "size");
    mutations
        .retain(|edit| !orders_symbols(token(edit), &edit.changes[0].text) && !sets_a_size(edit));
    // `% 2 < 0` switches a parity check off, and `% 2 > 0` says no more than `!=` does.
    mutations.retain(|edit| {
        let orders = matches!(edit.changes[0].text.trim(), "<" | "<=" | ">" | ">=");
        let left = token(edit).parent().and_then(|test| test.part("left"));
        let left = left.map(|left| without_spaces(left.without_parentheses().text()));
        !(orders && left.is_some_and(|left| left.ends_with("%2") || left.ends_with("&1")))
    });
    // A bug in the test of rows is usually repeated in the test of columns, and in each written-out branch.
    let mut twins: BTreeMap<_, (Remedy, Vec<Change>)> = BTreeMap::new();
    for edit in &mutations {
        let (node, change) = (token(edit), &edit.changes[0]);
        let remedy = remedy_of(edit, node);
        let candidate = proposals.add(remedy, edit.changes.clone());
        candidate.penalty = match (edit.kind, node.text(), change.text.trim()) {
            (EditKind::Cap, ..) => UNLIKELY,
            // A count that starts at 0 is seldom wrong, so correcting its use comes first.
            (EditKind::Constant, "0", _) if starts_a_count(node) => {
                Remedy::MissingTerm.cost() - remedy.cost() + 1
            }
            // A looser test hides a count that is off by one, so correcting the count comes first.
            (_, "==", "<=" | ">=") => Remedy::MissingTerm.cost() - remedy.cost() + 1,
            _ => 0,
        };
        candidate.is_removal = edit.kind == EditKind::DropStatement
            || edit.kind == EditKind::DropClause
                && matches!(node.operator(), "&&" | "||" | "and" | "or");
        if matches!(edit.kind, EditKind::Operator | EditKind::Constant)
            && node.enclosing(Kind::List).is_none()
        {
            let in_the_statement = node.statement().map(|it| (it.start(), None));
            let function = node.enclosing(Kind::Function).map_or(0, Node::start);
            for group in
                in_the_statement.into_iter().chain(edge(node).map(|it| (function, Some(it))))
            {
                let alike = twins.entry((group, node.text(), &change.text));
                alike.or_insert((remedy, Vec::new())).1.push(change.clone());
            }
        }
    }
    for (remedy, changes) in twins.into_values().filter(|(_, changes)| changes.len() > 1) {
        let penalty = changes.len() as u32 - 1;
        proposals.add(remedy, changes).penalty = penalty;
    }
}

/// Returns whether `value` is given to a variable that is incremented somewhere.
fn starts_a_count(value: Node<'_>) -> bool {
    let owner = value.parent().filter(|it| it.is(Kind::Assignment) || value.role() == "value");
    let Some(name) = owner.and_then(|owner| owner.parts().next()) else { return false };
    let updates = value.syntax.nodes().filter(|it| it.is(Kind::Increment) || it.operator() == "+=");
    let mut in_a_statement = updates.filter(|it| it.role() != "update");
    in_a_statement.any(|it| it.parts().next().is_some_and(|own| own.text() == name.text()))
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
