//! The shape of the source: dependencies run one way, and a name has one meaning.

mod imports;

use std::collections::BTreeMap;
use std::fs;

use imports::{Crate, ModulePath};

/// Each may use only those before it.
const LAYERS: &str = "support maze hdu solve generate source subject compare variants shrink diagnose data findings modes repair judge \
    class api cli";

/// Every source file of the library, by its module path. Tests may use what they like.
fn sources() -> BTreeMap<ModulePath, String> {
    let mut sources = BTreeMap::new();
    for entry in walkdir::WalkDir::new("src").into_iter().map(Result::unwrap) {
        let stem = entry.path().with_extension("");
        let parts = stem.iter().skip(1).map(|part| part.to_str().unwrap().to_owned());
        let path: ModulePath = parts.filter(|part| part != "mod" && part != "lib").collect();
        let is_rust = entry.path().extension().is_some_and(|extension| extension == "rs");
        if is_rust && !stem.ends_with("tests") && !stem.ends_with("main") {
            sources.insert(path, fs::read_to_string(entry.path()).unwrap());
        }
    }
    sources
}

fn small_crate(files: &[(&str, &str)]) -> Crate {
    let path = |name: &str| name.split_terminator('/').map(String::from).collect();
    Crate::parse(&files.iter().map(|&(name, text)| (path(name), text.to_owned())).collect())
}

#[test]
fn each_folder_uses_only_those_before_it() {
    let depth = |path: &ModulePath| LAYERS.split(' ').position(|layer| layer == path[0]).unwrap();
    let uses = Crate::parse(&sources()).uses();
    for (file, used) in uses.iter().filter(|(file, _)| !file.is_empty()) {
        for other in used {
            assert!(depth(other) <= depth(file), "{file:?} uses {other:?}");
        }
    }
    assert!(uses.values().flatten().count() > 500);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(Crate::parse(&sources()).circle(), None);
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let (root, one) = (("", "mod a; mod b; pub use a::A;"), ("a", "use super::b::B; struct A(B);"));
    assert_eq!(small_crate(&[root, one, ("b", "struct B;")]).circle(), None);
    for other in [
        "use crate::a::A; struct B(A);",
        "use super::A; struct B(A);",
        "use crate::{a::{self}}; struct B(a::A);",
        "struct B(Box<crate::A>);",
    ] {
        let circle = small_crate(&[root, one, ("b", other)]).circle();
        assert_eq!(circle.as_deref(), Some("a -> b -> a"), "{other}");
    }
    let parent = ("p", "mod child; struct P; fn go() { child::go() }");
    let circle = small_crate(&[("", "mod p;"), parent, ("p/child", "use super::P;")]).circle();
    assert_eq!(circle.as_deref(), Some("p -> p/child -> p"));
}

#[test]
fn only_the_command_line_prints_or_exits() {
    for (path, source) in sources() {
        let mut banned = vec!["println!", "print!"];
        if path.first().is_none_or(|layer| layer != "cli") {
            banned.extend(["io::stdout", "io::stderr", "process::exit"]);
        }
        let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
        assert_eq!(banned.iter().find(|text| code.contains(*text)), None, "{path:?}");
    }
}

#[test]
fn only_a_launch_starts_a_process() {
    for (path, source) in sources() {
        let code = source.split("#[cfg(test)]").next().unwrap();
        assert_eq!(code.contains("Command::new"), path.ends_with(&["launch".into()]), "{path:?}");
    }
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes: BTreeMap<String, ModulePath> = BTreeMap::new();
    for (name, path) in Crate::parse(&sources()).types() {
        // Each command has its own.
        if name != "Args" {
            assert_eq!(homes.insert(name.clone(), path.clone()), None, "{name} in {path:?}");
        }
    }
}

#[test]
fn reports_call_no_solver_that_may_be_under_test() {
    for (file, used) in Crate::parse(&sources()).uses() {
        if file.join("/").starts_with("cli/output") {
            let is_tested =
                |path: &&ModulePath| path.iter().any(|part| part == "fast" || part == "pruned");
            assert_eq!(used.iter().find(is_tested), None, "{file:?}");
        }
    }
}
