//! From a raw failure to a finding: save it, shrink it, run it again, and save the result.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use rustc_hash::FxHashMap;

use super::compare::compare;
use super::finding::Rate;
use super::shrink::{self, Probe, Proof, Trial};
use super::store::Saved;
use super::{Failure, Finding, Inquiry};
use crate::generate::price;
use crate::hdu::format_cases;
use crate::maze::{Case, Lengths, Maze};
use crate::solve::OracleAnswer;
use crate::subject::{Program, Reply, Subject, Verdict};
use crate::support::interrupt;
use crate::support::text::clipped;

/// Enough to try every case of up to nine cells, with plenty left for the passes.
const MAX_TRIALS: u64 = 2_000_000;

pub fn investigate(
    inquiry: &Inquiry,
    subject: &Subject<'_>,
    cases: &[Case],
    failure: Failure,
) -> Result<Finding> {
    let mut known = KnownAnswers::default();
    let raw = Finding::new(subject.name(), cases, &known.answers(cases), failure);
    let mut detective = Detective {
        inquiry,
        subject: subject.clone(),
        known,
        best: raw.clone(),
        latest: None,
        draft: None,
        tries: 1,
        trials: 0,
        deadline: inquiry.time.and_then(|time| Instant::now().checked_add(time)),
    };
    detective.save_draft();
    match subject {
        Subject::Program(program) if raw.failure.verdict == Verdict::TimeLimit => {
            detective.shrink_time_out(program, raw)
        }
        _ => {
            detective.shrink();
            detective.confirm(raw);
        }
    }
    detective.close()
}

/// The oracles' answers, remembered because the shrinker asks about a maze many times.
#[derive(Default)]
struct KnownAnswers(FxHashMap<Maze, Lengths>);

impl KnownAnswers {
    fn answers(&mut self, cases: &[Case]) -> Vec<bool> {
        let mut lengths = |maze: Maze| {
            *self
                .0
                .entry(maze)
                .or_insert_with(|| OracleAnswer::of(&maze, OracleAnswer::QUICK).lengths)
        };
        cases.iter().map(|case| lengths(case.maze).contains(case.steps)).collect()
    }
}

struct Detective<'a> {
    inquiry: &'a Inquiry,
    subject: Subject<'a>,
    known: KnownAnswers,
    best: Finding,
    /// The failure from the last trial that had one.
    latest: Option<Failure>,
    draft: Option<Saved>,
    /// The runs that a candidate gets to fail in.
    tries: u32,
    trials: u64,
    deadline: Option<Instant>,
}

