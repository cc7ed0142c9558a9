//! Changes to which variable is used.

use super::proposals::{Proposals, UNLIKELY, statement_of};
use crate::patch::Remedy;
use crate::patch::roles::{CellUse, RowAndColumn};
use crate::syntax::{Change, Kind, Language, Node, Variable};

/// In longer code, only N and M are exchanged throughout.
const MAX_EXCHANGED_BYTES: usize = 160;
/// A name is replaced by this many of the variables that are declared nearest to its own.
const NEAREST_VARIABLES: usize = 4;

pub fn propose(proposals: &mut Proposals<'_>) {
    let (syntax, roles) = (proposals.syntax, proposals.roles);
    let sides = roles.header.as_ref().map(|header| [header.rows, header.cols].map(last_name));
    let positions = positions(proposals);
    exchange_where_read(proposals);
    let is_scope = |node: &Node<'_>| {
        node.is_statement()
            || matches!(node.role(), "condition" | "body" | "arguments")
            || node.is(Kind::Index)
    };
    for scope in syntax.nodes().filter(is_scope) {
        let is_short = scope.range().len() <= MAX_EXCHANGED_BYTES;
        for &[row, col] in sides.iter().chain(positions.iter().filter(|_| is_short)) {
            rename(proposals, Remedy::Exchange, scope, [row, col], [col, row]);
            for &other in positions.iter().filter(|_| {
                scope.body().is_none() && !scope.is(Kind::Block) && Some([row, col]) != sides
            }) {
                rename(proposals, Remedy::Variable, scope, [row, col], other);
            }
        }
    }
    let uses: Vec<Node<'_>> =
        syntax.all(Kind::Name).filter(|&name| is_a_use(proposals, name)).collect();
    crossed_names(proposals, &uses, &positions);
    for name in uses {
        for &[row, col] in sides.iter().chain(&positions) {
            let twin = [(row, col), (col, row)].into_iter().find(|(own, _)| *own == name.text());
            if let Some((_, twin)) = twin.filter(|(_, twin)| can_stand_for(proposals, twin, name)) {
                proposals.replace(Remedy::Variable, name, twin);
            }
        }
        other_variables(proposals, name);
    }
    // Safe Rust has no global that can be changed.
    if syntax.language != Language::Rust {
        hidden_globals(proposals);
        shared_variables(proposals);
    }
}

/// If N and M are read the wrong way round, each later use of them is right.
fn exchange_where_read(proposals: &mut Proposals<'_>) {
    let Some(header) = &proposals.roles.header else { return };
    let names = [header.rows, header.cols].map(|side| side.below(Kind::Name).last());
    let [Some(rows), Some(cols)] = names else { return };
    let changes = [Change::replace(rows, cols.text()), Change::replace(cols, rows.text())];
    proposals.add(Remedy::Exchange, changes);
}

/// Exchanges two rows or columns that stand next to each other, as in `abs(r - c) + abs(dr - dc)`.
fn crossed_names(proposals: &mut Proposals<'_>, uses: &[Node<'_>], positions: &[RowAndColumn<'_>]) {
    let is_a_position = |name: &&Node<'_>| {
        positions.as_flattened().contains(&name.text()) && name.is_child_of(Kind::Binary)
    };
    let names: Vec<Node<'_>> = uses.iter().filter(is_a_position).copied().collect();
    for (index, &one) in names.iter().enumerate() {
        let is_beside = |other: &&Node<'_>| {
            other.statement() == one.statement() && other.parent() != one.parent()
        };
        for &other in names[index + 1..].iter().take(2).filter(is_beside) {
            if can_stand_for(proposals, other.text(), one)
                && can_stand_for(proposals, one.text(), other)
            {
                proposals.add(
                    Remedy::Exchange,
                    [Change::replace(one, other.text()), Change::replace(other, one.text())],
                );
            }
        }
    }
}

