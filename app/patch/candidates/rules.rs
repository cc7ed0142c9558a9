//! Tests that the search lacks: of the bounds, of walls, of D, of the steps and of the parity.

use super::marks::first_of_chain;
use super::proposals::{Proposals, inside, statement_of, unindented};
use crate::patch::Remedy;
use crate::patch::roles::{CellUse, Recursion, RowAndColumn, scanned_position};
use crate::syntax::{self, Change, Kind, Language, Node};

pub fn propose(proposals: &mut Proposals<'_>) {
    end_of_input(proposals);
    let Some(search) = &proposals.roles.search else { return };
    on_arrival(proposals, search);
    before_a_step(proposals, search);
    unrolled_bounds(proposals, search);
    exact_steps(proposals, search);
    parity(proposals, search);
}

fn end_of_input(proposals: &mut Proposals<'_>) {
    let (Some(header), style) = (&proposals.roles.header, proposals.style) else { return };
    let body = header.steps.enclosing(Kind::Loop).map_or(Vec::new(), Node::body_statements);
    let Some(&first) = body.iter().find(|it| it.start() > header.steps.start()) else { return };
    let code = style.when(&format!("{} == 0", header.rows.text()), &style.statement("break"));
    proposals.insert_before(Remedy::NextCase, first, &code);
}

/// Adds tests of the cell that the walk has come to, at the start of the search and before it goes
/// on.
fn on_arrival(proposals: &mut Proposals<'_>, search: &Recursion<'_>) {
    let (roles, style) = (proposals.roles, proposals.style);
    let result =
        if search.returns_a_value() { format!(" {}", style.truth(false)) } else { String::new() };
    let give_up = style.statement(&format!("return{result}"));
    let statements = search.body.statements();
    let Some(&first) = statements.iter().find(|it| !it.names_outer_variables()) else { return };
    let marks = |it: &&Node<'_>| {
        inside(**it).is(Kind::Assignment)
            && inside(**it).part("left").and_then(CellUse::of).is_some()
    };
    let Some(going_on) = statement_of(search.body, search.calls[0]) else { return };
    let mark = statements.iter().find(marks).filter(|mark| mark.start() < going_on.start());
    let going_on = *mark.unwrap_or(&going_on);

    let mut tests: Vec<(Remedy, Option<String>, Node<'_>)> = Vec::new();
    if let Some(here @ [row, col]) = search.here() {
        let door = search.door().or(roles.door);
        let at_door =
            door.map(|[door_row, door_col]| format!("{row} == {door_row} && {col} == {door_col}"));
        let holds =
            |symbol: char| roles.grid.map(|grid| format!("{} == '{symbol}'", grid.at(here)));
        tests.push((Remedy::Bounds, outside(proposals, here), first));
        let at_door = at_door.filter(|test| proposals.can_write(test, going_on));
        tests.push((Remedy::StopAtDoor, at_door.or(holds('D')), going_on));
        tests.push((Remedy::MissingTest, holds('X'), going_on));
        tests.push((Remedy::Parity, door.and_then(|door| wrong_parity(search, door)), going_on));
    }
    if let Some(((counter, counts_up), header)) = search.counter().zip(roles.header.as_ref()) {
        let (operator, limit) = if counts_up { (">=", header.steps.text()) } else { ("<=", "0") };
        tests.push((Remedy::MissingTest, Some(format!("{counter} {operator} {limit}")), going_on));
    }
    for (flag, assignment) in overwritten_flags(proposals, search) {
        // The assignment is the line to show.
        let candidate = proposals.replace(Remedy::KeepSuccess, assignment, assignment.text());
        candidate.helpers.push(Change::before(first, &style.when(&flag, &give_up)));
    }
    for (remedy, test, location) in tests {
        if let Some(test) = test {
            proposals.insert_before(remedy, location, &style.when(&test, &give_up));
        }
    }
}

/// Returns the test that the steps left and the distance to D are not both even or both odd.
fn wrong_parity(search: &Recursion<'_>, door: RowAndColumn<'_>) -> Option<String> {
    let (counter, counts_up) = search.counter()?;
    let left =
        if counts_up { format!("{} - {counter}", search.goal()?) } else { counter.to_owned() };
    Some(format!("({} + {} + {left}) % 2 != 0", search.here()?.join(" + "), door.join(" + ")))
}

