use std::collections::BTreeMap;
use std::io::Read;

use crate::harness::{Folder, Language, SAMPLE, cases, has, repo, repo_path, xml_elements};

fn unzip(folder: &Folder, name: &str) -> BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(std::fs::File::open(folder.path(name)).unwrap()).unwrap();
    let count = zip.len();
    let entry = |index| {
        let (mut file, mut text) = (zip.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        assert!(
            text.ends_with('\n')
                && !text.contains('\r')
                && !text.contains(" \n")
                && !text.contains("{MAX_SIDE}")
        );
        (String::from_utf8(file.name_raw().to_vec()).unwrap(), text)
    };
    (0..count).map(entry).collect()
}

#[test]
#[ignore = "slow"]
fn the_default_data_is_complete_fair_repeatable_and_flat() {
    let folder = Folder::new();
    folder.run("pack a.zip --seed 1").exits(0).prints("0 by frontier");
    folder.run("pack a.zip --seed 2").exits(2).says("--force");
    folder.write("b.zip", "old").run("pack b.zip --seed 1 -j 3 --force").exits(0);
    assert!(
        std::fs::read(folder.path("a.zip")).unwrap()
            == std::fs::read(folder.path("b.zip")).unwrap()
    );

    let report = folder.run("grade a.zip --max-side 6 --json").exits(0).json();
    assert_eq!(
        report["missing"],
        serde_json::json!({ "sizes": [], "yes": [], "no": [], "places": [] })
    );
    assert!(
        report["fair"] == true && report["needs_parity_check"] == true && report["duplicates"] == 0,
        "{report}"
    );
    for key in ["faults", "reasons"] {
        assert!(
            report[key].as_object().unwrap().values().all(|count| count.as_u64() >= Some(2)),
            "{report}"
        );
    }

    let files = unzip(&folder, "a.zip");
    let inputs: Vec<_> =
        (1..=files.len() / 2).map(|number| cases(&files[&format!("{number}.in")])).collect();
    assert!(
        inputs.len() <= 49
            && (1..=inputs.len()).all(|number| files.contains_key(&format!("{number}.out")))
    );
    assert!(inputs.iter().any(|file| file.len() >= 3000));
    assert!(inputs.iter().any(|file| file[0].steps == 35));
    for (name, answers) in files.iter().filter(|(name, _)| name.ends_with(".out")) {
        assert!(answers.contains("YES") && answers.contains("NO"), "{name}");
    }
    assert!(
        inputs.iter().filter(|file| file[0].maze.rows() == 2 && file[0].steps > 4).count() >= 2
    );
}

#[test]
#[ignore = "slow"]
fn the_data_fails_every_wrong_program_and_passes_every_right_one() {
    if ![Language::Cpp, Language::Java, Language::Python].into_iter().all(has) {
        return;
    }
    let folder = Folder::new();
    folder.run("pack bone --format icpc --seed 3").exits(0);
    let listed = |path: std::path::PathBuf| {
        std::fs::read_dir(path).unwrap().map(|file| file.unwrap().path())
    };
    let submissions = listed(folder.path("bone/submissions")).flat_map(listed);
    let programs = submissions.chain(
        ["right", "wrong"]
            .into_iter()
            .flat_map(|kind| listed(repo_path("tests/programs").join(kind))),
    );
    // It needs half of its usual limit, which a busy machine could double.
    let python = repo("tests/programs/right/three_rules.py");
    folder.run(&format!("grade bone {python} --time-limit 60")).prints("verdicts    1 AC");
    let programs = programs.filter(|path| !path.ends_with("three_rules.py"));
    let programs = programs.chain([repo_path("tests/programs/gives-up.cpp")]);
    // A submission may include only what is in its own folder.
    let with_own_header = |path: std::path::PathBuf| {
        let kind = path.parent().unwrap().file_name().unwrap().to_str().unwrap();
        let copy = format!("copies/{kind}/{}", path.file_name().unwrap().display());
        folder.write(&copy, std::fs::read_to_string(&path).unwrap().replace("../maze.h", "maze.h"));
        folder.write(&format!("copies/{kind}/maze.h"), include_str!("../programs/maze.h"));
        copy
    };
    let programs = programs.map(with_own_header);
    let report = crate::harness::Ran::from(
        folder.command("grade bone --json").args(programs).output().unwrap(),
    )
    .exits(0)
    .json();
    for program in report["programs"].as_array().unwrap() {
        let (path, verdict) = (
            std::path::Path::new(program["program"].as_str().unwrap()),
            program["verdict"].as_str().unwrap(),
        );
        match path.parent().unwrap().file_name().unwrap().to_str().unwrap() {
            "right" | "accepted" => assert_eq!(verdict, "AC", "{path:?}"),
            "time_limit_exceeded" => assert_eq!(verdict, "TLE", "{path:?}"),
            _ => assert!(verdict == "WA" || verdict == "RE", "{path:?}"),
        }
    }
    assert!(report["programs"].as_array().unwrap().len() >= 26);
}

