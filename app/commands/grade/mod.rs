//! `tempter grade`: grades a data set, and gives a class its marks.
//!
//! `data` grades the files, `class` judges the students, `scoring` counts their points as `config`
//! reads them, and `report` writes it all.

pub mod class;
pub mod config;
pub mod coverage;
pub mod data;
pub mod report;
pub mod scoring;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use regex::Regex;
use tempter::internal::maze::MAX_SIDE;
use tempter::internal::solve::Oracles;
use tempter::internal::support::files::{self, AtomicFile};
use tempter::internal::support::interrupt;
use tempter::internal::support::message::message;

use crate::data::StoredData;
use crate::flags::subject::ProgramOptions;
use crate::flags::{input, options};
use crate::patch::Depth;
use crate::platform::signals;
use crate::program::Settings;
use crate::report::meter::Meter;
use crate::report::{Exit, markup, terminal};
use class::{
    AdviceWanted, ClassGrade, ProgramGrade, Standing, StudentGrade, Submission, Submissions,
};
use data::Grade;
use report::{GradeView, csv, html};
use scoring::Scoring;

/// A folder with this many programs may hold several students' work.
const PROGRAMS_OF_A_SECTION: usize = 4;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter grade data.zip
  tempter grade data.zip class.zip --marks marks.csv
  tempter grade data.zip class/ --student '^(\\d+)_' --html class.html --feedback feedback")]
#[command(group(clap::ArgGroup::new("pages").multiple(true)))]
pub struct Args {
    /// An input file, a folder or a zip; - is standard input
    data: PathBuf,
    /// A folder or a zip with a file, a folder or a zip for each student; or single programs
    #[arg(value_name = "CLASS|PROGRAM")]
    sources: Vec<PathBuf>,
    /// Take the student from each entry's name by the first group of REGEX. The best attempt counts
    #[arg(long, value_name = "REGEX", requires = "sources", value_parser = student_pattern)]
    student: Option<Regex>,
    /// The longest side allowed; the judge's is 6
    #[arg(long, value_name = "N", default_value_t = MAX_SIDE, value_parser = options::side(), hide_short_help = true)]
    max_side: usize,
    /// Print one JSON object instead of the report
    #[arg(long, hide_short_help = true)]
    json: bool,
    /// Also write each student's points to FILE, for a gradebook
    #[arg(long, value_name = "FILE", requires = "sources")]
    marks: Option<PathBuf>,
    /// Also write each program's results and line to FILE, for a spreadsheet
    #[arg(long, value_name = "FILE", requires = "sources", hide_short_help = true)]
    csv: Option<PathBuf>,
    /// Also write a page about the data and the class to FILE
    #[arg(long, value_name = "FILE", group = "pages")]
    html: Option<PathBuf>,
    /// Also write a page for each student into DIR, to hand back
    #[arg(long, value_name = "DIR", requires = "sources", group = "pages")]
    feedback: Option<PathBuf>,
    /// Search longer for each patch, and show it on the pages
    #[arg(long, requires = "pages", hide_short_help = true)]
    suggest: bool,
    #[command(flatten)]
    programs: ProgramOptions,
}

fn student_pattern(text: &str) -> Result<Regex> {
    let pattern = Regex::new(text)?;
    ensure!(
        pattern.captures_len() > 1,
        "it needs a group in brackets for the student, as in ^(\\d+)_"
    );
    Ok(pattern)
}

