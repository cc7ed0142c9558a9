//! Makes a file that is too slow for a weak solution, and quick for the strong ones.
//!
//! It climbs on the cost that `bench` measures, which for native code is a count. A maze counts for
//! its quickest mirror image, and the file gets all of them, so another order of directions does not
//! escape. The clock then only confirms how many of the cases are needed.

use anyhow::Result;
use tempter::internal::compare::Batch;
use tempter::internal::generate::Seed;
use tempter::internal::generate::climb::Proposal;
use tempter::internal::maze::Case;
use tempter::internal::subject::Pace;
use tempter::internal::support::interrupt;
use tempter::internal::support::message::message;
use tempter::internal::support::text::printable;

use super::{Declared, HEADROOM_TO_FAIL, HEADROOM_TO_PASS, MARGIN};
use crate::commands::bench::measurer::{Cost, Measurer};
use crate::commands::pack::select::{Ranking, Selector, images};
use crate::commands::pack::{DataFile, DataSet, Purpose};
use crate::report::meter::Meter;

// Every cost here is a share of a solution's time limit.
const WEAK_COST_WANTED: f64 = MARGIN as f64 * HEADROOM_TO_FAIL;
const STRONG_COST_ALLOWED: f64 = 1.0 / (MARGIN as f64 * HEADROOM_TO_PASS);
/// The climb gives up once its runs have cost this much.
const MAX_COST_SPENT: f64 = 60.0;
/// A solution that starts more slowly than native code gets fewer rounds.
const MAX_ROUNDS: u64 = 2000;

const MAX_CASES: usize = 1000;
/// The score favours mazes of which about this many fill a file.
const USUAL_CASES: f64 = 200.0;
/// A maze is measured in full only if it could reach one part in this many of the best score.
const PARTS_OF_THE_BEST: u64 = 4;
/// A score is a whole number of millionths.
const SCORE_SCALE: f64 = 1e6;

#[derive(Default)]
struct Measured {
    /// Holds each mirror image, with its cost to the weak solution and its highest cost to a strong one.
    /// It is empty for a maze that did not promise enough.
    images: Vec<(Case, f64, f64)>,
    cost_spent: f64,
}

/// Returns the cases that come nearest to the margins, or else cases that `weak` answers wrongly.
pub fn cases(
    weak: &Declared,
    strong: &[&Declared],
    group: usize,
    seed: &Seed,
    data: &DataSet,
) -> Result<Vec<Case>> {
    let seconds = weak.failing_time().as_secs_f64().to_string();
    let activity = message!(
        "meter-looking-for-slow",
        program = weak.name(),
        seconds = seconds,
        number = group + 1
    );
    let meter = Meter::open_ended(&printable(&activity.to_string())).logged();
    let all: Vec<&Declared> = [weak].into_iter().chain(strong.iter().copied()).collect();
    let measurers: Vec<Measurer<'_>> = all.iter().map(|it| measurer(it)).collect::<Result<_>>()?;
    let max_cases = data.shape.max_cases().min(MAX_CASES);

    let score = |proposal: &Proposal, ranking: &Ranking<Measured>| {
        meter.advance(1);
        measure(proposal, &measurers, ranking.first().map_or(0, |(_, best)| *best)).map(Some)
    };
    let is_enough = |ranking: &Ranking<Measured>| {
        ranking.iter().map(|(found, _)| found.cost_spent).sum::<f64>() >= MAX_COST_SPENT
            || cases_needed(ranking, max_cases).is_some()
    };
    let slowest_start = all.iter().map(|it| it.subject.pace().start).max().unwrap_or(1);
    let rounds = (MAX_ROUNDS * Pace::NATIVE.start / slowest_start) as u32;
    let ranking = Selector::new(seed, data, group).climb(weak.name(), rounds, score, is_enough);
    let failed =
        measurers.iter().enumerate().find_map(|(index, it)| Some((index, it.failed.get()?)));
    match failed {
        Some((0, failed)) => return Ok(failed.batch.cases.clone()),
        Some((index, failed)) => return Err(all[index].wrong(failed.clone())),
        None => interrupt::check()?,
    }
    let ranking = ranking?;
    let best: Vec<Case> = best_images(&ranking, max_cases).map(|(case, ..)| case).collect();
    let guess = cases_needed(&ranking, max_cases).unwrap_or(best.len());
    let best = DataFile::new(Purpose::Hard, group, best).batch();
    Ok(best.cases[..confirmed_count(weak, strong, &best, guess)?].to_vec())
}

