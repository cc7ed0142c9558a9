use crate::harness::{Folder, cases, repo_path};

/// Each line of golden.txt is a hash of the output, then the arguments. These may never change.
#[test]
fn released_output_is_frozen() {
    let golden = std::fs::read_to_string(repo_path("tests/data/golden.txt")).unwrap();
    for (hash, arguments) in golden.lines().map(|line| line.split_once(' ').unwrap()) {
        let output = Folder::new().run(&format!("gen {arguments}")).exits(0).stdout;
        let fnv = output.bytes().fold(0xcbf29ce484222325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100000001b3)
        });
        assert_eq!(format!("{fnv:016x}"), hash, "gen {arguments}");
    }
    assert!(golden.lines().count() >= 25);
}

#[test]
fn a_case_depends_only_on_seed_index_and_options() {
    let folder = Folder::new();
    for options in ["", "--t all"] {
        let generate = |more: &str| {
            cases(&folder.run(&format!("gen --seed abc {options} {more}")).exits(0).stdout)
        };
        let whole = generate("--count 1000 -j 1");
        assert_eq!(whole, generate("--count 1000 -j 5"));
        assert_eq!(whole[300..340], generate("--skip 300 --count 40"));
    }
}

#[test]
fn a_fresh_seed_is_printed_and_repeats_the_run() {
    let first = Folder::new().run("gen --max-side 6").exits(0);
    let seed = first.stderr.strip_prefix("seed ").unwrap().trim_end();
    let second = Folder::new().run(&format!("gen --max-side 6 --seed {seed}")).exits(0);
    assert_eq!((second.stdout, &*second.stderr), (first.stdout, ""));
}

#[test]
fn files_are_valid_and_the_answers_are_right() {
    let folder = Folder::new();
    folder.run("gen --seed 1 --count 500 --max-side 4 -o a.in --answers a.ans").exits(0);
    folder.run("validate --max-side 4 a.in").exits(0).prints("500 cases");
    assert_eq!(folder.run("solve a.in --solver exhaustive").stdout, folder.read("a.ans"));
}

#[test]
fn t_all_gives_one_maze_with_each_t() {
    let all = cases(&Folder::new().run("gen --seed 1 --t all").stdout);
    assert!(all.iter().all(|case| case.maze == all[0].maze));
    assert!(all.iter().map(|case| case.steps).eq(1..=49));
}

#[test]
fn a_refusal_writes_nothing() {
    let folder = Folder::new();
    folder
        .run("gen --rows 2 --cols 2 --t 40 --answer yes -o a.in")
        .exits(2)
        .says("needs 41 open cells");
    folder.run("gen -o a.in --answers ./a.in").exits(2).says("named twice");
    folder.run("gen --t sideways").exits(2).says("shortest, longest");
    folder.run("gen -o missing/a.in").exits(2).says("cannot write missing/a.in");
    assert_eq!(folder.list(""), [""; 0]);
}
