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
use tempter::internal::support::text::{counted, grouped, printable};

use super::measurer::{Cost, CostUnit};
use super::speed::{Costly, FixedCosts, Speed};
use crate::report::Section;
use crate::report::terminal::{self, BAD, CAUTION, GOOD, field, path_field, verbatim_field};

pub struct SpeedView {
    /// `None` if a subject was wrong, or an interrupt came before the fixed cases were done.
    speed: Option<Speed>,
    /// The subject, and then perhaps the baseline.
    names: Vec<String>,
    data: Option<String>,
    max_ratio: Option<f64>,
    slowest: Vec<ShownCase>,
    worst_ratio: Option<ShownCase>,
}

struct ShownCase {
    found: Costly,
    path: Option<PathBuf>,
    /// `None` if an interrupt came first.
    is_fair: Option<bool>,
}

impl ShownCase {
    fn of(found: &Costly) -> Self {
        let is_fair = Some(price::is_fair(&[found.case])).filter(|_| !interrupt::is_requested());
        Self { found: found.clone(), path: None, is_fair }
    }
}

impl SpeedView {
    pub fn new(
        speed: Option<Speed>,
        names: Vec<String>,
        data: Option<String>,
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
            let note = format!("costs {subject} {}", amount(shown.found.cost, unit));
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
        let (speed, most) = self.speed.as_ref().zip(self.max_ratio)?;
        let loss = self.comparison(speed).filter(|_| speed.is_over(most) == Some(true))?;
        Some(format!("{loss}, which is over --max-ratio {most}"))
    }

    fn comparison(&self, speed: &Speed) -> Option<String> {
        let (new, old) = speed.both_totals()?;
        let (subject, baseline) = (&self.names[0], &self.names[1]);
        Some(printable(&match times(new, old) {
            Some(times) => format!("{subject} costs {times} as much as {baseline}"),
            None => {
                format!("{subject} and {baseline} both reach the limit, so their ratio is unknown")
            }
        }))
    }

    fn text(&self, speed: &Speed, is_interrupted: bool) -> String {
        let mut text = terminal::interrupted_prefix(is_interrupted) + &self.headline(speed);
        let source = self.data.as_deref().unwrap_or("the seed");
        text += &field("fixed", &format!("{} from {source}", counted(speed.fixed_cases, "case")));
        text += &field("unit", meaning(speed.unit));
        let subject_label = if speed.baseline.is_some() { "subject" } else { "cost" };
        text += &costs(subject_label, &speed.fixed, speed);
        text.extend(speed.baseline.as_ref().map(|baseline| costs("baseline", baseline, speed)));
        if speed.searched > 0 {
            text += &field("searched", &counted(speed.searched, "more case"));
        }
        for (rank, shown) in self.slowest.iter().enumerate() {
            text += if rank == 0 { "\nThe slowest case found\n" } else { "\nThe next slowest\n" };
            text += &case(shown, speed.unit);
        }
        if let Some(shown) = &self.worst_ratio {
            text += "\nThe case found that costs most against the baseline\n";
            text += &case(shown, speed.unit);
        }
        text
    }

    fn headline(&self, speed: &Speed) -> String {
        let (style, line) = match (self.excess(), self.comparison(speed), speed.fixed.total()) {
            (Some(excess), ..) => (BAD, excess),
            (None, Some(comparison), _) => (GOOD, comparison),
            (None, None, Some(total)) => {
                let total = amount(total, speed.unit);
                (GOOD, printable(&format!("{} costs {total} on the fixed cases", self.names[0])))
            }
            (None, None, None) => (CAUTION, "The fixed cases were not finished.".to_owned()),
        };
        format!("{style}{line}{style:#}\n")
    }

    /// The keys that `bench` adds to a report.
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
        keys["searched"] = json!(speed.map(|speed| speed.searched));
        keys["slowest"] = self.slowest.iter().map(case).collect();
        keys["worst_ratio"] = json!(self.worst_ratio.as_ref().map(case));
        keys
    }
}

