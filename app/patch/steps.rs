//! The changes that have been made so far.
//!
//! A later change is proposed for the patched text, but is kept as a change to the user's own text.
//! So any step can be left out again, and no step changes what another has written.

use std::ops::Range;

use tempter::internal::compare::Batch;
use tempter::internal::corpus::Mistake;
use tempter::internal::support::message::Message;

use super::Remedy;
use super::candidates::Candidate;
use crate::syntax::{Change, Kind, Place, Syntax};

/// One change of a patch.
#[derive(Clone)]
pub struct PatchStep {
    pub(super) remedy: Remedy,
    /// Its lines in the user's files. The first is the one to show.
    pub places: Vec<Place>,
    /// An input that fails without this change, and that it cures.
    pub example: Option<Batch>,
    /// That input fails for this mistake alone.
    pub is_example_clear: bool,
    /// The diagnosed mistakes that it is seen to fix.
    pub fixes: Vec<Mistake>,
}

impl PatchStep {
    pub fn description(&self) -> Message {
        self.remedy.description()
    }

    pub fn removes_rule(&self) -> bool {
        self.remedy == Remedy::UnsoundRule
    }
}

#[derive(Clone)]
pub struct Patch<'a> {
    original: &'a Syntax,
    pub steps: Vec<PatchStep>,
    /// The changes to the original in the order of its text, each with the index of its step.
    changes: Vec<(usize, Change)>,
}

impl<'a> Patch<'a> {
    pub fn empty(original: &'a Syntax) -> Self {
        Self { original, steps: Vec::new(), changes: Vec::new() }
    }

    pub fn text(&self) -> String {
        Change::apply_to_all(self.changes.iter().map(|(_, change)| change), &self.original.text)
    }

    /// Returns a patch of just these steps, in this order.
    pub fn only(&self, steps: &[usize]) -> Self {
        let kept = |(step, change): &(usize, Change)| {
            Some((steps.iter().position(|kept| kept == step)?, change.clone()))
        };
        Self {
            original: self.original,
            steps: steps.iter().map(|&step| self.steps[step].clone()).collect(),
            changes: self.changes.iter().filter_map(kept).collect(),
        }
    }

    /// Returns whether it puts in another variable on a line that it changes by a second guess too. That
    /// can turn any test into any other, such as one that never holds.
    pub fn rewrites_a_line(&self) -> bool {
        let guesses = || self.steps.iter().filter(|step| step.remedy.is_generic());
        let on_line_of = |step: &PatchStep| {
            guesses().filter(|it| it.places.first() == step.places.first()).count()
        };
        guesses().any(|step| step.remedy == Remedy::Variable && on_line_of(step) > 1)
    }

    /// Returns whether `candidate` leaves the earlier steps alone. `syntax` is the patched tree.
    pub fn can_take(&self, syntax: &Syntax, candidate: &Candidate) -> bool {
        self.steps.is_empty()
            || smallest_changes(candidate, syntax).all(|it| self.in_original(&it.range).is_some())
    }

    /// Adds a step for each of `more`, all of which it can take.
    pub fn with(&self, syntax: &Syntax, more: &[&Candidate]) -> Self {
        let (mut patch, mut added) = (self.clone(), Vec::new());
        for candidate in more {
            let mut places: Vec<Place> = Vec::new();
            for place in candidate.all_changes().filter_map(|change| self.place_of(change, syntax))
            {
                places.extend((!places.contains(&place)).then_some(place));
            }
            for change in smallest_changes(candidate, syntax) {
                // Two may need the same header.
                if added.iter().all(|(_, earlier)| *earlier != change) {
                    added.push((patch.steps.len(), change));
                }
            }
            patch.steps.push(PatchStep {
                remedy: candidate.remedy,
                places,
                example: None,
                is_example_clear: false,
                fixes: Vec::new(),
            });
        }
        // Going backwards keeps the indices of the earlier changes valid.
        added.sort_by_key(|(_, change)| (change.range.start, change.range.end));
        for (step, change) in added.into_iter().rev() {
            if let Some((replaced, range)) = self.in_original(&change.range) {
                patch.changes.splice(replaced, [(step, Change { range, ..change })]);
            }
        }
        patch
    }

    /// Maps bytes of the patched text to the original. Also returns the indices of the changes
    /// within them, and `None` if one of those is more than indentation.
    fn in_original(&self, range: &Range<usize>) -> Option<(Range<usize>, Range<usize>)> {
        let (mut within, mut original, mut growth) = (0..0, range.clone(), 0);
        for (index, (_, change)) in self.changes.iter().enumerate() {
            let start = change.range.start.strict_add_signed(growth);
            let end = start + change.text.len();
            growth += change.text.len() as isize - change.range.len() as isize;
            if end <= range.start {
                (within.start, original.start) = (index + 1, range.start.strict_sub_signed(growth));
            } else if start >= range.end {
                break;
            } else if !is_indentation(change) || start < range.start || range.end < end {
                return None;
            }
            (within.end, original.end) = (index + 1, range.end.strict_sub_signed(growth));
        }
        Some((within, original))
    }

    /// A change that puts braces round a statement starts before the code that it is about.
    fn place_of(&self, change: &Change, syntax: &Syntax) -> Option<Place> {
        let old = &syntax.text[change.range.clone()];
        let at = change.range.start + old.len() - old.trim_start().len();
        let (_, range) = self.in_original(&(at..at)).filter(|_| !is_indentation(change))?;
        Some(self.original.place(range.start))
    }
}

fn is_indentation(change: &Change) -> bool {
    change.range.is_empty() && change.text.trim_matches([' ', '\t']).is_empty()
}

/// Returns the changes of `candidate` without the code that they keep, which a later step may change.
fn smallest_changes(candidate: &Candidate, syntax: &Syntax) -> impl Iterator<Item = Change> {
    let parts = |change: Change| {
        let Change { range: Range { start, end }, text: new, .. } = tidied(&change, syntax);
        let old = &syntax.text[start..end];
        let kept = if new.len() < old.len() { new.trim() } else { old.trim() };
        match old.find(kept).zip(new.find(kept)).filter(|_| !kept.is_empty()) {
            Some((at, new_at)) => vec![
                Change::of(start..start + at, &new[..new_at]),
                Change::of(start + at + kept.len()..end, &new[new_at + kept.len()..]),
            ],
            None => vec![Change::of(start..end, new)],
        }
    };
    let all = candidate.edit().changes.into_iter().flat_map(parts);
    all.filter(|change| syntax.text[change.range.clone()] != change.text)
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
