//! Chooses the files of a data set. Every choice follows from the seed.
//!
//! `bulk`, `tight` and `slow` draw the cases of each kind of file. `fit` cuts files down to a shape.

mod bulk;
mod fit;
mod selector;
mod slow;
mod tight;

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use tempter::internal::generate::{Seed, special};
use tempter::internal::maze::{Case, JUDGE_SIDE};

use super::goal::{Goal, Goals};
use super::{DataFile, DataSet, Level, Purpose, Shape};
use fit::{Amount, Pool};

pub use selector::Selector;
pub use slow::{Ranking, images};

/// Selects a whole data set in the shape that was asked for.
pub fn select(seed: &Seed, shape: Shape) -> DataSet {
    let mut data = DataSet::new(shape.clone());
    data.add_sample_if_it_fits();
    let mut selectors: Vec<Selector> =
        (0..shape.groups.len()).map(|group| Selector::new(seed, &data, group)).collect();
    let usual: Vec<Vec<DataFile>> =
        selectors.iter_mut().map(|selector| selector.usual_files(shape.has_subtasks())).collect();
    let usual_counts: Vec<usize> = usual.iter().map(Vec::len).collect();
    let counts = match shape.files {
        Some(_) => share_out(data.room(), &usual_counts),
        None => usual_counts,
    };
    for ((mut selector, mut files), count) in selectors.into_iter().zip(usual).zip(counts) {
        files.extend(selector.more_files(count.saturating_sub(files.len())));
        if count < files.len() || shape.cases.is_some() {
            files = cut_down(&files, count, shape.max_cases(), selector.group);
        }
        for mut file in files {
            selector.give_both_answers(&mut file, shape.max_cases());
            data.add(file);
        }
    }
    data
}

/// Gives each group one file, and the rest to whichever is furthest below its usual share.
fn share_out(total: usize, usual: &[usize]) -> Vec<usize> {
    let mut counts = vec![1; usual.len()];
    for _ in usual.len()..total {
        let by_share = |&one: &usize, &other: &usize| {
            (counts[one] * usual[other]).cmp(&(counts[other] * usual[one]))
        };
        let neediest = (0..usual.len()).min_by(by_share).expect("there is a group");
        counts[neediest] += 1;
    }
    counts
}

/// The files are dealt out to `count` files, and each of those keeps the best of what it got.
fn cut_down(files: &[DataFile], count: usize, max_cases: usize, group: usize) -> Vec<DataFile> {
    let mut met = Goals::new();
    let merged = |first: usize| {
        let dealt: Vec<DataFile> = files[first..].iter().step_by(count).cloned().collect();
        Pool::of(&dealt, group).file(max_cases, Amount::AllThatFit, &mut met)
    };
    (0..count).map(merged).collect()
}

/// These files take the time of all their cases, so they are added whole.
const SLOW_FILES: [(Purpose, Goal); 2] =
    [(Purpose::Parity, Goal::Parity), (Purpose::Hard, Goal::Hard)];

/// Selects the sample, and the fewest cases that were found to meet every goal.
pub fn select_fewest(seed: &Seed, shape: Shape) -> DataSet {
    let mut data = DataSet::new(shape);
    data.add_sample_if_it_fits();
    add_missing(seed, &mut data);
    data
}

/// Adds only what the data lacks. It stops when the shape has no room for another file.
pub fn add_missing(seed: &Seed, data: &mut DataSet) {
    let groups = data.shape.groups.len();
    for group in 0..groups {
        let is_empty = |&later: &usize| data.in_group(later).next().is_none();
        let kept_for_later = (group + 1..groups).filter(is_empty).count();
        let mut selector = Selector::new(seed, data, group);
        let room = data.room().saturating_sub(kept_for_later);
        for mut file in missing_files(&mut selector, data).into_iter().take(room) {
            selector.give_both_answers(&mut file, data.shape.max_cases());
            data.add(file);
        }
    }
}

/// Returns the files that the group lacks, the most useful first.
fn missing_files(selector: &mut Selector, data: &DataSet) -> Vec<DataFile> {
    let held: Vec<&DataFile> = data.in_group(selector.group).map(|(_, file)| file).collect();
    let mut met: Goals = held.par_iter().flat_map_iter(|file| Goal::of_file(&file.cases)).collect();
    let max_cases = data.shape.max_cases();

    let (mut slow, mut others) = (Vec::new(), Vec::new());
    for file in selector.usual_files(data.shape.has_subtasks()) {
        match SLOW_FILES.iter().find(|(purpose, _)| file.is_for(purpose)) {
            Some((_, goal)) if met.contains(goal) => {}
            Some(_) => {
                let pool = Pool::of(&[file], selector.group);
                slow.push(pool.file(max_cases, Amount::AllThatFit, &mut Goals::new()));
            }
            None => others.push(file),
        }
    }
    let pool = Pool::of(&others, selector.group);
    let mut files: Vec<DataFile> =
        std::iter::repeat_with(|| pool.file(max_cases, Amount::Needed, &mut met))
            .take_while(|file| !file.cases.is_empty())
            .collect();
    // The first file has the faults. Those after it have only some T each.
    let index = files.len().min(1);
    files.splice(index..index, slow);
    files
}

