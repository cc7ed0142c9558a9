//! DMOJ's `init.yml`. A batch is all or nothing, and any other test earns its own points.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use regex::Regex;
use serde_norway::Value;
use tempter::internal::support::message::message;

use super::Package;
use super::keys::{self, Keys};
use crate::commands::grade::scoring::{Combining, FileLimits, ScoredGroup, Scoring};

const DEFAULT_POINTS: f64 = 1.0;
/// Each level of the config may have these.
const SHARED_KEYS: &str = "points checker output_prefix_length output_limit_length";
const LIMITS_COMMENT: &str = "# Limits to set on the site, in seconds and MiB:";

/// The judge takes its limits from the site, so `pack` keeps them in a comment.
pub fn limits_comment(seconds: f64, memory_mib: u64) -> String {
    format!("{LIMITS_COMMENT} {seconds} {memory_mib}\n")
}

fn keys_of<'a>(map: &'a Value, own: &str) -> Result<Keys<'a>> {
    Keys::of(map, &format!("{SHARED_KEYS} {own}"))?.allow("checker", "standard")
}

pub fn read(text: &str, package: &Package<'_>) -> Result<Scoring> {
    let config = keys::parse(text)?;
    let config = keys_of(&config, "archive test_cases pretest_test_cases")?;
    let usual_points = config.number("points")?.unwrap_or(DEFAULT_POINTS);
    let mut list = GroupList { package, usual_points, groups: Vec::new(), batches: Vec::new() };
    for test in config.list("pretest_test_cases")? {
        list.add(test, Some(0.0))?;
    }
    match config.get("test_cases") {
        Value::Sequence(tests) => tests.iter().try_for_each(|test| list.add(test, None))?,
        others => {
            config.required("archive")?;
            list.add_by_names(&Keys::of(others, "case_points")?.numbers("case_points")?)?;
        }
    }
    let mut scoring = Scoring { groups: list.groups, ..Scoring::default() };
    let comment = text.lines().find_map(|line| line.strip_prefix(LIMITS_COMMENT));
    if let Some((seconds, mib)) = comment.and_then(|limits| limits.trim().split_once(' ')) {
        let (seconds, mib) = (keys::number("seconds", seconds)?, keys::number("MiB", mib)?);
        scoring.limit_all(package.inputs().count(), FileLimits::new(Some(seconds), Some(mib))?);
    }
    Ok(scoring)
}

struct GroupList<'a> {
    package: &'a Package<'a>,
    usual_points: f64,
    groups: Vec<ScoredGroup>,
    /// The index of each batch's group, as `dependencies` counts only batches.
    batches: Vec<usize>,
}

impl GroupList<'_> {
    /// Adds a test or a batch. A pretest has `forced_points`, which the judge does not apply to a batch.
    fn add(&mut self, test: &Value, forced_points: Option<f64>) -> Result<()> {
        let test = keys_of(test, "in out batched dependencies")?;
        let points = test.number("points")?.unwrap_or(self.usual_points);
        if test.get("batched").is_null() {
            self.add_single(
                self.package.index_of(&test.required("in")?)?,
                forced_points.unwrap_or(points),
            );
            return Ok(());
        }
        let mut files = Vec::new();
        for inner in test.list("batched")? {
            let inner = keys_of(inner, "in out")?;
            let is_alike = inner.number("points")?.is_none_or(|own| own == points);
            ensure!(is_alike, keys::unsupported("points", &inner.required("points")?));
            files.push(self.package.index_of(&inner.required("in")?)?);
        }
        // A number that no earlier batch has is then refused, as one that is not earlier.
        let batch = |number: f64| self.batches.get((number as usize).wrapping_sub(1)).copied();
        let needs =
            test.numbers("dependencies")?.into_iter().map(|it| batch(it).unwrap_or(usize::MAX));
        let group =
            ScoredGroup { needs: needs.collect(), ..ScoredGroup::all_or_nothing(files, points) };
        self.batches.push(self.groups.len());
        self.groups.push(group);
        Ok(())
    }

    /// Neighbours share a group, unless one is worth nothing, as a failure there ends the run.
    fn add_single(&mut self, file: usize, points: f64) {
        let goes_on = |last: &&mut ScoredGroup| {
            last.combining == Combining::Sum && last.points() > 0.0 && points > 0.0
        };
        match self.groups.last_mut().filter(goes_on) {
            Some(last) => last.tests.push((file, points)),
            None => self.groups.push(ScoredGroup::sum(vec![(file, points)])),
        }
    }

    /// With no list of tests, `2.in` is a test and `bone.2-1.in` is in batch 2.
    fn add_by_names(&mut self, case_points: &[f64]) -> Result<()> {
        let numbers = Regex::new(r"^.*?(?:(?:^|\W)(\d+)[^\d\s]+)?(\d+)[^\d\s]*$")?;
        let mut found: BTreeMap<u64, (bool, Vec<usize>)> = BTreeMap::new();
        for (file, path) in self.package.inputs() {
            let name = path.to_string_lossy().to_lowercase();
            let is_input = name.contains(".in") || name.starts_with("in");
            let Some(parts) = numbers.captures(&name).filter(|_| is_input) else { continue };
            let number = parts.get(1).map_or(&parts[2], |batch| batch.as_str()).parse()?;
            let (is_batch, files) = found.entry(number).or_default();
            *is_batch |= parts.get(1).is_some();
            ensure!(*is_batch || files.is_empty(), message!("config-unclear-name", name = &*name));
            files.push(file);
        }
        ensure!(!found.is_empty(), message!("config-lacks", key = "test_cases"));
        for (index, (is_batch, files)) in found.into_values().enumerate() {
            let usual = case_points.is_empty().then_some(self.usual_points);
            let points = case_points.get(index).copied().or(usual);
            let points =
                points.with_context(|| message!("config-too-short", key = "case_points"))?;
            match is_batch {
                true => self.groups.push(ScoredGroup::all_or_nothing(files, points)),
                false => self.add_single(files[0], points),
            }
        }
        Ok(())
    }
}
