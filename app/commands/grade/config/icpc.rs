//! An ICPC package, in either version. It is pass or fail, or else each folder of `data/secret` is an
//! all-or-nothing subtask. Other ways to score it are refused.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_norway::Value;
use tempter::internal::support::message::message;

use super::Package;
use super::keys::{self, Keys};
use crate::commands::grade::scoring::{FULL_POINTS, FileLimits, Judge, ScoredGroup, Scoring};

const KEYS: &str = "problem_format_version type name uuid version author credits source source_url \
    license rights_owner embargo_until keywords limits validation validator_flags grading";
const LIMIT_KEYS: &str = "time_limit memory output code time_multiplier time_multipliers \
    time_safety_margin time_resolution";
const GROUP_KEYS: &str = "on_reject range accept_score grader_flags input_validator_flags \
    max_score input_validator_args output_validator_args";
const SUM_FLAGS: &str =
    "sum first_error worst_error accept_if_any_accepted always_accept ignore_sample";
const SECRET: &str = "data/secret";
/// The specification suggests this for a package that sets none.
const DEFAULT_MIB: f64 = 2048.0;

pub fn read(text: &str, package: &Package<'_>) -> Result<(Judge, Scoring)> {
    let config = keys::parse(text)?;
    let config = Keys::of(&config, KEYS)?
        .allow("type", "pass-fail scoring")?
        .allow("validation", "default")?;
    Keys::of(config.get("grading"), "show_test_data_groups")?;
    let beside = |name: &str| package.settings(&package.folder.join(name));
    let is_legacy = config.text("problem_format_version").is_none_or(|it| it.starts_with("legacy"));
    let judge = match beside("domjudge-problem.ini") {
        _ if !is_legacy => Judge::Icpc2025,
        Some(_) => Judge::Domjudge,
        None => Judge::Icpc,
    };
    let folders = Folders { package, is_legacy };
    let secret = folders.settings(SECRET.as_ref())?;
    match is_legacy {
        true => require(config, "validator_flags", "case_sensitive")?,
        false => {
            require(Keys::of(&secret, GROUP_KEYS)?, "output_validator_args", "case_sensitive")?
        }
    }
    let groups = if config.words("type").iter().any(|kind| kind == "scoring") {
        folders.subtasks()?
    } else {
        let is_test = |path: &Path| path.starts_with(SECRET) || path.starts_with("data/sample");
        let tests = package.inputs().filter(|(_, path)| is_test(path)).map(|(file, _)| file);
        vec![ScoredGroup::all_or_nothing(tests.collect(), FULL_POINTS.into())]
    };

    let limits = Keys::of(config.get("limits"), LIMIT_KEYS)?;
    let of_domjudge = beside("domjudge-problem.ini").and_then(|ini| {
        let (_, value) = ini.lines().find(|line| line.starts_with("timelimit"))?.split_once('=')?;
        Some(value.trim().trim_matches(['"', '\'']))
    });
    let of_a_file =
        beside(".timelimit").or(of_domjudge).map(|text| keys::number("timelimit", text));
    let seconds = limits.number("time_limit")?.or(of_a_file.transpose()?);
    let limits = FileLimits::new(seconds, limits.number("memory")?.or(Some(DEFAULT_MIB)))?;
    let title = config.text("name").or(keys::text(&config.get("name")["en"]));
    let author = config.text("author").or(config.text("credits"));
    let mut scoring = Scoring { groups, title, author, ..Scoring::default() };
    scoring.limit_all(package.inputs().count(), limits);
    Ok((judge, scoring))
}

/// Fails unless `key` has just this value. Without `case_sensitive`, the judge would take `Yes`.
fn require(keys: Keys<'_>, key: &str, value: &str) -> Result<()> {
    let is_given = !keys.allow(key, value)?.words(key).is_empty();
    ensure!(is_given, message!("config-lacks", key = format!("{key}: {value}")));
    Ok(())
}

struct Folders<'a> {
    package: &'a Package<'a>,
    is_legacy: bool,
}

impl Folders<'_> {
    fn settings(&self, folder: &Path) -> Result<Value> {
        let name = if self.is_legacy { "testdata.yaml" } else { "test_group.yaml" };
        let path = self.package.folder.join(folder).join(name);
        let settings = keys::parse(self.package.settings(&path).unwrap_or(""))?;
        Keys::of(&settings, GROUP_KEYS).with_context(|| path.display().to_string())?;
        Ok(settings)
    }

    fn subtasks(&self) -> Result<Vec<ScoredGroup>> {
        if self.is_legacy {
            // These two folders must add up the points of those within them.
            for (folder, needed) in [("data", "ignore_sample"), (SECRET, "accept")] {
                let settings = self.settings(folder.as_ref())?;
                let settings = Keys::of(&settings, GROUP_KEYS)?.allow("grader_flags", SUM_FLAGS)?;
                require(settings, "on_reject", "continue")?;
                let has_it =
                    settings.words("grader_flags").iter().any(|flag| flag.contains(needed));
                ensure!(
                    has_it,
                    keys::unsupported("grader_flags", &settings.words("grader_flags").join(" "))
                );
            }
        }
        let mut by_folder: BTreeMap<&Path, Vec<usize>> = BTreeMap::new();
        for (file, path) in self.package.inputs().filter(|(_, path)| path.starts_with(SECRET)) {
            let folder = path.parent().filter(|folder| folder.parent() == Some(SECRET.as_ref()));
            let folder = folder.with_context(|| message!("config-unclear-name", name = path))?;
            by_folder.entry(folder).or_default().push(file);
        }
        // The files are in natural order, which puts subtask10 after subtask9.
        let mut by_folder = Vec::from_iter(by_folder);
        by_folder.sort_by_key(|(_, files)| files[0]);
        let subtask = |(folder, files): (&Path, Vec<usize>)| {
            let settings = self.settings(folder)?;
            let settings = Keys::of(&settings, GROUP_KEYS)?;
            let key = if self.is_legacy { "accept_score" } else { "max_score" };
            if self.is_legacy {
                require(settings, "grader_flags", "min")?;
            }
            Ok(ScoredGroup::all_or_nothing(files, keys::number(key, &settings.required(key)?)?))
        };
        by_folder.into_iter().map(subtask).collect()
    }
}
