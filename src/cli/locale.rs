//! The language of what is printed.

use clap::ArgMatches;

use crate::support::message::Locale;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Lang {
    En,
    Zh,
}

/// `asked` comes before the system's locale. JSON is for programs, so it is always in English.
pub fn choose(asked: Option<Lang>, matches: &ArgMatches) {
    let json_flag = matches.subcommand().and_then(|(_, flags)| flags.try_get_one("json").ok()?);
    let is_system_chinese = || sys_locale::get_locale().is_some_and(|tag| tag.starts_with("zh"));
    let is_chinese = asked.map_or_else(is_system_chinese, |lang| matches!(lang, Lang::Zh));
    if is_chinese && json_flag != Some(&true) {
        Locale::Chinese.choose();
    }
}
