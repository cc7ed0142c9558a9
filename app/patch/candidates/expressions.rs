//! Changes within one expression.

use super::proposals::{Proposals, UNLIKELY, inside, orders_symbols, without_spaces};
use crate::patch::Remedy;
use crate::patch::roles::{CellUse, cell_symbol};
use crate::syntax::{self, Change, Kind, Language, Node};

/// These undo the mutations of an operator that no other mutation undoes.
const MORE_OPERATORS: [(&str, &[&str]); 8] = [
    ("<", &["!=", ">=", "=="]),
    (">", &["!=", "<=", "=="]),
    ("<=", &[">"]),
    (">=", &["<"]),
    ("==", &["<", ">"]),
    ("+", &["*"]),
    ("|=", &["^="]),
    ("=", &["+=", "-=", "|=", "&="]),
];
const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
/// A limit that is too low is raised this many times over.
const HIGHER_LIMIT: i128 = 4;
/// A smaller constant is no limit.
const MIN_LIMIT: i128 = 8;

pub fn propose(proposals: &mut Proposals<'_>) {
    for node in proposals.syntax.nodes() {
        match node.kind() {
            Kind::Binary => {
                operators(proposals, node);
                brackets(proposals, node);
                remainder(proposals, node);
                missing_terms(proposals, node);
                shared_rows(proposals, node);
                shifted_bounds(proposals, node);
            }
            Kind::Assignment => operators(proposals, node),
            Kind::Increment => increment(proposals, node),
            Kind::Text => literal(proposals, node),
            Kind::Number => limit(proposals, node),
            _ => {}
        }
        bare_macro_body(proposals, node);
        if node.role() == "condition" && node.is_child_of(Kind::If) {
            negations(proposals, node);
            late_bounds(proposals, node);
        }
    }
    fuller_expressions(proposals);
}

fn operators(proposals: &mut Proposals<'_>, operation: Node<'_>) {
    let Some(token) = operation.first_token() else { return };
    let is_statement =
        operation.statement().is_some_and(|statement| inside(statement) == operation);
    let is_in_a_test = operation.ancestors().any(|outer| outer.role() == "condition");
    match token.text() {
        "==" if is_statement => _ = proposals.replace(Remedy::Operator, token, "="),
        "=" if is_in_a_test => _ = proposals.replace(Remedy::Operator, token, "=="),
        _ => {}
    }
    // Most of these would not build, and one that fails costs a second build of them all.
    let is_no_number = |value: Node<'_>| {
        matches!(value.kind(), Kind::Boolean | Kind::List | Kind::Text)
            || value.grammar_name().contains("creation")
    };
    let may_update =
        !(operation.is(Kind::Assignment) && operation.part("right").is_some_and(is_no_number));
    let others = MORE_OPERATORS.iter().filter(|(own, _)| may_update && *own == token.text());
    for &other in others.flat_map(|(_, others)| *others).filter(|it| !orders_symbols(token, it)) {
        proposals.replace(Remedy::Operator, token, other).penalty =
            if other == "!=" { 0 } else { UNLIKELY };
    }
}

