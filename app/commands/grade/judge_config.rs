//! Reads the subtasks and points from the config that comes with a judge's data.
//!
//! To add a judge, write a `read_` function, and call it from `read`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde::de::IgnoredAny;
use tempter::internal::support::message::message;

use super::scoring::{Combining, FULL_POINTS, Judge, ScoredGroup, Scoring, even_share};
use crate::data::{StoredData, TestFile};

pub fn read_scoring(data: &StoredData) -> Result<Scoring> {
    let (name, text) = match &data.configs[..] {
        [] => return Ok(Scoring::default()),
        [only] => only,
        several => {
            let names: Vec<&str> = several.iter().map(|(name, _)| name.as_str()).collect();
            bail!(message!("config-several", files = names.join(", ")));
        }
    };
    let wide_colon = text.lines().position(|line| line.contains('：') && !line.contains('#'));
    let result = read(name, text, data).map_err(|error| match wide_colon {
        Some(index) => anyhow!(message!("config-wide-colon", line = index + 1)),
        None => error,
    });
    result.with_context(|| message!("config-unreadable", file = &**name))
}

fn read(name: &str, text: &str, data: &StoredData) -> Result<Scoring> {
    let path = Path::new(name);
    let tests = &TestNames { files: &data.files, folder: path.parent().unwrap_or(path) };
    let (judge, (groups, extra_tests)) = match path.file_name().and_then(|name| name.to_str()) {
        Some("problem.conf") => (Judge::Uoj, read_uoj(text, tests)?),
        Some("init.yml") => (Judge::Dmoj, (read_dmoj(text, tests)?, Vec::new())),
        Some("config.yml") if is_luogu_config(text) => {
            (Judge::Luogu, (read_luogu(text, tests)?, Vec::new()))
        }
        _ => (Judge::Hydro, (read_hydro(text, tests)?, Vec::new())),
    };
    for (index, group) in groups.iter().enumerate() {
        let number = index + 1;
        let are_valid = group.tests.iter().all(|&(_, points)| points.is_finite() && points >= 0.0);
        ensure!(!group.tests.is_empty(), message!("config-empty-group", number = number));
        ensure!(are_valid, message!("config-bad-points", number = number));
        let needs_earlier_ones = group.needs.iter().all(|&needed| needed < index);
        ensure!(needs_earlier_ones, message!("config-bad-dependency", number = number));
    }
    Ok(Scoring { source: Some((name.to_owned(), judge)), groups, extra_tests })
}

/// The data's files, as a config names them.
struct TestNames<'a> {
    files: &'a [TestFile],
    /// The folder that the config is in.
    folder: &'a Path,
}

impl TestNames<'_> {
    /// Returns the index of the file whose input or answers have this name.
    fn index_of(&self, name: &str) -> Result<usize> {
        let is_it = |own: &str| Path::new(own) == self.folder.join(name) || own == name;
        let has_it =
            |file: &TestFile| is_it(&file.name) || file.answers.iter().any(|(own, _)| is_it(own));
        let found = self.files.iter().position(has_it);
        found.with_context(|| message!("config-no-such-test", name = name))
    }
}

/// Fills in the points that are not `given`, each with a whole share of what is left of `total`.
fn with_shares(given: &[Option<f64>], total: f64) -> Vec<f64> {
    let left = (total - given.iter().flatten().sum::<f64>()).max(0.0) as usize;
    let count = given.iter().filter(|points| points.is_none()).count();
    let mut shares = (1..=count).map(|number| even_share(left, number, count) as f64);
    given.iter().filter_map(|points| points.or_else(|| shares.next())).collect()
}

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

/// Reads DMOJ's `init.yml`. A batch is all or nothing, and any other test earns its own points.
fn read_dmoj(text: &str, names: &TestNames<'_>) -> Result<Vec<ScoredGroup>> {
    let config: DmojConfig = serde_norway::from_str(text)?;
    let mut groups: Vec<ScoredGroup> = Vec::new();
    // These are indices of groups. The judge stops at a failure in a group that is worth nothing.
    let (mut batches, mut worthless): (Vec<usize>, Vec<usize>) = (Vec::new(), Vec::new());
    for test in &config.test_cases {
        let points = test.points.or(config.points).unwrap_or(DEFAULT_POINTS);
        let scored = |own: &DmojTest| {
            let input = own.input.as_ref().context(message!("config-test-has-no-input"))?;
            anyhow::Ok((names.index_of(input)?, own.points.unwrap_or(points)))
        };
        let mut needs = worthless.clone();
        for number in &test.dependencies {
            match number.checked_sub(1).and_then(|index| batches.get(index)) {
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
        worthless.extend((points == 0.0).then_some(groups.len() - 1));
    }
    Ok(groups)
}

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

/// Reads Hydro's `config.yaml`. A score that is left out, or is 0, is a share of what the others leave.
fn read_hydro(text: &str, names: &TestNames<'_>) -> Result<Vec<ScoredGroup>> {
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
            subtask.cases.iter().map(|test| names.index_of(&test.input)).collect::<Result<_>>()?;
        // An id that no subtask has is then refused, as one that is not earlier.
        let index_of = |&id: &usize| {
            subtasks.iter().position(|other| other.id == Some(id)).unwrap_or(subtasks.len())
        };
        let needs = subtask.needs.iter().map(index_of).collect();
        let tests = files.into_iter().zip(points).collect();
        groups.push(ScoredGroup { combining: subtask.kind, tests, needs });
    }
    Ok(groups)
}

#[derive(Deserialize)]
struct LuoguTest {
    score: Option<f64>,
    #[serde(default, rename = "subtaskId")]
    subtask: usize,
}

/// Hydro reads a file of this name too, but its keys are not the names of files.
fn is_luogu_config(text: &str) -> bool {
    let keys = serde_norway::from_str::<BTreeMap<String, IgnoredAny>>(text);
    keys.is_ok_and(|keys| keys.keys().any(|key| key.contains('.')))
}

/// Reads Luogu's `config.yml`, which gives each file a score and a subtask.
///
/// It cannot say how a subtask's scores are combined. Where the scores add up to full marks, each file
/// earns its own. Otherwise a subtask whose files have one score is all or nothing, as `pack` means it.
fn read_luogu(text: &str, names: &TestNames<'_>) -> Result<Vec<ScoredGroup>> {
    let config: BTreeMap<String, LuoguTest> = serde_norway::from_str(text)?;
    let mut tests: Vec<LuoguTest> =
        names.files.iter().map(|_| LuoguTest { score: None, subtask: 0 }).collect();
    for (name, test) in config {
        tests[names.index_of(&name)?] = test;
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

/// Reads UOJ's `problem.conf`, with one key and its value on each line. Returns the groups and the extra tests.
fn read_uoj(text: &str, names: &TestNames<'_>) -> Result<(Vec<ScoredGroup>, Vec<usize>)> {
    const DEFAULT_TESTS: usize = 10;
    let pairs = text.lines().filter_map(|line| line.trim().split_once([' ', '\t']));
    let config = UojConfig(pairs.map(|(key, value)| (key, value.trim())).collect());
    let start = config.0.get("input_pre").unwrap_or(&"input");
    let extension = config.0.get("input_suf").unwrap_or(&"txt");
    let file =
        |kind: &str, number: usize| names.index_of(&format!("{kind}{start}{number}.{extension}"));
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
