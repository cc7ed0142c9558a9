//! Makes mazes and cases from a seed.
//!
//! To make a case, [`Generator`] chooses a kind of T and draws mazes until one has such a T. What
//! it gives for a request and a seed is frozen: tests/data/golden.txt pins it. So no weight, draw
//! or order of draws may change here or in `draws`, `layout` or `request`. A better generator is a
//! new family or flag that the default mix does not use.

pub mod bytes;
pub mod climb;
mod draws;
mod layout;
pub mod price;
mod request;
pub mod special;
mod units;
pub mod varied;

pub use draws::{Draws, Seed};
pub use layout::Family;
pub use request::{Request, Span, Steps};
pub use units::Units;

use anyhow::{Context, Result};

use self::layout::Skeleton;
use self::request::Aim;
use crate::maze::{Case, MAX_STEPS, Maze, bits};
use crate::solve::frontier;
use crate::support::text::grouped;

/// This many kinds of T are tried for one case.
const ROUNDS: u32 = 200;
/// This many mazes are tried for one kind of T. The later half are built to suit it.
const TRIES: u32 = 10;

/// Sizes with a shorter side than this are drawn less often.
const FULL_WEIGHT_SIDE: usize = 4;

pub struct Generator {
    sampler: Sampler,
    seed: Seed,
    /// A case that proves that the request can be met. It stands in for a case that runs out of
    /// tries, so a request is refused at once or not at all.
    witness: (Case, bool),
}

impl Generator {
    pub fn new(request: Request, seed: Seed) -> Result<Self> {
        request.check_ranges()?;
        let sampler = Sampler { request, aims: request.aims()?, sizes: request.sizes()? };
        let witness =
            sampler.case(&mut Draws::new(&Seed::new("witness"), 0)).with_context(|| {
                let hint = match request.steps {
                    Steps::Aimed(Aim::Gap) => {
                        "a gap needs a loop of open cells round a wall, so 3x3 or more"
                    }
                    _ => "allow other sizes, walls or values of T",
                };
                let tried = grouped((ROUNDS * TRIES).into());
                format!("no case fits these options ({tried} mazes tried): {hint}")
            })?;
        Ok(Self { sampler, seed, witness })
    }

    /// Makes a generator of the default mix, which every side limit can meet.
    pub fn mixed(max_side: usize, seed: Seed) -> Self {
        Self::new(Request::up_to(max_side), seed).expect("the default mix fits every side limit")
    }

    /// Returns the case with this index, and its answer.
    pub fn case(&self, index: u64) -> (Case, bool) {
        if self.sampler.request.steps != Steps::All {
            return self.sampler.case(&mut Draws::new(&self.seed, index)).unwrap_or(self.witness);
        }
        let per_maze = u64::from(MAX_STEPS);
        let case = Case::new(self.maze(index / per_maze), (index % per_maze) as u32 + 1);
        (case, frontier::lengths(&case.maze).contains(case.steps))
    }

    /// Returns the maze with this index, which is drawn with no T in mind.
    pub fn maze(&self, index: u64) -> Maze {
        let mut draws = Draws::new(&self.seed, index);
        (0..ROUNDS * TRIES)
            .find_map(|_| self.sampler.maze(Aim::Any, false, &mut draws))
            .unwrap_or(self.witness.0.maze)
    }
}

struct Sampler {
    request: Request,
    aims: Vec<(Aim, u32)>,
    sizes: Vec<(usize, usize)>,
}

