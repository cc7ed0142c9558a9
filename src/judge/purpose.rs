//! What a file of a data set is for.

#[derive(Clone, Debug, PartialEq, Eq)]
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
    Kept(String, Option<&'static str>),
}

impl Purpose {
    /// A word that may go into a file's name.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Sample => "sample",
            Self::Traps => "traps",
            Self::Mixed => "mixed",
            Self::Tight => "tight",
            Self::LonePaths => "lone-paths",
            Self::Alike => "alike",
            Self::Many => "many",
            Self::EveryT => "every-t",
            Self::Parity => "parity",
            Self::LongPath => "long-path",
            Self::SlowYes => "slow-yes",
            Self::Hard => "hard",
            Self::Missing => "missing",
            Self::Against(_) => "against",
            Self::Kept(..) => "kept",
        }
    }

    pub fn description(&self) -> String {
        let text = match self {
            Self::Against(program) => return format!("fails {program}"),
            Self::Kept(name, None) => return format!("kept from {name}"),
            Self::Kept(name, Some(change)) => return format!("kept from {name}, {change}"),
            Self::Sample => return "the sample".to_owned(),
            Self::Traps => "catch each common mistake",
            Self::Mixed => "every size, T and reason for NO",
            Self::Tight => "catch a pruning rule that cuts too much",
            Self::LonePaths => "catch a search that loses a path now and then",
            Self::Alike => "catch a memo that outlives its case",
            Self::Many => "overflow an array of answers, or slow setting up",
            Self::EveryT => "a NO and a YES for each T",
            Self::Parity => "time out a search with no parity check",
            Self::LongPath => "paths that nearly fill the maze",
            Self::SlowYes => "catch a search that gives up and says NO",
            Self::Hard => "time out the three well-known rules",
            Self::Missing => "catches and coverage that no other file has",
        };
        format!("{}: {text}", self.name())
    }
}