/// One opener in this many starts a mixed file, which gives six files of every kind of T.
const OPENERS_PER_MIXED_FILE: usize = 4;

struct FileCounts {
    traps: usize,
    mixed: usize,
    tight: usize,
    lone_paths: usize,
    alike: usize,
}

/// There are two files of traps, so that a coach who drops a file loses no fault.
const FULL: FileCounts = FileCounts { traps: 2, mixed: 6, tight: 12, lone_paths: 3, alike: 2 };
/// These are for small sides, which have few mazes, and for a hard subtask, which has others beside it.
const BRIEF: FileCounts = FileCounts { traps: 1, mixed: 1, tight: 1, lone_paths: 0, alike: 0 };

impl Selector {
    /// Returns the files that a group has when nothing limits their number or length. Some may hold only
    /// one answer, or no case if mazes run out.
    fn usual_files(&mut self, has_subtasks: bool) -> Vec<DataFile> {
        let is_hard_subtask = has_subtasks && self.level == Level::Hard;
        let is_large = self.max_side >= JUDGE_SIDE;
        let counts = if is_large && !is_hard_subtask { FULL } else { BRIEF };
        // First, as small sides have few long paths, and any other part could take them.
        let paths = self.long_paths();

        let mut parts = Vec::new();
        parts.extend((0..counts.traps).map(|index| (Purpose::Traps, self.traps(index))));
        parts.extend((0..counts.mixed).map(|index| (Purpose::Mixed, self.opened_mixed(index))));
        let tight = self.claim_files(0..counts.tight, Self::tight);
        parts.extend(tight.into_iter().map(|cases| (Purpose::Tight, cases)));
        let lone_paths = self.claim_files(0..counts.lone_paths, Self::lone_paths);
        parts.extend(lone_paths.into_iter().map(|cases| (Purpose::LonePaths, cases)));
        parts.extend((0..counts.alike).map(|index| (Purpose::Alike, self.alike(index))));
        if !is_hard_subtask {
            parts.push((Purpose::Many, self.many()));
            parts.push((Purpose::EveryT, [self.every_no(), self.cut_off(), paths.cheap].concat()));
        }
        if is_large && !is_hard_subtask {
            let parity = special::parity_file(self.max_side, &mut self.draws("parity", 0));
            parts.push((Purpose::Parity, self.claim(parity)));
            parts.extend(paths.costly.into_iter().map(|case| (Purpose::LongPath, vec![case])));
            parts.extend(paths.slow.into_iter().map(|case| (Purpose::SlowYes, vec![case])));
        }
        if self.level == Level::Hard {
            parts.push((Purpose::Hard, [self.hard(), paths.unfair].concat()));
        }
        parts.into_iter().map(|(purpose, cases)| self.file(purpose, cases)).collect()
    }

    /// Returns files to add to the usual ones, for a shape that asks for more.
    fn more_files(&mut self, count: usize) -> Vec<DataFile> {
        let (mixed, mut files) = (count / 2, Vec::new());
        for index in FULL.mixed..FULL.mixed + mixed {
            let cases = self.opened_mixed(index);
            files.push(self.file(Purpose::Mixed, cases));
        }
        for cases in self.claim_files(FULL.tight..FULL.tight + count - mixed, Self::tight) {
            files.push(self.file(Purpose::Tight, cases));
        }
        files
    }

    /// Draws a mixed file that starts with a tiny case, as a program has initialised nothing yet.
    fn opened_mixed(&mut self, index: usize) -> Vec<Case> {
        let opener = special::openers().into_iter().nth(index * OPENERS_PER_MIXED_FILE);
        let opener = opener.filter(|case| case.is_within_limits(self.max_side));
        [self.claim(opener), self.mixed(index)].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_group_gets_a_file_and_the_rest_go_by_size() {
        assert_eq!(share_out(3, &[5, 20, 5]), [1, 1, 1]);
        assert_eq!(share_out(12, &[5, 20, 5]), [2, 8, 2]);
    }
}
