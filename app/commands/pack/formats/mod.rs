//! Lays out a data set in each judge's upload format.
//!
//! To add a judge's format:
//! 1. Write a function from a [`DataSet`] to a [`Tree`] of files. `simple.rs` has the shortest examples.
//! 2. Add a variant to [`Format`], whose comment is its help text, and call the function in [`Format::render`].
//! 3. List it in the other methods of [`Format`] where it applies: its caveats, and how it is stored.
//! 4. If `grade` should read its subtasks back, add a `Judge`, its reader in `grade/judge_config.rs`,
//!    and its file's name to `CONFIG_NAMES` in `app/data/mod.rs`.
//! 5. Name it in `docs/commands.md` and `docs/judge-data.md`.

mod examples;
mod icpc;
mod simple;
mod xml;

use std::collections::BTreeMap;

use tempter::internal::support::message::{Message, message};

use super::{DataFile, DataSet};
use crate::commands::grade::scoring::Judge;

pub use examples::SLOW_NAMES;
pub use icpc::GROUP_FILE_MARK;

/// Hydro lets an ordinary user upload at most this many tests.
const HYDRO_MAX_TESTS: usize = 49;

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
            Self::Flat => simple::flat(data, ""),
            Self::Icpc => icpc::legacy(data, data.shape.has_subtasks()),
            Self::Icpc2025 => icpc::version_2025(data),
            Self::Domjudge => icpc::domjudge(data),
            Self::Hydro => simple::hydro(data),
            Self::Fps => xml::fps(data),
            Self::Polygon => xml::polygon(data),
            Self::Dmoj => simple::dmoj(data),
            Self::Uoj => simple::uoj(data),
            Self::Luogu => simple::luogu(data),
            Self::Corpus => simple::corpus(data),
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
        if self == Self::Hydro && data.files.len() > HYDRO_MAX_TESTS {
            caveats.push(message!("caveat-hydro-tests", limit = HYDRO_MAX_TESTS));
        }
        caveats
    }

    /// Whether the package is one file, and not a folder.
    pub fn is_single_file(self) -> bool {
        self == Self::Fps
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

/// Files by their relative paths.
#[derive(Default)]
pub struct Tree(pub BTreeMap<String, Vec<u8>>);

impl Tree {
    pub fn add(&mut self, path: impl Into<String>, content: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), content.into());
    }

    pub fn add_test(&mut self, input_path: String, answer_path: String, file: &DataFile) {
        self.add(input_path, file.input_text());
        self.add(answer_path, file.answer_text());
    }
}
