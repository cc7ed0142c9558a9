//! A source that does not build, and the first few of its compiler's errors.

use tempter::internal::support::message::message;

use crate::syntax::Syntax;

const NO_BREAK_SPACE: char = '\u{A0}';

const SHOWN_ERRORS: usize = 3;
/// The lines shown of each error, with the source that it quotes.
const LINES_PER_ERROR: usize = 6;
/// This many last lines are shown if the errors cannot be told apart, as with a linker's.
const SHOWN_LINES: usize = 12;

/// The source is to blame, and not a missing tool or a full disk.
#[derive(Debug, thiserror::Error)]
#[error("{text}")]
pub struct CompileError {
    pub text: String,
    /// The first line of each of the compiler's errors, which says where it is.
    pub headings: Vec<String>,
}

impl CompileError {
    pub fn new(text: String) -> Self {
        Self { text, headings: Vec::new() }
    }

    /// Reads the errors from a compiler's `output` for `file`.
    pub fn of_output(file: &str, output: &str) -> Self {
        let headings = output.lines().filter(|line| starts_an_error(line)).map(str::to_owned);
        Self {
            text: format!("{}\n{}", message!("does-not-compile", file = file), first_few(output)),
            headings: headings.collect(),
        }
    }

    /// Names the first character outside comments and strings that only looks like one of the code's.
    pub fn with_pasted_mark(mut self, syntax: &Syntax) -> Self {
        let mut marks = syntax
            .text
            .char_indices()
            .filter_map(|(at, symbol)| Some((at, symbol, plain_form(symbol)?)));
        if let Some((at, symbol, plain)) = marks.find(|&(at, ..)| syntax.is_code(at)) {
            let line = syntax.place(at).line;
            let column = syntax.before_on_its_line(at).chars().count() + 1;
            let hint = match plain {
                ' ' if symbol == NO_BREAK_SPACE => {
                    message!("pasted-no-break-space", line = line, column = column)
                }
                ' ' => message!(
                    "pasted-space",
                    line = line,
                    column = column,
                    code = format!("U+{:04X}", u32::from(symbol))
                ),
                _ => message!(
                    "pasted-mark",
                    line = line,
                    column = column,
                    mark = symbol.to_string(),
                    plain = plain.to_string()
                ),
            };
            // It comes right after the heading, as the compiler's own words seldom make it plain.
            self.text = self.text.replacen('\n', &format!("\n{hint}\n"), 1);
        }
        self
    }
}

/// Returns what a character from a web page or a Chinese keyboard stands for.
fn plain_form(symbol: char) -> Option<char> {
    const TO_FULL_WIDTH: u32 = '！' as u32 - '!' as u32;
    match symbol {
        '！'..='～' => char::from_u32(u32::from(symbol) - TO_FULL_WIDTH),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '【' => Some('['),
        '】' => Some(']'),
        '。' => Some('.'),
        _ => (!symbol.is_ascii() && symbol.is_whitespace() || symbol == '\u{200B}').then_some(' '),
    }
}

fn first_few(output: &str) -> String {
    let lines: Vec<&str> = output.lines().collect();
    let starts: Vec<usize> = (0..lines.len()).filter(|&at| starts_an_error(lines[at])).collect();
    if starts.is_empty() {
        return lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n");
    }
    let mut shown: Vec<String> = Vec::new();
    for &start in starts.iter().take(SHOWN_ERRORS) {
        let quoted = lines[start + 1..].iter().take_while(|line| !starts_a_message(line));
        let error = [&lines[start]].into_iter().chain(quoted).take(LINES_PER_ERROR);
        shown.extend(error.map(|line| line.to_string()));
    }
    if starts.len() > SHOWN_ERRORS {
        shown.push(message!("more-errors").to_string());
    }
    shown.join("\n")
}

/// A last line that only says that linking or compiling failed is no error of its own.
fn starts_an_error(line: &str) -> bool {
    let is_summary = ["ld returned", "linker command failed", "aborting due to"];
    let marks = [": error: ", ": error[", ": fatal error: ", ": internal compiler error: "];
    (marks.iter().any(|mark| line.contains(mark)) || line.starts_with("error"))
        && !is_summary.iter().any(|words| line.contains(words))
}

fn starts_a_message(line: &str) -> bool {
    let marks = [": note: ", ": warning: ", ": In ", ": At ", "In file included"];
    line.is_empty() || starts_an_error(line) || marks.iter().any(|mark| line.contains(mark))
}
