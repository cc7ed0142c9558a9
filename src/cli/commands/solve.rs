use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::cli::input::{self, Input};
use crate::cli::output::explain::Explanation;
use crate::cli::output::{svg, terminal};
use crate::cli::{Exit, options, signals};
use crate::hdu::answer_line;
use crate::maze::{Case, Lengths, Maze};
use crate::solve::{Budget, Run, Solver};
use crate::subject::{self, Reply};

const MAX_SVG_CASES: usize = 1000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter solve 1.in > 1.out
  echo '3 3 3 SD. .X. ...' | tempter solve --explain")]
pub struct Args {
    /// Cases in the judge's format; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The solver to ask
    #[arg(long, value_name = "NAME", default_value = "fast", value_parser = options::solver())]
    solver: Solver,
    /// Print each maze's feasible T
    #[arg(long, group = "view")]
    lengths: bool,
    /// Draw the path for a YES, and give the reason for a NO
    #[arg(long, group = "view")]
    explain: bool,
    /// Draw the explanations into FILE, as SVG
    #[arg(long, value_name = "FILE", group = "view")]
    svg: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let input = Input::new(&self.file);
        let mut run = self.solver.start(Budget::UNLIMITED);
        if let Some(path) = &self.svg {
            return self.draw(&input, &mut run, path);
        }
        let is_interactive = io::stdout().is_terminal();
        let mut out = BufWriter::new(io::stdout().lock());
        let mut number: u64 = 0;
        let solved = input.each_case(|case| {
            number += 1;
            let written = if self.lengths {
                writeln!(out, "{}", lengths(&mut run, case.maze)?)
            } else if self.explain {
                let gap = if number > 1 { "\n" } else { "" };
                write!(out, "{gap}{}", self.explanation(&mut run, case, number)?.text(number))
            } else {
                out.write_all(answer_line(answer(&mut run, &case)?).as_bytes())
            };
            written
                .and_then(|()| if is_interactive { out.flush() } else { Ok(()) })
                .context(terminal::CANNOT_PRINT)
        });
        out.flush().context(terminal::CANNOT_PRINT)?;
        solved.map(|()| Exit::Clean)
    }

    fn draw(&self, input: &Input<'_>, run: &mut Run, path: &Path) -> Result<Exit> {
        let cases = input.cases(MAX_SVG_CASES, "--svg")?;
        let explanations: Vec<Explanation> = cases
            .into_iter()
            .zip(1..)
            .map(|(case, number)| self.explanation(run, case, number))
            .collect::<Result<_>>()?;
        let _graceful = signals::graceful();
        input::create_markup(path, svg::SIGNATURE)?
            .finish(svg::render(&explanations).as_bytes())?;
        Ok(Exit::Clean)
    }

    /// Only the right answer has an explanation, so a solver that gives another is pointed out.
    fn explanation(&self, run: &mut Run, case: Case, number: u64) -> Result<Explanation> {
        let explanation = Explanation::of(case);
        if answer(run, &case)? != explanation.is_yes() {
            terminal::note(format!(
                "{} gets case {number} wrong; the right answer is shown",
                self.solver.name()
            ));
        }
        Ok(explanation)
    }
}

fn answer(run: &mut Run, case: &Case) -> Result<bool> {
    match subject::reply(case, run.answer(case)) {
        Reply::Answer(yes) => Ok(yes),
        other => bail!("the solver gave no valid answer ({other:?}) for this case:\n{case}"),
    }
}

fn lengths(run: &mut Run, maze: Maze) -> Result<Lengths> {
    let mut lengths = Lengths::default();
    for case in maze.every_case() {
        if answer(run, &case)? {
            lengths.insert(case.steps);
        }
    }
    Ok(lengths)
}
