//! Which mistakes are looked for, and which comes first.
//!
//! An experiment that cures the program, or a rule that gives its very answers, comes before a
//! tool's report, which may be of something harmless. Mere symptoms come last.

use anyhow::Result;
use std::sync::Arc;
use tempter::internal::corpus::Diagnose;
use tempter::internal::corpus::{Diagnosis, Mistake};
use tempter::internal::shrink::Shrunk;
use tempter::internal::subject::{Subject, Verdict};
use tempter::internal::support::log_error;
use tempter::internal::support::message::message;
use tempter::internal::support::parallel::Threads;

use self::Condition::{
    FirstOfSearch, FirstOfSlowness, HarmfulIndex, Leftover, NoOtherCause, NotTimeOut, NothingFound,
    Steady, Stopped, TimeOut, WrongAnswer,
};
use self::Experiment::{Reads, ReadsSurvey, Runs, RunsAfterSurvey};
use super::failed_run::FailedRun;
use super::kinds::{crashing, leftovers, printing, reading, slowness, wrong_no, wrong_yes};
use super::survey::Survey;

/// These mistakes spoil every run. The first that is found is the only diagnosis.
const DECISIVE: &[Step] = &[
    (Reads(crashing::missing_return), &[]),
    (Runs(crashing::stack_overflow), &[]),
    (Reads(reading::file_io), &[]),
    (Runs(reading::needs_another_layout), &[Steady]),
];

/// Then each of these is tried, in the order of the report. A kind of mistake is named only once.
const IN_ORDER: &[Step] = &[
    (Reads(printing::stray_text), &[Steady]),
    (Runs(reading::swapped_sides), &[Steady]),
    (Reads(reading::misreading_in_trace), &[Steady, NothingFound]),
    (Runs(reading::input_loop), &[Steady, NothingFound, NoOtherCause]),
    (Runs(reading::misses_the_next_header), &[Steady, NothingFound]),
    (Runs(reading::loses_its_place), &[Steady, NothingFound, NoOtherCause]),
    (Runs(printing::answers_per_case), &[Steady, NothingFound, NoOtherCause]),
    (Reads(crashing::undefined_behaviour), &[Stopped]),
    (Reads(crashing::undefined_behaviour), &[Steady, NotTimeOut, Leftover, HarmfulIndex]),
    (Runs(leftovers::leftover_in_failing_file), &[Steady, NotTimeOut]),
    // These find a wrong rule that gives exactly the program's answers.
    (RunsAfterSurvey(wrong_yes::revisits), RULE),
    (ReadsSurvey(wrong_yes::arrives_early), RULE),
    (ReadsSurvey(wrong_yes::off_by_one), RULE),
    (ReadsSurvey(wrong_no::loses_a_direction), RULE),
    (ReadsSurvey(wrong_no::one_route_only), RULE),
    // These find only symptoms.
    (ReadsSurvey(wrong_no::one_answer), SYMPTOM),
    (RunsAfterSurvey(wrong_no::loses_paths), SYMPTOM),
    (RunsAfterSurvey(wrong_yes::leaves_the_maze), SYMPTOM),
    (ReadsSurvey(wrong_yes::crosses_walls), SYMPTOM),
    (Runs(slowness::slow_per_case), &[Steady, TimeOut]),
    (Runs(slowness::no_parity_check), &[Steady, TimeOut, FirstOfSlowness]),
    (Reads(crashing::undefined_behaviour), &[]),
    (RunsAfterSurvey(leftovers::leftover_in_survey), &[Steady, WrongAnswer, NoOtherCause]),
];

const RULE: &[Condition] = &[Steady, WrongAnswer, FirstOfSearch];
const SYMPTOM: &[Condition] = &[Steady, WrongAnswer, FirstOfSearch, NoOtherCause];

