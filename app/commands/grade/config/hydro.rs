//! Hydro's `config.yaml`. A score that is left out, or is 0, is a share of what the others leave.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use regex::Regex;
use serde_norway::Value;
use tempter::internal::support::message::message;

use super::keys::{self, Keys};
use super::{Package, with_shares};
use crate::commands::grade::scoring::{Combining, FULL_POINTS, FileLimits, ScoredGroup, Scoring};
use crate::syntax::Language;

const KEYS: &str = "type checker_type detail time memory time_limit_rate cases subtasks";
const DEFAULT_SECONDS: f64 = 1.0;
const DEFAULT_MIB: f64 = 256.0;
/// Each suffix with its size in seconds or in MiB. The first that fits counts.
const TIME_UNITS: [(&str, f64); 3] = [("ms", 0.001), ("s", 1.0), ("", 0.001)];
const MEMORY_UNITS: [(&str, f64); 4] = [("k", 1.0 / 1024.0), ("m", 1.0), ("g", 1024.0), ("", 1.0)];

#[derive(Default)]
struct Subtask {
    id: f64,
    score: Option<f64>,
    combining: Combining,
    needs: Vec<f64>,
    /// The index of each file, with its own score and its limits.
    tests: Vec<(usize, Option<f64>, FileLimits)>,
}

pub fn read(text: &str, package: &Package<'_>) -> Result<Scoring> {
    let config = keys::parse(text)?;
    let config =
        Keys::of(&config, KEYS)?.allow("type", "default")?.allow("checker_type", "default")?;
    let usual = limits(config, FileLimits::new(Some(DEFAULT_SECONDS), Some(DEFAULT_MIB))?)?;
    let mut subtasks: Vec<Subtask> = Vec::new();
    if !config.list("cases")?.is_empty() {
        let tests = tests(config, usual, package)?;
        subtasks.push(Subtask { combining: Combining::Sum, tests, ..Subtask::default() });
    } else if config.list("subtasks")?.is_empty() {
        subtasks = by_names(usual, package)?;
    } else {
        for (number, listed) in (1..).zip(config.list("subtasks")?) {
            subtasks.push(subtask(listed, number, usual, package)?);
        }
    }
    subtasks.sort_by(|one, other| one.id.total_cmp(&other.id));

    let mut scoring = Scoring { time_factors: time_factors(config)?, ..Scoring::default() };
    let scores: Vec<Option<f64>> = subtasks.iter().map(|subtask| subtask.score).collect();
    for (subtask, score) in subtasks.iter().zip(with_shares(&scores, FULL_POINTS.into())) {
        let own: Vec<Option<f64>> = subtask.tests.iter().map(|test| test.1).collect();
        let points = match subtask.combining {
            Combining::Sum => with_shares(&own, score),
            Combining::Min => own.iter().map(|own| own.unwrap_or(score).min(score)).collect(),
            Combining::Max => own.iter().map(|own| own.unwrap_or(score)).collect(),
        };
        subtask.tests.iter().try_for_each(|&(file, _, limits)| scoring.limit(file, limits))?;
        // The judge ignores an id that no subtask has.
        let index_of = |&id: &f64| subtasks.iter().position(|other| other.id == id);
        let needs = subtask.needs.iter().filter_map(index_of).collect();
        let tests = subtask.tests.iter().map(|test| test.0).zip(points).collect();
        scoring.groups.push(ScoredGroup { combining: subtask.combining, tests, needs });
    }
    let about = package.settings(&package.folder.with_file_name("problem.yaml"));
    scoring.title = about.and_then(|yaml| keys::text(&keys::parse(yaml).ok()?["title"]));
    Ok(scoring)
}

fn subtask(map: &Value, number: u32, outer: FileLimits, package: &Package<'_>) -> Result<Subtask> {
    let keys = Keys::of(map, "id score type if time memory cases")?;
    let combining = match keys.plain("type")?.as_deref() {
        None | Some("min") => Combining::Min,
        Some("sum") => Combining::Sum,
        Some("max") => Combining::Max,
        Some(other) => return Err(keys::unsupported("type", other)),
    };
    let (id, needs) = (keys.number("id")?.unwrap_or(number.into()), keys.numbers("if")?);
    let tests = tests(keys, limits(keys, outer)?, package)?;
    Ok(Subtask { id, score: score(keys)?, combining, needs, tests })
}

fn tests(
    owner: Keys<'_>,
    outer: FileLimits,
    package: &Package<'_>,
) -> Result<Vec<(usize, Option<f64>, FileLimits)>> {
    let test = |map: &Value| {
        let keys = Keys::of(map, "input output score time memory")?;
        Ok((package.index_of(&keys.required("input")?)?, score(keys)?, limits(keys, outer)?))
    };
    owner.list("cases")?.iter().map(test).collect()
}

fn score(keys: Keys<'_>) -> Result<Option<f64>> {
    Ok(keys.number("score")?.filter(|&score| score != 0.0))
}

/// With no list of tests, `2-1.in` is in subtask 2, and each file like `1.in` earns its own share.
fn by_names(limits: FileLimits, package: &Package<'_>) -> Result<Vec<Subtask>> {
    let numbers = Regex::new(r"^[A-Za-z0-9._-]*?(?:([0-9]*)[-_])?([0-9]+)\.(?:in|IN|txt|TXT)$")?;
    let mut subtasks: BTreeMap<u32, Subtask> = BTreeMap::new();
    for (file, path) in package.inputs() {
        let name = path.to_string_lossy();
        let parts = numbers
            .captures(&name)
            .with_context(|| message!("config-unclear-name", name = &*name))?;
        let id: Option<u32> = parts.get(1).and_then(|id| id.as_str().parse().ok());
        let combining = if id.is_some() { Combining::Min } else { Combining::Sum };
        let new = Subtask { id: id.unwrap_or(1).into(), combining, ..Subtask::default() };
        subtasks.entry(id.unwrap_or(1)).or_insert(new).tests.push((file, None, limits));
    }
    Ok(subtasks.into_values().collect())
}

fn limits(keys: Keys<'_>, outer: FileLimits) -> Result<FileLimits> {
    let amount = |key: &str, units: &[(&str, f64)]| -> Result<Option<f64>> {
        let Some(text) = keys.plain(key)?.map(|text| text.to_lowercase()) else { return Ok(None) };
        let text = text.trim_end_matches('b');
        let mut fitting =
            units.iter().filter_map(|&(unit, size)| Some((text.strip_suffix(unit)?, size)));
        fitting.next().map(|(number, size)| Ok(keys::number(key, number)? * size)).transpose()
    };
    let own = FileLimits::new(amount("time", &TIME_UNITS)?, amount("memory", &MEMORY_UNITS)?)?;
    Ok(FileLimits {
        time: own.time.or(outer.time),
        memory_mib: own.memory_mib.or(outer.memory_mib),
    })
}

/// Unless the config says otherwise, the judge gives Java twice the time.
fn time_factors(config: Keys<'_>) -> Result<Vec<(Language, f64)>> {
    let rates = Keys::of(config.get("time_limit_rate"), "java py py.py3 py.pypy3")?;
    let python = rates.number("py.py3")?.or(rates.number("py")?);
    let rates = [(Language::Java, rates.number("java")?.or(Some(2.0))), (Language::Python, python)];
    Ok(rates
        .into_iter()
        .filter_map(|(language, rate)| Some((language, rate.filter(|&it| it > 0.0)?)))
        .collect())
}
