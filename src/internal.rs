//! All that the command and the fuzz targets use of the library. It is not part of the API.
//!
//! Keep these lists short, as the compiler does not warn of unused code in what they name.

pub mod support {
    pub use crate::support::{exclusive, files, interrupt, log_error, message, parallel, text};
}

pub mod maze {
    pub use crate::maze::{
        Case, Cell, JUDGE_SIDE, Lengths, MAX_SIDE, MAX_STEPS, MIN_SIDE, Maze, Reason, Tile, bits,
        sizes,
    };
}

pub mod hdu {
    pub use crate::hdu::{
        Note, ReadError, Reader, Strictness, TERMINATOR, answer_line, format_answers, format_cases,
        format_part, read_answers, read_cases, sample, word,
    };
}

pub mod solve {
    pub use crate::solve::{Budget, Fault, Oracles, frontier, pruned};
}

pub mod generate {
    pub use crate::generate::{
        Draws, Family, Generator, Request, Seed, Span, Steps, bytes, climb, price, special, varied,
    };
}

pub mod subject {
    pub use crate::subject::{
        BuiltIn, Failure, Fingerprints, Limits, Outcome, Pace, Reply, Runner, Solver, Subject,
        Verdict, effort_of, fake,
    };
}

pub mod compare {
    pub use crate::compare::{
        Batch, BatchResult, CaseStatus, Decision, Evidence, FailedPart, FileSize, Judgement,
        Policy, TimeOutRule, Totals, UndecidedReason, check_stored_answers, experiment, judge,
        judge_result, shortest_failing_prefix,
    };
}

pub mod shrink {
    pub use crate::shrink::{Proof, ShrinkOptions, Shrunk, shrink, size};
}

pub mod corpus {
    pub use crate::corpus::{
        Diagnose, Diagnosis, Disk, FORMAT, Finding, FollowUp, Layout, Listing, Mistake, RemarkKind,
        START_BYTES, SourceLine, Storage, Store, Unused, Warning, WarningKind, entry, is_input,
        refuse_other_archive,
    };
}

pub mod checks {
    pub use crate::checks::{
        BranchCoverage, Census, CodeHashes, FileLines, Position, Progress, Report, Retested, Scope,
        Shard, Slowest, Status, check_file, diff, fuzz_checks,
    };
}
