//! The files that a group has when nothing limits their number or their length.

use tempter::internal::generate::special;
use tempter::internal::maze::{Case, JUDGE_SIDE};

use super::selector::Selector;
use crate::commands::pack::{DataFile, Level, Purpose};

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
    pub(super) fn usual_files(&mut self, has_subtasks: bool) -> Vec<DataFile> {
        let is_hard_subtask = has_subtasks && self.level == Level::Hard;
        let is_large = self.max_side >= JUDGE_SIDE;
        let counts = if is_large && !is_hard_subtask { FULL } else { BRIEF };
        // First, as small sides have few long paths, and any other part could take them.
        let paths = self.long_paths();

        let mut parts = Vec::new();
        parts.extend((0..counts.traps).map(|index| (Purpose::Traps, self.traps(index))));
        parts.extend((0..counts.mixed).map(|index| (Purpose::Mixed, self.opened_mixed(index))));
        parts.extend(self.tight(0..counts.tight).into_iter().map(|cases| (Purpose::Tight, cases)));
        let lone_paths = self.lone_paths(0..counts.lone_paths);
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
    pub(super) fn more_files(&mut self, count: usize) -> Vec<DataFile> {
        let (mixed, mut files) = (count / 2, Vec::new());
        for index in FULL.mixed..FULL.mixed + mixed {
            let cases = self.opened_mixed(index);
            files.push(self.file(Purpose::Mixed, cases));
        }
        for cases in self.tight(FULL.tight..FULL.tight + count - mixed) {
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
