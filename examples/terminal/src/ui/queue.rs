//! The boxes for the held piece and the coming ones.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType};
use tetris_core::{Button, Kind, PieceSet};

use super::palette::{self, FRAME, LABEL};
use crate::app::App;

pub fn draw_hold(app: &App, area: Rect, buffer: &mut Buffer) {
    let (rules, game) = (app.rules(), app.game());
    if rules.allows(Button::Hold) {
        let inside = draw_box(" Hold ", rules.pieces(), 1, game.held(), area, buffer);
        if !game.can_hold(rules) {
            buffer.set_style(inside, FRAME);
        }
    }
}

pub fn draw_previews(app: &App, area: Rect, buffer: &mut Buffer) {
    let (rules, game) = (app.rules(), app.game());
    draw_box(" Next ", rules.pieces(), rules.previews() as u16, game.previews(), area, buffer);
}

pub fn box_height(set: &PieceSet<'_>, slots: u16) -> u16 {
    slots * (set.largest_preview().1 as u16 + 1) + 1
}

/// Draws a box with room for `slots` pieces, or for as many as fit whole, and gives its inside.
fn draw_box(
    title: &str,
    set: &PieceSet<'_>,
    slots: u16,
    kinds: impl IntoIterator<Item = Kind>,
    area: Rect,
    buffer: &mut Buffer,
) -> Rect {
    let tallest = set.largest_preview().1 as u16;
    let slots = slots.min((area.height - 1) / (tallest + 1));
    let area = Rect { height: box_height(set, slots), ..area };
    let frame = Block::bordered().border_type(BorderType::Rounded).border_style(FRAME);
    let inside = frame.inner(area);
    frame.title(title.fg(LABEL)).render(area, buffer);

    for (slot, kind) in (0..slots).zip(kinds) {
        let size = size(set, kind);
        let left = inside.x + (inside.width / 2).saturating_sub(size.width);
        let bottom = inside.y + slot * (tallest + 1) + (tallest + size.height - 1) / 2;
        for (x, y) in set.preview(kind) {
            let cell = Rect::new(left + 2 * x as u16, bottom - y as u16, 2, 1);
            palette::block(set, kind).render(cell.intersection(inside), buffer);
        }
    }
    inside
}

fn size(set: &PieceSet<'_>, kind: Kind) -> Size {
    let (width, height) = set.preview_size(kind);
    Size::new(width as u16, height as u16)
}
