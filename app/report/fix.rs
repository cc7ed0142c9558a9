//! What the search for a patch has found.

use anyhow::Result;
use serde_json::{Value, json};
use tempter::internal::compare::Batch;
use tempter::internal::corpus::{Finding, SourceLine};
use tempter::internal::hdu::format_cases;
use tempter::internal::support::message::{Message, message};

use super::diagnosis::{MAX_CASES_SHOWN, source_line};
use super::terminal::{CAUTION, GOOD, field, paragraph, verbatim_field};
use crate::patch::{Fix, PatchStep, UnifiedDiff};
use crate::program::Code;
use crate::syntax::Place;

pub struct FixView {
    pub code: Code,
    /// The patch, or why there is none.
    pub fix: Result<Fix, Message>,
    /// The user has asked to see the change.
    pub shows_the_change: bool,
    /// It has refuted a diagnosis that was printed before the search.
    pub refutes_diagnosis: bool,
}

impl FixView {
    /// Returns the patch as a unified diff, with each file in its own encoding.
    pub fn patch(&self) -> Result<Option<Vec<u8>>> {
        let Ok(fix) = &self.fix else { return Ok(None) };
        let diffs: Result<Vec<Vec<u8>>> =
            fix.diffs(&self.code).iter().map(UnifiedDiff::bytes).collect();
        Ok(Some(diffs?.concat()))
    }

    /// Returns the line of each change, with what is wrong there.
    pub fn lines(&self) -> Vec<(SourceLine, Message)> {
        self.fix.iter().flat_map(|fix| fix.described_lines(&self.code)).collect()
    }

    /// `lead` is the finding that the report leads with.
    pub fn text(&self, lead: &Finding) -> String {
        let fix = match &self.fix {
            Ok(fix) => fix,
            Err(why) => return format!("\n{}\n", paragraph(why)),
        };
        let (count, mut text) = (fix.steps.len(), String::new());
        for (number, (step, (line, description))) in (1..).zip(fix.steps.iter().zip(self.lines())) {
            let heading = match count {
                1 => message!("fix-heading"),
                _ => message!("fix-heading-numbered", number = number as u32, count = count),
            };
            let style = if fix.is_complete() { GOOD } else { CAUTION };
            text += &format!("\n{style}{heading}{style:#}\n{}", source_line(&line));
            text += &field(message!("label-mistake"), &description);
            let name = |place: &Place| self.code.name_beside(*place, step.places[0].file);
            let others: Vec<String> = step.places[1..].iter().map(name).collect();
            let also = message!("fix-also-lines", count = others.len(), lines = others.join(", "));
            text.extend((!others.is_empty()).then(|| field("", &also)));
            text.extend(
                step.example
                    .as_ref()
                    .filter(|it| count > 1 || it.cases != lead.batch.cases)
                    .map(|it| example(it, lead)),
            );
        }
        text += &field(message!("label-evidence"), &evidence(fix));
        text.extend(self.refutes_diagnosis.then(|| field("", &message!("fix-refutes"))));
        text + &match self.shows_the_change {
            true => verbatim_field(message!("label-change"), &changed_lines(fix, &self.code)),
            false => field(message!("label-change"), &message!("fix-how-to-see")),
        }
    }

    /// A partial patch goes with the finding that the report leads with.
    pub fn json(&self, is_lead: bool) -> Option<Value> {
        let fix = self.fix.as_ref().ok().filter(|fix| is_lead || fix.is_complete())?;
        // `lines` has those of one file, which is the file of the line that is shown.
        let file = |step: &PatchStep| &self.code.files[step.places[0].file].name;
        let lines = |step: &PatchStep, places: Vec<Place>| -> Vec<u32> {
            let in_file = places.into_iter().filter(|place| place.file == step.places[0].file);
            in_file.map(|place| place.line).collect()
        };
        let change = |step: &PatchStep| {
            json!({
                "file": file(step),
                "lines": lines(step, step.places.clone()),
                "removes_rule": step.removes_rule(),
                "text": step.description().english(),
                "input": step.example.as_ref().map(|batch| format_cases(&batch.cases)),
            })
        };
        let first = fix.steps.first()?;
        Some(json!({
            "file": file(first),
            "lines": lines(first, Vec::from_iter(fix.places())),
            "patch": fix.diffs(&self.code).iter().map(UnifiedDiff::text).collect::<String>(),
            "complete": fix.is_complete(),
            "changes": fix.steps.iter().map(change).collect::<Vec<Value>>(),
        }))
    }
}

pub fn evidence(fix: &Fix) -> Message {
    match fix.passed_cases {
        Some(cases) => message!("fix-complete", lines = fix.places().len(), cases = cases),
        None => message!("fix-partial", lines = fix.places().len()),
    }
}

fn example(batch: &Batch, lead: &Finding) -> String {
    if batch.cases == lead.batch.cases {
        return field(message!("label-input"), &message!("fix-input-above"));
    }
    let cases = &batch.cases[..batch.len().min(MAX_CASES_SHOWN)];
    verbatim_field(message!("label-input"), &format_cases(cases))
}

/// Returns the changes, under the names of their files if the program has several.
pub fn changed_lines(fix: &Fix, code: &Code) -> String {
    let of_file = |diff: &UnifiedDiff<'_>| match code.files.len() {
        1 => changed_lines_of(diff),
        _ => format!("{}\n{}", diff.file.name, changed_lines_of(diff)),
    };
    fix.diffs(code).iter().map(of_file).collect()
}

/// Returns the changed lines with one line of context, and without their common indentation.
fn changed_lines_of(diff: &UnifiedDiff<'_>) -> String {
    let mut lines = diff.lines(1);
    lines.retain(|(_, sign, text)| *sign != ' ' || !text.trim().is_empty());
    let depth = |text: &str| text.len() - text.trim_start_matches([' ', '\t']).len();
    let shared = lines.iter().map(|(_, _, text)| depth(text)).min().unwrap_or(0);
    let line = |(number, sign, text): &(usize, char, String)| {
        let number = if *sign == '+' { String::new() } else { number.to_string() };
        format!("{number:>3} {sign} {}\n", text[shared..].trim_end().replace('\t', "    "))
    };
    lines.iter().map(line).collect()
}
