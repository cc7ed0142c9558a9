//! UOJ's `problem.conf`, which has one key and its value on each line.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use super::{Package, keys};
use crate::commands::grade::scoring::{FULL_POINTS, FileLimits, ScoredGroup, Scoring};

/// A key may also end in the number of a test or a subtask.
const KEYS: &str = "n_tests n_ex_tests n_sample_tests n_subtasks input_pre input_suf output_pre output_suf \
    time_limit memory_limit output_limit point_score subtask_end subtask_score subtask_dependence";
/// These keys are known only with these values.
const CHOICES: [(&str, &[&str]); 3] = [
    ("use_builtin_judger", &["on"]),
    ("use_builtin_checker", &["wcmp", "lcmp", "fcmp"]),
    ("subtask_type", &["packed", "min"]),
];
const DEFAULT_TESTS: usize = 10;
const DEFAULT_MIB: usize = 256;

struct Config<'a>(BTreeMap<&'a str, &'a str>);

impl<'a> Config<'a> {
    fn parse(text: &'a str) -> Result<Self> {
        let mut config = BTreeMap::new();
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let (key, value) = line.split_once([' ', '\t']).unwrap_or((line, ""));
            let plain =
                key.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '_');
            let is_known = KEYS.split_whitespace().any(|known| known == plain)
                || CHOICES
                    .iter()
                    .any(|(known, values)| *known == plain && values.contains(&value.trim()));
            ensure!(is_known && config.insert(key, value.trim()).is_none(), keys::unknown(line));
        }
        Ok(Self(config))
    }

    fn number(&self, key: &str, default: usize) -> Result<usize> {
        self.0.get(key).map_or(Ok(default), |found| Ok(keys::number(key, found)? as usize))
    }

    /// `KEY_N` falls back to `KEY`.
    fn numbered(&self, key: &str, number: usize, default: usize) -> Result<usize> {
        self.number(&format!("{key}_{number}"), self.number(key, default)?)
    }

    /// Returns the indices of the subtasks that subtask `number` depends on.
    fn needs(&self, number: usize) -> Result<Vec<usize>> {
        let key = format!("subtask_dependence_{number}");
        let numbers: Vec<usize> = match self.0.get(&*key).or(self.0.get("subtask_dependence")) {
            None | Some(&"none") => Vec::new(),
            Some(&"many") => {
                let keys = (1..).map(|index| format!("{key}_{index}"));
                let given = keys.take_while(|key| self.0.contains_key(&**key));
                given.map(|key| self.number(&key, 0)).collect::<Result<_>>()?
            }
            Some(only) => vec![keys::number(&key, only)? as usize],
        };
        Ok(numbers.into_iter().filter_map(|number| number.checked_sub(1)).collect())
    }
}

pub fn read(text: &str, package: &Package<'_>) -> Result<Scoring> {
    let (config, mut scoring) = (Config::parse(text)?, Scoring::default());
    let start = config.0.get("input_pre").unwrap_or(&"input");
    let extension = config.0.get("input_suf").unwrap_or(&"txt");
    let mut files = |kind: &str, count: usize| -> Result<Vec<usize>> {
        let file = |number: usize| {
            let file = package.index_of(&format!("{kind}{start}{number}.{extension}"))?;
            // No key has the number 0, so an extra test gets the limits of the whole.
            let own = if kind.is_empty() { number } else { 0 };
            let seconds = config.numbered("time_limit", own, 1)? as f64;
            let mib = config.numbered("memory_limit", own, DEFAULT_MIB)? as f64;
            scoring.limit(file, FileLimits::new(Some(seconds), Some(mib))?).map(|()| file)
        };
        (1..=count).map(file).collect()
    };
    let tests = files("", config.number("n_tests", DEFAULT_TESTS)?)?;
    let extra_tests = files("ex_", config.number("n_ex_tests", 0)?)?;
    let (subtasks, full) = (config.number("n_subtasks", 0)?, FULL_POINTS as usize);
    let groups = match subtasks {
        0 => {
            let scored = |(number, &file): (usize, &usize)| {
                Ok((file, config.numbered("point_score", number, full / tests.len())? as f64))
            };
            vec![ScoredGroup::sum((1..).zip(&tests).map(scored).collect::<Result<_>>()?)]
        }
        // A lone subtask takes all the tests.
        1 => vec![ScoredGroup::all_or_nothing(tests, full as f64)],
        _ => {
            let subtask = |number: usize| {
                let first =
                    if number == 1 { 0 } else { config.numbered("subtask_end", number - 1, 0)? };
                let own = tests.get(first..config.numbered("subtask_end", number, 0)?);
                let points = config.numbered("subtask_score", number, full / subtasks)? as f64;
                let group = ScoredGroup::all_or_nothing(own.unwrap_or_default().to_vec(), points);
                Ok(ScoredGroup { needs: config.needs(number)?, ..group })
            };
            // With more subtasks than tests some is empty, which the first of them shows.
            (1..=subtasks.min(tests.len() + 1)).map(subtask).collect::<Result<_>>()?
        }
    };
    Ok(Scoring { groups, extra_tests, ..scoring })
}
