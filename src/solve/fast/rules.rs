//! What follows from a plan. Each rule only adds to what is known.

use super::bounds;
use super::edges::Edges;
use super::plan::Plan;
use super::subproblem::Subproblem;

impl Plan {
    /// The plan before any choice, or `None` if the rules show that there is no path.
    pub fn of(problem: Subproblem) -> Option<Self> {
        // Sound: a path that takes an edge between its two ends has one step.
        let shortcut = if problem.steps > 1 { Edges::within(problem.ends()) } else { Edges::NONE };
        let allowed = Edges::within(problem.free | problem.ends()) - shortcut;
        Self { problem, needed: 0, allowed, forced: Edges::NONE }.settled()
    }

    /// Applies every rule until none adds anything. `None` if they leave no path.
    pub fn settled(mut self) -> Option<Self> {
        loop {
            let before = self;
            self.count_colours()?;
            self.force_edges()?;
            self.forbid_edges()?;
            if self == before {
                self.problem.free &= bounds::chain_of_blocks(&self)?;
                if self == before {
                    return bounds::has_enough_edges(&self).then_some(self);
                }
            }
        }
    }

    /// Sound: the path takes an exact number of each colour (see `Subproblem::needs`). With none to
    /// spare it takes them all, and once that many are needed it takes no other.
    fn count_colours(&mut self) -> Option<()> {
        for (colour, wanted) in self.problem.needs() {
            let spare = (self.problem.free & colour).count_ones().checked_sub(wanted)?;
            let unchosen = wanted.checked_sub((self.needed & colour).count_ones())?;
            if spare == 0 {
                self.needed |= self.problem.free & colour;
            } else if unchosen == 0 {
                self.problem.free &= self.needed | !colour;
            }
        }
        Some(())
    }

    /// Sound: a cell on the path has two edges, and an end has one. A cell with fewer left is off
    /// the path, and a needed cell with just that many takes them all.
    fn force_edges(&mut self) -> Option<()> {
        let (ends, left) = (self.problem.ends(), self.allowed.degrees());
        self.problem.free &= left.two;
        let without_choice = self.needed & !left.three | ends & !left.two;
        self.forced = self.forced | self.allowed & Edges::touching(without_choice);
        (self.needed & !self.problem.free == 0 && ends & !left.one == 0).then_some(())
    }

    /// Sound: a cell with all its edges forced takes no more, and a path holds no loop.
    fn forbid_edges(&mut self) -> Option<()> {
        let (ends, taken) = (self.problem.ends(), self.forced.degrees());
        self.needed |= taken.one & !ends;
        let barred = Edges::touching(taken.two | taken.one & ends) | self.forced.closing_squares();
        self.allowed =
            self.allowed & (Edges::within(self.problem.free | ends) - barred) | self.forced;
        (taken.three | taken.two & ends == 0).then_some(())
    }
}
