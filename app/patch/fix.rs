//! A source with the changes made so far, and how the user is shown them: one by one, or as a
//! unified diff.

use std::collections::BTreeSet;
use std::env;
use std::ops::Range;
use std::path::{Component, Path};

use anyhow::{Result, ensure};
use diffy::{DiffOptions, Line};
use tempter::internal::compare::Batch;
use tempter::internal::corpus::SourceLine;
use tempter::internal::shrink;
use tempter::internal::subject::Subject;
use tempter::internal::support::message::{Message, message};

use super::Remedy;
use super::candidates::Candidate;
use super::probes::{Probe, Probes};
use crate::platform::encoding;
use crate::program::{Code, CodeFile};
use crate::syntax::{self, Change, Kind, Place, Syntax};

/// This many of the cases that a change has cured are tried as its example.
const EXAMPLES_TRIED: usize = 3;

/// One change of a patch.
#[derive(Clone)]
pub struct PatchStep {
    pub(super) remedy: Remedy,
    /// Its lines in the user's files. The first is the one to show.
    pub places: Vec<Place>,
    /// An input that fails after the earlier changes, and passes after this one too.
    pub example: Option<Batch>,
}

impl PatchStep {
    pub fn description(&self) -> Message {
        self.remedy.description()
    }
}

/// A patch, and what is known of it.
pub struct Fix {
    pub steps: Vec<PatchStep>,
    /// All the patched files, joined into one text.
    pub text: String,
    /// How many cases it passed in the campaign. It is `None` if the program is still wrong.
    pub passed_cases: Option<u64>,
}

impl Fix {
    pub fn is_complete(&self) -> bool {
        self.passed_cases.is_some()
    }

    /// Returns each change's line in `code`, with what is wrong there.
    pub fn described_lines(&self, code: &Code) -> Vec<(SourceLine, Message)> {
        let describe = |step: &PatchStep| Some((code.line(step.places[0])?, step.description()));
        self.steps.iter().filter_map(describe).collect()
    }

    pub fn places(&self) -> BTreeSet<Place> {
        self.steps.iter().flat_map(|step| step.places.iter().copied()).collect()
    }

    /// Returns the difference in each file of `code` that it changes.
    pub fn diffs<'a>(&self, code: &'a Code) -> Vec<UnifiedDiff<'a>> {
        let files = code.files.iter().zip(syntax::files::split(&self.text));
        let changed = files.filter(|(file, patched)| file.text != *patched);
        changed.map(|(file, patched)| UnifiedDiff { file, patched }).collect()
    }
}

#[derive(Clone)]
pub struct Patched {
    pub text: String,
    pub steps: Vec<PatchStep>,
    /// For each byte of the text and for its end, the line of the user's files that it is from.
    origins: Vec<Place>,
}

impl Patched {
    pub fn unchanged(syntax: &Syntax) -> Self {
        let origins = (0..=syntax.text.len()).map(|at| syntax.place(at)).collect();
        Self { text: syntax.text.clone(), steps: Vec::new(), origins }
    }

    pub fn into_fix(self, passed_cases: Option<u64>) -> Fix {
        Fix { steps: self.steps, text: self.text, passed_cases }
    }

    /// Applies more candidates, each with its example. `syntax` is the tree of the text so far.
    pub fn with(&self, syntax: &Syntax, more: &[(&Candidate, Option<Batch>)]) -> Self {
        let (mut steps, mut changes) = (self.steps.clone(), Vec::new());
        for (candidate, example) in more {
            let mut places: Vec<Place> = Vec::new();
            for change in candidate.changes.iter().chain(&candidate.helpers) {
                let place = self.place_of(change);
                places.extend((!places.contains(&place)).then_some(place));
            }
            steps.push(PatchStep { remedy: candidate.remedy, places, example: example.clone() });
            for change in candidate.edit().changes.iter().map(|change| tidied(change, syntax)) {
                // Two may need the same header.
                changes.extend((!changes.contains(&change)).then_some(change));
            }
        }
        changes.sort_by_key(|change| (change.range.start, change.range.end));
        let mut origins = self.origins.clone();
        for Change { range, text, .. } in changes.iter().rev() {
            let end = range.end.min(origins.len() - 1);
            origins.splice(range.start..end, vec![self.origins[range.start]; text.len()]);
        }
        Self { text: Change::apply_to_all(&changes, &self.text), steps, origins }
    }

    /// A change that puts braces round a statement starts before the code that it is about.
    fn place_of(&self, Change { range, .. }: &Change) -> Place {
        let old = &self.text[range.clone()];
        self.origins[range.start + old.len() - old.trim_start().len()]
    }
}

/// Makes a removed statement leave no empty one behind, unless the grammar needs one there.
fn tidied(change: &Change, syntax: &Syntax) -> Change {
    let statement =
        syntax.around(&change.range).statement().filter(|it| it.range() == change.range);
    let parent = statement.and_then(|it| it.parent());
    let block = parent.filter(|it| matches!(it.kind(), Kind::Block | Kind::File));
    let may_go = block.is_some_and(|block| {
        syntax.language.empty_statement() == ";" || block.statements().len() > 1
    });
    if change.text != syntax.language.empty_statement() || !may_go {
        return change.clone();
    }
    let Range { start, end } = change.range;
    let before = syntax.text[..start].trim_end_matches([' ', '\t']);
    let after = syntax.text[end..].trim_start_matches([' ', '\t', ';']);
    let rest_start = syntax.text.len() - after.len();
    match (before.ends_with('\n'), after.starts_with('\n')) {
        (true, true) => Change::of(before.len()..rest_start + "\n".len(), ""),
        (false, true) => Change::of(before.len()..rest_start, ""),
        (_, false) => Change::of(start..rest_start, ""),
    }
}

