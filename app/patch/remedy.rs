//! The kinds of change that a patch is made of, and which of them a teacher would prefer.

use tempter::internal::corpus::Mistake;
use tempter::internal::support::message::{Message, message};

use super::probes::Symptom;

/// They go from the most preferred to the least. A bug is fixed where it is before anything is
/// added, a bad index is removed before it is hidden, and a rule is removed only if nothing fixes
/// it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remedy {
    CaseLoop,
    LocalFile,
    StrayOutput,
    AnswerWord,
    MixedStreams,
    SharedRows,
    Direction,
    Increment,
    Scope,
    SharedVariable,
    Remainder,
    LineBreaks,
    MarkStart,
    Return,
    Text,
    KeepSuccess,
    Reset,
    Undo,
    LateBounds,
    Exchange,
    Brackets,
    Operator,
    ArraySize,
    Constant,
    Move,
    Mark,
    StopAtDoor,
    Variable,
    Exit,
    NextCase,
    MissingTerm,
    Bounds,
    MissingTest,
    ExtraTerm,
    ExtraStatement,
    Parity,
    ClearGrid,
    UnsoundRule,
}

impl Remedy {
    /// Returns what it adds to the size of a patch: a fixed part, and its index in the list.
    pub fn cost(self) -> u32 {
        const OF_ANY_CHANGE: u32 = 20;
        OF_ANY_CHANGE + self as u32
    }

    /// Returns whether it is a small edit or a new test, which can help almost any code by chance.
    /// The others are each made for one mistake.
    pub fn is_generic(self) -> bool {
        use Remedy::*;
        matches!(
            self,
            Exchange
                | Brackets
                | Operator
                | Constant
                | Move
                | Variable
                | MissingTerm
                | Bounds
                | MissingTest
                | ExtraTerm
                | ExtraStatement
                | UnsoundRule
        )
    }

    /// Returns whether it is the usual cure for `symptom`.
    pub fn usually_cures(self, symptom: Symptom) -> bool {
        let usual: &[Self] = match symptom {
            Symptom::Form => &[Self::AnswerWord, Self::StrayOutput],
            Symptom::Crash => &[
                Self::Bounds,
                Self::LateBounds,
                Self::ArraySize,
                Self::Return,
                Self::LocalFile,
                Self::NextCase,
            ],
            Symptom::Slow => &[Self::Parity, Self::Mark, Self::NextCase],
            Symptom::Count => &[
                Self::CaseLoop,
                Self::LocalFile,
                Self::NextCase,
                Self::LineBreaks,
                Self::MixedStreams,
                Self::Exit,
            ],
            Symptom::Leftover => &[Self::Reset, Self::Bounds],
            Symptom::WrongYes | Symptom::WrongNo => &[],
        };
        usual.contains(&self)
    }

    /// Changes are shown in the order of their stages: the output, the input, a fresh start for each
    /// case, the search, and its speed.
    pub fn stage(self) -> u32 {
        match self {
            Self::LocalFile | Self::MixedStreams => 0,
            Self::StrayOutput | Self::AnswerWord => 1,
            Self::CaseLoop | Self::LineBreaks | Self::NextCase => 2,
            Self::Reset | Self::ClearGrid => 3,
            Self::Parity => 5,
            _ => 4,
        }
    }

    /// Returns what is wrong with its line, in words that do not give the change away.
    pub fn description(self) -> Message {
        match self {
            Self::CaseLoop => message!("fix-case-loop"),
            Self::LocalFile => message!("fix-local-file"),
            Self::StrayOutput => message!("fix-stray-output"),
            Self::AnswerWord => message!("fix-answer-word"),
            Self::MixedStreams => message!("fix-mixed-streams"),
            Self::LateBounds => message!("fix-late-bounds"),
            Self::SharedRows => message!("fix-shared-rows"),
            Self::Direction => message!("fix-direction"),
            Self::Increment => message!("fix-increment"),
            Self::Scope => message!("fix-scope"),
            Self::SharedVariable => message!("fix-shared-variable"),
            Self::Remainder => message!("fix-remainder"),
            Self::LineBreaks => message!("fix-line-breaks"),
            Self::MarkStart => message!("fix-mark-start"),
            Self::Return => message!("fix-return"),
            Self::Text => message!("fix-text"),
            Self::KeepSuccess => message!("fix-keep-success"),
            Self::Reset => message!("fix-reset"),
            Self::Undo => message!("fix-undo"),
            Self::Exchange => message!("fix-exchange"),
            Self::Brackets => message!("fix-brackets"),
            Self::Operator => message!("fix-operator"),
            Self::ArraySize => message!("fix-array-size"),
            Self::Constant => message!("fix-constant"),
            Self::Move => message!("fix-move"),
            Self::Mark => message!("fix-mark"),
            Self::StopAtDoor => message!("fix-stop-at-door"),
            Self::Variable => message!("fix-variable"),
            Self::Exit => message!("fix-exit"),
            Self::NextCase => message!("fix-next-case"),
            Self::MissingTerm => message!("fix-missing-term"),
            Self::Bounds => message!("fix-bounds"),
            Self::MissingTest => message!("fix-missing-test"),
            Self::ExtraTerm => message!("fix-extra-term"),
            Self::ExtraStatement => message!("fix-extra-statement"),
            Self::Parity => message!("fix-parity"),
            Self::ClearGrid => message!("fix-clear-grid"),
            Self::UnsoundRule => message!("fix-unsound-rule"),
        }
    }

    /// Returns whether it is a likely cure for `mistake`, and so is to be tried early.
    pub fn suits(self, mistake: Mistake) -> bool {
        let likely: &[Self] = match mistake {
            Mistake::MissingReturn => &[Self::Return],
            Mistake::UndefinedBehaviour => &[Self::Bounds, Self::LateBounds, Self::Reset],
            Mistake::StackOverflow => &[Self::Bounds, Self::Mark, Self::MissingTest],
            Mistake::FileIo => &[Self::LocalFile],
            Mistake::MixedStreams => &[Self::MixedStreams],
            Mistake::OutputFormat => {
                &[Self::AnswerWord, Self::StrayOutput, Self::ExtraStatement, Self::NextCase]
            }
            Mistake::InputReading => {
                &[Self::CaseLoop, Self::LineBreaks, Self::NextCase, Self::Exit]
            }
            Mistake::LeftoverState => &[Self::Reset, Self::Bounds],
            Mistake::SwappedSides => &[Self::Exchange],
            Mistake::OneRouteOnly => &[Self::Undo, Self::KeepSuccess],
            Mistake::Revisits => &[Self::MarkStart, Self::Mark, Self::StopAtDoor],
            Mistake::ArrivesEarly => &[Self::MissingTerm],
            Mistake::LeavesTheMaze => &[Self::Bounds],
            Mistake::CrossesWalls => &[Self::Text, Self::MissingTest],
            Mistake::NoParityCheck => &[Self::Parity],
            _ => &[],
        };
        likely.contains(&self)
    }
}
