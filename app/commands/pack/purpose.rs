//! What a file of a data set is for.

use tempter::internal::support::message::{Message, message};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Purpose {
    Sample,
    Traps,
    Mixed,
    Tight,
    LonePaths,
    Alike,
    Many,
    EveryT,
    Parity,
    LongPath,
    SlowYes,
    Hard,
    /// What the rest of the data lacks.
    Missing,
    /// A failure of the program with this name.
    Against(String),
    /// The user's file with this name, and what had to be changed in it.
    Kept(String, Option<Message>),
}

impl Purpose {
    /// Returns a word that may go into a file's name.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    pub fn description(&self) -> Message {
        match self {
            Self::Against(program) => message!("purpose-against", program = &**program),
            Self::Kept(name, None) => message!("purpose-kept", file = &**name),
            Self::Kept(name, Some(change)) => {
                message!("purpose-kept-changed", file = &**name, change = change.clone())
            }
            Self::Sample => message!("purpose-sample"),
            Self::Traps => message!("purpose-traps"),
            Self::Mixed => message!("purpose-mixed"),
            Self::Tight => message!("purpose-tight"),
            Self::LonePaths => message!("purpose-lone-paths"),
            Self::Alike => message!("purpose-alike"),
            Self::Many => message!("purpose-many"),
            Self::EveryT => message!("purpose-every-t"),
            Self::Parity => message!("purpose-parity"),
            Self::LongPath => message!("purpose-long-path"),
            Self::SlowYes => message!("purpose-slow-yes"),
            Self::Hard => message!("purpose-hard"),
            Self::Missing => message!("purpose-missing"),
        }
    }
}