fn meaning(unit: CostUnit) -> &'static str {
    match unit {
        CostUnit::Blocks => "basic blocks run, which is the same on every run",
        CostUnit::Nodes => "search nodes, which is the same on every run",
        CostUnit::Seconds => "seconds of CPU time, which varies from run to run",
    }
}

fn number(cost: Cost, unit: CostUnit) -> Value {
    match unit {
        CostUnit::Seconds => json!(Duration::from_nanos(cost.amount).as_secs_f64()),
        _ => json!(cost.amount),
    }
}

fn amount(cost: Cost, unit: CostUnit) -> String {
    let over = if cost.is_cut_off { "over " } else { "" };
    match unit {
        CostUnit::Seconds => format!("{over}{:.2?}", Duration::from_nanos(cost.amount)),
        _ => format!("{over}{} {}", grouped(cost.amount), unit),
    }
}

/// `None` if both were cut off, as the ratio could then be anything.
fn times(new: Cost, old: Cost) -> Option<String> {
    let bound = match (new.is_cut_off, old.is_cut_off) {
        (false, false) => "",
        (true, false) => "over ",
        (false, true) => "under ",
        (true, true) => return None,
    };
    let ratio = new.over(old);
    // Two decimals, or as many as show two digits.
    let decimals = (1.0 - ratio.log10().floor()).max(2.0) as usize;
    Some(format!("{bound}{ratio:.decimals$} times"))
}

/// The least and the greatest total, if it was taken more than once.
fn spread(costs: &FixedCosts) -> Option<[Cost; 2]> {
    let ends = [*costs.totals.iter().min()?, *costs.totals.iter().max()?];
    (costs.totals.len() > 1).then_some(ends)
}

fn costs(label: &str, costs: &FixedCosts, speed: &Speed) -> String {
    let amount = |cost: Cost| amount(cost, speed.unit);
    let mut text = costs
        .total()
        .map_or("no total yet".to_owned(), |total| format!("{} in total", amount(total)));
    if let Some([least, most]) = spread(costs) {
        let rounds = costs.totals.len();
        text += &format!(" ({} to {} in {rounds} rounds)", amount(least), amount(most));
    }
    if let Some((median, worst)) = costs.median().zip(costs.worst()) {
        text += &format!("\nmedian {}, worst {}", amount(median), amount(worst));
        if costs.each.len() < speed.fixed_cases {
            text += &format!(", of {} of the cases", grouped(costs.each.len() as u64));
        }
    }
    if costs.cases_cut_off() > 0 {
        let cases = counted(costs.cases_cut_off(), "case");
        text += &format!("\n{cases} stopped at the limit, neither passed nor wrong");
    }
    field(label, &text)
}

fn case(ShownCase { found, path, is_fair }: &ShownCase, unit: CostUnit) -> String {
    let mut text = field("cost", &amount(found.cost, unit));
    if let Some(baseline) = found.baseline {
        let times = times(found.cost, baseline).filter(|_| baseline.amount > 0);
        let ratio = times.map_or(String::new(), |times| format!(", so it costs {times} as much"));
        text += &field("baseline", &(amount(baseline, unit) + &ratio));
    }
    if let Some(time) = found.time.filter(|time| time.is_cut_off || unit != CostUnit::Seconds) {
        let limit = if time.is_cut_off { ": it was stopped at the limit" } else { "" };
        text += &field("time", &(amount(time, CostUnit::Seconds) + limit));
    }
    text += &verbatim_field("input", &format_cases(&[found.case]));
    text += &field("answer", word(found.yes));
    if let Some(is_fair) = *is_fair {
        let mut fairness = String::from(if is_fair {
            "fair: a search with only the parity check is in time"
        } else {
            "hard: a search with only the parity check may time out"
        });
        if found.case.maze.longer_side() > JUDGE_SIDE {
            fairness += &format!(". The judge allows no side above {JUDGE_SIDE}");
        }
        text += &field("for a judge", &fairness);
    }
    text.extend(path.as_ref().map(|path| path_field("saved", path)));
    text
}
