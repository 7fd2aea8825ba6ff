//! A board as a byte for each cell.

use tetris_core::{Board, Game, Rules};

/// For each row of a board, a byte for each cell, and zeros up to a size that is quick to copy.
static CELLS: [[u8; 16]; 1024] = {
    let (mut cells, mut index) = ([[0; 16]; 1024], 0);
    while index < 16 * 1024 {
        cells[index / 16][index % 16] = ((index / 16) >> (index % 16)) as u8 & 1;
        index += 1;
    }
    cells
};

/// The locked blocks of a game. Most ticks leave them as they are, so they are kept.
#[derive(Clone)]
pub struct Picture {
    board: Board,
    cells: [u8; (Board::WIDTH * Board::HEIGHT) as usize + 16],
}

impl Picture {
    pub const EMPTY: Self = Self { board: Board::EMPTY, cells: [0; _] };

    /// A locked block is 1, and a cell of the falling piece 2. Row 0 is at the bottom.
    #[inline]
    pub fn draw(&mut self, rules: &Rules<'_>, game: &Game, cells: &mut [u8]) {
        let width = rules.well().width() as usize;
        if self.board != *game.board() {
            let height = self.board.height().max(game.board().height());
            self.board = *game.board();
            for (y, &row) in self.board.rows().iter().enumerate().take(height as usize) {
                self.cells[y * width..][..16].copy_from_slice(&CELLS[usize::from(row) % 1024]);
            }
        }
        cells.iter_mut().zip(&self.cells).for_each(|(cell, &block)| *cell = block);
        let Some(piece) = game.piece() else { return };
        for (x, y) in rules.pieces().cells(piece) {
            // A kick may lift a piece above the rows that are shown.
            if let Some(cell) = cells.get_mut(y as usize * width + x as usize) {
                *cell = 2;
            }
        }
    }
}
