//! One map of a config, all of whose keys are known.

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use serde_norway::Value;
use tempter::internal::support::message::message;

/// No points or limit are larger, and sums of these cannot overflow.
const MAX_NUMBER: f64 = 1e12;

#[derive(Clone, Copy)]
pub struct Keys<'a>(&'a Value);

pub fn parse(yaml: &str) -> Result<Value> {
    let mut value: Value = serde_norway::from_str(yaml)?;
    value.apply_merge()?;
    Ok(value)
}

impl<'a> Keys<'a> {
    /// Fails on a key that is not among the words of `known`, unless it has no value.
    pub fn of(map: &'a Value, known: &str) -> Result<Self> {
        if map.is_null() {
            return Ok(Self(map));
        }
        for (key, value) in map.as_mapping().context(message!("config-not-a-map"))? {
            let key = text(key).unwrap_or_default();
            if !is_empty(value) && !known.split_whitespace().any(|word| word == key) {
                bail!(unknown(&key));
            }
        }
        Ok(Self(map))
    }

    pub fn get(self, key: &str) -> &'a Value {
        &self.0[key]
    }

    pub fn text(self, key: &str) -> Option<String> {
        text(self.get(key))
    }

    /// Unlike `text`, this fails on a list or a map.
    pub fn plain(self, key: &str) -> Result<Option<String>> {
        ensure!(self.text(key).is_some() || is_empty(self.get(key)), unknown(key));
        Ok(self.text(key))
    }

    pub fn required(self, key: &str) -> Result<String> {
        self.text(key).with_context(|| message!("config-lacks", key = key))
    }

    pub fn number(self, key: &str) -> Result<Option<f64>> {
        let value = Some(self.get(key)).filter(|value| !value.is_null());
        value.map(|value| number(key, &text(value).unwrap_or_default())).transpose()
    }

    pub fn list(self, key: &str) -> Result<&'a [Value]> {
        match self.get(key) {
            Value::Null => Ok(&[]),
            Value::Sequence(items) => Ok(items),
            other => Err(unsupported(key, &text(other).unwrap_or_default())),
        }
    }

    pub fn numbers(self, key: &str) -> Result<Vec<f64>> {
        self.list(key)?.iter().map(|item| number(key, &text(item).unwrap_or_default())).collect()
    }

    /// Returns the words of a text, or the items of a list.
    pub fn words(self, key: &str) -> Vec<String> {
        match self.get(key) {
            Value::Sequence(items) => items.iter().filter_map(text).collect(),
            other => text(other).unwrap_or_default().split_whitespace().map(String::from).collect(),
        }
    }

    /// Fails if `key` has a value that is not among the words of `allowed`.
    pub fn allow(self, key: &str, allowed: &str) -> Result<Self> {
        let is_other = |word: &String| !allowed.split(' ').any(|known| known == word);
        match self.words(key).into_iter().find(is_other) {
            Some(word) => Err(unsupported(key, &word)),
            None if self.get(key).is_mapping() => Err(unknown(key)),
            None => Ok(self),
        }
    }
}

/// Returns a number or a text, as it was written.
pub fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Bool(truth) => Some(truth.to_string()),
        _ => None,
    }
}

pub fn number(key: &str, text: &str) -> Result<f64> {
    let number = text.trim().parse().ok().filter(|number| (0.0..=MAX_NUMBER).contains(number));
    number.with_context(|| message!("config-not-a-number", key = key, found = text))
}

pub fn unknown(key: &str) -> Error {
    anyhow!(message!("config-unknown-key", key = key))
}

pub fn unsupported(key: &str, value: &str) -> Error {
    unknown(&format!("{key}: {value}"))
}

fn is_empty(value: &Value) -> bool {
    value.is_null() || value.as_str() == Some("") || value.as_sequence().is_some_and(Vec::is_empty)
}
