//! Builds one Java file.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;
use tempter::internal::corpus::RemarkKind;
use tempter::internal::support::message::message;

use super::compilation::{Built, Compilation};
use super::origin::Remark;
use super::runtime::Runtime;
use super::tools::Tool;
use crate::syntax::{Kind, Language, Node, Syntax};

/// The JVM does not start with less.
const MIN_HEAP_MIB: u64 = 4;

const JAVAC_OPTIONS: [&str; 6] = [
    "-J-XX:-UsePerfData",
    "-J-XX:TieredStopAtLevel=1",
    "-J-Duser.language=en",
    "-nowarn",
    "-encoding",
    "UTF-8",
];

/// With one compiler and a serial collector, little CPU time goes to the JVM itself.
const JAVA_OPTIONS: [&str; 5] = [
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-DONLINE_JUDGE=true",
    "-Djava.io.tmpdir=.",
];

pub fn build(compilation: &Compilation<'_>) -> Result<Built> {
    let text = &compilation.syntax.text;
    let names = Names::of(&compilation.syntax);
    let copy = compilation.copy(file_name(&compilation.syntax).as_ref(), text)?;
    let mut arguments: Vec<OsString> = JAVAC_OPTIONS.map(OsString::from).into();
    arguments.extend(["-d".into(), compilation.scratch.into(), copy.clone().into()]);
    if compilation.settings.project.is_some() {
        // By default javac looks for classes in the current folder, which may be the class's.
        arguments.extend(["-cp".into(), compilation.scratch.into()]);
    }
    arguments.extend(compilation.helpers().chain(compilation.flags()));
    compilation.compile(&copy, &arguments)?;

    let heap_mib = compilation.settings.memory_mib.unwrap_or(Runtime::JVM.memory_mib);
    let mut command = runtime(compilation.settings.tool(Language::Java));
    command.push(format!("-Xmx{}m", heap_mib.max(MIN_HEAP_MIB)).into());
    command.extend(["-cp".into(), compilation.scratch.into(), names.main.clone().into()]);
    let remarks = Vec::from_iter(names.remark());
    let alias = Some(file_name(&compilation.syntax));
    Ok(Built { remarks, alias, ..Built::new(command, Runtime::JVM) })
}

/// Returns the command that starts the JVM of this compiler.
pub fn runtime(javac: &Tool) -> Vec<OsString> {
    let java = Path::new(&javac.words[0]).with_file_name("java");
    [java.into()].into_iter().chain(JAVA_OPTIONS.map(OsString::from)).collect()
}

/// Returns the file name that javac demands for this source.
pub fn file_name(syntax: &Syntax) -> String {
    format!("{}.java", Names::of(syntax).file)
}

/// The names that Java's tools insist on, so that the user's file may be called anything.
struct Names {
    /// What the file must be called, without `.java`.
    file: String,
    /// The class to run, with its package.
    main: String,
    /// The line on which that name starts.
    line: u32,
}

impl Names {
    fn of(syntax: &Syntax) -> Self {
        let top_level = syntax.root().parts();
        let classes = top_level.clone().filter(|class| class.part("body").is_some());
        let is_public = |class: &Node<'_>| {
            class
                .parts()
                .next()
                .is_some_and(|first| first.children().any(|word| word.text() == "public"))
        };
        let has_main = |class: &Node<'_>| {
            class.body().is_some_and(|body| {
                body.parts().any(|one| one.is(Kind::Function) && one.is_named("main"))
            })
        };
        let public = classes.clone().find(is_public).and_then(|class| class.part("name"));
        let runnable = classes.filter(has_main).filter_map(|class| class.part("name"));
        let main = runnable.max_by_key(|name| name.text() == "Main").or(public);
        let package = top_level.clone().find(|node| node.grammar_name() == "package_declaration");
        let mut words: Vec<&str> = package
            .into_iter()
            .flat_map(|package| package.below(Kind::Name))
            .map(Node::text)
            .collect();
        words.push(main.map_or("Main", Node::text));
        Self {
            file: public.map_or("Main", Node::text).to_owned(),
            main: words.join("."),
            line: package.or(main).map_or(0, Node::line),
        }
    }

    /// The judge runs `Main`, in no package.
    fn remark(&self) -> Option<Remark> {
        let advice = message!("advice-class-name", class = &*self.main);
        (self.main != "Main").then_some(Remark {
            kind: RemarkKind::ClassName,
            advice,
            line: self.line,
        })
    }
}

#[test]
fn names_are_found_past_comments_and_literals() {
    use crate::syntax::{Macros, parse};

    for (source, file, main) in [
        ("class Main { static void main(String[] a) {} }", "Main", "Main"),
        (
            "package hdu . p1010; /* public class Old { */ public final class Bone { void main() {} }",
            "Bone",
            "hdu.p1010.Bone",
        ),
        (
            "public class A { char c = '{'; String s = \"\\\"{\"; public class B {} } // {\nclass Run { void main() {} }",
            "A",
            "Run",
        ),
        ("class Main { void main() {} } class Old { void main() {} }", "Main", "Main"),
    ] {
        let names = Names::of(&parse(Language::Java, source, &Macros::unknown()));
        assert_eq!([names.file, names.main], [file, main]);
    }
}
