//! What `bench` measured: for a person, and as JSON.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};
use tempter::internal::corpus::Store;
use tempter::internal::generate::price;
use tempter::internal::hdu::{format_cases, word};
use tempter::internal::maze::JUDGE_SIDE;
use tempter::internal::support::interrupt;
use tempter::internal::support::message::{Message, message};
use tempter::internal::support::text::printable;

use super::measurer::{Cost, CostUnit};
use super::speed::{FixedCosts, Gate, MeasuredCase, Speed};
use super::timing::Timing;
use crate::report::Section;
use crate::report::terminal::{self, BAD, CAUTION, GOOD, field, path_field, verbatim_field};

pub struct SpeedView {
    /// This is `None` if a subject was wrong, or an interrupt came before the fixed cases were
    /// done.
    speed: Option<Speed>,
    /// The subject comes first, and then the baseline if there is one.
    names: Vec<String>,
    data: Option<PathBuf>,
    max_ratio: Option<f64>,
    slowest: Vec<ShownCase>,
    worst_ratio: Option<ShownCase>,
}

struct ShownCase {
    found: MeasuredCase,
    path: Option<PathBuf>,
    /// `None` if an interrupt came first.
    is_fair: Option<bool>,
}

impl ShownCase {
    fn of(found: &MeasuredCase) -> Self {
        let is_fair = Some(price::is_fair(&[found.case])).filter(|_| !interrupt::is_requested());
        Self { found: found.clone(), path: None, is_fair }
    }
}

impl SpeedView {
    pub fn new(
        speed: Option<Speed>,
        names: Vec<String>,
        data: Option<PathBuf>,
        max_ratio: Option<f64>,
    ) -> Self {
        let slowest = speed.iter().flat_map(|speed| &speed.slowest).map(ShownCase::of).collect();
        let worst_ratio = speed.as_ref().and_then(|speed| speed.worst_ratio.as_ref());
        let worst_ratio = worst_ratio.map(ShownCase::of);
        Self { speed, names, data, max_ratio, slowest, worst_ratio }
    }

    pub fn save(&mut self, store: &Store) -> Result<()> {
        let Some(Speed { unit, .. }) = self.speed else { return Ok(()) };
        let subject = &self.names[0];
        for shown in self.slowest.iter_mut().chain(&mut self.worst_ratio) {
            let note = format!("costs {subject} {}", amount(shown.found.cost, unit).english());
            shown.path = Some(store.save_input("slow", subject, &shown.found.batch(), note)?);
        }
        Ok(())
    }

    pub fn section(&self, is_interrupted: bool) -> Section {
        let text = self.speed.as_ref().map(|speed| self.text(speed, is_interrupted));
        Section { name: "speed", text, json: self.json(), failure: self.excess() }
    }

    /// Returns the complaint, if the ratio is over `--max-ratio`.
    fn excess(&self) -> Option<String> {
        let (speed, max) = self.speed.as_ref().zip(self.max_ratio)?;
        let (comparison, limit) = (self.comparison(speed)?, max.to_string());
        let excess = match speed.gate(max)? {
            Gate::Over => message!("bench-over-max-ratio", comparison = comparison, max = limit),
            Gate::TimeIsOver(ratio) => {
                let ratio = format!("{ratio:.2}");
                message!("bench-time-is-over", comparison = comparison, ratio = ratio, max = limit)
            }
            _ => return None,
        };
        Some(excess.to_string())
    }

    fn comparison(&self, speed: &Speed) -> Option<Message> {
        let (new, old) = speed.both_totals()?;
        let (subject, baseline) = (printable(&self.names[0]), printable(&self.names[1]));
        Some(match times(new, old) {
            Some(times) => {
                message!("bench-ratio", subject = subject, times = times, baseline = baseline)
            }
            None => message!("bench-ratio-unknown", subject = subject, baseline = baseline),
        })
    }