/// An experiment, and the conditions under which it is made.
type Step = (Experiment, &'static [Condition]);

/// A function that looks for one mistake. The variants differ in what it needs.
enum Experiment {
    Reads(fn(&FailedRun<'_>) -> Option<Diagnosis>),
    Runs(fn(&FailedRun<'_>) -> Result<Option<Diagnosis>>),
    ReadsSurvey(fn(&Survey) -> Option<Diagnosis>),
    RunsAfterSurvey(fn(&FailedRun<'_>, &Survey) -> Result<Option<Diagnosis>>),
}

#[derive(Clone, Copy)]
enum Condition {
    /// It fails every time.
    Steady,
    WrongAnswer,
    TimeOut,
    NotTimeOut,
    /// It crashed, or broke a limit other than the time limit.
    Stopped,
    /// The failing case passes alone.
    Leftover,
    /// No bad index is known to be harmless.
    HarmfulIndex,
    NothingFound,
    FirstOfSearch,
    FirstOfSlowness,
    /// Neither undefined behaviour nor exchanged sides could be behind what is seen.
    NoOtherCause,
}

/// Returns the most useful diagnoses first, and those that the finding's own input shows before any
/// other. After an interrupt, or if the program cannot be run, returns those found so far.
pub fn diagnose(subject: &Subject<'_>, shrunk: &Shrunk, threads: Threads) -> Vec<Diagnosis> {
    let Some(Some(run)) = log_error("diagnosing", FailedRun::of(subject, shrunk, threads)) else {
        return Vec::new();
    };
    let mut inquiry = Inquiry { run, survey: None, found: Vec::new() };
    log_error("diagnosing", inquiry.take_steps());
    inquiry.found.sort_by_key(|diagnosis| diagnosis.input.is_some());
    inquiry.found
}

struct Inquiry<'a> {
    run: FailedRun<'a>,
    /// It is made when the first step needs it.
    survey: Option<Survey>,
    found: Vec<Diagnosis>,
}

impl Inquiry<'_> {
    fn take_steps(&mut self) -> Result<()> {
        for step in DECISIVE {
            if self.take(step)? {
                return Ok(());
            }
        }
        for step in IN_ORDER {
            // Once it has lost its place in the input or the output, its answers tell nothing.
            if self.take(step)? && step.1.iter().any(|condition| matches!(condition, NothingFound))
            {
                break;
            }
        }
        Ok(())
    }

    /// Returns whether it found a new mistake.
    fn take(&mut self, (experiment, conditions): &Step) -> Result<bool> {
        for &condition in *conditions {
            if !self.holds(condition)? {
                return Ok(false);
            }
        }
        let run = &self.run;
        if matches!(experiment, ReadsSurvey(_) | RunsAfterSurvey(_)) && self.survey.is_none() {
            self.survey = Some(Survey::of(run)?);
        }
        let diagnosis = match (experiment, &self.survey) {
            (Reads(experiment), _) => experiment(run),
            (Runs(experiment), _) => experiment(run)?,
            (ReadsSurvey(experiment), Some(survey)) => experiment(survey),
            (RunsAfterSurvey(experiment), Some(survey)) => experiment(run, survey)?,
            _ => None,
        };
        let Some(diagnosis) = diagnosis.filter(|new| !self.has(|mistake| mistake == new.mistake))
        else {
            return Ok(false);
        };
        log::info!("diagnosed {}", diagnosis.mistake.name());
        let text = match diagnosis.advice.clone().filter(|_| run.subject.is_whole_program()) {
            Some(advice) => message!("with-advice", text = diagnosis.text, advice = advice),
            None => diagnosis.text,
        };
        self.found.push(Diagnosis { text, ..diagnosis });
        Ok(true)
    }

    fn holds(&self, condition: Condition) -> Result<bool> {
        let (run, verdict) = (&self.run, self.run.failure.verdict);
        Ok(match condition {
            Steady => run.is_steady,
            WrongAnswer => verdict == Verdict::WrongAnswer,
            TimeOut => verdict == Verdict::TimeLimit,
            NotTimeOut => verdict != Verdict::TimeLimit,
            Stopped => !matches!(verdict, Verdict::WrongAnswer | Verdict::TimeLimit),
            Leftover => leftovers::leftover_in_failing_file(run)?.is_some(),
            HarmfulIndex => !run.debug.is_harmless,
            NothingFound => self.found.is_empty(),
            FirstOfSearch => !self.has(Mistake::is_of_search),
            FirstOfSlowness => !self.has(|mistake| mistake == Mistake::SlowPerCase),
            NoOtherCause => {
                (run.debug.is_harmless || crashing::undefined_behaviour(run).is_none())
                    && !self.has(|mistake| mistake == Mistake::SwappedSides)
            }
        })
    }

    fn has(&self, is_wanted: impl Fn(Mistake) -> bool) -> bool {
        self.found.iter().any(|diagnosis| is_wanted(diagnosis.mistake))
    }
}

/// Returns the step that diagnoses a finding.
pub fn on_threads(threads: Threads) -> Diagnose {
    Arc::new(move |subject, shrunk| diagnose(subject, shrunk, threads))
}
