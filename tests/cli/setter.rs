//! A package carries the setter's solutions, name and limits, and tempter reads it back.

use crate::harness::{Folder, Language, has, xml_elements};

const SWEEP: &str = include_str!("../../assets/submissions/sweep.cpp");
const THREE_RULES: &str = include_str!("../../assets/submissions/three_rules.cpp");
const SHORTEST_ONLY: &str = include_str!("../../assets/submissions/shortest_only.cpp");
const SMALL: &str = "--seed 1 --max-side 4 --subtask 30:side=3 --subtask 70:side=4";

fn solutions() -> Folder {
    let folder = Folder::new();
    folder.write("strong.cpp", SWEEP).write("weak.cpp", THREE_RULES);
    folder.write("wrong.cpp", SHORTEST_ONLY);
    folder
}

/// Returns the three rules, with `code` at the start of each case's answer.
fn with_first(code: &str) -> String {
    THREE_RULES.replace("bool possible = t < open;", &format!("bool possible = t < open; {code}"))
}

#[test]
#[ignore = "slow"]
fn each_solution_earns_its_points_and_is_shipped_by_its_verdict() {
    if has(Language::Cpp) {
        let folder = solutions();
        let rare = "if (n == 5 && t == 8) possible = false;";
        folder.write("my dir/rare.cpp", format!("#include \"rare.h\"\n{}", with_first("RARE")));
        folder.write("my dir/rare.h", format!("#define RARE {rare}\n"));
        let subtasks = "--subtask 40:side=4 --subtask 60:side=6";
        let declared = "--solution 100:strong.cpp --solution 40:weak.cpp --solution 0:wrong.cpp \
            --solution '40:my dir/rare.cpp'";
        folder
            .run(&format!("pack p --seed 1 --format icpc {subtasks} {declared}"))
            .exits(0)
            .prints("TLE >2.00s");
        let shipped = [
            "accepted/strong.cpp",
            "partially_accepted/rare/rare.cpp",
            "partially_accepted/rare/rare.h",
            "partially_accepted/weak.cpp",
            "wrong_answer/wrong.cpp",
        ];
        assert_eq!(folder.list("p/submissions"), shipped);
        // The verdicts hold with half the limit, and with twice the limit.
        for (limit, program, points) in [(0.5, "strong", 100), (0.5, "weak", 40), (2.0, "weak", 40)]
        {
            let report =
                folder.run(&format!("grade p {program}.cpp --time-limit {limit} --json")).json();
            assert_eq!(report["students"][0]["points"], points, "{program} in {limit} s");
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_file_is_cut_down_for_a_solution_that_must_pass_it() {
    if has(Language::Cpp) {
        let folder = solutions();
        folder.write("plain.cpp", THREE_RULES.replace("possible = possible && (row", "// "));
        let line = "pack p --seed 1 --minimal --time-limit 0.5 --solution 100:plain.cpp";
        folder.run(line).exits(0).prints("parity, cut to what plain.cpp is quick enough for");
        assert_eq!(folder.run("grade p plain.cpp --json").json()["students"][0]["points"], 100);
    }
}

#[test]
#[ignore = "slow"]
fn a_declaration_that_cannot_be_met_writes_nothing() {
    if has(Language::Cpp) {
        let folder = solutions();
        folder
            .run(&format!("pack p {SMALL} --solution 70:weak.cpp"))
            .exits(2)
            .says("choose from 0, 30, 100");
        let line = format!("pack p {SMALL} --format domjudge --solution 30:weak.cpp");
        folder.run(&line).exits(2).says("all or nothing");
        let fair = "--seed 1 --max-side 4 --files 4 --subtask 30:side=3 --subtask 70:fair";
        let ran = folder.run(&format!("pack p {fair} --solution 30:weak.cpp")).exits(1);
        ran.prints("weak.cpp must fail subtask 2").prints("`hard` in place of `fair`");
        let ran = folder.run(&format!("pack p {SMALL} --solution 30:wrong.cpp")).exits(1);
        ran.prints("Wrong answer from wrong.cpp").prints("input       2 2 3");
        assert!(!folder.path("p").exists());
    }
}

#[test]
fn the_setters_text_stays_text() {
    let folder = Folder::new();
    let (title, author) = (r#"A: "B" & <i>]]> 5% #1 \x_"#, "no");
    for (out, format) in
        [("a", "icpc"), ("b", "polygon"), ("c.xml", "fps"), ("d", "hydro"), ("e", "icpc-2025")]
    {
        let line =
            format!("pack {out} --format {format} --seed 1 --max-side 2 --files 1 --cases 5");
        let flags = ["--title", title, "--author", author];
        assert!(folder.command(&line).args(flags).output().unwrap().status.success());
    }
    for (path, key) in
        [("a/problem.yaml", "name"), ("d/problem.yaml", "title"), ("e/problem.yaml", "name")]
    {
        assert_eq!(
            serde_norway::from_str::<serde_json::Value>(&folder.read(path)).unwrap()[key],
            title
        );
    }
    // Unquoted, this would be false to a reader of YAML 1.1.
    assert!(folder.read("a/problem.yaml").contains("\nauthor: \"no\"\n"));
    let latex = folder.read("a/problem_statement/problem.en.tex");
    let name = r#"\problemname{A: "B" \& \textless{}i\textgreater{}]]\textgreater{} 5\% \#1 \textbackslash{}x\_}"#;
    for part in [name, "Set by: no", "HDU 1010", "from 1 to 5 cases"] {
        assert!(latex.contains(part), "{latex}");
    }
    for path in ["b/problem.xml", "c.xml"] {
        assert!(!xml_elements(&folder.read(path)).contains(&"i".to_owned()));
    }
    assert!(!folder.read("b/statements/english/problem.html").contains("<i>"));
    folder.run("pack f --title ' '").exits(2).says("one line of text");
}

#[test]
#[ignore = "slow"]
fn points_limits_and_the_title_are_read_back_and_kept_by_from() {
    let folder = Folder::new();
    let shape = "--max-side 3 --files 4 --subtask 30:side=2 --subtask 70:fair";
    let own = "--time-limit 2 --memory-limit 300 --title 'Bone & Co'";
    let formats =
        ["hydro", "luogu", "dmoj", "uoj", "icpc", "icpc-2025", "polygon", "domjudge", "fps"];
    for format in formats {
        folder.run(&format!("pack {format}.zip --seed 1 --format {format} {shape} {own}")).exits(0);
        let new = if format == "fps" { "fps.xml" } else { format };
        folder.run(&format!("pack {new} --seed 1 --from {format}.zip --max-side 3")).exits(0);
        for data in [&format!("{format}.zip"), new] {
            let report =
                folder.run(&format!("grade {data}")).prints("limits      2 s, from").stdout;
            let lines = report.lines().filter(|line| line.starts_with("  subtask "));
            let points: Vec<&str> =
                lines.map(|line| line.split_whitespace().nth(2).unwrap()).collect();
            let expected: &[&str] = match format {
                "domjudge" => &["100"],
                "fps" => &[],
                _ => &["30", "70"],
            };
            assert_eq!(points, expected, "{report}");
            assert!(
                report.split_whitespace().collect::<String>().contains("300MiB,from"),
                "{report}"
            );
        }
    }
    for path in [
        "hydro/problem.yaml",
        "icpc/problem.yaml",
        "icpc-2025/problem.yaml",
        "domjudge/problem.yaml",
        "fps.xml",
    ] {
        assert!(folder.read(path).contains("Bone & Co"), "{path}");
    }
    assert!(folder.read("polygon/problem.xml").contains("Bone &amp; Co"));
    folder.run("pack u --format uoj --time-limit 1.5").exits(2).says("whole number");
}
