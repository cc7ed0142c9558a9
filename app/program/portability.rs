//! Finds what in a source builds only in some places, or works differently on the judge.

use tempter::internal::corpus::RemarkKind;
use tempter::internal::support::message::{Message, message};

use super::origin::Remark;
use crate::syntax::{Kind, Language, Node, Syntax};

/// `assets/windows/` has a stand-in for each of these.
pub const WINDOWS_HEADERS: [&str; 7] =
    ["stdafx.h", "pch.h", "targetver.h", "tchar.h", "conio.h", "windows.h", "Windows.h"];
/// `assets/windows/functions.h` defines these.
const MICROSOFT_FUNCTIONS: [&str; 3] = ["scanf_s", "printf_s", "gets_s"];

/// Returns the names that open a file in `language`.
fn file_openers(language: Language) -> &'static [&'static str] {
    match language {
        Language::C | Language::Cpp => &["freopen", "fopen", "ifstream", "ofstream", "fstream"],
        Language::Java => {
            &["File", "FileReader", "FileWriter", "FileInputStream", "FileOutputStream", "Files"]
        }
        Language::Python => &["open"],
        Language::Rust => &["File", "fs"],
    }
}

/// Returns the first line that opens a file.
pub fn line_that_opens_a_file(syntax: &Syntax) -> Option<u32> {
    let openers = file_openers(syntax.language);
    let imports = |outer: Node<'_>| {
        outer.grammar_name().starts_with("import") || outer.grammar_name() == "use_declaration"
    };
    let mut words = syntax
        .root()
        .descendants()
        .filter(|word| openers.contains(&word.text()) && !word.is(Kind::Text));
    words.find(|word| !word.ancestors().any(imports)).map(Node::line)
}

/// Returns the name of the library's function that `call` calls. A method or a function of the user's is none.
fn library_function(call: Node<'_>) -> Option<&str> {
    let name = call
        .function_name()
        .filter(|_| call.part("function").is_some_and(|callee| !callee.is(Kind::Member)))?;
    let is_own = |function: Node<'_>| {
        function.is_named(name.text()) && function.parent().is_some_and(|scope| scope.holds(call))
    };
    (!call.syntax.all(Kind::Function).any(is_own)).then_some(name.text())
}

/// Whether C or C++ source calls a function that not every library has.
pub fn needs_functions(syntax: &Syntax) -> bool {
    let mut called = syntax.all(Kind::Call).filter_map(library_function);
    called.any(|name| name == "gets" || MICROSOFT_FUNCTIONS.contains(&name))
}

/// Returns the first use of each such thing in C or C++ source. `is_own` says which headers the user has.
pub fn remarks(syntax: &Syntax, is_own: impl Fn(&str) -> bool) -> Vec<Remark> {
    let mut remarks: Vec<Remark> = Vec::new();
    for node in syntax.root().descendants() {
        if let Some((kind, advice)) = remark_at(node, &is_own)
            && remarks.iter().all(|earlier| earlier.advice != advice)
        {
            remarks.push(Remark { kind, advice, line: node.line() });
        }
    }
    remarks
}

fn remark_at(node: Node<'_>, is_own: impl Fn(&str) -> bool) -> Option<(RemarkKind, Message)> {
    if node.grammar_name() == "preproc_include" {
        let header = node.part("path")?.text().trim_matches(['"', '<', '>']);
        let is_missing = WINDOWS_HEADERS.contains(&header) && !is_own(header);
        return is_missing.then(|| {
            (RemarkKind::NotStandard, message!("advice-windows-header", header = header))
        });
    }
    let name = node.is(Kind::Call).then(|| library_function(node))??;
    let argument = node.arguments().first().map_or("", |first| first.text()).to_lowercase();
    Some(match name {
        _ if MICROSOFT_FUNCTIONS.contains(&name) => {
            let standard = if name == "gets_s" { "fgets" } else { name.trim_end_matches("_s") };
            (
                RemarkKind::NotStandard,
                message!("advice-microsoft-function", name = name, standard = standard),
            )
        }
        "gets" => (RemarkKind::NotStandard, message!("advice-gets")),
        "system" if argument.starts_with("\"pause") => {
            (RemarkKind::Pause, message!("advice-pause"))
        }
        "fflush" if argument == "stdin" => (RemarkKind::FlushesInput, message!("advice-fflush")),
        _ => return None,
    })
}
