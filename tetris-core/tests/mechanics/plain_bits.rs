//! A board as columns and rows of plain bits.

use std::array;

use proptest::prelude::*;
use tetris_core::{Board, Well};

use crate::board;
use crate::strategies::{grid, seeded};

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn columns_and_rows_have_a_bit_for_each_filled_cell(grid in grid()) {
        let bit = |x: usize, y: usize| (x as i32) < grid.width && grid.is_filled((x as i32, y as i32));
        let columns = array::from_fn(|x| (0..40).map(|y| u64::from(bit(x, y)) << y).sum());
        let rows = array::from_fn(|y| (0..10).map(|x| u16::from(bit(x, y)) << x).sum());
        let board = grid.board();
        prop_assert_eq!((board.columns(), board.rows()), (columns, rows));
        for built in [Board::from_columns(&columns), Board::from_rows(&rows)] {
            prop_assert_eq!(built?.in_well(Well::new(grid.width, 20)?), Ok(board));
        }
    }
}

#[test]
fn rows_that_are_left_out_or_too_many_count_as_empty() {
    let corner = board(
        ".........#
         ##........",
    );
    let mut rows = [0; 100];
    rows[..2].copy_from_slice(&[0b11, 1 << 9]);
    assert_eq!([2, 40, 100].map(|len| Board::from_rows(&rows[..len])), [Ok(corner); 3]);
    assert_eq!(Board::from_rows(&[]), Ok(Board::EMPTY));
}

#[test]
fn a_bit_outside_the_board_is_refused_with_its_cell() {
    let outside = |x: usize, y: usize| Board::default().set(x as i32, y as i32, true).unwrap_err();
    for (x, y) in [(0, 40), (9, 40), (4, 41), (9, 63)] {
        let mut columns = [1; 10];
        columns[x] |= 1 << y;
        assert_eq!(Board::from_columns(&columns), Err(outside(x, y)));
    }
    for (x, y) in [(10, 0), (15, 39), (0, 40), (9, 99)] {
        let mut rows = [0; 100];
        rows[y] = 1 << x;
        assert_eq!(Board::from_rows(&rows), Err(outside(x, y)));
    }
}
