//! Piece sets, and how a piece moves on a board.

mod def;
mod kicks;
mod motion;
mod place;
mod set;
mod spin;
mod tables;
mod turn;

pub use def::PieceDef;
pub use kicks::Kicks;
pub(crate) use motion::enter;
pub use motion::{Direction, drop_distance, fits, shift, spawn};
pub(crate) use place::blast;
pub use place::{PlaceError, place};
pub(crate) use set::Family;
pub use set::PieceSet;
pub(crate) use spin::CORNERS;
pub use spin::{Spin, SpinRule};
pub use turn::{Rotated, rotate};