    fn text(&self, speed: &Speed, is_interrupted: bool) -> String {
        let mut text = terminal::interrupted_prefix(is_interrupted) + &self.headline(speed);
        let cases = message!("count-cases", count = speed.fixed_cases);
        let fixed = match &self.data {
            Some(data) => message!("bench-from-data", cases = cases, data = data),
            None => message!("bench-from-seed", cases = cases),
        };
        text += &field(message!("label-fixed"), &fixed);
        text += &field(message!("label-unit"), &meaning(speed.unit));
        if let Some(baseline) = &speed.baseline {
            text += &field(message!("label-subject"), &costs(&speed.fixed, speed));
            text += &field(message!("label-baseline"), &costs(baseline, speed));
        } else {
            text += &field(message!("label-cost"), &costs(&speed.fixed, speed));
        }
        if speed.searched > 0 {
            let searched = message!("bench-searched", count = speed.searched);
            text += &field(message!("label-searched"), &searched);
        }
        let mut heading = message!("bench-slowest");
        for shown in &self.slowest {
            text += &format!("\n{heading}\n{}", case(shown, speed.unit));
            heading = message!("bench-next-slowest");
        }
        if let Some(shown) = &self.worst_ratio {
            text += &format!("\n{}\n{}", message!("bench-worst-ratio"), case(shown, speed.unit));
        }
        text
    }

    fn headline(&self, speed: &Speed) -> String {
        let (style, line) = match (self.excess(), self.comparison(speed), speed.fixed.total()) {
            (Some(excess), ..) => (BAD, excess),
            (None, Some(comparison), _) => (GOOD, comparison.to_string()),
            (None, None, Some(total)) => {
                let (subject, total) = (printable(&self.names[0]), amount(total, speed.unit));
                (GOOD, message!("bench-total", subject = subject, total = total).to_string())
            }
            (None, None, None) => (CAUTION, message!("bench-unfinished").to_string()),
        };
        format!("{style}{line}{style:#}\n")
    }

    /// Returns the keys that `bench` adds to the JSON report.
    fn json(&self) -> Value {
        let speed = self.speed.as_ref();
        let unit = speed.map_or(CostUnit::Seconds, |speed| speed.unit);
        let summary = |costs: &FixedCosts| {
            let number = |cost: Cost| number(cost, unit);
            json!({
                "total": costs.total().map(number),
                "spread": spread(costs).map(|ends| ends.map(number)),
                "median": costs.median().map(number),
                "worst": costs.worst().map(number),
                "cut_off": costs.total().map(|total| total.is_cut_off),
            })
        };
        let case = |ShownCase { found, path, is_fair }: &ShownCase| {
            json!({
                "input": path.as_ref().map(|path| path.to_string_lossy()),
                "cost": number(found.cost, unit),
                "cut_off": found.cost.is_cut_off,
                "seconds": found.time.map(|time| number(time, CostUnit::Seconds)),
                "timed_out": found.time.map(|time| time.is_cut_off),
                "ratio": found.ratio(),
                "fair": is_fair,
            })
        };
        let mut keys = summary(speed.map_or(&FixedCosts::default(), |speed| &speed.fixed));
        keys["subjects"] = json!(self.names);
        keys["unit"] = json!(speed.map(|_| unit.to_string()));
        keys["baseline"] = json!(speed.and_then(|speed| speed.baseline.as_ref()).map(summary));
        keys["ratio"] = json!(speed.and_then(Speed::ratio));
        keys["time_ratio"] = json!(speed.and_then(|it| it.timing.as_ref()).and_then(Timing::ratio));
        keys["searched"] = json!(speed.map(|speed| speed.searched));
        keys["slowest"] = self.slowest.iter().map(case).collect();
        keys["worst_ratio"] = json!(self.worst_ratio.as_ref().map(case));
        keys
    }
}

fn meaning(unit: CostUnit) -> Message {
    match unit {
        CostUnit::Blocks => message!("bench-unit-blocks"),
        CostUnit::Nodes => message!("bench-unit-nodes"),
        CostUnit::Seconds => message!("bench-unit-seconds"),
    }
}

fn number(cost: Cost, unit: CostUnit) -> Value {
    match unit {
        CostUnit::Seconds => json!(Duration::from_nanos(cost.amount).as_secs_f64()),
        _ => json!(cost.amount),
    }
}

