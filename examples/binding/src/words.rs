//! How the bindings spell the library's enums.

use std::fmt::Display;

use serde::{Serialize, Serializer};
use tetris_bot::Style;
use tetris_core::Orientation::{self, East, North, South, West};
use tetris_core::Spin;

/// The words for the values of a type.
pub type Words<T> = [(&'static str, T)];

pub const ORIENTATIONS: &Words<Orientation> =
    &[("north", North), ("east", East), ("south", South), ("west", West)];
pub const SPINS: &Words<Spin> = &[("none", Spin::None), ("mini", Spin::Mini), ("full", Spin::Full)];
pub const STYLES: &Words<Style> =
    &[("attack", Style::Attack), ("survival", Style::Survival), ("score", Style::Score)];

/// A text that JavaScript makes once, since serde is told that it is the name of a variant.
#[derive(Clone, Copy)]
pub struct Word(&'static str);

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Word", 0, self.0)
    }
}

pub fn word_for<T: PartialEq>(value: T, words: &Words<T>) -> Word {
    Word(words.iter().find(|(_, own)| *own == value).map_or("other", |&(word, _)| word))
}

/// A name of the library's, such as `hard drop`, as the bindings spell it.
pub fn hyphenated(name: &dyn Display) -> String {
    name.to_string().replace(' ', "-")
}
