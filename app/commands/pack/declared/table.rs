//! How each solution does on each subtask of the finished data, and whether that is as declared.

use std::time::Duration;

use anyhow::Result;
use tempter::internal::maze::MAX_SIDE;
use tempter::internal::subject::Verdict;
use tempter::internal::support::message::{Message, message};
use tempter::internal::support::text::printable;
use unicode_width::UnicodeWidthStr;

use super::{Declared, MARGIN};
use crate::commands::pack::DataSet;
use crate::commands::pack::problem::Solution;
use crate::program::FromSource;
use crate::report::meter::Meter;
use crate::report::terminal::{INDENT, field};

/// Each run that times out takes twice the limit, so a subtask is given up after this many.
const MAX_TIME_OUTS: usize = 3;

/// One solution's runs on one subtask.
#[derive(Default)]
struct Runs {
    /// Each verdict that the judge would give, in the order of the files.
    verdicts: Vec<Verdict>,
    /// It failed a file, even with twice the time limit.
    fails_plainly: bool,
    slowest: Duration,
    /// The number of the file that took longest.
    slowest_file: usize,
}

pub struct Table<'a> {
    rows: Vec<(&'a Declared, Vec<Runs>)>,
}

impl<'a> Table<'a> {
    /// The runs are made one at a time, so that they do not slow each other down.
    pub fn measure(solutions: &'a [Declared], data: &DataSet) -> Result<Self> {
        let row = |solution: &'a Declared| {
            let _meter =
                Meter::announced(&message!("meter-judging", program = solution.name()).to_string());
            let groups = (0..data.shape.groups.len()).map(|group| Runs::of(solution, group, data));
            Ok((solution, groups.collect::<Result<_>>()?))
        };
        Ok(Self { rows: solutions.iter().map(row).collect::<Result<_>>()? })
    }

    /// Returns the solutions as the package carries them.
    pub fn solutions(&self) -> Vec<Solution> {
        let mut all: Vec<Solution> = Vec::new();
        for (declared, groups) in &self.rows {
            let mut verdicts: Vec<Verdict> =
                groups.iter().flat_map(|runs| runs.verdicts.clone()).collect();
            verdicts.dedup();
            let earns_a_part = declared.points > 0 && !verdicts.is_empty();
            let recipe = declared.subject.recipe().expect("it was built from source");
            all.push(Solution { verdicts, earns_a_part, ..Solution::of(&recipe.project, &all) });
        }
        all
    }

    pub fn text(&self, data: &DataSet) -> String {
        if self.rows.is_empty() {
            return String::new();
        }
        let subtasks =
            (1..=data.shape.groups.len()).map(|number| message!("label-subtask", number = number));
        let headings =
            [message!("column-solution"), message!("column-declared")].into_iter().chain(subtasks);
        let mut rows: Vec<Vec<String>> =
            vec![headings.map(|heading| heading.to_string()).collect()];
        for (solution, groups) in &self.rows {
            let name = [printable(solution.name()), solution.points.to_string()];
            rows.push(
                name.into_iter().chain(groups.iter().map(|runs| runs.text(solution))).collect(),
            );
        }
        let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
        let line = |row: &Vec<String>| {
            let padded = |(column, cell): (usize, &String)| {
                format!("{INDENT}{cell}{}", " ".repeat(width(column) - cell.width()))
            };
            row.iter().enumerate().map(padded).collect::<String>().trim_end().to_owned() + "\n"
        };
        let (seconds, mib) =
            (data.problem.seconds().to_string(), data.problem.memory_mib.to_string());
        let heading = message!("pack-solutions", seconds = seconds, mib = mib);
        format!("\n{heading}\n{}", rows.iter().map(line).collect::<String>())
    }

    /// Says which declarations are not met, how near each came and what would help.
    pub fn unmet(&self, data: &DataSet) -> String {
        let mut text = String::new();
        for (solution, groups) in &self.rows {
            for (group, runs) in groups.iter().enumerate() {
                let (program, number, took) = (solution.name(), group + 1, runs.seconds(solution));
                let (what, help) =
                    if solution.must_pass(group) && runs.slowest > solution.passing_time() {
                        let (limit, file) =
                            (solution.passing_time().as_secs_f64().to_string(), runs.slowest_file);
                        let what = message!(
                            "unmet-too-slow",
                            program = program,
                            number = number,
                            limit = limit,
                            took = took,
                            file = file
                        );
                        (what, vec![message!("help-longer-limit"), message!("help-fewer-points")])
                    } else if !solution.must_pass(group) && !runs.fails_plainly {
                        let limit = solution.failing_time().as_secs_f64().to_string();
                        let what = message!(
                            "unmet-too-quick",
                            program = program,
                            number = number,
                            limit = limit,
                            took = took
                        );
                        (what, self.help_to_fail(solution, group, runs, data))
                    } else {
                        continue;
                    };
                let help = Vec::from_iter(help.iter().map(Message::to_string)).join("; ");
                text += &(field(message!("label-not-met"), &what)
                    + &field(message!("label-would-help"), &help));
            }
        }
        text
    }

    fn help_to_fail(
        &self,
        weak: &Declared,
        group: usize,
        runs: &Runs,
        data: &DataSet,
    ) -> Vec<Message> {
        let (shape, scale) = (&data.shape, runs.slowest.div_duration_f64(weak.failing_time()));
        // The limit may shrink only as far as the solutions that must pass still keep their margin.
        let has_room = |(other, groups): &(&Declared, Vec<Runs>)| {
            groups[..other.passed_groups]
                .iter()
                .all(|runs| runs.slowest <= other.passing_time().mul_f64(scale))
        };
        let shorter = (100.0 * scale * data.problem.seconds()).floor() / 100.0;
        let all = [
            (shape.groups[group].stays_fair, message!("help-hard")),
            (shape.groups[group].max_side < MAX_SIDE, message!("help-larger")),
            (shape.files.is_some() || shape.cases.is_some(), message!("help-more-room")),
            (
                shorter > 0.0 && self.rows.iter().all(has_room),
                message!("help-shorter-limit", seconds = shorter.to_string()),
            ),
            (true, message!("help-more-points", margin = MARGIN * MARGIN)),
        ];
        all.into_iter().filter_map(|(applies, help)| applies.then_some(help)).collect()
    }
}

