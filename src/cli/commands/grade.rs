use std::path::PathBuf;

use anyhow::Result;

use crate::cli::exit::Exit;
use crate::cli::output::grade as grade_output;
use crate::cli::output::meter::Meter;
use crate::cli::output::terminal;
use crate::cli::subject::ProgramOptions;
use crate::cli::{input, options, signals};
use crate::judge::{self, ProgramGrade};
use crate::maze::MAX_SIDE;
use crate::solve::Oracles;
use crate::support::interrupt;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter grade data.zip
  tempter grade data/ right.cpp wrong.py")]
pub struct Args {
    /// An input file, a folder or a zip; - is standard input
    data: PathBuf,
    /// Programs to run on each file
    #[arg(value_name = "PROGRAM")]
    sources: Vec<PathBuf>,
    /// The longest side allowed; the judge's is 6
    #[arg(long, value_name = "N", default_value_t = MAX_SIDE, value_parser = options::side())]
    max_side: usize,
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    programs: ProgramOptions,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        input::refuse_source(&self.data, "grade DATA")?;
        let _graceful = signals::graceful();
        let data = self.data.clone();
        let prepared = interrupt::abandon_if_interrupted(move || judge::load(&data))
            .and_then(|stored| Ok((stored, self.programs.build_all(&self.sources)?)));
        let (stored, programs) = interrupt::ignore_if_interrupted(prepared)?.unwrap_or_default();
        let meter = Meter::counting((stored.len() * (1 + programs.len())) as u64, "checks");
        let grade = judge::grade(&stored, self.max_side, Oracles::PATIENT, &|| meter.advance(1))?;
        let mut graded: Vec<ProgramGrade> = Vec::new();
        for program in &programs {
            graded.push(judge::grade_program(program, &grade, &|| meter.advance(1))?);
        }
        drop(meter);
        for program in graded.iter().filter(|program| program.copies_interfere) {
            terminal::note_interference(&program.name);
        }
        terminal::print(&if self.json {
            grade_output::json(&grade, &graded)
        } else {
            grade_output::report(&grade, &graded)
        })?;
        Ok(Exit::found_if(grade.has_findings()))
    }
}
