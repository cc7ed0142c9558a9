//! What `pack` put in a package, and why.

use std::collections::BTreeMap;

use super::terminal::field;
use crate::class::Submissions;
use crate::judge::mend::{Catch, MutantCatches};
use crate::judge::{DataFile, DataSet, Group, Level, Purpose};
use crate::support::text::{printable, ranges};

const KEPT_OUT: &str = ": a failure was found, but --files, --cases or fairness keeps it out";

/// What each file is for. `dropped` are the user's files that were not needed.
pub fn contents(data: &DataSet, dropped: &[DataFile]) -> String {
    let mut text = String::new();
    for (place, group) in data.shape.groups.iter().enumerate() {
        text += &if data.shape.has_subtasks() { subtask(place, group) } else { "\nFiles\n".into() };
        let described: Vec<(u32, String)> = data
            .in_group(place)
            .map(|(number, file)| (number as u32, description(file, data)))
            .collect();
        for alike in described.chunk_by(|one, next| one.1 == next.1) {
            let numbers: Vec<u32> = alike.iter().map(|&(number, _)| number).collect();
            text += &field(ranges(&numbers), &alike[0].1);
        }
    }
    if !dropped.is_empty() {
        let name = |file: &DataFile| {
            let own_name = file.original.as_ref().map(|original| original.name.clone());
            own_name.unwrap_or_else(|| format!("({})", description(file, data)))
        };
        text += &field("not needed", &dropped.iter().map(name).collect::<Vec<String>>().join(", "));
    }
    text
}

fn subtask(place: usize, Group { points, max_side, level, .. }: &Group) -> String {
    let level = if *level == Level::Hard { "hard" } else { "fair" };
    format!("\nSubtask {}: {points} points, {level}, sides up to {max_side}\n", place + 1)
}

fn description(file: &DataFile, data: &DataSet) -> String {
    let word = |purpose: &Purpose| match purpose {
        Purpose::Against(_) => purpose.description(),
        _ => purpose.name().to_owned(),
    };
    let is_cut = file.cases.len() >= data.shape.most_cases()
        && file.original.is_none()
        && !file.is_for(&Purpose::Sample);
    match &file.purposes[..] {
        [only] if is_cut && word(only) != only.description() => {
            format!("{}, cut short", word(only))
        }
        [only] => only.description(),
        several => several.iter().map(word).collect::<Vec<String>>().join(", "),
    }
}

/// How each `--against` program stands with the data.
pub fn catches(data: &DataSet, class: &Submissions, catches: &[Catch]) -> String {
    let has_kept_files = data.files.iter().any(|file| file.original.is_some());
    let mut names: BTreeMap<Catch, Vec<String>> = BTreeMap::new();
    for (place, (program, &catch)) in class.programs.iter().zip(catches).enumerate() {
        let mut failed = data.numbered().filter(|(_, file)| file.fails.contains(&place));
        let passed_before =
            has_kept_files && failed.clone().all(|(_, file)| file.original.is_none());
        let (catch, name) = match failed.next() {
            Some((number, _)) if passed_before || catch == Catch::Added => {
                (Catch::Added, format!("{} (file {number})", program.label))
            }
            _ => (catch, program.label.clone()),
        };
        names.entry(catch).or_default().push(name);
    }
    let line = |(catch, names): (Catch, Vec<String>)| {
        let (label, remark) = match catch {
            Catch::Added => ("now fail", ""),
            Catch::FailsAlready => ("fail anyway", ""),
            Catch::NotAdded => ("still pass", KEPT_OUT),
            Catch::NoFailureFound => ("pass", ": no failure was found"),
            Catch::DoesNotBuild => ("CE", ""),
        };
        field(label, &(names.join(", ") + remark))
    };
    let lines: String = names.into_iter().rev().map(line).collect();
    if lines.is_empty() { lines } else { format!("\nPrograms\n{lines}") }
}

/// How each group of the data stands with the mutants of `source`.
pub fn mutants(source: &str, groups: &[MutantCatches]) -> String {
    let mut text = format!("\nMutants of {}\n", printable(source));
    for (number, MutantCatches { caught_before, caught, missed }) in (1..).zip(groups) {
        let label = if groups.len() > 1 { format!("subtask {number}") } else { "caught".into() };
        let (wrong, added) = (caught + missed.len(), caught.saturating_sub(*caught_before));
        text += &field(label, &format!("{caught} of {wrong} wrong ones, {added} by added cases"));
        for mutant in missed {
            let (line, change) = (mutant.start.0, mutant.change());
            text += &field("missed", &format!("line {line} {change}{KEPT_OUT}"));
        }
    }
    text
}
