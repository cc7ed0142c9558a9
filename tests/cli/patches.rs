//! The line to change, and the patch that proves it.

use serde_json::{Value, json};

use crate::harness::{Folder, Language, Ran, edited, has, repo_path};

const QUICKLY: &str = "--seed 1 --count 200";
const NO_UNMARK: (&str, &str) = ("        seen[a][b] = 0;\\n", "");
const ONE_ROW_SHORT: (&str, &str) = ("a < 0", "a <= 0");

fn fix(folder: &Folder, arguments: &str) -> Value {
    let report = folder.run(&format!("diff {arguments} {QUICKLY} --json")).exits(1).json();
    let findings = report["findings"].as_array().unwrap();
    findings.iter().map(|found| found["fix"].clone()).find(|fix| !fix.is_null()).unwrap_or_default()
}

/// The lines that a patch takes out and puts in, with no blanks.
fn changes(fix: &Value) -> Vec<String> {
    let lines = fix["patch"].as_str().unwrap_or_default().lines().skip(2);
    lines.filter(|line| line.starts_with(['-', '+'])).map(|line| line.replace(' ', "")).collect()
}

/// The patch must be complete, and must have `wanted` as all its changes.
#[track_caller]
fn mends(name: &str, edits: &[(&str, &str)], wanted: &[&str]) -> Value {
    let fix = fix(Folder::new().write(name, edited(name, edits)), &format!("{name} --suggest"));
    assert_eq!(changes(&fix), wanted, "{fix}");
    assert_eq!(fix["complete"], true);
    fix
}

#[test]
#[ignore = "slow"]
fn the_line_is_named_and_the_change_is_shown_only_on_request() {
    if !has(Language::Cpp) {
        return;
    }
    let (folder, source) = (Folder::new(), edited("flag.c", &[ONE_ROW_SHORT]));
    folder.write("a.c", &source);
    let diff = |flags: &str| folder.run(&format!("diff a.c {QUICKLY} {flags}")).exits(1);
    let plain = diff("--svg a.svg").prints("a.c:19\n").prints("With this line changed, all ");
    assert!(!plain.stdout.contains("a < 0"), "{}", plain.stdout);
    assert!(folder.read("a.svg").contains("a &lt;= 0"));
    diff("--suggest").prints(" 18   ").prints("+ if (a < 0 || b < 0");
    assert!(!diff("--no-fix").stdout.contains("a.c:19"));
    assert_eq!(folder.read("a.c"), source);
    folder.run("replay findings a.c").exits(1).prints("tempter diff --from findings");
}

#[test]
#[ignore = "slow"]
fn git_and_patch_take_the_patch_of_a_file_as_it_was_saved() {
    if !has(Language::Cpp) {
        return;
    }
    // The comment is on the line that changes, and the last line has no end.
    let saved = |edits: &[(&str, &str)], is_gbk: bool| {
        let source =
            edited("flag.c", edits).replace("b >= m) continue;", "b >= m) continue; // 越界");
        let text = source.trim_end().replace('\n', "\r\n");
        match is_gbk {
            true => encoding_rs::GBK.encode(&text).0.into_owned(),
            false => format!("\u{feff}{text}").into_bytes(),
        }
    };
    let name = "week 3/a b.c";
    for (is_gbk, tool) in [(true, "git apply"), (false, "patch -p1 -i")] {
        let folder = Folder::new();
        folder.write(name, saved(&[ONE_ROW_SHORT], is_gbk));
        folder.run(&format!("diff '{name}' {QUICKLY} --patch a.patch")).exits(1);
        folder.shell(&format!("{tool} a.patch")).exits(0);
        assert_eq!(std::fs::read(folder.path(name)).unwrap(), saved(&[], is_gbk), "{tool}");
    }
}

#[test]
fn a_patch_needs_a_source_and_replaces_no_other_file() {
    let folder = Folder::new();
    folder.run("diff --suggest").exits(2).says("need a source file");
    folder.write("a.c", "int main() {}").run("diff a.c --patch a.c").exits(2).says("left alone");
    assert_eq!(folder.read("a.c"), "int main() {}");
    folder.write("own.patch", "--- a/a.c\n+++ b/a.c\n");
    folder.run("diff a.c --patch own.patch").exits(2).says("left alone");
}

#[test]
fn a_right_program_gets_no_search() {
    if has(Language::Cpp) {
        let folder = Folder::new();
        folder.write("a.c", edited("flag.c", &[]));
        let mut diff = folder.command("diff a.c --count 9 --max-side 3 --patch a.patch");
        let ran = Ran::from(diff.env("TEMPTER_LOG", "info").output().unwrap());
        assert!(!ran.exits(0).says("there is no patch").stderr.contains("tempter::patch"));
        assert!(!folder.path("a.patch").exists());
    }
}

