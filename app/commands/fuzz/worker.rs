//! One libFuzzer process.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use tempter::internal::generate::bytes::MAZE_BYTES;
use tempter::internal::support::files::MIB;
use tempter::internal::support::interrupt;

use crate::program::FuzzBuild;
use crate::program::process::{self, Bounds, Ending, Launch};

/// Inputs take milliseconds, so one that takes this long is worth a closer look.
const SECONDS_PER_INPUT: u32 = 2;
const STATUS_FOR_A_TIME_OUT: i32 = 70;
const MEMORY_MIB: u64 = 2048;

const OPTIONS: [&str; 4] = [
    // How near each comparison came to being equal guides it too.
    "-use_value_profile=1",
    // A large maze can take a thousand times as long as a small one.
    "-entropic_scale_per_exec_time=1",
    // What the function prints is dropped. A sanitizer's report is not.
    "-close_fd_mask=3",
    "-verbosity=0",
];

pub struct FuzzProcess<'a> {
    pub build: &'a FuzzBuild,
    /// The only folder that it may write in. It holds the status file and the first corpus.
    pub folder: &'a Path,
    /// New inputs go to the first.
    pub corpus_folders: [&'a Path; 2],
    pub status_file: PathBuf,
    /// It measures what the inputs of the others reach.
    pub is_follower: bool,
    pub seed: u32,
    pub max_side: usize,
    pub most_loops: u64,
    pub time: Duration,
}

/// Why a process ended before its time.
pub struct EarlyEnd {
    pub timed_out: bool,
    pub stderr: String,
}

impl FuzzProcess<'_> {
    /// `should_stop` is asked many times a second.
    pub fn run(&self, should_stop: &dyn Fn() -> bool) -> Result<Option<EarlyEnd>> {
        // tempter stops it first. This is for when tempter itself is killed.
        let seconds = self.time.as_secs() + 2;
        let executable = if self.is_follower { &self.build.follower } else { &self.build.fuzzer };
        let limits = [
            format!("-seed={}", self.seed),
            format!("-max_len={MAZE_BYTES}"),
            format!("-max_total_time={seconds}"),
            format!("-timeout={SECONDS_PER_INPUT}"),
            format!("-timeout_exitcode={STATUS_FOR_A_TIME_OUT}"),
            format!("-rss_limit_mb={MEMORY_MIB}"),
        ];
        let mut words: Vec<OsString> = vec![executable.into()];
        words.extend(OPTIONS.map(OsString::from).into_iter().chain(limits.map(OsString::from)));
        words.extend(self.corpus_folders.map(OsString::from));
        let launch = Launch::new(words, self.build.policy(self.folder))
            .in_folder(self.folder)
            .with("TEMPTER_STATUS", &self.status_file)
            .with("TEMPTER_IS_FOLLOWER", u8::from(self.is_follower).to_string())
            .with("TEMPTER_MAX_SIDE", self.max_side.to_string())
            .with("TEMPTER_MOST_LOOPS", self.most_loops.to_string())
            .with("ASAN_OPTIONS", "detect_leaks=0:symbolize=0");

        // libFuzzer keeps its own limits, so these lie beyond them.
        let ample = 2 * Duration::from_secs(seconds + u64::from(SECONDS_PER_INPUT));
        let bounds = Bounds {
            cpu: ample,
            wall: ample,
            memory_bytes: 2 * MEMORY_MIB * MIB,
            is_sanitized: true,
            ..Bounds::FOR_A_TOOL
        };
        let finished =
            interrupt::ignore_if_interrupted(process::run_until(&launch, bounds, should_stop))?;
        Ok(finished.filter(|finished| finished.ending != Ending::Exited(0)).map(|finished| {
            EarlyEnd {
                timed_out: finished.ending == Ending::Exited(STATUS_FOR_A_TIME_OUT),
                stderr: String::from_utf8_lossy(&finished.stderr).into_owned(),
            }
        }))
    }
}
