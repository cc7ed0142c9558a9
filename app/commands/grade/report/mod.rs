//! Reports a data set's grade and a class's results. Each format has a file, and is made from a
//! [`GradeView`]. `summary` and `words` hold the wording that they share.

pub mod csv;
pub mod html;
mod json;
mod summary;
mod text;
mod words;

use std::iter;
use std::path::{Path, PathBuf};

use tempter::internal::corpus::Mistake;
use tempter::internal::maze::JUDGE_SIDE;
use tempter::internal::support::message::{Message, message};

use super::class::{ClassGrade, ProgramGrade};
use super::data::Grade;
use crate::flags::subject::ProgramOptions;
use crate::platform::shell;
use crate::report::view::{as_argument, own_name};

pub use json::json;
pub use text::{note_side_seven, report, text};

pub struct GradeView<'a> {
    /// The data and the class, as the user named them.
    pub data: &'a Path,
    pub sources: &'a [PathBuf],
    pub grade: &'a Grade,
    pub class: &'a ClassGrade,
    pub programs: &'a ProgramOptions,
    /// The user has asked for the patches.
    pub shows_patches: bool,
    pub is_interrupted: bool,
}

impl GradeView<'_> {
    pub fn headline(&self) -> Message {
        if self.grade.has_problems_or_survivors() {
            message!("data-needs-work")
        } else if !self.weaknesses().is_empty() {
            message!("data-is-weak")
        } else if !self.grade.unused.unpaired.is_empty() {
            message!("data-has-unpaired")
        } else {
            message!("data-is-good")
        }
    }

    /// Lists each way in which a wrong program can pass, or a correct one fail.
    pub fn weaknesses(&self) -> Vec<Message> {
        let flawed = self.grade.files.iter().filter(|file| !file.problems.is_empty()).count();
        let survivors = self.grade.survivors().len();
        let let_through: Vec<&str> = self.let_through().map(|program| &*program.label).collect();
        let programs = let_through.join(", ");
        let all = [
            (flawed > 0, message!("weak-flawed-files", files = flawed)),
            (survivors > 0, message!("weak-survivors", faults = survivors)),
            (self.grade.lacks_parity_file(), message!("weak-no-parity-file")),
            (!let_through.is_empty(), message!("weak-lets-through", programs = programs)),
        ];
        all.into_iter().filter_map(|(applies, weakness)| applies.then_some(weakness)).collect()
    }

    pub fn let_through(&self) -> impl Iterator<Item = &ProgramGrade> {
        self.class.programs().filter(|program| program.is_let_through())
    }

    /// Returns the `pack` command that fixes the data, if it is weak.
    pub fn fix_command(&self) -> Option<String> {
        let extension = if self.data.extension().is_some_and(|extension| extension == "zip") {
            ".zip"
        } else {
            ""
        };
        let numbered = (2..).map(|number| format!("mended{number}{extension}"));
        let mut names = iter::once(format!("mended{extension}")).chain(numbered);
        let free = names.find(|name| !Path::new(name).exists())?;
        let mut words: Vec<String> = ["pack", &free, "--from"].map(String::from).into();
        words.push(as_argument(self.data));
        if let Some((_, judge)) = &self.grade.scoring.source {
            words.extend(["--format".to_owned(), judge.to_string()]);
        }
        if self.grade.max_side != JUDGE_SIDE {
            words.extend(["--max-side".to_owned(), self.grade.max_side.to_string()]);
        }
        words.extend(
            self.sources.iter().flat_map(|source| ["--against".to_owned(), as_argument(source)]),
        );
        words.extend(self.programs.words());
        let arguments = shell::join(&words).filter(|_| !self.weaknesses().is_empty())?;
        Some(format!("{} {arguments}", own_name()))
    }

    pub fn row(&self, program: &ProgramGrade) -> Row {
        let slowest = program.slowest();
        Row {
            verdict: words::verdict(program.standing.code()),
            points: program.points(self.grade).map(|points| points.to_string()),
            passed: slowest
                .map(|_| format!("{}/{}", program.passed(), self.grade.readable_files())),
            seconds: slowest.map(|cpu| format!("{:.2}", cpu.as_secs_f64())),
            mistake: program.diagnosis().map(|diagnosis| diagnosis.mistake),
        }
    }
}

/// A program's results, as the terminal, the sheets and the pages show them.
pub struct Row {
    pub verdict: String,
    pub points: Option<String>,
    pub passed: Option<String>,
    /// The CPU time of its slowest file.
    pub seconds: Option<String>,
    pub mistake: Option<Mistake>,
}
