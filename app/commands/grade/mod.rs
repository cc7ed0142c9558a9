//! Grades a data set, and gives a class its marks.

pub mod class;
mod command;
pub mod data;
pub mod judge_config;
pub mod report;
pub mod scoring;

pub use command::Args;
