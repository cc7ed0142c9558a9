//! Tells whose config some data has, and has it read.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use tempter::internal::support::message::message;

use super::groups::Judge;
use super::groups::{Scoring, TestNames};
use super::{dmoj, hydro, luogu, uoj};
use crate::data::StoredData;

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
        Some("problem.conf") => (Judge::Uoj, uoj::read(text, tests)?),
        Some("init.yml") => (Judge::Dmoj, (dmoj::read(text, tests)?, Vec::new())),
        Some("config.yml") if luogu::is_its_config(text) => {
            (Judge::Luogu, (luogu::read(text, tests)?, Vec::new()))
        }
        _ => (Judge::Hydro, (hydro::read(text, tests)?, Vec::new())),
    };
    for (place, group) in groups.iter().enumerate() {
        let number = place + 1;
        let are_valid = group.tests.iter().all(|&(_, points)| points.is_finite() && points >= 0.0);
        ensure!(!group.tests.is_empty(), message!("config-empty-group", number = number));
        ensure!(are_valid, message!("config-bad-points", number = number));
        let needs_earlier_ones = group.needs.iter().all(|&needed| needed < place);
        ensure!(needs_earlier_ones, message!("config-bad-dependency", number = number));
    }
    Ok(Scoring { source: Some((name.to_owned(), judge)), groups, extra_tests })
}
