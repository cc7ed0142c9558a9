//! Makes the case with a given index: choose a kind of T, draw mazes until one has such a T.

use anyhow::{Context, Result};

use super::aim::Aim;
use super::skeleton::Skeleton;
use super::{Draws, Family, Request, Seed, Steps};
use crate::maze::{Case, MAX_STEPS, Maze, bits};
use crate::solve::frontier;
use crate::support::text::grouped;

/// Kinds of T tried for one case.
const ROUNDS: u32 = 200;
/// Mazes tried for one kind of T. The later half are built to suit it.
const TRIES: u32 = 10;

/// Sizes with a shorter side than this are drawn less often.
const FULL_WEIGHT_SIDE: usize = 4;

pub struct Generator {
    plan: GeneratorPlan,
    seed: Seed,
    /// Proof that the request can be met. It stands in for a case that runs out of tries, so a
    /// request is refused at once or not at all.
    witness: (Case, bool),
}

impl Generator {
    pub fn new(request: Request, seed: Seed) -> Result<Self> {
        request.check_ranges()?;
        let plan = GeneratorPlan { request, aims: request.aims()?, sizes: request.sizes()? };
        let witness = plan.case(&mut Draws::new(&Seed::new("witness"), 0)).with_context(|| {
            let hint = match request.steps {
                Steps::Aimed(Aim::Gap) => {
                    "a gap needs a loop of open cells round a wall, so 3x3 or more"
                }
                _ => "allow other sizes, walls or values of T",
            };
            format!(
                "no case fits these options ({} mazes tried): {hint}",
                grouped((ROUNDS * TRIES).into())
            )
        })?;
        Ok(Self { plan, seed, witness })
    }

    /// The default mix, which every side limit can meet.
    pub fn mixed(max_side: usize, seed: Seed) -> Self {
        Self::new(Request::up_to(max_side), seed).expect("the default mix fits every side limit")
    }

    /// A case and its answer.
    pub fn case(&self, index: u64) -> (Case, bool) {
        if self.plan.request.steps != Steps::All {
            return self.plan.case(&mut Draws::new(&self.seed, index)).unwrap_or(self.witness);
        }
        let per_maze = u64::from(MAX_STEPS);
        let case = Case::new(self.maze(index / per_maze), (index % per_maze) as u32 + 1);
        (case, frontier::lengths(&case.maze).contains(case.steps))
    }

    /// A maze with no T in mind.
    pub fn maze(&self, index: u64) -> Maze {
        let mut draws = Draws::new(&self.seed, index);
        (0..ROUNDS * TRIES)
            .find_map(|_| self.plan.maze(Aim::Any, false, &mut draws))
            .unwrap_or(self.witness.0.maze)
    }
}

struct GeneratorPlan {
    request: Request,
    aims: Vec<(Aim, u32)>,
    sizes: Vec<(usize, usize)>,
}

impl GeneratorPlan {
    fn case(&self, draws: &mut Draws) -> Option<(Case, bool)> {
        (0..ROUNDS).find_map(|_| {
            let aim = draws.weighted(self.aims.iter().copied())?;
            (0..TRIES).find_map(|tried| {
                let maze = self.maze(aim, tried >= TRIES / 2, draws)?;
                let lengths = frontier::lengths(&maze);
                let fitting = maze.every_case().filter(|case| {
                    self.request.step_range().contains(case.steps)
                        && self.request.answer.is_none_or(|yes| yes == lengths.contains(case.steps))
                        && aim.is_met_by(case, lengths)
                });
                draws.pick(fitting).map(|case| (case, lengths.contains(case.steps)))
            })
        })
    }

    fn maze(&self, aim: Aim, is_tailored: bool, draws: &mut Draws) -> Option<Maze> {
        // Small sizes have few mazes, so equal shares would repeat them.
        let weight = |side: usize| side.min(FULL_WEIGHT_SIDE).pow(2) as u32;
        let (rows, cols) = draws
            .weighted(self.sizes.iter().map(|&size| (size, weight(size.0) * weight(size.1))))?;
        let suited = Family::MIX
            .into_iter()
            .filter(|&(family, _)| family != Family::Sealed || !aim.needs_a_path());
        let family = self.request.family.or_else(|| draws.weighted(suited))?;

        let grid = bits::rectangle(rows, cols);
        let counts = self.request.wall_counts(rows * cols);
        let walls = family.walls(rows, cols, draws);
        let skeleton = if family == Family::Sealed {
            Skeleton::pocket(grid, draws)
        } else if is_tailored && aim == Aim::Gap && family != Family::Open {
            Skeleton::ring(rows, cols, draws)
        } else if family == Family::Winding && !is_tailored {
            Skeleton::winding(grid, draws)
        } else if is_tailored && aim.needs_a_path() || family == Family::Planted {
            let wanted = self.request.step_range();
            let room = grid.count_ones() - counts.low - 1;
            let steps = draws.pick(wanted.low.min(room)..=wanted.high.min(room))?;
            Skeleton::path(grid, steps, draws)
        } else {
            Skeleton::ends(grid & !walls, draws)
        }?;

        let mut walls = walls & !skeleton.open | skeleton.walls;
        if self.request.walls.is_some() && family != Family::Open {
            let room = (grid & !skeleton.open).count_ones();
            let wanted =
                draws.pick(counts.low.max(skeleton.walls.count_ones())..=counts.high.min(room))?;
            let adjustable = if wanted > walls.count_ones() {
                grid & !walls & !skeleton.open
            } else {
                walls & !skeleton.walls
            };
            walls ^= draws.cells(adjustable, wanted.abs_diff(walls.count_ones()))?;
        }
        Maze::new(rows, cols, skeleton.start, skeleton.door, walls)
            .filter(|_| counts.contains(walls.count_ones()))
    }
}
