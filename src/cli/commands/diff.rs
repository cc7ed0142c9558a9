use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::cli::exit::Exit;
use crate::cli::options::{self, SeedOption};
use crate::cli::output::meter::Meter;
use crate::cli::output::{ReportOptions, ReportView, Reporter, markup, svg, terminal};
use crate::cli::subject::{SubjectOptions, default_side};
use crate::cli::{signals, watch};
use crate::findings::Warning;
use crate::generate::Seed;
use crate::modes::{self, Report, Scope, Shard};

use crate::subject::BuiltIn;
use crate::support::interrupt;
use crate::support::message::message;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter diff my.cpp
  tempter diff my.cpp --watch --lang zh
  tempter diff -- node my.js
  tempter diff --solver fault:interval
  tempter diff --seed \"$COMMIT\" --count 1000000 --shard 2/8 --junit report.xml")]
pub struct Args {
    /// A solution to test: C, C++, Java, Python or Rust source, or an executable. C and C++ may define
    /// tempter_solve in place of main
    #[arg(id = "solution", value_name = "PROGRAM", group = "subject")]
    program: Option<PathBuf>,
    #[command(flatten)]
    seed: SeedOption,
    /// Mazes to generate
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// Stop searching after this long [default: about 5, unless --count is given]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    time: Option<Duration>,
    /// The longest side [default: 6 for a whole program, or else 7]
    #[arg(long, value_name = "N", value_parser = options::side())]
    max_side: Option<usize>,
    /// Do part I of N; the parts together cover the whole run
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    proof: options::ProofOption,
    /// Where findings are saved
    #[arg(long, value_name = "DIR", default_value = "findings")]
    out: PathBuf,
    /// Run again each time that the program's file is saved
    #[arg(long)]
    watch: bool,
    /// Draw the finding into FILE, as SVG
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Exit 1 on a warning too
    #[arg(long)]
    deny_warnings: bool,
    #[command(flatten)]
    report: ReportOptions,
    #[command(flatten)]
    subject: SubjectOptions,
}

impl Args {
    pub fn run(mut self) -> Result<Exit> {
        self.subject.program = self.subject.program.or(self.program.take());
        let _graceful = signals::graceful();
        if !self.watch {
            return self.run_once();
        }
        let file =
            self.subject.program.as_ref().context("--watch needs a program's file to watch")?;
        watch::repeat(file, || self.run_once())
    }

    fn run_once(&self) -> Result<Exit> {
        let seed = self.seed.announce()?;
        let reporter = Reporter::new(&self.report)?;
        let picture =
            self.svg.as_deref().map(|path| markup::create(path, svg::SIGNATURE)).transpose()?;
        let report = interrupt::ignore_if_interrupted(self.diff(&seed))?.unwrap_or_default();
        let view = ReportView {
            seed: Some(seed),
            denies_warnings: self.deny_warnings,
            ..self.subject.view("diff", report)
        };
        let exit = reporter.finish(&view)?;
        match (picture, view.lead().or(view.report.findings.first())) {
            (Some(file), Some(finding)) => file.finish(svg::finding(finding).as_bytes())?,
            (Some(_), None) => terminal::note(message!("nothing-to-draw")),
            (None, _) => {}
        }
        Ok(exit)
    }

    fn diff(&self, seed: &Seed) -> Result<Report> {
        let subjects = self.subject.subjects(BuiltIn::QUICK)?;
        let scope = Scope {
            count: self.count,
            time: self.time,
            shard: self.shard.unwrap_or(Shard::WHOLE),
            ..Scope::new(seed.clone(), self.max_side.unwrap_or(default_side(&subjects)))
        };
        let follow_up =
            self.proof.follow_up(self.subject.is_program(), scope.max_side, &self.out, Some(seed));
        let mazes = message!("unit-mazes").to_string();
        let meter = scope.count.map_or_else(
            || Meter::open_ended(&mazes),
            |count| Meter::counting(scope.shard.share(count), &mazes),
        );
        let mut report = modes::diff(&subjects, &scope, &follow_up, &|mazes| meter.reach(mazes))?;
        report.warnings.extend(subjects.iter().flat_map(Warning::of_source));
        Ok(report)
    }
}
