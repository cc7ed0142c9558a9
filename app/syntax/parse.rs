//! Parses a source with tree-sitter, and works around what its grammars get wrong in contest code.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::{Parser, Tree};

use super::tree::{Kind, Node, NodeData, Syntax};
use super::{Language, Macros, Variables, files, preprocessor};

/// No person nests code this deeply, and the tree is built by recursion.
const MAX_DEPTH: usize = 400;
/// A macro's body is read as the body of a function.
const BEFORE_C_MACRO_BODY: &str = "void f(){";
const BEFORE_RUST_MACRO_BODY: &str = "fn f(){";
const AFTER_MACRO_BODY: &str = "\n;}";

/// `text` must have a line feed at each line end. Code that `macros` leave out is not in the tree.
pub fn parse(language: Language, text: &str, macros: &Macros) -> Syntax {
    let pieces = files::pieces(text);
    let marks = pieces.windows(2).map(|pair| pair[0].1.end..pair[1].1.start);
    let mut visible = blanked(text, marks);
    let mut syntax = parse_as(language, text, &visible);
    if !language.is_c_or_cpp() {
        return syntax;
    }
    let hidden = preprocessor::hidden(&syntax, macros.clone());
    if !hidden.directives.is_empty() {
        visible =
            blanked(&visible, hidden.directives.iter().chain(&hidden.inactive_lines).cloned());
        syntax = parse_as(language, text, &visible);
    }
    if let Some(plainer) = plainer_text(&syntax, &visible) {
        syntax = parse_as(language, text, &plainer);
    }
    Syntax { inactive_lines: hidden.inactive_lines, ..syntax }
}

/// Returns `text` with spaces in `ranges`. Its length and its lines stay.
fn blanked(text: &str, ranges: impl Iterator<Item = Range<usize>>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for at in ranges.flatten().filter(|&at| text.as_bytes()[at] != b'\n') {
        bytes[at] = b' ';
    }
    String::from_utf8(bytes).expect("only whole characters are replaced")
}

/// Rewrites C or C++, keeping its length and structure, so that the grammar cannot misread it. The
/// grammar would take `x<n&&y>=0` for a template, and does not know that a macro may start a loop.
fn plainer_text(syntax: &Syntax, visible: &str) -> Option<String> {
    let variables: HashSet<&str> =
        Variables::of(syntax).all.iter().map(|one| one.name.text()).collect();
    let is_loop = |definition: &Node<'_>| {
        definition.part("value").is_some_and(|body| {
            body.text().starts_with("for") && body.text().trim_end().ends_with(')')
        })
    };
    let loops = syntax.all(Kind::Macro).filter(is_loop);
    let loops: HashSet<&str> = loops.filter_map(|one| Some(one.part("name")?.text())).collect();
    let mut plainer = visible.to_owned();
    for word in syntax.nodes().filter(|node| node.children().next().is_none()) {
        let rest = syntax.text[word.end()..].trim_start();
        let after = syntax.text.len() - rest.len();
        let is_comparison =
            rest.starts_with('<') && !rest.starts_with("<<") && !rest.starts_with("<=");
        if is_comparison && variables.contains(word.text()) && !word.is(Kind::Text) {
            plainer.replace_range(after..=after, ">");
        } else if loops.contains(word.text())
            && word.text().len() > 1
            && word.enclosing(Kind::Macro).is_none()
        {
            plainer
                .replace_range(word.range(), &format!("if{}", " ".repeat(word.text().len() - 2)));
        }
    }
    (plainer != visible).then_some(plainer)
}

/// The tree has the structure of `parsed`, and the text of `text`.
fn parse_as(language: Language, text: &str, parsed: &str) -> Syntax {
    let syntax = Syntax {
        language,
        text: text.to_owned(),
        nodes: Vec::new(),
        comments: Vec::new(),
        lines: files::lines(text),
        inactive_lines: Vec::new(),
    };
    let mut builder = TreeBuilder { syntax, parsed };
    let root = builder.push(Kind::File, "file", None, 0..text.len(), None);
    if let Some(tree) = tree_of(language, parsed) {
        // A file that does not parse at all is one error node, which holds the readable parts.
        match tree.root_node() {
            whole if whole.is_error() => builder.add(whole, None, root, Origin::FILE),
            whole => builder.add_children(whole, root, Origin::FILE),
        }
    }
    builder.syntax
}

