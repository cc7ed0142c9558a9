//! Ways to cut a file down: to the length that a subject can take, and to where it fails.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::Batch;
use crate::subject::Subject;

/// A file that times out is cut to one part in this many.
const SHORTENING: usize = 4;
/// With fewer, nearly all the time would go to starting the program.
const MIN_FILE_CASES: usize = 64;
/// More parts would waste runs on a file that has one bad case, and fewer on one that has many.
const PARTS_BY_LIKENESS: usize = 4;
/// Each part that times out costs a whole limit, and the others little.
const PARTS_BY_MAZE: usize = 16;

/// The number of cases to put in one file, where there are many more. It starts at what suits the
/// subject's language, and only a time-out changes it.
pub struct FileSize(AtomicUsize);

impl FileSize {
    pub fn of(subject: &Subject<'_>) -> Self {
        Self(subject.pace().file_cases().into())
    }

    pub fn cases(&self) -> usize {
        self.0.load(Ordering::SeqCst)
    }

    /// The subject did not get through a file of this many cases.
    pub fn note_too_long(&self, cases: usize) {
        self.0.fetch_min((cases / SHORTENING).max(MIN_FILE_CASES), Ordering::SeqCst);
    }
}

/// The fewest cases from the start of a file that still fail. All `length` of them are known to. A
/// program that dies loses its buffered output, so it cannot say which case it was on.
///
/// `fails` is only asked about lengths below any that has failed.
pub fn shortest_failing_prefix<E>(
    length: usize,
    mut fails: impl FnMut(usize) -> Result<bool, E>,
) -> Result<usize, E> {
    let (mut passing, mut failing) = (0, length);
    while passing + 1 < failing {
        let middle = usize::midpoint(passing, failing);
        if fails(middle)? {
            failing = middle;
        } else {
            passing = middle;
        }
    }
    Ok(failing)
}

/// Splits the cases at `places` by T and size. What trips up a program tends to go with those, so
/// the bad cases fall into few parts. One case has no parts.
pub(super) fn by_likeness(batch: &Batch, mut places: Vec<usize>) -> Vec<Vec<usize>> {
    if places.len() <= 1 {
        return Vec::new();
    }
    places.sort_by_key(|&at| (batch.cases[at].steps, batch.cases[at].maze.area()));
    places.chunks(places.len().div_ceil(PARTS_BY_LIKENESS)).map(<[usize]>::to_vec).collect()
}

/// Splits a file in order, and keeps the cases of each maze together.
pub(super) fn by_maze(batch: &Batch) -> Vec<Vec<usize>> {
    let places: Vec<usize> = (0..batch.len()).collect();
    let is_same_maze =
        |&one: &usize, &next: &usize| batch.cases[one].maze == batch.cases[next].maze;
    let mazes: Vec<&[usize]> = places.chunk_by(is_same_maze).collect();
    mazes.chunks(mazes.len().div_ceil(PARTS_BY_MAZE)).map(<[&[usize]]>::concat).collect()
}
