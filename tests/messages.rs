//! Every language has every message that the source asks for, with the same arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

/// Each key of a language, and the arguments that its text uses.
fn messages(path: &std::path::Path) -> BTreeMap<String, BTreeSet<String>> {
    let text = fs::read_to_string(path).unwrap();
    fluent_bundle::FluentResource::try_new(text.clone()).unwrap();
    let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            key = line.split_once(" =").unwrap().0;
            assert!(!messages.contains_key(key), "{key} comes twice in {path:?}");
        }
        let names = line.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap().into());
        messages.entry(key.to_owned()).or_default().extend(names);
    }
    messages
}

#[test]
fn every_language_has_the_same_keys_and_arguments() {
    let files: Vec<_> = fs::read_dir("locales").unwrap().map(|file| file.unwrap().path()).collect();
    assert!(files.len() >= 2);
    let english = messages("locales/en.ftl".as_ref());
    for file in files {
        let other = messages(&file);
        for key in english.keys().chain(other.keys()) {
            assert_eq!(english.get(key), other.get(key), "{key} in {file:?}");
        }
    }
}

#[test]
fn the_source_uses_just_those_keys_and_gives_each_its_arguments() {
    let (english, mut used) = (messages("locales/en.ftl".as_ref()), BTreeSet::new());
    let files = ["src", "app"].into_iter().flat_map(walkdir::WalkDir::new).map(Result::unwrap);
    for file in files.filter(|file| file.file_type().is_file()) {
        let source = fs::read_to_string(file.path()).unwrap();
        for (at, start) in source.match_indices("message!(") {
            let call = &source[at + start.len()..];
            let mut depth = 1;
            let end = call.find(|symbol| {
                depth += i32::from(symbol == '(') - i32::from(symbol == ')');
                depth == 0
            });
            let (call, key) = (&call[..end.unwrap()], call.split('"').nth(1).unwrap());
            for name in english.get(key).unwrap_or_else(|| panic!("{key} has no text")) {
                assert!(call.contains(&format!(" {name} =")), "{key} is given no {name}");
            }
            used.insert(key.to_owned());
        }
    }
    assert_eq!(english.keys().find(|key| !used.contains(*key)), None);
}
