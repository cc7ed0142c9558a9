use crate::harness::{Folder, SAMPLE, repo, xml_elements};

#[test]
fn every_solver_answers_the_sample() {
    for solver in ["exhaustive", "frontier", "pruned", "fast"] {
        assert_eq!(
            Folder::new().feed(&format!("solve --solver {solver}"), SAMPLE).exits(0).stdout,
            "NO\nYES\n"
        );
    }
}

#[test]
fn lengths_match_the_reference() {
    let ran =
        Folder::new().run(&format!("solve --lengths {}", repo("tests/data/lengths.in"))).exits(0);
    assert_eq!(ran.stdout, include_str!("../data/lengths.txt"));
}

#[test]
fn a_yes_is_drawn_and_each_no_has_its_reason() {
    for (input, explanation) in [
        ("2 3 5 SD. ...", "YES\n  S D 4\n  1 2 3\n  this is the only path of that length\n"),
        ("2 2 2 S. .D", "one of 2 paths"),
        (
            "2 2 5 SD ..",
            "too few cells: T = 5 needs 6 open cells, and there are 4\n  T that would work: 1 3\n",
        ),
        ("2 2 2 SD ..", "parity: every walk from S to D has an odd number of steps"),
        ("2 3 1 S.. ..D", "too far: D is 3 steps from S"),
        ("2 3 3 SX. X.D", "door cut off: walls separate S from D\n  no T would work"),
        ("2 3 2 SXD ...", "shorter than the shortest: the walls force 4 steps or more"),
        ("2 3 3 SD. X..", "longer than the longest: no path is longer than 1"),
        (
            "3 3 3 SD. .X. ...",
            "a gap: there are shorter and longer paths, but none of 3 steps\n  T that would work: 1 7",
        ),
    ] {
        Folder::new().feed("solve --explain", input).exits(0).prints(explanation);
    }
}

#[test]
fn the_svg_draws_the_same() {
    let folder = Folder::new();
    folder.write("a.in", SAMPLE).run("solve a.in --svg a.svg").exits(0);
    let svg = folder.read("a.svg");
    let count = |name: &str| xml_elements(&svg).iter().filter(|element| *element == name).count();
    assert_eq!([count("rect"), count("polyline"), count("circle")], [1 + 16 + 12, 1, 4]);
    assert!(svg.contains("shorter than the shortest") && svg.contains(">4</text>"));
    folder.run("solve a.in --svg a.in").exits(2);
    folder.run("solve a.in --svg a.svg").exits(0);
    folder.write("mine.svg", "<svg/>").run("solve a.in --svg mine.svg").exits(2).says("left alone");
    folder.run("replay a.in --junit a.svg").exits(2).says("left alone");
    assert_eq!(folder.read("a.in"), SAMPLE);
}

#[test]
fn an_error_points_at_its_place_and_earlier_answers_are_kept() {
    let ran =
        Folder::new().write("a.in", "2 2 1\nSD\n..\n2 2 1\nS#\n.D\n").run("solve a.in").exits(2);
    assert_eq!(ran.stdout, "YES\n");
    ran.says("a.in:5:2: case 2: '#' is not a cell").says("\n 5 | S#\n   |  ^\n");
    Folder::new().run("solve").exits(2).says("<stdin>:1:1: the input holds no cases");
    Folder::new().run("solve gone.in").exits(2).says("cannot read gone.in");
}

#[test]
fn what_was_ignored_is_noted() {
    let ran =
        Folder::new().feed("solve", &format!("Sample Input\n{SAMPLE}Sample Output\n")).exits(0);
    assert_eq!(ran.says("ignored the title").says("ignored the text after").stdout, "NO\nYES\n");
}
