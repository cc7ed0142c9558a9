//! The pages of `grade`, and the language of all that a coach reads.

use std::collections::HashSet;

use crate::harness::{Folder, Language, SAMPLE, cases, edited, has};

/// The smallest input on which a search that leaves S unmarked fails is in here.
const SMALLEST: &str = "2 2 3\n.S\nXD\n0 0 0\n";

fn class() -> Folder {
    let folder = Folder::new();
    folder.write("data/1.in", SAMPLE).write("data/2.in", SMALLEST);
    folder.write("class/ann.c", edited("flag.c", &[("seen[sx][sy] = 1;", "")]));
    folder
        .write("class/bob.c", edited("flag.c", &[]))
        .write("class/cyd.c", "int main() { return 0 }");
    folder
}

/// The text of the first element whose class starts so.
fn text_of<'a>(page: &'a str, class: &str) -> &'a str {
    let element =
        page.split_once(&format!("class=\"{class}")).unwrap_or_else(|| panic!("{page}")).1;
    element.split_once('>').unwrap().1.split_once('<').unwrap().0
}

#[test]
#[ignore = "slow"]
fn a_students_page_has_their_own_input_and_nothing_of_the_class_or_the_data() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = class();
    folder.run("grade data class --feedback pages").exits(1);
    assert_eq!(folder.list("pages"), ["ann.c.html", "bob.c.html", "cyd.c.html"]);
    let page = folder.read("pages/ann.c.html");
    assert!(
        page.contains("50 of 100 points") && page.contains("<svg") && page.contains("ann.c:40"),
        "{page}"
    );
    assert!(text_of(&page, "explanation").contains("come back through S"));
    assert!(!["bob", "cyd", "class=\"patch\""].iter().any(|secret| page.contains(secret)));

    let input = text_of(&page, "input");
    folder.write("own.in", input).run("replay own.in class/ann.c").exits(1);
    assert!(text_of(&folder.read("pages/cyd.c.html"), "explanation").contains("expected"));

    folder
        .write("pages/bob.c.html", "my notes")
        .run("grade data class --feedback pages")
        .exits(2)
        .says("left alone");
}

/// Each mistake on a page, as its markup.
fn mistakes(page: &str) -> Vec<&str> {
    page.split("<div class=\"mistake").skip(1).collect()
}

/// A case as its T and rows, in each of the eight turns and mirror images.
fn images(case: &tempter::Case) -> Vec<(u32, Vec<String>)> {
    let mut rows: Vec<String> =
        case.maze.to_string().split_whitespace().map(String::from).collect();
    let mut all = Vec::new();
    for _ in 0..4 {
        let column = |at: usize| rows.iter().map(|row| &row[at..=at]).collect::<String>();
        rows = (0..rows[0].len()).map(column).collect();
        all.push((case.steps, rows.clone()));
        rows.reverse();
        all.push((case.steps, rows.clone()));
    }
    all
}

#[test]
#[ignore = "slow"]
fn no_page_has_a_test_in_any_image_whatever_the_verdict() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    folder.run("pack data --seed 1 --files 4").exits(0);
    let on_three_rows = |action: &str| {
        let code = format!("if (n == 3) {{ {action} }} seen[sx][sy] = 1;");
        edited("flag.c", &[("seen[sx][sy] = 1;", &code)])
    };
    let programs = [
        ("WA", edited("flag.c", &[("seen[sx][sy] = 1;", "")])),
        ("TLE", edited("flag.c", &[(" || spare % 2 != 0", "")])),
        ("RE", on_three_rows("return 1;")),
        ("OLE", on_three_rows("for (;;) puts(\"here\");")),
        (
            "MLE",
            on_three_rows(
                "for (;;) { char *volatile more = malloc(1 << 20); memset(more, 1, 1 << 20); }",
            ),
        ),
    ];
    for (verdict, source) in &programs {
        folder.write(&format!("class/{verdict}.c"), source);
    }
    folder.run("grade data class --feedback pages");
    let inputs = folder.list("data").into_iter().filter(|name| name.ends_with(".in"));
    let tests = inputs.flat_map(|name| cases(&folder.read(&format!("data/{name}"))));
    let secret: HashSet<_> = tests.flat_map(|case| images(&case)).collect();
    for (verdict, _) in programs {
        let page = folder.read(&format!("pages/{verdict}.c.html"));
        assert_eq!(text_of(&page, "verdict"), verdict);
        assert!(page.contains("What to do next") && !page.contains("-limit"));
        assert!(!mistakes(&page).is_empty());
        for mistake in mistakes(&page) {
            let shown = cases(text_of(mistake, "input"));
            assert!(shown.iter().all(|case| !secret.contains(&images(case)[0])), "{verdict}");
        }
    }
    assert!(folder.read("pages/RE.c.html").contains("return 0"));
}

