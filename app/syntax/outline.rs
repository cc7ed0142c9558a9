//! What a file offers to others and needs from them, which tells the files of one program.

use std::collections::HashSet;

use super::{Kind, Language, Node, Syntax, Variable, Variables};

#[derive(Default)]
pub struct Outline {
    /// It can be run.
    pub has_main: bool,
    /// The functions and globals that it defines in C and C++, and its classes in Java.
    pub defines: HashSet<String>,
    /// The names that another file may have to define. In Python and Rust they are modules.
    pub needs: HashSet<String>,
    /// The files that it names in `#include "..."`.
    pub includes: Vec<String>,
}

impl Outline {
    pub fn of(syntax: &Syntax) -> Self {
        let has_main = syntax.all(Kind::Function).any(|function| function.is_named("main"));
        match syntax.language {
            Language::C | Language::Cpp => Self { has_main, ..of_c(syntax) },
            Language::Java => {
                let items = syntax.root().parts();
                let classes = items.filter_map(|class| class.part("body").and(class.part("name")));
                let named = syntax.nodes().filter(|it| it.grammar_name().ends_with("identifier"));
                Self { has_main, defines: texts(classes), needs: texts(named), ..Self::default() }
            }
            Language::Python => {
                let imports = syntax.nodes().filter(|it| it.grammar_name().starts_with("import_"));
                let needs = texts(imports.flat_map(|import| import.below(Kind::Name)));
                let has_main =
                    syntax.all(Kind::Call).any(|call| call.enclosing(Kind::Function).is_none());
                Self { has_main, needs, ..Self::default() }
            }
            Language::Rust => {
                let module =
                    |line: &str| Some(line.split_once("mod ")?.1.split_once(';')?.0.to_owned());
                let needs = syntax.text.lines().filter_map(module).collect();
                Self { has_main: syntax.text.contains("fn main"), needs, ..Self::default() }
            }
        }
    }
}

fn of_c<'a>(syntax: &'a Syntax) -> Outline {
    let variables = Variables::of(syntax);
    let globals =
        variables.all.iter().filter(|variable| !variable.is_local() && !variable.is_parameter());
    let (declared, defined): (Vec<&Variable<'_>>, Vec<&Variable<'_>>) =
        globals.partition(|variable| variable.declaration.text().starts_with("extern"));
    let functions = syntax.all(Kind::Function).filter_map(Node::function_name);
    // A method or a constructor is never called by its name alone, so its declaration counts too.
    let is_of_a_function =
        |node: &Node<'_>| node.is(Kind::Call) || node.grammar_name() == "function_declarator";
    let named = |node: Node<'a>| {
        node.part("function").or(node.part("declarator"))?.below(Kind::Name).last()
    };
    let called = syntax.nodes().filter(is_of_a_function).filter_map(named);
    let quoted = |include: Node<'_>| Some(include.text().split('"').nth(1)?.replace('\\', "/"));
    let includes = syntax.nodes().filter(|node| node.grammar_name() == "preproc_include");
    Outline {
        has_main: false,
        defines: texts(functions.chain(defined.iter().map(|variable| variable.name))),
        needs: texts(called.chain(declared.iter().map(|variable| variable.name))),
        includes: includes.filter_map(quoted).collect(),
    }
}

fn texts<'a>(nodes: impl Iterator<Item = Node<'a>>) -> HashSet<String> {
    nodes.map(|node| node.text().to_owned()).collect()
}
