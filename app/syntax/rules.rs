//! Rules: tests that give up on a case or on a branch of the search.

use super::{Kind, Node, Syntax};

/// Returns whether `node` is a rule: an `if` with no `else` that ends in `return`, `break` or
/// `continue`. Such a test gives up on a case, or on a branch of the search.
pub fn is_rule(node: Node<'_>) -> bool {
    let last = node.body_statements().pop();
    node.is_if_without_else() && last.is_some_and(Node::is_exit)
}

/// Returns each condition that is enough to set off some rule.
pub fn rules(syntax: &Syntax) -> Vec<Node<'_>> {
    let whole = syntax.all(Kind::If).filter(|&node| is_rule(node) && !node.is_unparsed());
    let conditions = whole.filter_map(|rule| rule.part("condition"));
    conditions.flat_map(|condition| clauses(condition, &["||", "or"])).collect()
}

/// Returns the parts of a condition that are joined by one of `operators`.
pub fn clauses<'a>(condition: Node<'a>, operators: &[&str]) -> Vec<Node<'a>> {
    let condition = condition.without_parentheses();
    if condition.is(Kind::Binary) && operators.contains(&condition.operator()) {
        return condition.parts().flat_map(|part| clauses(part, operators)).collect();
    }
    vec![condition]
}
