//! Users' file names, made fit for a table.

use std::path::Path;

use crate::judge::Grade;
use crate::support::text::printable;

/// The names of the data's files, without the folder that they are all in.
pub fn short_names(grade: &Grade) -> Vec<String> {
    let paths = || grade.files.iter().map(|file| Path::new(&file.name));
    let mut folders = paths().next().into_iter().flat_map(|first| first.ancestors().skip(1));
    let common = folders.find(|folder| paths().all(|path| path.starts_with(folder)));
    let short = |path: &Path| {
        common
            .and_then(|folder| path.strip_prefix(folder).ok())
            .unwrap_or(path)
            .display()
            .to_string()
    };
    paths().map(short).collect()
}

pub fn one_line(name: &str) -> String {
    printable(name).replace('\n', "\\n")
}
