//! A syntax tree that has the same kinds of node in every language.

use std::iter;
use std::ops::Range;

use super::{Language, Place, files, preprocessor};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Function,
    Parameter,
    Block,
    If,
    Loop,
    Return,
    /// `break` or `continue`.
    Jump,
    /// A declaration of variables, in a block, a class or the file.
    Declaration,
    /// A binary operation, or a chain of comparisons in Python.
    Binary,
    Unary,
    /// An assignment with `=`, `+=` or the like.
    Assignment,
    /// `++` or `--`.
    Increment,
    Call,
    Index,
    /// `a.b` or `a->b`.
    Member,
    Cast,
    Parentheses,
    /// The elements that an array starts with.
    List,
    Name,
    Number,
    Boolean,
    /// A string or a character.
    Text,
    /// A keyword, an operator or a bracket.
    Token,
    /// `#define`, with its body.
    Macro,
    /// A part that does not parse.
    Unparsed,
    Other,
}

pub struct Syntax {
    pub language: Language,
    /// It holds all the files of the program, as [`files`] joins them.
    pub text: String,
    /// They are in the order of the text, each before its children. Comments are left out.
    pub(super) nodes: Vec<NodeData>,
    pub(super) comments: Vec<Range<usize>>,
    /// The byte at which each line starts, with its place.
    pub(super) lines: Vec<(usize, Place)>,
    /// The lines that an `#if` leaves out.
    pub(super) inactive_lines: Vec<Range<usize>>,
}

pub(super) struct NodeData {
    pub kind: Kind,
    pub grammar_name: String,
    pub role: String,
    pub range: Range<usize>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub syntax: &'a Syntax,
    pub(super) id: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Syntax {
    pub fn root(&self) -> Node<'_> {
        Node { syntax: self, id: 0 }
    }

    /// Returns every node, in the order of the text.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        (0..self.nodes.len()).map(|id| Node { syntax: self, id })
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().below(kind)
    }

    pub fn place(&self, at: usize) -> Place {
        self.line_of(at).1
    }

    /// Returns what stands before a byte on its line.
    pub fn before_on_its_line(&self, at: usize) -> &str {
        &self.text[self.line_of(at).0..at]
    }

    fn line_of(&self, at: usize) -> (usize, Place) {
        let earlier = &self.lines[..self.lines.partition_point(|&(start, _)| start <= at)];
        earlier.last().copied().unwrap_or((0, Place { file: 0, line: 1 }))
    }

    /// Returns the first line of each part that does not parse.
    pub fn unparsed_lines(&self) -> Vec<Place> {
        let mut lines: Vec<Place> = self.all(Kind::Unparsed).map(Node::place).collect();
        lines.dedup();
        lines
    }

    /// Returns the lines of code that an `#if` leaves out.
    pub fn inactive_lines(&self) -> Vec<Place> {
        let has_code = |line: &&Range<usize>| !self.text[(*line).clone()].trim().is_empty();
        self.inactive_lines.iter().filter(has_code).map(|line| self.place(line.start)).collect()
    }

    /// Returns whether a byte is outside every comment and string.
    pub fn is_code(&self, at: usize) -> bool {
        let mut texts = self.all(Kind::Text).map(Node::range).chain(self.comments.iter().cloned());
        !texts.any(|text| text.contains(&at))
    }

    /// Returns whether `range` can be replaced or repeated. It must lie within one file, and must
    /// not cut an `#if` in two.
    pub fn is_self_contained(&self, range: &Range<usize>) -> bool {
        let code = &self.text[range.clone()];
        !code.contains(files::MARK)
            && (!self.language.is_c_or_cpp() || preprocessor::is_balanced(code))
    }

    /// Returns the innermost node that holds all of `range`.
    pub fn around(&self, range: &Range<usize>) -> Node<'_> {
        let holds = |node: &Node<'_>| node.start() <= range.start && range.end <= node.end();
        let path = iter::successors(Some(self.root()), |node| node.children().find(holds));
        path.last().unwrap_or(self.root())
    }
}

