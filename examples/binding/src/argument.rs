//! What a script has passed in, before it is checked.

use std::fmt::Display;
use std::str::FromStr;

use crate::error::{Result, bad};
use crate::words::Words;

/// Plain data of any shape.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Argument {
    #[default]
    Nothing,
    Bool(bool),
    Whole(i64),
    Number(f64),
    Text(String),
    List(Vec<Argument>),
    Map(Vec<(String, Argument)>),
}

/// Each reader takes the name of the argument, for its message.
impl Argument {
    /// None may be nested more deeply than this.
    pub const DEPTH: u32 = 8;

    /// The value of a key, or nothing.
    pub fn get(&self, key: &str) -> &Self {
        self.entries().iter().find(|(own, _)| own == key).map_or(&Self::Nothing, |(_, value)| value)
    }

    /// Its keys and values, if it has any.
    pub fn entries(&self) -> &[(String, Self)] {
        if let Self::Map(entries) = self { entries } else { &[] }
    }

    /// Refuses anything but these keys, since one that is misspelt would pass for one that is left out.
    pub fn expect_keys(&self, name: &str, keys: &[&str]) -> Result<()> {
        let known = keys.join(", ");
        let Self::Map(entries) = self else {
            return Err(bad(name, format_args!("it must have keys, such as {known}")));
        };
        match entries.iter().find(|(key, _)| !keys.contains(&key.as_str())) {
            Some((key, _)) => Err(bad(name, format_args!("it has {known}, but no {key:?}"))),
            None => Ok(()),
        }
    }

    /// `None` for nothing.
    pub fn given(&self) -> Option<&Self> {
        if let Self::Nothing = self { None } else { Some(self) }
    }

    pub fn text(&self, name: &str) -> Result<&str> {
        if let Self::Text(text) = self { Ok(text) } else { Err(bad(name, "it must be a string")) }
    }

    /// Reads a text, and what that stands for.
    pub fn parsed<T: FromStr<Err: Display>>(&self, name: &str) -> Result<T> {
        self.text(name)?.parse().map_err(|cause| bad(name, cause))
    }

    pub fn items(&self, name: &str) -> Result<&[Self]> {
        if let Self::List(items) = self { Ok(items) } else { Err(bad(name, "it must be a list")) }
    }

    /// Reads a list, and each of its items.
    pub fn list<T>(&self, name: &str, read: fn(&Self) -> Result<T>) -> Result<Vec<T>> {
        let mut list = Vec::new();
        for item in self.items(name)? {
            list.push(read(item)?);
        }
        Ok(list)
    }

    pub fn boolean(&self, name: &str) -> Result<bool> {
        if let &Self::Bool(is) = self { Ok(is) } else { Err(bad(name, "it must be true or false")) }
    }

    /// Reads a whole number within these limits.
    pub fn whole(&self, name: &str, least: i64, most: i64) -> Result<i64> {
        match *self {
            Self::Whole(number) if (least..=most).contains(&number) => Ok(number),
            _ => Err(bad(name, format_args!("it must be a whole number from {least} to {most}"))),
        }
    }

    /// Reads any `u32`.
    pub fn count(&self, name: &str) -> Result<u32> {
        Ok(self.whole(name, 0, u32::MAX.into())? as u32)
    }

    /// Reads one of these words, and gives the value that goes with it.
    pub fn one_of<T: Copy>(&self, name: &str, words: &Words<T>) -> Result<T> {
        let found = words.iter().find(|(word, _)| matches!(self, Self::Text(own) if own == word));
        found.map(|&(_, value)| value).ok_or_else(|| {
            let all: Vec<_> = words.iter().map(|(word, _)| *word).collect();
            bad(name, format_args!("it must be one of {}", all.join(", ")))
        })
    }
}

impl From<u32> for Argument {
    fn from(number: u32) -> Self {
        Self::Whole(number.into())
    }
}