fn measurer(solution: &Declared) -> Result<Measurer<'_>> {
    Ok(Measurer::counting(&solution.subject)?
        .unwrap_or_else(|| Measurer::timing(&solution.subject)))
}

/// Scores a maze by what a file of such mazes would cost the weak solution, whose measurer is the first.
fn measure(proposal: &Proposal, measurers: &[Measurer<'_>], best: u64) -> Result<(Measured, u64)> {
    let score = |weak: f64, strong: f64| {
        (SCORE_SCALE * weak / (strong / STRONG_COST_ALLOWED + 1.0 / USUAL_CASES)) as u64
    };
    let costs = |measurer: &Measurer<'_>, cases: &Batch| -> Result<Vec<f64>> {
        let share = |cost: Cost| cost.amount as f64 / measurer.limit() as f64;
        measurer.of_each(cases, Cost::default())?.map(|cost| cost.map(share)).collect()
    };
    let (case, yes) = proposal.answered();
    let first = costs(&measurers[0], &Batch::from_iter([(case, yes)]))?[0];
    if score(first, 0.0) <= best / PARTS_OF_THE_BEST {
        return Ok((Measured { cost_spent: first, ..Measured::default() }, score(first, 0.0)));
    }
    let mut distinct = Batch::default();
    for image in images(case) {
        if !distinct.cases.contains(&image) {
            distinct.push(image, yes);
        }
    }
    let all: Vec<Vec<f64>> =
        measurers.iter().map(|it| costs(it, &distinct)).collect::<Result<_>>()?;
    let of_strong = |at: usize| all[1..].iter().map(|costs| costs[at]).fold(0.0, f64::max);
    let images: Vec<_> =
        (0..distinct.len()).map(|at| (distinct.cases[at], all[0][at], of_strong(at))).collect();
    let weak = all[0].iter().copied().fold(first, f64::min);
    let strong = images.iter().map(|image| image.2).sum::<f64>() / images.len() as f64;
    Ok((
        Measured { images, cost_spent: first + all.iter().flatten().sum::<f64>() },
        score(weak, strong),
    ))
}

fn best_images(
    ranking: &Ranking<Measured>,
    max_cases: usize,
) -> impl Iterator<Item = (Case, f64, f64)> {
    ranking.iter().flat_map(|(found, _)| found.images.iter().copied()).take(max_cases)
}

/// Returns how many of the best cases should meet both margins, if any number should.
fn cases_needed(ranking: &Ranking<Measured>, max_cases: usize) -> Option<usize> {
    let (mut count, mut weak, mut strong) = (0, 0.0, 0.0);
    // A maze comes with all its images, and counts as if each were as quick as its quickest.
    for Measured { images, .. } in
        ranking.iter().map(|(found, _)| found).filter(|it| !it.images.is_empty())
    {
        let taken = &images[..images.len().min(max_cases - count)];
        count += taken.len();
        weak += taken.len() as f64 * images.iter().map(|image| image.1).fold(f64::MAX, f64::min);
        strong += taken.iter().map(|image| image.2).sum::<f64>();
        // Other solutions must have room too, so the strong ones get only half of what is allowed.
        if strong > STRONG_COST_ALLOWED / 2.0 || weak >= WEAK_COST_WANTED || count == max_cases {
            return (strong <= STRONG_COST_ALLOWED / 2.0 && weak >= WEAK_COST_WANTED)
                .then_some(count);
        }
    }
    None
}

/// Returns a number of the first cases that meets both margins, or else the most on which the strong
/// solutions are quick. It tries `guess`, and then halves the range that is left.
fn confirmed_count(
    weak: &Declared,
    strong: &[&Declared],
    cases: &Batch,
    guess: usize,
) -> Result<usize> {
    let (mut quick, mut most, mut count) = (0, cases.len(), guess);
    while quick < most {
        let file = cases.part(0..count);
        let are_quick: Vec<bool> =
            strong.iter().map(|it| it.is_quick_on(&file)).collect::<Result<_>>()?;
        if are_quick.contains(&false) {
            most = count - 1;
        } else if weak.run(&file, weak.failing_time().mul_f64(HEADROOM_TO_FAIL))?.has_passed() {
            quick = count;
        } else {
            return Ok(count);
        }
        count = (quick + most).div_ceil(2);
    }
    Ok(quick)
}
