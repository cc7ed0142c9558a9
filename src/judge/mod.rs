//! Data for online judges: selecting it, mending it, grading it, and writing it in their formats.

mod coverage;
mod data_set;
mod formats;
mod goal;
mod grade;
mod leftovers;

pub(crate) mod mend;
mod output;
mod purpose;
mod scoring;
mod select;
mod shape;
mod statement;

pub(crate) use data_set::{DataFile, DataSet};
pub(crate) use formats::Format;
pub(crate) use grade::{FileGrade, Grade, Problem, grade};
pub(crate) use output::Destination;
pub(crate) use purpose::Purpose;
pub(crate) use scoring::{Combining, ScoredGroup, Scoring, read_scoring};
pub(crate) use select::{add_missing, select, select_fewest};
pub(crate) use shape::{Group, Level, Shape, Subtask};
