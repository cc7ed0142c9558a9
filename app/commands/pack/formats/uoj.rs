//! UOJ's data folder.

use super::{Tree, flat};
use crate::commands::pack::DataSet;
use crate::commands::pack::statement::{MEMORY_LIMIT_MIB, SHORT_NAME, TIME_LIMIT_SECONDS};

pub fn render(data: &DataSet) -> Tree {
    // Not the `yesno` checker, which compares only the first word.
    let mut config = format!(
        "use_builtin_judger on\nuse_builtin_checker wcmp\n\
         n_tests {}\nn_ex_tests 1\nn_sample_tests 1\n\
         input_pre {SHORT_NAME}\ninput_suf in\noutput_pre {SHORT_NAME}\noutput_suf out\n\
         time_limit {TIME_LIMIT_SECONDS}\nmemory_limit {MEMORY_LIMIT_MIB}\nn_subtasks {}\n",
        data.files.len(),
        data.shape.groups.len()
    );
    let mut last_test = 0;
    for (place, group) in data.shape.groups.iter().enumerate() {
        let (subtask, points) = (place + 1, group.points);
        last_test += data.in_group(place).count();
        config += &format!("subtask_end_{subtask} {last_test}\nsubtask_score_{subtask} {points}\n");
    }
    let mut tree = flat::render(data, SHORT_NAME);
    tree.add("problem.conf", config);
    tree.add_test(format!("ex_{SHORT_NAME}1.in"), format!("ex_{SHORT_NAME}1.out"), &data.sample());
    tree
}
