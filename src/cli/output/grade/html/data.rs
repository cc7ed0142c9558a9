//! What the data holds, and what it lacks.

use std::collections::BTreeMap;

use crate::class::ClassGrade;
use crate::cli::output::explain::Explanation;
use crate::cli::output::grade::summary::short_names;
use crate::cli::output::grade::summary::{facts, headline};
use crate::cli::output::markup::escaped;
use crate::cli::output::svg;
use crate::judge::Grade;
use crate::maze::{self, MAX_STEPS};
use crate::support::text::grouped;

/// The map has a label for every so many T.
const STEPS_PER_LABEL: usize = 5;

pub fn summary(grade: &Grade, class: &ClassGrade) -> String {
    let fact =
        |(label, text): &(&str, String)| format!("<dt>{label}</dt><dd>{}</dd>\n", escaped(text));
    let facts: String = facts(grade).iter().map(fact).collect();
    let mut rows = String::new();
    for (place, (file, name)) in grade.files.iter().zip(short_names(grade)).enumerate() {
        let answers = file.batch.as_ref().map_or(&[][..], |batch| &batch.expected);
        let runs = class.programs.iter().filter_map(|program| program.files[place]);
        rows += &format!(
            "<tr><td>{}</td><th scope=\"row\">{}</th><td>{}</td><td>{}</td><td>{}</td></tr>\n",
            place + 1,
            escaped(&name),
            grouped(answers.len() as u64),
            grouped(answers.iter().filter(|&&yes| yes).count() as u64),
            runs.filter(|run| run.verdict.is_some()).count()
        );
    }
    format!(
        "<p><b>{}</b></p>\n<dl>\n{facts}</dl>\n<div class=\"wide\"><table id=\"files\"><thead><tr><th></th><th>File</th>\
         <th>Cases</th><th>YES</th><th>Submissions failed</th></tr></thead>\n<tbody>\n{rows}</tbody></table></div>\n",
        headline(grade)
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
    format!(
        "<ul class=\"legend\"><li><i class=\"both\"></i>both answers</li><li><i class=\"yes\"></i>only YES</li>\
         <li><i class=\"no\"></i>only NO</li><li><i class=\"none\"></i>no case</li>\
         <li><i class=\"beyond\"></i>no case, and too few cells for a YES</li></ul>\n\
         <table class=\"map\"><thead><tr><th>T</th>{labels}</tr></thead>\n<tbody>\n{map}</tbody></table>\n"
    )
}

pub fn survivors(grade: &Grade) -> String {
    let mut cards = String::new();
    for (fault, cases) in grade.survivors() {
        let explanations: Vec<Explanation> = cases.into_iter().map(Explanation::of).collect();
        let doubt =
            if grade.is_undecided(fault) { " It was over budget on some cases." } else { "" };
        cards += &format!(
            "<article><h3>{}</h3>\n<p>No file catches it.{doubt} This input would.</p>\n{}</article>\n",
            fault.name(),
            svg::in_a_column(&explanations)
        );
    }
    if cards.is_empty() {
        return "<p>The data catches every built-in fault.</p>\n".to_owned();
    }
    format!(
        "<p>Each is a mistake that students make. <code>tempter pack OUT --from DATA</code> adds what catches \
         them.</p>\n<div class=\"cards\">\n{cards}</div>\n"
    )
}
