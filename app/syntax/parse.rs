//! Parses a source with tree-sitter, and works around what its grammars get wrong in contest code.

use std::collections::{BTreeMap, HashSet};

use tree_sitter::{Parser, Tree};

use super::tree::{Kind, Node, NodeData, Syntax};
use super::{Language, Variables};

/// No person nests code this deeply, and the tree is built by recursion.
const MAX_DEPTH: usize = 400;
/// A macro's body is read as the body of this function.
const BEFORE_MACRO_BODY: &str = "void f(){";
const AFTER_MACRO_BODY: &str = "\n;}";

/// `text` must have a line feed at each line end. Code that `macros` leave out is not in the tree.
/// Rust has no grammar here, so its tree is empty.
pub fn parse(language: Language, text: &str, macros: &Macros) -> Syntax {
    let first = parse_as(language, text, text, macros);
    match plainer_text(&first) {
        Some(plainer) => parse_as(language, text, &plainer, macros),
        None => first,
    }
}

/// Rewrites C or C++, keeping its length and structure, so that the grammar cannot misread it. The
/// grammar would take `x<n&&y>=0` for a template, and does not know that a macro may start a loop.
fn plainer_text(syntax: &Syntax) -> Option<String> {
    if !syntax.language.is_c_or_cpp() {
        return None;
    }
    let variables: HashSet<&str> =
        Variables::of(syntax).all.iter().map(|one| one.name.text()).collect();
    let is_loop = |definition: &Node<'_>| {
        definition.part("value").is_some_and(|body| {
            body.text().starts_with("for") && body.text().trim_end().ends_with(')')
        })
    };
    let loops = syntax.all(Kind::Macro).filter(is_loop);
    let loops: HashSet<&str> = loops.filter_map(|one| Some(one.part("name")?.text())).collect();
    let mut plainer = syntax.text.clone();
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
    (plainer != syntax.text).then_some(plainer)
}

