//! Weaknesses that the judge may well let pass. They are warnings, never verdicts.

use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Warning {
    pub kind: WarningKind,
    /// The input that shows it.
    pub path: Option<PathBuf>,
    /// Why that could not be saved.
    pub save_error: Option<String>,
}

/// In the order in which they are reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WarningKind {
    SlowOnHardData,
    TrailingSpaces,
    Crlf,
    NoTerminator,
    SideSeven,
    SlowOnLongPath,
}

impl WarningKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::SlowOnHardData => "slow-on-hard-data",
            Self::TrailingSpaces => "trailing-spaces",
            Self::Crlf => "crlf",
            Self::NoTerminator => "no-terminator",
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
            Self::TrailingSpaces => {
                "it breaks when lines end in a space, as a judge's data may. Read each row as a \
                 word (scanf(\"%s\"), cin >> row), or each cell with scanf(\" %c\"), and do not \
                 skip exactly one character"
            }
            Self::Crlf => {
                "it breaks when lines end in CRLF, as in data made on Windows. Read each row as a \
                 word, and do not skip exactly one character"
            }
            Self::NoTerminator => {
                "it hangs or fails when the final 0 0 0 is missing. Also stop at the end of the \
                 input, as in while (scanf(\"%d %d %d\", &n, &m, &t) == 3 && n)"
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
