//! Groups of tests with their limits, and the points that a program earns from them.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Result, ensure};
use tempter::internal::support::message::message;

use crate::flags::subject::MAX_MEMORY_MIB;
use crate::syntax::Language;

/// Every judge takes this for full marks.
pub const FULL_POINTS: u32 = 100;
/// UOJ takes this from full marks if an extra test fails.
const EXTRA_TEST_PENALTY: f64 = 3.0;
const MAX_TIME_LIMIT: Duration = Duration::from_secs(3600);
/// This keeps a time from overflowing.
const MAX_TIME_FACTOR: f64 = 1000.0;
/// Points are given to two decimal places.
const HUNDREDTHS: f64 = 100.0;

/// A judge whose config can be read. Its name is a value of `pack --format`.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Judge {
    Dmoj,
    Domjudge,
    Fps,
    Hydro,
    Icpc,
    #[strum(serialize = "icpc-2025")]
    Icpc2025,
    Luogu,
    Polygon,
    Uoj,
}

/// With no groups, each file counts alike.
#[derive(Clone, Default)]
pub struct Scoring {
    /// The config's name, and the judge that it is for.
    pub source: Option<(String, Judge)>,
    pub groups: Vec<ScoredGroup>,
    /// The indices of the files that only a program with full marks is given.
    pub extra_tests: Vec<usize>,
    /// Maps the index of a file to its limits.
    pub limits: BTreeMap<usize, FileLimits>,
    /// These languages get this many times each time limit.
    pub time_factors: Vec<(Language, f64)>,
    pub title: Option<String>,
    pub author: Option<String>,
}

/// A limit is `None` if the config leaves it open.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct FileLimits {
    pub time: Option<Duration>,
    pub memory_mib: Option<u64>,
}

impl FileLimits {
    pub fn new(seconds: Option<f64>, mib: Option<f64>) -> Result<Self> {
        let time = seconds.map(|seconds| Duration::from_millis((seconds * 1000.0).round() as u64));
        let memory_mib = mib.map(|mib| mib.ceil() as u64);
        let is_sane = time.is_none_or(|time| !time.is_zero() && time <= MAX_TIME_LIMIT)
            && memory_mib.is_none_or(|mib| (1..=MAX_MEMORY_MIB).contains(&mib));
        ensure!(is_sane, message!("config-bad-limit"));
        Ok(Self { time, memory_mib })
    }
}

#[derive(Clone)]
pub struct ScoredGroup {
    pub combining: Combining,
    /// The index of each file in the data, and its points.
    pub tests: Vec<(usize, f64)>,
    /// The indices of the earlier groups that must be passed in full.
    pub needs: Vec<usize>,
}

/// How the points of a group follow from those of its tests. The names and the default are Hydro's.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Combining {
    #[default]
    Min,
    Sum,
    Max,
}

/// Whether each file was passed.
type Passes<'a> = &'a [bool];

impl ScoredGroup {
    pub fn all_or_nothing(files: Vec<usize>, points: f64) -> Self {
        let tests = files.into_iter().map(|file| (file, points)).collect();
        Self { combining: Combining::Min, tests, needs: Vec::new() }
    }

    pub fn sum(tests: Vec<(usize, f64)>) -> Self {
        Self { combining: Combining::Sum, tests, needs: Vec::new() }
    }

    pub fn files(&self) -> impl Iterator<Item = usize> {
        self.tests.iter().map(|&(file, _)| file)
    }

    fn earned(&self, passes: Passes<'_>) -> f64 {
        self.combined(
            self.tests.iter().map(|&(file, points)| if passes[file] { points } else { 0.0 }),
        )
    }

    pub fn points(&self) -> f64 {
        self.combined(self.tests.iter().map(|&(_, points)| points))
    }

    fn combined(&self, points: impl Iterator<Item = f64>) -> f64 {
        let combine = |one: f64, other: f64| match self.combining {
            Combining::Min => one.min(other),
            Combining::Sum => one + other,
            Combining::Max => one.max(other),
        };
        rounded(points.reduce(combine).unwrap_or(0.0))
    }

