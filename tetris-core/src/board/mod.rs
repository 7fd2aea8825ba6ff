//! The playfield: which cells are filled, and with what.

mod bitboard;
mod field;
mod lines;
mod measures;
mod rows;
mod text;

pub use bitboard::{Board, OutsideBoard};
pub use field::{Block, Field};
pub use lines::clear_lines;
pub use rows::{Rows, RowsIter};
pub(crate) use text::write_picture;
pub use text::{ParseBoardCause, ParseBoardError};
