//! Chooses the files of a data set. Every choice follows from the seed.

mod alike;
mod bulk;
mod companions;
mod files;
mod fit;
mod hard;
mod lone_paths;
mod long_paths;
mod missing;
mod selector;
mod shaped;
mod tight;

pub use missing::{add_missing, select_fewest};
pub use selector::Selector;
pub use shaped::select;
