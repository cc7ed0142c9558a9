//! Adapts C and C++ that builds with a student's compiler and not with this one. The compiler's
//! errors say what is needed: a standard header, or another name for a global.

use std::ffi::OsString;

use tempter::internal::corpus::RemarkKind;
use tempter::internal::support::message::{Message, message};

use super::origin::{Remark, quoted_name};
use crate::syntax::{Change, Kind, Language, Node, Syntax};

/// Each header, and the names from it that solutions use.
const C_HEADERS: [(&str, &str); 6] = [
    ("stdio.h", "scanf printf getchar putchar puts fgets sscanf freopen fflush EOF stdin stdout"),
    ("stdlib.h", "abs labs exit system malloc calloc free qsort rand srand NULL"),
    ("string.h", "memset memcpy strlen strcpy strcmp strchr"),
    ("math.h", "fabs sqrt pow floor ceil"),
    ("limits.h", "INT_MAX INT_MIN"),
    ("stdint.h", "int64_t uint64_t uint32_t"),
];
const C_ONLY_HEADERS: [(&str, &str); 1] = [("stdbool.h", "bool true false")];
const CPP_ONLY_HEADERS: [(&str, &str); 9] = [
    ("algorithm", "max min sort fill reverse"),
    ("utility", "swap pair make_pair"),
    ("iostream", "cin cout endl"),
    ("string", "string"),
    ("vector", "vector"),
    ("queue", "queue priority_queue"),
    ("stack", "stack"),
    ("map", "map"),
    ("set", "set"),
];

/// gcc and clang print one of these when a name is taken.
const CLASH_WORDS: [&str; 3] = ["as different kind of", "is ambiguous", "conflicting types for"];

/// A name that clashes gets this suffix. No solution has such a name of its own.
const NEW_SUFFIX: &str = "_by_tempter";

/// A `void main` gets this name, and a new `int main` calls it.
const VOID_MAIN: &str = "main_by_tempter";
const MAIN_PARAMETERS: [(&str, &str); 3] =
    [("int", "argc"), ("char **", "argv"), ("char **", "envp")];

#[derive(Clone, Default)]
pub struct Workarounds {
    /// Each header that was added comes with a name that needs it.
    headers: Vec<(&'static str, String)>,
    renamed: Vec<String>,
}

impl Workarounds {
    /// Adds what the compiler's `output` calls for. Returns whether there was anything new.
    pub fn add_for(&mut self, output: &str, language: Language) -> bool {
        let before = self.headers.len() + self.renamed.len();
        for (_, error) in output.lines().filter_map(|line| line.split_once("error: ")) {
            let Some(name) = quoted_name(error).map(str::to_owned) else { continue };
            if CLASH_WORDS.iter().any(|words| error.contains(words)) {
                // A name that still clashes once it is renamed is declared twice by the user.
                if !self.renamed.contains(&name)
                    && !name.ends_with(NEW_SUFFIX)
                    && !error.contains("overloaded")
                {
                    self.renamed.push(name);
                }
            } else if let Some(header) = header_of(&name, language)
                && self.headers.iter().all(|&(added, _)| added != header)
            {
                self.headers.push((header, name));
            }
        }
        self.headers.len() + self.renamed.len() > before
    }

    pub fn flags(&self) -> impl Iterator<Item = OsString> {
        self.headers.iter().flat_map(|(header, _)| ["-include".into(), header.into()])
    }

    /// Returns the source with a new name for each that clashes, and with an `int main`. Its lines stay.
    pub fn applied_to(&self, syntax: &Syntax) -> String {
        let clashes = |name: &Node<'_>| {
            self.renamed.iter().any(|own| own == name.text()) && is_users_own(*name)
        };
        let words = syntax.root().descendants().filter(|node| node.children().next().is_none());
        let renames = words.filter(clashes).map(|name| Change::insert(name.end(), NEW_SUFFIX));
        let changes: Vec<Change> =
            renames.chain(int_main(syntax)).chain(type_for_main(syntax)).collect();
        Change::apply_to_all(&changes, &syntax.text)
    }

