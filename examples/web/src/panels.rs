//! Beside the well: hold, the previews and the piece statistics.

use tetris_core::{Game, Kind, PieceSet, Rules, Stats};

use crate::brush::{Brush, GREY, Rect, WHITE, colour};

pub fn hold(brush: Brush<'_>, rules: &Rules<'_>, game: &Game) {
    let Some(kind) = game.held() else { return };
    for cell in preview(brush.area, rules.pieces(), kind) {
        if game.can_hold(rules) {
            brush.cell(cell, rules.pieces(), kind);
        } else {
            brush.block(cell, GREY);
        }
    }
}

pub fn next(brush: Brush<'_>, rules: &Rules<'_>, game: &Game) {
    for (slot, kind) in rows(brush.area, rules.previews()).zip(game.previews()) {
        preview(slot, rules.pieces(), kind).for_each(|cell| brush.cell(cell, rules.pieces(), kind));
    }
}

/// A row for each kind: its picture, its count, and a bar that compares it with the commonest.
pub fn stats(brush: Brush<'_>, rules: &Rules<'_>, stats: &Stats) {
    let set = rules.pieces();
    let most = set.kinds().map(|kind| stats.pieces(kind)).fold(1, u32::max);
    for (row, kind) in rows(brush.area, set.kinds().len()).zip(set.kinds()) {
        let (margin, count) = (row.width / 10, stats.pieces(kind));
        let thickness = (row.height / 20).max(1);
        let top = Rect { height: row.height - 3 * thickness, ..row };

        let picture = Rect { x: margin / 2, width: row.width / 2, ..top };
        preview(picture, set, kind).for_each(|cell| brush.cell(cell, set, kind));

        let height = (row.width / 6).min(top.height * 4 / 5);
        let (x, y) = (row.width / 2 + margin / 2, top.y + (top.height - height) / 2);
        brush.label(Rect { x, y, width: row.width - margin - x, height }, &count.to_string());

        let width = row.width - 2 * margin;
        let bar = Rect { x: margin, y: top.y + top.height, width, height: thickness };
        let filled = f64::from(width) * f64::from(count) / f64::from(most);
        brush.fill(bar, WHITE, 0.07);
        brush.fill(Rect { width: filled as i32, ..bar }, colour(kind), 0.8);
    }
}

fn rows(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let height = area.height / count.max(1) as i32;
    (0..count as i32).map(move |index| Rect { y: area.y + index * height, height, ..area })
}

/// The cells of a kind, centred in `slot`, at a scale that suits every kind in the set.
fn preview(slot: Rect, set: &PieceSet<'_>, kind: Kind) -> impl Iterator<Item = Rect> {
    let (widest, tallest) = set.largest_preview();
    let block = (slot.width / (widest + 1)).min(slot.height * 2 / (2 * tallest + 1));
    let (width, height) = set.preview_size(kind);
    let left = slot.x + (slot.width - width * block) / 2;
    let bottom = slot.y + (slot.height + height * block) / 2;
    set.preview(kind)
        .map(move |(x, y)| Rect::square(left + x * block, bottom - (y + 1) * block, block))
}
