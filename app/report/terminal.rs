//! Standard output, standard error, and colour.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use tempter::internal::support::message::{Locale, message};
use tempter::internal::support::text::printable;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

pub const CANNOT_PRINT: &str = "cannot write to standard output";

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
const LABEL: Style = Style::new().bold();

/// This is one less than a standard terminal's width, as some wrap on reaching the last column.
pub const LINE_WIDTH: usize = 79;
pub const INDENT: &str = "  ";
const LABEL_WIDTH: usize = 12;

/// Prints a report. A closed pipe is no error, so the exit status still says what was found.
pub fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context(CANNOT_PRINT),
    }
}

pub fn status(text: impl Display) {
    tell("", text);
}

pub fn note(text: impl Display) {
    tell(&format!("{LABEL}{}{LABEL:#} ", message!("note")), text);
}

pub fn note_side_seven(what: &str) {
    note(message!("note-side-seven", what = what));
}

pub fn error(error: &anyhow::Error) {
    tell(&format!("{BAD}{}{BAD:#} ", message!("error")), format!("{error:#}"));
}

fn tell(prefix: &str, text: impl Display) {
    let mut text = format!("{prefix}{}", printable(&text.to_string()));
    // A log is searched by the line, and a quoted line of input must stay above its caret.
    if io::stderr().is_terminal() && !text.trim_start().contains('\n') {
        text = paragraph(text);
    }
    // If standard error is gone, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Returns the start of a headline, which is empty unless the run was interrupted.
pub fn interrupted_prefix(is_interrupted: bool) -> String {
    let word = message!("interrupted");
    if is_interrupted { format!("{CAUTION}{word}{CAUTION:#} ") } else { String::new() }
}

/// Returns a labelled line whose text is wrapped at spaces.
pub fn field(label: impl Display, text: &(impl Display + ?Sized)) -> String {
    let lines = wrap(&text.to_string(), LINE_WIDTH - LABEL_WIDTH - INDENT.len());
    verbatim_field(label, &lines.join("\n"))
}

pub fn path_field(label: impl Display, path: &Path) -> String {
    verbatim_field(label, &path.display().to_string())
}

/// Wraps `text` to the width of a terminal. No line feed follows the last line.
pub fn paragraph(text: impl Display) -> String {
    wrap(&text.to_string(), LINE_WIDTH).join("\n")
}

/// Returns labelled lines that may be pasted, and so are never wrapped.
pub fn verbatim_field(label: impl Display, text: &str) -> String {
    let text = printable(text.trim_end()).replace('\n', &format!("\n{INDENT}{:LABEL_WIDTH$}", ""));
    let label = label.to_string();
    let padding = " ".repeat(LABEL_WIDTH.saturating_sub(label.width()));
    format!("{INDENT}{LABEL}{label}{padding}{LABEL:#}{text}\n")
}

/// Breaks only at spaces, so that paths and flags stay whole. Chinese has no spaces to break at.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    match Locale::chosen() {
        Locale::English => textwrap::wrap(text, options.word_separator(WordSeparator::AsciiSpace))
            .into_iter()
            .map(String::from)
            .collect(),
        Locale::Chinese => wrap_chinese(text, options),
    }
}

/// A short run of ASCII is a formula or some code, and stays on one line.
fn wrap_chinese(text: &str, options: Options<'_>) -> Vec<String> {
    const MAX_FORMULA_CHARS: usize = 44;
    const WORD_JOINER: char = '\u{2060}';
    // It is as wide as a space, and no line ends at it.
    const FIGURE_SPACE: char = '\u{2007}';

    let is_in_formula = |symbol: &char| symbol.is_ascii() && *symbol != '\n';
    let (symbols, mut joined): (Vec<char>, String) = (text.chars().collect(), String::new());
    for run in symbols.chunk_by(|one, next| is_in_formula(one) == is_in_formula(next)) {
        let run: String = run.iter().collect();
        let formula = run.trim();
        if !run.is_ascii() || formula.is_empty() || formula.len() > MAX_FORMULA_CHARS {
            joined += &run;
            continue;
        }
        let glued: Vec<String> =
            formula.replace(' ', &FIGURE_SPACE.to_string()).chars().map(String::from).collect();
        joined += &run.replace(formula, &glued.join(&WORD_JOINER.to_string()));
    }
    let lines =
        textwrap::wrap(&joined, options.word_separator(WordSeparator::UnicodeBreakProperties));
    lines.into_iter().map(|line| line.replace(WORD_JOINER, "").replace(FIGURE_SPACE, " ")).collect()
}

#[test]
fn chinese_is_never_wrapped_inside_a_formula() {
    for width in 24..40 {
        let lines = wrap_chinese(
            "奇偶性不同时请判断 (T + d) % 2 != 0 然后再开始搜索这条路径",
            Options::new(width),
        );
        assert!(
            lines.len() > 1 && lines.iter().any(|line| line.contains("(T + d) % 2 != 0")),
            "{lines:?}"
        );
    }
}
