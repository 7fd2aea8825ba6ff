//! The well: the stack, the piece and its ghost.

use tetris_core::{Block, Board, Game, Phase, Rules, Tile, spawn};

use crate::brush::{Brush, GREY, Rect, WHITE, colour};
use crate::effects::Effects;

/// The rows that are on show above the well: two, or as many as a new piece needs.
pub fn headroom(rules: &Rules<'_>) -> i32 {
    let set = rules.pieces();
    let pieces = set.kinds().filter_map(|kind| spawn(set, &Board::EMPTY, kind));
    let cells = pieces.flat_map(|piece| set.cells(piece));
    cells.map(|(_, y)| y + 1 - rules.well().height()).fold(2, i32::max)
}

pub fn rows(rules: &Rules<'_>) -> i32 {
    rules.well().height() + headroom(rules)
}

pub fn draw(brush: Brush<'_>, rules: &Rules<'_>, game: &Game, effects: &Effects) {
    let (columns, rows) = (rules.well().width(), rows(rules));
    let block = (brush.area.width / columns).min(brush.area.height / rows);
    let cell = |x, y| Rect::square(x * block, (rows - 1 - y) * block, block);
    // The piece darkens as its lock delay runs out.
    let shade = 0.7 * f64::from(game.lock_percent(rules)) / 100.0;
    let shrink = match game.phase() {
        Phase::Clearing { percent, .. } => block * percent as i32 / 200,
        _ => 0,
    };
    let view = game.view(rules);
    for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
        let cell = cell(x, y);
        if y < rules.well().height() {
            brush.fill(cell.inset(1 + block / 48), WHITE, 0.03);
        }
        match view.tile(x, y) {
            Tile::Ghost(kind) => brush.ghost(cell, colour(kind)),
            Tile::Falling(kind) => {
                brush.cell(cell, rules.pieces(), kind);
                brush.fill(cell, "#080a14", shade);
            }
            Tile::Locked(block) => brush.block(cell, colour_of(block)),
            Tile::Clearing(block) => brush.block(cell.inset(shrink), colour_of(block)),
            _ => {}
        }
    }
    effects.draw(brush, rules, cell);
}

fn colour_of(block: Block) -> &'static str {
    block.kind().map_or(GREY, colour)
}
