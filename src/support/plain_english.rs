//! Words a message for the library alone, which has only English and so needs no translation.

use super::text::grouped;

const MESSAGES: &str = include_str!("../../locales/en.ftl");

#[derive(Clone, Copy)]
pub enum OnlyLocale {
    English,
}

impl OnlyLocale {
    pub fn chosen() -> Self {
        Self::English
    }

    /// It knows what the library's messages use: one line with arguments, or a choice of plural.
    pub fn word(self, key: &str, texts: &[(&str, String)], counts: &[(&str, u64)]) -> String {
        let entry = MESSAGES.split_once(&format!("\n{key} =")).expect("every key has a text").1;
        let count = |name: &str| counts.iter().find(|(own, _)| *own == name).map(|pair| pair.1);
        let pattern = match entry.strip_prefix("\n    { $").and_then(|rest| rest.split_once(' ')) {
            Some((name, forms)) => {
                let form = if count(name) == Some(1) { "[one]" } else { "[other]" };
                forms.split_once(form).map_or(forms, |(_, pattern)| pattern)
            }
            None => entry,
        };
        let mut pieces = pattern.lines().next().unwrap_or("").trim().split("{ $");
        let mut worded = pieces.next().unwrap_or("").to_owned();
        for (name, rest) in pieces.filter_map(|piece| piece.split_once(" }")) {
            let text = texts.iter().find(|(own, _)| *own == name).map(|(_, text)| text.clone());
            worded.extend(text.or(count(name).map(grouped)));
            worded += rest;
        }
        worded
    }
}

#[cfg(feature = "cli")]
#[test]
fn it_words_each_message_as_fluent_does() {
    let names = MESSAGES.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
    let keys = MESSAGES.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    // That one has several lines, and only the command uses it.
    let keys = keys.filter(|key| !key.starts_with([' ', '#']) && *key != "no-compiler");
    for (key, count) in keys.flat_map(|key| [(key, 1), (key, 2000)]) {
        let counts: Vec<_> = names.clone().map(|name| (name, count)).collect();
        let by_fluent = super::translation::Locale::English.word(key, &[], &counts);
        assert_eq!(OnlyLocale::chosen().word(key, &[], &counts), by_fluent);
    }
}