/// The tree has the structure of `parsed`, and the text of `text`.
fn parse_as(language: Language, text: &str, parsed: &str, macros: &Macros) -> Syntax {
    let syntax =
        Syntax { language, text: text.to_owned(), nodes: Vec::new(), comments: Vec::new() };
    let mut builder = TreeBuilder { syntax, parsed, macros: macros.clone() };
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

fn tree_of(language: Language, text: &str) -> Option<Tree> {
    let grammar = match language {
        Language::C => tree_sitter_c::LANGUAGE,
        Language::Cpp => tree_sitter_cpp::LANGUAGE,
        Language::Java => tree_sitter_java::LANGUAGE,
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::Rust => return None,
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
}

struct TreeBuilder<'a> {
    syntax: Syntax,
    parsed: &'a str,
    macros: Macros,
}

impl TreeBuilder<'_> {
    fn push(
        &mut self,
        kind: Kind,
        grammar_name: &str,
        field: Option<&str>,
        range: std::ops::Range<usize>,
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
        while has_child {
            self.add(cursor.node(), cursor.field_name(), parent, origin);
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
        let range = origin.in_file(node.start_byte())..origin.in_file(node.end_byte());
        match node.kind() {
            "comment" | "line_comment" | "block_comment" => self.syntax.comments.push(range),
            "line_continuation" => {}
            _ if origin.depth > MAX_DEPTH || node.is_missing() => {
                self.push(Kind::Unparsed, node.kind(), field, range, Some(parent));
            }
            "subscript_argument_list" => self.add_children(node, parent, origin),
            "preproc_if" | "preproc_ifdef" | "preproc_elif" | "preproc_elifdef"
            | "preproc_else" => {
                self.add_branches(node, parent, origin);
            }
            name => {
                let kind = kind_of(node, &self.syntax.text[range.clone()]);
                let id = self.push(kind, name, field, range.clone(), Some(parent));
                self.macros.note(node, self.parsed);
                if name == "preproc_arg" && self.syntax.nodes[parent].kind == Kind::Macro {
                    let (padding, start, end) = (BEFORE_MACRO_BODY.len(), range.start, range.end);
                    self.add_macro_body(id, Origin { padding, start, end, ..origin });
                } else if kind != Kind::Text {
                    self.add_children(node, id, origin);
                }
            }
        }
    }

    /// Replaces an `#if` by the code of each branch that may be compiled.
    fn add_branches(&mut self, node: tree_sitter::Node<'_>, parent: usize, origin: Origin) {
        let holds = self.macros.holds(node, self.parsed);
        let [condition, name, alternative] =
            ["condition", "name", "alternative"].map(|role| node.child_by_field_name(role));
        for child in node.named_children(&mut node.walk()) {
            let is_compiled =
                if Some(child) == alternative { holds != Some(true) } else { holds != Some(false) };
            if is_compiled && ![condition, name].contains(&Some(child)) {
                self.add(child, None, parent, Origin { depth: origin.depth + 1, ..origin });
            }
        }
    }

    /// Parses a macro's body, which the grammar leaves as text.
    fn add_macro_body(&mut self, parent: usize, origin: Origin) {
        let text =
            [BEFORE_MACRO_BODY, &self.parsed[origin.start..origin.end], AFTER_MACRO_BODY].concat();
        let Some(tree) = tree_of(self.syntax.language, &text) else { return };
        let root = tree.root_node();
        let body = root.named_child(0).and_then(|function| function.child_by_field_name("body"));
        let first = self.syntax.nodes.len();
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
        "function_definition" | "method_declaration" | "constructor_declaration" => Kind::Function,
        "parameter_declaration" | "optional_parameter_declaration" | "formal_parameter" => {
            Kind::Parameter
        }
        "compound_statement" | "block" | "constructor_body" => Kind::Block,
        // Only the plainer text has an `if` there.
        "if_statement" if !text.starts_with("if") => Kind::Loop,
        "if_statement" | "elif_clause" => Kind::If,
        "for_statement"
        | "while_statement"
        | "do_statement"
        | "for_range_loop"
        | "enhanced_for_statement" => Kind::Loop,
        "return_statement" => Kind::Return,
        "break_statement" | "continue_statement" => Kind::Jump,
        "declaration" | "field_declaration" | "local_variable_declaration" => Kind::Declaration,
        "binary_expression" | "binary_operator" | "boolean_operator" | "comparison_operator" => {
            Kind::Binary
        }
        "unary_expression" | "unary_operator" | "not_operator" => Kind::Unary,
        "assignment_expression" | "assignment" | "augmented_assignment" => Kind::Assignment,
        "update_expression" => Kind::Increment,
        "call_expression" | "method_invocation" | "call" => Kind::Call,
        "subscript_expression" | "array_access" | "subscript" => Kind::Index,
        "field_expression" | "field_access" | "attribute" => Kind::Member,
        "cast_expression" => Kind::Cast,
        "parenthesized_expression" | "condition_clause" => Kind::Parentheses,
        "initializer_list" | "array_initializer" | "list" | "tuple" => Kind::List,
        "identifier" | "field_identifier" => Kind::Name,
        "number_literal" | "decimal_integer_literal" | "hex_integer_literal" | "integer" => {
            Kind::Number
        }
        "true" | "false" => Kind::Boolean,
        "string_literal" | "raw_string_literal" | "char_literal" | "character_literal"
        | "string" | "system_lib_string" => Kind::Text,
        "preproc_def" | "preproc_function_def" => Kind::Macro,
        _ => Kind::Other,
    }
}

/// A compiler may predefine these, although they do not start with an underscore.
const PLAIN_SYSTEM_NAMES: [&str; 3] = ["linux", "unix", "WIN32"];

/// The macros that are defined at some point of a file.
#[derive(Clone, Default)]
pub struct Macros {
    /// Maps each name to its value, if that is a number. If it is empty, any branch may be
    /// compiled.
    defined: BTreeMap<String, Option<i64>>,
}

impl Macros {
    /// Assumes nothing, so that every branch is in the tree.
    pub fn unknown() -> Self {
        Self::default()
    }

    /// Returns the macros of the judge, which runs Windows.
    pub fn on_the_judge() -> Self {
        Self::with_flags(&["-D_WIN32".to_owned(), "-DWIN32".to_owned()])
    }

    /// Returns the macros of tempter's own build, with the user's `flags`.
    pub fn with_flags(flags: &[String]) -> Self {
        let named = flags.iter().filter_map(|flag| flag.strip_prefix("-D")).chain(["ONLINE_JUDGE"]);
        let define = |named: &str| {
            let (name, value) = named.split_once('=').unwrap_or((named, "1"));
            (name.to_owned(), value.parse().ok())
        };
        Self { defined: named.map(define).collect() }
    }

    /// Records a `#define` or an `#undef`.
    fn note(&mut self, node: tree_sitter::Node<'_>, text: &str) {
        let part = |role: &str| Some(text[node.child_by_field_name(role)?.byte_range()].trim());
        match node.kind() {
            _ if self.defined.is_empty() => {}
            "preproc_def" | "preproc_function_def" => {
                let value = part("value").and_then(|value| value.parse().ok());
                self.defined.extend(part("name").map(|name| (name.to_owned(), value)));
            }
            "preproc_call" if part("directive") == Some("#undef") => {
                self.defined.retain(|name, _| Some(name.as_str()) != part("argument"));
            }
            _ => {}
        }
    }

    /// Evaluates the condition of a directive. Returns `None` if it cannot be known.
    fn holds(&self, directive: tree_sitter::Node<'_>, text: &str) -> Option<bool> {
        if let Some(name) = directive.child_by_field_name("name") {
            let is_negated = directive.child(0)?.kind().ends_with("ndef");
            return Some(self.is_defined(&text[name.byte_range()])? != is_negated);
        }
        Some(self.value(directive.child_by_field_name("condition")?, text)? != 0)
    }

    fn is_defined(&self, name: &str) -> Option<bool> {
        // G++ has many names of its own, but none of Microsoft's.
        let may_be_predefined = name.starts_with("__")
            || PLAIN_SYSTEM_NAMES.contains(&name)
            || name.starts_with("_WIN");
        let is_defined = self.defined.contains_key(name);
        (is_defined || !may_be_predefined && !self.defined.is_empty()).then_some(is_defined)
    }

    fn value(&self, node: tree_sitter::Node<'_>, text: &str) -> Option<i64> {
        let own = &text[node.byte_range()];
        let part = |role: &str| self.value(node.child_by_field_name(role)?, text);
        let operator = node.child_by_field_name("operator").map_or("", |operator| operator.kind());
        let holds = match (node.kind(), operator) {
            ("number_literal", _) => {
                return own.trim_end_matches(['L', 'l', 'U', 'u']).parse().ok();
            }
            ("identifier", _) => {
                return if self.is_defined(own)? { self.defined[own] } else { Some(0) };
            }
            ("parenthesized_expression", _) => return self.value(node.named_child(0)?, text),
            ("preproc_defined", _) => self.is_defined(&text[node.named_child(0)?.byte_range()])?,
            (_, "!") => part("argument")? == 0,
            (_, "&&" | "||") => {
                let (deciding, sides) =
                    (operator == "||", ["left", "right"].map(|side| Some(part(side)? != 0)));
                if sides.contains(&Some(deciding)) { deciding } else { sides[0].and(sides[1])? }
            }
            (_, "==") => part("left")? == part("right")?,
            (_, "!=") => part("left")? != part("right")?,
            (_, "<") => part("left")? < part("right")?,
            (_, "<=") => part("left")? <= part("right")?,
            (_, ">") => part("left")? > part("right")?,
            (_, ">=") => part("left")? >= part("right")?,
            _ => return None,
        };
        Some(holds.into())
    }
}