#[test]
#[ignore = "slow"]
fn each_mistake_has_its_own_input_picture_and_line() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = Folder::new();
    let (early, never_left) = (("step == t", "step <= t"), ("{0, -1}", "{0, 1}"));
    folder.write("1.in", "2 2 1\n..\nDS\n0 0 0\n");
    folder.write("both.c", edited("flag.c", &[early, never_left]));
    folder.write("early.c", edited("flag.c", &[early]));
    folder.write("left.c", edited("flag.c", &[never_left]));
    folder.run("grade 1.in both.c early.c --feedback pages --html all.html --suggest");
    let page = folder.read("pages/both.c.html");
    assert_eq!(mistakes(&page).len(), 2, "{page}");
    for mistake in mistakes(&page) {
        let is_early = mistake.contains("before step T");
        let (own, other) = if is_early { ("early.c", "left.c") } else { ("left.c", "early.c") };
        assert_eq!(text_of(mistake, "line").contains("{0, 1}"), !is_early, "{mistake}");
        assert!(mistake.contains("<svg") && mistake.contains("yellow arrows") == is_early);
        folder.write("shown.in", text_of(mistake, "input"));
        folder.run(&format!("replay shown.in {own}")).exits(1);
        folder.run(&format!("replay shown.in {other}")).exits(0);
    }
    let all = folder.read("all.html");
    let card = all.split("<article id=\"arrives-early\">").nth(1).unwrap();
    assert!(card.split("<details>").next().unwrap().contains("expected NO, got YES"), "{card}");
}

#[test]
#[ignore = "slow"]
fn the_patch_is_shown_when_it_is_asked_for() {
    if has(Language::Cpp) {
        let folder = class();
        folder.run("grade data class/ann.c --feedback pages --suggest").exits(1);
        let page = folder.read(&format!("pages/{}", folder.list("pages")[0]));
        assert!(text_of(&page, "patch").contains("seen[sx][sy] = 1;"), "{page}");
    }
}

#[test]
fn weak_data_gets_no_all_clear_and_a_page_with_no_class_has_no_empty_column() {
    let folder = Folder::new();
    folder.run("pack data --seed 1 --max-side 4 --files 3").exits(0);
    let ran = folder.run("grade data --html a.html").exits(0).prints("a wrong program can pass it");
    ran.prints("no parity check").prints("pack mended --from data");
    let page = folder.read("a.html");
    assert!(page.contains("pack mended --from data") && !page.contains("students who fail"));
}

#[test]
#[ignore = "slow"]
fn a_wrong_program_that_passes_the_data_is_named() {
    if has(Language::Cpp) {
        let folder = class();
        let report =
            folder.run("grade data/1.in class/bob.c class/ann.c --html a.html --json").json();
        let warnings = report["warnings"].as_array().unwrap().iter();
        let named = warnings.filter(|warning| warning["kind"] == "passes-a-wrong-program");
        assert!(named.map(|warning| &warning["input"]).eq(["class/ann.c"]), "{report}");
    }
}

#[test]
#[ignore = "slow"]
fn in_chinese_no_sentence_is_in_english() {
    if !has(Language::Cpp) {
        return;
    }
    let folder = class();
    std::fs::remove_file(folder.path("class/cyd.c")).unwrap();
    folder.write("class/dee.js", "");
    let graded = folder.run("grade data class --lang zh --html a.html --feedback pages");
    let packed = folder
        .run("pack new --lang zh --seed 1 --from data --against class --max-side 4 --format luogu");
    let texts = [graded.stdout, graded.stderr, packed.exits(0).stdout];
    let pages = ["a.html", "pages/ann.c.html", "pages/dee.js.html"].map(|page| folder.read(page));
    let shown = |page: &String| {
        let body = page.split_once("</h1>").unwrap().1;
        body.split('<')
            .map(|part| part.split_once('>').map_or("", |(_, text)| text))
            .collect::<Vec<_>>()
            .join("\n")
    };
    for line in texts.into_iter().chain(pages.iter().map(shown)).collect::<String>().lines() {
        let is_english =
            |word: &str| word.len() > 1 && word.chars().all(|symbol| symbol.is_ascii_lowercase());
        let words: Vec<&str> = line.split(' ').collect();
        let is_a_command = line.contains("tempter ");
        assert!(
            is_a_command || !words.windows(2).any(|pair| pair.iter().all(|word| is_english(word))),
            "{line}"
        );
    }
}
