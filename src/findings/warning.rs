//! Weaknesses that the judge may well let pass. They are warnings, never verdicts.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::diagnose::layout::Layout;
use crate::subject::{Subject, Verdict};

/// No warning's file gets longer than this, whatever the program's own limit.
const MAX_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub struct Warning {
    pub kind: WarningKind,
    /// The input that shows it.
    pub path: Option<PathBuf>,
    /// Why that could not be saved.
    pub save_error: Option<String>,
}

impl Warning {
    /// One whose input is a file that is there already.
    pub fn in_file(kind: WarningKind, path: &Path) -> Self {
        Self { kind, path: Some(path.to_owned()), save_error: None }
    }
}

/// In the order in which they are reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WarningKind {
    SlowOnHardData,
    Layout(Layout),
    /// A user's file that is untidy in some other way.
    UntidyInput,
    SideSeven,
    SlowOnLongPath,
}

impl WarningKind {
    /// Those that come from a file's cases, and not from its layout.
    pub const OF_CASES: [Self; 3] = [Self::SlowOnHardData, Self::SideSeven, Self::SlowOnLongPath];

    /// `subject` with the time limit under which warnings are looked for.
    pub fn limited<'a>(subject: &Subject<'a>) -> Subject<'a> {
        subject.with_time_limit(subject.time_limit().min(MAX_TIME))
    }

    /// Whether `verdict` on this warning's file is no finding. Files that are only slow are valid.
    pub fn covers(self, verdict: Verdict) -> bool {
        verdict == Verdict::TimeLimit
            || !matches!(self, Self::SlowOnHardData | Self::SlowOnLongPath)
    }

    /// Whether a covered `verdict` shows this weakness. A time-out within the program's own limit
    /// says nothing about a side of 7.
    pub fn is_shown_by(self, verdict: Verdict, subject: &Subject<'_>) -> bool {
        !(self == Self::SideSeven
            && verdict == Verdict::TimeLimit
            && subject.time_limit() > MAX_TIME)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::SlowOnHardData => "slow-on-hard-data",
            Self::Layout(Layout::TrailingSpaces) => "trailing-spaces",
            Self::Layout(Layout::Crlf) => "crlf",
            Self::Layout(Layout::NoTerminator) => "no-terminator",
            Self::UntidyInput => "untidy-input",
            Self::SideSeven => "side-7",
            Self::SlowOnLongPath => "slow-on-long-path",
        }
    }

    /// What happened, and what to change.
    pub fn advice(self) -> &'static str {
        match self {
            Self::SlowOnHardData => {
                "it is slow on near-open mazes with the longest T, as most accepted solutions are. \
                 For harder data, flood fill from each cell, and count the cells of each \
                 chessboard colour that are left"
            }
            Self::Layout(Layout::TrailingSpaces) => {
                "it breaks when lines end in a space, as a judge's data may. Read each row as a \
                 word (scanf(\"%s\"), cin >> row), or each cell with scanf(\" %c\"), and do not \
                 skip exactly one character"
            }
            Self::Layout(Layout::Crlf) => {
                "it breaks when lines end in CRLF, as in data made on Windows. Read each row as a \
                 word, and do not skip exactly one character"
            }
            Self::Layout(Layout::NoTerminator) => {
                "it hangs or fails when the final 0 0 0 is missing. Also stop at the end of the \
                 input, as in while (scanf(\"%d %d %d\", &n, &m, &t) == 3 && n)"
            }
            Self::UntidyInput => {
                "it fails on this file as it is written, and passes the same cases in the exact \
                 form. `tempter validate` says where the file is untidy"
            }
            Self::SideSeven => {
                "it breaks on a side of 7, one past the statement's limit. Check that the arrays \
                 have room to spare"
            }
            Self::SlowOnLongPath => {
                "it times out on one long path, which a search with only the parity check finds \
                 in a third of a second. Look for an endless loop, and for slow work at each \
                 step, such as copying the maze"
            }
        }
    }
}
