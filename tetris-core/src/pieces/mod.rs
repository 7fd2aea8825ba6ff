//! What pieces there are: their shapes, kicks and spawns. None of this looks at a board.

// Each group imports only from the groups above it.
mod kind;
mod picture;

mod position;

mod kicks;
mod shape;

mod leap;

mod definition;

mod set;

mod tables;

mod own_set;
mod true_centre;

pub use definition::PieceDef;
pub use kicks::Kicks;
pub(crate) use kicks::same_tests;
pub use kind::Kind;
pub use position::{Orientation, Piece, Turn};
pub(crate) use set::Family;
pub use set::{PieceSet, SpinRule};
pub use shape::Shape;
pub use true_centre::TrueCentre;
