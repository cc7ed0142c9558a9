//! `tempter grade`: grades a data set, and gives a class its marks.
//!
//! `data` grades the files, `class` judges the students, `scoring` counts their points as `config`
//! reads them, `report` words it all, and `outputs` writes that to files.

pub mod class;
pub mod config;
pub mod coverage;
pub mod data;
mod outputs;
pub mod report;
pub mod scoring;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use regex::Regex;
use tempter::internal::maze::MAX_SIDE;
use tempter::internal::solve::Oracles;
use tempter::internal::support::interrupt;
use tempter::internal::support::message::message;

use crate::data::StoredData;
use crate::flags::subject::ProgramOptions;
use crate::flags::{input, options};
use crate::patch::Depth;
use crate::platform::signals;
use crate::program::Settings;
use crate::report::meter::Meter;
use crate::report::{Exit, terminal};
use class::{AdviceWanted, ClassGrade, ProgramGrade, Standing, Submission, Submissions};
use data::Grade;
use outputs::{Output, Outputs};
use report::GradeView;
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
    /// Also write each student's points to FILE, for a spreadsheet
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

impl Args {
    pub fn run(self) -> Result<Exit> {
        input::refuse_source(&self.data, "grade DATA")?;
        let mut submissions = Submissions::find(&self.sources, self.student.as_ref())?;
        let named = [&self.marks, &self.csv, &self.html, &self.feedback];
        named.into_iter().flatten().for_each(|output| submissions.skip_output(output));
        self.note_odd_splits(&submissions);
        self.programs.require_a_program(&self.sources)?;
        let settings = self.programs.for_submissions(&self.sources)?;
        let _graceful = signals::graceful();
        let data = self.data.clone();
        let stored = interrupt::abandon_if_interrupted(move || crate::data::load(&data));
        let stored = interrupt::ignore_if_interrupted(stored)?.unwrap_or_default();
        let outputs = self.outputs(&submissions)?;
        let grade = self.grade_data(&stored)?;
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
        outputs.write(&view)?;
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
        let Submissions { students, unmatched, namesakes, .. } = submissions;
        if unmatched.len() == students.len() && self.student.is_some() {
            terminal::note(message!(
                "note-nobody-matched",
                entry = unmatched.first().map_or("", |it| it)
            ));
        } else if !unmatched.is_empty() {
            terminal::note(message!("note-unmatched", entries = unmatched.join(", ")));
        }
        if !namesakes.is_empty() {
            terminal::note(message!("note-namesakes", students = namesakes.join(", ")));
        }
        for student in students {
            let count = student.submissions.len();
            let name = &*student.name;
            if self.student.is_some() && students.len() == 1 && count > 1 {
                terminal::note(message!("note-one-student", student = name, count = count));
            } else if let Some(pattern) = &self.student {
                if student.may_be_several(pattern) {
                    terminal::note(message!("note-may-be-several", student = name));
                }
            } else if count >= PROGRAMS_OF_A_SECTION {
                terminal::note(message!("note-many-programs", student = name, count = count));
            }
        }
    }

    fn outputs(&self, submissions: &Submissions) -> Result<Outputs> {
        let named = [
            (&self.marks, Output::Marks),
            (&self.csv, Output::Results),
            (&self.html, Output::ClassPage),
        ];
        let files = named.into_iter().filter_map(|(path, output)| Some((path.clone()?, output)));
        let names: Vec<&str> = submissions.students.iter().map(|student| &*student.name).collect();
        Outputs::new(files.collect(), self.feedback.as_ref(), &names)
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
