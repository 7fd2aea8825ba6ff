//! Varied, seeded inputs, so that a branch predictor cannot learn them.

#![allow(dead_code, reason = "each benchmark uses a part")]

#[path = "../../tests/corpus/mod.rs"]
mod corpus;

use std::hint::black_box;

use criterion::Bencher;
use tetris_core::rand_core::Rng;
use tetris_core::{Board, Xoshiro};

pub const SAMPLES: usize = 4096;

/// A board as a word for each row, with bit x for column x.
pub type RowBoard = [u16; 40];
pub const FULL_ROW: u16 = 0x3ff;

pub struct Dice(Xoshiro);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro::new(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// A stack 6 to 18 rows high, of which exactly `full` are full.
    pub fn stack(&mut self, full: usize) -> RowBoard {
        let height = 6 + self.below(13);
        let mut rows = [0; 40];
        rows[..height].fill_with(|| 1 + self.below(usize::from(FULL_ROW) - 1) as u16);
        while rows.iter().filter(|&&row| row == FULL_ROW).count() < full {
            rows[self.below(height)] = FULL_ROW;
        }
        rows
    }
}

pub fn to_board(rows: &RowBoard) -> Board {
    let mut board = Board::EMPTY;
    for (y, row) in (0..).zip(rows) {
        (0..Board::WIDTH).for_each(|x| board.set(x, y, row >> x & 1 != 0).unwrap());
    }
    board
}

/// The boards of these families in `tests/data/boards.txt`.
pub fn corpus_boards(families: &[&str]) -> Vec<Board> {
    let lines = include_str!("../../tests/data/boards.txt").lines();
    let entries =
        lines.filter_map(|line| line.split_whitespace().next().zip(line.split(' ').nth(1)));
    let chosen = entries.filter(|(family, _)| families.contains(family));
    chosen.map(|(_, rows)| corpus::board_from_hex(rows)).collect()
}

/// Times one call, on each of the inputs in turn. The whole result must be written to memory.
pub fn time_each<T, R>(bencher: &mut Bencher<'_>, inputs: &[T], mut call: impl FnMut(&T) -> R) {
    let mut next = 0;
    bencher.iter(|| {
        next = if next + 1 < inputs.len() { next + 1 } else { 0 };
        black_box(&call(&inputs[next]));
    });
}
