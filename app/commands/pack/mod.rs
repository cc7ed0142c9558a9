//! Data for online judges: selecting it, mending it, grading it, and writing it in their formats.

mod command;
mod data_set;
mod formats;
mod goal;
mod leftovers;
mod report;

mod destination;
pub mod extend;
mod purpose;
mod select;
pub mod shape;
mod statement;

pub use command::Args;
pub use data_set::{DataFile, DataSet};
pub use destination::Destination;
pub use formats::Format;
pub use purpose::Purpose;
pub use select::{add_missing, select, select_fewest};
pub use shape::{Group, Level, Shape, Subtask};
