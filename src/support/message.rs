//! Text for people. It is worded in `locales/`, with one file for each language.

use std::fmt;
use std::path::{Path, PathBuf};

use super::translation::Locale;

/// A message's key with its arguments. It displays in the chosen language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub key: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Text(String),
    /// It chooses a plural, and has its thousands set off.
    Count(u64),
    Message(Message),
}

/// Takes the key, and then `name = value` for each argument.
#[doc(hidden)]
#[macro_export]
macro_rules! __message {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::internal::support::message::Message {
            key: $key,
            arguments: vec![$((stringify!($name), $value.into())),*],
        }
    };
}
pub use __message as message;

impl Message {
    /// For what is stored, which must not depend on who ran the command.
    pub fn english(&self) -> String {
        self.text(Locale::English)
    }

    fn text(&self, locale: Locale) -> String {
        let (mut texts, mut counts) = (Vec::new(), Vec::new());
        for (name, argument) in &self.arguments {
            match argument {
                Argument::Text(text) => texts.push((*name, text.clone())),
                Argument::Count(count) => counts.push((*name, *count)),
                Argument::Message(message) => texts.push((*name, message.text(locale))),
            }
        }
        locale.word(self.key, &texts, &counts)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text(Locale::chosen()))
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<&Path> for Argument {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

impl From<&PathBuf> for Argument {
    fn from(path: &PathBuf) -> Self {
        path.as_path().into()
    }
}

/// A T or a line's number, which is written with no commas.
impl From<u32> for Argument {
    fn from(number: u32) -> Self {
        Self::Text(number.to_string())
    }
}

impl From<u64> for Argument {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
