//! Reading the boards in `tests/data`, for tests and benchmarks.

use tetris_core::Board;

/// A board from its rows in hex, bottom first, with bit x for column x. `-` is the empty board.
pub fn board_from_hex(rows: &str) -> Board {
    let mut board = Board::EMPTY;
    for (y, row) in (0..).zip(rows.split(',').filter(|&row| row != "-")) {
        let bits = u16::from_str_radix(row, 16).unwrap();
        for x in 0..Board::WIDTH {
            board.set(x, y, bits >> x & 1 != 0).unwrap();
        }
    }
    board
}