fn last_name<'a>(expression: Node<'a>) -> &'a str {
    expression.below(Kind::Name).last().map_or("", Node::text)
}

/// Returns each pair of names that is used as a row and a column.
fn positions<'a>(proposals: &Proposals<'a>) -> Vec<RowAndColumn<'a>> {
    let roles = proposals.roles;
    let cells = proposals.syntax.nodes().filter_map(CellUse::of).map(CellUse::position);
    let in_search = roles.search.iter().flat_map(|search| {
        search.calls.iter().filter_map(|&call| search.position_in(call)).chain(search.here())
    });
    let name = |code: &'a str| {
        code.rsplit('.').next().filter(|last| {
            last.chars().all(|it| it.is_alphanumeric() || it == '_') && last.parse::<u8>().is_err()
        })
    };
    let all = cells.chain(in_search).chain(roles.start).chain(roles.door);
    let mut positions: Vec<RowAndColumn<'a>> =
        all.filter_map(|[row, col]| Some([name(row)?, name(col)?])).collect();
    positions.sort_unstable();
    positions.dedup();
    positions
}

fn is_a_use(proposals: &Proposals<'_>, name: Node<'_>) -> bool {
    let is_member = name.is_child_of(Kind::Member) && matches!(name.role(), "field" | "attribute");
    is_member || proposals.variables.used_by(name).is_some()
}

fn can_stand_for(proposals: &Proposals<'_>, new: &str, name: Node<'_>) -> bool {
    let variables = proposals.variables;
    let Some(old) = variables.used_by(name) else {
        return name.syntax.all(Kind::Member).any(|member| last_name(member) == new);
    };
    let is_set = |new: &Variable<'_>| new.value.is_none_or(|value| !value.holds(name));
    let is_written = name.is_child_of(Kind::Increment);
    let may_change =
        |new: &Variable<'_>| !is_written || !new.declaration.text().starts_with("const");
    variables
        .named_at(new, name)
        .is_some_and(|new| new.is_like(&old) && is_set(&new) && may_change(&new))
}

/// Replaces the `old` names within `scope`, which must use both of them.
fn rename(
    proposals: &mut Proposals<'_>,
    remedy: Remedy,
    scope: Node<'_>,
    old: RowAndColumn<'_>,
    new: RowAndColumn<'_>,
) {
    let is_old = |&name: &Node<'_>| old.contains(&name.text()) && is_a_use(proposals, name);
    let names = scope.below(Kind::Name).filter(is_old);
    let renamed: Vec<(Node<'_>, &str)> =
        names.map(|name| (name, new[usize::from(name.text() == old[1])])).collect();
    let has_both = new.iter().all(|wanted| renamed.iter().any(|(_, new)| new == wanted));
    if has_both && renamed.iter().all(|&(name, new)| can_stand_for(proposals, new, name)) {
        let changes = renamed.iter().map(|&(name, new)| Change::replace(name, new));
        // The fewest changes, on the fewest lines, are the likeliest.
        let spans_lines = renamed[renamed.len() - 1].0.place() != renamed[0].0.place();
        // People write the row before the column, so code that does is likelier to be right.
        let puts_column_first = renamed[0].1 == old[1];
        proposals.add(remedy, changes).penalty =
            renamed.len() as u32 - 2 + u32::from(spans_lines) + u32::from(puts_column_first);
    }
}

fn other_variables<'a>(proposals: &mut Proposals<'a>, name: Node<'a>) {
    let is_read = name.role() != "left" || name.is_child_of(Kind::Binary);
    let Some(own) = proposals.variables.used_by(name).filter(|_| is_read) else { return };
    let mut others: Vec<Node<'_>> =
        proposals.variables.visible_at(name).map(|other| other.name).collect();
    others.retain(|&other| other != own.name && can_stand_for(proposals, other.text(), name));
    others.sort_by_key(|other| other.start().abs_diff(own.name.start()));
    for other in others.into_iter().take(NEAREST_VARIABLES) {
        proposals.replace(Remedy::Variable, name, other.text()).penalty = UNLIKELY;
    }
}

