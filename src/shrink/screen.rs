//! Goes through a list of candidates for one case of the best file, and takes the first that fails.
//!
//! Starting a program costs as much as thousands of small cases. So candidates are screened: many
//! share a file, and only one that fails there is run alone.

use std::iter;
use std::ops::ControlFlow;

use super::candidates::{Answered, Likelihood, MazeList, TINY_CELLS, areas};
use super::shrinker::{Shrinker, Trial};
use crate::compare::{Batch, BatchResult, FileSize};
use crate::generate::price;
use crate::hdu;
use crate::subject::{Subject, Verdict};
use crate::support::{interrupt, log_error, parallel};

/// Mazes of up to this many cells cost too little to be worth pricing.
const FREE_CELLS: usize = 12;
/// A thread takes this many candidates at a time, where each is run alone in this process.
const LONE_CANDIDATES_PER_GROUP: usize = 256;

/// Holds the result of screening some candidates.
#[derive(Default)]
pub struct Screening {
    /// Holds the best file with the first failing candidate put into it.
    failing: Option<(Batch, BatchResult)>,
    pub has_improved: bool,
    /// Some candidate before that one has not been seen to pass.
    pub has_gaps: bool,
    has_shared_files: bool,
    effort: u64,
}

impl Shrinker<'_> {
    /// Tries every smaller case of up to `cells` cells at `index`, and takes the smallest that
    /// fails. Returns whether every case that is smaller still has passed.
    pub fn try_every_case(&mut self, index: usize, cells: usize, likelihood: Likelihood) -> bool {
        let (max_side, mut is_complete) = (self.options.max_side, true);
        for area in areas(max_side).into_iter().filter(|&area| area <= cells) {
            let is_cleared = self.cleared.contains(&(area, likelihood));
            if is_cleared || area > self.cases()[index].maze.area() {
                continue;
            }
            // In this process, each tiny case can have a run of its own.
            let must_share = area > TINY_CELLS;
            let mut has_gaps = false;
            for list in MazeList::all(area, max_side) {
                let cases = list.cases_below(self.cases()[index], likelihood);
                has_gaps |= self.replace(index, cases, must_share).has_gaps;
                if self.is_spent() {
                    return false;
                }
            }
            has_gaps |= interrupt::is_due();
            is_complete &= !has_gaps;
            if !has_gaps && self.cases().len() == 1 {
                self.cleared.push((area, likelihood));
            }
        }
        is_complete
    }

    /// `must_share` is for lists so long that even a solver needs shared files.
    pub fn replace(
        &mut self,
        index: usize,
        candidates: impl Iterator<Item = Answered> + Send,
        must_share: bool,
    ) -> Screening {
        let mut candidates = candidates.peekable();
        if candidates.peek().is_none() || self.is_spent() {
            return Screening { has_gaps: candidates.peek().is_some(), ..Screening::default() };
        }
        let is_slow_to_start = self.subject.pace().is_slow_to_start();
        let shares_files = (must_share || is_slow_to_start) && self.can_share_files();
        let screen = Screen {
            subject: self.subject.clone(),
            for_shared_files: self.subject.with_short_limit(),
            file_size: shares_files.then_some(&self.file_size),
            best: &self.best.batch,
            index,
            verdict: self.verdict(),
            tries: self.tries,
            parts_per_split: self.parts_per_split(),
            effort_left: self.effort_limit.saturating_sub(self.effort),
        };
        let min_group = if is_slow_to_start { 1 } else { LONE_CANDIDATES_PER_GROUP };
        let groups =
            iter::from_fn(|| cheap_group(&mut candidates, screen.max_per_file().max(min_group)));
        let mut all = Screening::default();
        let screen_group = |group: Vec<Answered>| {
            let mut screening = Screening::default();
            screen.find_first(&group, &mut screening);
            screening
        };
        let end = parallel::until_break(self.options.threads, groups, screen_group, |group| {
            all.effort += group.effort;
            all.has_gaps |= group.has_gaps;
            all.has_shared_files |= group.has_shared_files;
            if group.failing.is_some() || all.effort >= screen.effort_left {
                return ControlFlow::Break(group.failing);
            }
            ControlFlow::Continue(())
        });
        self.effort += all.effort;
        self.has_shared_files |= all.has_shared_files;
        match end.flatten() {
            Some((batch, result)) => all.has_improved = self.keep(batch, result),
            None => all.has_gaps |= self.is_spent(),
        }
        all
    }

    /// Shared files are blind to a failure that shows only at the start of a file. They mislead
    /// where one case spoils the next.
    pub fn can_share_files(&mut self) -> bool {
        if self.can_share_files.is_none() {
            let sample = hdu::sample();
            let shows_after_others = !self.test(&[&sample, self.cases()].concat()).passes();
            let spoils_the_next = self.cases().len() == 1
                && self.run_once(&sample.repeat(2)).fails()
                && self.run_once(&sample).passes();
            self.can_share_files = Some(shows_after_others && !spoils_the_next);
        }
        self.can_share_files == Some(true)
    }
}

