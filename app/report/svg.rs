//! Explanations as a picture, one panel for each case.

use std::cmp::Ordering;

use anstyle::Style;
use quick_xml::escape::escape;
use tempter::internal::corpus::Finding;
use tempter::internal::hdu::word;
use tempter::internal::maze::{Cell, Tile, bits};
use tempter::internal::support::message::message;
use tempter::internal::support::text::printable;

use super::FixView;
use super::diagnosis::{MAX_CASES_SHOWN, quoted};
use super::explain::Explanation;
use super::finding::headline;
use super::terminal::wrap;

/// A picture from tempter starts with this text.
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
const WRONG_WALK: &str = "#f7c948";
const PATH: &str = "#9cc7f0";

pub fn render(explanations: &[Explanation]) -> String {
    draw_cases(explanations, PANELS_ACROSS)
}

/// Draws the cases in one column, for a page that may be narrow.
pub fn in_a_column(explanations: &[Explanation]) -> String {
    draw_cases(explanations, 1)
}

pub fn finding(finding: &Finding, fix: Option<&FixView>) -> String {
    let mut remarks = vec![headline(finding, Style::new())];
    if let Some((got, index)) = finding.failure.got.as_ref().zip(finding.failing_index()) {
        let expected = word(finding.batch.expected[index]);
        remarks.push(
            message!("expected-and-got", expected = expected, got = printable(got)).to_string(),
        );
    }
    let diagnosis = finding.main_diagnosis();
    remarks.extend(diagnosis.map(|it| printable(&it.text.to_string())));
    remarks.extend(diagnosis.and_then(|it| it.line.as_ref()).map(quoted));
    for (line, description) in fix.map_or(Vec::new(), FixView::lines) {
        remarks.push(format!("{}\n{description}", quoted(&line)));
    }
    draw_finding(finding, &remarks, PANELS_ACROSS)
}

/// Draws only the input, in one column, for a page that itself says what is wrong.
pub fn input_of(finding: &Finding) -> String {
    draw_finding(finding, &[], 1)
}

fn draw_cases(explanations: &[Explanation], across: usize) -> String {
    let panel =
        |(explanation, number)| Panel { explanation, number, remarks: &[], wrong_walk: &[] };
    draw(&explanations.iter().zip(1..).map(panel).collect::<Vec<Panel<'_>>>(), across)
}

/// Draws the cases of a finding, or only the failing one if there are many. That case gets the
/// `remarks`.
fn draw_finding(finding: &Finding, remarks: &[String], across: usize) -> String {
    let cases = &finding.batch.cases;
    let slow = || cases.iter().position(|&case| case == finding.slow_case()).unwrap_or(0);
    let failing = finding.failing_index().unwrap_or_else(slow);
    let shown = if cases.len() <= MAX_CASES_SHOWN { 0..cases.len() } else { failing..failing + 1 };
    let diagnosis = finding.main_diagnosis();
    let walk =
        diagnosis.and_then(|it| it.walk.as_ref()).filter(|(case, _)| *case == cases[failing]);

    let explanations: Vec<Explanation> =
        cases[shown.clone()].iter().copied().map(Explanation::of).collect();
    let panel = |(index, explanation)| Panel {
        explanation,
        number: index as u64 + 1,
        remarks: if index == failing { remarks } else { &[] },
        wrong_walk: walk.filter(|_| index == failing).map_or(&[], |(_, cells)| cells),
    };
    draw(&shown.zip(&explanations).map(panel).collect::<Vec<Panel<'_>>>(), across)
}

struct Panel<'a> {
    explanation: &'a Explanation,
    number: u64,
    /// What goes below the explanation.
    remarks: &'a [String],
    /// This is the walk that the program mistakes for a path.
    wrong_walk: &'a [Cell],
}

fn draw(panels: &[Panel<'_>], across: usize) -> String {
    let (mut body, mut top) = (String::new(), 0);
    for row in panels.chunks(across) {
        let mut tallest = 0;
        for (column, panel) in row.iter().enumerate() {
            let (panel, height) = elements(panel);
            let (x, y) = (column * PANEL_WIDTH + MARGIN, top + MARGIN);
            body += &format!("<g transform=\"translate({x} {y})\">\n{panel}</g>\n");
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

/// Returns a panel's elements and its height.
fn elements(Panel { explanation, number, remarks, wrong_walk }: &Panel<'_>) -> (String, usize) {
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
        let points = explanation.path.iter().map(|&cell| centre(cell));
        let points = points.map(|(x, y)| format!("{x},{y}")).collect::<Vec<String>>().join(" ");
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
    for (pair, step) in wrong_walk.windows(2).zip(1..) {
        parts.push(arrow(centre(pair[0]), centre(pair[1]), step));
    }
    let mut bottom = corner(Cell::at(maze.rows(), 0)).1;
    let key = (!wrong_walk.is_empty()).then(|| message!("picture-walk-key").to_string());
    for line in
        key.iter().chain(&explanation.sentences()).flat_map(|sentence| wrap(sentence, TEXT_WIDTH))
    {
        bottom += LINE;
        parts.push(format!("<text y=\"{bottom}\">{}</text>", escape(&line)));
    }
    for remark in *remarks {
        bottom += LINE / 2;
        // A file's name or a line of code may have no space to break at.
        for line in
            wrap(remark, TEXT_WIDTH).iter().flat_map(|line| textwrap::wrap(line, TEXT_WIDTH))
        {
            bottom += LINE;
            parts.push(format!("<text y=\"{bottom}\" fill=\"{RED}\">{}</text>", escape(line)));
        }
    }
    (parts.join("\n") + "\n", bottom)
}

/// Draws one numbered step of a wrong walk. It keeps to the right, so a step back shows beside it.
fn arrow(from: (usize, usize), to: (usize, usize), step: usize) -> String {
    let (x, y) = ((from.0 + to.0) / 2, (from.1 + to.1) / 2);
    let degrees = match (to.0.cmp(&from.0), to.1.cmp(&from.1)) {
        (Ordering::Greater, _) => 0,
        (_, Ordering::Greater) => 90,
        (Ordering::Less, _) => 180,
        _ => 270,
    };
    format!(
        "<g class=\"step\" transform=\"translate({x} {y}) rotate({degrees}) translate(0 9)\">\
         <path d=\"M-9 -6H4L11 0L4 6H-9Z\" fill=\"{WRONG_WALK}\" stroke=\"white\"/>\
         <text transform=\"rotate(-{degrees})\" y=\"3.5\" font-size=\"10\" text-anchor=\"middle\">{step}</text></g>"
    )
}
