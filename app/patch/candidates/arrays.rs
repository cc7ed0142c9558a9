//! Changes to the size of an array, and to a table of directions.

use super::proposals::{Proposals, without_spaces};
use crate::diagnose::CrashReport;
use crate::patch::Remedy;
use crate::syntax::{self, Change, Kind, Node, Syntax};

const DIRECTIONS: [[i128; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
/// This leaves room for a side of 7, a border and a terminator.
const AMPLE_SIDE: i128 = 10;
/// A smaller array does not hold a maze.
const MIN_SIDE: i128 = 5;
/// A list that overflows is made this many times as long.
const LONGER_LIST: i128 = 100;
/// This is added to the penalty of an array that no sanitizer has named.
pub const NOT_REPORTED: u32 = 3;

pub fn propose(proposals: &mut Proposals<'_>, report: Option<&CrashReport>) {
    for node in proposals.syntax.nodes().filter(|node| node.grammar_name() == "array_declarator") {
        array_size(proposals, node, report.is_some_and(|report| is_overflowed(node, report)));
    }
    directions(proposals);
}

/// Returns whether `report` says that an index has gone just past the end of this array.
fn is_overflowed(declarator: Node<'_>, report: &CrashReport) -> bool {
    let Some((name, line)) = declarator.below(Kind::Name).next().zip(report.line.as_ref()) else {
        return false;
    };
    let sizes = declarator.descendants().filter(|node| node.role() == "size").filter_map(size_of);
    let mut words = line.text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
    let is_at_the_end = |(_, size): (Node<'_>, i128)| {
        report.mentions(&[&format!("index {size} out of bounds"), "buffer-overflow"])
    };
    words.any(|word| word == name.text()) && sizes.clone().any(is_at_the_end)
}

/// Returns the number that gives a size, which may be that of a constant, and its value.
fn size_of(size: Node<'_>) -> Option<(Node<'_>, i128)> {
    let names = size.syntax.all(Kind::Name).filter(|name| name.text() == size.text());
    let mut values =
        names.filter_map(|name| name.parent()?.part("value")?.below(Kind::Number).next());
    let number = if size.is(Kind::Number) { size } else { values.next()? };
    Some((number, syntax::number(number.text())?.0))
}

/// Enlarges an array with no room to spare, or a list that has overflowed.
fn array_size(proposals: &mut Proposals<'_>, declarator: Node<'_>, is_overflowed: bool) {
    let is_outermost =
        declarator.parent().is_some_and(|it| it.grammar_name() != declarator.grammar_name());
    let Some(declaration) = declarator.enclosing(Kind::Declaration).filter(|_| is_outermost) else {
        return;
    };
    let is_a_list = declarator.part("declarator").is_some_and(|inner| inner.is(Kind::Name));
    let list_size = declarator
        .part("size")
        .and_then(size_of)
        .filter(|&(_, size)| is_a_list && size >= AMPLE_SIDE - 2);
    // A short list more likely has a loop that runs too far.
    if let Some((number, size)) = list_size.filter(|_| is_overflowed) {
        proposals.replace(Remedy::ArraySize, number, (size * LONGER_LIST).to_string()).is_certain =
            size > AMPLE_SIDE * 2;
    }
    let enlarged = |size: Node<'_>| match size_of(size) {
        Some((number, value)) => (MIN_SIDE..AMPLE_SIDE - 2)
            .contains(&value)
            .then(|| Change::replace(number, AMPLE_SIDE.to_string())),
        None => (!size.is(Kind::Binary)).then(|| {
            Change::replace(size, proposals.style.expression(&format!("{} + 1", size.text())))
        }),
    };
    let sizes = |within: Node<'_>| {
        let mut changes: Vec<Change> = Vec::new();
        for change in within.descendants().filter(|node| node.role() == "size").filter_map(enlarged)
        {
            if !changes.contains(&change) {
                changes.push(change);
            }
        }
        changes
    };
    let (own, all) = (sizes(declarator), sizes(declaration.syntax.root()));
    // Code that walks through the rows as one run of cells needs their length to stay.
    let is_local = declaration.enclosing(Kind::Block).is_some();
    let first_only = Vec::from_iter(own.first().filter(|_| is_local).cloned());
    for (penalty, changes) in (0..).zip([own, all, first_only]) {
        proposals.add(Remedy::ArraySize, changes).penalty =
            penalty + if is_overflowed { 0 } else { NOT_REPORTED };
    }
}

/// Returns the row and the column of each step, if the source has one table of four directions.
fn direction_table(syntax: &Syntax) -> Option<[[Node<'_>; 2]; 4]> {
    let mut numbers: Vec<Vec<Node<'_>>> = Vec::new();
    for list in syntax.all(Kind::List).filter(|list| !list.is_child_of(Kind::List)) {
        let elements =
            list.below(Kind::List).flat_map(Node::parts).filter(|part| !part.is(Kind::List));
        numbers.push(elements.collect());
    }
    // `{0}` only clears an array.
    numbers
        .retain(|table| table.len() > 1 && table.iter().all(|&number| step_of(number).is_some()));
    let flat = numbers.concat();
    if flat.len() != 2 * DIRECTIONS.len() {
        return None;
    }
    let is_by_rows = numbers.len() == 2
        || flat[0].parent().is_some_and(|list| list.parts().count() == DIRECTIONS.len());
    let pair = |index: usize| {
        if is_by_rows {
            [flat[index], flat[index + DIRECTIONS.len()]]
        } else {
            [flat[2 * index], flat[2 * index + 1]]
        }
    };
    Some([0, 1, 2, 3].map(pair))
}

fn step_of(number: Node<'_>) -> Option<i128> {
    without_spaces(number.text()).parse::<i128>().ok().filter(|value| value.abs() <= 1)
}

/// Returns the lists that hold all four directions between them.
pub fn whole_direction_tables(syntax: &Syntax) -> Vec<Node<'_>> {
    let is_whole = |table: &[[Node<'_>; 2]; 4]| {
        DIRECTIONS
            .iter()
            .all(|wanted| table.iter().any(|step| step.map(step_of) == wanted.map(Some)))
    };
    let numbers = direction_table(syntax).filter(is_whole).into_iter().flatten().flatten();
    numbers.filter_map(Node::parent).collect()
}

/// Fixes a table of directions in which one is repeated, or is no step at all.
fn directions(proposals: &mut Proposals<'_>) {
    let Some(table) = direction_table(proposals.syntax) else { return };
    let mut missing = DIRECTIONS.to_vec();
    let mut is_new = |step: &[Node<'_>; 2]| {
        missing.extract_if(.., |direction| direction.map(Some) == step.map(step_of)).count() > 0
    };
    let wrong: Vec<[Node<'_>; 2]> = table.into_iter().filter(|step| !is_new(step)).collect();
    let numbers = wrong.into_iter().flatten().zip(missing.into_iter().flatten());
    let changes = numbers
        .filter(|&(old, new)| step_of(old) != Some(new))
        .map(|(old, new)| Change::replace(old, new.to_string()));
    proposals.add(Remedy::Direction, changes).is_certain = true;
}
