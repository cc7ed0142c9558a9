//! Hydro's `config.yaml`. A score that is left out, or is 0, is a share of what the others leave.

use anyhow::Result;
use serde::Deserialize;

use super::groups::FULL_POINTS;
use super::groups::{Combining, ScoredGroup, TestNames, with_shares};

#[derive(Default, Deserialize)]
#[serde(default)]
struct HydroConfig {
    subtasks: Vec<HydroSubtask>,
    /// An older form of config lists its tests here, with no subtasks.
    cases: Vec<HydroTest>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct HydroSubtask {
    id: Option<usize>,
    score: f64,
    #[serde(rename = "type")]
    kind: Combining,
    #[serde(rename = "if")]
    needs: Vec<usize>,
    cases: Vec<HydroTest>,
}

#[derive(Deserialize)]
struct HydroTest {
    input: String,
    #[serde(default)]
    score: f64,
}

pub fn read(text: &str, names: &TestNames<'_>) -> Result<Vec<ScoredGroup>> {
    let config: Option<HydroConfig> = serde_norway::from_str(text)?;
    let HydroConfig { mut subtasks, cases } = config.unwrap_or_default();
    if subtasks.is_empty() && !cases.is_empty() {
        subtasks.push(HydroSubtask { kind: Combining::Sum, cases, ..HydroSubtask::default() });
    }
    for (number, subtask) in (1..).zip(&mut subtasks) {
        subtask.id.get_or_insert(number);
    }
    subtasks.sort_by_key(|subtask| subtask.id);
    let given = |score: f64| Some(score).filter(|&score| score != 0.0);
    let scores: Vec<Option<f64>> = subtasks.iter().map(|subtask| given(subtask.score)).collect();

    let mut groups = Vec::new();
    for (subtask, score) in subtasks.iter().zip(with_shares(&scores, FULL_POINTS.into())) {
        let own: Vec<Option<f64>> = subtask.cases.iter().map(|test| given(test.score)).collect();
        let points = match subtask.kind {
            Combining::Sum => with_shares(&own, score),
            _ => own.iter().map(|points| points.unwrap_or(score)).collect(),
        };
        let files: Vec<usize> =
            subtask.cases.iter().map(|test| names.place(&test.input)).collect::<Result<_>>()?;
        // An id that no subtask has is then refused, as one that is not earlier.
        let place_of = |&id: &usize| {
            subtasks.iter().position(|other| other.id == Some(id)).unwrap_or(subtasks.len())
        };
        let needs = subtask.needs.iter().map(place_of).collect();
        let tests = files.into_iter().zip(points).collect();
        groups.push(ScoredGroup { combining: subtask.kind, tests, needs });
    }
    Ok(groups)
}