/// Removes a local that hides a global.
fn hidden_globals(proposals: &mut Proposals<'_>) {
    let (variables, style) = (proposals.variables, proposals.style);
    let hides = |local: &&Variable<'_>| {
        let is_hidden = |outer: &Variable<'_>| {
            outer.name.text() == local.name.text()
                && outer.scope != local.scope
                && outer.scope.holds(local.scope)
                && (style.is_python() || !outer.is_local())
        };
        local.is_local() && !local.is_parameter() && variables.all.iter().any(is_hidden)
    };
    for local in variables.all.iter().filter(hides) {
        if style.is_python() {
            let is_nested =
                local.scope.parent().and_then(|outer| outer.enclosing(Kind::Function)).is_some();
            let code =
                format!("{} {}", if is_nested { "nonlocal" } else { "global" }, local.name.text());
            let first = local.scope.body_statements().first().copied();
            proposals.add(Remedy::Scope, first.map(|first| Change::before(first, &code)));
        } else if local.declaration.is_statement() {
            let together =
                variables.all.iter().filter(|other| other.declaration == local.declaration);
            let kept: Vec<&str> =
                together.clone().filter(|other| !hides(other)).filter_map(declarator).collect();
            let given = together
                .filter(|other| hides(other) && other.value.is_some())
                .filter_map(declarator);
            let declared = (!kept.is_empty())
                .then(|| style.statement(&format!("{} {}", local.type_name(), kept.join(", "))));
            let code: Vec<String> =
                declared.into_iter().chain(given.map(|code| format!("{code};"))).collect();
            let code = if code.is_empty() { ";".to_owned() } else { code.join(" ") };
            proposals.replace(Remedy::Scope, local.declaration, code);
        }
    }
}

/// Gives each call its own copy of the globals that the search sets before it calls itself and
/// reads afterwards.
fn shared_variables(proposals: &mut Proposals<'_>) {
    let (variables, style) = (proposals.variables, proposals.style);
    let Some(search) = proposals.roles.search.as_ref().filter(|_| !style.is_python()) else {
        return;
    };
    let Some(outer_loop) = search.calls[0].enclosing(Kind::Loop) else { return };
    let mut shared: Vec<Node<'_>> = Vec::new();
    for assignment in outer_loop.below(Kind::Assignment).filter(|it| it.operator() == "=") {
        let Some(name) = assignment.part("left") else { continue };
        let is_global =
            variables.used_by(name).is_some_and(|it| !it.is_local() && it.type_name() == "int");
        let is_read_later = |other: Node<'_>| {
            let is_in_the_head = !outer_loop.body().is_some_and(|body| body.holds(other));
            other.text() == name.text() && (is_in_the_head || other.start() > search.calls[0].end())
        };
        let is_known = shared.iter().any(|known| known.text() == name.text());
        let is_before_the_call = assignment.end() < search.calls[0].start();
        if is_global
            && is_before_the_call
            && !is_known
            && outer_loop.below(Kind::Name).any(is_read_later)
        {
            shared.push(name);
        }
    }
    let names: Vec<&str> = shared.iter().map(|name| name.text()).collect();
    let declaration = style.statement(&format!("int {}", names.join(", ")));
    let Some(first) = shared.first().and_then(|&it| statement_of(search.body, it)) else { return };
    // A shared build must write it out together with the loop, or the loop would not see it.
    let change = Change { is_statement: false, ..Change::before(first, &declaration) };
    proposals.add(Remedy::SharedVariable, [change]);
}

/// Returns the name, with its first value if it has one.
fn declarator<'a>(variable: &Variable<'a>) -> Option<&'a str> {
    let mut outer = variable.name.ancestors();
    outer.find(|node| node.parent() == Some(variable.declaration)).map(Node::text)
}
