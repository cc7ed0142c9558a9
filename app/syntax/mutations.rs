//! Small edits that imitate common bugs. `mutate` uses them to break a correct program, and the
//! search for a patch uses them to fix a wrong one.

use super::{Distinct, Edit, EditKind, Kind, Language, Node, Syntax, Variable, Variables};

/// Pairs each operator with those that may be written for it by mistake.
const OPERATORS: [(&str, &[&str]); 30] = [
    ("<", &["<=", ">"]),
    ("<=", &["<", "==", ">="]),
    (">", &[">=", "<"]),
    (">=", &[">", "==", "<="]),
    ("==", &["!=", "<=", ">="]),
    ("!=", &["==", "<", ">"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("/", &["%"]),
    ("%", &["/"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("&", &["|"]),
    ("|", &["&", "^"]),
    ("^", &["|"]),
    ("<<", &[">>"]),
    (">>", &["<<"]),
    ("+=", &["-=", "="]),
    ("-=", &["+=", "="]),
    ("|=", &["=", "&="]),
    ("&=", &["=", "|="]),
    ("^=", &["|="]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("//", &["%"]),
    ("..", &["..="]),
    ("..=", &[".."]),
];
/// Either operand of these may have been forgotten.
const JOINING_OPERATORS: [&str; 8] = ["&&", "||", "and", "or", "&", "|", "+", "-"];
/// A constant this large is likely to be a limit, and the likely bug is a limit that is too low.
const MIN_CAP: i128 = 12;
const CAP_PERCENTS: [i128; 4] = [65, 50, 40, 25];
/// A larger constant is a mask or a hash's multiplier, and has no neighbours that mean anything.
const LARGEST_CHANGED_CONSTANT: i128 = u32::MAX as i128;
const STREAMS: [&str; 3] = ["cin", "cout", "cerr"];

/// Returns every mutation, in the order of the text. No two give the same source.
pub fn mutations(syntax: &Syntax) -> Vec<Edit> {
    let (variables, mut edits) = (Variables::of(syntax), Vec::new());
    let may_change = |node: &Node<'_>| {
        !node.text().is_empty() && !node.is_unparsed() && !node.is_in_an_assertion()
    };
    for node in syntax.nodes().filter(may_change) {
        match node.kind() {
            Kind::Binary if is_on_a_stream(node) => {}
            Kind::Binary | Kind::Assignment | Kind::Increment => {
                edits.extend(other_operators(node).into_iter().chain(lone_operands(node)));
            }
            Kind::Unary => edits.extend(without_operator(node)),
            Kind::Number => edits.extend(other_numbers(node)),
            Kind::Boolean => {
                edits.push(Edit::replace(EditKind::Constant, node, opposite(node.text())))
            }
            Kind::Cast => edits.extend(
                node.part("value")
                    .map(|value| Edit::replace(EditKind::DropCast, node, value.text())),
            ),
            Kind::Name => edits.extend(neighbour(node, &variables)),
            _ => {}
        }
        edits.extend(without_statement(node, &variables));
    }
    edits.sort_by_key(|edit| edit.range().start);
    let mut distinct = Distinct::of(&syntax.text);
    edits.retain(|edit| syntax.is_self_contained(&edit.range()) && distinct.is_new(edit));
    edits
}

fn is_on_a_stream(operation: Node<'_>) -> bool {
    let first = operation.below(Kind::Name).next().map_or("", Node::text);
    matches!(operation.operator(), "<<" | ">>") && STREAMS.contains(&first)
}

fn other_operators(operation: Node<'_>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for token in operation.children().filter(|child| child.is(Kind::Token)) {
        let others =
            OPERATORS.iter().find(|(own, _)| *own == token.text()).map_or(&[][..], |entry| entry.1);
        edits.extend(others.iter().map(|&other| Edit::replace(EditKind::Operator, token, other)));
    }
    edits
}

fn lone_operands(operation: Node<'_>) -> Vec<Edit> {
    let Some((left, right)) = operation.sides() else { return Vec::new() };
    let operator = operation.operator();
    if !JOINING_OPERATORS.contains(&operator) {
        return Vec::new();
    }
    // `a + 1` without its 1 would repeat the edit that changes the 1 to 0.
    let drops_right = right.text() != "1";
    // In `a && b && c`, the `a && b` is no clause of its own.
    let drops_left = operator != "-" && !(left.is(Kind::Binary) && left.operator() == operator);
    let kept =
        [(drops_right, left), (drops_left, right)].into_iter().filter(|&(is_kept, _)| is_kept);
    kept.map(|(_, operand)| Edit::replace(EditKind::DropClause, operation, operand.text()))
        .collect()
}

fn without_operator(operation: Node<'_>) -> Option<Edit> {
    let operand =
        operation.parts().next().filter(|_| !matches!(operation.operator(), "+" | "*"))?;
    Some(Edit::replace(EditKind::Operator, operation, operand.text()))
}

/// Returns the value of an integer as any of the languages writes it, and the letters that give its
/// type.
pub fn number(text: &str) -> Option<(i128, &str)> {
    let digits = text.split(['u', 'U', 'l', 'L', 'i']).next()?;
    let plain = digits.replace(['_', '\''], "").to_lowercase();
    let value = match plain.strip_prefix("0x") {
        Some(hexadecimal) => i128::from_str_radix(hexadecimal, 16).ok()?,
        None => plain.parse().ok()?,
    };
    Some((value, &text[digits.len()..]))
}

fn other_numbers(node: Node<'_>) -> Vec<Edit> {
    let Some((value, suffix)) =
        number(node.text()).filter(|&(value, _)| value <= LARGEST_CHANGED_CONSTANT)
    else {
        return Vec::new();
    };
    let is_in_a_list = node.is_child_of(Kind::List);
    let written =
        |kind: EditKind, value: i128| Edit::replace(kind, node, format!("{value}{suffix}"));
    let near =
        [value + 1, value - 1].into_iter().filter(|&other| other >= 0 || value < 0 || is_in_a_list);
    let mut edits: Vec<Edit> = near.map(|other| written(EditKind::Constant, other)).collect();
    if value >= MIN_CAP {
        edits.extend(CAP_PERCENTS.map(|percent| written(EditKind::Cap, value * percent / 100)));
    }
    // The suffix in `1ULL << cell` works as a cast.
    if suffix.contains(['l', 'L']) {
        edits.push(Edit::replace(EditKind::DropCast, node, node.text().trim_end_matches(suffix)));
    }
    edits
}

pub fn opposite(boolean: &str) -> &'static str {
    match boolean {
        "true" => "false",
        "false" => "true",
        "True" => "False",
        "False" => "True",
        "TRUE" => "FALSE",
        _ => "TRUE",
    }
}

/// Returns the edit that reads the nearest variable of the same type instead.
fn neighbour(name: Node<'_>, variables: &Variables<'_>) -> Option<Edit> {
    let own = variables.used_by(name).filter(|_| is_read(name))?;
    let is_beside = |other: &Variable<'_>| match own.type_name() {
        // Without types, only names that are declared together are known to be alike.
        "" => other.is_like(&own) && other.declaration == own.declaration,
        _ => other.is_like(&own) && other.scope.shares_function_with(own.scope),
    };
    // A variable cannot be read in its own initializer.
    let is_set = |other: &Variable<'_>| other.value.is_none_or(|value| !value.holds(name));
    let visible = variables.in_scope_at(name).filter(|other| {
        other.name != own.name
            && is_beside(other)
            && is_set(other)
            && variables.is_meant_at(other, name)
    });
    let nearest = visible.min_by_key(|other| {
        let distance = other.name.start().abs_diff(own.name.start());
        (other.declaration != own.declaration, distance, other.name.start())
    })?;
    Some(Edit::replace(EditKind::Variable, name, nearest.name.text()))
}

fn is_read(name: Node<'_>) -> bool {
    let Some(parent) = name.parent() else { return false };
    let is_assigned = name.role() == "left" && !parent.is(Kind::Binary)
        || parent.grammar_name() == "pattern_list";
    let is_filled = parent.operator() == "&" && !parent.is(Kind::Binary) || is_on_a_stream(parent);
    !is_assigned && !is_filled && !parent.is(Kind::Increment) && !parent.names_outer_variables()
}

fn without_statement(node: Node<'_>, variables: &Variables<'_>) -> Option<Edit> {
    let language = node.syntax.language;
    let inner =
        if node.grammar_name() == "expression_statement" { node.parts().next()? } else { node };
    let may_go = match inner.kind() {
        // The last expression of a Rust block is its value.
        Kind::Call if language == Language::Rust && inner == node => false,
        Kind::Call => !inner.is_in_an_assertion(),
        Kind::Jump | Kind::Increment => true,
        Kind::If => inner.is_if_without_else(),
        // A function must still return its value, and a variable must still get one.
        Kind::Return => {
            let block = node.parent()?;
            block.parent().is_some_and(Node::is_if_without_else) && block.parts().count() > 1
        }
        Kind::Assignment if language == Language::Python => !variables
            .in_scope_at(inner)
            .any(|one| one.declaration == inner || one.declaration.parent() == Some(inner)),
        Kind::Assignment if language == Language::Java => variables
            .used_by(inner.part("left")?)
            .is_none_or(|one| one.value.is_some() || !one.is_local() || one.is_parameter()),
        Kind::Assignment => true,
        _ => inner.grammar_name() == "comma_expression",
    };
    // Dropping all that an `if` does is the same as dropping the `if`.
    let owner = node.ancestors().skip(1).find(|outer| !outer.is(Kind::Block))?;
    let is_all_of_an_if = owner.is_if_without_else() && owner.body()?.statements().len() == 1;

    (node.is_statement() && may_go && !is_all_of_an_if)
        .then(|| Edit::replace(EditKind::DropStatement, node, language.empty_statement()))
}
