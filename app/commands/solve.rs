//! The `solve` command, which answers cases or explains the answers.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempter::internal::hdu::answer_line;
use tempter::internal::maze::{Case, Lengths, Maze};
use tempter::internal::solve::Budget;
use tempter::internal::subject::{BuiltIn, Reply, Solver};
use tempter::internal::support::interrupt;

use crate::flags::input::Input;
use crate::flags::options;
use crate::platform::signals;
use crate::report::explain::Explanation;
use crate::report::{Exit, markup, svg, terminal};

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
    solver: BuiltIn,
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
        let mut solver = self.solver.start(Budget::UNLIMITED);
        if let Some(path) = &self.svg {
            return self.draw(&input, &mut *solver, path);
        }
        let is_interactive = io::stdout().is_terminal();
        let mut out = BufWriter::new(io::stdout().lock());
        let mut number: u64 = 0;
        let solved = input.each_case(input.open()?, |case| {
            number += 1;
            let written = if self.lengths {
                writeln!(out, "{}", lengths(&mut *solver, case.maze)?)
            } else if self.explain {
                let gap = if number > 1 { "\n" } else { "" };
                write!(out, "{gap}{}", self.explanation(&mut *solver, case, number)?.text(number))
            } else {
                out.write_all(answer_line(answer(&mut *solver, &case)?).as_bytes())
            };
            written
                .and_then(|()| if is_interactive { out.flush() } else { Ok(()) })
                .context(terminal::CANNOT_PRINT)
        });
        out.flush().context(terminal::CANNOT_PRINT)?;
        solved.map(|()| Exit::Clean)
    }

    fn draw(&self, input: &Input<'_>, solver: &mut dyn Solver, path: &Path) -> Result<Exit> {
        let cases = input.cases_in(input.open()?, MAX_SVG_CASES, "--svg")?;
        let explanations: Vec<Explanation> = cases
            .into_iter()
            .zip(1..)
            .map(|(case, number)| self.explanation(solver, case, number))
            .collect::<Result<_>>()?;
        let _graceful = signals::graceful();
        markup::create(path, svg::SIGNATURE)?.finish(svg::render(&explanations).as_bytes())?;
        Ok(Exit::Clean)
    }

    /// Only the correct answer has an explanation, so a solver that gives another is pointed out.
    fn explanation(&self, solver: &mut dyn Solver, case: Case, number: u64) -> Result<Explanation> {
        let explanation = Explanation::of(case);
        if solver.solve(&case).checked(&case) != Reply::of(explanation.is_yes()) {
            let name = self.solver.name();
            terminal::note(format!("{name} gets case {number} wrong; the correct answer is shown"));
        }
        Ok(explanation)
    }
}

fn answer(solver: &mut dyn Solver, case: &Case) -> Result<bool> {
    // A search can be long, and an interrupt must not lose the answers that wait in the buffer.
    let graceful = signals::graceful();
    let reply = solver.solve(case).checked(case);
    drop(graceful);
    interrupt::check()?;
    match reply {
        Reply::Yes => Ok(true),
        Reply::No => Ok(false),
        other => bail!("the solver gave no valid answer ({other:?}) for this case:\n{case}"),
    }
}

fn lengths(solver: &mut dyn Solver, maze: Maze) -> Result<Lengths> {
    let mut lengths = Lengths::default();
    for case in maze.every_case() {
        if answer(solver, &case)? {
            lengths.insert(case.steps);
        }
    }
    Ok(lengths)
}
