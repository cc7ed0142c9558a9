//! Finds code that could do harm if an edit switched it on, where no sandbox would stop it.

use crate::syntax::{Kind, Language, Node, Place, Syntax};

/// Each opens the file that its first argument names. Without a mode that says so, it only reads.
const OPENERS: &str = "open fopen freopen fopen_s freopen_s _open _wfopen";
/// Each writes or removes the file that its first argument names.
const WRITERS: &str = "remove unlink _unlink rmdir _rmdir creat truncate ofstream fstream \
    FileWriter FileOutputStream RandomAccessFile PrintWriter PrintStream";
/// Each changes files in a way that its arguments do not bound, or starts a command.
const OTHERS: &str = "rename renameat unlinkat openat filesystem syscall DeleteFile DeleteFileA \
    DeleteFileW MoveFile CopyFile CreateFile CreateProcess ShellExecute WinExec popen _popen execl \
    execlp execv execve execvp posix_spawn delete deleteOnExit renameTo Files ProcessBuilder exec \
    subprocess shutil pathlib removedirs startfile";
/// Students end their programs with these, which change nothing.
const HARMLESS_COMMANDS: [&str; 3] = ["pause", "cls", "clear"];

/// Rust reaches files and commands only through these.
const RUST_WORDS: &str = "fs Command libc";

/// Returns the place of the first such code in a program.
pub fn first_line_that_writes_or_spawns(syntax: &Syntax) -> Option<Place> {
    syntax.nodes().find(|&word| has_effects(word)).map(Node::place)
}

fn has_effects(word: Node<'_>) -> bool {
    let is_in = |names: &str| names.split(' ').any(|name| name == word.text());
    let is_a_name = word.grammar_name().ends_with("identifier") || word.is(Kind::Name);
    if word.syntax.language == Language::Rust {
        return is_a_name && is_in(RUST_WORDS);
    }
    if !is_a_name || !(is_in(OPENERS) || is_in(WRITERS) || is_in("system")) {
        return is_a_name && is_in(OTHERS);
    }
    let language = word.syntax.language;
    // The nearest node with arguments is the call, the `new` or the declaration that uses the word.
    let use_of_word = word.ancestors().skip(1).take(3).find_map(|outer| {
        let list = outer.descendants().find(|it| it.grammar_name() == "argument_list")?;
        (list.start() >= word.end()).then(|| (outer, list.parts().collect::<Vec<Node<'_>>>()))
    });
    // Java's types are imported and declared before `new` opens anything.
    let Some((call, arguments)) = use_of_word else { return language != Language::Java };
    let literal = |index: usize| {
        let text = arguments.get(index).filter(|argument| argument.is(Kind::Text))?.text();
        Some(text.trim_matches(['"', '\'']).to_lowercase())
    };
    if word.text() == "system" {
        return literal(0).is_none_or(|command| !HARMLESS_COMMANDS.contains(&&*command));
    }
    let only_reads = is_in(OPENERS)
        && (arguments.len() == 1 && language == Language::Python
            || literal(1).is_some_and(|mode| mode.starts_with('r') && !mode.contains('+')));
    // A file with a plain name is in the run's own folder.
    let is_own_file = literal(0).is_some_and(|name| !name.contains(['/', '\\', ':']));
    // This wraps a stream such as `System.out`. If that is a file, its own class is found.
    let wraps_a_stream =
        word.text().starts_with("Print") && literal(0).is_none() && call.text().contains("System.");
    // Lists and sets have a `remove` too.
    let is_a_method = word.text() == "remove"
        && call
            .text()
            .split("remove")
            .next()
            .is_some_and(|owner| owner.ends_with(['.', '>']) && !owner.ends_with("os."));
    !(only_reads
        || is_own_file
        || wraps_a_stream
        || is_a_method
        || word.ancestors().any(is_own_function(word)))
}

/// Returns a test for a scope in which the program defines its own function called `name`.
fn is_own_function(name: Node<'_>) -> impl Fn(Node<'_>) -> bool {
    move |scope| scope.parts().any(|part| part.is(Kind::Function) && part.is_named(name.text()))
}

#[test]
fn only_code_that_reaches_outside_its_folder_has_effects() {
    use Language::{Cpp, Java, Python, Rust};

    use crate::syntax::{self, Macros};

    for (language, code, expected) in [
        (Cpp, "if (tidy) remove(MARKER);", true),
        (Cpp, "if (tidy) std::remove(\"/home/a\");", true),
        (Cpp, "if (log) freopen(\"D:\\\\out.txt\", \"w\", stdout);", true),
        (Cpp, "if (log) { std::ofstream out(path); }", true),
        (Cpp, "if (0) system(\"make clean\");", true),
        (Cpp, "auto run = system; run(command);", true),
        (Cpp, "system(\"PAUSE\"); cells.remove(1); delete[] cells;", false),
        (Cpp, "freopen(\"D:/in.txt\", \"r\", stdin); freopen(\"out.txt\", \"w\", stdout);", false),
        (Java, "if (tidy) new File(path).delete();", true),
        (Java, "PrintWriter out = new PrintWriter(path);", true),
        (Java, "PrintWriter out = new PrintWriter(System.out); seen.remove(cell);", false),
        (Python, "if tidy: os.remove(path)", true),
        (Python, "if log: open(path, 'a').write(text)", true),
        (Python, "import shutil", true),
        (Python, "data = open(0).read(); seen.remove(cell)", false),
        (Rust, "if tidy { std::fs::remove_file(path); }", true),
        (Rust, "seen.remove(&cell);", false),
    ] {
        let text = match language {
            Java => format!("class Main {{ void main() {{ {code} }} }}"),
            Python => code.to_owned(),
            Rust => format!("fn main() {{ {code} }}"),
            _ => format!("int main() {{ {code} }}"),
        };
        let syntax = syntax::parse(language, &text, &Macros::on_the_judge());
        assert_eq!(syntax.root().descendants().any(has_effects), expected, "{code}");
    }
}
