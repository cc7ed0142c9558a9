//! Why a case has the answer that it has. Only an oracle is asked, as any other solver may be
//! the very thing that is broken.

use tempter::internal::hdu::word;
use tempter::internal::maze::{Case, Cell, Lengths, Maze, Reason, Tile};
use tempter::internal::solve::frontier;
use tempter::internal::support::message::message;

use super::terminal::{INDENT, LINE_WIDTH, wrap};

pub struct Explanation {
    pub case: Case,
    /// The path runs from S to D, and is empty for a NO.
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
        let Case { maze, steps, .. } = self.case;
        let (size, answer) = (format!("{}x{}", maze.rows(), maze.cols()), word(self.is_yes()));
        let case = number.to_string();
        message!("case-heading", case = case, size = size, steps = steps, answer = answer)
            .to_string()
    }

    /// For a NO, returns the reason and the T that would work. For a YES, says how many paths there
    /// are.
    pub fn sentences(&self) -> Vec<String> {
        let Some(reason) = Reason::of(&self.case, self.lengths) else {
            return vec![match frontier::counts(&self.case.maze)[self.case.steps as usize] {
                1 => message!("only-path").to_string(),
                paths => message!("one-of-paths", paths = paths).to_string(),
            }];
        };
        let working = match self.lengths.shortest() {
            Some(_) => message!("working-steps", lengths = self.lengths.to_string()),
            None => message!("no-working-steps"),
        };
        vec![reason.explain(&self.case, self.lengths).to_string(), working.to_string()]
    }

    /// Returns a cell's step number if the path passes through it, or else its symbol.
    pub fn label(&self, row: usize, col: usize) -> String {
        let tile = self.case.maze.tile(row, col);
        match self.path.iter().position(|&cell| cell == Cell::at(row, col)) {
            Some(step) if tile == Tile::Floor => step.to_string(),
            _ => tile.symbol().to_string(),
        }
    }

    /// Draws the maze with the path's steps numbered.
    pub fn drawing(&self) -> Vec<String> {
        aligned(&self.case.maze, |row, col| self.label(row, col))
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

/// Returns the rows of a maze, with `label` on each cell and the columns aligned.
pub fn aligned(maze: &Maze, label: impl Fn(usize, usize) -> String) -> Vec<String> {
    let labels: Vec<Vec<String>> =
        (0..maze.rows()).map(|row| (0..maze.cols()).map(|col| label(row, col)).collect()).collect();
    let width = labels.iter().flatten().map(String::len).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        row.iter().map(|label| format!("{label:>width$}")).collect::<Vec<String>>().join(" ")
    };
    labels.iter().map(line).collect()
}
