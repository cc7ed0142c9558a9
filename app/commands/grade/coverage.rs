//! The things that good data has some of. Selecting and grading both count them.

use std::collections::BTreeMap;

use tempter::internal::maze::{self, Case, Lengths, MAX_STEPS, MIN_SIDE, Maze, Reason};
use tempter::internal::support::message::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Location {
    Corner,
    Edge,
    Inside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    /// Rows, columns and answer.
    Size(usize, usize, bool),
    /// T and answer.
    Steps(u32, bool),
    Reason(Reason),
    /// Where S and D are, and the answer.
    Ends(Location, Location, bool),
    /// The answer is YES, and no path is longer than T.
    Longest,
}

#[derive(Clone, Debug, Default)]
pub struct Coverage(BTreeMap<Feature, u64>);

impl Location {
    const ALL: [Self; 3] = [Self::Corner, Self::Edge, Self::Inside];

    /// Describes where `end` is, which is S or D.
    fn description(self, end: &str) -> Message {
        match self {
            Self::Corner => message!("place-corner", end = end),
            Self::Edge => message!("place-edge", end = end),
            Self::Inside => message!("place-inside", end = end),
        }
    }

    pub fn of(maze: &Maze, (row, col): (usize, usize)) -> Self {
        match (row == 0 || row + 1 == maze.rows(), col == 0 || col + 1 == maze.cols()) {
            (true, true) => Self::Corner,
            (false, false) => Self::Inside,
            _ => Self::Edge,
        }
    }
}

impl Feature {
    pub fn of(case: &Case, lengths: Lengths) -> impl Iterator<Item = Self> + Clone + use<> {
        let (maze, yes) = (&case.maze, lengths.contains(case.steps));
        let ends =
            Self::Ends(Location::of(maze, maze.start()), Location::of(maze, maze.door()), yes);
        [Self::Size(maze.rows(), maze.cols(), yes), Self::Steps(case.steps, yes), ends]
            .into_iter()
            .chain(Reason::of(case, lengths).map(Self::Reason))
            .chain((lengths.longest() == Some(case.steps)).then_some(Self::Longest))
    }
}

impl Coverage {
    pub fn add(&mut self, features: impl Iterator<Item = Feature>) {
        for feature in features {
            *self.0.entry(feature).or_default() += 1;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (&feature, count) in &other.0 {
            *self.0.entry(feature).or_default() += count;
        }
    }

    pub fn count(&self, feature: Feature) -> u64 {
        self.0.get(&feature).copied().unwrap_or(0)
    }

    pub fn reasons(&self) -> [(Reason, u64); 7] {
        Reason::ALL.map(|reason| (reason, self.count(Feature::Reason(reason))))
    }

    pub fn missing_sizes(&self, max_side: usize) -> Vec<String> {
        let is_missing = |&(rows, cols): &(usize, usize)| {
            [true, false].iter().all(|&yes| self.count(Feature::Size(rows, cols, yes)) == 0)
        };
        let missing = maze::sizes(max_side).filter(is_missing);
        missing.map(|(rows, cols)| format!("{rows}x{cols}")).collect()
    }

    /// Returns each T that could have this answer within the limits, and never does.
    pub fn missing_steps(&self, yes: bool, max_side: usize) -> Vec<u32> {
        let limit = if yes { (max_side * max_side - 1) as u32 } else { MAX_STEPS };
        (1..=limit).filter(|&steps| self.count(Feature::Steps(steps, yes)) == 0).collect()
    }

    /// Describes where S or D never is, as in "S inside".
    pub fn missing_places(&self, max_side: usize) -> Vec<String> {
        let (mut starts, mut doors) = (Vec::new(), Vec::new());
        for feature in self.0.keys() {
            if let Feature::Ends(start, door, _) = *feature {
                starts.push(start);
                doors.push(door);
            }
        }
        // A 2x2 maze has only corners.
        let locations = if max_side > MIN_SIDE { &Location::ALL[..] } else { &Location::ALL[..1] };
        let mut missing = Vec::new();
        for (end, seen) in [("S", starts), ("D", doors)] {
            let unseen = locations.iter().filter(|location| !seen.contains(location));
            missing.extend(unseen.map(|location| location.description(end).to_string()));
        }
        missing
    }
}
