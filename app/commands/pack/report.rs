//! What `pack` put in a package, and why.

use std::collections::BTreeMap;

use tempter::internal::support::message::message;
use tempter::internal::support::text::{printable, ranges};

use super::extend::{Catch, MutantCatches};
use super::{DataFile, DataSet, Group, Level, Purpose};
use crate::commands::grade::class::Submission;
use crate::report::terminal::field;

/// Says what each file is for. `dropped` are the user's files that were not needed.
pub fn contents(data: &DataSet, dropped: &[DataFile]) -> String {
    let mut text = String::new();
    for (index, group) in data.shape.groups.iter().enumerate() {
        text += &if data.shape.has_subtasks() {
            subtask(index, group)
        } else {
            format!("\n{}\n", message!("pack-files"))
        };
        let described: Vec<(u32, String)> = data
            .in_group(index)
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
        let names: Vec<String> = dropped.iter().map(name).collect();
        text += &field(message!("label-not-needed"), &names.join(", "));
    }
    text
}

fn subtask(index: usize, Group { points, max_side, level, .. }: &Group) -> String {
    let level = if *level == Level::Hard { message!("level-hard") } else { message!("level-fair") };
    let (number, points, side) = (index + 1, *points, *max_side);
    let heading =
        message!("pack-subtask", number = number, points = points, level = level, side = side);
    format!("\n{heading}\n")
}

fn description(file: &DataFile, data: &DataSet) -> String {
    // The short form of a description is what comes before its colon.
    let word = |purpose: &Purpose| match purpose {
        Purpose::Against(_) | Purpose::Cut(..) | Purpose::Kept(..) => {
            purpose.description().to_string()
        }
        _ => purpose.description().to_string().split([':', '：']).next().unwrap_or("").to_owned(),
    };
    let is_cut = file.cases.len() >= data.shape.max_cases() && file.original.is_none();
    match &file.purposes[..] {
        [only] if is_cut && word(only) != only.description().to_string() => {
            message!("pack-cut-short", purpose = word(only)).to_string()
        }
        [only] => only.description().to_string(),
        several => several.iter().map(word).collect::<Vec<String>>().join(", "),
    }
}

/// Says whether the data catches each `--against` program.
pub fn catches(data: &DataSet, programs: &[&Submission], catches: &[Catch]) -> String {
    let has_kept_files = data.files.iter().any(|file| file.original.is_some());
    let mut names: BTreeMap<Catch, Vec<String>> = BTreeMap::new();
    for (index, (program, &catch)) in programs.iter().zip(catches).enumerate() {
        let mut failed = data.numbered().filter(|(_, file)| file.fails.contains(&index));
        let passed_before =
            has_kept_files && failed.clone().all(|(_, file)| file.original.is_none());
        let (catch, name) = match failed.next() {
            Some((number, _)) if passed_before || catch == Catch::Added => (
                Catch::Added,
                message!("pack-fails-file", program = &*program.label, number = number).to_string(),
            ),
            _ => (catch, program.label.clone()),
        };
        names.entry(catch).or_default().push(name);
    }
    let line = |(catch, names): (Catch, Vec<String>)| {
        let names = names.join(", ");
        let (label, text) = match catch {
            Catch::Added => (message!("label-now-fail"), names),
            Catch::FailsAlready => (message!("label-fail-anyway"), names),
            Catch::NotAdded => (message!("label-still-pass"), kept_out(names)),
            Catch::NoFailureFound => {
                (message!("label-pass"), message!("pack-no-failure", programs = names).to_string())
            }
            Catch::DoesNotBuild => return field("CE", &names),
        };
        field(label, &text)
    };
    let lines: String = names.into_iter().rev().map(line).collect();
    if lines.is_empty() { lines } else { format!("\n{}\n{lines}", message!("pack-programs")) }
}

/// Says how many mutants of `source` each group of the data catches.
pub fn mutants(source: &str, groups: &[MutantCatches]) -> String {
    let mut text = format!("\n{}\n", message!("pack-mutants", file = printable(source)));
    for (index, MutantCatches { caught_before, caught, missed }) in groups.iter().enumerate() {
        let label = if groups.len() > 1 {
            message!("label-subtask", number = index + 1)
        } else {
            message!("label-caught")
        };
        let (wrong, added) = (caught + missed.len(), caught.saturating_sub(*caught_before));
        let counts =
            message!("pack-mutants-caught", caught = *caught, wrong = wrong, added = added);
        text += &field(label, &counts.to_string());
        for mutant in missed {
            let what = message!("pack-mutant", line = mutant.line(), change = mutant.change());
            text += &field(message!("label-missed"), &kept_out(what.to_string()));
        }
    }
    text
}

fn kept_out(what: String) -> String {
    message!("pack-kept-out", what = what).to_string()
}