/// Changes `a & 1 == 0` to `(a & 1) == 0`, and likewise for any two operators that meet.
fn brackets(proposals: &mut Proposals<'_>, outer: Node<'_>) {
    let Some((left, right)) = outer.sides() else { return };
    let class = |operator: &str| match operator {
        "&&" | "||" | "and" | "or" => "logic",
        "+" | "-" | "*" | "/" | "%" => "arithmetic",
        "&" | "|" | "^" | "==" | "!=" => "bits",
        _ => "",
    };
    let meets = |inner: &Node<'_>| {
        inner.is(Kind::Binary)
            && (inner.operator() != outer.operator() || outer.operator() == "-")
            && class(inner.operator()) == class(outer.operator())
            && !class(outer.operator()).is_empty()
    };
    let text = &outer.syntax.text;
    let on_the_right =
        Some(right).filter(meets).and_then(|inner| Some(left.start()..inner.part("left")?.end()));
    let on_the_left =
        Some(left).filter(meets).and_then(|inner| Some(inner.part("right")?.start()..right.end()));
    for range in on_the_right.into_iter().chain(on_the_left) {
        let bracketed = Change::of(range.clone(), format!("({})", &text[range]));
        // In a sum, brackets seldom are what was meant, and often just weaken a rule.
        let is_a_sum = matches!(outer.operator(), "+" | "-");
        proposals.add(Remedy::Brackets, [bracketed.clone()]).penalty =
            if is_a_sum { UNLIKELY / 2 } else { 0 };
        // A test that never worked may have the wrong sense too.
        if meets(&right)
            && let Some((token, opposite)) = right.first_token().zip(opposite_of_equality(right))
        {
            proposals.add(Remedy::Brackets, [bracketed, Change::replace(token, opposite)]);
        }
    }
}

/// Without brackets, the operators of a macro mix with those around its use.
fn bare_macro_body(proposals: &mut Proposals<'_>, body: Node<'_>) {
    let has_an_operator = body.is(Kind::Binary) || body.grammar_name() == "conditional_expression";
    let holder = body.parent().and_then(Node::parent);
    if has_an_operator && holder.is_some_and(|it| it.grammar_name() == "preproc_arg") {
        proposals.replace(Remedy::Brackets, body, format!("({})", body.text()));
    }
}

fn opposite_of_equality(test: Node<'_>) -> Option<&'static str> {
    match test.operator() {
        "==" => Some("!="),
        "!=" => Some("=="),
        _ => None,
    }
}

/// `x % 2 == 1` is false for a negative x.
fn remainder(proposals: &mut Proposals<'_>, test: Node<'_>) {
    let Some(((left, right), opposite)) = test.sides().zip(opposite_of_equality(test)) else {
        return;
    };
    if left.without_parentheses().operator() == "%" && right.text() == "1" {
        let text = proposals.style.expression(&format!(" {opposite} 0"));
        proposals.add(Remedy::Remainder, [Change::of(left.end()..right.end(), text)]);
    }
}

fn missing_terms(proposals: &mut Proposals<'_>, operation: Node<'_>) {
    let (style, of_header) = (proposals.style, proposals.roles.header_names());
    let is_comparison = COMPARISONS.contains(&operation.operator());
    let is_literal =
        |part: &Node<'_>| matches!(part.kind(), Kind::Number | Kind::Text | Kind::Boolean);
    for operand in operation.parts().filter(|part| is_comparison && !is_literal(part)) {
        let is_a_count = of_header.last() == Some(&operand.text())
            || of_header.contains(&operand.text())
                && matches!(operation.operator(), "==" | "!=" | "<=" | ">");
        for term in [" + 1", " - 1"].into_iter().filter(|_| is_a_count || operand.is(Kind::Name)) {
            let text = operand.text().to_owned() + &style.expression(term);
            proposals.replace(Remedy::MissingTerm, operand, text).penalty =
                if is_a_count { 0 } else { UNLIKELY };
        }
    }
    // A parity check may leave T out.
    if let (Some(left), Some(steps)) = (operation.part("left"), of_header.last())
        && matches!(without_spaces(&operation.text()[left.text().len()..]).as_str(), "%2" | "&1")
        && proposals.can_write(steps, operation)
    {
        let term = style.expression(&format!(" + {steps}"));
        let sum = format!("({}{term})", left.without_parentheses().text());
        proposals.replace(Remedy::MissingTerm, left, sum);
    }
    // A distance may lack its absolute value.
    let absolute = if style.language == Language::Java { "Math.abs" } else { "abs" };
    if let Some(brackets) = operation.parent().filter(|parent| parent.is(Kind::Parentheses))
        && brackets.role() != "condition"
        && operation.operator() == "-"
        && style.language != Language::Rust
        && (!style.language.is_c_or_cpp() || operation.syntax.text.contains("abs("))
    {
        proposals.replace(
            Remedy::MissingTerm,
            brackets,
            format!("{absolute}({})", operation.text()),
        );
    }
    let mask = operation.part("right").filter(|right| !right.is(Kind::Number));
    if let Some(mask) = mask.filter(|_| operation.operator() == "&") {
        let not = if style.language == Language::Rust { "!" } else { "~" };
        proposals.replace(Remedy::Operator, mask, format!("{not}{}", mask.text())).penalty =
            UNLIKELY;
    }
}

/// Where the source has `8 * row + col` elsewhere, a lone `8 * row` or `col` may have lost a term.
fn fuller_expressions(proposals: &mut Proposals<'_>) {
    let syntax = proposals.syntax;
    let is_a_sum = |node: &Node<'_>| node.is(Kind::Binary) && matches!(node.operator(), "+" | "-");
    let is_a_whole_value = |node: &Node<'_>| {
        let parent = node.parent().filter(|_| matches!(node.kind(), Kind::Name | Kind::Binary));
        parent.is_some_and(|parent| match parent.kind() {
            Kind::Assignment => node.role() == "right",
            Kind::Index => node.start() > parent.start(),
            _ => parent.role() == "arguments" || node.role() == "value",
        })
    };
    let sums: Vec<Node<'_>> = syntax.nodes().filter(is_a_sum).collect();
    for value in syntax.nodes().filter(is_a_whole_value) {
        let own = without_spaces(value.text());
        for &sum in sums.iter().filter(|sum| sum.shares_function_with(value)) {
            if sum.parts().any(|term| without_spaces(term.text()) == own)
                && proposals.can_write(sum.text(), value)
            {
                proposals.replace(Remedy::MissingTerm, value, sum.text()).penalty = UNLIKELY;
            }
        }
    }
}

