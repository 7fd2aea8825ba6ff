//! Events as a list of plain objects.

use std::cell::RefCell;

use js_sys::{Array, Object};
use tetris_core::{Button, Direction, Events, PieceSet, Tile};
use wasm_bindgen::{JsCast, JsValue};

use crate::pieces::{SPINS, cell_list, piece_object};
use crate::results::{Json, List, array, hyphenated, object, word_for};

pub fn event_list(set: &PieceSet<'_>, all: &[Events]) -> JsValue {
    let mut list = List::default();
    for events in all {
        add_moves(&mut list, set, events);
        add_results(&mut list, set, events);
    }
    if list.is_empty() {
        return Array::new().into();
    }
    let is_small =
        |it: &Events| it.lock().is_none() && it.line_clear().is_none() && it.collapsed().is_empty();
    if matches!(all, [events] if is_small(events)) { shared(list.end()) } else { list.end().into() }
}

/// A few small lists, such as a fall by one row, come all the time. Each is parsed once, and frozen.
fn shared(json: Json) -> JsValue {
    const MOST: usize = 64;
    thread_local!(static KNOWN: RefCell<Vec<(Json, JsValue)>> = const { RefCell::new(Vec::new()) });
    KNOWN.with_borrow_mut(|known| {
        if let Some((_, list)) = known.iter().find(|(own, _)| *own == json) {
            return list.clone();
        }
        let list = JsValue::from(json.clone());
        if known.len() < MOST {
            let events = Array::from(&list).into_iter().chain([list.clone()]);
            events.for_each(|value| _ = Object::freeze(value.unchecked_ref::<Object>()));
            known.push((json, list.clone()));
        }
        list
    })
}

fn add_moves(list: &mut List, set: &PieceSet<'_>, events: &Events) {
    if events.held() {
        list.push(object! { type: "hold" });
    }
    if let Some(side) = events.shift_direction() {
        let side = if side == Direction::Left { "left" } else { "right" };
        list.push(object! { type: "shift", direction: side });
    }
    if let Some(turn) = events.rotation() {
        list.push(object! { type: "turn", kick: turn.kick(), spin: word_for(turn.spin(), SPINS) });
    }
    for &button in Button::ALL {
        if events.refused(button) {
            list.push(object! { type: "refusal", button: hyphenated(button) });
        }
    }
    if let Some(piece) = events.hard_drop_start() {
        list.push(object! { type: "hard-drop", from: piece_object(set, piece) });
    }
    if let rows @ 1.. = events.rows_fallen() {
        list.push(object! { type: "fall", rows: rows });
    }
    if events.landed() {
        list.push(object! { type: "landing" });
    }
}

fn add_results(list: &mut List, set: &PieceSet<'_>, events: &Events) {
    // A spin without lines has only a lock, and rows that an edit clears have none.
    let mut scored =
        events.line_clear().map(|it| (it.clear, it.rows, it.points, it.attack, it.sent));
    if let Some(lock) = events.lock() {
        scored = Some((lock.clear(), lock.rows(), lock.points(), lock.attack(), lock.sent()));
        list.push(object! {
            type: "lock",
            piece: piece_object(set, lock.piece()),
            spin: word_for(lock.clear().spin(), SPINS),
            destroyed: cell_list(lock.destroyed()),
        });
    }
    if let Some((clear, rows, points, attack, sent)) = scored
        && let Some(label) = events.label()
    {
        let tile = |(x, y, block)| array([x, y, Tile::Locked(block).to_byte().into()]);
        list.push(object! {
            type: "clear",
            rows: array(rows),
            blocks: array(events.cleared_blocks().map(tile)),
            label: format!("{label:#}"),
            points: points,
            combo: clear.combo().unwrap_or(0),
            backToBack: clear.is_back_to_back(),
            perfect: clear.is_perfect(),
        });
        if attack > 0 {
            list.push(object! { type: "attack", rows: attack, sent: sent });
        }
    }
    if !events.collapsed().is_empty() {
        list.push(object! { type: "collapse", rows: array(events.collapsed()) });
    }
    if let rows @ 1.. = events.garbage_entered() {
        list.push(object! { type: "garbage", rows: rows });
    }
    if events.levelled_up() {
        list.push(object! { type: "level-up" });
    }
    if events.spawned() {
        list.push(object! { type: "spawn" });
    }
    if let Some(reason) = events.game_over() {
        list.push(object! { type: "game-over", reason: hyphenated(reason) });
    }
}
