//! One file for each upload format.

mod domjudge;
mod flat;
mod fps;
mod hydro;
mod icpc;
mod submissions;

use std::collections::BTreeMap;

use super::DataSet;

const TIME_LIMIT_SECONDS: u32 = 1;
const MEMORY_LIMIT_MIB: u32 = 32;

/// Text files by their relative paths.
pub type Tree = BTreeMap<String, String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// 1.in, 1.out and so on, for QDUOJ, Hydro, Luogu and HUSTOJ
    Flat,
    /// An ICPC or Kattis package, legacy version
    Icpc,
    /// An ICPC package, version 2025-09
    #[value(name = "icpc-2025")]
    Icpc2025,
    /// A DOMjudge problem
    Domjudge,
    /// A Hydro problem import
    Hydro,
    /// One FreeProblemSet XML file, for HUSTOJ, Hydro and QDUOJ
    Fps,
}

impl Format {
    pub fn render(self, data: &DataSet) -> Tree {
        match self {
            Self::Flat => flat::render(data, ""),
            Self::Icpc => icpc::legacy(data),
            Self::Icpc2025 => icpc::version_2025(data),
            Self::Domjudge => domjudge::render(data),
            Self::Hydro => hydro::render(data),
            Self::Fps => Tree::from([("problem.xml".to_owned(), fps::render(data))]),
        }
    }

    /// Whether a zip holds the package in a folder with the zip's own name.
    pub fn has_named_folder(self) -> bool {
        matches!(self, Self::Icpc | Self::Icpc2025 | Self::Hydro)
    }

    /// Whether that name may hold only `a-z` and `0-9`.
    pub fn restricts_name(self) -> bool {
        matches!(self, Self::Icpc | Self::Icpc2025)
    }
}

/// Whether a file at `path` in a package of any format is one that an earlier `pack` may have
/// written and this one might not: numbered data, or a submission that changes folder.
pub fn may_be_stale(path: &str) -> bool {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    match folder {
        "" | "testdata" => is_number(stem) && matches!(extension, "in" | "out"),
        "data/secret" => stem.split_once("-tempter-").is_some_and(|(number, _)| is_number(number)),
        _ => folder.starts_with("submissions/") && name == submissions::THREE_RULES_NAME,
    }
}
