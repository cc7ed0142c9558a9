//! The frame of a page, and the small pieces that its parts share.

use std::fmt::Display;

use tempter::internal::support::message::message;

use crate::report::markup::escaped;

/// What a page made here has near its start.
pub const SIGNATURE: &str = "<meta name=\"generator\" content=\"tempter\">";

const STYLE: &str = include_str!("../../../../../assets/report.css");

/// `body` is HTML.
pub fn page(about: &str, body: &str) -> String {
    let (title, language) =
        (escaped(&format!("Tempter of the Bone: {about}")), message!("page-language"));
    format!(
        r#"<!DOCTYPE html>
<html lang="{language}">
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
{body}</body>
</html>
"#
    )
}

/// An element that holds `text`. `start` is its name, with any attributes.
pub fn tag(start: &str, text: impl Display) -> String {
    let name = start.split(' ').next().unwrap_or(start);
    format!("<{start}>{}</{name}>", escaped(&text.to_string()))
}

pub fn definitions(terms: impl IntoIterator<Item = (impl Display, impl Display)>) -> String {
    let items: String =
        terms.into_iter().map(|(term, text)| tag("dt", term) + &tag("dd", text) + "\n").collect();
    format!("<dl>\n{items}</dl>\n")
}

/// A link to the part of the class page that is about the student at `place`.
pub fn link_to_student(place: usize, text: impl Display) -> String {
    tag(&format!("a href=\"#student-{}\"", place + 1), text)
}

/// The class in the style sheet for a verdict's code.
pub fn verdict_class(code: Option<&str>) -> &str {
    code.unwrap_or("not-run")
}
