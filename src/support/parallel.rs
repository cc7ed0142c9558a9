//! Runs work in parallel, with results that do not depend on the number of threads.

use std::collections::BTreeMap;
use std::iter;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use rayon::iter::{IntoParallelRefIterator, ParallelBridge, ParallelIterator};

use super::interrupt::Stop;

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

/// Runs `work` on `threads` and hands the results to `take` in the order of `units`, until it
/// breaks.
///
/// Work that is under way at the break is interrupted, and `take` does not see it. After any other
/// interrupt no further unit is drawn, and those under way still reach `take`.
pub fn until_break<Unit: Send, Done: Send, Why: Send>(
    threads: Threads,
    mut units: impl Iterator<Item = Unit> + Send,
    work: impl Fn(Unit) -> Done + Sync,
    take: impl FnMut(Done) -> ControlFlow<Why> + Send,
) -> Option<Why> {
    let has_broken: Arc<AtomicBool> = Arc::default();
    let stop = Stop::current().or_when(&has_broken);
    let queue = Mutex::new(Queue { next: 0, waiting: BTreeMap::new(), take, why: None });
    let drawn = iter::from_fn(|| if stop.is_due() { None } else { units.next() });
    let run = |(index, unit): (usize, Unit)| {
        let done = stop.apply_to(|| work(unit));
        let queue = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
        queue.waiting.insert(index, done);
        while queue.why.is_none()
            && let Some(done) = queue.waiting.remove(&queue.next)
        {
            queue.next += 1;
            queue.why = (queue.take)(done).break_value();
        }
        has_broken.store(queue.why.is_some(), Ordering::SeqCst);
    };
    match threads {
        Threads::All => drawn.enumerate().par_bridge().for_each(run),
        Threads::One => drawn.enumerate().for_each(run),
    }
    queue.into_inner().unwrap_or_else(PoisonError::into_inner).why
}

/// Holds each result until all earlier ones have been taken.
struct Queue<Done, Take, Why> {
    next: usize,
    waiting: BTreeMap<usize, Done>,
    take: Take,
    why: Option<Why>,
}

/// Runs `work` on each item. Returns the results in order, or the first error.
pub fn try_map<Item: Sync, Done: Send>(
    threads: Threads,
    items: &[Item],
    work: impl Fn(&Item) -> Result<Done> + Sync,
) -> Result<Vec<Done>> {
    let stop = Stop::current();
    let work = |item: &Item| stop.apply_to(|| work(item));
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
    fn results_come_in_order_and_a_break_interrupts_the_rest() {
        let work = |unit: u32| {
            while unit > 500 && !crate::support::interrupt::is_due() {}
            unit
        };
        let mut seen = Vec::new();
        until_break(Threads::All, 0..1000, work, |unit| {
            seen.push(unit);
            if unit == 500 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!(seen, (0..=500).collect::<Vec<_>>());
    }

    #[test]
    fn the_first_break_ends_endless_work() {
        let take =
            |unit| if unit >= 77 { ControlFlow::Break(unit) } else { ControlFlow::Continue(()) };
        assert_eq!(until_break(Threads::All, 0.., |unit: u64| unit, take), Some(77));
    }
}
