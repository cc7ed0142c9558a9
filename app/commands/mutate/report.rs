//! What `mutate` found: for a person, as JSON, and in Stryker's format.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempter::internal::checks::FileLines;
use tempter::internal::compare::FailedPart;
use tempter::internal::generate::Seed;
use tempter::internal::hdu::{format_answers, format_part};
use tempter::internal::subject::Verdict;
use tempter::internal::support::message::{Message, message};
use tempter::internal::support::text::{clipped, printable, ranges};

use super::files::DataFiles;
use super::run::{Fate, Mutant, Position, Tested};
use crate::program::{Code, CodeFile};
use crate::report::json;
use crate::report::terminal::{self, BAD, GOOD, field, path_field, verbatim_field};
use crate::syntax::{Kind, Language, Node, Place, files};
use crate::variants::Original;

/// A Stryker report from tempter starts with this text, because its keys are sorted.
pub const SIGNATURE: &str = "\"config\": {\n    \"tool\": \"tempter\"";
/// Stryker's viewer shows green from the first score, and yellow from the second.
const HIGH_SCORE: u32 = 100;
const LOW_SCORE: u32 = 90;
const MAX_CODE_CHARS: usize = 120;
/// A longer input is only named.
const MAX_CASES_SHOWN: usize = 3;

/// Why some code has no mutants. A variant's name is its `why` in the JSON.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum LeftOut {
    NotParsed,
    NotCompiled,
    Assertion,
    NotChosen,
    InFlags,
}

impl LeftOut {
    fn text(self, FileLines { file, lines }: &FileLines) -> Message {
        let why = match self {
            Self::NotParsed => message!("left-out-not-parsed"),
            Self::NotCompiled => message!("left-out-not-compiled"),
            Self::Assertion => message!("left-out-assertion"),
            Self::NotChosen => message!("left-out-not-chosen"),
            Self::InFlags => return message!("left-out-in-flags", file = printable(file)),
        };
        message!(
            "left-out-lines",
            count = lines.len(),
            lines = ranges(lines),
            file = printable(file),
            why = why
        )
    }
}

#[derive(Default)]
pub struct MutationView {
    source: String,
    data: String,
    seed: String,
    code: Code,
    language: Option<Language>,
    left_out: Vec<(LeftOut, FileLines)>,
    files: usize,
    cases: usize,
    idle_rules: Vec<Mutant>,
    /// Whether its runs are confined.
    pub sandbox: bool,
    pub is_interrupted: bool,
    pub mutants: Vec<Mutant>,
    /// For each mutant, where its input is saved.
    pub inputs: Vec<Option<PathBuf>>,
    pub added: Vec<PathBuf>,
}

impl MutationView {
    pub fn new(source: &Path, data: &Path, seed: &Seed) -> Self {
        let (source, data) = (source.display().to_string(), data.display().to_string());
        Self { source, data, seed: seed.to_string(), ..Self::default() }
    }

    pub fn note_source(&mut self, original: &Original<'_>, is_wanted: impl Fn(Place) -> bool) {
        let Original { code, syntax, recipe, .. } = original;
        (self.code, self.language) = ((*code).clone(), Some(syntax.language));
        let assertions = syntax.all(Kind::Name).filter(|name| name.is_in_an_assertion());
        let all = files::lines(&syntax.text).into_iter().map(|(_, place)| place);
        for (why, mut places) in [
            (LeftOut::NotParsed, syntax.unparsed_lines()),
            (LeftOut::NotCompiled, syntax.inactive_lines()),
            (LeftOut::Assertion, assertions.map(Node::place).collect()),
            (LeftOut::NotChosen, all.collect()),
        ] {
            places.retain(|&place| is_wanted(place) != (why == LeftOut::NotChosen));
            self.left_out.extend(code.by_file(places).into_iter().map(|lines| (why, lines)));
        }
        for file in recipe.settings.other_sources() {
            let file = file.display().to_string();
            self.left_out.push((LeftOut::InFlags, FileLines { file, lines: Vec::new() }));
        }
    }

    pub fn note_results(&mut self, data: &DataFiles, Tested { mutants, idle_rules }: Tested) {
        (self.files, self.cases, self.inputs) =
            (data.count(), data.cases(), vec![None; mutants.len()]);
        (self.mutants, self.idle_rules) = (mutants, idle_rules);
    }

