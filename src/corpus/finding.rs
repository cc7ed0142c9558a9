//! A finding is a failure with the input that shows it. Its diagnoses name the mistakes behind it.

use std::path::PathBuf;
use std::time::Duration;

use crate::compare::Batch;
use crate::generate::price;
use crate::maze::{Case, Cell};
use crate::shrink::{Proof, Rate, Shrunk};
use crate::subject::{Failure, Verdict};
use crate::support::message::{Message, message};

#[derive(Clone, Debug)]
pub struct Finding {
    pub subject: String,
    /// Holds the whole failing file.
    pub batch: Batch,
    pub failure: Failure,
    /// The most useful comes first. Only a program gets any.
    pub diagnoses: Vec<Diagnosis>,
    /// This is `None` if nobody tried to shrink it.
    pub proof: Option<Proof>,
    /// Every maze of up to this many cells passed, with every T.
    pub clean_cells: Option<usize>,
    /// This is set only for a failure that does not happen every time.
    pub rate: Option<Rate>,
    /// Says which step the time or an interrupt ended early, if any.
    pub cut_short: Option<Message>,
    /// The input is stored here.
    pub path: Option<PathBuf>,
    /// Says why the input could not be stored.
    pub save_error: Option<String>,
    /// Holds what a corpus entry says about itself.
    pub note: Option<String>,
    /// It took this long to find and to shrink.
    pub time: Duration,
}

impl Finding {
    pub fn new(subject: &str, batch: Batch, failure: Failure) -> Self {
        Self { proof: None, ..Self::of_shrunk(subject, Shrunk::unproved(batch, failure)) }
    }

    pub fn of_shrunk(subject: &str, shrunk: Shrunk) -> Self {
        Self {
            subject: subject.to_owned(),
            batch: shrunk.batch,
            failure: shrunk.failure,
            diagnoses: Vec::new(),
            proof: Some(shrunk.proof),
            clean_cells: shrunk.clean_cells,
            rate: shrunk.rate,
            cut_short: shrunk.is_cut_short.then(|| message!("shrinking-cut-short")),
            path: None,
            save_error: None,
            note: None,
            time: Duration::ZERO,
        }
    }

    /// Returns the diagnosis that explains its input, if there is one.
    pub fn main_diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnoses.first().filter(|first| first.input.is_none())
    }

    /// Returns what to change, where the input makes that plain.
    pub fn hint(&self) -> Option<Message> {
        Self::is_parity_time_out(&self.failure, &self.batch).then(|| message!("mistake-parity"))
    }

    /// Returns whether the program only waited. Every further run would take the whole limit.
    pub fn is_idle(&self) -> bool {
        self.failure.cause.as_ref().is_some_and(|cause| cause.key == "cause-idle")
    }

    /// Returns whether a missing parity check is enough to explain `failure`.
    pub fn is_parity_time_out(failure: &Failure, batch: &Batch) -> bool {
        failure.verdict == Verdict::TimeLimit && price::needs_parity_check(&batch.cases)
    }

    /// Returns the case that a plain search is likely to take longest on.
    pub fn slow_case(&self) -> Case {
        let slowest = self.batch.cases.iter().max_by_key(|case| price::estimate(&case.maze));
        *slowest.expect("a finding has a case")
    }

    /// Returns the index of the case to blame, if that is known or there is only one.
    pub fn failing_index(&self) -> Option<usize> {
        self.failure.index.or((self.batch.len() == 1).then_some(0))
    }
}

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub mistake: Mistake,
    /// Says what is wrong, and what to do about it.
    pub text: Message,
    /// Describes the experiment or the tool's report that shows the mistake.
    pub evidence: Message,
    pub line: Option<SourceLine>,
    /// Holds a walk from S to D that breaks the rules.
    pub walk: Option<(Case, Vec<Cell>)>,
    /// A separate input that shows this mistake. It is `None` if the finding's own input shows it.
    pub input: Option<Batch>,
    /// Tells a beginner what to do. It is shown for a whole program, and not for a function.
    pub advice: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    pub file: String,
    pub number: u32,
    pub text: String,
}

impl Diagnosis {
    pub fn new(mistake: Mistake, text: Message, evidence: Message) -> Self {
        Self { mistake, text, evidence, line: None, walk: None, input: None, advice: None }
    }

    pub fn advising(self, advice: Message) -> Self {
        Self { advice: Some(advice), ..self }
    }

    pub fn shown_by(self, input: Option<Batch>) -> Self {
        Self { input, ..self }
    }

    pub fn at(self, line: Option<SourceLine>) -> Self {
        Self { line, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    MissingReturn,
    UndefinedBehaviour,
    StackOverflow,
    FileIo,
    MixedStreams,
    OutputFormat,
    InputReading,
    LeftoverState,
    SwappedSides,
    // `is_in_search` takes the mistakes from here to `LosesPaths` as a range.
    AlwaysNo,
    AlwaysYes,
    OneRouteOnly,
    Revisits,
    ArrivesEarly,
    OffByOne,
    LeavesTheMaze,
    CrossesWalls,
    LosesPaths,
    NoParityCheck,
    SlowPerCase,
}

impl Mistake {
    /// Returns its `kind` in the JSON, so renaming a variant would break users' scripts.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Returns its name in plain words.
    pub fn title(self) -> Message {
        match self {
            Self::MissingReturn => message!("kind-missing-return"),
            Self::UndefinedBehaviour => message!("kind-undefined-behaviour"),
            Self::StackOverflow => message!("kind-stack-overflow"),
            Self::FileIo => message!("kind-file-io"),
            Self::MixedStreams => message!("kind-mixed-streams"),
            Self::OutputFormat => message!("kind-output-format"),
            Self::InputReading => message!("kind-input-reading"),
            Self::LeftoverState => message!("kind-leftover-state"),
            Self::SwappedSides => message!("kind-swapped-sides"),
            Self::AlwaysNo => message!("kind-always-no"),
            Self::AlwaysYes => message!("kind-always-yes"),
            Self::OneRouteOnly => message!("kind-one-route-only"),
            Self::Revisits => message!("kind-revisits"),
            Self::ArrivesEarly => message!("kind-arrives-early"),
            Self::OffByOne => message!("kind-off-by-one"),
            Self::LeavesTheMaze => message!("kind-leaves-the-maze"),
            Self::CrossesWalls => message!("kind-crosses-walls"),
            Self::LosesPaths => message!("kind-loses-paths"),
            Self::NoParityCheck => message!("kind-no-parity-check"),
            Self::SlowPerCase => message!("kind-slow-per-case"),
        }
    }

    /// Returns whether it is in the search itself, and so shows in the answers to small cases.
    pub fn is_in_search(self) -> bool {
        (Self::AlwaysNo..=Self::LosesPaths).contains(&self)
    }

    /// Until such a mistake is fixed, other verdicts would only be more of its symptoms.
    pub fn hides_the_rest(self) -> bool {
        matches!(
            self,
            Self::MissingReturn
                | Self::StackOverflow
                | Self::FileIo
                | Self::MixedStreams
                | Self::InputReading
                | Self::SlowPerCase
        )
    }
}
