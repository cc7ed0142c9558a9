//! A DMOJ problem folder. Its limits are set on the site, and come with each submission.

use super::{Tree, flat};
use crate::commands::pack::DataSet;

pub fn render(data: &DataSet) -> Tree {
    let mut config = "test_cases:\n".to_owned();
    for (place, group) in data.shape.groups.iter().enumerate() {
        config += &format!("- points: {}\n  batched:\n", group.points);
        for (number, _) in data.in_group(place) {
            config += &format!("  - {{in: {number}.in, out: {number}.out}}\n");
        }
    }
    let mut tree = flat::render(data, "");
    tree.add("init.yml", config);
    tree
}
