//! A warning reports a weakness that the judge may well let pass. It is never a verdict.

use std::path::{Path, PathBuf};

use super::store::{Store, in_a_name};
use super::{Record, SourceLine, WARNING_PREFIX};
use crate::compare::Batch;
use crate::hdu::{Note, Reader, Strictness, format_cases, format_part};
use crate::subject::Verdict;
use crate::support::message::{Message, message};

#[derive(Clone, Debug)]
pub struct Warning {
    pub kind: WarningKind,
    /// Says what happened, and what to change.
    pub advice: Message,
    pub line: Option<SourceLine>,
    /// This file holds the input that shows the weakness.
    pub path: Option<PathBuf>,
    /// Says why that input could not be saved.
    pub save_error: Option<String>,
}

impl Warning {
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

    pub fn new(kind: WarningKind, advice: Message) -> Self {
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

    /// Points the warning at an input that is already saved.
    pub fn in_file(self, path: &Path) -> Self {
        Self { path: Some(path.to_owned()), ..self }
    }
}

/// Warnings are reported in this order. A variant's name is used in the JSON and in file names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum WarningKind {
    SlowOnHardData,
    UndefinedBehaviour,
    LargeStack,
    #[strum(transparent)]
    Layout(Layout),
    /// A user's file is untidy in some other way.
    UntidyInput,
    #[strum(serialize = "side-7")]
    SideSeven,
    SlowOnLongPath,
    #[strum(transparent)]
    Source(RemarkKind),
    /// The time ran out before the work that was asked for was done.
    Unfinished,
}

impl WarningKind {
    /// Returns the kind that `label` starts with, if it comes from a file's cases and not from its
    /// layout.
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

    /// Returns whether `verdict` on this warning's file is no finding. Files that are only slow are
    /// valid.
    pub fn covers(self, verdict: Verdict) -> bool {
        verdict == Verdict::TimeLimit
            || !matches!(self, Self::SlowOnHardData | Self::SlowOnLongPath)
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A remark is about something in a source that may not build or work on the judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RemarkKind {
    NotStandard,
    MissingHeader,
    NameClash,
    #[strum(serialize = "system-pause")]
    Pause,
    #[strum(serialize = "fflush-stdin")]
    FlushesInput,
    ClassName,
}

/// A judge's data is often untidy in these ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Layout {
    TrailingSpaces,
    Crlf,
    NoTerminator,
}

impl Layout {
    pub const ALL: [Self; 3] = [Self::TrailingSpaces, Self::Crlf, Self::NoTerminator];

    /// Returns `batch`, made untidy in just this way.
    pub fn apply(self, batch: &Batch) -> Batch {
        let text = match self {
            Self::TrailingSpaces => format_cases(&batch.cases).replace('\n', " \n"),
            Self::Crlf => format_cases(&batch.cases).replace('\n', "\r\n"),
            Self::NoTerminator => format_part(&batch.cases),
        };
        batch.written_as(text.as_bytes())
    }

    pub fn is_in(self, bytes: &[u8]) -> bool {
        let has = |pair: &[u8; 2]| bytes.windows(pair.len()).any(|window| window == pair);
        match self {
            Self::TrailingSpaces => has(b" \n") || has(b" \r"),
            Self::Crlf => has(b"\r\n"),
            Self::NoTerminator => {
                let mut reader = Reader::new(bytes, Strictness::Lenient);
                reader.all(|case| case.is_ok()) && reader.notes().contains(&Note::NoTerminator)
            }
        }
    }
}
