//! Luogu's test data, with the limits and the score of each file.

use super::{Tree, flat};
use crate::commands::grade::scoring::{FULL_POINTS, even_share};
use crate::commands::pack::DataSet;
use crate::commands::pack::statement::{MEMORY_LIMIT_MIB, TIME_LIMIT_MS};

const KIB_PER_MIB: u32 = 1024;

pub fn render(data: &DataSet) -> Tree {
    let mut config = String::new();
    for (number, file) in data.numbered() {
        let (score, subtask) = if data.shape.has_subtasks() {
            (data.shape.groups[file.group].points as usize, file.group + 1)
        } else {
            (even_share(FULL_POINTS as usize, number, data.files.len()), 0)
        };
        config += &format!(
            "{number}.in:\n  timeLimit: {TIME_LIMIT_MS}\n  memoryLimit: {}\n  score: {score}\n  \
             subtaskId: {subtask}\n",
            MEMORY_LIMIT_MIB * KIB_PER_MIB
        );
    }
    let mut tree = flat::render(data, "");
    tree.add("config.yml", config);
    tree
}
