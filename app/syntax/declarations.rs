//! What a source declares: its variables with their scopes, and the names that it shares with the
//! other files of its program.

use std::collections::{HashMap, HashSet};
use std::iter;

use super::{FUNCTION_NAME, Kind, Language, Node, Syntax};

#[derive(Clone, Copy)]
pub struct Variable<'a> {
    /// Its name where it is declared, or in Python where it is first given a value.
    pub name: Node<'a>,
    /// The declaration or parameter. In Python it is the statement or the list of parameters.
    pub declaration: Node<'a>,
    /// The block, function or file in which it can be used.
    pub scope: Node<'a>,
    /// Its initializer.
    pub value: Option<Node<'a>>,
    /// How many indices it takes, as far as its declaration tells.
    pub dimensions: usize,
}

impl<'a> Variable<'a> {
    /// Returns the type, or that of an element for an array. It is empty if none is written.
    pub fn type_name(&self) -> &'a str {
        let written = self.declaration.part("type").map_or("", Node::text);
        written.trim_end_matches(['[', ']', ' '])
    }

    pub fn is_local(&self) -> bool {
        self.scope.enclosing(Kind::Function).is_some()
    }

    pub fn is_parameter(&self) -> bool {
        self.name.ancestors().any(|node| node.role() == "parameters")
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.type_name(), self.dimensions) == (other.type_name(), other.dimensions)
            && !self.takes_its_type_from_use()
            && !other.takes_its_type_from_use()
    }

    /// In Rust, `let x = 0` has the type that its uses need, so a new use could change the others.
    fn takes_its_type_from_use(&self) -> bool {
        let is_untyped = self.name.syntax.language == Language::Rust && self.type_name().is_empty();
        let is_bare = |value: Node<'_>| value.text().trim_start_matches('-').parse::<u64>().is_ok();
        is_untyped
            && self.value.is_some_and(|value| {
                is_bare(value) || value.is(Kind::List) && value.parts().any(is_bare)
            })
    }

    /// Outside Python, a local can only be used after its declaration.
    pub fn can_be_used_at(&self, location: Node<'_>) -> bool {
        let is_in_order = self.name.end() <= location.start();
        let is_anywhere = match self.name.syntax.language {
            Language::Python => !self.scope.shares_function_with(location),
            Language::Rust if self.name.role() == "name" => true,
            // A macro's body is read where the macro is used, which may be after any global.
            _ if self.scope.is(Kind::File) => location.enclosing(Kind::Macro).is_some(),
            // A member can be used anywhere in the body of its class.
            _ => self.scope.role() == "body" && self.scope.is(Kind::Other),
        };
        self.scope.holds(location) && (is_in_order || is_anywhere)
    }
}

pub struct Variables<'a> {
    /// They are in the order of the text.
    pub all: Vec<Variable<'a>>,
    /// Maps the id of each scope to the indices of its variables.
    by_scope: HashMap<usize, Vec<usize>>,
}

impl<'a> Variables<'a> {
    pub fn of(syntax: &'a Syntax) -> Self {
        let mut variables = Self { all: Vec::new(), by_scope: HashMap::new() };
        for node in syntax.nodes() {
            let may_declare =
                matches!(node.kind(), Kind::Declaration | Kind::Parameter | Kind::Loop);
            if syntax.language == Language::Python {
                variables.add_assigned(node);
            } else if node.grammar_name() == "preproc_params" {
                node.parts().for_each(|name| variables.add_untyped(name, node));
            } else if may_declare && let Some(pattern) = node.part("pattern") {
                pattern.below(Kind::Name).for_each(|name| variables.add_untyped(name, node));
            } else if may_declare {
                let is_declarator = |part: &Node<'_>| matches!(part.role(), "declarator" | "name");
                let declarators = node.parts().filter(is_declarator);
                declarators
                    .filter_map(|part| declared(node, part))
                    .for_each(|it| variables.add(it));
            }
        }
        variables
    }