    pub fn remarks(&self, syntax: &Syntax) -> Vec<Remark> {
        let remark = |kind: RemarkKind, name: &str, advice: Message| {
            let first = syntax.root().descendants().find(|word| word.text() == name);
            Remark { kind, advice, line: first.map_or(0, Node::line) }
        };
        let headers = self.headers.iter().map(|(header, name)| {
            let advice = message!("advice-missing-header", name = &**name, header = *header);
            remark(RemarkKind::MissingHeader, name, advice)
        });
        let clashes = self.renamed.iter().map(|name| {
            remark(RemarkKind::NameClash, name, message!("advice-name-clash", name = &**name))
        });
        headers.chain(clashes).collect()
    }
}

/// `std::end` and `list.end()` are the library's.
fn is_users_own(name: Node<'_>) -> bool {
    let Some(parent) = name.parent() else { return false };
    let is_method = name.role() == "field" && parent.role() == "function";
    !is_method && parent.part("scope").is_none_or(|scope| scope.text() != "std")
}

/// The judge's old compilers allow `void main`, which exits with whatever is in a register. It is
/// renamed, and called from an `int main` that is written on the same line.
fn int_main(syntax: &Syntax) -> Vec<Change> {
    let is_void_main = |node: &Node<'_>| {
        matches!(node.kind(), Kind::Function | Kind::Declaration)
            && node.is_named("main")
            && node.part("type").is_some_and(|returned| returned.text() == "void")
    };
    let mut changes = Vec::new();
    for main in syntax.root().descendants().filter(is_void_main) {
        changes.extend(main.function_name().map(|name| Change::replace(name, VOID_MAIN)));
        let parameters =
            main.part("declarator").into_iter().flat_map(|head| head.below(Kind::Parameter));
        let written: Vec<String> = parameters.map(|one| one.text().replace('\n', " ")).collect();
        let own = MAIN_PARAMETERS.iter().take(written.iter().filter(|one| *one != "void").count());
        let declared: Vec<String> =
            own.clone().map(|(kind, name)| format!("{kind} {name}")).collect();
        let passed: Vec<&str> = own.map(|&(_, name)| name).collect();
        let [written, declared, passed] =
            [written.join(", "), declared.join(", "), passed.join(", ")];
        let caller = format!(
            "void {VOID_MAIN}({written}); int main({declared}) {{ {VOID_MAIN}({passed}); return 0; }} "
        );
        changes.extend(main.is(Kind::Function).then(|| Change::insert(main.start(), caller)));
    }
    changes
}

/// In C++, clang refuses a `main` with no type.
fn type_for_main(syntax: &Syntax) -> Option<Change> {
    let is_untyped =
        |function: &Node<'_>| function.is_named("main") && function.part("type").is_none();
    let main =
        syntax.all(Kind::Function).find(is_untyped).filter(|_| syntax.language == Language::Cpp)?;
    Some(Change::insert(main.start(), "int "))
}

fn header_of(name: &str, language: Language) -> Option<&'static str> {
    let own: &[(&str, &str)] =
        if language == Language::C { &C_ONLY_HEADERS } else { &CPP_ONLY_HEADERS };
    let mut headers = C_HEADERS.iter().chain(own);
    headers
        .find(|(_, names)| names.split(' ').any(|known| known == name))
        .map(|&(header, _)| header)
}

/// Returns what a tool printed of an adapted source, with the names that the user wrote.
pub fn with_original_names(output: &str) -> String {
    output.replace(NEW_SUFFIX, "")
}

/// Returns what a compiler printed of `adapted`, as if it were `original`. A line that was changed is quoted
/// as the user wrote it, and loses the caret that no longer fits.
pub fn with_original_lines(output: &str, adapted: &str, original: &str) -> String {
    let changed: Vec<(&str, &str)> =
        adapted.lines().zip(original.lines()).filter(|(new, old)| new != old).collect();
    let squeezed = |line: &str| line.split_whitespace().collect::<String>();
    let (mut lines, mut follows_a_change) = (String::new(), false);
    for line in output.lines() {
        let (margin, quoted) = line.split_at(line.find(" | ").map_or(0, |bar| bar + " | ".len()));
        let is_caret = quoted.trim_start().starts_with(['^', '~']);
        let own =
            changed.iter().find(|(new, _)| squeezed(new) == squeezed(quoted)).map(|(_, old)| *old);
        if !(follows_a_change && is_caret) {
            lines += &format!("{margin}{}\n", own.unwrap_or(quoted));
        }
        follows_a_change = own.is_some();
    }
    with_original_names(&lines)
}
