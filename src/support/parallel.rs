//! Parallel work whose results do not depend on the number of threads.

use std::collections::BTreeMap;
use std::iter;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use rayon::iter::{IntoParallelRefIterator, ParallelBridge, ParallelIterator};

use super::interrupt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threads {
    All,
    /// Only the calling thread.
    One,
}

impl Threads {
    pub fn count(self) -> usize {
        match self {
            Self::All => rayon::current_num_threads(),
            Self::One => 1,
        }
    }

    pub fn are_several(self) -> bool {
        self.count() > 1
    }
}

/// Runs `work` on `threads` and hands the results to `take` in the order of `units`.
///
/// After `take` breaks, or on an interrupt, no further unit is drawn. Those already under way
/// still reach `take`, so none is lost and the same iterator can be resumed.
pub fn in_order<Unit: Send, Done: Send>(
    threads: Threads,
    mut units: impl Iterator<Item = Unit> + Send,
    work: impl Fn(Unit) -> Done + Sync,
    take: impl FnMut(Done) -> ControlFlow<()> + Send,
) {
    let stopped = AtomicBool::new(false);
    let queue = Mutex::new((0_usize, BTreeMap::new(), take));
    let deadline = interrupt::deadline();
    let is_over =
        || stopped.load(Ordering::SeqCst) || interrupt::is_requested() || deadline.has_passed();
    let drawn = iter::from_fn(|| if is_over() { None } else { units.next() });
    let run = |(index, unit): (usize, Unit)| {
        let done = interrupt::at_deadline(deadline, || work(unit));
        let (next, waiting, take) = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.insert(index, done);
        while let Some(done) = waiting.remove(next) {
            *next += 1;
            if take(done).is_break() {
                stopped.store(true, Ordering::SeqCst);
            }
        }
    };
    match threads {
        Threads::All => drawn.enumerate().par_bridge().for_each(run),
        Threads::One => drawn.enumerate().for_each(run),
    }
}

/// Like [`in_order`], but `take` sees nothing after it breaks, and its reason is returned.
pub fn until_break<Unit: Send, Done: Send, Why: Send>(
    threads: Threads,
    units: impl Iterator<Item = Unit> + Send,
    work: impl Fn(Unit) -> Done + Sync,
    mut take: impl FnMut(Done) -> ControlFlow<Why> + Send,
) -> Option<Why> {
    let mut why = None;
    in_order(threads, units, work, |done| {
        if why.is_none() {
            why = take(done).break_value();
        }
        if why.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    why
}

/// The results of `work` on each item, in order, or the first error.
pub fn try_map<Item: Sync, Done: Send>(
    threads: Threads,
    items: &[Item],
    work: impl Fn(&Item) -> Result<Done> + Sync,
) -> Result<Vec<Done>> {
    let deadline = interrupt::deadline();
    let work = |item: &Item| interrupt::at_deadline(deadline, || work(item));
    match threads {
        Threads::All => items.par_iter().map(work).collect(),
        Threads::One => items.iter().map(work).collect(),
    }
}

/// Groups `items` into units of work.
pub fn groups<T>(mut items: impl Iterator<Item = T>, size: usize) -> impl Iterator<Item = Vec<T>> {
    iter::from_fn(move || {
        Some(items.by_ref().take(size).collect::<Vec<T>>()).filter(|group| !group.is_empty())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stopping_and_resuming_loses_and_reorders_nothing() {
        let (mut units, mut seen) = (0..1000, Vec::new());
        let mut rounds = 0;
        while !units.is_empty() {
            rounds += 1;
            in_order(
                Threads::All,
                &mut units,
                |unit| unit,
                |unit| {
                    seen.push(unit);
                    if unit == 0 || unit == 500 {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                },
            );
        }
        assert_eq!(seen, (0..1000).collect::<Vec<_>>());
        assert!(rounds <= 3);
    }

    #[test]
    fn the_first_break_ends_endless_work() {
        let take =
            |unit| if unit >= 77 { ControlFlow::Break(unit) } else { ControlFlow::Continue(()) };
        assert_eq!(until_break(Threads::All, 0.., |unit: u64| unit, take), Some(77));
    }
}
