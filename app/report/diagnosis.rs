//! A diagnosis as a person reads it.

use tempter::internal::corpus::{Diagnosis, SourceLine};
use tempter::internal::hdu::format_cases;
use tempter::internal::maze::{Case, Cell, Tile};
use tempter::internal::support::message::{Message, message};
use tempter::internal::support::text::{clipped, printable};

use super::explain::aligned;
use super::terminal::{field, verbatim_field};

/// Only one case is shown of a file that has more cases than this.
pub const MAX_CASES_SHOWN: usize = 4;
const MAX_SOURCE_CHARS: usize = 120;

pub fn render(label: Message, diagnosis: &Diagnosis) -> String {
    let mut text = field(label, &diagnosis.text);
    text.extend(diagnosis.line.as_ref().map(source_line));
    text += &field(message!("label-evidence"), &diagnosis.evidence);
    text.extend(walk(diagnosis).map(|drawing| verbatim_field("", &drawing)));
    if let Some(input) = &diagnosis.input {
        text += &field("", &message!("other-mistake"));
        if input.len() <= MAX_CASES_SHOWN {
            text += &verbatim_field(message!("label-its-input"), &format_cases(&input.cases));
        }
    }
    text
}

pub fn source_line(line: &SourceLine) -> String {
    verbatim_field(message!("label-line"), &quoted(line))
}

/// Returns the file and the line number, with the line's text below them.
pub fn quoted(line: &SourceLine) -> String {
    let text = clipped(&line.text.replace('\t', " "), MAX_SOURCE_CHARS);
    printable(&format!("{}:{}\n{text}", line.file, line.number))
}

/// Draws the maze, with the numbers of the steps at which the walk is on each cell.
pub fn walk(diagnosis: &Diagnosis) -> Option<String> {
    let (Case { maze, steps, .. }, walk) = diagnosis.walk.as_ref()?;
    let label = |row: usize, col: usize| {
        let tile = maze.tile(row, col);
        let visits = (1..walk.len() - 1).filter(|&step| walk[step] == Cell::at(row, col));
        let mut parts: Vec<String> = visits.map(|step| step.to_string()).collect();
        match tile {
            Tile::Floor if !parts.is_empty() => {}
            Tile::Door => parts.push(tile.symbol().to_string()),
            _ => parts.insert(0, tile.symbol().to_string()),
        }
        // A list of steps needs more than one space to stand apart from its neighbour.
        if parts.len() > 1 { format!(" {}", parts.join(",")) } else { parts.concat() }
    };
    let heading = message!("walk-heading", steps = *steps);
    Some(format!("{heading}\n{}", aligned(maze, label).join("\n")))
}
