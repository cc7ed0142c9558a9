//! Why a case has the answer that it has. Only an oracle is asked, as any other solver may be
//! the very thing that is broken.

use super::terminal::{INDENT, LINE_WIDTH, wrap};
use crate::hdu::word;
use crate::maze::{Case, Cell, Lengths, Reason, Tile};
use crate::solve::frontier;
use crate::support::text::grouped;

pub struct Explanation {
    pub case: Case,
    /// From S to D, and empty for a NO.
    pub path: Vec<Cell>,
    lengths: Lengths,
}

impl Explanation {
    pub fn of(case: Case) -> Self {
        let path = frontier::path(&case).unwrap_or_default();
        Self { case, path, lengths: frontier::lengths(&case.maze) }
    }

    pub fn is_yes(&self) -> bool {
        self.lengths.contains(self.case.steps)
    }

    pub fn heading(&self, number: u64) -> String {
        let Case { maze, steps } = self.case;
        format!(
            "Case {number}: {}x{}, T = {steps}: {}",
            maze.rows(),
            maze.cols(),
            word(self.is_yes())
        )
    }

    /// The reason and the T that would work, or for a YES how many paths there are.
    pub fn sentences(&self) -> Vec<String> {
        let Some(reason) = Reason::of(&self.case, self.lengths) else {
            return vec![match frontier::counts(&self.case.maze)[self.case.steps as usize] {
                1 => "this is the only path of that length".to_owned(),
                paths => format!("this is one of {} paths of that length", grouped(paths)),
            }];
        };
        let working = match self.lengths.shortest() {
            Some(_) => format!("T that would work: {}", self.lengths),
            None => "no T would work".to_owned(),
        };
        vec![reason.explain(&self.case, self.lengths), working]
    }

    /// What to write on a cell: its step number if the path passes through, or else its symbol.
    pub fn label(&self, row: usize, col: usize) -> String {
        let tile = self.case.maze.tile(row, col);
        match self.path.iter().position(|&cell| cell == Cell::at(row, col)) {
            Some(step) if tile == Tile::Floor => step.to_string(),
            _ => tile.symbol().to_string(),
        }
    }

    /// The maze with the path's steps numbered.
    pub fn drawing(&self) -> Vec<String> {
        let (maze, width) = (self.case.maze, self.path.len().saturating_sub(2).to_string().len());
        let line = |row: usize| {
            (0..maze.cols())
                .map(|col| format!("{:>width$}", self.label(row, col)))
                .collect::<Vec<_>>()
        };
        (0..maze.rows()).map(|row| line(row).join(" ")).collect()
    }

    pub fn text(&self, number: u64) -> String {
        let mut lines = self.drawing();
        for sentence in self.sentences() {
            lines.extend(wrap(&sentence, LINE_WIDTH - INDENT.len()));
        }
        let body: String = lines.iter().map(|line| format!("{INDENT}{line}\n")).collect();
        format!("{}\n{body}", self.heading(number))
    }
}
