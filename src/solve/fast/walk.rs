//! Grows the path a step at a time, from whichever end has fewer ways on.

use rustc_hash::FxHashSet;

use super::edges::Edges;
use super::gap::{Gap, first};
use super::plan::Plan;
use crate::solve::{Budget, OverBudget};

#[derive(Default)]
pub struct Walker {
    /// Gaps that cannot be closed. Sound: a gap holds all that the rest of the search depends on.
    dead: FxHashSet<Gap>,
}

impl Walker {
    /// The edges of a path that closes a narrowed `gap`.
    pub fn close(&mut self, gap: Gap, budget: &mut Budget) -> Result<Option<Edges>, OverBudget> {
        budget.spend()?;
        if gap.steps == 1 {
            return Ok(Some(Edges::within(gap.ends())));
        }
        if self.dead.contains(&gap) {
            return Ok(None);
        }
        let Some((live, mut exits)) = self.choose_end(gap) else { return Ok(None) };
        // A cell with few ways on is the first to be cut off, so it is entered first.
        let ways_on = Edges::within(live.free).degrees();
        let ranks = [!ways_on.one, !ways_on.two, !ways_on.three, live.free];
        while let Some(rank) = ranks.iter().find(|&rank| rank & exits != 0) {
            let next = first(rank & exits);
            exits &= !next;
            let rest =
                Gap { free: live.free & !next, head: next, tail: live.tail, steps: live.steps - 1 };
            if let Some(rest) = rest.narrowed()
                && let Some(path) = self.close(rest, budget)?
            {
                return Ok(Some(path | Edges::within(live.head | next)));
            }
        }
        self.dead.insert(gap);
        Ok(None)
    }

    /// The gap with the end to grow as its head, and the cells that this end may step to.
    ///
    /// Sound: a path read backwards is a path.
    fn choose_end(&self, gap: Gap) -> Option<(Gap, u64)> {
        // A plan costs as much as ten steps, so it waits until the walk has had to back up.
        let (gap, allowed) = if self.dead.is_empty() {
            (gap, Edges::within(gap.free | gap.ends()))
        } else {
            Plan::of(gap).map(|plan| (plan.gap, plan.allowed))?
        };
        [gap, Gap { head: gap.tail, tail: gap.head, ..gap }]
            .map(|gap| (gap, allowed.from(gap.head) & gap.free))
            .into_iter()
            .min_by_key(|(_, exits)| exits.count_ones())
    }
}
