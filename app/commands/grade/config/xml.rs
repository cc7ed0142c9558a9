//! The two formats that are described in XML: Polygon's `problem.xml`, and FreeProblemSet.

use anyhow::{Context, Result, ensure};
use roxmltree::Node;
use tempter::internal::support::files::MIB;
use tempter::internal::support::message::message;

use super::{Package, keys};
use crate::commands::grade::scoring::{FULL_POINTS, FileLimits, Judge, ScoredGroup, Scoring};
use crate::data::parse_xml;

/// These checkers compare the words of the output exactly.
const EXACT_CHECKERS: [&str; 3] = ["std::wcmp.cpp", "std::lcmp.cpp", "std::fcmp.cpp"];

pub fn read(text: &str, package: &Package<'_>) -> Result<(Judge, Scoring)> {
    let document = parse_xml(text)?;
    let root = document.root_element();
    let (judge, (mut scoring, seconds, mib)) = match root.has_tag_name("fps") {
        true => (Judge::Fps, fps(root)?),
        false => (Judge::Polygon, polygon(root, package)?),
    };
    scoring.limit_all(package.inputs().count(), FileLimits::new(Some(seconds), Some(mib))?);
    Ok((judge, scoring))
}

/// It has no groups. Like `polygon`, this also returns the limits, in seconds and MiB.
fn fps(root: Node<'_, '_>) -> Result<(Scoring, f64, f64)> {
    ensure!(all(root, "spj").all(|it| it.text().is_none()), keys::unknown("spj"));
    let limit = |name: &str, small_unit: &str, per_large: f64| {
        let is_small = first(root, name)?.attribute("unit") == Some(small_unit);
        anyhow::Ok(number(root, name)? / if is_small { per_large } else { 1.0 })
    };
    let title = first(root, "title")?.text().map(String::from);
    let scoring = Scoring { title, ..Scoring::default() };
    Ok((scoring, limit("time_limit", "ms", 1000.0)?, limit("memory_limit", "kb", 1024.0)?))
}

fn polygon(root: Node<'_, '_>, package: &Package<'_>) -> Result<(Scoring, f64, f64)> {
    let checker = first(root, "checker")?.attribute("name").unwrap_or("");
    ensure!(EXACT_CHECKERS.contains(&checker), keys::unsupported("checker", checker));
    for key in ["input-file", "output-file"] {
        ensure!(
            first(root, "judging")?.attribute(key).is_none_or(str::is_empty),
            keys::unknown(key)
        );
    }
    ensure!(all(root, "dependency").next().is_none(), keys::unknown("dependency"));
    let set = all(root, "testset").find(|set| set.attribute("name") == Some("tests"));
    let set = set.with_context(|| message!("config-lacks", key = "testset"))?;
    let pattern = first(set, "input-path-pattern")?.text().unwrap_or("");
    let mut by_group: Vec<(Option<&str>, Vec<_>)> = Vec::new();
    for (number, test) in (1..).zip(all(set, "test")) {
        let file = package.index_of(&pattern.replace("%02d", &format!("{number:02}")))?;
        let scored = (file, keys::number("points", test.attribute("points").unwrap_or("0"))?);
        match by_group.iter_mut().find(|(name, _)| *name == test.attribute("group")) {
            Some((_, tests)) => tests.push(scored),
            None => by_group.push((test.attribute("group"), vec![scored])),
        }
    }
    let group = |(name, tests): (Option<&str>, Vec<(usize, f64)>)| {
        let mut listed = all(set, "group").filter(|group| group.attribute("name") == name);
        let sum = ScoredGroup::sum(tests);
        match listed.any(|group| group.attribute("points-policy") == Some("complete-group")) {
            true => ScoredGroup::all_or_nothing(sum.files().collect(), sum.points()),
            false => sum,
        }
    };
    let mut groups: Vec<ScoredGroup> = by_group.into_iter().map(group).collect();
    if groups.iter().all(|group| group.points() == 0.0) {
        let files = groups.iter().flat_map(ScoredGroup::files).collect();
        groups = vec![ScoredGroup::all_or_nothing(files, FULL_POINTS.into())];
    }
    let title = all(root, "name").find_map(|name| name.attribute("value")).map(String::from);
    let scoring = Scoring { groups, title, ..Scoring::default() };
    Ok((scoring, number(set, "time-limit")? / 1000.0, number(set, "memory-limit")? / MIB as f64))
}

fn all<'a, 'i>(within: Node<'a, 'i>, name: &str) -> impl Iterator<Item = Node<'a, 'i>> {
    within.descendants().filter(move |node| node.has_tag_name(name))
}

fn first<'a, 'i>(within: Node<'a, 'i>, name: &str) -> Result<Node<'a, 'i>> {
    all(within, name).next().with_context(|| message!("config-lacks", key = name))
}

fn number(within: Node<'_, '_>, name: &str) -> Result<f64> {
    keys::number(name, first(within, name)?.text().unwrap_or(""))
}