impl Detective<'_> {
    fn shrink(&mut self) {
        self.best.proof = Some(shrink::shrink(self.best.cases.clone(), self));
    }

    /// Every run that times out costs the whole limit, so a hang is shrunk under a short one and
    /// then checked under the real one. A file that is merely slow is only cut short.
    fn shrink_time_out(&mut self, program: &Program, raw: Finding) {
        if !price::needs_parity_check(&raw.cases) {
            self.subject = Subject::Program(program.with_short_limit());
            self.shrink();
        }
        let (shrunk, proof) = (self.best.cases.clone(), self.best.proof.unwrap_or(Proof::Unproved));
        let lengths =
            (0..).map(|doublings| 1 << doublings).take_while(|&length| length < raw.cases.len());
        let candidates = (shrunk != raw.cases)
            .then_some(&shrunk[..])
            .into_iter()
            .chain(lengths.map(|length| &raw.cases[..length]));
        // With a margin, so that the result also times out when it is run by hand.
        self.subject = Subject::Program(program.with_time(program.time() * 3 / 2));
        let confirmed = candidates
            .into_iter()
            .find(|cases| matches!(self.run(cases), Trial::Fails(_)))
            .unwrap_or(&raw.cases);
        if confirmed != raw.cases {
            let failure = Failure {
                cause: raw.failure.cause.clone(),
                ..self.latest.take().unwrap_or_else(|| raw.failure.clone())
            };
            self.best =
                Finding::new(&raw.subject, confirmed, &self.known.answers(confirmed), failure);
        } else {
            self.best = raw.clone();
        }
        self.best.proof = Some(if confirmed == shrunk { proof } else { Proof::Unproved });
    }

    fn run(&mut self, cases: &[Case]) -> Trial {
        if self.best.failure.verdict == Verdict::TimeLimit && !price::is_cheap(cases) {
            return Trial::Unclear;
        }
        let Ok(outcome) = self.subject.run(cases) else { return Trial::Unclear };
        match compare(&self.known.answers(cases), &outcome) {
            Some(failure) if failure.verdict == self.best.failure.verdict => {
                let index = failure.index.filter(|_| outcome.replies.len() <= cases.len());
                self.latest = Some(failure);
                Trial::Fails(index)
            }
            None if !outcome.replies.contains(&Reply::GaveUp) => Trial::Passes,
            _ => Trial::Unclear,
        }
    }

    /// Runs the best file again: a few times, or many if it ever passes.
    fn measure(&mut self) -> Rate {
        let (cases, started) = (self.best.cases.clone(), Instant::now());
        let mut rate = Rate { failed: 0, runs: 0 };
        loop {
            let (least, most, time) =
                if rate.failed == rate.runs { (2, 10, 100) } else { (20, 200, 1000) };
            let has_enough = rate.runs >= most
                || rate.runs >= least && started.elapsed() > Duration::from_millis(time);
            let failed = !has_enough && matches!(self.run(&cases), Trial::Fails(_));
            if has_enough || interrupt::is_requested() {
                return rate;
            }
            rate = Rate { failed: rate.failed + u32::from(failed), runs: rate.runs + 1 };
        }
    }

    /// Finds out whether the failure is intermittent, and if so shrinks on with more tries.
    fn confirm(&mut self, raw: Finding) {
        let first = self.measure();
        if first.failed == first.runs {
            return;
        }
        let before = self.best.clone();
        self.tries = (3 * first.runs / first.failed.max(1)).min(30);
        self.shrink();
        let mut rate = self.measure();
        // A file that failed once by luck is of less use than a larger one that fails again.
        for fallback in [before, raw] {
            if rate.failed == 0 && fallback.cases != self.best.cases {
                self.best = fallback;
                rate = self.measure();
            }
        }
        self.best.rate = Some(rate);
        self.best.proof = Some(Proof::Unproved);
    }

    /// Replaces the draft. If that fails the old one stays, and the last save reports the error.
    fn save_draft(&mut self) {
        if let Ok(Some(saved)) = self.inquiry.save(&self.best, "draft-") {
            self.draft.replace(saved).into_iter().for_each(Saved::discard);
        }
    }

    fn close(mut self) -> Result<Finding> {
        let saved = self.inquiry.save(&self.best, "").map_err(|error| match &self.draft {
            Some(draft) => anyhow!(
                "{error:#}\n{} fails, and a draft of the finding is in {}",
                self.best.subject,
                draft.path.display()
            ),
            None => anyhow!(
                "{error:#}\n{} fails on this input, which was not saved:\n{}",
                self.best.subject,
                clipped(format_cases(&self.best.cases).trim_end(), 2000)
            ),
        })?;
        self.draft.into_iter().for_each(Saved::discard);
        self.best.path = saved.map(|saved| saved.path);
        Ok(self.best)
    }
}

impl Probe for Detective<'_> {
    fn test(&mut self, cases: &[Case]) -> Trial {
        self.trials += 1;
        let mut trial = self.run(cases);
        for _ in 1..self.tries {
            if trial == Trial::Passes && !self.is_spent() {
                trial = self.run(cases);
            }
        }
        trial
    }

    fn keep(&mut self, cases: &[Case]) {
        if let Some(failure) = self.latest.take() {
            self.best =
                Finding::new(self.subject.name(), cases, &self.known.answers(cases), failure);
            // A time-out under a short limit is no finding yet.
            if self.best.failure.verdict != Verdict::TimeLimit {
                self.save_draft();
            }
        }
    }

    fn time_per_list(&self) -> Option<Duration> {
        matches!(self.subject, Subject::Program(_))
            .then(|| self.inquiry.time.map_or(Duration::MAX, |time| time / 16))
    }

    fn is_spent(&self) -> bool {
        self.trials >= MAX_TRIALS
            || interrupt::is_requested()
            || self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    fn max_side(&self) -> usize {
        self.inquiry.max_side
    }
}
