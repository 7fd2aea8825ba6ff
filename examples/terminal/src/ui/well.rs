//! The field, with the garbage meter, the flash of a line clear and the blast of a bomb.

use std::time::Duration;

use ratatui::prelude::*;
use tetris_core::{Block, Game, Phase, Rules, Tile};

use super::palette::{self, ACCENT, FIRE, FLASH, FRAME, GARBAGE, GRID};
use crate::scoreboard::Scoreboard;

const FLASH_TIME: Duration = Duration::from_millis(100);
/// What a destroyed cell shows, and until when.
const BLAST: [(&str, Duration); 3] = [
    ("▓▓", Duration::from_millis(120)),
    ("▒▒", Duration::from_millis(240)),
    ("░░", Duration::from_millis(360)),
];

#[derive(Clone, Copy)]
pub struct Well<'a> {
    pub rules: &'a Rules<'a>,
    pub game: &'a Game,
    pub scoreboard: &'a Scoreboard,
}

impl Well<'_> {
    /// The well is open at the top, so that the rows in which pieces appear can be seen.
    pub fn draw(self, area: Rect, buffer: &mut Buffer) {
        let (view, size) = (self.game.view(self.rules), self.rules.well());
        for (y, row) in (-1..).zip(area.rows().rev()) {
            let walls = match y {
                ..0 => ["▝", "▘"],
                _ if y < size.height() => ["▐", "▌"],
                _ => [" ", " "],
            };
            let [left, right] = walls.map(|wall| wall.fg(FRAME));
            let cells = (0..size.width()).map(|x| self.cell(x, y, view.tile(x, y)));
            let spans = [self.meter(y).unwrap_or(left)].into_iter().chain(cells).chain([right]);
            Line::from_iter(spans).centered().render(row, buffer);
        }
    }

    /// The left wall shows the garbage that waits, and above it any that is still on its way.
    fn meter(self, y: i32) -> Option<Span<'static>> {
        let row = u32::try_from(y).ok().filter(|&row| row < self.game.pending_garbage())?;
        Some(if row < self.game.ready_garbage(self.rules) {
            "▓".fg(FIRE)
        } else {
            "▒".fg(ACCENT)
        })
    }

    fn cell(self, x: i32, y: i32, tile: Tile) -> Span<'static> {
        let set = self.rules.pieces();
        match tile {
            _ if y < 0 => "▀▀".fg(FRAME),
            Tile::Falling(kind) => palette::block(set, kind),
            Tile::Clearing(_) if !self.is_wiped(x) => "██".fg(FLASH),
            // Rules without a clear delay have removed the rows already.
            Tile::Locked(_) | Tile::Ghost(_) | Tile::Empty if self.has_just_cleared(y) => {
                "▒▒".fg(FLASH)
            }
            Tile::Locked(Block::Piece(kind)) => palette::block(set, kind),
            Tile::Locked(_) => "██".fg(GARBAGE),
            _ => self.blast(x, y).unwrap_or_else(|| match tile {
                Tile::Ghost(kind) => "░░".fg(palette::colour(set, kind)),
                _ if y < self.rules.well().height() => " ·".fg(GRID),
                _ => "  ".into(),
            }),
        }
    }

    /// Full rows flash, and then vanish from the middle outwards.
    fn is_wiped(self, x: i32) -> bool {
        let from_middle = (2 * x + 1 - self.rules.well().width()).unsigned_abs();
        matches!(self.game.phase(), Phase::Clearing { percent, .. } if percent > 35 + 6 * from_middle)
    }

    fn has_just_cleared(self, y: i32) -> bool {
        let clear = self.scoreboard.feat_within(FLASH_TIME).and_then(|feat| feat.line_clear());
        clear.is_some_and(|clear| clear.rows.contains(y))
    }

    fn blast(self, x: i32, y: i32) -> Option<Span<'static>> {
        BLAST.into_iter().find_map(|(symbol, until)| {
            let mut destroyed = self.scoreboard.feat_within(until)?.lock()?.destroyed();
            destroyed.any(|cell| cell == (x, y)).then(|| symbol.fg(FIRE))
        })
    }
}