/// A file that is to be written, and what makes its text.
type Sheet = (AtomicFile, Render);
type Render = fn(&GradeView<'_>) -> String;

/// Writes the sheets and the pages. One that cannot be written does not stop the others.
fn write_files(sheets: Vec<Sheet>, pages: &[PathBuf], view: &GradeView<'_>) -> Result<()> {
    let write_page = |(path, student): (&PathBuf, &StudentGrade)| {
        files::create_folder(files::folder_of(path))?;
        markup::create(path, html::SIGNATURE)?.finish(html::feedback_page(student, view).as_bytes())
    };
    let sheets = sheets.into_iter().map(|(file, render)| file.finish(render(view).as_bytes()));
    let results = sheets.chain(pages.iter().zip(&view.class.students).map(write_page));
    let errors: Vec<String> =
        results.filter_map(Result::err).map(|error| format!("{error:#}")).collect();
    ensure!(errors.is_empty(), errors.join("\n"));
    Ok(())
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        input::refuse_source(&self.data, "grade DATA")?;
        let submissions = Submissions::find(&self.sources, self.student.as_ref())?;
        self.note_odd_splits(&submissions);
        self.programs.require_a_program(&self.sources)?;
        let settings = self.programs.for_submissions(&self.sources)?;
        let _graceful = signals::graceful();
        let data = self.data.clone();
        let stored = interrupt::abandon_if_interrupted(move || crate::data::load(&data));
        let stored = interrupt::ignore_if_interrupted(stored)?.unwrap_or_default();
        let (sheets, pages) = (self.create_sheets()?, self.feedback_paths(&submissions)?);
        let grade = self.grade_data(&stored)?;
        self.refuse_to_drop_added_columns(&grade)?;
        let class = self.grade_class(&submissions, &settings, &grade);

        let view = GradeView {
            data: &self.data,
            sources: &self.sources,
            grade: &grade,
            class: &class,
            programs: &self.programs,
            shows_patches: self.suggest,
            is_interrupted: interrupt::is_requested(),
        };
        // The files are written even if standard output is gone.
        let text = if self.json { report::json(&view) } else { report::report(&view) };
        let printed = terminal::print(&text);
        // Half a class must not replace an earlier run's whole one.
        interrupt::check()?;
        write_files(sheets, &pages, &view)?;
        printed?;
        report::note_side_seven(&grade);
        let is_unjudged = |(handed, graded): &(&Submission, &ProgramGrade)| {
            matches!(graded.standing, Standing::NotJudged(_)) && !handed.is_a_document()
        };
        let unjudged = submissions.programs().zip(class.programs()).filter(is_unjudged).count();
        let is_complete = unjudged == 0 || grade.totals.cases == 0;
        ensure!(is_complete, message!("some-not-judged", count = unjudged));
        Ok(Exit::found_if(grade.has_problems_or_survivors()))
    }

    /// Warns if the download may not have been split as the coach meant.
    fn note_odd_splits(&self, submissions: &Submissions) {
        if !submissions.unmatched.is_empty() {
            terminal::note(message!("note-unmatched", entries = submissions.unmatched.join(", ")));
        }
        for student in submissions.students.iter().filter(|_| self.student.is_none()) {
            let count = student.submissions.len();
            if count >= PROGRAMS_OF_A_SECTION {
                let name = &*student.name;
                terminal::note(message!("note-many-programs", student = name, count = count));
            }
        }
    }

    /// Opens the sheets before the run, so that a file that cannot be written is known at once.
    fn create_sheets(&self) -> Result<Vec<Sheet>> {
        let kinds: [(_, _, Render); 3] = [
            (&self.marks, csv::MARKS_SIGNATURE, csv::marks),
            (&self.csv, csv::SIGNATURE, csv::render),
            (&self.html, html::SIGNATURE, html::class_page),
        ];
        let outputs = [&self.feedback, &self.marks, &self.csv, &self.html];
        input::keep_all_apart(outputs.into_iter().flatten())?;
        let mut sheets: Vec<Sheet> = Vec::new();
        for (path, signature, render) in kinds {
            let Some(path) = path else { continue };
            sheets.push((markup::create(path, signature)?, render));
        }
        Ok(sheets)
    }

    /// Returns a path for each student, or none without `--feedback`.
    fn feedback_paths(&self, submissions: &Submissions) -> Result<Vec<PathBuf>> {
        let Some(folder) = &self.feedback else { return Ok(Vec::new()) };
        ensure!(
            folder.is_dir() || !folder.exists(),
            message!("exists-not-a-folder", file = folder)
        );
        ensure!(files::folder_of(folder).is_dir(), message!("no-such-folder", file = folder));
        let names = html::feedback_names(submissions.students.iter().map(|student| &*student.name));
        let paths: Vec<PathBuf> = names.into_iter().map(|name| folder.join(name)).collect();
        input::keep_apart(self.html.as_deref(), paths.iter().map(PathBuf::as_path))?;
        paths.iter().try_for_each(|path| markup::check_replaceable(path, html::SIGNATURE))?;
        Ok(paths)
    }

    fn refuse_to_drop_added_columns(&self, grade: &Grade) -> Result<()> {
        let keep = |path: &Option<PathBuf>, has_added_column: &dyn Fn(&[u8]) -> bool| {
            let Some(path) = path.as_ref().filter(|path| path.is_file()) else { return Ok(()) };
            let refusal = message!("sheet-has-own-column", file = path);
            ensure!(!has_added_column(&files::read(path)?), refusal);
            Ok(())
        };
        keep(&self.marks, &csv::marks_have_added_column)?;
        keep(&self.csv, &|sheet| csv::has_added_column(sheet, grade))
    }

    fn grade_data(&self, stored: &StoredData) -> Result<Grade> {
        let (scoring, error) = match config::read_scoring(stored) {
            Ok(scoring) => (scoring, None),
            Err(error) => (Scoring::default(), Some(format!("{error:#}"))),
        };
        let noun = message!("meter-files-checked").to_string();
        let meter = Meter::counting(stored.files.len() as u64, &noun);
        let mut grade =
            data::grade(stored, scoring, self.max_side, Oracles::PATIENT, &|| meter.advance(1))?;
        grade.no_marks = error.or(grade.no_marks);
        if let Some(why) = &grade.no_marks {
            let refusal = message!("no-marks", why = &**why);
            ensure!(self.marks.is_none() && self.feedback.is_none(), refusal);
            meter.pause(|| terminal::note(refusal));
        }
        Ok(grade)
    }

    fn grade_class(
        &self,
        submissions: &Submissions,
        settings: &Settings,
        grade: &Grade,
    ) -> ClassGrade {
        let meter =
            Meter::uneven(submissions.programs().count(), &message!("meter-judged").to_string())
                .logged();
        let mut class = class::grade_class(submissions, settings, grade, &|| meter.advance(1));
        drop(meter);
        let has_pages = self.html.is_some() || self.feedback.is_some();
        if has_pages || self.csv.is_some() {
            let depth = if self.suggest { Depth::Thorough } else { Depth::Quick };
            let hides_the_data = self.feedback.is_some();
            let wanted = AdviceWanted { depth, tests_further: has_pages, hides_the_data };
            let meter = Meter::uneven(class.students.len(), &message!("meter-advised").to_string())
                .logged();
            class::advise(&mut class, grade, wanted, &|| meter.advance(1));
        }
        class
    }
}
