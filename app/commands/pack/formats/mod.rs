//! Lays out a data set in each judge's upload format.
//!
//! To add a judge's format:
//! 1. Write a function from a [`DataSet`] to a [`Tree`] of files. `simple.rs` has the shortest examples.
//! 2. Add a variant to [`Format`], whose comment is its help text, and call the function in [`Format::render`].
//! 3. List it in the other methods of [`Format`] where it applies: its caveats, and how it is stored.
//! 4. If `grade` should read its subtasks back, add a `Judge`, and its reader in `grade/config/`.
//! 5. Name it in `docs/commands.md` and `docs/judge-data.md`.

mod examples;
mod icpc;
mod simple;
mod xml;

use std::collections::BTreeMap;

use tempter::internal::support::message::{Message, message};

use super::problem::Solution;
use super::{DataFile, DataSet};
use crate::commands::grade::scoring::Judge;
use crate::syntax::Language;

pub use examples::{SLOW_NAMES, is_an_example};
pub use icpc::GROUP_FILE_MARK;

/// Hydro lets an ordinary user upload at most this many tests.
const HYDRO_MAX_TESTS: usize = 49;
/// By default, Hydro judges no submission whose time limits add up to more than this.
const HYDRO_MAX_SECONDS: f64 = 60.0;
/// Only Hydro's format has limits for each language. These are the factors that `diff` uses too.
const HYDRO_TIME_FACTORS: [(Language, f64); 2] = [(Language::Java, 2.0), (Language::Python, 10.0)];
/// DOMjudge keeps this much back for the JVM.
const DOMJUDGE_JVM_MIB: u64 = 128;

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
            Judge::Domjudge => Self::Domjudge,
            Judge::Fps => Self::Fps,
            Judge::Hydro => Self::Hydro,
            Judge::Icpc => Self::Icpc,
            Judge::Icpc2025 => Self::Icpc2025,
            Judge::Polygon => Self::Polygon,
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
        let problem = &data.problem;
        let all_files = problem.seconds() * data.files.len() as f64;
        if self == Self::Hydro && all_files * HYDRO_TIME_FACTORS[1].1 > HYDRO_MAX_SECONDS {
            let [seconds, python] =
                [1.0, HYDRO_TIME_FACTORS[1].1].map(|it| (it * all_files).ceil() as u64);
            caveats.push(message!(
                "caveat-hydro-time",
                limit = HYDRO_MAX_SECONDS as u64,
                seconds = seconds,
                python = python
            ));
        }
        let (seconds, mib) = (problem.seconds().to_string(), problem.memory_mib.to_string());
        if problem.has_own_limits() && matches!(self, Self::Flat | Self::Corpus | Self::Dmoj) {
            caveats.push(message!("caveat-no-limits", seconds = &*seconds, mib = mib));
        }
        if self == Self::Icpc && (problem.has_own_limits() || !problem.solutions.is_empty()) {
            caveats.push(message!("caveat-icpc-time", seconds = seconds));
        }
        if problem.memory_mib <= DOMJUDGE_JVM_MIB
            && matches!(self, Self::Icpc | Self::Icpc2025 | Self::Domjudge)
        {
            caveats.push(message!("caveat-domjudge-memory", mib = DOMJUDGE_JVM_MIB));
        }
        let is_own =
            problem.title.is_some() || problem.author.is_some() || !problem.solutions.is_empty();
        if is_own
            && matches!(self, Self::Flat | Self::Corpus | Self::Dmoj | Self::Uoj | Self::Luogu)
        {
            caveats.push(message!("caveat-only-tests"));
        }
        caveats
    }

    /// Whether `grade` can read the limits back from the package.
    pub fn has_limits(self) -> bool {
        !matches!(self, Self::Flat | Self::Corpus)
    }

    /// Returns the languages that get more time, each with its factor.
    pub fn time_factors(self) -> &'static [(Language, f64)] {
        if self == Self::Hydro { &HYDRO_TIME_FACTORS } else { &[] }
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

    pub fn add_solution(&mut self, folder: &str, solution: &Solution) {
        for (path, bytes) in &solution.files {
            self.add(format!("{folder}/{path}"), bytes.clone());
        }
    }

    pub fn add_test(&mut self, input_path: String, answer_path: String, file: &DataFile) {
        self.add(input_path, file.input_text());
        self.add(answer_path, file.answer_text());
    }
}

/// A string of JSON is one of YAML too, and is never taken for a number or for markup.
fn as_yaml(text: &str) -> String {
    serde_json::json!(text).to_string()
}
