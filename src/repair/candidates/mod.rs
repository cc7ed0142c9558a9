//! The changes that might mend a program: those of `mutate`, and those that real programs need.

mod expressions;
mod marks;
mod names;
mod rules;
mod statements;

use std::collections::HashSet;

use super::Remedy;
use super::roles::Roles;
use super::style::CodeStyle;
use crate::source::{self, Change, Edit, EditKind, Kind, Node, Syntax, Variables};

#[derive(Clone)]
pub struct Candidate {
    pub remedy: Remedy,
    /// The first is at the line to name.
    pub changes: Vec<Change>,
    /// What those need elsewhere, such as a header.
    pub helpers: Vec<Change>,
    /// Added to the remedy's cost, for one that is less likely than others of its kind.
    pub doubt: u32,
}

/// The doubt of changes that are so many, and so seldom right, that only a long search tries them.
pub const FAR_FETCHED: u32 = 25;

impl Candidate {
    pub fn cost(&self) -> u32 {
        self.remedy.cost() + self.doubt
    }

    pub fn edit(&self) -> Edit {
        Edit::new(EditKind::Other, [&self.helpers[..], &self.changes].concat())
    }
}

/// What is known of a source, and the candidates so far.
struct Proposals<'a> {
    syntax: &'a Syntax,
    variables: &'a Variables<'a>,
    roles: &'a Roles<'a>,
    style: &'a CodeStyle<'a>,
    all: Vec<Candidate>,
}

/// The cheapest first. No two give the same source.
pub fn candidates(syntax: &Syntax) -> Vec<Candidate> {
    let (variables, roles, style) =
        (&Variables::of(syntax), &Roles::of(syntax), &CodeStyle::of(syntax));
    let mut proposals = Proposals { syntax, variables, roles, style, all: Vec::new() };
    proposals.add_mutations();
    expressions::propose(&mut proposals);
    names::propose(&mut proposals);
    statements::propose(&mut proposals);
    marks::propose(&mut proposals);
    rules::propose(&mut proposals);

    let mut all = proposals.all;
    all.sort_by_key(Candidate::cost);
    let mut sources: HashSet<String> = HashSet::from([syntax.text.clone()]);
    all.retain(|candidate| {
        !candidate.changes.iter().any(|change| syntax.around(&change.range).is_unparsed())
            && sources.insert(Change::apply_to_all(&candidate.edit().changes, &syntax.text))
    });
    all
}

impl<'a> Proposals<'a> {
    fn add(&mut self, remedy: Remedy, changes: impl Into<Vec<Change>>) -> &mut Candidate {
        self.all.push(Candidate { remedy, changes: changes.into(), helpers: Vec::new(), doubt: 0 });
        self.all.last_mut().expect("one was just added")
    }

    fn replace(
        &mut self,
        remedy: Remedy,
        node: Node<'_>,
        text: impl Into<String>,
    ) -> &mut Candidate {
        self.add(remedy, [Change::replace(node, text)])
    }

    /// Whether each variable that `code` names is in scope at `place`.
    fn can_write(&self, code: &str, place: Node<'_>) -> bool {
        let words =
            code.split(|symbol: char| !symbol.is_alphanumeric() && !"_.'\"".contains(symbol));
        words.filter_map(|word| word.split('.').next()).all(|word| {
            self.variables.named_at(word, place).is_some()
                || self.variables.all.iter().all(|variable| variable.name.text() != word)
        })
    }

    fn insert_before(&mut self, remedy: Remedy, statement: Node<'_>, code: &str) {
        if self.can_write(code, statement) {
            self.add(remedy, [Change::before(statement, code)]);
        }
    }

    fn insert_after(&mut self, remedy: Remedy, statement: Node<'_>, code: &str) {
        if self.can_write(code, statement) && !is_exit(statement) {
            self.add(remedy, [Change::after(statement, code)]);
        }
    }

    fn add_mutations(&mut self) {
        let token = |edit: &Edit| self.syntax.around(&edit.range());
        let mut mutations = source::mutations(self.syntax);
        mutations.retain(|edit| !orders_symbols(token(edit), &edit.changes[0].text));
        let mut in_pairs: Vec<(Remedy, Vec<Change>)> = Vec::new();
        for edit in &mutations {
            let remedy = remedy_of(edit, token(edit));
            // A slip in the test of rows is mostly made again in that of columns.
            let is_twin = |other: &&Edit| {
                other.changes[0].text == edit.changes[0].text
                    && token(other).text() == token(edit).text()
                    && token(other).statement() == token(edit).statement()
            };
            let twins = mutations.iter().filter(is_twin).flat_map(|twin| twin.changes.clone());
            if matches!(edit.kind, EditKind::Operator | EditKind::Constant)
                && token(edit).enclosing(Kind::List).is_none()
            {
                in_pairs.push((remedy, twins.collect()));
            }
            in_pairs.push((remedy, edit.changes.clone()));
        }
        for (remedy, changes) in in_pairs {
            let doubt = changes.len() as u32 - 1;
            self.add(remedy, changes).doubt = doubt;
        }
    }
}

/// `node` is what the mutation replaces.
fn remedy_of(mutation: &Edit, node: Node<'_>) -> Remedy {
    let statement = node.statement();
    let is_of_a_rule = statement.is_some_and(source::is_rule);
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

/// Whether `operator` in the place of `token` gives a test such as `cell >= 'X'`. That may happen
/// to work, but nobody would write it.
fn orders_symbols(token: Node<'_>, operator: &str) -> bool {
    let compares_a_symbol = |test: Node<'_>| test.parts().any(|part| part.is(Kind::Text));
    matches!(operator, "<" | "<=" | ">" | ">=") && token.parent().is_some_and(compares_a_symbol)
}

fn is_exit(statement: Node<'_>) -> bool {
    matches!(statement.kind(), Kind::Return | Kind::Jump)
}

/// What a statement that is just an expression holds. Any other is itself.
fn inside(statement: Node<'_>) -> Node<'_> {
    let is_wrapped = statement.grammar_name() == "expression_statement";
    statement.parts().next().filter(|_| is_wrapped).unwrap_or(statement)
}

/// The statement of `block` that holds `node`.
fn statement_of<'a>(block: Node<'a>, node: Node<'_>) -> Option<Node<'a>> {
    block.statements().into_iter().find(|statement| statement.holds(node))
}

fn without_spaces(code: &str) -> String {
    code.split_whitespace().collect()
}