/// Takes up to `limit` candidates, which together are cheap enough for one file.
fn cheap_group(
    candidates: &mut impl Iterator<Item = Answered>,
    limit: usize,
) -> Option<Vec<Answered>> {
    let (mut group, mut total) = (Vec::new(), 0);
    while group.len() < limit
        && total < price::BULK_FILE
        && let Some((case, yes)) = candidates.next()
    {
        total += if case.maze.area() > FREE_CELLS { price::estimate(&case.maze) } else { 0 };
        group.push((case, yes));
    }
    (!group.is_empty()).then_some(group)
}

/// The threads share this while they go through one list.
struct Screen<'a, 's> {
    subject: Subject<'s>,
    for_shared_files: Subject<'s>,
    /// This is `None` if each candidate needs a file of its own.
    file_size: Option<&'a FileSize>,
    best: &'a Batch,
    index: usize,
    verdict: Verdict,
    tries: u32,
    parts_per_split: usize,
    effort_left: u64,
}

impl Screen<'_, '_> {
    fn max_per_file(&self) -> usize {
        self.file_size.map_or(1, |size| (size.cases() / self.best.len()).max(1))
    }

    fn find_first(&self, group: &[Answered], found: &mut Screening) {
        if found.failing.is_some() {
            return;
        }
        if found.effort >= self.effort_left || interrupt::is_due() {
            found.has_gaps = true;
            return;
        }
        let limit = self.max_per_file();
        if group.len() > limit {
            return group.chunks(limit).for_each(|part| self.find_first(part, found));
        }
        let file = self.file(group);
        match (self.test(&file, group.len() > 1, found), group.len()) {
            (Trial::Passes, candidates) => found.has_shared_files |= candidates > 1,
            (Trial::Unclear, 1) => found.has_gaps = true,
            (Trial::Fails(result), 1) => found.failing = Some((file, *result)),
            (trial, _) => {
                if let Trial::Fails(result) = trial
                    && let Some(blamed) = result.blamed()
                {
                    let suspect = blamed / self.best.len();
                    self.find_first(&group[suspect..=suspect], found);
                    found.has_shared_files |= found.failing.is_some();
                }
                // A crash names no case, and a case may fail only because of those before it.
                let parts = group.chunks(group.len().div_ceil(self.parts_per_split));
                parts.for_each(|part| self.find_first(part, found));
            }
        }
    }

    /// Returns the best file once for each candidate, with the candidate in its place.
    fn file(&self, group: &[Answered]) -> Batch {
        let with = |&candidate: &Answered| {
            let cases = self.best.answered().enumerate();
            cases.map(move |(index, kept)| if index == self.index { candidate } else { kept })
        };
        group.iter().flat_map(with).collect()
    }

    fn test(&self, file: &Batch, is_shared: bool, found: &mut Screening) -> Trial {
        let subject = if is_shared { &self.for_shared_files } else { &self.subject };
        for _ in 0..self.tries {
            let Some(result) = log_error("screening", file.run(subject)) else {
                found.effort += subject.pace().start;
                return Trial::Unclear;
            };
            found.effort += result.effort;
            if let Some(size) = self.file_size.filter(|_| is_shared && result.has_timed_out())
                && self.verdict != Verdict::TimeLimit
            {
                size.note_too_long(file.len());
            }
            // It got through the file, so no candidate in it brings about a crash or a time-out.
            if self.verdict != Verdict::WrongAnswer && !result.misanswered.is_empty() {
                found.has_gaps = true;
                break;
            }
            if !result.is_pass() {
                return Trial::of(result, file, self.verdict);
            }
        }
        Trial::Passes
    }
}
