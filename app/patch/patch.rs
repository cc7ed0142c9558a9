//! A patched source as a unified diff.

use std::env;
use std::path::{Component, Path};

use anyhow::{Result, ensure};
use diffy::{DiffOptions, Line};
use tempter::internal::support::message::message;

use crate::platform::encoding;
use crate::program::Code;

pub struct UnifiedDiff<'a> {
    pub code: &'a Code,
    /// The patched source, with a line feed at each line end.
    pub patched: &'a str,
}

impl UnifiedDiff<'_> {
    /// Returns each removed line, marked `-`, and each added one, marked `+`, with its number in
    /// the user's file. The `context` lines on each side of a change are marked with a space.
    pub fn lines(&self, context: usize) -> Vec<(usize, char, String)> {
        let patch =
            DiffOptions::new().set_context_len(context).create_patch(&self.code.text, self.patched);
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
        let old = encoding::decode(&self.code.bytes);
        let new = self.with_line_ends(old.as_bytes(), |line| line.into());
        String::from_utf8_lossy(&self.between(old.as_bytes(), &new)).into_owned()
    }

    /// Returns the diff with the file's line ends, and in its encoding.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        let old = &self.code.bytes;
        ensure!(!encoding::is_utf16(old), message!("patch-utf16", file = &*self.code.name));
        let (mark, rest) = old.split_at(encoding::byte_order_mark(old).len());
        let new =
            [mark, &self.with_line_ends(rest, |line| encoding::encode_like(line, old))].concat();
        Ok(self.between(old, &new))
    }

    fn between(&self, old: &[u8], new: &[u8]) -> Vec<u8> {
        let diff = self.options().create_patch_bytes(old, new).to_bytes();
        // `patch` cuts a name at a space unless a tab ends it. The names are on the first two lines.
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

    /// `git apply` and `patch -p1` take a path below the current folder. Any other file is named alone.
    fn options(&self) -> DiffOptions {
        let path = Path::new(&self.code.name);
        let relative = env::current_dir().ok().and_then(|current| path.strip_prefix(current).ok());
        let path = relative.unwrap_or(path);
        let parts = path.components().filter(|part| *part != Component::CurDir);
        let is_below = parts.clone().all(|part| matches!(part, Component::Normal(_)));
        let names: Vec<_> = parts.map(|part| part.as_os_str().to_string_lossy()).collect();
        let name = if is_below { names.join("/") } else { names[names.len() - 1].to_string() };
        let mut options = DiffOptions::new();
        options.set_original_filename(format!("a/{name}"));
        options.set_modified_filename(format!("b/{name}"));
        options
    }
}