pub(super) fn tree_of(language: Language, text: &str) -> Option<Tree> {
    let grammar = match language {
        Language::C => tree_sitter_c::LANGUAGE,
        Language::Cpp => tree_sitter_cpp::LANGUAGE,
        Language::Java => tree_sitter_java::LANGUAGE,
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::Rust => tree_sitter_rust::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).expect("the grammars fit this version of tree-sitter");
    parser.parse(text, None)
}

/// Where the text of one of tree-sitter's trees is in the file.
#[derive(Clone, Copy)]
struct Origin {
    /// This many bytes were put before the text, which stands for `start..end` of the file.
    padding: usize,
    start: usize,
    end: usize,
    depth: usize,
}

impl Origin {
    const FILE: Self = Self { padding: 0, start: 0, end: usize::MAX, depth: 0 };

    fn in_file(self, byte: usize) -> usize {
        (self.start + byte.saturating_sub(self.padding)).min(self.end)
    }

    fn range_of(self, node: tree_sitter::Node<'_>) -> Range<usize> {
        self.in_file(node.start_byte())..self.in_file(node.end_byte())
    }
}

struct TreeBuilder<'a> {
    syntax: Syntax,
    parsed: &'a str,
}

impl TreeBuilder<'_> {
    fn push(
        &mut self,
        kind: Kind,
        grammar_name: &str,
        field: Option<&str>,
        range: Range<usize>,
        parent: Option<usize>,
    ) -> usize {
        let nodes = &mut self.syntax.nodes;
        let (grammar_name, role) = (grammar_name.to_owned(), field.unwrap_or("").to_owned());
        nodes.push(NodeData { kind, grammar_name, role, range, parent, children: Vec::new() });
        let id = nodes.len() - 1;
        if let Some(parent) = parent {
            nodes[parent].children.push(id);
        }
        id
    }

    fn add_children(&mut self, node: tree_sitter::Node<'_>, parent: usize, origin: Origin) {
        let origin = Origin { depth: origin.depth + 1, ..origin };
        let mut cursor = node.walk();
        let mut has_child = cursor.goto_first_child();
        // Rust keeps its tests beside the code, and they are not in the build.
        let mut is_a_test = false;
        while has_child {
            let child = cursor.node();
            if child.kind() == "attribute_item" {
                let attribute = &self.parsed[origin.range_of(child)];
                is_a_test |= ["#[cfg(test)]", "#[test]"].contains(&attribute);
            } else if child.is_extra() || !std::mem::take(&mut is_a_test) {
                self.add(child, cursor.field_name(), parent, origin);
            }
            has_child = cursor.goto_next_sibling();
        }
    }

    fn add(
        &mut self,
        node: tree_sitter::Node<'_>,
        field: Option<&str>,
        parent: usize,
        origin: Origin,
    ) {
        let range = origin.range_of(node);
        match node.kind() {
            "comment" | "line_comment" | "block_comment" => self.syntax.comments.push(range),
            "line_continuation" => {}
            _ if origin.depth > MAX_DEPTH || node.is_missing() => {
                self.push(Kind::Unparsed, node.kind(), field, range, Some(parent));
            }
            "subscript_argument_list" => self.add_children(node, parent, origin),
            // In Rust these are expressions. Here each is its own statement, as in other languages.
            "expression_statement"
                if let Some(inner) = node.named_child(0)
                    && let kind @ (Kind::If | Kind::Loop | Kind::Return | Kind::Jump) =
                        kind_of(inner, &self.syntax.text[range.clone()]) =>
            {
                let id = self.push(kind, inner.kind(), field, range, Some(parent));
                self.add_children(inner, id, origin);
            }
            name => {
                let kind = kind_of(node, &self.syntax.text[range.clone()]);
                let id = self.push(kind, name, field, range.clone(), Some(parent));
                let is_a_macro_body = name == "token_tree"
                    || name == "preproc_arg" && self.syntax.nodes[parent].kind == Kind::Macro;
                if is_a_macro_body {
                    self.add_macro_body(id, origin.depth);
                } else if kind != Kind::Text {
                    self.add_children(node, id, origin);
                }
            }
        }
    }

    /// Parses a macro's body, or the arguments of a Rust macro, which the grammars leave as text.
    fn add_macro_body(&mut self, parent: usize, depth: usize) {
        let is_rust = self.syntax.language == Language::Rust;
        let before = if is_rust { BEFORE_RUST_MACRO_BODY } else { BEFORE_C_MACRO_BODY };
        let Range { start, end } = self.syntax.nodes[parent].range;
        let text = [before, &self.parsed[start..end], AFTER_MACRO_BODY].concat();
        let Some(tree) = tree_of(self.syntax.language, &text) else { return };
        let root = tree.root_node();
        let body = root.named_child(0).and_then(|function| function.child_by_field_name("body"));
        let first = self.syntax.nodes.len();
        let origin = Origin { padding: before.len(), start, end, depth };
        self.add_children(body.unwrap_or(root), parent, origin);
        // A body such as `long long` is no statement, but is no syntax error either.
        if self.syntax.nodes[parent - 1].grammar_name == "identifier" {
            for node in
                self.syntax.nodes[first..].iter_mut().filter(|node| node.kind == Kind::Unparsed)
            {
                node.kind = Kind::Other;
            }
        }
    }
}

