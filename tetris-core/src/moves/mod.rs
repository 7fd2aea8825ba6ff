//! How one piece moves on a board. A game and the move generator both go through these.

// Each group imports only from the groups above it.
mod place;
mod spin;

mod shift;

mod spawn;
mod turn;

mod press;

pub use place::{PlaceError, place};
pub(crate) use place::{blast, place_on};
pub use press::press;
pub(crate) use press::pressed;
pub use shift::{Direction, drop_distance, fits, shift};
pub(crate) use shift::{Moved, shifted};
pub use spawn::spawn;
pub(crate) use spawn::{enter, entry};
pub(crate) use spin::CORNERS;
pub use spin::Spin;
pub use turn::{Rotated, rotate};