/// Returns each assignment that may clear a flag of the whole program, with a test of that flag.
fn overwritten_flags<'a>(
    proposals: &Proposals<'_>,
    search: &Recursion<'a>,
) -> Vec<(String, Node<'a>)> {
    let test = |assignment: Node<'a>| {
        assignment.part("right").filter(|it| !matches!(it.text(), "1" | "true" | "True"))?;
        let flag = proposals.variables.used_by(assignment.part("left")?);
        let flag = flag.filter(|it| !search.function.holds(it.name))?;
        let needs_comparison =
            proposals.style.language == Language::Java && flag.type_name() == "int";
        let comparison = if needs_comparison { " == 1" } else { "" };
        Some((format!("{}{comparison}", flag.name.text()), assignment))
    };
    let assignments = search.body.below(Kind::Assignment);
    assignments.filter(|_| !search.returns_a_value()).filter_map(test).collect()
}

/// Adds tests of the next cell, in the loop over directions.
fn before_a_step(proposals: &mut Proposals<'_>, search: &Recursion<'_>) {
    let (style, call) = (proposals.style, search.calls[0]);
    let Some(body) = call.enclosing(Kind::Loop).and_then(Node::body) else { return };
    let mut cells = body.descendants().filter_map(CellUse::of);
    let first_use = cells.find(|cell| !cell.col.is(Kind::Number) && !cell.row.is(Kind::Number));
    let Some(next) = first_use.map(CellUse::position).or(search.position_in(call)) else { return };
    let Some(location) = statement_of(body, first_use.map_or(call, |cell| cell.node)) else {
        return;
    };
    let Some(is_outside) = outside(proposals, next) else { return };
    let skip = style.statement("continue");
    proposals.insert_before(Remedy::Bounds, location, &style.when(&is_outside, &skip));

    let Some(location) = statement_of(body, call) else { return };
    let mark =
        body.below(Kind::Assignment).find(|it| it.part("left").and_then(CellUse::of).is_some());
    let mark = mark.and_then(|mark| statement_of(body, mark));
    let location = mark.filter(|mark| mark.start() < location.start()).unwrap_or(location);
    for cell in search.body.descendants().filter_map(CellUse::of).chain(proposals.roles.grid) {
        let is_grid = proposals.roles.is_grid(cell.array.text());
        let is_marked = cell.node.role() == "left" && cell.node.is_child_of(Kind::Assignment);
        let test = if is_grid { format!("{} == 'X'", cell.at(next)) } else { cell.at(next) };
        if is_grid || is_marked {
            proposals.insert_before(Remedy::MissingTest, location, &style.when(&test, &skip));
        }
    }
}

/// Adds its own bounds test to each written-out step, such as `if (grid[row + 1][col] != 'X')`.
fn unrolled_bounds(proposals: &mut Proposals<'_>, search: &Recursion<'_>) {
    let (Some(header), Some(here)) = (&proposals.roles.header, search.here()) else { return };
    let (first, below) = if proposals.roles.counts_from_one() { (1, "<=") } else { (0, "<") };
    let bound = |call: &Node<'_>| {
        let condition = call.enclosing(Kind::If)?.part("condition")?.without_parentheses();
        let next = search.position_in(*call)?;
        let axis = (0..2)
            .find(|&axis| next[axis] != here[axis])
            .filter(|_| call.enclosing(Kind::Loop).is_none())?;
        let test = match next[axis].contains('+') {
            true => {
                format!("{} {below} {} && ", next[axis], [header.rows, header.cols][axis].text())
            }
            false => format!("{} >= {first} && ", next[axis]),
        };
        let is_tested =
            condition.below(Kind::Binary).any(|it| it.operator().starts_with(['<', '>']));
        (!is_tested).then(|| Change::insert(condition.start(), proposals.style.expression(&test)))
    };
    let changes: Vec<Change> = search.calls.iter().filter_map(bound).collect();
    proposals.add(Remedy::Bounds, changes);
}

fn outside(proposals: &Proposals<'_>, [row, col]: RowAndColumn<'_>) -> Option<String> {
    let header = proposals.roles.header.as_ref()?;
    let (first, beyond) = if proposals.roles.counts_from_one() { (1, ">") } else { (0, ">=") };
    let (rows, cols) = (header.rows.text(), header.cols.text());
    Some(format!(
        "{row} < {first} || {row} {beyond} {rows} || {col} < {first} || {col} {beyond} {cols}"
    ))
}

