//! Chooses the files of a data set. Every choice follows from the seed.

mod bulk;
mod hard;
mod long_paths;
mod selector;

use self::selector::Selector;
use super::{DataSet, Level};
use crate::generate::{Seed, special};
use crate::hdu;

/// One opener in this many starts a mixed file, which gives eight files with two of each kind of T.
const OPENERS_PER_MIXED_FILE: usize = 3;
/// More than one, so that a coach who drops a file loses no fault.
const TRAP_FILES: usize = 2;

/// `max_side` is 6 or 7.
pub fn select(seed: &Seed, level: Level, max_side: usize) -> DataSet {
    let mut set = DataSet { files: Vec::new(), level, max_side };
    let mut selector = Selector::new(seed, max_side);
    set.add("sample", &selector.claim(hdu::sample()));
    let openers = selector.claim(special::openers().into_iter().step_by(OPENERS_PER_MIXED_FILE));
    let parity = selector.claim(special::parity_file(max_side, &mut selector.draws("parity", 0)));
    for (index, &opener) in openers.iter().enumerate() {
        set.add("mixed", &selector.mixed(index, opener));
    }
    for index in 0..TRAP_FILES {
        set.add("traps", &selector.traps(index));
    }
    set.add("many", &selector.many());
    let paths = selector.long_paths(level);
    set.add("every-t", &[selector.every_no(), paths.cheap].concat());
    for case in paths.costly {
        set.add("long-path", &[case]);
    }
    set.add("parity", &parity);
    if level == Level::Hard {
        set.add("hard", &[selector.hard(), paths.unfair].concat());
    }
    set
}
