//! Turning or mirroring a maze, or swapping S and D, keeps the answers. A new wall adds no
//! feasible T. Every path is valid. None of this asks an oracle, so it tests `frontier` too.

use anyhow::{Result, bail};

use super::differential::{check_mazes, mazes};
use super::fuzzer::Fuzzer;
use crate::generate::{Draws, Seed};
use crate::hdu::format_cases;
use crate::maze::{Cell, MAX_SIDE, Maze};
use crate::solve::{Budget, frontier};
use crate::subject::{BuiltIn, Outcome, Reply, Subject};
use crate::support::text::fingerprint;

impl Fuzzer {
    /// Checks the invariants on the maze that `data` stands for.
    pub fn invariants(&self, data: &[u8]) -> Result<()> {
        let maze = mazes(data, MAX_SIDE)[0];
        let mut draws = Draws::new(&Seed::new("invariants"), fingerprint(data));
        let turned = draws.pick(maze.symmetries().into_iter().skip(1)).unwrap_or(maze);
        let swapped = maze.reversed();
        let walled = maze.with_walls(maze.walls() | draws.cell(maze.floor()).map_or(0, Cell::bit));
        let family = [maze, turned, swapped, walled];

        let sweep = BuiltIn::Frontier.subject(Budget::UNLIMITED);
        let mut broken = (frontier::counts(&maze) != frontier::counts(&swapped)).then_some(&sweep);
        for subject in self.subjects.iter().chain([&sweep]) {
            if !keeps_invariants(subject, family)? {
                broken = Some(subject);
            }
        }
        let Some(subject) = broken else { return Ok(()) };
        // One of the answers is wrong, and the oracles can usually say which.
        if let Some(found) = check_mazes(&self.subjects, &family, &self.follow_up)?.findings.pop() {
            let (input, path) = (format_cases(&found.batch.cases), found.path.unwrap_or_default());
            bail!("{} fails on\n{input}saved as {}", found.subject, path.display());
        }
        bail!(
            "{} breaks an invariant on a maze, its image, its swap and a walled copy: {family:?}",
            subject.name()
        )
    }
}

fn keeps_invariants(subject: &Subject<'_>, family: [Maze; 4]) -> Result<bool> {
    let [maze, turned, swapped, walled] = family.map(|maze| subject.run_every_t(&[maze]));
    let [maze, turned, swapped, walled] = [maze?, turned?, swapped?, walled?];
    let is_sound = |outcome: &Outcome| {
        outcome.failure.is_none()
            && !outcome.replies.iter().any(|reply| matches!(reply, Reply::BadPath(_)))
    };
    let gains_a_yes = |before: &Outcome, after: &Outcome| {
        before.replies.iter().zip(&after.replies).any(|pair| pair == (&Reply::No, &Reply::Yes))
    };
    let is_same = |image: &Outcome| !gains_a_yes(&maze, image) && !gains_a_yes(image, &maze);
    Ok([&maze, &turned, &swapped, &walled].into_iter().all(is_sound)
        && is_same(&turned)
        && is_same(&swapped)
        && !gains_a_yes(&maze, &walled))
}
