//! Progress, on standard error.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use tempter::internal::support::message::message;
use tempter::internal::support::text::{grouped, printable};

use super::terminal::status;

const SECONDS_BETWEEN_LOG_LINES: u64 = 15;
const TIME_BETWEEN_FRAMES: Duration = Duration::from_millis(100);

/// A progress line. It shows only on a terminal, and is wiped when dropped.
pub struct Meter {
    bar: ProgressBar,
    /// This counts the lines written so far, if progress also goes to logs.
    log_lines: Option<AtomicU64>,
    /// The meter shows an estimate of the time that is left.
    estimates: bool,
}

impl Meter {
    pub fn hidden() -> Self {
        Self { bar: ProgressBar::hidden(), log_lines: None, estimates: true }
    }

    pub fn counting(total: u64, noun: &str) -> Self {
        let left = message!("meter-left", time = "{eta}");
        Self::new(Some(total), &format!("{{bar:20}} {{percent}}%, {{human_pos}} {noun}, {left}"))
    }

    /// Counts steps whose times differ so much that an estimate would mislead.
    pub fn uneven(total: usize, noun: &str) -> Self {
        let mut meter =
            Self::new(Some(total as u64), "{bar:20} {human_pos}/{human_len} {msg}, {elapsed}");
        meter.bar.set_message(noun.to_owned());
        meter.estimates = false;
        meter
    }

    pub fn open_ended(noun: &str) -> Self {
        let meter = Self::new(None, "{spinner} {human_pos} {msg}, {elapsed}");
        meter.bar.set_message(noun.to_owned());
        meter
    }

    pub fn busy(activity: &str) -> Self {
        let meter = Self::new(None, "{spinner} {msg}, {elapsed}");
        meter.bar.set_message(printable(activity));
        meter
    }

    /// Works like `busy`, but a log gets the activity too.
    pub fn announced(activity: &str) -> Self {
        let meter = Self::busy(activity);
        if meter.bar.is_hidden() {
            status(printable(activity));
        }
        meter
    }

    fn new(total: Option<u64>, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the templates are well formed");
        let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new).with_style(style);
        if !bar.is_hidden() {
            bar.enable_steady_tick(TIME_BETWEEN_FRAMES);
        }
        Self { bar, log_lines: None, estimates: true }
    }

    /// Writes a log line now and then if standard error is not a terminal.
    pub fn logged(mut self) -> Self {
        self.log_lines = self.bar.is_hidden().then(AtomicU64::default);
        self
    }

    /// Starts at `done`, which an earlier run has reached.
    pub fn from(self, done: u64) -> Self {
        self.bar.set_position(done);
        self.bar.reset_eta();
        self
    }

    pub fn advance(&self, by: u64) {
        self.bar.inc(by);
        self.log();
    }

    pub fn reach(&self, position: u64) {
        self.bar.set_position(position);
        self.log();
    }

    fn log(&self) {
        let position = self.bar.position();
        let is_done = Some(position) == self.bar.length();
        let Some(lines) = self.log_lines.as_ref().filter(|_| !is_done) else { return };
        let due = self.bar.elapsed().as_secs() / SECONDS_BETWEEN_LOG_LINES;
        if lines.fetch_max(due, Ordering::Relaxed) < due {
            let (noun, seconds) = (self.bar.message(), self.bar.elapsed().as_secs());
            status(match self.bar.length() {
                Some(total) if !self.estimates => format!("{position}/{total} {noun}, {seconds} s"),
                Some(total) => {
                    let percent = 100.0 * position as f64 / total as f64;
                    format!("{percent:.1}% done, {} left", HumanDuration(self.bar.eta()))
                }
                None => format!("{} {noun}, {seconds} s", grouped(position)),
            });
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
