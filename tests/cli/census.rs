use crate::harness::{Folder, cells};

/// The totals come from a separate C++ enumeration.
#[test]
fn totals_match_the_reference() {
    for (rows, cols, mazes, yes) in
        [(2, 2, 48, 52), (3, 3, 9_216, 9_720), (3, 4, 135_168, 139_586), (4, 3, 135_168, 139_586)]
    {
        let report = Folder::new()
            .run(&format!("census --rows {rows} --cols {cols} --json"))
            .exits(0)
            .json();
        assert_eq!([&report["mazes"], &report["cases"], &report["yes"]], [mazes, mazes * 49, yes]);
    }
}

#[test]
fn shards_add_up_to_the_whole_census() {
    let parts = [1, 2, 3, 4, 5].map(|part| {
        Folder::new().run(&format!("census --rows 3 --cols 3 --shard {part}/5 --json")).json()
    });
    let total = |key: &str| parts.iter().map(|part| part[key].as_u64().unwrap()).sum::<u64>();
    assert_eq!([total("mazes"), total("yes")], [9_216, 9_720]);
}

#[test]
fn a_mismatch_is_shrunk_and_saved() {
    let folder = Folder::new();
    let report =
        folder.run("census --rows 4 --cols 4 --solver fault:interval --json").exits(1).json();
    assert_eq!(cells(&folder.read(report["findings"][0]["input"].as_str().unwrap())), 9);
    folder.run("census --rows 2 --cols 4 --solver fault:interval").exits(0);
}

#[cfg(unix)]
#[test]
fn a_run_of_days_says_so_first_and_can_be_stopped() {
    use std::io::{BufRead, BufReader};
    let folder = Folder::new();
    let mut child = folder.command("census --rows 7 --cols 7").spawn().unwrap();
    let first = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    crate::harness::signal(child, "INT").exits(130).prints("Interrupted");
    assert!(first.contains(" days"), "{first}");
}
