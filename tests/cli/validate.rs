use crate::harness::{Folder, SAMPLE, repo_path};

#[test]
fn every_file_is_checked_and_the_worst_sets_the_status() {
    let folder = Folder::new();
    folder
        .write("good.in", SAMPLE)
        .write("dos.in", SAMPLE.replace('\n', "\r\n"))
        .write("broken.in", "2 2 1\nS.\n..\n");
    folder.run("validate good.in").exits(0).prints("good.in: valid, 2 cases");
    folder
        .run("validate dos.in broken.in good.in")
        .exits(1)
        .says("dos.in:1:6")
        .says("no D")
        .prints("good.in: valid");
    folder.run("validate gone.in dos.in").exits(2).says("gone.in").says("dos.in");
    folder.run("validate --max-side 3 good.in").exits(1).says("N is 4, and must be 2 to 3");
}

#[test]
fn a_folder_or_a_zip_is_checked_whole_with_one_note_on_side_seven() {
    let (folder, seven) = (Folder::new(), "2 7 1\nSD.....\n.......\n0 0 0\n");
    let files = [("d/1.in", seven), ("d/2.in", seven), ("d/3.in", SAMPLE.trim_end())];
    files.iter().for_each(|(name, text)| _ = folder.write(name, text));
    folder.zip("d.zip", files.map(|(name, text)| (name, text.as_bytes())));
    for data in ["d", "d.zip"] {
        let ran = folder.run(&format!("validate {data}")).exits(1).prints("d/2.in: valid");
        assert_eq!(ran.says("d/3.in:").says("7 in 2 files").stderr.matches("note:").count(), 1);
    }
    folder.run("validate --fix d.zip").exits(2).says("unpack it");
    folder.run("validate --fix d").exits(0).prints("3.in: fixed");
}

#[test]
fn fix_rewrites_what_it_can_and_loses_nothing() {
    let (titled, beyond) = (format!("Sample Input\n{SAMPLE}"), "2 2 50 SD ..");
    let folder = Folder::new();
    folder
        .write("dos.in", SAMPLE.to_lowercase().replace('\n', " \r\n"))
        .write("titled.in", &titled)
        .write("titled.in.orig", "mine");
    folder.write("beyond.in", beyond).run("validate --fix beyond.in").exits(1).says("T is 50");
    folder.run("validate --fix dos.in titled.in").exits(0).prints("dos.in: fixed");
    assert_eq!(
        folder.list(""),
        ["beyond.in", "dos.in", "titled.in", "titled.in.orig", "titled.in.orig.orig"]
    );
    let contents: Vec<String> = folder.list("").iter().map(|name| folder.read(name)).collect();
    assert_eq!(contents, [beyond, SAMPLE, SAMPLE, "mine", &titled]);
    assert_eq!(folder.feed("validate --fix", &titled).exits(0).stdout, SAMPLE);
}

#[cfg(unix)]
#[test]
fn fix_keeps_links_and_permissions() {
    let folder = Folder::new();
    folder.write("a.in", SAMPLE.trim_end());
    folder.shell("chmod 640 a.in; ln -s a.in b.in; tempter validate --fix b.in && test -L b.in && ls -l a.in").exits(0).prints("-rw-r-----");
    assert_eq!(folder.read("a.in"), SAMPLE);
}

#[test]
fn the_corpus_is_valid() {
    let files = std::fs::read_dir(repo_path("corpus")).unwrap().map(|file| file.unwrap().path());
    let inputs = files.filter(|path| path.extension().is_some_and(|extension| extension == "in"));
    assert!(Folder::new().command("validate").args(inputs).output().unwrap().status.success());
}
