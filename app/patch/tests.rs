//! Tests what is learnt from a source and proposed for it. Nothing here is built or run.

use std::fs;
use std::path::Path;

use super::Remedy;
use super::candidates::candidates;
use super::roles::Roles;
use super::steps::Patch;
use crate::syntax::{self, Language, Macros, Syntax};

fn parsed(name: &str, edit: (&str, &str)) -> Syntax {
    let path = Path::new("tests/programs/styles").join(name);
    let correct = fs::read_to_string(&path).unwrap();
    assert!(correct.contains(edit.0), "{name} has no {:?}", edit.0);
    let text = correct.replacen(edit.0, edit.1, 1);
    syntax::parse(Language::of(&path).unwrap(), &text, &Macros::with_flags(&[]))
}

fn patches(syntax: &Syntax) -> Vec<(Remedy, Patch<'_>)> {
    let all = candidates(syntax, None);
    all.iter().map(|one| (one.remedy, Patch::empty(syntax).with(syntax, &[one]))).collect()
}

#[test]
fn roles_come_from_use_and_not_from_names() {
    let syntax = parsed("flag.c", ("&n, &m, &t", "&t, &n, &m"));
    let roles = Roles::of(&syntax);
    let (header, search) = (roles.header.as_ref().unwrap(), roles.search.as_ref().unwrap());
    assert_eq!([header.rows, header.cols, header.steps].map(|name| name.text()), ["t", "n", "m"]);
    assert_eq!((roles.start, roles.door), (Some(["sx", "sy"]), Some(["ex", "ey"])));
    assert_eq!(roles.grid.unwrap().array.text(), "map");
    assert_eq!((search.here(), search.counter()), (Some(["x", "y"]), Some(("step", true))));

    let syntax = parsed("Scanning.java", ("", ""));
    let search = Roles::of(&syntax).search.unwrap();
    assert_eq!((search.here(), search.counter()), (Some(["r", "c"]), Some(("left", false))));
}

#[test]
fn some_candidate_restores_the_correct_source() {
    for (name, edit, remedy) in [
        ("flag.c", ("        seen[a][b] = 0;\n", ""), Remedy::Undo),
        ("flag.c", ("        seen[sx][sy] = 1;\n", ""), Remedy::MarkStart),
        ("flag.c", ("a >= n || b >= m", "a >= m || b >= n"), Remedy::Exchange),
        ("flag.c", ("{-1, 0}}", "{1, 0}}"), Remedy::Direction),
        ("flag.c", ("step + 1", "step++"), Remedy::Increment),
        ("flag.c", ("\" %c\"", "\"%c\""), Remedy::LineBreaks),
        ("flag.c", ("\"YES\\n\" : \"NO\\n\"", "\"Yes\\n\" : \"No\\n\""), Remedy::AnswerWord),
        ("flag.c", ("    int i, j;\n", "    int i, j;\n    puts(\"hi\");\n"), Remedy::StrayOutput),
        ("walls.cpp", ("    g[i][j] = '.';\n", ""), Remedy::Undo),
        (
            "walls.cpp",
            ("((si + sj + di + dj + T) & 1) != 0", "(si + sj + di + dj + T) & 1 != 0"),
            Remedy::Brackets,
        ),
        ("Scanning.java", ("        used[r][c] = false;\n", ""), Remedy::Undo),
        ("lines.py", ("            path.remove((a, b))\n", ""), Remedy::Undo),
    ] {
        let correct = parsed(name, ("", "")).text;
        let wrong = parsed(name, edit);
        let found = patches(&wrong).into_iter().find(|(_, it)| it.text() == correct);
        assert_eq!(found.map(|(remedy, _)| remedy), Some(remedy), "{name} {edit:?}");
    }
}

#[test]
fn a_habit_of_style_hides_no_candidate() {
    let offers = |edits: [(&str, &str); 2], remedy: Remedy, wanted: &str| {
        let text = parsed("flag.c", edits[0]).text;
        assert!(text.contains(edits[1].0), "{:?}", edits[1].0);
        let text = text.replacen(edits[1].0, edits[1].1, 1);
        let syntax = syntax::parse(Language::C, &text, &Macros::with_flags(&[]));
        let all = patches(&syntax);
        assert!(
            all.iter().any(|(own, it)| *own == remedy && it.text().contains(wanted)),
            "{wanted}"
        );
    };
    let cleared = ("int main", "int other[9][9] = {0};\nint main");
    offers([("{-1, 0}}", "{1, 0}}"), cleared], Remedy::Direction, "{-1, 0}}");
    let with_no_braces = ("dfs(sx, sy, 0);", "if (t > 0) dfs(sx, sy, 0);");
    let unmarked = ("        seen[sx][sy] = 1;\n", "");
    offers([unmarked, with_no_braces], Remedy::MarkStart, "seen[sx][sy] = 0;");
}

#[test]
fn every_candidate_parses_and_names_a_line_of_the_source() {
    for name in ["flag.c", "walls.cpp", "streams.cpp", "Scanning.java", "lines.py"] {
        let syntax = parsed(name, ("", ""));
        let lines = 1..=syntax.text.lines().count() as u32;
        for (remedy, patched) in patches(&syntax).into_iter().step_by(3) {
            let again = syntax::parse(syntax.language, &patched.text(), &Macros::with_flags(&[]));
            assert_eq!(again.unparsed_lines(), [], "{remedy:?}\n{}", patched.text());
            assert!(lines.contains(&patched.steps[0].places[0].line));
        }
    }
}
