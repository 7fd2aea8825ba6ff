//! The bitboard: which cells are filled.

mod bitboard;
mod lines;
mod measures;
mod rows;
mod text;

pub use bitboard::{Board, OutsideBoard};
pub use lines::clear_lines;
pub use rows::{Rows, RowsIter};
pub use text::{ParseBoardCause, ParseBoardError};
pub(crate) use text::{read_picture, write_picture};