#[test]
fn packages_follow_their_judges_rules() {
    let folder = Folder::new();
    folder.write("sample.in", SAMPLE);
    let pack = |format: &str| {
        folder
            .run(&format!(
                "pack bone.zip --seed 1 --from sample.in --minimal --force --format {format}"
            ))
            .exits(0);
        unzip(&folder, "bone.zip")
    };
    let icpc = pack("icpc-2025");
    assert!(
        icpc.keys().all(|name| name.starts_with("bone/"))
            && icpc["bone/data/sample/1.in"] == SAMPLE
    );
    assert!(
        icpc["bone/problem.yaml"].starts_with("problem_format_version: 2025-09\n")
            && icpc["bone/problem.yaml"].contains("time_limit: 1")
    );
    assert!(
        icpc["bone/data/secret/test_group.yaml"].contains("case_sensitive")
            && icpc["bone/attachments/statement-zh.md"].contains("2 到 6")
    );

    let domjudge = pack("domjudge");
    assert!(
        domjudge["problem.yaml"].contains("validator_flags: case_sensitive")
            && !domjudge["problem.yaml"].contains("time_limit")
    );
    assert!(
        domjudge["domjudge-problem.ini"] == "timelimit = 1\n"
            && domjudge["problem_statement/problem.html"].contains("HDU 1010")
    );
    assert!(
        domjudge
            .keys()
            .filter_map(|name| name.strip_suffix(".in"))
            .all(|stem| domjudge.contains_key(&format!("{stem}.ans")))
    );

    // DOMjudge keeps 128 MiB of the limit for the JVM, and a Java solution needs 64 more.
    assert!(domjudge["problem.yaml"].contains("memory: 256\n"));
    assert!(icpc["bone/problem.yaml"].contains("memory: 256\n"));
    assert!(domjudge["problem_statement/problem.html"].contains("1 s and 256 MiB"));

    let hydro = pack("hydro");
    assert!(hydro["bone/testdata/config.yaml"].starts_with("time: 1000ms\nmemory: 256m\n"));
    assert!(hydro["bone/problem_zh.md"].contains("1 秒、256 MiB"));
    let tests = hydro
        .keys()
        .filter_map(|name| name.strip_prefix("bone/testdata/"))
        .filter(|&name| name != "config.yaml");
    assert!(
        tests.clone().count() < 99
            && tests
                .clone()
                .all(|name| hydro["bone/testdata/config.yaml"].contains(&format!("put: {name}\n")))
    );
    assert!(
        hydro["bone/problem.yaml"].starts_with("title: ")
            && hydro["bone/problem_en.md"].contains(SAMPLE)
    );

    folder.run("pack bone.xml --from sample.in --minimal --format fps").exits(0);
    let (fps, elements) = (folder.read("bone.xml"), xml_elements(&folder.read("bone.xml")));
    let data: Vec<_> = elements.iter().filter(|name| name.starts_with("test_")).collect();
    assert!(
        data.len() == tests.count()
            && data.chunks(2).all(|pair| pair == ["test_input", "test_output"])
    );
    for required in [
        "<fps version=\"1.2\">",
        "<time_limit unit=\"s\">1<",
        "<memory_limit unit=\"mb\">256<",
        "1 s and 256 MiB",
        "<test_input name=\"1\"><![CDATA[4 4 5\nS",
    ] {
        assert!(fps.contains(required), "{required}");
    }
}

#[test]
fn an_interrupted_pack_writes_nothing() {
    use std::io::{BufRead, BufReader};
    let folder = Folder::new();
    let mut child = folder.command("pack data --level hard --max-side 7").spawn().unwrap();
    BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    crate::harness::signal(child, "INT").exits(130);
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 0);
}