fn kind_of(node: tree_sitter::Node<'_>, text: &str) -> Kind {
    match node.kind() {
        _ if node.is_error() => Kind::Unparsed,
        _ if !node.is_named() => Kind::Token,
        "function_definition"
        | "method_declaration"
        | "constructor_declaration"
        | "function_item" => Kind::Function,
        "parameter_declaration"
        | "optional_parameter_declaration"
        | "formal_parameter"
        | "parameter" => Kind::Parameter,
        "compound_statement" | "block" | "constructor_body" => Kind::Block,
        // Only the plainer text has an `if` there.
        "if_statement" if !text.starts_with("if") => Kind::Loop,
        "if_statement" | "elif_clause" | "if_expression" => Kind::If,
        "for_statement"
        | "while_statement"
        | "do_statement"
        | "for_range_loop"
        | "enhanced_for_statement"
        | "for_expression"
        | "while_expression"
        | "loop_expression" => Kind::Loop,
        "return_statement" | "return_expression" => Kind::Return,
        "break_statement" | "continue_statement" | "break_expression" | "continue_expression" => {
            Kind::Jump
        }
        "declaration"
        | "field_declaration"
        | "local_variable_declaration"
        | "let_declaration"
        | "const_item"
        | "static_item" => Kind::Declaration,
        "binary_expression"
        | "binary_operator"
        | "boolean_operator"
        | "comparison_operator"
        | "range_expression" => Kind::Binary,
        "unary_expression" | "unary_operator" | "not_operator" => Kind::Unary,
        "assignment_expression"
        | "assignment"
        | "augmented_assignment"
        | "compound_assignment_expr" => Kind::Assignment,
        "update_expression" => Kind::Increment,
        "call_expression" | "method_invocation" | "call" | "macro_invocation" => Kind::Call,
        "subscript_expression" | "array_access" | "subscript" | "index_expression" => Kind::Index,
        "field_expression" | "field_access" | "attribute" => Kind::Member,
        "cast_expression" => Kind::Cast,
        "parenthesized_expression" | "condition_clause" => Kind::Parentheses,
        "initializer_list" | "array_initializer" | "list" | "tuple" | "array_expression"
        | "tuple_expression" => Kind::List,
        "identifier" | "field_identifier" => Kind::Name,
        "number_literal"
        | "decimal_integer_literal"
        | "hex_integer_literal"
        | "integer"
        | "integer_literal" => Kind::Number,
        "true" | "false" | "boolean_literal" => Kind::Boolean,
        "string_literal" | "raw_string_literal" | "char_literal" | "character_literal"
        | "string" | "system_lib_string" => Kind::Text,
        "preproc_def" | "preproc_function_def" => Kind::Macro,
        _ => Kind::Other,
    }
}
