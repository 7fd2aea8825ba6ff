//! The well: the stack, the piece and its ghost.

use tetris_core::{Block, Board, Game, Phase, Rules, Tile};

use crate::brush::{Brush, GREY, Rect, WHITE, colour};
use crate::effects::Effects;

/// Pieces spawn above the well, so two more rows are on show.
const ROWS: i32 = Board::VISIBLE_HEIGHT + 2;

pub fn draw(brush: Brush<'_>, rules: &Rules<'_>, game: &Game, effects: &Effects) {
    let block = (brush.area.width / Board::WIDTH).min(brush.area.height / ROWS);
    let cell = |x, y| Rect::square(x * block, (ROWS - 1 - y) * block, block);
    let shrink = match game.phase() {
        Phase::Clearing { percent, .. } => block * percent as i32 / 200,
        _ => 0,
    };
    let view = game.view(rules);
    for (x, y) in (0..ROWS).flat_map(|y| (0..Board::WIDTH).map(move |x| (x, y))) {
        let cell = cell(x, y);
        if y < Board::VISIBLE_HEIGHT {
            brush.fill(cell.inset(1 + block / 48), WHITE, 0.03);
        }
        match view.tile(x, y) {
            Tile::Ghost(kind) => brush.ghost(cell, colour(kind)),
            Tile::Falling(kind) => brush.cell(cell, rules.pieces(), kind),
            Tile::Locked(block) => brush.block(cell, colour_of(block)),
            Tile::Clearing(block) => brush.block(cell.inset(shrink), colour_of(block)),
            _ => {}
        }
    }
    effects.draw(brush, rules.pieces(), cell);
}

fn colour_of(block: Block) -> &'static str {
    block.kind().map_or(GREY, colour)
}
