//! Explanations as a picture, one panel for each case.

use quick_xml::escape::escape;

use super::explain::Explanation;
use super::finding::{MAX_CASES_SHOWN, headline};
use super::terminal::wrap;
use crate::findings::Finding;
use crate::hdu::word;
use crate::maze::{Cell, Tile, bits};
use crate::support::message::message;
use crate::support::text::printable;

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
const RED: &str = "#ba2525";
const PATH: &str = "#9cc7f0";

pub fn render(explanations: &[Explanation]) -> String {
    draw_cases(explanations, PANELS_ACROSS)
}

/// For a page that may be narrow.
pub fn in_a_column(explanations: &[Explanation]) -> String {
    draw_cases(explanations, 1)
}

pub fn finding(finding: &Finding) -> String {
    draw_finding(finding, PANELS_ACROSS)
}

pub fn finding_in_a_column(finding: &Finding) -> String {
    draw_finding(finding, 1)
}

fn draw_cases(explanations: &[Explanation], across: usize) -> String {
    let panels: Vec<Panel<'_>> = explanations
        .iter()
        .zip(1..)
        .map(|(explanation, number)| Panel { explanation, number, remarks: Vec::new() })
        .collect();
    draw(&panels, across)
}

/// The cases of a finding, or of a long one just one. That one has the verdict and the mistake.
fn draw_finding(finding: &Finding, across: usize) -> String {
    let cases = &finding.batch.cases;
    let slow = || cases.iter().position(|&case| case == finding.slow_case()).unwrap_or(0);
    let failing = finding.failing_index().unwrap_or_else(slow);
    let shown = if cases.len() <= MAX_CASES_SHOWN { 0..cases.len() } else { failing..failing + 1 };
    let mut remarks = vec![format!("{} {}", finding.failure.verdict.title(), headline(finding))];
    if let Some(got) = &finding.failure.got {
        let expected = word(finding.batch.expected[failing]);
        remarks.push(
            message!("expected-and-got", expected = expected, got = printable(got)).to_string(),
        );
    }
    remarks.extend(finding.diagnoses.first().map(|first| printable(&first.text.to_string())));

    let explanations: Vec<Explanation> =
        cases[shown.clone()].iter().copied().map(Explanation::of).collect();
    let panel = |(index, explanation)| Panel {
        explanation,
        number: index as u64 + 1,
        remarks: if index == failing { remarks.clone() } else { Vec::new() },
    };
    draw(&shown.zip(&explanations).map(panel).collect::<Vec<Panel<'_>>>(), across)
}

struct Panel<'a> {
    explanation: &'a Explanation,
    number: u64,
    /// What goes below the explanation.
    remarks: Vec<String>,
}

fn draw(panels: &[Panel<'_>], across: usize) -> String {
    let (mut body, mut top) = (String::new(), 0);
    for row in panels.chunks(across) {
        let mut tallest = 0;
        for (column, panel) in row.iter().enumerate() {
            let (panel, height) = elements(panel);
            body += &format!(
                "<g transform=\"translate({} {})\">\n{panel}</g>\n",
                column * PANEL_WIDTH + MARGIN,
                top + MARGIN
            );
            tallest = tallest.max(height);
        }
        top += tallest + MARGIN;
    }
    let (width, height) = (panels.len().min(across) * PANEL_WIDTH, top + MARGIN);
    format!(
        "{SIGNATURE} xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"sans-serif\" font-size=\"13\" fill=\"{INK}\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{body}</svg>\n"
    )
}

/// A panel's elements and its height.
fn elements(Panel { explanation, number, remarks }: &Panel<'_>) -> (String, usize) {
    let maze = explanation.case.maze;
    let corner = |cell: Cell| (cell.col() * CELL, cell.row() * CELL + LINE + 6);
    let centre = |cell: Cell| (corner(cell).0 + CELL / 2, corner(cell).1 + CELL / 2);
    let tile = |cell: Cell| maze.tile(cell.row(), cell.col());

    let mut parts = vec![format!(
        "<text y=\"14\" font-size=\"15\" font-weight=\"bold\">{}</text>",
        explanation.heading(*number)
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
            let fill = if tile(cell) == Tile::Start { "#147d64" } else { RED };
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
    for remark in remarks {
        bottom += LINE / 2;
        for line in wrap(remark, TEXT_WIDTH) {
            bottom += LINE;
            parts.push(format!("<text y=\"{bottom}\" fill=\"{RED}\">{}</text>", escape(&line)));
        }
    }
    (parts.join("\n") + "\n", bottom)
}