#[test]
#[ignore = "slow"]
fn two_mistakes_get_two_changes_each_with_its_input() {
    if !has(Language::Cpp) {
        return;
    }
    let edits = [NO_UNMARK, ("        found = 0;\\n", "")];
    let fix = mends("flag.c", &edits, &["+seen[a][b]=0;", "+found=0;"]);
    let changes = fix["changes"].as_array().unwrap();
    assert_eq!(changes.len(), 2);
    assert_ne!(changes[0]["input"], changes[1]["input"]);
    let folder = Folder::new();
    folder.write("a.c", edited("flag.c", &edits));
    for change in changes {
        folder.write("a.in", change["input"].as_str().unwrap()).run("replay a.in a.c").exits(1);
    }
}

#[test]
#[ignore = "slow"]
fn a_rule_is_mended_if_it_can_be_and_otherwise_called_unsound() {
    if !has(Language::Cpp) {
        return;
    }
    let mended = ["-if(spare<=0||spare%2!=0)return;", "+if(spare<0||spare%2!=0)return;"];
    let corrected = mends("flag.c", &[("spare < 0", "spare <= 0")], &mended);
    assert_eq!(corrected["changes"][0]["removes_rule"], false);
    let rule = ("for (i = 0; i < 4 &&", "if (step > n + m) return;\\n    for (i = 0; i < 4 &&");
    let fix = fix(Folder::new().write("a.c", edited("flag.c", &[rule])), "a.c --suggest");
    assert_eq!((&fix["lines"], &fix["complete"]), (&json!([17]), &json!(true)), "{fix}");
    assert_eq!(fix["changes"][0]["removes_rule"], true);
}

#[test]
#[ignore = "slow"]
fn each_language_is_mended_in_its_own_style() {
    if has(Language::Python) {
        mends("lines.py", &[("            path.remove((a, b))\\n", "")], &["+path.remove((a,b))"]);
    }
    if has(Language::Java) {
        let wanted =
            ["-if(r<0||c<0||r>=m||c>=n)returnfalse;", "+if(r<0||c<0||r>=n||c>=m)returnfalse;"];
        mends("Scanning.java", &[("r >= n || c >= m", "r >= m || c >= n")], &wanted);
    }
    if has(Language::Cpp) {
        let source = include_str!("../../examples/c-solver/solver.c");
        let wrong = source.replace(" < steps - 1 ", " <= steps - 1 ");
        let line = 1 + source.lines().position(|line| line.contains(" < steps - 1 ")).unwrap();
        let folder = Folder::new();
        let fix = fix(folder.write("a.c", wrong), "a.c --suggest");
        assert_eq!((&fix["lines"], &fix["complete"]), (&json!([line]), &json!(true)), "{fix}");
    }
}

#[test]
#[ignore = "slow"]
fn what_needs_a_rewrite_gets_no_guess() {
    if has(Language::Cpp) {
        let folder = Folder::new();
        folder.write("a.cpp", include_str!("../programs/drafts/tuned/t12.cpp"));
        folder.run(&format!("diff a.cpp {QUICKLY}")).exits(1).prints("No small change was found");
    }
}

#[test]
#[ignore = "slow"]
fn drafts_get_the_patch_that_a_teacher_would_make() {
    if !has(Language::Cpp) {
        return;
    }
    for (name, lines) in [
        // Moving the mark beats weakening the rule that leaves it behind.
        ("t03.cpp", json!([19, 22])),
        ("t10.cpp", json!([13, 33, 47])),
        // The loop's counter is a global.
        ("t25.cpp", json!([23, 51])),
    ] {
        let source = std::fs::read(repo_path(&format!("tests/programs/drafts/tuned/{name}")));
        let fix = fix(Folder::new().write(name, source.unwrap()), &format!("{name} --suggest"));
        assert_eq!((&fix["lines"], &fix["complete"]), (&lines, &json!(true)), "{name}: {fix}");
    }
}

/// Returns the first line of each change of the complete patch for an edited program.
#[track_caller]
fn lines_changed(name: &str, edits: &[(&str, &str)]) -> Vec<u64> {
    let fix = fix(Folder::new().write(name, edited(name, edits)), &format!("{name} --suggest"));
    assert_eq!(fix["complete"], true, "{fix}");
    let changes = fix["changes"].as_array().unwrap();
    assert!(changes.iter().all(|change| change["input"].is_string()), "{fix}");
    changes.iter().map(|change| change["lines"][0].as_u64().unwrap()).collect()
}

#[test]
#[ignore = "slow"]
fn a_first_draft_gets_each_mistake_in_turn() {
    if has(Language::Cpp) {
        let draft = [
            ("while (scanf(\"%d%d%d\", &n, &m, &t) != EOF) {", "scanf(\"%d%d%d\", &n, &m, &t);"),
            ("if (n == 0) break;", ""),
            ("found = 0;", ""),
            ("seen[sx][sy] = 1;", ""),
            ("\"YES", "\"Yes"),
            ("    }\\n    return 0;", "\\n    return 0;"),
        ];
        let lines = lines_changed("flag.c", &draft);
        assert!(lines.len() == 4 && lines.iter().all(|line| (29..=41).contains(line)), "{lines:?}");
    }
}

