//! Runs one libFuzzer process, and reads what it has done and which code it has reached.
//! `assets/function/fuzz.c` keeps that status in a mapped file.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use tempter::internal::checks::BranchCoverage;
use tempter::internal::compare::Totals;
use tempter::internal::generate::bytes::{self, MAZE_BYTES};
use tempter::internal::maze::{Case, MAX_STEPS, Maze};
use tempter::internal::support::files::MIB;
use tempter::internal::support::interrupt;

use crate::program::process::{self, Bounds, Ending, Launch, SandboxPolicy};
use crate::program::{CodeFile, FuzzBuild};
use crate::syntax::{Language, Place};

/// Inputs take milliseconds, so one that takes this long is worth a closer look.
const SECONDS_PER_INPUT: u32 = 2;
const STATUS_FOR_A_TIME_OUT: i32 = 70;
const MEMORY_MIB: u64 = 2048;
/// Rust's own sources are below this, and many of them are called `mod.rs` or `lib.rs`.
const RUST_LIBRARY: &str = "/rustc/";

const OPTIONS: [&str; 4] = [
    // The fuzzer is also guided by how near each comparison came to being equal.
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
    /// New inputs go to the first folder.
    pub corpus_folders: [&'a Path; 2],
    pub status_file: PathBuf,
    /// A follower only measures which branches the other processes' inputs reach.
    pub is_follower: bool,
    pub seed: u32,
    pub max_side: usize,
    pub max_loops: u64,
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
        // Normally tempter stops the process. This limit applies if tempter itself is killed.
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
            .with("TEMPTER_MOST_LOOPS", self.max_loops.to_string())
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

const WORD_BYTES: usize = size_of::<u64>();
const HISTORY: usize = 16;
const HISTORY_SLOT_BYTES: usize = 16;

#[derive(Default)]
pub struct WorkerStatus {
    pub totals: Totals,
    /// These are the latest cases in order, ending with the one that the process was running.
    pub history: Vec<Case>,
    /// The process stopped because its answer to the last case was wrong.
    pub is_wrong: bool,
    /// The process skips mazes with more loops than this.
    pub max_loops: u64,
    /// The process has run all its seeds and stored inputs.
    pub has_mutated: bool,
    pub branches: Vec<Branch>,
}

#[derive(Clone, Copy)]
pub struct Branch {
    pub address: u64,
    pub is_reached: bool,
}

impl WorkerStatus {
    /// Reads the status, which is empty until the process has made its file.
    pub fn read(path: &Path, subject: &str, max_side: usize) -> Self {
        fs::read(path)
            .ok()
            .and_then(|bytes| Self::parse(&bytes, subject, max_side))
            .unwrap_or_default()
    }

    fn parse(file: &[u8], subject: &str, max_side: usize) -> Option<Self> {
        let (words, _) = file.as_chunks::<WORD_BYTES>();
        let (counts, rest) = words.split_first_chunk()?;
        let [mazes, cases, yes, skipped_mazes, steps, is_wrong, max_loops, has_mutated] =
            counts.map(u64::from_ne_bytes);
        let (ring, branches) = rest.split_at_checked(HISTORY * HISTORY_SLOT_BYTES / WORD_BYTES)?;

        let slots: Vec<&[u8]> = ring.as_flattened().chunks(HISTORY_SLOT_BYTES).collect();
        let numbers = mazes.saturating_sub(HISTORY as u64)..mazes;
        let recent =
            numbers.map(|number| bytes::to_maze(slots[number as usize % HISTORY], max_side));
        let mut history: Vec<Case> = recent.flat_map(Maze::every_case).collect();
        while history.last().is_some_and(|case| u64::from(case.steps) > steps.max(1)) {
            history.pop();
        }

        let over_budget = skipped_mazes * u64::from(MAX_STEPS);
        let mut totals =
            Totals { by_frontier: mazes, cases, yes, over_budget, ..Totals::default() };
        totals.count_given_up(subject, over_budget);
        let branch = |&[address, is_reached]: &[[u8; WORD_BYTES]; 2]| Branch {
            address: u64::from_ne_bytes(address),
            is_reached: u64::from_ne_bytes(is_reached) != 0,
        };
        let branches = branches.as_chunks().0.iter().map(branch).collect();
        let (is_wrong, has_mutated) = (is_wrong != 0, has_mutated != 0);
        Some(Self { totals, history, is_wrong, max_loops, has_mutated, branches })
    }
}

/// Says how much of the program's own files the fuzzer reached. `branches` are the follower's.
pub fn reach(branches: &[Branch], build: &FuzzBuild) -> BranchCoverage {
    let count_reached = |branches: &[Branch]| branches.iter().filter(|it| it.is_reached).count();
    let Some(locations) = source_lines(branches, &build.follower) else {
        let (branches, reached) = (branches.len(), count_reached(branches));
        return BranchCoverage { branches, reached, unreached_lines: None, unreached: Vec::new() };
    };
    let mut by_line: BTreeMap<Place, Vec<Branch>> = BTreeMap::new();
    for (branch, (path, line)) in branches.iter().zip(locations) {
        let is_own = |file: &CodeFile| Path::new(&path).ends_with(&file.path);
        let own = build.code.files.iter().enumerate().filter(|(_, file)| is_own(file));
        let own = own.max_by_key(|(_, file)| file.path.iter().count());
        if let Some((file, _)) = own.filter(|_| !path.starts_with(RUST_LIBRARY)) {
            by_line.entry(Place { file, line }).or_default().push(*branch);
        }
    }
    // Each index in Rust has a branch to a panic, which correct code never takes.
    let is_unreached = |branches: &[Branch]| match build.language {
        Language::Rust => count_reached(branches) == 0,
        _ => count_reached(branches) < branches.len(),
    };
    // A line past the end of its file is in the code that tempter appends.
    by_line.retain(|&place, _| place.line == 0 || build.code.line(place).is_some());
    let unreached = by_line.iter().filter(|(place, all)| place.line > 0 && is_unreached(all));
    let unreached: Vec<Place> = unreached.map(|(&place, _)| place).collect();
    let in_source = unreached.iter().filter(|place| place.file == 0).map(|place| place.line);
    BranchCoverage {
        branches: by_line.values().map(Vec::len).sum(),
        reached: by_line.values().map(|all| count_reached(all)).sum(),
        unreached_lines: Some(in_source.collect()),
        unreached: build.code.by_file(unreached),
    }
}

/// Returns the file and the line of each branch, or `None` if addr2line cannot tell.
fn source_lines(branches: &[Branch], executable: &Path) -> Option<Vec<(String, u32)>> {
    let addresses: String =
        branches.iter().map(|branch| format!("{:x}\n", branch.address)).collect();
    let mut input = tempfile::tempfile().ok()?;
    input.write_all(addresses.as_bytes()).and_then(|()| input.rewind()).ok()?;
    let words = ["addr2line".as_ref(), "-e".as_ref(), executable];
    let launch = Launch::new(words, SandboxPolicy::Unconfined).reading(input);
    let printed = process::run(&launch, Bounds::FOR_A_TOOL).ok()?.stdout;
    // A location looks like `solver.c:12 (discriminator 3)`, with `?` for an unknown line.
    let parse = |location: &str| {
        let (file, rest) = location.rsplit_once(':')?;
        Some((file.to_owned(), rest.split(' ').next()?.parse().unwrap_or(0)))
    };
    let locations: Vec<(String, u32)> =
        String::from_utf8_lossy(&printed).lines().filter_map(parse).collect();
    (locations.len() == branches.len()).then_some(locations)
}
