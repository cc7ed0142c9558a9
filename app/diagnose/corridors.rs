//! Mazes that hardly any mistake in a search gets wrong: one corridor, with T as its length. A
//! program that fails them has not read them correctly.

use tempter::internal::compare::Batch;
use tempter::internal::maze::{Case, Maze};

const SQUARE: [&str; 8] = [
    "S.X XXX X.D",
    "DX.. XXX. X.X. X..S",
    "SXX. .XX. XXX. .X.D",
    "S.X X.X X.D",
    "D... XXX. .XX. .XXS",
    "XX.S XX.X D..X XXX.",
    "XX.D XX.X S..X XXX.",
    "SXX.. .XXX. ...XX XX.XX .X..D",
];
const OBLONG: [&str; 6] = [
    "S.X. XXXD",
    "SX XX X. .D",
    "S... .XXD",
    "S. .X .X .D",
    "XXX.S D...X XXX..",
    "XXD XX. X.. X.X S.X",
];

/// Returns the square corridors. Each NO comes before any YES, so that a flag that is never cleared
/// does no harm.
pub fn square() -> Batch {
    answered(&SQUARE)
}

pub fn oblong() -> Batch {
    answered(&OBLONG)
}

fn answered(mazes: &[&str]) -> Batch {
    let answer = |text: &&str| {
        let maze: Maze = text.parse().expect("these are mazes");
        let is_joined = maze.reachable() & maze.door_cell().bit() != 0;
        (Case::new(maze, maze.distance()), is_joined)
    };
    mazes.iter().map(answer).collect()
}

#[test]
fn the_answers_are_correct_and_every_no_comes_first() {
    for batch in [square(), oblong()] {
        let judged = Batch::new(&batch.cases, tempter::internal::solve::Oracles::QUICK).unwrap();
        assert_eq!(batch.expected, judged.expected);
        assert!(batch.expected.is_sorted() && batch.expected.first() != batch.expected.last());
    }
}
