//! One file for each upload format.

mod domjudge;
mod flat;
mod fps;
mod hydro;
mod icpc;
mod submissions;
mod tree;

pub use self::submissions::THREE_RULES_NAME;
pub use self::tree::Tree;
use super::DataSet;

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
