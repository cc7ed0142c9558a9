//! The page about a data set and a class, and the page for each student. None has a script or anything
//! to fetch. This file has the frame of a page, and the small pieces that its parts share.

mod class;
mod data;
mod student;

use std::fmt::Display;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tempter::internal::support::message::message;
use tempter::internal::support::text::printable;

use crate::report::markup::{PAGE_SIGNATURE, escaped};

pub use class::class_page;
pub use student::{FEEDBACK_MARK, feedback_page};

const STYLE: &str = include_str!("../../../../../assets/report.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// maud escapes markup but not control characters, so those are made visible here.
fn page(about: &str, body: Markup) -> String {
    let title = PreEscaped(escaped(&format!("Tempter of the Bone: {about}")));
    let page = html! {
        (DOCTYPE)
        html lang=(message!("page-language")) {
            head {
                meta charset="utf-8";
                (PreEscaped(PAGE_SIGNATURE))
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { h1 { (title) } (PreEscaped(printable(&body.0))) }
        }
    };
    page.into_string() + "\n"
}

fn definitions(terms: impl IntoIterator<Item = (impl Display, impl Display)>) -> Markup {
    html! { dl { @for (term, text) in terms { dt { (term) } dd { (text) } } } }
}

/// Returns the class in the style sheet for a verdict's code.
fn verdict_class(code: Option<&str>) -> &str {
    code.unwrap_or("not-run")
}
