//! A YES for every T. The longest ones need near-open mazes, so they are costly however they are
//! chosen, and the choice goes to those that a plain search happens to solve soonest.

use std::ops::ControlFlow;

use tempter::internal::generate::{price, special};
use tempter::internal::maze::{Case, JUDGE_SIDE};
use tempter::internal::solve::{Budget, pruned};
use tempter::internal::support::parallel;

use super::selector::Selector;
use crate::commands::pack::Level;

/// The cheap paths get two thirds of a file. The NO for each T takes the rest.
const CHEAP_PATHS_PRICE: u64 = price::BULK_FILE * 2 / 3;
const CANDIDATES: usize = 20;
/// Drawing a path that nearly fills the grid often fails.
const MAX_TRIES: usize = 20 * CANDIDATES;
/// The easiest is taken from this many affordable candidates.
const FINALISTS: usize = 5;
/// An open 6x6 costs 22 to 32 million, depending on where S is. This takes the cheaper half.
const MAX_PRICE: u64 = 23_000_000;
const NODES_PER_ORDER: Budget = Budget(300_000);

#[derive(Default)]
pub struct LongPaths {
    /// These can share a file.
    pub cheap: Vec<Case>,
    /// Each of these is fair alone.
    pub costly: Vec<Case>,
    /// Each of these is fair alone, and slow to solve.
    pub slow: Vec<Case>,
    /// These cover each T that no fair case was found for.
    pub unfair: Vec<Case>,
}

impl Selector {
    pub(super) fn long_paths(&mut self) -> LongPaths {
        let (mut paths, longest) =
            (LongPaths::default(), (self.max_side * self.max_side - 1) as u32);
        if self.max_side >= JUDGE_SIDE {
            paths.slow = self.claim(slow_yeses());
        }
        let is_needed = |&steps: &u32| paths.slow.iter().all(|case| case.steps != steps);
        let needed: Vec<u32> = (1..=longest).filter(is_needed).collect();
        let mut price_left = CHEAP_PATHS_PRICE;
        let first_unfair = parallel::until_break(
            parallel::Threads::All,
            needed.into_iter(),
            |steps| (steps, self.easiest(steps)),
            |(steps, easiest)| {
                let Some((case, price)) = easiest else { return ControlFlow::Break(steps) };
                if price <= price::BULK_CASE.min(price_left) {
                    price_left -= price;
                    paths.cheap.push(case);
                } else {
                    paths.costly.push(case);
                }
                ControlFlow::Continue(())
            },
        );
        if let Some(first) = first_unfair.filter(|_| self.level == Level::Hard) {
            paths.unfair =
                (first..=longest).filter_map(|steps| self.paths_of(steps).next()).collect();
        }
        self.taken.extend(paths.cheap.iter().chain(&paths.costly).chain(&paths.unfair));
        paths
    }

    fn paths_of(&self, steps: u32) -> impl Iterator<Item = Case> {
        let mut draws = self.draws("long path", steps.into());
        let side = self.max_side;
        (0..MAX_TRIES)
            .filter_map(move |_| special::bare_path(side, steps, &mut draws))
            .filter(|case| !self.taken.contains(case))
    }

    fn easiest(&self, steps: u32) -> Option<(Case, u64)> {
        let affordable = self
            .paths_of(steps)
            .take(CANDIDATES)
            .filter_map(|case| Some((case, price::of(&case, MAX_PRICE)?)));
        let finalists: Vec<(Case, u64)> = affordable.take(FINALISTS).collect();
        let cheapest = finalists.iter().min_by_key(|(_, price)| *price);
        let nodes = |(case, _): &&(Case, u64)| pruned::nodes_in_all_orders(case, NODES_PER_ORDER);
        let in_bulk = cheapest.filter(|(_, price)| *price <= price::BULK_CASE);
        in_bulk.or_else(|| finalists.iter().min_by_key(nodes)).copied()
    }
}

/// Whichever of left and right a plain search tries first, it visits over three million cells on
/// one of these before it finds a path. Slower ones exist, but would time out Python.
fn slow_yeses() -> [Case; 2] {
    ["....D. ....S.", ".D.... .S...."].map(|last_rows| {
        let maze = format!("...... ...... ...... ...... {last_rows}").parse();
        Case::new(maze.expect("this is a maze"), (JUDGE_SIDE * JUDGE_SIDE - 1) as u32)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_yes_is_fair_and_every_order_has_one() {
        const NODES: u64 = 3_000_000;
        for order in pruned::every_order() {
            let is_slow = |case: &Case| pruned::nodes(case, order, Budget(NODES)) == NODES;
            assert!(slow_yeses().iter().any(is_slow), "{order:?}");
        }
        assert!(slow_yeses().iter().all(|case| price::of(case, price::FAIR_FILE).is_some()));
    }
}
