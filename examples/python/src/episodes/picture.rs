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

/// Draws so many of the lowest rows, above which the board and `cells` must be empty.
/// A block is 1, and row 0 is first.
pub fn draw_board(board: &Board, rows: i32, width: usize, cells: &mut [u8]) {
    let rows = (rows as usize).min(cells.len() / width);
    for (y, &row) in board.rows()[..rows].iter().enumerate() {
        let blocks = &CELLS[usize::from(row) % 1024];
        let rest = &mut cells[y * width..];
        // The zeros that this spills fall on the rows above, which are empty or still to be drawn.
        match rest.first_chunk_mut() {
            Some(chunk) => *chunk = *blocks,
            None => rest[..width].copy_from_slice(&blocks[..width]),
        }
    }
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
                let rows = board.height().max(game.board().height());
                *board = *game.board();
                draw_board(board, rows, self.width, cells);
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
