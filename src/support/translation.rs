//! Words a message in the user's language, from the Fluent files in `locales/`.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::text::grouped;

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

    /// The message called `key`, with `texts` and `counts` as its arguments.
    pub fn word(self, key: &str, texts: &[(&str, String)], counts: &[(&str, u64)]) -> String {
        let bundle = match self {
            Self::English => &ENGLISH,
            Self::Chinese => &CHINESE,
        };
        let texts = texts.iter().map(|(name, text)| (*name, FluentValue::from(text)));
        let counts = counts.iter().map(|&(name, count)| (name, FluentValue::from(count)));
        let arguments: FluentArgs<'_> = texts.chain(counts).collect();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let pattern = pattern.expect("a test checks that every language has every key");
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text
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
