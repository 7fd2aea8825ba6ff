//! Numbers that the languages hold in different ways.

use serde::{Serialize, Serializer};
use tetris_core::Span;

/// A whole number that may be large. JavaScript gets the nearest that it has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count(pub u64);

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if cfg!(feature = "javascript") {
            serializer.serialize_f64(self.0 as f64)
        } else {
            serializer.serialize_u64(self.0)
        }
    }
}

/// A time in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Millis(pub f64);

impl From<Span> for Millis {
    fn from(span: Span) -> Self {
        Self(span.to_duration().as_nanos() as f64 / 1e6)
    }
}
