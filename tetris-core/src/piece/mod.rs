//! Pieces: their kinds, shapes and positions.

mod cells;
mod kind;
mod picture;
mod position;
mod shape;

pub use cells::Cells;
pub(crate) use cells::Patch;
pub use kind::Kind;
pub use position::{Orientation, Piece, Turn};
pub use shape::Shape;
