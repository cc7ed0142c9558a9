//! What a program runs on, which decides its default limits.

use std::path::Path;
use std::time::Duration;

use tempter::internal::subject::{Limits, Pace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Runtime {
    pub time: Duration,
    /// This is enough for start-up and a few small cases.
    pub short_time: Duration,
    pub memory_mib: u64,
    /// Memory that the runtime may take on top of the limit.
    pub overhead_mib: u64,
    pub pace: Pace,
}

impl Runtime {
    /// The judge's limits.
    pub const NATIVE: Self = Self {
        time: Duration::from_secs(1),
        short_time: Duration::from_millis(100),
        memory_mib: 32,
        overhead_mib: 0,
        pace: Pace::NATIVE,
    };
    /// The judge's limits for Java. The memory limit is enforced on the heap.
    pub const JVM: Self = Self {
        time: Duration::from_secs(2),
        short_time: Duration::from_millis(500),
        memory_mib: 64,
        overhead_mib: 1024,
        pace: Pace { start: 350_000, case: 6, crash: 0 },
    };
    /// The judge takes no Python. It searches up to a hundred times slower than C++.
    pub const PYTHON: Self = Self {
        time: Duration::from_secs(10),
        short_time: Duration::from_millis(300),
        overhead_mib: 16,
        pace: Pace { start: 80_000, case: 80, crash: 0 },
        ..Self::NATIVE
    };
    const OTHER_INTERPRETER: Self = Self {
        overhead_mib: 96,
        pace: Pace { start: 120_000, case: 40, crash: 0 },
        ..Self::PYTHON
    };
    pub const SANITIZED: Self = Self {
        time: Duration::from_secs(5),
        short_time: Duration::from_millis(500),
        overhead_mib: 2048,
        pace: Pace { start: 45_000, case: 5, crash: 300_000 },
        ..Self::NATIVE
    };

    /// Returns the limits that the user has set, or else the runtime's own.
    pub fn limits(self, time: Option<Duration>, memory_mib: Option<u64>) -> Limits {
        Limits::new(
            time.unwrap_or(self.time),
            self.short_time,
            memory_mib.unwrap_or(self.memory_mib),
        )
    }

    /// Guesses from a command's first word, or from the words of a `#!` line.
    pub fn named_by<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let name = |word: &str| {
            let name = Path::new(word).file_name().unwrap_or_default().to_string_lossy();
            let name = name.to_lowercase();
            name.trim_end_matches(".exe")
                .trim_end_matches(|end: char| !end.is_alphabetic())
                .to_owned()
        };
        let known = |word: &str| match name(word).as_str() {
            "java" | "kotlin" | "scala" => Some(Self::JVM),
            "python" | "py" => Some(Self::PYTHON),
            "pypy" | "node" | "deno" | "bun" | "ruby" | "perl" | "php" | "lua" | "mono"
            | "dotnet" => Some(Self::OTHER_INTERPRETER),
            _ => None,
        };
        words.into_iter().find_map(known).unwrap_or(Self::NATIVE)
    }
}
