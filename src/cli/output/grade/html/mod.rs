//! A data set and a class as one page, with no script and nothing to fetch.

mod class;
mod data;

mod mistakes;

use crate::class::ClassGrade;
use crate::cli::output::markup::escaped;
use crate::judge::Grade;

/// What a page made here has near its start.
pub const SIGNATURE: &str = "<meta name=\"generator\" content=\"tempter\">";

const STYLE: &str = include_str!("../../../../../assets/report.css");

pub fn render(data_name: &str, grade: &Grade, class: &ClassGrade) -> String {
    let title = format!("Tempter of the Bone: {}", escaped(data_name));
    let mut sections = Vec::new();
    if !class.programs.is_empty() {
        sections.extend([
            ("class", "The class by file", class::render(grade, class)),
            ("mistakes", "Mistakes by kind", mistakes::render(class)),
        ]);
    }
    sections.extend([
        ("data", "The data", data::summary(grade, class)),
        ("coverage", "Coverage by size and T", data::coverage_map(grade)),
        ("faults", "Faults that survive", data::survivors(grade)),
    ]);
    let (mut links, mut body) = (String::new(), String::new());
    for (id, heading, content) in sections {
        links += &format!("<a href=\"#{id}\">{heading}</a>\n");
        body += &format!("<section id=\"{id}\">\n<h2>{heading}</h2>\n{content}</section>\n");
    }
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
{SIGNATURE}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<h1>{title}</h1>
<nav>
{links}</nav>
{body}</body>
</html>
"#
    )
}