impl<'a> Node<'a> {
    fn data(self) -> &'a NodeData {
        &self.syntax.nodes[self.id]
    }

    pub fn kind(self) -> Kind {
        self.data().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub fn is_child_of(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.is(kind))
    }

    pub fn is_if_without_else(self) -> bool {
        self.is(Kind::If) && self.part("alternative").is_none()
    }

    /// Returns whether it is a `return`, `break` or `continue`.
    pub fn is_exit(self) -> bool {
        matches!(self.kind(), Kind::Return | Kind::Jump)
    }

    /// Returns its name in the grammar. This tells apart nodes that only one language has.
    pub fn grammar_name(self) -> &'a str {
        &self.data().grammar_name
    }

    /// Returns what it is to its parent, such as `condition` or `body`.
    pub fn role(self) -> &'a str {
        &self.data().role
    }

    pub fn range(self) -> Range<usize> {
        self.data().range.clone()
    }

    pub fn start(self) -> usize {
        self.data().range.start
    }

    pub fn end(self) -> usize {
        self.data().range.end
    }

    pub fn text(self) -> &'a str {
        &self.syntax.text[self.range()]
    }

    pub fn place(self) -> Place {
        self.syntax.place(self.start())
    }

    /// Returns its line within its own file.
    pub fn line(self) -> u32 {
        self.place().line
    }

    pub fn holds(self, other: Self) -> bool {
        self.start() <= other.start() && other.end() <= self.end()
    }

    pub fn parent(self) -> Option<Self> {
        self.data().parent.map(|id| Self { id, ..self })
    }

    /// Returns this node, and then each node that contains it.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        iter::successors(Some(self), |node| node.parent())
    }

    pub fn enclosing(self, kind: Kind) -> Option<Self> {
        self.ancestors().find(|node| node.is(kind))
    }

    pub fn shares_function_with(self, other: Self) -> bool {
        self.enclosing(Kind::Function) == other.enclosing(Kind::Function)
    }

    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.data().children.iter().map(move |&id| Self { id, ..self })
    }

    /// Returns its children, apart from keywords, operators and brackets.
    pub fn parts(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.children().filter(|child| !child.is(Kind::Token))
    }

    pub fn part(self, role: &str) -> Option<Self> {
        self.children().find(|child| child.role() == role)
    }

    /// Returns this node and all that it contains, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        let last = iter::successors(Some(self), |node| node.children().next_back()).last();
        (self.id..=last.unwrap_or(self).id).map(move |id| Self { id, ..self })
    }

    pub fn below(self, kind: Kind) -> impl Iterator<Item = Self> + Clone {
        self.descendants().filter(move |node| node.is(kind))
    }

    /// Returns the two sides of an operation or an assignment.
    pub fn sides(self) -> Option<(Self, Self)> {
        self.part("left").zip(self.part("right"))
    }

    pub fn first_token(self) -> Option<Self> {
        self.children().find(|child| child.is(Kind::Token))
    }

    /// Returns the text of its first token, which for an operation is the operator.
    pub fn operator(self) -> &'a str {
        self.first_token().map_or("", Self::text)
    }

    pub fn without_parentheses(self) -> Self {
        match self.parts().next() {
            Some(inner) if self.is(Kind::Parentheses) => inner.without_parentheses(),
            _ => self,
        }
    }

    /// Returns whether it is Python's `global` or `nonlocal`.
    pub fn names_outer_variables(self) -> bool {
        matches!(self.grammar_name(), "global_statement" | "nonlocal_statement")
    }

    /// Returns whether it stands where a statement does, in a block or as the body of another.
    pub fn is_statement(self) -> bool {
        let Some(parent) = self.parent().filter(|_| !self.is(Kind::Token)) else { return false };
        if self.syntax.language == Language::Python {
            return matches!(parent.kind(), Kind::Block | Kind::File);
        }
        let is_body = matches!(self.role(), "body" | "consequence" | "alternative");
        match parent.kind() {
            Kind::Block => !self.grammar_name().starts_with("preproc") && !self.is(Kind::Macro),
            Kind::If | Kind::Loop => is_body && self.grammar_name() != "else_clause",
            _ => {
                parent.grammar_name() == "else_clause"
                    || parent.grammar_name() == "case_statement" && self.role() != "value"
            }
        }
    }

    /// Returns the innermost statement that it is in, or itself.
    pub fn statement(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_statement())
    }

    /// Returns the statements of a block. Any other node is returned alone.
    pub fn statements(self) -> Vec<Self> {
        match self.kind() {
            Kind::Block | Kind::File => self.parts().filter(|part| part.is_statement()).collect(),
            _ => vec![self],
        }
    }

    /// Returns the body of a loop or a function, or the first branch of an `if`.
    pub fn body(self) -> Option<Self> {
        self.part("body").or_else(|| self.part("consequence"))
    }

    pub fn body_statements(self) -> Vec<Self> {
        self.body().map_or(Vec::new(), Self::statements)
    }

    /// Returns the name of a function, or of the one that a call calls, without its object or
    /// class.
    pub fn function_name(self) -> Option<Self> {
        let named = ["name", "function", "macro"].into_iter().find_map(|role| self.part(role));
        let named = named.or_else(|| {
            let declarator =
                self.descendants().find(|node| node.grammar_name() == "function_declarator");
            declarator?.part("declarator")
        })?;
        named.below(Kind::Name).last()
    }

    pub fn is_named(self, name: &str) -> bool {
        self.function_name().is_some_and(|own| own.text() == name)
    }

    /// Returns whether it is a function that calls itself.
    pub fn is_recursive(self) -> bool {
        let name = self.is(Kind::Function).then(|| self.function_name()).flatten();
        name.is_some_and(|name| self.below(Kind::Call).any(|call| call.is_named(name.text())))
    }

    pub fn arguments(self) -> Vec<Self> {
        self.part("arguments").map_or(Vec::new(), |list| list.parts().collect())
    }

    /// Returns whether it is in an assertion, which checks the program and is no part of its work.
    pub fn is_in_an_assertion(self) -> bool {
        self.ancestors().any(|outer| {
            let called = outer.is(Kind::Call).then(|| outer.function_name()).flatten();
            let name = called.map_or(outer.grammar_name(), Self::text);
            name.to_lowercase().split('_').any(|word| word == "assert")
        })
    }

    /// Returns whether it, or the statement that it is in, has a part that does not parse.
    pub fn is_unparsed(self) -> bool {
        let is_broken = |node: Self| node.children().any(|child| child.is(Kind::Unparsed));
        let is_simple = |statement: &Self| statement.body().is_none() && !statement.is(Kind::Block);
        let own = self.statement().filter(is_simple);
        self.enclosing(Kind::Unparsed).is_some()
            || own.is_some_and(|own| own.descendants().any(is_broken))
    }
}

/// Returns whether `node` looks like a pruning rule: an `if` with no `else` that ends in `return`, `break` or
/// `continue`. Such a test gives up on a case, or on a branch of the search.
pub fn is_pruning_rule(node: Node<'_>) -> bool {
    let last = node.body_statements().pop();
    node.is_if_without_else() && last.is_some_and(Node::is_exit)
}

/// Returns each condition that is enough to set off some rule.
pub fn pruning_conditions(syntax: &Syntax) -> Vec<Node<'_>> {
    let whole = syntax.all(Kind::If).filter(|&node| is_pruning_rule(node) && !node.is_unparsed());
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
