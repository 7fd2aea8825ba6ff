//! The field, with the flash of a line clear and the blast of a bomb.

use std::time::Duration;

use ratatui::prelude::*;
use tetris_core::{Block, Board, Phase, Tile};

use super::palette::{self, FIRE, FLASH, FRAME, GARBAGE, GRID};
use crate::app::App;

const FLASH_TIME: Duration = Duration::from_millis(100);
/// What a destroyed cell shows, and until when.
const BLAST: [(&str, Duration); 3] = [
    ("▓▓", Duration::from_millis(120)),
    ("▒▒", Duration::from_millis(240)),
    ("░░", Duration::from_millis(360)),
];

/// The well is open at the top, so that the rows in which pieces appear can be seen.
pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let view = app.game().view(app.rules());
    for (y, row) in (-1..).zip(area.rows().rev()) {
        let walls = match y {
            ..0 => ["▝", "▘"],
            0..Board::VISIBLE_HEIGHT => ["▐", "▌"],
            _ => [" ", " "],
        };
        let [left, right] = walls.map(|wall| wall.fg(FRAME));
        let cells = (0..Board::WIDTH).map(|x| cell(app, x, y, view.tile(x, y)));
        Line::from_iter([left].into_iter().chain(cells).chain([right])).render(row, buffer);
    }
}

fn cell(app: &App, x: i32, y: i32, tile: Tile) -> Span<'static> {
    let set = app.rules().pieces();
    match tile {
        _ if y < 0 => "▀▀".fg(FRAME),
        Tile::Falling(kind) => palette::block(set, kind),
        Tile::Clearing(_) if !is_wiped(app, x) => "██".fg(FLASH),
        // Rules without a clear delay have removed the rows already.
        Tile::Locked(_) | Tile::Ghost(_) | Tile::Empty if has_just_cleared(app, y) => {
            "▒▒".fg(FLASH)
        }
        Tile::Locked(Block::Piece(kind)) => palette::block(set, kind),
        Tile::Locked(_) => "██".fg(GARBAGE),
        _ => blast(app, x, y).unwrap_or_else(|| match tile {
            Tile::Ghost(kind) => "░░".fg(palette::colour(set, kind)),
            _ if y < Board::VISIBLE_HEIGHT => " ·".fg(GRID),
            _ => "  ".into(),
        }),
    }
}

/// Full rows flash, and then vanish from the middle outwards.
fn is_wiped(app: &App, x: i32) -> bool {
    let from_middle = (2 * x + 1 - Board::WIDTH).unsigned_abs();
    matches!(app.game().phase(), Phase::Clearing { percent, .. } if percent > 35 + 6 * from_middle)
}

fn has_just_cleared(app: &App, y: i32) -> bool {
    app.feat_within(FLASH_TIME).is_some_and(|lock| lock.rows().contains(y))
}

fn blast(app: &App, x: i32, y: i32) -> Option<Span<'static>> {
    BLAST.into_iter().find_map(|(symbol, until)| {
        app.feat_within(until)?.destroyed().any(|cell| cell == (x, y)).then(|| symbol.fg(FIRE))
    })
}
