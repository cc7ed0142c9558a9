//! UOJ's `problem.conf`, with one key and its value on each line.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use tempter::internal::support::message::message;

use super::groups::FULL_POINTS;
use super::groups::{Combining, ScoredGroup, TestNames};

struct UojConfig<'a>(BTreeMap<&'a str, &'a str>);

impl UojConfig<'_> {
    fn number(&self, key: &str, default: usize) -> Result<usize> {
        self.0.get(key).map_or(Ok(default), |&found| {
            found.parse().ok().with_context(|| message!("not-a-number", name = key, found = found))
        })
    }

    /// Returns the indices of the subtasks that subtask `number` depends on.
    fn needs(&self, number: usize) -> Result<Vec<usize>> {
        let key = format!("subtask_dependence_{number}");
        let numbers: Vec<usize> = match self.0.get(&*key) {
            None | Some(&"none") => Vec::new(),
            Some(&"many") => {
                let keys = (1..)
                    .map(|index| format!("{key}_{index}"))
                    .take_while(|key| self.0.contains_key(&**key));
                keys.map(|key| self.number(&key, 0)).collect::<Result<_>>()?
            }
            Some(_) => vec![self.number(&key, 0)?],
        };
        Ok(numbers.into_iter().filter_map(|number| number.checked_sub(1)).collect())
    }
}

/// Returns the groups, and the extra tests.
pub fn read(text: &str, names: &TestNames<'_>) -> Result<(Vec<ScoredGroup>, Vec<usize>)> {
    const DEFAULT_TESTS: usize = 10;
    let pairs = text.lines().filter_map(|line| line.trim().split_once([' ', '\t']));
    let config = UojConfig(pairs.map(|(key, value)| (key, value.trim())).collect());
    let start = config.0.get("input_pre").unwrap_or(&"input");
    let ending = config.0.get("input_suf").unwrap_or(&"txt");
    let file = |kind: &str, number: usize| names.place(&format!("{kind}{start}{number}.{ending}"));
    let (tests, subtasks) =
        (config.number("n_tests", DEFAULT_TESTS)?, config.number("n_subtasks", 0)?);

    let (mut groups, mut first) = (Vec::new(), 1);
    if subtasks == 0 {
        let scored = |number: usize| {
            let points =
                config.number(&format!("point_score_{number}"), FULL_POINTS as usize / tests)?;
            anyhow::Ok((file("", number)?, points as f64))
        };
        let tests = (1..=tests).map(scored).collect::<Result<_>>()?;
        groups.push(ScoredGroup { combining: Combining::Sum, tests, needs: Vec::new() });
    }
    // With more subtasks than tests some is empty, which the first of them shows.
    for number in 1..=subtasks.min(names.files.len() + 1) {
        let last = config.number(&format!("subtask_end_{number}"), tests)?;
        let points =
            config.number(&format!("subtask_score_{number}"), FULL_POINTS as usize / subtasks)?;
        let scored = |test: usize| anyhow::Ok((file("", test)?, points as f64));
        let tests = (first..=last).map(scored).collect::<Result<_>>()?;
        let needs = config.needs(number)?;
        groups.push(ScoredGroup { combining: Combining::Min, tests, needs });
        first = last.saturating_add(1);
    }
    let extra_tests = (1..=config.number("n_ex_tests", 0)?).map(|number| file("ex_", number));
    Ok((groups, extra_tests.collect::<Result<_>>()?))
}