/// Fixes a test of success that asks only for D, or for another number of steps than T.
fn exact_steps(proposals: &mut Proposals<'_>, search: &Recursion<'_>) {
    let Some((counter, counts_up)) = search.counter() else { return };
    let goal = if counts_up { proposals.roles.header_names().pop() } else { Some("0") };
    let Some(goal) = goal else { return };
    for test in search.body.below(Kind::Binary).filter(|test| test.operator() == "==") {
        if let Some((left, right)) = test.sides()
            && left.text() == counter
            && proposals.can_write(goal, test)
        {
            proposals.replace(Remedy::Variable, right, goal);
        }
    }
    let in_time = proposals.style.expression(&format!(" && {counter} == {goal}"));
    let statements = search.body.statements().into_iter();
    for rule in statements.filter(|it| it.is(Kind::If) && it.end() < search.calls[0].start()) {
        let Some(condition) = rule.part("condition").map(Node::without_parentheses) else { return };
        let is_of_a_cell =
            syntax::clauses(condition, &["&&", "and"]).iter().all(|it| it.operator() == "==");
        if is_of_a_cell && proposals.can_write(goal, rule) {
            proposals.replace(
                Remedy::MissingTerm,
                condition,
                condition.text().to_owned() + &in_time,
            );
        }
    }
}

/// Starts the search only if T has the parity of the distance from S to D.
fn parity(proposals: &mut Proposals<'_>, search: &Recursion<'_>) {
    let (roles, style) = (proposals.roles, proposals.style);
    let Some((call, [row, col])) = search.entry_call.zip(roles.origin()) else { return };
    let Some(steps) = roles.header_names().pop() else { return };
    let scan = roles.scan();
    let known = roles.door.filter(|door| {
        proposals.can_write(&door.join(" "), call)
            && !scan.is_some_and(|scan| scan.holds(call) && scan.text().contains(door[0]))
    });
    let known = known.map(|door| (door.join(" + "), Vec::new()));
    let Some((door, helpers)) = known.or_else(|| record_door(proposals, call)) else { return };
    let test = format!("({row} + {col} + {door} + {steps}) % 2 == 0");
    let Some(statement) = call.statement().filter(|_| proposals.can_write(steps, call)) else {
        return;
    };
    let change = if inside(statement) == call {
        let guarded = syntax::indented(&style.when(&test, statement.text()), statement);
        // An `else` that follows must stay with its own `if`.
        let has_else = statement.parent().is_some_and(|owner| owner.part("alternative").is_some());
        Change::replace(statement, if has_else { format!("{{ {guarded} }}") } else { guarded })
    } else {
        let guarded = style.expression(&format!("{test} && ")) + call.text();
        let is_operand =
            call.parent().is_some_and(|it| matches!(it.kind(), Kind::Binary | Kind::Unary));
        Change::replace(call, if is_operand { format!("({guarded})") } else { guarded })
    };
    proposals.add(Remedy::Parity, [change]).helpers = helpers;
}

/// Returns a new variable that holds the sum of D's row and column, and the changes that fill it.
fn record_door(proposals: &Proposals<'_>, call: Node<'_>) -> Option<(String, Vec<Change>)> {
    let (style, syntax, test) = (proposals.style, proposals.syntax, proposals.roles.start_test?);
    let mut name = "door_sum".to_owned();
    while syntax.text.contains(&name) {
        name.push('_');
    }
    let ([row, col], scan) = (scanned_position(test)?, proposals.roles.scan()?);
    let record = style.when(
        &test.text().replace("'S'", "'D'").replace("\"S\"", "\"D\""),
        &style.statement(&format!("{name} = {row} + {col}")),
    );
    let branch = first_of_chain(test.statement().filter(|_| test.is(Kind::Binary))?);
    // If the search starts as soon as S is seen, D needs loops of its own.
    let recording = if scan.holds(call) {
        let inner = Change::replace(branch, syntax::indented(&record, branch));
        let loops = Change::apply([&inner], &syntax.text, scan.range());
        Change::before(scan, &unindented(&loops, scan))
    } else {
        Change::before(branch, &record)
    };
    let function = test.enclosing(Kind::Function);
    let declaration = function.filter(|_| !style.is_python()).map(|function| {
        let modifier = if style.language == Language::Java { "static " } else { "" };
        let code = syntax::indented(&format!("{modifier}int {name};\n"), function);
        Change::declare(function.start(), code)
    });
    Some((name, declaration.into_iter().chain([recording]).collect()))
}
