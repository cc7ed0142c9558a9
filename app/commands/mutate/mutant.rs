//! A mutant, and what became of it.

use tempter::internal::compare::FailedPart;
use tempter::internal::support::message::message;

use crate::syntax::{Edit, EditKind, Syntax};

#[derive(Clone, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fate {
    /// The data shows a wrong answer or a crash.
    Caught,
    /// It passes the data, and fails this.
    Missed(Box<FailedPart>),
    /// It only ran out of time on the data.
    Slow,
    /// No input was found that it fails, so it is probably right.
    NoFailure,
    /// It does not build.
    Unviable,
}

impl Fate {
    /// Its `status` in the JSON, which is a promise.
    pub fn name(&self) -> &'static str {
        self.into()
    }
}

#[derive(Clone)]
pub struct Mutant {
    pub kind: EditKind,
    /// The line and column at which `before` starts, and those just after its end.
    pub start: (u32, u32),
    pub end: (u32, u32),
    pub before: String,
    pub after: String,
    /// `None` if the run was interrupted first.
    pub fate: Option<Fate>,
}

impl Mutant {
    pub(super) fn of(edit: &Edit, syntax: &Syntax) -> Self {
        let range = edit.range();
        let (start, end) = (syntax.position(range.start), syntax.position(range.end));
        let (before, after) = (syntax.text[range].to_owned(), edit.replacement(&syntax.text));
        Self { kind: edit.kind, start, end, before, after, fate: None }
    }

    pub fn failure(&self) -> Option<&FailedPart> {
        if let Some(Fate::Missed(failed)) = &self.fate { Some(failed) } else { None }
    }

    /// The change, on one line.
    pub fn change(&self) -> String {
        let [before, after] = [&self.before, &self.after]
            .map(|code| code.split_whitespace().collect::<Vec<&str>>().join(" "));
        match self.kind {
            EditKind::DropStatement => message!("mutant-without", before = before).to_string(),
            _ => message!("mutant-with", after = after, before = before).to_string(),
        }
    }
}
