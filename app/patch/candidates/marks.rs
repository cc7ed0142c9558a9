//! State that is not set, not undone on the way back, or not reset for the next case.

use super::proposals::{Proposals, inside, statement_of, without_spaces};
use crate::patch::Remedy;
use crate::patch::roles::{CellUse, Recursion, RowAndColumn};
use crate::syntax::{self, Change, Kind, Node, Variable};

/// These methods put a cell into a collection. Each comes with the one that takes it out.
const COLLECTING: [(&str, &str); 3] =
    [("add", "remove"), ("append", "remove"), ("insert", "erase")];
const STRING_HEADERS: [&str; 4] = ["string.h", "cstring", "stdc++.h", "memory.h"];

/// A statement that marks a cell.
struct Mark<'a> {
    statement: Node<'a>,
    /// The cell's row and column within it, unless one variable holds both.
    indices: Option<[Node<'a>; 2]>,
    /// This change makes it unmark the cell instead.
    reversal: Change,
}

impl<'a> Mark<'a> {
    fn of(statement: Node<'a>, search: &Recursion<'a>) -> Option<Self> {
        let action = inside(statement);
        if action.is(Kind::Call) {
            let method = action.function_name()?;
            let (_, opposite) = COLLECTING.into_iter().find(|(own, _)| *own == method.text())?;
            let indices =
                action.arguments().first()?.parts().collect::<Vec<Node<'a>>>().try_into().ok();
            return Some(Self { statement, indices, reversal: Change::replace(method, opposite) });
        }
        let cell = CellUse::of(action.part("left").filter(|_| action.is(Kind::Assignment))?)?;
        let value = action.part("right")?;
        let writes_same_array = |(target, _): &(Node<'a>, Node<'a>)| {
            CellUse::of(*target).is_some_and(|it| it.array.text() == cell.array.text())
        };
        let assignments = search.body.below(Kind::Assignment).filter_map(Node::sides);
        let mut values = assignments.filter(writes_same_array).map(|(_, value)| value);
        // The first that is written marks, and any other value unmarks.
        if values.next()?.text() != value.text() {
            return None;
        }
        let other =
            values.find(|other| other.text() != value.text()).map(|other| other.text().to_owned());
        let reversal = Change::replace(value, other.unwrap_or_else(|| opposite(value)));
        Some(Self { statement, indices: Some([cell.row, cell.col]), reversal })
    }

    /// Returns the same statement for another cell.
    fn at(&self, cell: RowAndColumn<'_>, is_reversed: bool) -> Option<String> {
        let indices = self.indices?;
        let indices = [0, 1].map(|axis| Change::replace(indices[axis], cell[axis]));
        Some(self.with(indices.iter().chain(is_reversed.then_some(&self.reversal))))
    }

    fn unmark(&self) -> String {
        self.with([&self.reversal])
    }

    fn with<'c>(&self, changes: impl IntoIterator<Item = &'c Change>) -> String {
        Change::apply(changes, &self.statement.syntax.text, self.statement.range())
    }
}

fn opposite(value: Node<'_>) -> String {
    match value.kind() {
        Kind::Boolean => syntax::opposite(value.text()).to_owned(),
        Kind::Text => format!("{0}.{0}", &value.text()[..1]),
        _ => u8::from(value.text() == "0").to_string(),
    }
}

pub fn propose(proposals: &mut Proposals<'_>) {
    resets(proposals);
    let Some(search) = &proposals.roles.search else { return };
    let statements = search.body.descendants().filter(|node| node.is_statement());
    let marks: Vec<Mark<'_>> =
        statements.clone().filter_map(|statement| Mark::of(statement, search)).collect();
    for mark in &marks {
        undo(proposals, search, mark.statement, &mark.unmark());
    }
    let counts = |action: Node<'_>| action.is(Kind::Increment) || action.operator() == "+=";
    for statement in statements.filter(|&statement| counts(inside(statement))) {
        let code = statement.text().replace("++", "--").replace("+=", "-=");
        undo(proposals, search, statement, &code);
    }
    undo_steps(proposals, search);
    let after_each_call = |mark: &Mark<'_>| {
        let call = search.calls.iter().find(|call| call.start() > mark.statement.start())?;
        let last = statement_of(mark.statement.parent()?, *call).filter(|last| !last.is_exit())?;
        Some(Change::after(last, &mark.unmark()))
    };
    proposals.add(Remedy::Undo, marks.iter().filter_map(after_each_call)).penalty = 1;
    match marks.first() {
        Some(mark) => mark_start(proposals, search, mark),
        None => new_marks(proposals, search),
    }
}