    /// Counts the mutants with `status`. `None` counts those that were not tested.
    fn count(&self, status: Option<&str>) -> usize {
        self.mutants.iter().filter(|mutant| mutant.fate.as_ref().map(Fate::name) == status).count()
    }

    /// Returns the percentage of the wrong mutants that the data catches, rounded down.
    fn score(&self) -> Option<f64> {
        let [caught, missed] = ["caught", "missed"].map(|status| self.count(Some(status)));
        (1000 * caught).checked_div(caught + missed).map(|per_mille| per_mille as f64 / 10.0)
    }

    pub fn text(&self) -> String {
        let start = terminal::interrupted_prefix(self.is_interrupted);
        let mut text = format!("{start}{}\n", self.headline());
        if self.mutants.is_empty() {
            return text;
        }
        let cases = message!("count-cases", count = self.cases);
        let files = message!("count-files", count = self.files);
        let data = message!("mutate-data", cases = cases, files = files);
        text += &field(message!("label-data"), &data);
        text += &self.unscored();
        for (why, lines) in &self.left_out {
            text += &field(message!("label-left-out"), &why.text(lines));
        }
        for (mutant, input) in self.mutants.iter().zip(&self.inputs) {
            text.extend(self.missed(mutant, input.as_deref()));
        }
        if !self.idle_rules.is_empty() {
            text += &format!("\n{}\n", message!("mutate-idle-rules"));
        }
        for rule in &self.idle_rules {
            let Place { file, line } = rule.start.place;
            let place = if file > 0 { format!("{}: ", rule.file) } else { String::new() };
            let label = message!("label-line-number", line = line.to_string());
            text += &verbatim_field(label, &(place + &one_line(&rule.before)));
        }
        if !self.added.is_empty() {
            let added = format!("{GOOD}{}{GOOD:#}", message!("mutate-added"));
            let files = message!("count-files", count = self.added.len());
            let data = printable(&self.data);
            let line = message!("mutate-added-files", added = added, files = files, data = data);
            text += &format!("\n{line}\n");
        } else if self.count(Some("missed")) > 0 {
            text += &format!("\n{}\n", message!("mutate-how-to-add"));
        }
        text
    }

    fn headline(&self) -> Message {
        let [caught, missed] = ["caught", "missed"].map(|status| self.count(Some(status)));
        let (source, data) = (printable(&self.source), printable(&self.data));
        let Some(score) = self.score() else { return message!("mutate-no-score", source = source) };
        let style = if missed == 0 { GOOD } else { BAD };
        message!(
            "mutate-score",
            score = format!("{style}{score}%{style:#}"),
            data = data,
            caught = caught,
            wrong = caught + missed,
            source = source
        )
    }

    /// Returns a line for each kind of mutant that does not count towards the score.
    fn unscored(&self) -> String {
        let [no_failure, slow, unviable, untested] =
            [Some("no-failure"), Some("slow"), Some("unviable"), None].map(|it| self.count(it));
        let rows = [
            (no_failure, message!("label-no-failure"), message!("mutate-no-failure")),
            (slow, message!("label-slow"), message!("mutate-slow")),
            (unviable, message!("label-unviable"), message!("mutate-unviable")),
            (untested, message!("label-not-tested"), message!("mutate-not-tested")),
        ];
        let line = |(count, label, meaning): (usize, Message, Message)| {
            field(label, &message!("mutate-count", count = count, meaning = meaning))
        };
        rows.into_iter().filter(|row| row.0 > 0).map(line).collect()
    }

    fn missed(&self, mutant: &Mutant, input: Option<&Path>) -> Option<String> {
        let (failed, Position { place, column, .. }) = (mutant.failure()?, mutant.start);
        let (missed, file) = (message!("mutate-missed"), printable(&mutant.file));
        let mut text = format!("\n{BAD}{missed}{BAD:#} {file}:{}:{column}\n", place.line);
        text += &verbatim_field(message!("label-line"), &one_line(&self.code.line(place)?.text));
        let change = clipped(&mutant.change().to_string(), MAX_CODE_CHARS);
        text += &verbatim_field(message!("label-mutation"), &change);
        if failed.batch.len() <= MAX_CASES_SHOWN {
            text += &verbatim_field(message!("label-fails-on"), &format_part(&failed.batch.cases));
            text += &field(message!("label-expected"), &expected_and_got(failed));
        }
        text.extend(input.map(|path| path_field(message!("label-saved"), path)));
        Some(text)
    }

