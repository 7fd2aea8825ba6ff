//! How many pieces of each kind have locked and how fast, and how many clears of each size there were.

use std::fmt::Display;

use ratatui::prelude::*;
use tetris_core::{Game, Kind, PieceSet, Spin};

use super::palette::{self, LABEL};
use crate::app::App;

const COLUMNS: usize = 2;

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let (set, stats) = (app.rules().pieces(), app.playthrough().stats());
    let counted = set.kinds().map(|kind| stats.pieces(kind)).fold(0, u32::saturating_add);
    // Version 0.1.0 saved no statistics, and up to 0.2.0 the replay of a resumed game had none.
    let note = if counted < app.game().pieces() { "since resuming" } else { "" };
    let mut text = Text::from_iter([
        row("Pieces", counted),
        row("Per second", pace(app.game())),
        note.fg(LABEL).into(),
    ]);

    let kinds = Vec::from_iter(set.kinds());
    let room = usize::from(area.height) - text.height();
    let lines = (set.largest_preview().1 as usize).div_ceil(2).max(2);
    let all_fit = kinds.len().div_ceil(COLUMNS) * lines <= room;
    let shown = if all_fit { kinds.len() } else { (room - 1) / lines * COLUMNS };
    for kinds in kinds[..shown].chunks(COLUMNS) {
        text.extend((0..lines).map(|line| {
            Line::from_iter(kinds.iter().flat_map(|&kind| {
                let picture = miniature(set, kind, line);
                let count = if line == 0 { brief(stats.pieces(kind)) } else { String::new() };
                // The count takes what the picture leaves of its 7 columns.
                let count = format!("{count:>0$}  ", 7 - picture.width());
                [picture, count.into()]
            }))
        }));
    }
    if !all_fit {
        text.push_line(format!("and {} more", kinds.len() - shown).fg(LABEL));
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

fn row(label: &'static str, figure: impl Display) -> Line<'static> {
    Line::from_iter([label.fg(LABEL), format!("{figure:>0$}", 16 - label.len()).into()])
}

/// Pieces a second. A replay of moves has pieces and no time.
fn pace(game: &Game) -> String {
    let pace = f64::from(game.pieces()) / game.elapsed().to_duration().as_secs_f64();
    if pace.is_finite() { format!("{pace:.2}") } else { "-".into() }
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

/// One line of a piece at half size, with two cells to a character.
fn miniature(set: &PieceSet<'_>, kind: Kind, line: usize) -> Span<'static> {
    let (width, height) = set.preview_size(kind);
    let has = |x, y| set.preview(kind).any(|cell| cell == (x, y));
    let y = height - 1 - 2 * line as i32;
    let symbols = (0..width).map(|x| match (has(x, y), has(x, y - 1)) {
        (true, _) if palette::is_bomb(set, kind) => '●',
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    });
    String::from_iter(symbols).fg(palette::colour(set, kind))
}