fn amount(cost: Cost, unit: CostUnit) -> Message {
    let time = format!("{:.2?}", Duration::from_nanos(cost.amount));
    let amount = match unit {
        CostUnit::Blocks => message!("bench-blocks", count = cost.amount),
        CostUnit::Nodes => message!("bench-nodes", count = cost.amount),
        CostUnit::Seconds => message!("bench-time", time = time),
    };
    if cost.is_cut_off { message!("bench-over", amount = amount) } else { amount }
}

/// Returns `None` if both costs were cut off, as the ratio could then be anything.
fn times(new: Cost, old: Cost) -> Option<Message> {
    let ratio = new.over(old);
    // The ratio gets two decimals, or as many as it takes to show two digits.
    let decimals = (1.0 - ratio.log10().floor()).max(2.0) as usize;
    let times = message!("bench-times", ratio = format!("{ratio:.decimals$}"));
    match (new.is_cut_off, old.is_cut_off) {
        (false, false) => Some(times),
        (true, false) => Some(message!("bench-over", amount = times)),
        (false, true) => Some(message!("bench-under", amount = times)),
        (true, true) => None,
    }
}

/// Returns the least and the greatest total, if the total was measured more than once.
fn spread(costs: &FixedCosts) -> Option<[Cost; 2]> {
    let ends = [*costs.totals.iter().min()?, *costs.totals.iter().max()?];
    (costs.totals.len() > 1).then_some(ends)
}

fn costs(costs: &FixedCosts, speed: &Speed) -> String {
    let amount = |cost: Cost| amount(cost, speed.unit);
    let mut total = match costs.total() {
        Some(total) => message!("bench-in-total", total = amount(total)),
        None => message!("bench-no-total"),
    };
    if let Some([min, max]) = spread(costs).map(|ends| ends.map(amount)) {
        let rounds = costs.totals.len();
        total = message!("bench-spread", total = total, min = min, max = max, rounds = rounds);
    }
    let mut text = total.to_string();
    if let Some((median, worst)) = costs.median().zip(costs.worst()) {
        let mut each = message!("bench-median", median = amount(median), worst = amount(worst));
        if costs.per_case.len() < speed.fixed_cases {
            each = message!("bench-of-sample", costs = each, count = costs.per_case.len());
        }
        text += &format!("\n{each}");
    }
    if costs.cases_cut_off() > 0 {
        let cases = message!("count-cases", count = costs.cases_cut_off());
        text += &format!("\n{}", message!("bench-cut-off", cases = cases));
    }
    text
}

fn case(ShownCase { found, path, is_fair }: &ShownCase, unit: CostUnit) -> String {
    let mut text = field(message!("label-cost"), &amount(found.cost, unit));
    if let Some(baseline) = found.baseline {
        let mut cost = amount(baseline, unit);
        if let Some(times) = times(found.cost, baseline).filter(|_| baseline.amount > 0) {
            cost = message!("bench-case-ratio", baseline = cost, times = times);
        }
        text += &field(message!("label-baseline"), &cost);
    }
    if let Some(time) = found.time.filter(|time| time.is_cut_off || unit != CostUnit::Seconds) {
        let shown = amount(time, CostUnit::Seconds);
        let shown = if time.is_cut_off { message!("bench-stopped", time = shown) } else { shown };
        text += &field(message!("label-time"), &shown);
    }
    text += &verbatim_field(message!("label-input"), &format_cases(&[found.case]));
    text += &field(message!("label-answer"), word(found.yes));
    if let Some(is_fair) = *is_fair {
        let mut fairness = if is_fair { message!("bench-fair") } else { message!("bench-hard") };
        if found.case.maze.longer_side() > JUDGE_SIDE {
            fairness = message!("bench-side-above", fairness = fairness, side = JUDGE_SIDE);
        }
        text += &field(message!("label-for-a-judge"), &fairness);
    }
    text.extend(path.as_ref().map(|path| path_field(message!("label-saved"), path)));
    text
}
