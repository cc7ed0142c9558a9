//! Changes that move a statement, remove one, or alter how a loop or a function is left.

use super::proposals::{Proposals, ends_its_block, inside, unindented};
use crate::patch::Remedy;
use crate::syntax::{self, Change, Kind, Language, Node};

/// A longer statement is not moved.
const MAX_MOVED_BYTES: usize = 240;

pub fn propose(proposals: &mut Proposals<'_>) {
    let roles = proposals.roles;
    let function = roles.case_block().map(|block| block.enclosing(Kind::Function));
    let main = function.map(|function| function.unwrap_or(proposals.syntax.root()));
    let busiest: Vec<Node<'_>> =
        main.into_iter().chain(roles.search.iter().map(|search| search.function)).collect();
    let statements = proposals.syntax.nodes().filter(|node| node.is_statement());
    for statement in statements.filter(|node| node.enclosing(Kind::Macro).is_none()) {
        if busiest.iter().any(|function| function.holds(statement)) {
            moves(proposals, statement);
        }
        exits(proposals, statement);
        removals(proposals, statement);
    }
    missing_returns(proposals);
    lost_successes(proposals);
    line_breaks(proposals);
}

fn moves<'a>(proposals: &mut Proposals<'a>, moved: Node<'a>) {
    let Some(block) = moved.parent().filter(|_| can_move(proposals, moved)) else { return };
    let siblings = block.statements();
    let Some(own) = siblings.iter().position(|&sibling| sibling == moved) else { return };
    // Each holds a statement, whether to go after it, and how far away that is.
    let mut locations: Vec<(Node<'a>, bool, usize)> = Vec::new();
    for (index, &sibling) in siblings.iter().enumerate().filter(|&(index, _)| index != own) {
        let distance = index.abs_diff(own);
        locations.push((sibling, index > own, distance));
        let may_enter = distance == 1 || sibling.is(Kind::Loop);
        let inner = if may_enter { sibling.body_statements() } else { Vec::new() };
        let nearest = if index < own {
            inner.iter().rfind(|last| !last.is_exit())
        } else {
            // In a loop that reads cases, the first statements may be those that read the header.
            inner.iter().find(|first| first.is(Kind::Loop)).or(inner.first())
        };
        locations.extend(nearest.map(|&nearest| (nearest, index < own, distance + 1)));
    }
    if let Some(owner) = block.parent().filter(|owner| owner.is_statement()) {
        locations.extend([(owner, false, 2 + own), (owner, true, 1 + siblings.len() - own)]);
    }
    let code = unindented(moved.text(), moved);
    let leaves_a_loop = moved
        .below(Kind::Jump)
        .any(|jump| !jump.enclosing(Kind::Loop).is_some_and(|outer_loop| moved.holds(outer_loop)));
    for (location, is_after, distance) in locations {
        let is_in_a_loop =
            location.parent().and_then(|parent| parent.enclosing(Kind::Loop)).is_some();
        if proposals.can_write(&code, location)
            && (is_in_a_loop || !leaves_a_loop)
            && !(is_after && ends_its_block(location))
            && !location.is(Kind::Function)
        {
            let arrival = if is_after {
                Change::after(location, &code)
            } else {
                Change::before(location, &code)
            };
            let candidate =
                proposals.replace(Remedy::Move, moved, moved.syntax.language.empty_statement());
            candidate.helpers.push(arrival);
            candidate.penalty = distance as u32 - 1;
        }
    }
}

fn can_move(proposals: &Proposals<'_>, statement: Node<'_>) -> bool {
    // Java would not build if a variable might then have no value.
    let gives_first_value = |assignment: Node<'_>| {
        let target = assignment.part("left").and_then(|left| proposals.variables.used_by(left));
        target.is_some_and(|it| it.is_local() && !it.is_parameter() && it.value.is_none())
    };
    let is_simple = match inside(statement).kind() {
        Kind::If => statement.part("alternative").is_none(),
        kind => matches!(kind, Kind::Assignment | Kind::Call | Kind::Increment),
    };
    is_simple
        && !ends_its_block(statement)
        && statement.range().len() <= MAX_MOVED_BYTES
        && statement.below(Kind::Loop).next().is_none()
        && !(statement.syntax.language == Language::Java
            && statement.below(Kind::Assignment).any(gives_first_value))
}

