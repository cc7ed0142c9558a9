//! Adds to a data set only what it lacks.

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use tempter::internal::generate::Seed;

use super::fit::{Amount, Pool};
use super::selector::Selector;
use crate::commands::pack::goal::{Goal, Goals};
use crate::commands::pack::{DataFile, DataSet, Purpose, Shape};

/// These files take the time of all their cases, so they are added whole.
const SLOW_FILES: [(Purpose, Goal); 2] =
    [(Purpose::Parity, Goal::Parity), (Purpose::Hard, Goal::Hard)];

/// Selects the sample, and the fewest cases that were found to meet every goal.
pub fn select_fewest(seed: &Seed, shape: Shape) -> DataSet {
    let mut data = DataSet::new(shape);
    data.add_sample_if_it_fits();
    add_missing(seed, &mut data);
    data
}

/// Adds only what the data lacks. It stops when the shape has no room for another file.
pub fn add_missing(seed: &Seed, data: &mut DataSet) {
    let groups = data.shape.groups.len();
    for group in 0..groups {
        let is_empty = |&later: &usize| data.in_group(later).next().is_none();
        let kept_for_later = (group + 1..groups).filter(is_empty).count();
        let mut selector = Selector::new(seed, data, group);
        let room = data.room().saturating_sub(kept_for_later);
        for mut file in missing_files(&mut selector, data).into_iter().take(room) {
            selector.give_both_answers(&mut file, data.shape.most_cases());
            data.add(file);
        }
    }
}

/// Returns the files that the group lacks, the most useful first.
fn missing_files(selector: &mut Selector, data: &DataSet) -> Vec<DataFile> {
    let held: Vec<&DataFile> = data.in_group(selector.group).map(|(_, file)| file).collect();
    let mut met: Goals = held.par_iter().flat_map_iter(|file| Goal::of_file(&file.cases)).collect();
    let most_cases = data.shape.most_cases();

    let (mut slow, mut others) = (Vec::new(), Vec::new());
    for file in selector.usual_files(data.shape.has_subtasks()) {
        match SLOW_FILES.iter().find(|(purpose, _)| file.is_for(purpose)) {
            Some((_, goal)) if met.contains(goal) => {}
            Some(_) => {
                let pool = Pool::of(&[file], selector.group);
                slow.push(pool.file(most_cases, Amount::AllThatFit, &mut Goals::new()));
            }
            None => others.push(file),
        }
    }
    let pool = Pool::of(&others, selector.group);
    let mut files: Vec<DataFile> =
        std::iter::repeat_with(|| pool.file(most_cases, Amount::Needed, &mut met))
            .take_while(|file| !file.cases.is_empty())
            .collect();
    // The first file has the faults. Those after it have only some T each.
    let place = files.len().min(1);
    files.splice(place..place, slow);
    files
}
