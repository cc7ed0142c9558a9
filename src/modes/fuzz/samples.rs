//! Seeded inputs, for running the targets under `cargo test`.

use crate::findings::corpus;
use crate::generate::{Draws, Seed};

pub fn noise(index: u64) -> Vec<u8> {
    let mut draws = Draws::new(&Seed::new("smoke"), index);
    (0..draws.below(40)).map(|_| draws.below(256) as u8).collect()
}

pub fn seeds() -> Vec<Vec<u8>> {
    corpus::built_in().iter().map(|entry| entry.load().unwrap().bytes).collect()
}

pub fn smoke_inputs(runs: u64) -> impl Iterator<Item = Vec<u8>> {
    [vec![], vec![0; 64], vec![255; 64]].into_iter().chain(seeds()).chain((0..runs).map(noise))
}