/// Changes how a loop or the search is left, or adds a way to leave it.
fn exits(proposals: &mut Proposals<'_>, statement: Node<'_>) {
    let (Some(parent), style) = (statement.parent(), proposals.style) else { return };
    let outer_loop = parent.enclosing(Kind::Loop);
    let (next, stop) = (style.statement("continue"), style.statement("break"));
    let is_conditional = parent.parent().and_then(|outer| outer.enclosing(Kind::If)).is_some();
    if statement.is_exit() && outer_loop.is_some() && is_conditional {
        proposals.replace(Remedy::Exit, statement, &*next);
        if statement.is(Kind::Jump) {
            proposals.replace(Remedy::Exit, statement, &*stop);
        }
    }
    // A `continue` skips the end of the iteration, which may read the next header.
    if statement.text() == next
        && let Some(last) = outer_loop.and_then(|outer_loop| outer_loop.body_statements().pop())
        && !last.holds(statement)
        && last.body().is_none()
    {
        proposals.insert_before(Remedy::NextCase, statement, last.text());
    }
    let Some(last) = statement.body_statements().pop().filter(|_| statement.is(Kind::If)) else {
        return;
    };
    if last.text().to_uppercase().contains("\"NO") && outer_loop.is_some() {
        proposals.insert_after(Remedy::NextCase, last, &next);
    }
    let search = proposals.roles.search.as_ref().filter(|search| search.body.holds(statement));
    if outer_loop.is_none() && search.is_some_and(|search| !search.returns_a_value()) {
        proposals.insert_after(Remedy::Return, last, &style.statement("return"));
    }
}

/// Proposes the removals that `mutate` does not make.
fn removals(proposals: &mut Proposals<'_>, statement: Node<'_>) {
    let (inner, nothing) = (inside(statement), statement.syntax.language.empty_statement());
    // In Rust, an expression with no semicolon is the value of its block.
    let has_no_effect = inner.is(Kind::Binary) && inner != statement;
    // A rule is removed as a whole, so that it is called unsound.
    let is_all_of_a_rule = statement
        .enclosing(Kind::If)
        .is_some_and(|it| syntax::is_pruning_rule(it) && it.body_statements() == [statement]);
    let is_plain_return = statement.is(Kind::Return) && statement.parts().count() == 0;
    if has_no_effect || is_plain_return && !is_all_of_a_rule {
        proposals.replace(Remedy::ExtraStatement, statement, nothing).is_removal = true;
    }
    // A semicolon straight after `if (...)` or `for (...)` cuts off the real body.
    if let Some(body) = statement.body().filter(|body| body.text() == ";") {
        let siblings = statement.parent().map_or(Vec::new(), Node::statements);
        let Some(&next) = siblings.iter().find(|next| next.start() >= body.end()) else { return };
        let moved = &statement.syntax.text[body.end()..next.end()];
        let candidate = proposals.replace(Remedy::ExtraTerm, body, moved);
        candidate.helpers.push(Change::replace(next, nothing));
    }
    // The test in `if (rule) search;` may be unsound.
    let search = proposals.roles.search.iter();
    let mut calls = search.flat_map(|search| search.calls.iter().chain(&search.entry_call));
    let guards_a_call = statement.body().is_some_and(|body| calls.any(|&call| body.holds(call)));
    let condition = statement
        .part("condition")
        .filter(|_| statement.is(Kind::If))
        .map(Node::without_parentheses);
    if let Some(condition) = condition.filter(|_| guards_a_call) {
        proposals.replace(Remedy::UnsoundRule, condition, proposals.style.truth(true)).is_removal =
            true;
    }
    let Some((body, otherwise)) = statement.body().zip(statement.part("alternative")) else {
        return;
    };
    if otherwise.below(Kind::Return).next().is_none() {
        proposals.add(Remedy::ExtraStatement, [Change::of(body.end()..otherwise.end(), "")]);
    }
    // The test in `if (rule) say NO; else search;` may be unsound.
    if let Some(condition) = condition.filter(|_| body.text().to_uppercase().contains("\"NO")) {
        proposals
            .replace(Remedy::UnsoundRule, condition, proposals.style.truth(false))
            .is_removal = true;
    }
}