impl Runs {
    fn of(solution: &Declared, group: usize, data: &DataSet) -> Result<Self> {
        let (mut runs, mut time_outs) = (Self::default(), 0);
        for (number, file) in data.in_group(group) {
            let judgement = match solution.must_pass(group) {
                true => solution.run_to_pass(&file.batch(), solution.failing_time())?,
                false => solution.run(&file.batch(), solution.failing_time())?,
            };
            let has_timed_out = judgement.verdict() == Some(Verdict::TimeLimit);
            let cpu = if has_timed_out { solution.failing_time() } else { judgement.cpu };
            let is_late = cpu > solution.subject.time_limit();
            runs.verdicts.extend(is_late.then_some(Verdict::TimeLimit).or(judgement.verdict()));
            runs.fails_plainly |= judgement.failed().is_some();
            if cpu > runs.slowest {
                (runs.slowest, runs.slowest_file) = (cpu, number);
            }
            time_outs += usize::from(has_timed_out);
            if time_outs == MAX_TIME_OUTS {
                break;
            }
        }
        Ok(runs)
    }

    fn seconds(&self, solution: &Declared) -> String {
        let sign = if self.slowest >= solution.failing_time() { ">" } else { "" };
        format!("{sign}{:.2}", self.slowest.as_secs_f64())
    }

    fn text(&self, solution: &Declared) -> String {
        let code = self.verdicts.first().map_or("AC", |verdict| verdict.code());
        format!("{code} {}s", self.seconds(solution))
    }
}
