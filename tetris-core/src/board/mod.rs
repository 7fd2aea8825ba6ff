//! The playfield: which cells are filled, and with what.

// Each group imports only from the groups above it.
mod rows;
mod well;

mod bitboard;

mod lines;
mod measures;
mod plain_bits;
mod text;

mod field;

pub use bitboard::{Board, OutsideBoard};
pub(crate) use field::FullRows;
pub use field::{Block, Field};
pub use lines::clear_lines;
pub(crate) use lines::clear_lines_on;
pub use measures::Measures;
pub(crate) use measures::measures_on;
pub use rows::{Rows, RowsIter};
pub(crate) use text::write_picture;
pub use text::{ParseBoardCause, ParseBoardError};
pub use well::Well;
