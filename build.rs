//! Builds `corpus/` into the binary, so that adding a case is only adding its files.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=corpus");
    let mut names: Vec<String> = Vec::new();
    for entry in fs::read_dir("corpus")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if [".in", ".ans", ".out", ".json"].iter().any(|extension| name.ends_with(extension)) {
            names.push(format!("corpus/{name}"));
        }
    }
    names.sort();
    let entry = |name: &String| {
        format!(
            "({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {name:?}))),\n"
        )
    };
    let table = format!("&[{}]", names.iter().map(entry).collect::<String>());
    let out: PathBuf = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?.into();
    fs::write(Path::new(&out).join("corpus.rs"), table)
}
