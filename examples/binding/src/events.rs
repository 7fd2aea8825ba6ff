//! Events as a list.

use tetris_core::{Button, Direction, Events, PieceSet, Tile};

use crate::pieces::{SPINS, cell_list, piece_map};
use crate::value::{Value, hyphenated, map, word_for};

/// All that has happened, in order. Each event has a `type`.
pub fn event_list(set: &PieceSet<'_>, all: &[Events]) -> Vec<Value> {
    let mut list = Vec::new();
    for events in all {
        add_moves(&mut list, set, events);
        add_results(&mut list, set, events);
    }
    list
}

fn add_moves(list: &mut Vec<Value>, set: &PieceSet<'_>, events: &Events) {
    if events.held() {
        list.push(map! { type: "hold" });
    }
    if let Some(side) = events.shift_direction() {
        let side = if side == Direction::Left { "left" } else { "right" };
        list.push(map! { type: "shift", direction: side });
    }
    if let Some(turn) = events.rotation() {
        list.push(map! { type: "turn", kick: turn.kick(), spin: word_for(turn.spin(), SPINS) });
    }
    for &button in Button::ALL {
        if events.refused(button) {
            list.push(map! { type: "refusal", button: hyphenated(button) });
        }
    }
    if let Some(piece) = events.hard_drop_start() {
        list.push(map! { type: "hard-drop", start: piece_map(set, piece) });
    }
    if let rows @ 1.. = events.rows_fallen() {
        list.push(map! { type: "fall", rows: rows });
    }
    if events.landed() {
        list.push(map! { type: "landing" });
    }
}

fn add_results(list: &mut Vec<Value>, set: &PieceSet<'_>, events: &Events) {
    // A spin without lines has only a lock, and rows that an edit clears have none.
    let mut scored =
        events.line_clear().map(|it| (it.clear, it.rows, it.points, it.attack, it.sent));
    if let Some(lock) = events.lock() {
        scored = Some((lock.clear(), lock.rows(), lock.points(), lock.attack(), lock.sent()));
        list.push(map! {
            type: "lock",
            piece: piece_map(set, lock.piece()),
            spin: word_for(lock.clear().spin(), SPINS),
            destroyed: cell_list(lock.destroyed()),
        });
    }
    if let Some((clear, rows, points, attack, sent)) = scored
        && let Some(label) = events.label()
    {
        let tile = |(x, y, block)| Value::list([x, y, Tile::Locked(block).to_byte().into()]);
        list.push(map! {
            type: "clear",
            rows: Value::list(rows),
            blocks: Value::list(events.cleared_blocks().map(tile)),
            label: format!("{label:#}"),
            points: points,
            combo: clear.combo().unwrap_or(0),
            back_to_back: clear.is_back_to_back(),
            perfect: clear.is_perfect(),
        });
        if attack > 0 {
            list.push(map! { type: "attack", rows: attack, sent: sent });
        }
    }
    if !events.collapsed().is_empty() {
        list.push(map! { type: "collapse", rows: Value::list(events.collapsed()) });
    }
    if let rows @ 1.. = events.garbage_entered() {
        list.push(map! { type: "garbage", rows: rows });
    }
    if events.levelled_up() {
        list.push(map! { type: "level-up" });
    }
    if events.spawned() {
        list.push(map! { type: "spawn" });
    }
    if let Some(reason) = events.game_over() {
        list.push(map! { type: "game-over", reason: hyphenated(reason) });
    }
}