    pub fn has(&self, file: usize) -> bool {
        self.files().any(|own| own == file)
    }
}

impl Scoring {
    /// Each file is run once, so it cannot have two sets of limits.
    pub fn limit(&mut self, file: usize, limits: FileLimits) -> Result<()> {
        let is_clear = self.limits.insert(file, limits).is_none_or(|earlier| earlier == limits);
        ensure!(is_clear, message!("config-two-limits"));
        Ok(())
    }

    pub fn limit_all(&mut self, files: usize, limits: FileLimits) {
        self.limits = (0..files).map(|file| (file, limits)).collect();
    }

    /// Returns the largest of each limit.
    pub fn loosest_limits(&self) -> FileLimits {
        FileLimits {
            time: self.limits.values().filter_map(|limits| limits.time).max(),
            memory_mib: self.limits.values().filter_map(|limits| limits.memory_mib).max(),
        }
    }

    pub fn earned_by_group(&self, passes: Passes<'_>) -> Vec<f64> {
        let (mut earned, mut is_passed): (Vec<f64>, Vec<bool>) = (Vec::new(), Vec::new());
        let mut has_stopped = false;
        for group in &self.groups {
            let is_run = !has_stopped && group.needs.iter().all(|&earlier| is_passed[earlier]);
            let has_failure = group.files().any(|file| !passes[file]);
            is_passed.push(is_run && !has_failure);
            earned.push(if is_run { group.earned(passes) } else { 0.0 });
            has_stopped |= is_run && has_failure && self.stops_at(group);
        }
        earned
    }

    /// DMOJ runs nothing more after a failed test that is worth nothing.
    pub fn stops_at(&self, group: &ScoredGroup) -> bool {
        matches!(self.source, Some((_, Judge::Dmoj))) && group.points() == 0.0
    }

    pub fn earned(&self, passes: Passes<'_>) -> f64 {
        if self.groups.is_empty() {
            let passed = passes.iter().filter(|&&has_passed| has_passed).count();
            return rounded(f64::from(FULL_POINTS) * passed as f64 / passes.len().max(1) as f64);
        }
        let earned = rounded(self.earned_by_group(passes).iter().sum());
        let has_failed = |&file: &usize| !passes[file];
        let mut scored = self.groups.iter().flat_map(ScoredGroup::files);
        if !matches!(self.source, Some((_, Judge::Uoj))) || scored.any(|file| has_failed(&file)) {
            return earned;
        }
        // UOJ gives full marks for passing every test, whatever the points add up to.
        let penalty =
            if self.extra_tests.iter().any(has_failed) { EXTRA_TEST_PENALTY } else { 0.0 };
        f64::from(FULL_POINTS) - penalty
    }

    /// Whether each group has some points, and they add up to 100.
    pub fn is_usual(&self) -> bool {
        let points = self.groups.iter().map(ScoredGroup::points);
        points.clone().all(|points| points > 0.0) && points.sum::<f64>() == f64::from(FULL_POINTS)
    }

    /// Whether a file can change anybody's points.
    pub fn counts(&self, file: usize) -> bool {
        self.groups.is_empty()
            || self.extra_tests.contains(&file)
            || self.groups.iter().any(|group| group.has(file))
    }
}

/// Returns the time that `language` gets, where the limit is `time`.
pub fn time_for(
    language: Option<Language>,
    time: Duration,
    factors: &[(Language, f64)],
) -> Duration {
    let factor = factors.iter().find(|(own, _)| Some(*own) == language);
    Duration::from_secs_f64(
        factor.map_or(1.0, |(_, factor)| *factor).min(MAX_TIME_FACTOR) * time.as_secs_f64(),
    )
}

fn rounded(points: f64) -> f64 {
    (points * HUNDREDTHS).round() / HUNDREDTHS
}

/// Splits `total` into `count` whole shares, and returns share `number`, counted from 1. The last
/// shares get what is left over.
pub fn even_share(total: usize, number: usize, count: usize) -> usize {
    (total + number - 1) / count
}
