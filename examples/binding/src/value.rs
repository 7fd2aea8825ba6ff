//! Plain data, as every language has it.

use std::borrow::Cow;
use std::fmt::{Display, Write};
use std::str::FromStr;

use tetris_core::{Kind, Span};

use crate::error::{Result, bad};

/// An argument or a result. Keys are in snake case, and times in milliseconds.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Value {
    Nothing,
    Bool(bool),
    Whole(i64),
    Number(f64),
    Text(Cow<'static, str>),
    List(Vec<Value>),
    Map(Vec<(Cow<'static, str>, Value)>),
}

macro_rules! map {
    ($($key:tt: $value:expr),* $(,)?) => {
        $crate::Value::Map(vec![$((stringify!($key).into(), $value.into())),*])
    };
}
pub(crate) use map;

/// The words for the values of a type.
pub(crate) type Words<T> = [(&'static str, T)];

pub(crate) fn word_for<T: PartialEq>(value: T, words: &Words<T>) -> Option<&'static str> {
    words.iter().find(|(_, own)| *own == value).map(|&(word, _)| word)
}

/// A name of the library's, such as `hard drop`, as the bindings spell it.
pub(crate) fn hyphenated(name: impl Display) -> Value {
    name.to_string().replace(' ', "-").into()
}

/// Each reader takes the name of the argument, for its message.
impl Value {
    /// No argument may be nested more deeply than this.
    pub const DEPTH: u32 = 8;

    /// A list of anything.
    pub fn list(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        // `collect` would be compiled anew for each kind of iterator, and weigh on the web page.
        let mut list = Vec::new();
        for item in items {
            list.push(item.into());
        }
        Self::List(list)
    }

    /// The value of a key, or nothing.
    pub fn get(&self, key: &str) -> &Self {
        let Self::Map(entries) = self else { return &Self::Nothing };
        entries.iter().find(|(own, _)| own == key).map_or(&Self::Nothing, |(_, value)| value)
    }

    /// `None` for nothing.
    pub fn given(&self) -> Option<&Self> {
        (*self != Self::Nothing).then_some(self)
    }

    /// Reads a text.
    pub fn text(&self, name: &str) -> Result<&str> {
        if let Self::Text(text) = self { Ok(text) } else { Err(bad(name, "it must be a string")) }
    }

    /// Reads a text, and what that stands for.
    pub fn parsed<T: FromStr<Err: Display>>(&self, name: &str) -> Result<T> {
        self.text(name)?.parse().map_err(|cause| bad(name, cause))
    }

    /// Reads a list.
    pub fn items(&self, name: &str) -> Result<&[Self]> {
        if let Self::List(items) = self { Ok(items) } else { Err(bad(name, "it must be a list")) }
    }

    /// Reads a truth value.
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

    /// Reads one of these words, and gives the value that goes with it.
    pub fn one_of<T: Copy>(&self, name: &str, words: &Words<T>) -> Result<T> {
        let found = words.iter().find(|(word, _)| matches!(self, Self::Text(own) if own == word));
        let all = || Vec::from_iter(words.iter().map(|(word, _)| *word)).join(", ");
        found.map(|it| it.1).ok_or_else(|| bad(name, format_args!("it must be one of {}", all())))
    }

    /// Writes JSON or a value of TOML, which differ only in how a key is written. A key whose value is
    /// nothing is left out. Going through serde would add a tenth to the download for a web page.
    pub fn write(&self, to: &mut String, write_key: fn(&mut String, &str)) {
        match self {
            Self::Nothing => to.push_str("null"),
            Self::Bool(is) => _ = write!(to, "{is}"),
            Self::Whole(number) => _ = write!(to, "{number}"),
            // Printing a float would add as much again. Only TOML has words for those that are not finite.
            Self::Number(number) if number.is_nan() => to.push_str("nan"),
            Self::Number(f64::INFINITY) => to.push_str("inf"),
            Self::Number(f64::NEG_INFINITY) => to.push_str("-inf"),
            &Self::Number(number) if number.fract() == 0.0 => _ = write!(to, "{}", number as i64),
            Self::Number(number) => _ = write!(to, "{}e-6", (number * 1e6).round() as i64),
            Self::Text(text) => quote(to, text),
            Self::List(items) => {
                to.push('[');
                for (index, item) in items.iter().enumerate() {
                    to.extend((index > 0).then_some(','));
                    item.write(to, write_key);
                }
                to.push(']');
            }
            Self::Map(entries) => {
                to.push('{');
                let given = entries.iter().filter(|(_, value)| value.given().is_some());
                for (index, (key, value)) in given.enumerate() {
                    to.extend((index > 0).then_some(','));
                    write_key(to, key);
                    value.write(to, write_key);
                }
                to.push('}');
            }
        }
    }
}

pub(crate) fn quote(to: &mut String, text: &str) {
    to.push('"');
    for character in text.chars() {
        match character {
            '"' | '\\' | '\0'..' ' | '\x7f' => _ = write!(to, "\\u{:04x}", character as u32),
            _ => to.push(character),
        }
    }
    to.push('"');
}

macro_rules! values_from {
    ($($type:ty => |$it:ident| $value:expr,)+) => {$(
        impl From<$type> for Value {
            fn from($it: $type) -> Self {
                $value
            }
        }
    )+};
}
values_from! {
    bool => |it| Self::Bool(it),
    u8 => |it| Self::Whole(it.into()),
    i32 => |it| Self::Whole(it.into()),
    u32 => |it| Self::Whole(it.into()),
    u64 => |it| Self::Whole(it.try_into().unwrap_or(i64::MAX)),
    usize => |it| (it as u64).into(),
    Kind => |it| it.index().into(),
    Span => |it| Self::Number(it.to_duration().as_nanos() as f64 / 1e6),
    &'static str => |it| Self::Text(it.into()),
    String => |it| Self::Text(it.into()),
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}
