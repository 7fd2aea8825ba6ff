//! How many pieces of each kind have locked, and how many clears of each size there were.

use ratatui::prelude::*;
use tetris_core::{Kind, PieceSet, Spin};

use super::palette::{self, LABEL};
use crate::app::App;

const COLUMNS: usize = 2;

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let (set, stats) = (app.rules().pieces(), &app.stats);
    // A saved game does not hold its statistics.
    let counted = set.kinds().map(|kind| stats.pieces(kind)).fold(0, u32::saturating_add);
    let note = if counted < app.game().pieces() { "since resuming" } else { "" };
    let mut text = Text::from_iter([row("Pieces", counted), note.fg(LABEL).into()]);
    for kinds in Vec::from_iter(set.kinds()).chunks(COLUMNS) {
        let [mut upper, mut lower] = [Line::default(), Line::default()];
        for &kind in kinds {
            let [top, bottom] = miniature(set, kind);
            // The count takes what the picture leaves of its 7 columns.
            let count = format!("{:>1$}  ", brief(stats.pieces(kind)), 7 - top.width());
            lower.extend([bottom, " ".repeat(count.len()).into()]);
            upper.extend([top, count.into()]);
        }
        text.extend([upper, lower]);
    }

    let clears = [
        row("Singles", stats.clears(1)),
        row("Doubles", stats.clears(2)),
        row("Triples", stats.clears(3)),
        row("Tetrises", stats.clears(4)),
        row("Spins", stats.spins(Spin::Mini).saturating_add(stats.spins(Spin::Full))),
        row("Top combo", stats.longest_combo()),
    ];
    if text.height() + clears.len() <= area.height.into() {
        text.extend(clears);
    }
    text.render(area, buffer);
}

fn row(label: &str, count: u32) -> Line<'static> {
    Line::from_iter([format!("{label:<9}").fg(LABEL), format!("{count:>7}").into()])
}

/// A count in at most three characters, as far as a game can get.
fn brief(count: u32) -> String {
    match count {
        ..1000 => count.to_string(),
        1000..100_000 => format!("{}k", count / 1000),
        100_000..1_000_000 => format!(".{}M", count / 100_000),
        _ => format!("{}M", count / 1_000_000),
    }
}

/// A piece at half size: two lines, with two cells to a character.
fn miniature(set: &PieceSet<'_>, kind: Kind) -> [Span<'static>; 2] {
    let (width, height) = set.preview_size(kind);
    let has = |x, y| set.preview(kind).any(|cell| cell == (x, y));
    [height - 1, height - 3].map(|y| {
        let symbols = (0..width).map(|x| match (has(x, y), has(x, y - 1)) {
            (true, _) if palette::is_bomb(set, kind) => '●',
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        });
        String::from_iter(symbols).fg(palette::colour(set, kind))
    })
}
