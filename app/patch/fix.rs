//! A patch that was accepted, and how the user is shown it: change by change, or as a unified diff.

use std::collections::BTreeSet;
use std::env;
use std::path::{Component, Path};

use anyhow::{Result, ensure};
use diffy::{DiffOptions, Line};
use tempter::internal::corpus::{Diagnosis, Finding, Mistake, SourceLine};
use tempter::internal::support::message::{Message, message};

use super::PatchStep;
use crate::platform::encoding;
use crate::program::{Code, CodeFile};
use crate::syntax::{self, Place};

/// A patch, and what is known of it.
pub struct Fix {
    pub steps: Vec<PatchStep>,
    /// All the patched files, joined into one text.
    pub text: String,
    /// How many cases it passed in the campaign. It is `None` if the program is still wrong.
    pub passed_cases: Option<u64>,
    /// A sanitizer still reports this line, although the patched program passes.
    pub harmless_line: Option<SourceLine>,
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

    /// Drops each diagnosis that blames a line which is now known not to be the cause. Returns
    /// whether there was one.
    pub fn drop_refuted(&self, finding: &mut Finding) -> bool {
        let is_refuted = |diagnosis: &mut Diagnosis| {
            let lines = diagnosis.line.as_ref().zip(self.harmless_line.as_ref());
            diagnosis.mistake == Mistake::UndefinedBehaviour
                && lines.is_some_and(|(blamed, harmless)| blamed.text == harmless.text)
        };
        finding.diagnoses.extract_if(.., is_refuted).count() > 0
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
