//! What the data holds, and what it lacks.

use std::collections::BTreeMap;

use tempter::internal::maze::{self, MAX_STEPS};
use tempter::internal::support::message::message;
use tempter::internal::support::text::grouped;

use super::page::{definitions, tag};
use crate::commands::grade::data::Grade;
use crate::commands::grade::report::summary::{facts, short_names};
use crate::commands::grade::report::{GradeView, words};
use crate::report::explain::Explanation;
use crate::report::svg;

/// The map has a label for every so many T.
const STEPS_PER_LABEL: usize = 5;

pub fn summary(&GradeView { grade, class, .. }: &GradeView<'_>) -> String {
    let has_class = !class.students.is_empty();
    let mut headings =
        [tag("th", message!("column-file")), tag("th", message!("label-cases")), tag("th", "YES")]
            .concat();
    headings.extend(has_class.then(|| tag("th", message!("column-students-failed"))));
    let mut rows = String::new();
    for (place, (file, name)) in grade.files.iter().zip(short_names(grade)).enumerate() {
        let answers = file.batch.as_ref().map_or(&[][..], |batch| &batch.expected);
        let runs = class.students.iter().filter_map(|student| student.program().files[place]);
        let mut counts = vec![answers.len(), answers.iter().filter(|&&yes| yes).count()];
        counts.extend(has_class.then(|| runs.filter(|run| run.verdict.is_some()).count()));
        let cells: String =
            counts.into_iter().map(|count| tag("td", grouped(count as u64))).collect();
        rows += &format!("<tr>{}{cells}</tr>\n", tag("th scope=\"row\"", name));
    }
    format!(
        "{}<table id=\"files\"><thead><tr>{headings}</tr></thead>\n<tbody>\n{rows}</tbody></table>\n",
        definitions(facts(grade))
    )
}

pub fn coverage_map(grade: &Grade) -> String {
    let mut counts: BTreeMap<(usize, usize, u32, bool), u64> = BTreeMap::new();
    for batch in grade.files.iter().filter_map(|file| file.batch.as_ref()) {
        for (case, &yes) in batch.cases.iter().zip(&batch.expected) {
            *counts.entry((case.maze.rows(), case.maze.cols(), case.steps, yes)).or_default() += 1;
        }
    }
    let mut map = String::new();
    for (rows, cols) in maze::sizes(grade.max_side) {
        map += &format!("<tr><th scope=\"row\">{rows}x{cols}</th>");
        for steps in 1..=MAX_STEPS {
            let [yes, no] = [true, false]
                .map(|yes| counts.get(&(rows, cols, steps, yes)).copied().unwrap_or(0));
            let kind = match (yes > 0, no > 0) {
                (true, true) => "both",
                (true, false) => "yes",
                (false, true) => "no",
                (false, false) if steps as usize >= rows * cols => "beyond",
                (false, false) => "none",
            };
            let title = format!("{rows}x{cols}, T = {steps}: {yes} YES, {no} NO");
            map += &format!("<td class=\"{kind}\" title=\"{title}\"></td>");
        }
        map += "</tr>\n";
    }
    let label = |steps: u32| {
        let span = STEPS_PER_LABEL.min((MAX_STEPS + 1 - steps) as usize);
        format!("<th colspan=\"{span}\">{steps}</th>")
    };
    let labels: String = (1..=MAX_STEPS).step_by(STEPS_PER_LABEL).map(label).collect();
    let legend = [
        ("both", message!("map-both")),
        ("yes", message!("map-only", answer = "YES")),
        ("no", message!("map-only", answer = "NO")),
        ("none", message!("map-none")),
        ("beyond", message!("map-beyond")),
    ];
    let legend = legend.map(|(kind, meaning)| {
        format!("<li><i class=\"{kind}\"></i>{}</li>", tag("span", meaning))
    });
    format!(
        "<ul class=\"legend\">{}</ul>\n<table class=\"map\"><thead><tr><th>T</th>{labels}</tr></thead>\n\
         <tbody>\n{map}</tbody></table>\n",
        legend.concat()
    )
}

pub fn survivors(grade: &Grade) -> String {
    let mut cards = String::new();
    for (fault, cases) in grade.survivors() {
        let explanations: Vec<Explanation> = cases.into_iter().map(Explanation::of).collect();
        let catch = if grade.is_undecided(fault) {
            message!("page-survivor-undecided")
        } else {
            message!("page-survivor")
        };
        cards += &format!(
            "<article>{}\n{}{}\n{}</article>\n",
            tag("h3", fault.name()),
            tag("p", words::fault(fault)),
            tag("p class=\"faint\"", catch),
            svg::in_a_column(&explanations)
        );
    }
    if cards.is_empty() { cards } else { format!("<div class=\"cards\">\n{cards}</div>\n") }
}
