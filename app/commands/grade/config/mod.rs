//! Reads the subtasks, points and limits from the config that comes with a judge's data.
//!
//! A mark must be the judge's own, so each reader knows a closed list of keys. Any other key is an
//! error, as it may change the marks. To add a judge, write a file with a `read` function, call it
//! from `read` below, and add its file's name to `CONFIG_NAMES` in `app/data/mod.rs`.

mod dmoj;
mod hydro;
mod icpc;
mod keys;
mod luogu;
mod uoj;
mod xml;

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use tempter::internal::support::message::message;

use super::scoring::{Judge, Scoring, even_share};
use crate::data::{CONFIG_NAMES, StoredData};

pub use dmoj::limits_comment as dmoj_limits_comment;

/// With no config, each file counts alike.
pub fn read_scoring(data: &StoredData) -> Result<Scoring> {
    let is_main = |name: &str| CONFIG_NAMES.iter().any(|known| Path::new(name).ends_with(known));
    let mut found: Vec<&(String, String)> =
        data.configs.iter().filter(|(name, _)| is_main(name)).collect();
    // Hydro's own problem.yaml has only a title, and Hydro prefers any other config to config.ini.
    for lesser in ["problem.yaml", "config.ini"] {
        if found.len() > 1 {
            found.retain(|(name, _)| !Path::new(name).ends_with(lesser));
        }
    }
    let (name, text) = match found[..] {
        [] => return Ok(Scoring::default()),
        [only] => only,
        _ => {
            let names: Vec<&str> = found.iter().map(|(name, _)| name.as_str()).collect();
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
    let package = &Package { data, folder: path.parent().unwrap_or(path) };
    let (judge, scoring) = match &*path.file_name().unwrap_or_default().to_string_lossy() {
        "problem.conf" => (Judge::Uoj, uoj::read(text, package)?),
        "init.yml" => (Judge::Dmoj, dmoj::read(text, package)?),
        // This is Hydro's problem import, whose tests need no config.
        "problem.yaml" if !keys::parse(text)?["title"].is_null() => (
            Judge::Hydro,
            hydro::read("", &Package { data, folder: &package.folder.join("testdata") })?,
        ),
        "problem.yaml" => icpc::read(text, package)?,
        "problem.xml" => xml::read(text, package)?,
        "config.ini" => bail!(message!("config-ini")),
        "config.yml" if luogu::is_config(text) => (Judge::Luogu, luogu::read(text, package)?),
        _ => (Judge::Hydro, hydro::read(text, package)?),
    };
    for (index, group) in scoring.groups.iter().enumerate() {
        ensure!(!group.tests.is_empty(), message!("config-empty-group", number = index + 1));
        let needs_earlier_ones = group.needs.iter().all(|&needed| needed < index);
        ensure!(needs_earlier_ones, message!("config-bad-dependency", number = index + 1));
    }
    Ok(Scoring { source: Some((name.to_owned(), judge)), ..scoring })
}

/// The data's files, as a config names them.
struct Package<'a> {
    data: &'a StoredData,
    /// The folder that the config is in.
    folder: &'a Path,
}

impl Package<'_> {
    /// Returns the index of the file whose input or answers have this name.
    fn index_of(&self, name: &str) -> Result<usize> {
        let is_it = |own: &str| Path::new(own) == self.folder.join(name) || own == name;
        let found =
            self.data.files.iter().position(|file| {
                is_it(&file.name) || file.answers.iter().any(|(own, _)| is_it(own))
            });
        found.with_context(|| message!("config-no-such-test", name = name))
    }

    /// Returns the index of each input, with its path from the config's folder.
    fn inputs(&self) -> impl Iterator<Item = (usize, &Path)> {
        let paths = self.data.files.iter().map(|file| Path::new(&file.name));
        paths.map(|path| path.strip_prefix(self.folder).unwrap_or(path)).enumerate()
    }

    /// Returns the text of another file of settings.
    fn settings(&self, path: &Path) -> Option<&str> {
        let found = self.data.configs.iter().find(|(name, _)| Path::new(name) == path);
        found.map(|(_, text)| text.as_str())
    }
}

/// Fills in the points that are not `given`, each with a whole share of what is left of `total`.
fn with_shares(given: &[Option<f64>], total: f64) -> Vec<f64> {
    let left = (total - given.iter().flatten().sum::<f64>()).max(0.0) as usize;
    let count = given.iter().filter(|points| points.is_none()).count();
    let mut shares = (1..=count).map(|number| even_share(left, number, count) as f64);
    given.iter().filter_map(|points| points.or_else(|| shares.next())).collect()
}
