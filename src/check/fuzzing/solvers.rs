//! The targets that test solvers.

use anyhow::{Result, bail};

use super::{Fuzzer, mazes};
use crate::check::Exam;
use crate::hdu::format_cases;
use crate::maze::{Case, Maze, bits};
use crate::solve::{Budget, OracleAnswer, Solver, frontier};
use crate::subject::{Reply, Subject};
use crate::support::text::fingerprint;

impl Fuzzer {
    /// The solvers agree with the oracles for every T.
    pub fn differential(&self, data: &[u8]) -> Result<()> {
        self.hold_to_oracles(&mazes(data))
    }

    /// Turning or mirroring a maze, or swapping S and D, keeps the answers. A new wall adds no
    /// feasible T. Every path is valid. None of this asks an oracle, so it tests `frontier` too.
    pub fn invariants(&self, data: &[u8]) -> Result<()> {
        let maze = mazes(data)[0];
        let choice = fingerprint(data) as usize >> 8;
        let turned = maze.symmetries()[1 + choice % 7];
        let swapped = maze.with_ends(maze.door_cell(), maze.start_cell()).expect("S and D differ");
        let wall =
            bits::cells(maze.floor()).cycle().nth(choice / 7 % 47).map_or(0, bits::Cell::bit);
        let walled = maze.with_walls(maze.walls() | wall);

        let family = [maze, turned, swapped, walled];
        let mut broken =
            (frontier::counts(&maze) != frontier::counts(&swapped)).then_some("frontier");
        for &solver in self.solvers.iter().chain(&[Solver::Frontier]) {
            let mut outcomes = Vec::new();
            for maze in family {
                outcomes.push(subject(solver).run(&maze.every_case().collect::<Vec<Case>>())?);
            }
            let differs = |other: usize, was: bool| {
                let pair = (&Reply::Answer(was), &Reply::Answer(!was));
                outcomes[0]
                    .replies
                    .iter()
                    .zip(&outcomes[other].replies)
                    .any(|replies| replies == pair)
            };
            let is_unsound = outcomes.iter().any(|outcome| {
                outcome.abort.is_some()
                    || outcome.replies.iter().any(|reply| matches!(reply, Reply::BadPath(_)))
            });
            if is_unsound
                || (1..=2).any(|image| differs(image, true))
                || (1..=3).any(|image| differs(image, false))
            {
                broken = Some(solver.name());
            }
        }
        let Some(solver) = broken else { return Ok(()) };
        // One of the answers is wrong, and the oracles can usually say which.
        self.hold_to_oracles(&family)?;
        bail!(
            "{solver} breaks an invariant on a maze, its image, its swap and a walled copy: {family:?}"
        )
    }

    fn hold_to_oracles(&self, mazes: &[Maze]) -> Result<()> {
        let exam = Exam::new(
            mazes.iter().flat_map(|maze| maze.every_case()).collect(),
            OracleAnswer::QUICK,
        );
        let subjects: Vec<Subject<'_>> = self.solvers.iter().copied().map(subject).collect();
        let Some(finding) = self.inquiry.shrink_exam(&subjects, &exam)?.findings.pop() else {
            return Ok(());
        };
        let (verdict, path) = (finding.failure.verdict.title(), finding.path.unwrap_or_default());
        bail!(
            "{verdict} from {} on\n{}saved as {}",
            finding.subject,
            format_cases(&finding.cases),
            path.display()
        )
    }
}

fn subject(solver: Solver) -> Subject<'static> {
    // Plain searches spend their whole budget on most large mazes, which would slow every input.
    Subject::Solver(solver, if solver == Solver::Fast { Solver::QUICK } else { Budget(500) })
}
