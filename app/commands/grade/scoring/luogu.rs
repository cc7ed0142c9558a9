//! Luogu's `config.yml`, which gives each file a score and a subtask.
//!
//! It cannot say how a subtask's scores are combined. Where the scores add up to full marks, each file
//! earns its own. Otherwise a subtask whose files have one score is all or nothing, as `pack` means it.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::groups::FULL_POINTS;
use super::groups::{Combining, ScoredGroup, TestNames, with_shares};

#[derive(Deserialize)]
struct LuoguTest {
    score: Option<f64>,
    #[serde(default, rename = "subtaskId")]
    subtask: usize,
}

/// Hydro reads a file of this name too, but its keys are not the names of files.
pub fn is_its_config(text: &str) -> bool {
    let keys = serde_norway::from_str::<BTreeMap<String, IgnoredAny>>(text);
    keys.is_ok_and(|keys| keys.keys().any(|key| key.contains('.')))
}

pub fn read(text: &str, names: &TestNames<'_>) -> Result<Vec<ScoredGroup>> {
    let config: BTreeMap<String, LuoguTest> = serde_norway::from_str(text)?;
    let mut tests: Vec<LuoguTest> =
        names.files.iter().map(|_| LuoguTest { score: None, subtask: 0 }).collect();
    for (name, test) in config {
        tests[names.place(&name)?] = test;
    }
    let given: Vec<Option<f64>> = tests.iter().map(|test| test.score).collect();
    let scores = with_shares(&given, FULL_POINTS.into());
    let is_a_sum = scores.iter().sum::<f64>() <= f64::from(FULL_POINTS);

    let mut subtasks: BTreeMap<usize, Vec<(usize, f64)>> = BTreeMap::new();
    for (file, (test, score)) in tests.iter().zip(scores).enumerate() {
        subtasks.entry(test.subtask).or_default().push((file, score));
    }
    let group = |(id, tests): (usize, Vec<(usize, f64)>)| {
        let has_one_score = tests.iter().all(|&(_, score)| score == tests[0].1);
        let is_all_or_nothing = id > 0 && has_one_score && (!is_a_sum || tests.len() == 1);
        let combining = if is_all_or_nothing { Combining::Min } else { Combining::Sum };
        ScoredGroup { combining, tests, needs: Vec::new() }
    };
    Ok(subtasks.into_iter().map(group).collect())
}
