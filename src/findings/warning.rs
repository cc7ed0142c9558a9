//! Weaknesses that the judge may well let pass. They are warnings, never verdicts.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::store::{Store, in_a_name};
use crate::compare::Batch;
use crate::data::{Record, WARNING_PREFIX};
use crate::diagnose::layout::Layout;
use crate::diagnose::report::CrashReport;
use crate::subject::{Failure, Remark, RemarkKind, SourceLine, Subject, Verdict};
use crate::support::message::{Message, message};

/// No warning's file gets longer than this, whatever the program's own limit.
const MAX_TIME: Duration = Duration::from_secs(2);

/// What the judge's G++ gives a program.
const JUDGE_STACK_MIB: u64 = 2;

#[derive(Clone, Debug)]
pub struct Warning {
    pub kind: WarningKind,
    /// What happened, and what to change.
    pub advice: Message,
    pub line: Option<SourceLine>,
    /// The input that shows it.
    pub path: Option<PathBuf>,
    /// Why that could not be saved.
    pub save_error: Option<String>,
}

impl Warning {
    /// Those that the source shows without being run.
    pub fn of_source(subject: &Subject<'_>) -> Vec<Self> {
        let Some(code) = subject.code() else { return Vec::new() };
        let warning = |remark: &Remark| Self {
            line: code.line(remark.line),
            ..Self::new(WarningKind::Source(remark.kind), remark.advice.clone())
        };
        code.remarks.iter().map(warning).collect()
    }

    pub fn of_layout(layout: Layout) -> Self {
        let advice = match layout {
            Layout::TrailingSpaces => message!("advice-trailing-spaces"),
            Layout::Crlf => message!("advice-crlf"),
            Layout::NoTerminator => message!("advice-no-terminator"),
        };
        Self::new(WarningKind::Layout(layout), advice)
    }

    pub fn of_untidy_input() -> Self {
        Self::new(WarningKind::UntidyInput, message!("advice-untidy-input"))
    }

    /// The warning, if `failure` on the file for `kind` shows that weakness.
    pub fn of_failure(kind: WarningKind, failure: &Failure, subject: &Subject<'_>) -> Option<Self> {
        let is_time_out = failure.verdict == Verdict::TimeLimit;
        let advice = match kind {
            WarningKind::Layout(layout) => return Some(Self::of_layout(layout)),
            WarningKind::SlowOnHardData if is_time_out => message!("advice-slow-on-hard-data"),
            WarningKind::SlowOnLongPath if is_time_out => message!("advice-slow-on-long-path"),
            // A time-out within the program's own limit says nothing about the side.
            WarningKind::SideSeven if !is_time_out || subject.time_limit() <= MAX_TIME => {
                message!("advice-side-seven")
            }
            WarningKind::LargeStack if failure.verdict == Verdict::RuntimeError => {
                message!("advice-large-stack")
            }
            WarningKind::UndefinedBehaviour => {
                let report = CrashReport::in_stderr(&failure.stderr, subject.code())?;
                let advice = message!(
                    "advice-undefined",
                    text = report.text(),
                    evidence = report.evidence()
                );
                return report
                    .is_from_sanitizer
                    .then(|| Self { line: report.line, ..Self::new(kind, advice) });
            }
            _ => return None,
        };
        Some(Self::new(kind, advice))
    }

    fn new(kind: WarningKind, advice: Message) -> Self {
        Self { kind, advice, line: None, path: None, save_error: None }
    }

    /// Saves `batch`, which shows it.
    pub fn saved(self, store: &Store, program: &str, batch: &Batch) -> Self {
        let record = Record { note: Some(self.advice.english()), ..store.record(program) };
        let label = format!("{WARNING_PREFIX}{}{}", self.kind.name(), in_a_name(program));
        match store.save(&label, batch, &record) {
            Ok(saved) => Self { path: Some(saved.path), ..self },
            Err(error) => Self { save_error: Some(format!("{error:#}")), ..self },
        }
    }

    /// With an input that is a file already.
    pub fn in_file(self, path: &Path) -> Self {
        Self { path: Some(path.to_owned()), ..self }
    }
}

/// In the order in which they are reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WarningKind {
    SlowOnHardData,
    UndefinedBehaviour,
    LargeStack,
    Layout(Layout),
    /// A user's file that is untidy in some other way.
    UntidyInput,
    SideSeven,
    SlowOnLongPath,
    Source(RemarkKind),
}

impl WarningKind {
    /// The kind that `label` starts with, if it comes from a file's cases and not from its layout.
    pub fn of_cases(label: Option<&str>) -> Option<Self> {
        let kinds = [
            Self::SlowOnHardData,
            Self::UndefinedBehaviour,
            Self::LargeStack,
            Self::SideSeven,
            Self::SlowOnLongPath,
        ];
        kinds.into_iter().find(|kind| label.is_some_and(|label| label.starts_with(kind.name())))
    }

    /// `subject` as it is run to look for this warning, if it can be.
    pub fn prepared<'a>(self, subject: &Subject<'a>) -> Option<Subject<'a>> {
        let subject = match self {
            Self::UndefinedBehaviour => {
                subject.debug_build().filter(|build| build.is_sanitized)?.subject.clone()
            }
            Self::LargeStack => {
                subject.is_plain_c().then(|| subject.with_stack(JUDGE_STACK_MIB))?
            }
            _ => subject.is_program().then(|| subject.clone())?,
        };
        Some(subject.with_time_limit(subject.time_limit().min(MAX_TIME)))
    }

    /// Whether `verdict` on this warning's file is no finding. Files that are only slow are valid.
    pub fn covers(self, verdict: Verdict) -> bool {
        verdict == Verdict::TimeLimit
            || !matches!(self, Self::SlowOnHardData | Self::SlowOnLongPath)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::SlowOnHardData => "slow-on-hard-data",
            Self::UndefinedBehaviour => "undefined-behaviour",
            Self::LargeStack => "large-stack",
            Self::Layout(Layout::TrailingSpaces) => "trailing-spaces",
            Self::Layout(Layout::Crlf) => "crlf",
            Self::Layout(Layout::NoTerminator) => "no-terminator",
            Self::UntidyInput => "untidy-input",
            Self::SideSeven => "side-7",
            Self::SlowOnLongPath => "slow-on-long-path",
            Self::Source(RemarkKind::NotStandard) => "not-standard",
            Self::Source(RemarkKind::MissingHeader) => "missing-header",
            Self::Source(RemarkKind::NameClash) => "name-clash",
            Self::Source(RemarkKind::Pause) => "system-pause",
            Self::Source(RemarkKind::FlushesInput) => "fflush-stdin",
            Self::Source(RemarkKind::ClassName) => "class-name",
        }
    }
}