/// Takes back `row += ...; col += ...;` wherever an iteration of the loop over directions ends.
fn undo_steps<'a>(proposals: &mut Proposals<'a>, search: &Recursion<'a>) {
    let Some(outer_loop) = search.calls[0].enclosing(Kind::Loop) else { return };
    let (statements, style) = (outer_loop.body_statements(), proposals.style);
    let opposite = |statement: &Node<'_>| {
        let (name, value) =
            inside(*statement).sides().filter(|_| inside(*statement).is(Kind::Assignment))?;
        let step = match inside(*statement).operator() {
            "+=" => value,
            _ => {
                value
                    .sides()
                    .filter(|(left, _)| value.operator() == "+" && left.text() == name.text())?
                    .1
            }
        };
        Some(style.statement(&format!("{} -= {}", name.text(), step.text())))
    };
    let steps: Vec<(Node<'_>, String)> =
        statements.iter().filter_map(|it| Some((*it, opposite(it)?))).collect();
    let (Some((last_step, _)), Some(&last)) = (steps.last(), statements.last()) else { return };
    let code = steps
        .iter()
        .map(|(_, code)| &**code)
        .collect::<Vec<&str>>()
        .join(if style.is_python() { "; " } else { " " });
    let skips = outer_loop
        .below(Kind::Jump)
        .filter(|it| it.start() > last_step.start() && it.text().starts_with("continue"));
    let changes = [Change::after(last, &code)]
        .into_iter()
        .chain(skips.map(|skip| Change::before(skip, &code)));
    // The steps themselves are the lines to show.
    let unchanged = steps.iter().map(|(step, _)| Change::replace(*step, step.text()));
    proposals.add(Remedy::Undo, unchanged).helpers.extend(changes);
}

/// Puts `code`, which undoes `done`, on each way back.
fn undo<'a>(proposals: &mut Proposals<'a>, search: &Recursion<'a>, done: Node<'a>, code: &str) {
    let mut later = done.parent().map_or(Vec::new(), Node::statements);
    later.retain(|it| it.start() > done.start());
    let has_call = |statement: &Node<'a>| search.calls.iter().any(|&call| statement.holds(call));
    let Some(last_call) = later.iter().rposition(has_call) else { return };
    let is_the_undo = |it: &Node<'_>| without_spaces(it.text()) == without_spaces(code);
    for &statement in later[last_call..].iter().rev().filter(|_| !later.iter().any(is_the_undo)) {
        // It may be there, and be wrong.
        if statement.text().split('[').next() == code.split('[').next() {
            proposals.replace(Remedy::Undo, statement, code);
        }
        proposals.insert_after(Remedy::Undo, statement, code);
    }
    let nested = later.iter().filter(|it| !it.is_exit()).flat_map(|it| it.descendants());
    let exits: Vec<Node<'a>> = nested.filter(|it| it.is_exit()).collect();
    let early = exits.iter().filter(|exit| exit.start() < later[last_call].start());
    // Moving the mark is neater, if it does as well.
    let penalty = Remedy::Move.cost() - Remedy::Undo.cost() + later.len() as u32;
    proposals.add(Remedy::Undo, early.map(|&exit| Change::before(exit, code))).penalty = penalty;
    for exit in exits {
        proposals.add(Remedy::Undo, [Change::before(exit, code)]).penalty = penalty;
    }
}

fn mark_start(proposals: &mut Proposals<'_>, search: &Recursion<'_>, mark: &Mark<'_>) {
    let Some(origin) = proposals.roles.origin() else { return };
    let Some(statement) = search.entry_call.and_then(Node::statement) else { return };
    let Some((marking, unmarking)) = mark.at(origin, false).zip(mark.at(origin, true)) else {
        return;
    };
    // If S is marked already, the mistake can only be that the mark is never cleared.
    let is_the_marking = |it: Node<'_>| {
        it.start() < statement.start()
            && it.shares_function_with(statement)
            && without_spaces(it.text()) == without_spaces(&marking)
    };
    if proposals.syntax.nodes().filter(|it| it.is_statement()).any(is_the_marking) {
        return;
    }
    // Nothing can go between an `else` and its `if`.
    let statement = if statement.is(Kind::If) { first_of_chain(statement) } else { statement };
    proposals.insert_before(Remedy::MarkStart, statement, &marking);
    // A program that does not clear its marks between cases must take this one back too.
    let block = statement.parent().and_then(|parent| parent.enclosing(Kind::Block));
    let Some(statement) = block.and_then(|block| statement_of(block, statement)) else { return };
    if !statement.is_exit() && proposals.can_write(&marking, statement) {
        let candidate = proposals.add(Remedy::MarkStart, [Change::before(statement, &marking)]);
        candidate.helpers.push(Change::after(statement, &unmarking));
        candidate.penalty = 1;
    }
}

