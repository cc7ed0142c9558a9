//! A mistake, with what shows it.

use crate::compare::Batch;
use crate::maze::{Case, Cell};
use crate::support::message::{Message, message};

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub mistake: Mistake,
    /// What is wrong, and what to do about it.
    pub text: Message,
    /// The experiment or the tool's report that shows it.
    pub evidence: Message,
    pub line: Option<SourceLine>,
    /// A walk that breaks the rules, from S to D.
    pub walk: Option<(Case, Vec<Cell>)>,
    /// An input that shows it, where that of the finding shows another mistake.
    pub input: Option<Batch>,
    /// What a beginner should do. It joins the text for a whole program, and not for a function.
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
    OutputFormat,
    InputReading,
    LeftoverState,
    SwappedSides,
    // `is_of_search` takes the mistakes from here to `LosesPaths` as a range.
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
    /// Its `kind` in the JSON, which is a promise.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its name in plain words.
    pub fn title(self) -> Message {
        match self {
            Self::MissingReturn => message!("kind-missing-return"),
            Self::UndefinedBehaviour => message!("kind-undefined-behaviour"),
            Self::StackOverflow => message!("kind-stack-overflow"),
            Self::FileIo => message!("kind-file-io"),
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

    /// Whether it is in the search itself, and so shows in the answers to small cases.
    pub fn is_of_search(self) -> bool {
        (Self::AlwaysNo..=Self::LosesPaths).contains(&self)
    }

    /// Until such a mistake is mended, other verdicts would only be more of its symptoms.
    pub fn hides_the_rest(self) -> bool {
        matches!(
            self,
            Self::MissingReturn
                | Self::StackOverflow
                | Self::FileIo
                | Self::InputReading
                | Self::SlowPerCase
        )
    }
}
