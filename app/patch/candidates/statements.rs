//! Statements that are in the wrong place, that leave by the wrong way, or that should not be there.

use super::proposals::{Proposals, inside, unindented};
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
    results(proposals);
    line_breaks(proposals);
}

fn moves<'a>(proposals: &mut Proposals<'a>, moved: Node<'a>) -> Option<()> {
    let block = moved.parent().filter(|_| can_move(proposals, moved))?;
    let siblings = block.statements();
    let own = siblings.iter().position(|&sibling| sibling == moved)?;
    // Each is a statement, whether to go after it, and how far away that is.
    let mut places: Vec<(Node<'a>, bool, usize)> = Vec::new();
    for (place, &sibling) in siblings.iter().enumerate().filter(|&(place, _)| place != own) {
        let distance = place.abs_diff(own);
        places.push((sibling, place > own, distance));
        let inner = sibling
            .body()
            .filter(|_| distance == 1 || sibling.is(Kind::Loop))
            .map_or(Vec::new(), Node::statements);
        let last = inner.iter().rfind(|last| !last.is_exit()).filter(|_| place < own);
        places.extend(last.map(|&last| (last, true, distance + 1)));
        // In a loop that reads cases, the first statements may be those that read the header.
        places.extend(
            inner
                .iter()
                .find(|first| first.is(Kind::Loop))
                .or(inner.first())
                .filter(|_| place > own)
                .map(|&first| (first, false, distance + 1)),
        );
    }
    if let Some(owner) = block.parent().filter(|owner| owner.is_statement()) {
        places.extend([(owner, false, 2 + own), (owner, true, 1 + siblings.len() - own)]);
    }
    let code = unindented(moved.text(), moved);
    let leaves_a_loop = moved
        .below(Kind::Jump)
        .any(|jump| !jump.enclosing(Kind::Loop).is_some_and(|turn| moved.holds(turn)));
    for (place, is_after, distance) in places {
        let is_in_a_loop = place.parent().and_then(|parent| parent.enclosing(Kind::Loop)).is_some();
        if proposals.can_write(&code, place)
            && (is_in_a_loop || !leaves_a_loop)
            && !(is_after && place.is_exit())
            && !place.is(Kind::Function)
        {
            let arrival =
                if is_after { Change::after(place, &code) } else { Change::before(place, &code) };
            let candidate =
                proposals.replace(Remedy::Move, moved, moved.syntax.language.empty_statement());
            candidate.helpers.push(arrival);
            candidate.doubt = distance as u32 - 1;
        }
    }
    None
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
        && statement.range().len() <= MAX_MOVED_BYTES
        && statement.below(Kind::Loop).next().is_none()
        && !(statement.syntax.language == Language::Java
            && statement.below(Kind::Assignment).any(gives_first_value))
}

fn exits(proposals: &mut Proposals<'_>, statement: Node<'_>) -> Option<()> {
    let style = proposals.style;
    let turn = statement.parent()?.enclosing(Kind::Loop);
    let (next, stop) = (style.statement("continue"), style.statement("break"));
    if statement.is_exit()
        && turn.is_some()
        && statement.parent()?.parent()?.enclosing(Kind::If).is_some()
    {
        proposals.replace(Remedy::Exit, statement, &*next);
        if statement.is(Kind::Jump) {
            proposals.replace(Remedy::Exit, statement, &*stop);
        }
    }
    // What ends each turn of a loop, such as reading the next header, is jumped over.
    if statement.text() == next {
        let last = turn?
            .body()?
            .statements()
            .pop()
            .filter(|last| !last.holds(statement) && last.body().is_none())?;
        proposals.insert_before(Remedy::NextCase, statement, last.text());
    }
    let last = statement.body().filter(|_| statement.is(Kind::If))?.statements().pop()?;
    if last.text().to_uppercase().contains("\"NO") && turn.is_some() {
        proposals.insert_after(Remedy::NextCase, last, &next);
    }
    let search = proposals.roles.search.as_ref().filter(|search| search.body.holds(statement))?;
    if turn.is_none() && !search.returns_a_value() {
        proposals.insert_after(Remedy::Return, last, &style.statement("return"));
    }
    None
}