/// Returns the first `if` of an `if ... else if ...`.
pub fn first_of_chain(branch: Node<'_>) -> Node<'_> {
    let is_linked = |node: &Node<'_>| {
        node.role() == "alternative"
            || node.parent().is_some_and(|it| it.grammar_name() == "else_clause")
    };
    branch.ancestors().find(|node| !is_linked(node)).unwrap_or(branch)
}

/// Adds marks to a search that has none. Each array that it tests is tried.
fn new_marks<'a>(proposals: &mut Proposals<'a>, search: &Recursion<'a>) {
    let style = proposals.style;
    let Some(here) = search.here() else { return };
    let Some(first) = statement_of(search.body, search.calls[0]) else { return };
    let last = search.calls.last().and_then(|&call| statement_of(search.body, call));
    let Some(last) = last.filter(|last| !last.is_exit()) else { return };
    let cells = search.body.descendants().filter_map(CellUse::of);
    for cell in cells.filter(|cell| !cell.col.is(Kind::Number)) {
        let array = proposals.variables.used_by(cell.array);
        if array.is_some_and(|array| array.declaration.text().contains("const ")) {
            continue;
        }
        let is_of_numbers = array.is_some_and(|array| array.type_name() == "int");
        let values = match (proposals.roles.is_grid(cell.array.text()), is_of_numbers) {
            (true, _) => ["'X'", "'.'"],
            (_, true) => ["1", "0"],
            _ => [style.truth(true), style.truth(false)],
        };
        let [mark, unmark] =
            values.map(|value| style.statement(&format!("{} = {value}", cell.at(here))));
        let candidate = proposals.add(Remedy::Mark, [Change::before(first, &mark)]);
        candidate.helpers.push(Change::after(last, &unmark));
    }
}

/// Resets a variable at the start of each case.
fn resets(proposals: &mut Proposals<'_>) {
    let (roles, style, header) = (proposals.roles, proposals.style, proposals.roles.header_names());
    let Some(block) = roles.case_block() else { return };
    let entry_call =
        roles.search.as_ref().and_then(|search| statement_of(block, search.entry_call?));
    let first_loop = block.statements().into_iter().find(|statement| statement.is(Kind::Loop));
    let Some(location) = first_loop.or(entry_call) else { return };
    for variable in proposals.variables.visible_at(location) {
        let name = variable.name.text();
        let is_fresh = block.holds(variable.name) && variable.value.is_some();
        if is_fresh
            || variable.is_parameter()
            || header.contains(&name)
            || !is_changed(proposals, &variable)
        {
            continue;
        }
        let (is_grid, type_name) = (roles.is_grid(name), variable.type_name());
        let is_number = variable.dimensions == 0
            && ["int", "bool", "boolean", "long", "short"].contains(&type_name);
        let code = match variable.value {
            Some(value) if !value.is(Kind::List) || style.is_python() => {
                format!("{name} = {}", value.text())
            }
            _ if is_number && type_name.starts_with("bool") => {
                format!("{name} = {}", style.truth(false))
            }
            _ if is_number => format!("{name} = 0"),
            _ if !style.language.is_c_or_cpp() => continue,
            _ if variable.dimensions > 0 && !type_name.contains("string") => {
                format!("memset({name}, {}, sizeof({name}))", if is_grid { "'X'" } else { "0" })
            }
            _ if ["set<", "map<", "vector<"].iter().any(|kind| type_name.contains(kind)) => {
                format!("{name}.clear()")
            }
            _ => continue,
        };
        let lacks_header = code.starts_with("memset")
            && !STRING_HEADERS.iter().any(|it| block.syntax.text.contains(it));
        let remedy = if is_grid { Remedy::ClearGrid } else { Remedy::Reset };
        let candidate = proposals.add(remedy, [Change::before(location, &style.statement(&code))]);
        candidate.helpers.extend(lacks_header.then(|| Change::declare(0, "#include <string.h>\n")));
    }
}

/// Returns whether any code but its declaration may write to it.
fn is_changed(proposals: &Proposals<'_>, variable: &Variable<'_>) -> bool {
    let is_written = |name: Node<'_>| {
        let is_indexed = |node: &Node<'_>| {
            node.parent().is_some_and(|it| it.is(Kind::Index) && it.start() == node.start())
        };
        let target = name.ancestors().find(|node| !is_indexed(node)).unwrap_or(name);
        target.parent().is_some_and(|parent| {
            parent.is(Kind::Assignment) && target.role() == "left"
                || matches!(parent.kind(), Kind::Increment | Kind::Member)
                || parent.role() == "arguments" && variable.dimensions > 0
                || matches!(parent.operator(), "&" | ">>")
        })
    };
    let is_use = |name: &Node<'_>| name.text() == variable.name.text() && *name != variable.name;
    proposals.syntax.all(Kind::Name).filter(is_use).any(is_written)
}
