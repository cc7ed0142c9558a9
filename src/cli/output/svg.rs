//! Explanations as a picture, one panel for each case.

use quick_xml::escape::escape;

use super::explain::Explanation;
use super::terminal::wrap;
use crate::maze::{Cell, Tile, bits};

/// How a picture made here starts.
pub const SIGNATURE: &str = "<svg class=\"tempter\"";

const CELL: usize = 40;
const MARGIN: usize = 20;
const LINE: usize = 19;
const PANEL_WIDTH: usize = 7 * CELL + 2 * MARGIN;
const PANELS_ACROSS: usize = 3;
/// Characters of the text's font that fit across a panel.
const TEXT_WIDTH: usize = 40;

const INK: &str = "#1f2933";
const PATH: &str = "#9cc7f0";

pub fn render(explanations: &[Explanation]) -> String {
    let (mut body, mut top) = (String::new(), 0);
    for (line, row) in explanations.chunks(PANELS_ACROSS).enumerate() {
        let mut tallest = 0;
        for (column, explanation) in row.iter().enumerate() {
            let (panel, height) = panel(explanation, (line * PANELS_ACROSS + column + 1) as u64);
            body += &format!(
                "<g transform=\"translate({} {})\">\n{panel}</g>\n",
                column * PANEL_WIDTH + MARGIN,
                top + MARGIN
            );
            tallest = tallest.max(height);
        }
        top += tallest + MARGIN;
    }
    let (width, height) = (explanations.len().min(PANELS_ACROSS) * PANEL_WIDTH, top + MARGIN);
    format!(
        "{SIGNATURE} xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"sans-serif\" font-size=\"13\" fill=\"{INK}\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{body}</svg>\n"
    )
}

/// A panel's elements and its height.
fn panel(explanation: &Explanation, number: u64) -> (String, usize) {
    let maze = explanation.case.maze;
    let corner = |cell: Cell| (cell.col() * CELL, cell.row() * CELL + LINE + 6);
    let centre = |cell: Cell| (corner(cell).0 + CELL / 2, corner(cell).1 + CELL / 2);
    let tile = |cell: Cell| maze.tile(cell.row(), cell.col());

    let mut parts = vec![format!(
        "<text y=\"14\" font-size=\"15\" font-weight=\"bold\">{}</text>",
        explanation.heading(number)
    )];
    parts.extend(bits::cells(maze.grid()).map(|cell| {
        let ((x, y), fill) = (corner(cell), if tile(cell) == Tile::Wall { "#52606d" } else { "#f5f7fa" });
        format!("<rect x=\"{x}\" y=\"{y}\" width=\"{CELL}\" height=\"{CELL}\" fill=\"{fill}\" stroke=\"#cbd2d9\"/>")
    }));
    if !explanation.path.is_empty() {
        let points: Vec<String> = explanation
            .path
            .iter()
            .map(|&cell| format!("{},{}", centre(cell).0, centre(cell).1))
            .collect();
        let points = points.join(" ");
        parts.push(format!("<polyline points=\"{points}\" fill=\"none\" stroke=\"{PATH}\" stroke-width=\"22\" stroke-linejoin=\"round\"/>"));
    }
    for cell in bits::cells(maze.open()) {
        let ((x, y), label) = (centre(cell), explanation.label(cell.row(), cell.col()));
        let mut style = "";
        if tile(cell) != Tile::Floor {
            let fill = if tile(cell) == Tile::Start { "#147d64" } else { "#ba2525" };
            parts.push(format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"15\" fill=\"{fill}\"/>"));
            style = " fill=\"white\" font-weight=\"bold\"";
        }
        if label != "." {
            parts.push(format!(
                "<text x=\"{x}\" y=\"{}\" text-anchor=\"middle\"{style}>{label}</text>",
                y + 5
            ));
        }
    }
    let mut bottom = corner(Cell::at(maze.rows(), 0)).1;
    for line in explanation.sentences().iter().flat_map(|sentence| wrap(sentence, TEXT_WIDTH)) {
        bottom += LINE;
        parts.push(format!("<text y=\"{bottom}\">{}</text>", escape(&line)));
    }
    (parts.join("\n") + "\n", bottom)
}
