//! Events as a list.

use serde::Serialize;
use tetris_core::{Button, Direction, Events, PieceSet, Rows, Tile};

use crate::numbers::Count;
use crate::pieces::{Cells, List, Piece};
use crate::words::{SPINS, Word, hyphenated, word_for};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(feature = "javascript", serde(rename_all_fields = "camelCase"))]
pub enum Event {
    Hold,
    Shift {
        direction: &'static str,
    },
    Turn {
        kick: u32,
        spin: Word,
    },
    Refusal {
        button: String,
    },
    HardDrop {
        start: Piece,
    },
    Fall {
        rows: u32,
    },
    Landing,
    Lock {
        piece: Piece,
        spin: Word,
        destroyed: Cells,
    },
    Clear {
        rows: Vec<i32>,
        blocks: Vec<List<3>>,
        label: String,
        points: Count,
        combo: u32,
        back_to_back: bool,
        perfect: bool,
    },
    Attack {
        rows: u32,
        sent: u32,
    },
    Collapse {
        rows: Vec<i32>,
    },
    Garbage {
        rows: u32,
    },
    LevelUp,
    Spawn,
    GameOver {
        reason: String,
    },
}

/// All that has happened, in order.
pub fn list(set: &PieceSet<'_>, all: &[Events]) -> Vec<Event> {
    let mut list = Vec::new();
    for events in all {
        add_moves(&mut list, set, events);
        add_results(&mut list, set, events);
    }
    list
}

/// A number for the list of a tick in which a piece has only moved, as in nearly every tick. Lists with
/// the same number are equal under any rules. It is 0 for the empty list.
#[inline]
pub fn number_of_common(events: &Events) -> Option<u32> {
    if events.is_empty() {
        return Some(0);
    }
    let has_result = events.lock().is_some()
        || events.hard_dropped()
        || events.line_clear().is_some()
        || !events.collapsed().is_empty()
        || events.garbage_entered() > 0
        || events.levelled_up()
        || events.game_over().is_some();
    if has_result {
        return None;
    }
    let mut number = 0;
    let mut append = |value: u32, bits: u32| number = number << bits | value;
    append(events.held().into(), 1);
    append(events.shift_direction().map_or(0, |side| 1 + u32::from(side == Direction::Left)), 2);
    append(events.rotation().map_or(0, |turn| 1 + turn.spin() as u32), 2);
    append(events.rotation().map_or(0, |turn| turn.kick() as u32), 4);
    append(events.rows_fallen(), 6);
    append(events.landed().into(), 1);
    append(events.spawned().into(), 1);
    for button in Button::ALL {
        append(events.refused(*button).into(), 1);
    }
    Some(number)
}

fn add_moves(list: &mut Vec<Event>, set: &PieceSet<'_>, events: &Events) {
    if events.held() {
        list.push(Event::Hold);
    }
    if let Some(side) = events.shift_direction() {
        let direction = if side == Direction::Left { "left" } else { "right" };
        list.push(Event::Shift { direction });
    }
    if let Some(turn) = events.rotation() {
        list.push(Event::Turn { kick: turn.kick() as u32, spin: word_for(turn.spin(), SPINS) });
    }
    for button in Button::ALL {
        if events.refused(*button) {
            list.push(Event::Refusal { button: hyphenated(button) });
        }
    }
    if let Some(piece) = events.hard_drop_start() {
        list.push(Event::HardDrop { start: Piece::of(set, piece) });
    }
    if let rows @ 1.. = events.rows_fallen() {
        list.push(Event::Fall { rows });
    }
    if events.landed() {
        list.push(Event::Landing);
    }
}

fn add_results(list: &mut Vec<Event>, set: &PieceSet<'_>, events: &Events) {
    // A spin without lines has only a lock, and rows that an edit clears have none.
    let mut scored =
        events.line_clear().map(|it| (it.clear, it.rows, it.points, it.attack, it.sent));
    if let Some(lock) = events.lock() {
        scored = Some((lock.clear(), lock.rows(), lock.points(), lock.attack(), lock.sent()));
        list.push(Event::Lock {
            piece: Piece::of(set, lock.piece()),
            spin: word_for(lock.clear().spin(), SPINS),
            destroyed: Cells(lock.destroyed()),
        });
    }
    if let Some((clear, rows, points, attack, sent)) = scored
        && let Some(label) = events.label()
    {
        let tile = |(x, y, block)| List([x, y, Tile::Locked(block).to_byte().into()]);
        list.push(Event::Clear {
            rows: row_list(rows),
            blocks: events.cleared_blocks().map(tile).collect(),
            label: format!("{label:#}"),
            points: Count(points),
            combo: clear.combo().unwrap_or(0),
            back_to_back: clear.is_back_to_back(),
            perfect: clear.is_perfect(),
        });
        if attack > 0 {
            list.push(Event::Attack { rows: attack, sent });
        }
    }
    if !events.collapsed().is_empty() {
        list.push(Event::Collapse { rows: row_list(events.collapsed()) });
    }
    if let rows @ 1.. = events.garbage_entered() {
        list.push(Event::Garbage { rows });
    }
    if events.levelled_up() {
        list.push(Event::LevelUp);
    }
    if events.spawned() {
        list.push(Event::Spawn);
    }
    if let Some(reason) = events.game_over() {
        list.push(Event::GameOver { reason: hyphenated(&reason) });
    }
}

fn row_list(rows: Rows) -> Vec<i32> {
    rows.into_iter().collect()
}
