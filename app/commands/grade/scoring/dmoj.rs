//! DMOJ's `init.yml`. A batch is all or nothing, and any other test earns its own points.

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use tempter::internal::support::message::message;

use super::groups::{Combining, ScoredGroup, TestNames};

const DEFAULT_POINTS: f64 = 1.0;

#[derive(Deserialize)]
struct DmojConfig {
    points: Option<f64>,
    #[serde(default)]
    test_cases: Vec<DmojTest>,
}

/// A test or a batch. If it has no points of its own, it inherits them.
#[derive(Deserialize)]
struct DmojTest {
    #[serde(rename = "in")]
    input: Option<String>,
    points: Option<f64>,
    batched: Option<Vec<Self>>,
    /// The numbers of the batches that it needs, counted from 1.
    #[serde(default)]
    dependencies: Vec<usize>,
}

pub fn read(text: &str, names: &TestNames<'_>) -> Result<Vec<ScoredGroup>> {
    let config: DmojConfig = serde_norway::from_str(text)?;
    let mut groups: Vec<ScoredGroup> = Vec::new();
    // These are indices of groups. The judge stops at a failure in a group that is worth nothing.
    let (mut batches, mut pointless): (Vec<usize>, Vec<usize>) = (Vec::new(), Vec::new());
    for test in &config.test_cases {
        let points = test.points.or(config.points).unwrap_or(DEFAULT_POINTS);
        let scored = |own: &DmojTest| {
            let input = own.input.as_ref().context(message!("config-test-has-no-input"))?;
            anyhow::Ok((names.place(input)?, own.points.unwrap_or(points)))
        };
        let mut needs = pointless.clone();
        for number in &test.dependencies {
            match number.checked_sub(1).and_then(|place| batches.get(place)) {
                Some(&batch) => needs.push(batch),
                None => bail!(message!("config-bad-dependency", number = groups.len() + 1)),
            }
        }
        let goes_on = |last: &&mut ScoredGroup| {
            last.combining == Combining::Sum && last.needs == needs && points > 0.0
        };
        if let Some(batched) = &test.batched {
            batches.push(groups.len());
            let tests = batched.iter().map(scored).collect::<Result<_>>()?;
            groups.push(ScoredGroup { combining: Combining::Min, tests, needs });
        } else if let Some(last) = groups.last_mut().filter(goes_on) {
            last.tests.push(scored(test)?);
        } else {
            let tests = vec![scored(test)?];
            groups.push(ScoredGroup { combining: Combining::Sum, tests, needs });
        }
        pointless.extend((points == 0.0).then_some(groups.len() - 1));
    }
    Ok(groups)
}
