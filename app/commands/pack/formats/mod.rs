//! One file for each upload format.

mod corpus;
mod dmoj;
mod domjudge;
mod examples;
mod flat;
mod fps;
mod hydro;
mod icpc;
mod icpc_scoring;
mod luogu;
mod polygon;
mod tree;
mod uoj;

pub use self::examples::SLOW_NAMES;
pub use self::icpc_scoring::GROUP_FILE_MARK;
pub use self::tree::Tree;
use tempter::internal::support::message::{Message, message};

use super::DataSet;
use crate::commands::grade::scoring::Judge;

/// Hydro lets an ordinary user upload at most this many tests.
const HYDRO_MOST_TESTS: usize = 49;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// 1.in, 1.out and so on, for QDUOJ, Hydro, Luogu, HUSTOJ, SYZOJ, LibreOJ and LemonLime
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
    /// A Polygon package, for tools that import one
    Polygon,
    /// A DMOJ problem folder
    Dmoj,
    /// UOJ data, with problem.conf
    Uoj,
    /// Luogu data, with config.yml
    Luogu,
    /// A regression corpus, whose files keep their names and notes
    Corpus,
}

impl From<Judge> for Format {
    fn from(judge: Judge) -> Self {
        match judge {
            Judge::Dmoj => Self::Dmoj,
            Judge::Hydro => Self::Hydro,
            Judge::Luogu => Self::Luogu,
            Judge::Uoj => Self::Uoj,
        }
    }
}

impl Format {
    pub fn render(self, data: &DataSet) -> Tree {
        match self {
            Self::Flat => flat::render(data, ""),
            Self::Icpc => icpc::legacy(data, data.shape.has_subtasks()),
            Self::Icpc2025 => icpc::version_2025(data),
            Self::Domjudge => domjudge::render(data),
            Self::Hydro => hydro::render(data),
            Self::Fps => fps::render(data),
            Self::Polygon => polygon::render(data),
            Self::Dmoj => dmoj::render(data),
            Self::Uoj => uoj::render(data),
            Self::Luogu => luogu::render(data),
            Self::Corpus => corpus::render(data),
        }
    }

    /// Returns what the coach must know about this data in this format.
    pub fn caveats(self, data: &DataSet, is_zip: bool) -> Vec<Message> {
        let on_subtasks = match self {
            Self::Flat => Some(message!("caveat-flat")),
            Self::Fps => Some(message!("caveat-fps")),
            Self::Domjudge => Some(message!("caveat-domjudge")),
            Self::Luogu => Some(message!("caveat-luogu")),
            Self::Icpc2025 => Some(message!("caveat-icpc-2025")),
            Self::Corpus => Some(message!("caveat-corpus")),
            _ => None,
        };
        let mut caveats = Vec::from_iter(on_subtasks.filter(|_| data.shape.has_subtasks()));
        if self == Self::Fps && is_zip {
            caveats.push(message!("caveat-fps-zip"));
        }
        if self == Self::Hydro && data.files.len() > HYDRO_MOST_TESTS {
            caveats.push(message!("caveat-hydro-tests", limit = HYDRO_MOST_TESTS));
        }
        caveats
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
