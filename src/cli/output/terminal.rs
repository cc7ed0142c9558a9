//! Standard output, standard error, colour and progress.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use unicode_width::UnicodeWidthStr;

use crate::support::text::printable;

pub const CANNOT_PRINT: &str = "cannot write to standard output";

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
const LABEL: Style = Style::new().bold();

const SECONDS_BETWEEN_LOG_LINES: u64 = 30;
const LINE_WIDTH: usize = 79;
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
    tell(&format!("{LABEL}note:{LABEL:#} "), text);
}

pub fn error(error: &anyhow::Error) {
    tell(&format!("{BAD}error:{BAD:#} "), format!("{error:#}"));
}

fn tell(prefix: &str, text: impl Display) {
    // If standard error is gone, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{prefix}{}", printable(&text.to_string()));
}

/// A labelled line whose text is wrapped at spaces.
pub fn field(label: &str, text: &str) -> String {
    verbatim_field(label, &wrap(text, LINE_WIDTH - LABEL_WIDTH - 2).join("\n"))
}

/// A labelled line, or lines, that may be pasted and so are never wrapped.
pub fn verbatim_field(label: &str, text: &str) -> String {
    let text = printable(text.trim_end()).replace('\n', &format!("\n  {:LABEL_WIDTH$}", ""));
    format!("  {LABEL}{label:LABEL_WIDTH$}{LABEL:#}{text}\n")
}

pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// A progress line. It shows only on a terminal, and is wiped when dropped.
pub struct Meter {
    bar: ProgressBar,
    /// The lines written so far, if progress also goes to logs.
    log_lines: Option<AtomicU64>,
}

impl Meter {
    pub fn hidden() -> Self {
        Self { bar: ProgressBar::hidden(), log_lines: None }
    }

    pub fn counting(total: u64, noun: &str) -> Self {
        Self::new(
            Some(total),
            &format!("{{bar:20}} {{percent}}%, {{human_pos}} {noun}, {{eta}} left"),
        )
    }

    pub fn open_ended(noun: &str) -> Self {
        Self::new(None, &format!("{{spinner}} {{human_pos}} {noun} in {{elapsed}}"))
    }

    pub fn busy(activity: &str) -> Self {
        Self::new(None, &format!("{{spinner}} {activity}, {{elapsed}}"))
    }

    fn new(total: Option<u64>, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the templates are well formed");
        let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new).with_style(style);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self { bar, log_lines: None }
    }

    /// Off a terminal, writes a line now and then instead.
    pub fn logged(mut self) -> Self {
        self.log_lines = self.bar.is_hidden().then(AtomicU64::default);
        self
    }

    pub fn advance(&self, by: u64) {
        self.bar.inc(by);
    }

    pub fn reach(&self, position: u64) {
        self.bar.set_position(position);
        let Some((lines, total)) = self.log_lines.as_ref().zip(self.bar.length()) else { return };
        let due = self.bar.elapsed().as_secs() / SECONDS_BETWEEN_LOG_LINES;
        if lines.fetch_max(due, Ordering::Relaxed) < due {
            status(format!(
                "{:.1}% done, {} left",
                100.0 * position as f64 / total as f64,
                HumanDuration(self.bar.eta())
            ));
        }
    }

    /// Clears the line while `print` runs.
    pub fn pause(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
