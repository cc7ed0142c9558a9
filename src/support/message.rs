//! Messages for the user. Their text comes from the Fluent files in `locales/`, one for each language.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::text::grouped;

/// A message's key with its arguments. It displays in the chosen language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub key: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Text(String),
    /// A count selects the plural form, and is shown with thousands separators.
    Count(u64),
    Message(Message),
}

/// Builds a `Message` from a key, followed by `name = value` for each argument.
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
    /// Returns the English text. Stored files use it, as they must not depend on who ran the
    /// command.
    pub fn english(&self) -> String {
        self.text(Locale::English)
    }

    fn text(&self, locale: Locale) -> String {
        let value = |argument: &Argument| match argument {
            Argument::Text(text) => FluentValue::from(text.clone()),
            Argument::Count(count) => FluentValue::from(*count),
            Argument::Message(message) => FluentValue::from(message.text(locale)),
        };
        let arguments: FluentArgs<'_> =
            self.arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
        let bundle = match locale {
            Locale::English => &ENGLISH,
            Locale::Chinese => &CHINESE,
        };
        let pattern = bundle.get_message(self.key).and_then(|message| message.value());
        let pattern = pattern.expect("a test checks that every language has every key");
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        text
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

/// A `u32` is a T or a line number, so it gets no thousands separators.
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

static CHOSEN: OnceLock<Locale> = OnceLock::new();

static ENGLISH: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("en", include_str!("../../locales/en.ftl")));
static CHINESE: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("zh-CN", include_str!("../../locales/zh-CN.ftl")));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    English,
    Chinese,
}

impl Locale {
    /// Sets the language in which messages display, once for the process.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    pub fn chosen() -> Self {
        CHOSEN.get().copied().unwrap_or(Self::English)
    }
}

fn bundle(language: &str, messages: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![language.parse().expect("it is a tag")]);
    // The marks that isolate right-to-left text would show in a terminal.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(count) => Some(grouped(count.value as u64)),
        _ => None,
    }));
    let resource = FluentResource::try_new(messages.to_owned()).expect("tests load each language");
    bundle.add_resource(resource).expect("no key comes twice");
    bundle
}