fn negations(proposals: &mut Proposals<'_>, condition: Node<'_>) {
    let not = if proposals.style.is_python() { "not " } else { "!" };
    for clause in syntax::clauses(condition, &["||", "or", "&&", "and"]) {
        let negated = match clause.kind() {
            Kind::Name | Kind::Index | Kind::Call => clause.text().to_owned(),
            Kind::Binary if matches!(clause.operator(), "%" | "&") => {
                format!("({})", clause.text())
            }
            _ => continue,
        };
        proposals.replace(Remedy::Operator, clause, format!("{not}{negated}"));
    }
}

/// Moves the clauses that read a cell behind those that test its bounds.
fn late_bounds(proposals: &mut Proposals<'_>, condition: Node<'_>) {
    let reads_a_cell = |clause: &Node<'_>| clause.descendants().any(|it| CellUse::of(it).is_some());
    for operators in [["||", "or"], ["&&", "and"]] {
        let bracketed = |clause: Node<'_>| {
            clause.parent().is_some_and(|it| it.is(Kind::Parentheses) && it != condition)
        };
        let clauses = syntax::clauses(condition, &operators);
        let mut sorted = clauses.clone();
        sorted.sort_by_key(reads_a_cell);
        if !clauses.iter().copied().any(bracketed) {
            let changes = clauses.iter().zip(sorted).filter(|(old, new)| *old != new);
            proposals.add(
                Remedy::LateBounds,
                changes.map(|(&old, new)| Change::replace(old, new.text())),
            );
        }
    }
}

/// A test of all four bounds may count from 0 where the maze is stored from 1, or the other way round.
fn shifted_bounds(proposals: &mut Proposals<'_>, test: Node<'_>) {
    let shifted = |comparison: Node<'_>| {
        let pairs = [("<", "<="), ("<=", "<"), (">", ">="), (">=", ">")];
        let (_, other) = pairs.into_iter().find(|(own, _)| *own == comparison.operator())?;
        Some(Change::replace(comparison.first_token()?, other))
    };
    let changes: Vec<Change> = test.below(Kind::Binary).filter_map(shifted).collect();
    if changes.len() == 4 {
        proposals.add(Remedy::Operator, changes);
    }
}

