//! Selects a whole data set in the shape that was asked for.

use tempter::internal::generate::Seed;

use super::fit::{Amount, Pool};
use super::selector::Selector;
use crate::commands::pack::goal::Goals;
use crate::commands::pack::{DataFile, DataSet, Shape};

pub fn select(seed: &Seed, shape: Shape) -> DataSet {
    let mut data = DataSet::new(shape.clone());
    data.add_sample_if_it_fits();
    let mut selectors: Vec<Selector> =
        (0..shape.groups.len()).map(|group| Selector::new(seed, &data, group)).collect();
    let usual: Vec<Vec<DataFile>> =
        selectors.iter_mut().map(|selector| selector.usual_files(shape.has_subtasks())).collect();
    let usual_counts: Vec<usize> = usual.iter().map(Vec::len).collect();
    let counts = match shape.files {
        Some(_) => share_out(data.room(), &usual_counts),
        None => usual_counts,
    };
    for ((mut selector, mut files), count) in selectors.into_iter().zip(usual).zip(counts) {
        files.extend(selector.more_files(count.saturating_sub(files.len())));
        if count < files.len() || shape.cases.is_some() {
            files = cut_down(&files, count, shape.most_cases(), selector.group);
        }
        for mut file in files {
            selector.give_both_answers(&mut file, shape.most_cases());
            data.add(file);
        }
    }
    data
}

/// Gives each group one file, and the rest to whichever is furthest below its usual share.
fn share_out(total: usize, usual: &[usize]) -> Vec<usize> {
    let mut counts = vec![1; usual.len()];
    for _ in usual.len()..total {
        let by_share = |&one: &usize, &other: &usize| {
            (counts[one] * usual[other]).cmp(&(counts[other] * usual[one]))
        };
        let neediest = (0..usual.len()).min_by(by_share).expect("there is a group");
        counts[neediest] += 1;
    }
    counts
}

/// The files are dealt out to `count` files, and each of those keeps the best of what it got.
fn cut_down(files: &[DataFile], count: usize, most_cases: usize, group: usize) -> Vec<DataFile> {
    let mut met = Goals::new();
    let merged = |first: usize| {
        let dealt: Vec<DataFile> = files[first..].iter().step_by(count).cloned().collect();
        Pool::of(&dealt, group).file(most_cases, Amount::AllThatFit, &mut met)
    };
    (0..count).map(merged).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_group_gets_a_file_and_the_rest_go_by_size() {
        assert_eq!(share_out(3, &[5, 20, 5]), [1, 1, 1]);
        assert_eq!(share_out(12, &[5, 20, 5]), [2, 8, 2]);
    }
}