/// Those that `mutate` does not make.
fn removals(proposals: &mut Proposals<'_>, statement: Node<'_>) -> Option<()> {
    let (inner, nothing) = (inside(statement), statement.syntax.language.empty_statement());
    if inner.is(Kind::Binary) || statement.is(Kind::Return) && statement.parts().count() == 0 {
        proposals.replace(Remedy::ExtraStatement, statement, nothing);
    }
    // A semicolon straight after `if (...)` or `for (...)`.
    if let Some(body) = statement.body().filter(|body| body.text() == ";") {
        let next =
            statement.parent()?.statements().into_iter().find(|next| next.start() >= body.end())?;
        let between = &statement.syntax.text[body.end()..next.start()];
        proposals
            .replace(Remedy::ExtraTerm, body, format!("{between}{}", next.text()))
            .helpers
            .push(Change::replace(next, nothing));
    }
    let otherwise = statement.part("alternative")?;
    let body = statement.body()?;
    if otherwise.below(Kind::Return).next().is_none() {
        proposals.add(Remedy::ExtraStatement, [Change::of(body.end()..otherwise.end(), "")]);
    }
    // `if (rule) say NO; else search;`
    if body.text().to_uppercase().contains("\"NO") && statement.is(Kind::If) {
        let condition = statement.part("condition")?.without_parentheses();
        proposals.replace(Remedy::UnsoundRule, condition, proposals.style.truth(false));
    }
    None
}

/// How the search hands its result back.
fn results(proposals: &mut Proposals<'_>) -> Option<()> {
    let (style, syntax) = (proposals.style, proposals.syntax);
    for function in syntax
        .all(Kind::Function)
        .filter(|function| !function.is_named("main") && style.language.is_c_or_cpp())
    {
        let has_result = function.part("type").is_some_and(|returned| returned.text() != "void");
        if let Some(last) =
            function.body().and_then(|body| body.statements().pop()).filter(|_| has_result)
        {
            proposals.insert_after(
                Remedy::Return,
                last,
                &style.statement(&format!("return {}", style.truth(false))),
            );
            let gives_none = function.below(Kind::Return).filter(|exit| exit.parts().count() == 0);
            let changes = gives_none
                .map(|exit| Change::replace(exit, format!("return {};", style.truth(false))));
            proposals.add(Remedy::Return, changes.collect::<Vec<Change>>());
        }
    }
    let search = proposals.roles.search.as_ref()?;
    let success = style.statement(&format!("return {}", style.truth(true)));
    let mut passed_on: Vec<Change> = Vec::new();
    for &call in search.calls.iter().filter(|_| search.returns_a_value()) {
        let statement = call.statement()?;
        let is_last = search.body.statements().last() == Some(&statement);
        let is_returned =
            statement.is(Kind::Return) && statement.parts().next() == Some(call) && !is_last;
        if is_returned || inside(statement) == call {
            let indentation = syntax::indentation(&syntax.text, statement.start());
            passed_on.push(Change::replace(
                statement,
                style.when(call.text(), &success).replace('\n', &format!("\n{indentation}")),
            ));
        }
    }
    proposals.add(Remedy::KeepSuccess, passed_on);

    let mut kept: Vec<Change> = Vec::new();
    for assignment in search.body.below(Kind::Assignment).filter(|it| it.operator() == "=") {
        let (flag, value) = (assignment.part("left")?, assignment.part("right")?);
        let is_a_result =
            search.calls.contains(&value) || value.without_parentheses().operator() == "==";
        if flag.is(Kind::Name) && is_a_result {
            kept.push(Change::replace(
                value,
                style.expression(&format!("{} || ", flag.text())) + value.text(),
            ));
        }
    }
    proposals.add(Remedy::KeepSuccess, kept);
    None
}

/// A program that reads a character at a time must skip the line breaks.
fn line_breaks(proposals: &mut Proposals<'_>) -> Option<()> {
    let reads_a_character = |node: &Node<'_>| {
        node.is(Kind::Call)
            && (node.is_named("getchar")
                || node.is_named("gets")
                || node.is_named("getline")
                || node.text().contains("\"%c"))
    };
    let block = proposals.roles.case_block()?;
    let rows = block
        .statements()
        .into_iter()
        .find(|it| it.is(Kind::Loop) && it.descendants().any(|node| reads_a_character(&node)))?;
    let first = *rows.body()?.statements().first()?;
    proposals.insert_before(Remedy::LineBreaks, rows, "getchar();");
    proposals.insert_before(Remedy::LineBreaks, first, "getchar();");
    proposals.insert_after(Remedy::LineBreaks, rows.body()?.statements().pop()?, "getchar();");
    None
}
