//! The parts of the class page that show what the data holds, and what it lacks.

use std::collections::BTreeMap;

use maud::{Markup, PreEscaped, html};
use tempter::internal::maze::{self, MAX_STEPS};
use tempter::internal::support::message::message;
use tempter::internal::support::text::grouped;

use super::definitions;
use crate::commands::grade::data::Grade;
use crate::commands::grade::report::summary::{facts, short_names};
use crate::commands::grade::report::{GradeView, words};
use crate::report::explain::Explanation;
use crate::report::svg;

/// Each label of the map spans this many values of T.
const STEPS_PER_LABEL: usize = 5;

pub fn summary(&GradeView { grade, class, .. }: &GradeView<'_>) -> Markup {
    let has_class = !class.students.is_empty();
    let failures = |index: usize| {
        let runs = class.students.iter().filter_map(|student| student.program().files[index]);
        runs.filter(|run| run.verdict.is_some()).count()
    };
    let cell = |count: usize| html! { td { (grouped(count as u64)) } };
    html! {
        (definitions(facts(grade)))
        table id="files" {
            thead { tr {
                th { (message!("column-file")) } th { (message!("label-cases")) } th { "YES" }
                @if has_class { th { (message!("column-students-failed")) } }
            } }
            tbody { @for (index, name) in short_names(grade).iter().enumerate() {
                @let answers = grade.files[index].answers();
                tr {
                    th scope="row" { (name) }
                    (cell(answers.len()))
                    (cell(answers.iter().filter(|&&yes| yes).count()))
                    @if has_class { (cell(failures(index))) }
                }
            } }
        }
    }
}

pub fn coverage_map(grade: &Grade) -> Markup {
    let mut counts: BTreeMap<(usize, usize, u32, bool), u64> = BTreeMap::new();
    for batch in grade.files.iter().filter_map(|file| file.batch.as_ref()) {
        for (case, yes) in batch.answered() {
            *counts.entry((case.maze.rows(), case.maze.cols(), case.steps, yes)).or_default() += 1;
        }
    }
    let cell = |rows: usize, cols: usize, steps: u32| {
        let [yes, no] =
            [true, false].map(|yes| *counts.get(&(rows, cols, steps, yes)).unwrap_or(&0));
        let kind = match (yes > 0, no > 0) {
            (true, true) => "both",
            (true, false) => "yes",
            (false, true) => "no",
            (false, false) if steps as usize >= rows * cols => "beyond",
            (false, false) => "none",
        };
        html! { td class=(kind) title=(format!("{rows}x{cols}, T = {steps}: {yes} YES, {no} NO")) {} }
    };
    let legend = [
        ("both", message!("map-both")),
        ("yes", message!("map-only", answer = "YES")),
        ("no", message!("map-only", answer = "NO")),
        ("none", message!("map-none")),
        ("beyond", message!("map-beyond")),
    ];
    html! {
        ul.legend { @for (kind, meaning) in legend { li { i class=(kind) {} span { (meaning) } } } }
        table.map {
            thead { tr {
                th { "T" }
                @for steps in (1..=MAX_STEPS).step_by(STEPS_PER_LABEL) {
                    th colspan=(STEPS_PER_LABEL.min((MAX_STEPS + 1 - steps) as usize)) { (steps) }
                }
            } }
            tbody { @for (rows, cols) in maze::sizes(grade.max_side) {
                tr {
                    th scope="row" { (rows) "x" (cols) }
                    @for steps in 1..=MAX_STEPS { (cell(rows, cols, steps)) }
                }
            } }
        }
    }
}

pub fn survivors(grade: &Grade) -> Markup {
    let cards = html! {
        @for (fault, cases) in grade.survivors() {
            @let explanations = Vec::from_iter(cases.into_iter().map(Explanation::of));
            article {
                h3 { (fault.name()) }
                p { (words::fault(fault)) }
                p.faint {
                    @if grade.is_undecided(fault) { (message!("page-survivor-undecided")) }
                    @else { (message!("page-survivor")) }
                }
                (PreEscaped(svg::in_a_column(&explanations)))
            }
        }
    };
    html! { @if !cards.0.is_empty() { div.cards { (cards) } } }
}