#[test]
#[ignore = "slow"]
fn the_change_is_to_the_mistake_and_not_to_a_line_that_would_hide_it() {
    if !has(Language::Cpp) {
        return;
    }
    // Turning a minus into a plus would pass too, as it blunts the rule.
    let crossed = ("abs(x - ex) - abs(y - ey)", "abs(x - y) - abs(ex - ey)");
    let fix = fix(Folder::new().write("a.c", edited("flag.c", &[crossed])), "a.c --suggest");
    let patched = changes(&fix).pop().unwrap();
    assert!(patched.contains("-abs(x-ex)-abs(") && fix["complete"] == true, "{fix}");

    let in_a_macro = [
        ("a < 0 || b < 0 || a >= n || b >= m", "OFF(a, b)"),
        (
            "#include <string.h>",
            "#include <string.h>\\n#define OFF(p, q) (p < 0 || q < 0 || p >= m || q >= m)",
        ),
    ];
    assert_eq!(lines_changed("flag.c", &in_a_macro), [5]);

    let kept_answers = [
        ("char map[9][9];", "char map[9][9];\\nint answers[1000], cases;"),
        ("printf(found ? \"YES\\n\" : \"NO\\n\");", "answers[cases++] = found;"),
        ("return 0;", "for (i = 0; i < cases; i++) puts(answers[i] ? \"YES\" : \"NO\");"),
    ];
    assert_eq!(lines_changed("flag.c", &kept_answers), [7]);

    let not_undone = (
        "int a = x + dir[i][0], b = y + dir[i][1];",
        "int a, b;\\nx += dir[i][0];\\ny += dir[i][1];\\na = x, b = y;",
    );
    let fix =
        self::fix(Folder::new().write("a.c", edited("flag.c", &[not_undone])), "a.c --suggest");
    assert!(!changes(&fix).iter().any(|line| line.contains("dir[4][2]")), "{fix}");
}

#[test]
#[ignore = "slow"]
fn no_right_line_is_changed_to_make_up_for_a_wrong_one() {
    for (language, name, right_lines) in [
        // S is marked, but the mark is never cleared.
        (Language::Cpp, "p01.cpp", &[62][..]),
        // N and M are read the wrong way round.
        (Language::Cpp, "p05.cpp", &[10, 35, 37]),
        // The rule only seems wrong, as a local variable hides the place of D.
        (Language::Cpp, "p11.cpp", &[15, 18]),
        // A macro lacks its brackets.
        (Language::Cpp, "p13.cpp", &[24, 27]),
        // A bounds test counts from 0, and its call is right.
        (Language::Cpp, "a07.c", &[35]),
        // The count of cells is right, and its test forgets D.
        (Language::Cpp, "a05.c", &[37]),
        // The first line break is skipped, and the later ones are not.
        (Language::Cpp, "d14.cpp", &[42, 67]),
        // D is stored as column and row.
        (Language::Python, "y09.py", &[6]),
    ] {
        if has(language) {
            let source = std::fs::read(repo_path(&format!("tests/programs/drafts/tuned/{name}")));
            let fix = fix(Folder::new().write(name, source.unwrap()), &format!("{name} --suggest"));
            let changed = fix["lines"].as_array().cloned().unwrap_or_default();
            assert!(!right_lines.iter().any(|line| changed.contains(&json!(line))), "{fix}");
        }
    }
    if has(Language::Cpp) {
        // The new test goes before line 13, but it is line 24 that overwrites the flag.
        let source = include_str!("../programs/drafts/tuned/b16.cpp");
        let fix = fix(Folder::new().write("a.cpp", source), "a.cpp --suggest");
        assert_eq!(fix["changes"][0]["lines"][0], 24, "{fix}");
        // Three small changes can turn its wrong rule into a test that never holds.
        let source = include_str!("../programs/drafts/tuned/p14.c");
        let fix = self::fix(Folder::new().write("a.c", source), "a.c --suggest");
        assert!(!fix.to_string().contains("wrong variable"), "{fix}");
        // It reads every maze, though it gets past a header that has none.
        let folder = Folder::new();
        folder.write("a.c", include_str!("../programs/drafts/tuned/c03.c"));
        assert!(!folder.run("a.c --seed 1 --no-fix").exits(1).stdout.contains("without reading"));
    }
    if has(Language::Python) {
        // The rule is sound, but leaves the maze unread.
        let source = include_str!("../programs/drafts/tuned/y08.py");
        assert_eq!(fix(Folder::new().write("a.py", source), "a.py --suggest"), Value::Null);
    }
}