/// `[[False] * m] * n` is n times the same list.
fn shared_rows(proposals: &mut Proposals<'_>, product: Node<'_>) {
    let Some((list, count)) = product.sides().filter(|(list, _)| list.is(Kind::List)) else {
        return;
    };
    if let Some(row) = list.parts().next().filter(|row| row.below(Kind::List).next().is_some()) {
        let (row, count) = (row.text(), count.without_parentheses().text());
        proposals.replace(Remedy::SharedRows, product, format!("[{row} for _ in range({count})]"));
    }
}

/// Changes `step++` as an argument to `step + 1`.
fn increment(proposals: &mut Proposals<'_>, increment: Node<'_>) {
    let is_argument = |node: &Node<'_>| node.parent().is_some_and(|it| it.role() == "arguments");
    let function = increment.enclosing(Kind::Function).filter(|_| is_argument(&increment));
    let Some(function) = function else { return };
    let style = proposals.style;
    let as_sum = |one: Node<'_>| {
        let (name, sign) = (one.parts().next().map_or("", Node::text), &one.operator()[..1]);
        Change::replace(one, style.expression(&format!("{name} {sign} 1")))
    };
    // If the four calls are written out, each of them has the same bug.
    let alike = function.below(Kind::Increment).filter(|other| other.text() == increment.text());
    proposals.add(Remedy::Increment, alike.filter(is_argument).map(as_sum));
}

fn literal(proposals: &mut Proposals<'_>, literal: Node<'_>) {
    let text = literal.text();
    if text.contains("%c") && !text.contains(" %c") {
        proposals.replace(Remedy::LineBreaks, literal, text.replace("%c", " %c"));
    }
    let Some(symbol) = cell_symbol(literal) else { return };
    let others: &[char] = match symbol {
        '.' => &['X'],
        'X' => &['.'],
        'S' | 'D' | ' ' => &[],
        _ if "sdx".contains(symbol) => &[symbol.to_ascii_uppercase()],
        _ => &['X', '.', 'D'],
    };
    for other in others {
        let (remedy, new) = (Remedy::Text, text.replace(symbol, &other.to_string()));
        let alike = literal.syntax.all(Kind::Text).filter(|same| same.text() == text);
        proposals.add(remedy, alike.map(|same| Change::replace(same, &*new)));
        proposals.replace(remedy, literal, new);
    }
    // A step on to floor alone never gets to D.
    if let Some(test) = literal.parent().filter(|test| symbol == '.' && test.is(Kind::Binary))
        && let Some(cell) = test.parts().next()
    {
        let opposite = if test.operator() == "==" { " != " } else { " == " };
        let wall = proposals.style.expression(opposite) + &text.replace('.', "X");
        proposals.add(Remedy::MissingTerm, [Change::of(cell.end()..test.end(), wall)]);
    }
}

/// Raises a limit, or widens the `1` of `1 << cell`.
fn limit(proposals: &mut Proposals<'_>, number: Node<'_>) {
    let Some((value, suffix)) = syntax::number(number.text()) else { return };
    let Some(operation) = number.parent().filter(|parent| parent.is(Kind::Binary)) else { return };
    let is_limit = value >= MIN_LIMIT && COMPARISONS.contains(&operation.operator());
    if is_limit && let Some(higher) = value.checked_mul(HIGHER_LIMIT) {
        proposals.replace(Remedy::Constant, number, format!("{higher}{suffix}"));
    }
    if operation.operator() == "<<"
        && number.role() == "left"
        && suffix.is_empty()
        && !matches!(proposals.style.language, Language::Python | Language::Rust)
    {
        let wide = if proposals.style.language == Language::Java { "L" } else { "ULL" };
        proposals.replace(Remedy::Constant, number, format!("{value}{wide}"));
    }
}