    fn add(&mut self, variable: Variable<'a>) {
        self.by_scope.entry(variable.scope.id).or_default().push(self.all.len());
        self.all.push(variable);
    }

    /// Adds a name that has no declarator around it: a macro's parameter, or a part of a Rust pattern.
    fn add_untyped(&mut self, name: Node<'a>, declaration: Node<'a>) {
        if let Some(scope) = scope_of(declaration) {
            let value = declaration.part("value").filter(|_| declaration.is(Kind::Declaration));
            self.add(Variable { name, declaration, scope, value, dimensions: 0 });
        }
    }

    fn add_assigned(&mut self, node: Node<'a>) {
        let Some(declaration) = node.parent().filter(|_| node.is(Kind::Name)) else { return };
        let is_pattern = |node: &Node<'_>| {
            node.grammar_name().ends_with("pattern") || node.grammar_name() == "pattern_list"
        };
        let target = node.ancestors().skip(1).take_while(is_pattern).last().unwrap_or(node);
        let is_assigned = target.role() == "left"
            && target.parent().is_some_and(|parent| !parent.is(Kind::Binary));
        let scope = node.ancestors().skip(1).find(|outer| {
            outer.is(Kind::Function) || outer.grammar_name().ends_with("comprehension")
        });
        let scope = scope.unwrap_or(node.syntax.root());
        let is_from_outside = || {
            let globals =
                scope.body_statements().into_iter().filter(|it| it.names_outer_variables());
            globals.flat_map(Node::parts).any(|name| name.text() == node.text())
        };
        let scope = if is_assigned && is_from_outside() {
            self.named_at(node.text(), scope).map_or(node.syntax.root(), |outer| outer.scope)
        } else {
            scope
        };
        let is_known = self.of_scope(scope).any(|known| known.name.text() == node.text());
        if (is_assigned || declaration.role() == "parameters") && !is_known {
            let value = declaration.part("right").filter(|_| declaration.is(Kind::Assignment));
            self.add(Variable { name: node, declaration, scope, value, dimensions: 0 });
        }
    }

    fn of_scope(&self, scope: Node<'_>) -> impl DoubleEndedIterator<Item = Variable<'a>> + Clone {
        self.by_scope.get(&scope.id).into_iter().flatten().map(|&index| self.all[index])
    }

    /// Returns the variables of each scope around `location`, the innermost first.
    pub fn in_scope_at(&self, location: Node<'_>) -> impl Iterator<Item = Variable<'a>> + Clone {
        location.ancestors().flat_map(|scope| self.of_scope(scope))
    }

    /// Returns the variable that `name` means at `location`.
    pub fn named_at(&self, name: &str, location: Node<'_>) -> Option<Variable<'a>> {
        self.in_scope_at(location).find(|one| {
            one.name.text() == name && (one.can_be_used_at(location) || one.name == location)
        })
    }

    /// Returns whether its name means `variable` at `location`, and not one that hides it.
    pub fn is_meant_at(&self, variable: &Variable<'_>, location: Node<'_>) -> bool {
        let meant = self.named_at(variable.name.text(), location);
        meant.is_some_and(|meant| meant.name == variable.name)
    }

    /// Returns the variable that `node` reads or writes, if it is the name of one.
    pub fn used_by(&self, node: Node<'_>) -> Option<Variable<'a>> {
        let is_member =
            matches!(node.role(), "field" | "attribute" | "name" | "function" | "macro" | "path");
        let variable =
            (node.is(Kind::Name) && !is_member).then(|| self.named_at(node.text(), node))??;
        (variable.name != node).then_some(variable)
    }

    /// Returns the variables that can be used at `location`, and that no other of the same name
    /// hides.
    pub fn visible_at(&self, location: Node<'a>) -> impl Iterator<Item = Variable<'a>> + Clone {
        let is_visible = move |one: &Variable<'_>| {
            one.can_be_used_at(location) && self.is_meant_at(one, location)
        };
        self.all.iter().copied().filter(is_visible)
    }
}

fn scope_of(declaration: Node<'_>) -> Option<Node<'_>> {
    match declaration.kind() {
        Kind::Loop => Some(declaration),
        // A prototype's parameters can be used nowhere.
        Kind::Parameter => declaration.ancestors().find(|outer| {
            matches!(outer.kind(), Kind::Function | Kind::Declaration)
                || matches!(outer.grammar_name(), "lambda_expression" | "closure_expression")
        }),
        _ => declaration.parent(),
    }
}

/// Returns the variable that `declarator` declares, or `None` if it declares a function.
fn declared<'a>(declaration: Node<'a>, declarator: Node<'a>) -> Option<Variable<'a>> {
    let inner = |node: &Node<'a>| {
        node.part("declarator").or_else(|| node.part("name")).or_else(|| node.parts().next())
    };
    let layers: Vec<Node<'a>> = iter::successors(Some(declarator), inner).collect();
    let name = *layers.last().filter(|name| name.is(Kind::Name))?;
    let count = |grammar_name: &str| {
        layers.iter().filter(|layer| layer.grammar_name() == grammar_name).count()
    };
    let in_java = [declaration.part("type"), declarator.part("dimensions")].into_iter().flatten();
    let brackets: usize = in_java.map(|part| part.text().matches('[').count()).sum();
    let dimensions = count("array_declarator") + count("pointer_declarator") + brackets;
    let scope = scope_of(declaration)?;
    let variable =
        Variable { name, declaration, scope, value: declarator.part("value"), dimensions };
    (count("function_declarator") == 0).then_some(variable)
}

/// What a file offers to other files and needs from them.
#[derive(Default)]
pub struct Outline {
    /// It can be run.
    pub has_main: bool,
    /// The functions and globals that it defines in C and C++, and its classes in Java.
    pub defines: HashSet<String>,
    /// The names that another file may have to define. In Python and Rust they are modules.
    pub needs: HashSet<String>,
    pub includes: Vec<Include>,
}

/// A file that is named by `#include`, or in Rust by `include!`.
pub struct Include {
    pub name: String,
    /// It is in quotes, so it is looked for beside the file that includes it.
    pub is_quoted: bool,
    /// The byte after its line.
    pub end: usize,
}

impl Include {
    pub fn all_in(syntax: &Syntax) -> Vec<Self> {
        let include = |node: Node<'_>| {
            let is_of_rust = node.grammar_name() == "macro_invocation" && node.is_named("include");
            let path = (node.grammar_name() == "preproc_include" || is_of_rust)
                .then(|| node.below(Kind::Text).next())??;
            let rest_of_line = syntax.text[path.end()..].split_inclusive('\n').next();
            Some(Self {
                name: path.text().trim_matches(['"', '<', '>']).replace('\\', "/"),
                is_quoted: path.text().starts_with('"'),
                end: path.end() + rest_of_line.map_or(0, str::len),
            })
        };
        syntax.nodes().filter_map(include).collect()
    }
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
                let modules = syntax.nodes().filter(|it| it.grammar_name() == "mod_item");
                let in_files = modules.filter(|module| module.part("body").is_none());
                let functions = syntax.all(Kind::Function).filter_map(Node::function_name);
                Self {
                    has_main,
                    defines: texts(functions.filter(|name| name.text() == FUNCTION_NAME)),
                    needs: texts(in_files.filter_map(|module| module.part("name"))),
                    includes: Include::all_in(syntax),
                }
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
    Outline {
        has_main: false,
        defines: texts(functions.chain(defined.iter().map(|variable| variable.name))),
        needs: texts(called.chain(declared.iter().map(|variable| variable.name))),
        includes: Include::all_in(syntax),
    }
}

fn texts<'a>(nodes: impl Iterator<Item = Node<'a>>) -> HashSet<String> {
    nodes.map(|node| node.text().to_owned()).collect()
}
