//! Explains a program's failure by experiment. A mistake is named only with evidence, and the
//! experiments look at what the program does, so its style does not matter.
//!
//! To add a diagnosis:
//!
//! 1. Write its experiment as a function in `kinds/`. It can run the program again through
//!    [`FailedRun`], or read its answers to many small cases in the [`Survey`].
//! 2. Give it a row in [`IN_ORDER`] below. An experiment that cures the program, or a rule that
//!    gives exactly its answers, comes before a tool's report, which may be of something harmless.
//!    Mere symptoms come last. A mistake that spoils every run goes in [`DECISIVE`] instead.
//! 3. Put its messages in each file of `locales/`. A new kind also needs a [`Mistake`] in
//!    `src/corpus/finding.rs`, whose methods say whether it is in the search and whether it hides
//!    other mistakes, and a row in `docs/diagnoses.md`. `patch/remedy.rs` maps it to its edits.
//! 4. Add a fake program with that mistake to `tests.rs`, and a real one to
//!    `tests/programs/mistakes.txt`.

mod crash_report;
mod failed_run;
mod kinds {
    pub mod input_output;
    pub mod leftovers;
    pub mod running;
    pub mod searching;
}
mod survey;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use anyhow::Result;
use tempter::internal::corpus::{Diagnose, Diagnosis, Mistake};
use tempter::internal::shrink::Shrunk;
use tempter::internal::subject::{Subject, Verdict};
use tempter::internal::support::log_error;
use tempter::internal::support::message::message;
use tempter::internal::support::parallel::Threads;

use self::Condition::{
    FirstOfSearch, FirstOfSlowness, HarmfulIndex, Leftover, NoOtherCause, NotTimeOut, NothingFound,
    Steady, Stopped, TimeOut, WrongAnswer,
};
use self::Experiment::{Inspects, InspectsSurvey, Reruns, RerunsAfterSurvey};
use self::failed_run::FailedRun;
use self::kinds::{input_output, leftovers, running, searching};
use self::survey::Survey;

pub use crash_report::CrashReport;
pub use failed_run::answers_in;

/// These mistakes spoil every run. The first that is found is the only diagnosis.
const DECISIVE: &[Step] = &[
    (Inspects(running::missing_return), &[]),
    (Reruns(running::stack_overflow), &[]),
    (Inspects(input_output::file_io), &[]),
    (Reruns(input_output::mixed_streams), &[Steady]),
    (Reruns(input_output::needs_another_layout), &[Steady]),
];

/// Then each of these is tried, in the order of the report. A kind of mistake is named only once.
const IN_ORDER: &[Step] = &[
    (Inspects(input_output::stray_text), &[Steady]),
    (Reruns(input_output::swapped_sides), &[Steady]),
    (Inspects(input_output::misreading_in_trace), &[Steady, NothingFound]),
    (Reruns(input_output::input_loop), &[Steady, NothingFound, NoOtherCause]),
    (Reruns(input_output::misses_the_next_header), &[Steady, NothingFound]),
    (Reruns(input_output::loses_its_place), &[Steady, NothingFound, NoOtherCause]),
    (Reruns(input_output::answers_per_case), &[Steady, NothingFound, NoOtherCause]),
    (Inspects(running::undefined_behaviour), &[Stopped]),
    (Inspects(running::undefined_behaviour), &[Steady, NotTimeOut, Leftover, HarmfulIndex]),
    (Reruns(leftovers::leftover_in_failing_file), &[Steady, NotTimeOut]),
    // These find a wrong rule that gives exactly the program's answers.
    (RerunsAfterSurvey(searching::revisits), RULE),
    (InspectsSurvey(searching::arrives_early), RULE),
    (InspectsSurvey(searching::off_by_one), RULE),
    (InspectsSurvey(searching::loses_a_direction), RULE),
    (InspectsSurvey(searching::one_route_only), RULE),
    // These find only symptoms.
    (InspectsSurvey(searching::one_answer), SYMPTOM),
    (RerunsAfterSurvey(searching::loses_paths), SYMPTOM),
    (RerunsAfterSurvey(searching::leaves_the_maze), SYMPTOM),
    (InspectsSurvey(searching::crosses_walls), SYMPTOM),
    (Reruns(running::slow_per_case), &[Steady, TimeOut]),
    (Reruns(running::no_parity_check), &[Steady, TimeOut, FirstOfSlowness]),
    (Inspects(running::undefined_behaviour), &[]),
    (RerunsAfterSurvey(leftovers::leftover_in_survey), &[Steady, WrongAnswer, NoOtherCause]),
];

const RULE: &[Condition] = &[Steady, WrongAnswer, FirstOfSearch];
const SYMPTOM: &[Condition] = &[Steady, WrongAnswer, FirstOfSearch, NoOtherCause];

/// An experiment, and the conditions under which it is made.
type Step = (Experiment, &'static [Condition]);

/// A function that looks for one mistake. The variants differ in what it needs.
enum Experiment {
    Inspects(fn(&FailedRun<'_>) -> Option<Diagnosis>),
    Reruns(fn(&FailedRun<'_>) -> Result<Option<Diagnosis>>),
    InspectsSurvey(fn(&Survey) -> Option<Diagnosis>),
    RerunsAfterSurvey(fn(&FailedRun<'_>, &Survey) -> Result<Option<Diagnosis>>),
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
    /// No mistake has been found yet. If this step finds one, no later step is taken.
    NothingFound,
    /// No mistake in the search has been found yet.
    FirstOfSearch,
    /// It has not been found to be slow on every case.
    FirstOfSlowness,
    /// Neither undefined behaviour nor exchanged sides could be behind what is seen.
    NoOtherCause,
}

/// Returns the most useful diagnoses first, and those that the finding's own input shows before any
/// other. After an interrupt, or if the program cannot be run, returns those found so far.
fn diagnose(subject: &Subject<'_>, shrunk: &Shrunk, threads: Threads) -> Vec<Diagnosis> {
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
        if matches!(experiment, InspectsSurvey(_) | RerunsAfterSurvey(_)) && self.survey.is_none() {
            self.survey = Some(Survey::of(run)?);
        }
        let diagnosis = match (experiment, &self.survey) {
            (Inspects(experiment), _) => experiment(run),
            (Reruns(experiment), _) => experiment(run)?,
            (InspectsSurvey(experiment), Some(survey)) => experiment(survey),
            (RerunsAfterSurvey(experiment), Some(survey)) => experiment(run, survey)?,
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
            FirstOfSearch => !self.has(Mistake::is_in_search),
            FirstOfSlowness => !self.has(|mistake| mistake == Mistake::SlowPerCase),
            NoOtherCause => {
                (run.debug.is_harmless || running::undefined_behaviour(run).is_none())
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
