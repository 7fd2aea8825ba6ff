//! A board as a byte for each cell.

use tetris_core::{Board, Game, PieceSet};

/// For each row of a board, a byte for each cell, and zeros up to a size that is quick to copy.
static CELLS: [[u8; 16]; 1024] = {
    let (mut cells, mut index) = ([[0; 16]; 1024], 0);
    while index < 16 * 1024 {
        cells[index / 16][index % 16] = ((index / 16) >> (index % 16)) as u8 & 1;
        index += 1;
    }
    cells
};

/// A block is 1. Row 0 is at the bottom.
pub fn draw_board(board: &Board, width: usize, cells: &mut [u8]) {
    let mut whole = [0; (Board::WIDTH * Board::HEIGHT) as usize + 16];
    for (y, &row) in board.rows().iter().enumerate().take(cells.len() / width) {
        whole[y * width..][..16].copy_from_slice(&CELLS[usize::from(row) % 1024]);
    }
    cells.copy_from_slice(&whole[..cells.len()]);
}

/// The locked blocks of many games. Most ticks leave them as they are, so they are kept.
#[derive(Clone)]
pub struct Pictures {
    boards: Vec<Board>,
    cells: Vec<u8>,
    width: usize,
    /// How many cells each game has.
    size: usize,
}

impl Pictures {
    pub fn new(games: usize, width: usize, rows: usize) -> Self {
        let size = width * rows;
        Self { boards: vec![Board::EMPTY; games], cells: vec![0; games * size], width, size }
    }

    /// One game after the other, with 2 for a cell of the falling piece.
    pub fn draw(&mut self, set: &PieceSet<'_>, games: &[&Game]) -> Vec<u8> {
        let kept = self.boards.iter_mut().zip(self.cells.chunks_exact_mut(self.size));
        for ((board, cells), game) in kept.zip(games) {
            if board != game.board() {
                *board = *game.board();
                draw_board(board, self.width, cells);
            }
        }
        let mut all = self.cells.clone();
        for (cells, game) in all.chunks_exact_mut(self.size).zip(games) {
            let Some(piece) = game.piece() else { continue };
            for (x, y) in set.cells(piece) {
                // A kick may lift a piece above the rows that are shown.
                if let Some(cell) = cells.get_mut(y as usize * self.width + x as usize) {
                    *cell = 2;
                }
            }
        }
        all
    }
}
