//! Mazes from a fuzzer's bytes.

use arbitrary::{Arbitrary, Unstructured};

use crate::hdu::{Reader, Strictness};
use crate::maze::{MAX_SIDE, Maze};

/// More than one, so that state carried between them shows.
const MAZES_PER_INPUT: usize = 2;

/// At least one maze. Text in the judge's format stands for itself, so `corpus/` can be the seeds.
pub fn mazes(data: &[u8]) -> Vec<Maze> {
    if data.first().is_some_and(u8::is_ascii_digit) {
        let cases =
            Reader::new(data, Strictness::Limits { max_side: MAX_SIDE }).map_while(Result::ok);
        let written: Vec<Maze> = cases.take(MAZES_PER_INPUT).map(|case| case.maze).collect();
        if !written.is_empty() {
            return written;
        }
    }
    let (mut bytes, mut mazes) = (Unstructured::new(data), Vec::new());
    while mazes.is_empty() || mazes.len() < MAZES_PER_INPUT && !bytes.is_empty() {
        mazes.push(Maze::arbitrary(&mut bytes).expect("any bytes make a maze"));
    }
    mazes
}