    /// Other programs rely on these keys: add to them, but never change them.
    pub fn json(&self) -> String {
        let mutants = self.mutants.iter().zip(&self.inputs).filter_map(|(mutant, input)| {
            Some(json!({
                "file": mutant.file,
                "line": mutant.start.place.line,
                "column": mutant.start.column,
                "kind": mutant.kind.name(),
                "before": mutant.before,
                "after": mutant.after,
                "status": mutant.fate.as_ref()?.name(),
                "input": input.as_ref().map(|path| path.to_string_lossy()),
            }))
        });
        let rule = |Mutant { file, start, before, .. }: &Mutant| json!({ "file": file, "line": start.place.line, "column": start.column, "condition": before });
        let left_out = |(why, FileLines { file, lines }): &(LeftOut, FileLines)| json!({ "file": file, "lines": lines, "why": <&str>::from(why) });
        let is_unparsed_source = |(why, lines): &&(LeftOut, FileLines)| {
            *why == LeftOut::NotParsed && lines.file == self.source
        };
        let unparsed = self.left_out.iter().filter(is_unparsed_source).flat_map(|it| &it.1.lines);
        let object = json!({
            "subjects": [self.source],
            "seed": self.seed,
            "files": self.files,
            "cases": self.cases,
            "score": self.score(),
            "mutants": mutants.collect::<Vec<Value>>(),
            "untested": self.count(None),
            "idle_rules": self.idle_rules.iter().map(rule).collect::<Vec<Value>>(),
            "unparsed_lines": unparsed.collect::<Vec<&u32>>(),
            "left_out": self.left_out.iter().map(left_out).collect::<Vec<Value>>(),
            "added": self.added.iter().map(|path| path.to_string_lossy()).collect::<Vec<_>>(),
        });
        json::envelope("mutate", Some(self.sandbox), self.is_interrupted, object)
    }

    pub fn stryker(&self) -> String {
        let position = |at: Position| json!({ "line": at.place.line, "column": at.utf16_column });
        let entry = |(index, mutant): (usize, &Mutant)| {
            let (status, reason) = stryker_status(mutant);
            json!({
                "id": index.to_string(),
                "mutatorName": mutant.kind.name(),
                "replacement": mutant.after,
                "location": { "start": position(mutant.start), "end": position(mutant.end) },
                "status": status,
                "statusReason": reason,
            })
        };
        let language =
            self.language.map_or(String::new(), |language| format!("{language:?}").to_lowercase());
        let file = |CodeFile { name, text, .. }: &CodeFile| {
            let own = self.mutants.iter().enumerate().filter(|(_, mutant)| mutant.file == *name);
            let mutants: Vec<Value> = own.map(entry).collect();
            (name.clone(), json!({ "language": language, "source": text, "mutants": mutants }))
        };
        json::text(&json!({
            "config": { "tool": "tempter" },
            "schemaVersion": "2",
            "thresholds": { "high": HIGH_SCORE, "low": LOW_SCORE },
            "files": self.code.files.iter().map(file).collect::<Value>(),
        }))
    }
}

/// Stryker counts its `Timeout` as a catch, so a slow mutant is `Ignored`, and the scores agree.
fn stryker_status(mutant: &Mutant) -> (&'static str, String) {
    let (status, reason) = match &mutant.fate {
        Some(Fate::Missed(failed)) => {
            let input = format_part(&failed.batch.cases);
            return ("Survived", format!("It passes the data, and fails this input:\n{input}"));
        }
        Some(Fate::Caught) => ("Killed", "The data shows a wrong answer or a crash."),
        Some(Fate::Slow) => ("Ignored", "It only ran out of time on the data."),
        Some(Fate::NoFailure) => {
            ("Ignored", "No input was found that it fails, so it is probably correct.")
        }
        Some(Fate::Unviable) => ("CompileError", "It does not build."),
        None => ("Pending", "The run was interrupted first."),
    };
    (status, reason.to_owned())
}

fn one_line(code: &str) -> String {
    clipped(&code.split_whitespace().collect::<Vec<&str>>().join(" "), MAX_CODE_CHARS)
}

fn expected_and_got(FailedPart { batch, failure, .. }: &FailedPart) -> Message {
    let expected = format_answers(&batch.expected).trim_end().replace('\n', ", ");
    match &failure.got {
        Some(got) if failure.verdict == Verdict::WrongAnswer => {
            message!("mutate-prints", expected = expected, got = one_line(got))
        }
        _ => message!("mutate-gets", expected = expected, verdict = failure.verdict.code()),
    }
}
