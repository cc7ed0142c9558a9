use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::class::{ClassGrade, Standing, Submissions};
use crate::cli::exit::Exit;
use crate::cli::output::grade::{self as grade_output, csv, html};
use crate::cli::output::meter::Meter;
use crate::cli::output::{markup, terminal};
use crate::cli::subject::ProgramOptions;
use crate::cli::{input, options, signals};
use crate::judge::{self, Grade};
use crate::maze::MAX_SIDE;
use crate::solve::Oracles;
use crate::support::text::counted;
use crate::support::{files, interrupt};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter grade data.zip
  tempter grade data.zip class/ --csv marks.csv --html class.html")]
pub struct Args {
    /// An input file, a folder or a zip; - is standard input
    data: PathBuf,
    /// Programs, or folders of source files, to run on each file
    #[arg(value_name = "PROGRAM|FOLDER")]
    sources: Vec<PathBuf>,
    /// The longest side allowed; the judge's is 6
    #[arg(long, value_name = "N", default_value_t = MAX_SIDE, value_parser = options::side())]
    max_side: usize,
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
    /// Also write each submission's results to FILE, for a spreadsheet
    #[arg(long, value_name = "FILE", requires = "sources")]
    csv: Option<PathBuf>,
    /// Also write a page about the data and the class to FILE
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    programs: ProgramOptions,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        input::refuse_source(&self.data, "grade DATA")?;
        input::keep_apart(self.csv.as_deref(), self.html.as_deref())?;
        let submissions = Submissions::find(&self.sources)?;
        let settings = self.programs.settings_for(&self.sources)?;
        let _graceful = signals::graceful();
        let data = self.data.clone();
        let stored = interrupt::abandon_if_interrupted(move || crate::data::load(&data));
        let stored = interrupt::ignore_if_interrupted(stored)?.unwrap_or_default();
        let create = |path: Option<&Path>, signature: &str| {
            path.map(|path| markup::create(path, signature)).transpose()
        };
        let csv_file = create(self.csv.as_deref(), csv::SIGNATURE)?;
        let html_file = create(self.html.as_deref(), html::SIGNATURE)?;

        let meter = Meter::counting(stored.files.len() as u64, "files checked");
        let grade = judge::grade(&stored, self.max_side, Oracles::PATIENT, &|| meter.advance(1))?;
        drop(meter);
        if let Some(path) = self.csv.as_ref().filter(|path| path.is_file()) {
            let has_added_column = csv::has_added_column(&files::read(path)?, &grade);
            ensure!(
                !has_added_column,
                "{} has a column of your own, so it is left alone",
                path.display()
            );
        }
        let meter = Meter::counting(submissions.programs.len() as u64, "judged").logged();
        let class = crate::class::grade_class(submissions, &settings, &grade, &|done| {
            meter.reach(done as u64)
        });
        drop(meter);

        // The files are written even if standard output is gone.
        let printed = terminal::print(&self.report(&grade, &class));
        // Half a class must not replace an earlier run's whole one.
        interrupt::check()?;
        if let Some(file) = csv_file {
            file.finish(csv::render(&grade, &class).as_bytes())?;
        }
        if let Some(file) = html_file {
            file.finish(html::render(&self.data.display().to_string(), &grade, &class).as_bytes())?;
        }
        printed?;
        grade_output::note_side_seven(&grade);
        let is_unjudged = |standing: &&Standing| matches!(standing, Standing::NotJudged(_));
        let unjudged = class.programs.iter().map(|one| &one.standing).filter(is_unjudged).count();
        let has_cases = grade.totals.cases > 0;
        ensure!(
            unjudged == 0 || !has_cases,
            "{} could not be judged",
            counted(unjudged, "program")
        );
        Ok(Exit::found_if(grade.has_findings()))
    }

    fn report(&self, grade: &Grade, class: &ClassGrade) -> String {
        if self.json {
            grade_output::json(grade, class)
        } else {
            grade_output::report(grade, class)
        }
    }
}
