//! Results as plain objects and arrays.
//!
//! They cross as JSON text, which is faster than a call into JavaScript for each property.

use std::fmt::{Display, Write};

use js_sys::JSON;
use tetris_core::Span;
use wasm_bindgen::JsValue;

#[derive(Clone, PartialEq)]
pub struct Json(String);

impl From<Json> for JsValue {
    fn from(Json(text): Json) -> Self {
        JSON::parse(&text).unwrap_or_default()
    }
}

pub trait ToJson {
    /// Writes nothing if there is no value.
    fn write(&self, to: &mut String);

    fn json(&self) -> Json {
        let mut text = String::new();
        self.write(&mut text);
        Json(text)
    }
}

/// Takes keys and values as JavaScript writes them. A value that is `None` is left out, and must not
/// be the first.
macro_rules! object {
    ($($key:tt: $value:expr),* $(,)?) => {
        $crate::results::Object(&[$((concat!('"', stringify!($key), "\":"), &$value)),*])
    };
}
pub(crate) use object;

/// It borrows its values, so that an event is written without a text of its own.
pub struct Object<'a>(pub &'a [(&'a str, &'a dyn ToJson)]);

impl ToJson for Object<'_> {
    fn write(&self, to: &mut String) {
        for (index, (key, value)) in self.0.iter().enumerate() {
            let start = to.len();
            to.push(if index == 0 { '{' } else { ',' });
            to.push_str(key);
            value.write(to);
            if to.len() == start + 1 + key.len() {
                to.truncate(start);
            }
        }
        to.push('}');
    }
}

/// An array that is being written.
#[derive(Default)]
pub struct List(String);

impl List {
    pub fn push(&mut self, item: impl ToJson) {
        self.0.reserve(128);
        self.0.push(if self.is_empty() { '[' } else { ',' });
        item.write(&mut self.0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn end(self) -> Json {
        Json(if self.0.is_empty() { "[]".into() } else { self.0 + "]" })
    }
}

pub fn array(items: impl IntoIterator<Item: ToJson>) -> Json {
    let mut list = List::default();
    items.into_iter().for_each(|item| list.push(item));
    list.end()
}

macro_rules! as_displayed {
    ($($type:ty),+) => {$(
        impl ToJson for $type {
            fn write(&self, to: &mut String) {
                _ = write!(to, "{self}");
            }
        }
    )+};
}
as_displayed!(bool, u8, i32, u32, u64, usize);

impl ToJson for Json {
    fn write(&self, to: &mut String) {
        to.push_str(&self.0);
    }
}

impl ToJson for &str {
    fn write(&self, to: &mut String) {
        let (mut rest, is_special) = (*self, |byte| matches!(byte, b'"' | b'\\' | ..b' '));
        to.push('"');
        while let Some(at) = rest.bytes().position(is_special) {
            _ = write!(to, "{}\\u{:04x}", &rest[..at], rest.as_bytes()[at]);
            rest = &rest[at + 1..];
        }
        to.push_str(rest);
        to.push('"');
    }
}

impl ToJson for String {
    fn write(&self, to: &mut String) {
        self.as_str().write(to);
    }
}

/// In milliseconds.
impl ToJson for Span {
    fn write(&self, to: &mut String) {
        _ = write!(to, "{}e-6", self.to_duration().as_nanos());
    }
}

impl<T: ToJson> ToJson for Option<T> {
    fn write(&self, to: &mut String) {
        self.iter().for_each(|value| value.write(to));
    }
}

/// The word that goes with this value.
pub fn word_for<T: PartialEq>(value: T, words: &[(&'static str, T)]) -> Option<&'static str> {
    words.iter().find(|(_, own)| *own == value).map(|&(word, _)| word)
}

pub fn milliseconds(time: Span) -> f64 {
    time.to_duration().as_nanos() as f64 / 1e6
}

/// A name of the library's, such as `hard drop`, as the package spells it.
pub fn hyphenated(name: impl Display) -> String {
    name.to_string().replace(' ', "-")
}
