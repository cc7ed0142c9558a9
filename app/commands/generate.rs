//! The `gen` command, which writes cases from a seed.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tempter::internal::generate::{Family, Generator, Request, Span, Steps};
use tempter::internal::hdu::{TERMINATOR, format_answers, format_part};
use tempter::internal::maze::{Case, JUDGE_SIDE, MAX_SIDE, MAX_STEPS};
use tempter::internal::support::files::AtomicFile;
use tempter::internal::support::{interrupt, parallel};

use crate::flags::input;
use crate::flags::options::{self, SeedOption};
use crate::platform::signals;
use crate::report::meter::Meter;
use crate::report::{Exit, terminal};

const DEFAULT_COUNT: u64 = 10;
/// Cases go to a thread in groups of this size, so that handing them over costs little.
const CASES_PER_UNIT: usize = 256;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter gen --seed 1 --count 100 --max-side 6 -o 1.in --answers 1.out
  tempter gen --rows 5..6 --cols 6 --family rooms --t longest")]
pub struct Args {
    #[command(flatten)]
    seed: SeedOption,
    /// Cases to write [default: 10, or 49 with --t all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// Leave out the first K cases of the seed's sequence
    #[arg(long, value_name = "K", default_value_t = 0, hide_short_help = true)]
    skip: u64,
    /// A number, or a range such as 3..5
    #[arg(long, value_name = "R")]
    rows: Option<Span>,
    /// A number or a range
    #[arg(long, value_name = "C")]
    cols: Option<Span>,
    /// The longest side; the judge's is 6
    #[arg(long, value_name = "N", default_value_t = MAX_SIDE, value_parser = options::side())]
    max_side: usize,
    /// A number, a range, shortest, longest, gap, over, under, parity or all
    #[arg(long = "t", value_name = "SPEC")]
    steps: Option<Steps>,
    /// Only cases with this answer
    #[arg(long, ignore_case = true)]
    answer: Option<YesOrNo>,
    /// How walls are laid out [default: a mix]
    #[arg(long, value_name = "F", value_parser = family(), hide_short_help = true)]
    family: Option<Family>,
    /// Walls among the cells other than S and D: a percentage or a range
    #[arg(long, value_name = "PERCENT", hide_short_help = true)]
    walls: Option<Span>,
    /// Write the cases to FILE, replacing it
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write their answers to FILE, replacing it
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum YesOrNo {
    Yes,
    No,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let Self { rows, cols, max_side, family, walls, .. } = self;
        let (steps, answer) =
            (self.steps.unwrap_or(Steps::Mixed), self.answer.map(|answer| answer == YesOrNo::Yes));
        let default_count = if steps == Steps::All { MAX_STEPS.into() } else { DEFAULT_COUNT };
        let count = self.count.unwrap_or(default_count);
        let end =
            self.skip.checked_add(count).context("--skip and --count add up to more than 2^64")?;
        let output = self.output.as_deref().and_then(|path| input::Input::new(path).path);
        ensure!(
            self.answers.as_deref() != Some("-".as_ref()),
            "--answers needs a file, as the cases may be on standard output"
        );
        input::keep_apart(output, self.answers.as_deref())?;
        let request = Request { rows, cols, max_side, steps, answer, family, walls };
        let generator = Generator::new(request, self.seed.resolve()?)?;

        let _graceful = (output.is_some() || self.answers.is_some()).then(signals::graceful);
        let meter =
            if output.is_some() { Meter::counting(count, "cases") } else { Meter::hidden() };
        let mut sinks = Sinks {
            cases: output.map(AtomicFile::create).transpose()?,
            answers: self.answers.as_deref().map(AtomicFile::create).transpose()?,
        };
        let mut longest_side = 0;
        let failure = parallel::until_break(
            parallel::Threads::All,
            parallel::groups(self.skip..end, CASES_PER_UNIT),
            |indices| {
                let (cases, answers): (Vec<Case>, Vec<bool>) =
                    indices.into_iter().map(|index| generator.case(index)).unzip();
                meter.advance(cases.len() as u64);
                (format_part(&cases), format_answers(&answers), Case::longest_side(&cases))
            },
            |(cases, answers, side)| {
                longest_side = side.max(longest_side);
                sinks.put(&cases, &answers).map_or_else(ControlFlow::Break, ControlFlow::Continue)
            },
        );
        failure.map_or(Ok(()), Err)?;
        interrupt::check()?;
        sinks.finish()?;
        drop(meter);
        if longest_side > JUDGE_SIDE {
            terminal::note_side_seven(
                &output.unwrap_or("the output".as_ref()).display().to_string(),
            );
        }
        Ok(Exit::Clean)
    }
}

struct Sinks {
    /// `None` for standard output.
    cases: Option<AtomicFile>,
    answers: Option<AtomicFile>,
}

impl Sinks {
    fn put(&mut self, cases: &str, answers: &str) -> Result<()> {
        match &mut self.cases {
            Some(file) => file.put(cases.as_bytes())?,
            None => io::stdout().write_all(cases.as_bytes()).context(terminal::CANNOT_PRINT)?,
        }
        self.answers.as_mut().map_or(Ok(()), |file| file.put(answers.as_bytes()))
    }

    fn finish(mut self) -> Result<()> {
        self.put(TERMINATOR, "")?;
        AtomicFile::commit_together(self.cases.into_iter().chain(self.answers).collect())
    }
}

fn family() -> impl TypedValueParser<Value = Family> {
    const FAMILIES: [(&str, Family, &str); 7] = [
        ("uniform", Family::Uniform, "Walls scattered at random"),
        ("open", Family::Open, "No walls"),
        ("corridors", Family::Corridors, "Passages one cell wide, with a few loops"),
        ("rooms", Family::Rooms, "Rooms joined by bottlenecks"),
        ("planted", Family::Planted, "Built around a path from S to D"),
        ("sealed", Family::Sealed, "No way from S to D"),
        ("winding", Family::Winding, "One long corridor from S to D, with a few side cells"),
    ];
    let named = |name: String| FAMILIES.iter().find(|row| row.0 == name).expect("it is listed").1;
    PossibleValuesParser::new(FAMILIES.map(|(name, _, help)| PossibleValue::new(name).help(help)))
        .map(named)
}
