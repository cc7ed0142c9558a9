//! A warning as a person reads it.

use super::diagnosis::source_line;
use super::terminal::{CAUTION, LINE_WIDTH, field, verbatim_field, wrap};
use crate::findings::Warning;
use crate::support::message::message;

pub fn render(warning: &Warning) -> String {
    let mut text = format!("{CAUTION}{}{CAUTION:#} {}\n", message!("warning"), warning.kind.name());
    text += &field(message!("label-advice"), &warning.advice.to_string());
    text.extend(warning.line.as_ref().map(source_line));
    let path = warning.path.as_ref().map(|path| path.display().to_string());
    text.extend(path.map(|path| verbatim_field(message!("label-input"), &path)));
    text
}

/// Nearly every right program is slow on hard data, so that gets no more than this.
pub fn slow_on_hard_data() -> String {
    wrap(&message!("slow-on-hard-data-line").to_string(), LINE_WIDTH).join("\n") + "\n"
}