/// Returns a small input that `before` fails and `after` passes. `shown` is preferred.
pub fn example(
    before: &Subject<'_>,
    after: &Subject<'_>,
    shown: &Batch,
    probes: &Probes,
) -> Result<Option<Batch>> {
    let is_cured =
        |batch: &Batch| anyhow::Ok(!batch.run(before)?.is_pass() && batch.run(after)?.is_pass());
    if is_cured(shown)? {
        return Ok(Some(shown.clone()));
    }
    for probe @ Probe { batch, .. } in probes.in_order().into_iter().map(|index| &probes.all[index])
    {
        let old = before.run(&batch.cases)?;
        if probe.is_passed_by(&old) {
            continue;
        }
        let (old, new) =
            (probe.correct_answers(&old), probe.correct_answers(&after.run(&batch.cases)?));
        let mut cured: Vec<usize> = (0..batch.len()).filter(|&at| new[at] && !old[at]).collect();
        // It may be the form of the output that is cured, on every case.
        if cured.is_empty() {
            cured.extend((0..batch.len()).filter(|&at| new[at]));
        }
        cured.sort_by_key(|&at| shrink::size(&batch.cases[at..=at]));
        cured.truncate(EXAMPLES_TRIED);
        // A case may fail only after another.
        let files = [0, 1]
            .into_iter()
            .flat_map(|earlier| cured.iter().map(move |&at| at.saturating_sub(earlier)..=at));
        for file in files.map(|indices| batch.part(indices)) {
            if is_cured(&file)? {
                return Ok(Some(file));
            }
        }
        break;
    }
    Ok(None)
}

/// The difference between one of the user's files and its patched text.
pub struct UnifiedDiff<'a> {
    pub file: &'a CodeFile,
    /// It has a line feed at each line end.
    patched: String,
}

impl UnifiedDiff<'_> {
    /// Returns each removed line, marked `-`, and each added one, marked `+`, with its number in
    /// the user's file. The `context` lines on each side of a change are marked with a space.
    pub fn lines(&self, context: usize) -> Vec<(usize, char, String)> {
        let patch = DiffOptions::new()
            .set_context_len(context)
            .create_patch(&self.file.text, &self.patched);
        let mut changed = Vec::new();
        for hunk in patch.hunks() {
            // A hunk that removes nothing is numbered by the line before it.
            let mut number = hunk.old_range().start() + usize::from(hunk.old_range().is_empty());
            for line in hunk.lines() {
                match *line {
                    Line::Insert(text) => changed.push((number, '+', text.to_owned())),
                    Line::Delete(text) => changed.push((number, '-', text.to_owned())),
                    Line::Context(text) => changed.push((number, ' ', text.to_owned())),
                }
                number += usize::from(!matches!(line, Line::Insert(_)));
            }
        }
        changed
    }

    /// Returns the diff with the file's line ends.
    pub fn text(&self) -> String {
        let old = encoding::decode(&self.file.bytes);
        let new = self.with_line_ends(old.as_bytes(), |line| line.into());
        String::from_utf8_lossy(&self.between(old.as_bytes(), &new)).into_owned()
    }

    /// Returns the diff with the file's line ends, and in its encoding.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        let old = &self.file.bytes;
        ensure!(!encoding::is_utf16(old), message!("patch-utf16", file = &*self.file.name));
        let (mark, rest) = old.split_at(encoding::byte_order_mark(old).len());
        let new =
            [mark, &self.with_line_ends(rest, |line| encoding::encode_like(line, old))].concat();
        Ok(self.between(old, &new))
    }

    fn between(&self, old: &[u8], new: &[u8]) -> Vec<u8> {
        let diff = self.options().create_patch_bytes(old, new).to_bytes();
        // `patch` cuts a name at a space unless a tab ends it. The names are on the first two
        // lines.
        diff.splitn(3, |&byte| byte == b'\n').collect::<Vec<&[u8]>>().join(&b"\t\n"[..])
    }

    /// Returns `old` with the changed lines. The others keep their exact bytes.
    fn with_line_ends(&self, old: &[u8], encode: impl Fn(&str) -> Vec<u8>) -> Vec<u8> {
        let is_one_line =
            |&byte: &u8, &next: &u8| byte != b'\n' && (byte != b'\r' || next == b'\n');
        let lines: Vec<&[u8]> = old.chunk_by(is_one_line).collect();
        let is_used = |end: &&str| lines.first().is_some_and(|it| it.ends_with(end.as_bytes()));
        let line_end = ["\r\n", "\r"].into_iter().find(is_used).unwrap_or("\n");
        let (mut new, mut copied) = (Vec::new(), 0);
        for (number, sign, text) in self.lines(0) {
            new.extend(lines[copied..number - 1].concat());
            copied = number - usize::from(sign == '+');
            if sign == '+' {
                new.extend(encode(&text.replace('\n', line_end)));
            }
        }
        [new, lines[copied..].concat()].concat()
    }

    /// `git apply` and `patch -p1` take a path below the current folder. Any other file is named
    /// from its program's own folder.
    fn options(&self) -> DiffOptions {
        let path = Path::new(&self.file.name);
        let relative = env::current_dir().ok().and_then(|current| path.strip_prefix(current).ok());
        let path = relative.unwrap_or(path);
        let is_below =
            path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        let parts = if is_below { path } else { &self.file.path }.components();
        let parts = parts.filter(|part| *part != Component::CurDir);
        let name =
            parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/");
        let mut options = DiffOptions::new();
        options.set_original_filename(format!("a/{name}"));
        options.set_modified_filename(format!("b/{name}"));
        options
    }
}
