//! Luogu's `config.yml`, which gives each file a score, a subtask and limits.
//!
//! It cannot say how a subtask's scores are combined. Where they add up to more than full marks, a
//! subtask whose files have one score is all or nothing, as `pack` means it. Otherwise each file earns its own.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use tempter::internal::support::message::message;

use super::keys::{self, Keys};
use super::{Package, with_shares};
use crate::commands::grade::scoring::{Combining, FULL_POINTS, FileLimits, ScoredGroup, Scoring};

/// Hydro reads a file of this name too, but its keys are not the names of files.
pub fn is_config(text: &str) -> bool {
    let config = keys::parse(text).unwrap_or_default();
    let mut names = config.as_mapping().into_iter().flatten().filter_map(|(key, _)| key.as_str());
    names.any(|name| name.contains('.'))
}

pub fn read(text: &str, package: &Package<'_>) -> Result<Scoring> {
    let (config, count) = (keys::parse(text)?, package.inputs().count());
    let (mut given, mut ids, mut scoring) =
        (vec![None; count], vec![None; count], Scoring::default());
    for (name, test) in config.as_mapping().into_iter().flatten() {
        let file = package.index_of(&keys::text(name).unwrap_or_default())?;
        let test = Keys::of(test, "score subtaskId timeLimit memoryLimit isPretest")?;
        (given[file], ids[file]) =
            (test.number("score")?, test.number("subtaskId")?.map(|id| id as u64));
        let seconds = test.number("timeLimit")?.map(|ms| ms / 1000.0);
        let mib = test.number("memoryLimit")?.map(|kib| kib / 1024.0);
        scoring.limit(file, FileLimits::new(seconds, mib)?)?;
    }
    // The manual does not say which subtask a file with no id joins.
    let is_unclear = ids.contains(&None) && ids.iter().any(|&id| id > Some(0));
    ensure!(!is_unclear, message!("config-lacks", key = "subtaskId"));
    let scores = with_shares(&given, FULL_POINTS.into());
    let is_a_sum = scores.iter().sum::<f64>() <= f64::from(FULL_POINTS);

    let mut subtasks: BTreeMap<u64, Vec<(usize, f64)>> = BTreeMap::new();
    for (file, (id, score)) in ids.into_iter().zip(scores).enumerate() {
        subtasks.entry(id.unwrap_or(0)).or_default().push((file, score));
    }
    let has_subtasks = subtasks.keys().any(|&id| id > 0);
    let group = |tests: Vec<(usize, f64)>| {
        let has_one_score = tests.iter().all(|&(_, score)| score == tests[0].1);
        let is_all_or_nothing = has_subtasks && has_one_score && (!is_a_sum || tests.len() == 1);
        let combining = if is_all_or_nothing { Combining::Min } else { Combining::Sum };
        ScoredGroup { combining, tests, needs: Vec::new() }
    };
    Ok(Scoring { groups: subtasks.into_values().map(group).collect(), ..scoring })
}