impl Sampler {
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

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, HashSet};

    use super::*;
    use crate::maze::{self, Reason};
    use crate::solve::Oracles;

    fn cases(request: Request, count: u64) -> Vec<(Case, bool)> {
        let generator = Generator::new(request, Seed::new("tests")).unwrap();
        (0..count).map(|index| generator.case(index)).collect()
    }

    fn sized(rows: u32, cols: u32) -> Request {
        Request { rows: Some(Span::only(rows)), cols: Some(Span::only(cols)), ..Request::up_to(7) }
    }

    #[test]
    fn the_default_mix_is_balanced_varied_and_rarely_repeats() {
        let cases = cases(Request::up_to(7), 10_000);
        let mut kinds: BTreeMap<String, u32> = BTreeMap::new();
        for (case, yes) in &cases {
            let lengths = Oracles::QUICK.answer(&case.maze).unwrap().lengths;
            assert_eq!(*yes, lengths.contains(case.steps), "{case:?}");
            let named = Aim::NAMED
                .iter()
                .filter(|(_, aim)| aim.is_met_by(case, lengths))
                .map(|(name, _)| *name);
            for kind in named.chain([Reason::of(case, lengths).map_or("YES", Reason::name)]) {
                *kinds.entry(kind.to_owned()).or_default() += 1;
            }
        }
        assert!((4700..5400).contains(&kinds["YES"]), "{kinds:?}");
        // There are six named kinds, YES, and seven reasons for NO, of which parity is also a named
        // kind.
        assert_eq!(kinds.len(), 13, "{kinds:?}");
        assert!(kinds.values().all(|&count| count >= 100), "{kinds:?}");
        let sizes: HashSet<_> =
            cases.iter().map(|(case, _)| (case.maze.rows(), case.maze.cols())).collect();
        assert_eq!(sizes.len(), 36);
        let steps: HashSet<_> = cases.iter().map(|(case, _)| case.steps).collect();
        assert_eq!(steps.len(), 49);
        let repeats = cases.len() - cases.iter().collect::<HashSet<_>>().len();
        assert!(repeats < 100, "{repeats} repeats");
    }

    #[test]
    fn rare_requests_are_built_and_still_vary() {
        let yes = |steps| Request {
            steps: Steps::Within(Span::only(steps)),
            answer: Some(true),
            ..sized(7, 7)
        };
        for request in [
            yes(48),
            Request { family: Some(Family::Uniform), ..yes(47) },
            Request { walls: Some(Span::only(50)), ..yes(24) },
            Request { rows: None, cols: None, ..yes(48) },
            Request { steps: Steps::Aimed(Aim::Gap), walls: Some(Span::only(80)), ..sized(7, 7) },
            Request { family: Some(Family::Sealed), walls: Some(Span::only(4)), ..sized(7, 7) },
        ] {
            let distinct: HashSet<_> = cases(request, 40).into_iter().collect();
            assert!(distinct.len() >= 35, "{request:?} gave {} cases", distinct.len());
        }
    }

    #[test]
    fn impossible_requests_say_why() {
        let aimed = |aim| Request { steps: Steps::Aimed(aim), ..Request::up_to(7) };
        for (request, why) in [
            (
                Request { steps: Steps::Within(Span::only(40)), answer: Some(true), ..sized(2, 2) },
                "needs 41 open cells",
            ),
            (Request { answer: Some(true), ..aimed(Aim::Gap) }, "always has the answer NO"),
            (Request { answer: Some(false), ..aimed(Aim::Longest) }, "always has the answer YES"),
            (Request { family: Some(Family::Sealed), ..aimed(Aim::Over) }, "needs a way to D"),
            (Request { family: Some(Family::Open), ..aimed(Aim::Gap) }, "has no gap"),
            (Request { max_side: 2, ..aimed(Aim::Gap) }, "3x3 or more"),
            (Request { max_side: 6, ..sized(7, 2) }, "--rows must be within 2..6"),
            (Request { walls: Some(Span { low: 9, high: 3 }), ..sized(2, 2) }, "empty range"),
        ] {
            let error = Generator::new(request, Seed::new("1")).err().expect(why).to_string();
            assert!(error.contains(why), "{error}");
        }
    }

    #[test]
    fn a_maze_without_walls_has_no_gap() {
        let mazes = maze::sizes(7)
            .filter(|(rows, cols)| rows <= cols)
            .flat_map(|(rows, cols)| Maze::every_open(rows, cols));
        // Swapping S and D changes no length, so half of the mazes are enough.
        for maze in mazes.filter(|maze| maze.start() < maze.door()) {
            assert_eq!(frontier::lengths(&maze).gaps().next(), None, "{maze:?}");
        }
    }

    #[test]
    fn each_family_has_its_mark() {
        let mazes = |family| {
            let request =
                Request { family: Some(family), steps: Steps::Aimed(Aim::Parity), ..sized(6, 6) };
            cases(request, 200).into_iter().map(|(case, _)| case.maze)
        };
        let shortest = |family| mazes(family).map(|maze| frontier::lengths(&maze).shortest());
        assert!(mazes(Family::Open).all(|maze| maze.walls() == 0));
        assert!(shortest(Family::Planted).all(|steps| steps.is_some()));
        assert!(shortest(Family::Corridors).all(|steps| steps.is_some()));
        assert!(shortest(Family::Winding).filter(|&steps| steps >= Some(15)).count() > 50);
        assert!(shortest(Family::Sealed).all(|steps| steps.is_none()));
    }

    #[test]
    fn the_varied_mix_has_the_shapes_that_strong_solvers_err_on() {
        let mut draws = Draws::new(&Seed::new("tests"), 0);
        let (mut winding, mut filled, mut near_open, mut guessed_well) = (0, 0, 0, 0);
        for _ in 0..2000 {
            let maze = varied::maze(6, 6, &mut draws);
            let lengths = frontier::lengths(&maze);
            winding += u32::from(lengths.shortest() >= Some(20));
            filled += u32::from(maze.open_count() > 20 && lengths.contains(maze.open_count() - 1));
            near_open += u32::from(maze.loops() >= 16);
            let guess = price::estimate(&maze).min(100_000);
            let price = price::of_maze(&maze, 100_000).unwrap_or(100_000);
            guessed_well += u32::from(price <= 2 * guess && guess <= 2 * price);
        }
        let counts = [winding, filled, near_open, guessed_well];
        assert!(
            winding > 10 && filled > 100 && near_open > 300 && guessed_well > 1600,
            "{counts:?}"
        );
    }
}