/// Gives a value to each way out of a C or C++ function that should return one.
fn missing_returns(proposals: &mut Proposals<'_>) {
    let style = proposals.style;
    let failure = format!("return {};", style.truth(false));
    for function in proposals.syntax.all(Kind::Function).filter(|_| style.language.is_c_or_cpp()) {
        let has_result = function.part("type").is_some_and(|returned| returned.text() != "void");
        let last = function.body_statements().pop().filter(|_| !function.is_named("main"));
        if has_result && let Some(last) = last {
            proposals.insert_after(Remedy::Return, last, &failure);
            let gives_none = function.below(Kind::Return).filter(|exit| exit.parts().count() == 0);
            proposals.add(Remedy::Return, gives_none.map(|exit| Change::replace(exit, &*failure)));
        }
    }
}

/// Makes the search pass on a success that it ignores or overwrites.
fn lost_successes(proposals: &mut Proposals<'_>) {
    let (Some(search), style) = (&proposals.roles.search, proposals.style) else { return };
    let success = style.statement(&format!("return {}", style.truth(true)));
    let mut passed_on: Vec<Change> = Vec::new();
    for &call in search.calls.iter().filter(|_| search.returns_a_value()) {
        let Some(statement) = call.statement() else { return };
        let is_last = search.body.statements().last() == Some(&statement);
        let is_returned =
            statement.is(Kind::Return) && statement.parts().next() == Some(call) && !is_last;
        if is_returned || inside(statement) == call {
            let code = syntax::indented(&style.when(call.text(), &success), statement);
            passed_on.push(Change::replace(statement, code));
        }
    }
    proposals.add(Remedy::KeepSuccess, passed_on);

    let mut kept: Vec<Change> = Vec::new();
    for assignment in search.body.below(Kind::Assignment).filter(|it| it.operator() == "=") {
        let Some((flag, value)) = assignment.sides() else { return };
        let is_a_result =
            search.calls.contains(&value) || value.without_parentheses().operator() == "==";
        if flag.is(Kind::Name) && is_a_result {
            let code = style.expression(&format!("{} || ", flag.text())) + value.text();
            kept.push(Change::replace(value, code));
        }
    }
    proposals.add(Remedy::KeepSuccess, kept);
}

/// Skips the line breaks in a program that reads a character at a time.
fn line_breaks(proposals: &mut Proposals<'_>) {
    let reads_a_character = |call: Node<'_>| {
        ["getchar", "gets", "getline"].iter().any(|name| call.is_named(name))
            || call.text().contains("\"%c")
    };
    let reads_rows =
        |it: &Node<'_>| it.is(Kind::Loop) && it.below(Kind::Call).any(reads_a_character);
    let statements = proposals.roles.case_block().map_or(Vec::new(), Node::statements);
    let Some(at) = statements.iter().position(reads_rows) else { return };
    let rows = statements[at];
    let body = rows.body_statements();
    let Some((&first, &last)) = body.first().zip(body.last()) else { return };
    // Skipping the first line break twice would make the right call that skips it look wrong.
    if !statements[..at].iter().any(|it| it.below(Kind::Call).any(|call| call.is_named("getchar")))
    {
        proposals.insert_before(Remedy::LineBreaks, rows, "getchar();");
        proposals.insert_before(Remedy::LineBreaks, first, "getchar();");
    }
    proposals.insert_after(Remedy::LineBreaks, last, "getchar();");
}
