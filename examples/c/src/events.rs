//! The events of a tick, as one struct.

use std::ffi::c_char;

use tetris_binding::Value;

use crate::pointers::chars;

/// The bits of `TetrisEvents.types`.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum Event {
    Hold = 1 << 0,
    Shift = 1 << 1,
    Turn = 1 << 2,
    /// A press did nothing, such as a turn without room.
    Refusal = 1 << 3,
    HardDrop = 1 << 4,
    Fall = 1 << 5,
    Landing = 1 << 6,
    Lock = 1 << 7,
    /// Full rows, or a spin without any.
    Clear = 1 << 8,
    Attack = 1 << 9,
    /// Cleared rows left the well, so that those above fell.
    Collapse = 1 << 10,
    /// Garbage entered the well.
    Garbage = 1 << 11,
    LevelUp = 1 << 12,
    Spawn = 1 << 13,
    /// A mode may let the game go on after this, as `zen` does.
    GameOver = 1 << 14,
}

const TYPES: [(&str, Event); 15] = [
    ("hold", Event::Hold),
    ("shift", Event::Shift),
    ("turn", Event::Turn),
    ("refusal", Event::Refusal),
    ("hard-drop", Event::HardDrop),
    ("fall", Event::Fall),
    ("landing", Event::Landing),
    ("lock", Event::Lock),
    ("clear", Event::Clear),
    ("attack", Event::Attack),
    ("collapse", Event::Collapse),
    ("garbage", Event::Garbage),
    ("level-up", Event::LevelUp),
    ("spawn", Event::Spawn),
    ("game-over", Event::GameOver),
];

/// What happened in a tick. If a mode made several clears in it, their numbers are added up.
#[repr(C)]
pub struct Events {
    /// The bit of each `TetrisEvent` that happened.
    pub types: u32,
    /// How many lines were cleared.
    pub lines: u32,
    /// The points for the clear.
    pub points: u64,
    /// The rows of attack that are left after cancelling waiting garbage. A match sends them on.
    pub sent: u32,
    /// The rows of garbage that entered.
    pub garbage: u32,
    /// What to announce for the clear, such as `T-spin double`, with a line for each bonus.
    pub label: [c_char; 96],
}

impl Events {
    pub fn of(list: &[Value]) -> Self {
        let mut all = Self { types: 0, lines: 0, points: 0, sent: 0, garbage: 0, label: [0; _] };
        for event in list {
            let Ok(kind) = event.get("type").one_of("type", &TYPES) else { continue };
            let number = |key| event.get(key).whole(key, 0, i64::MAX).unwrap_or(0);
            all.types |= kind as u32;
            match (kind, event.get("rows")) {
                (Event::Clear, Value::List(rows)) => {
                    all.lines += rows.len() as u32;
                    all.points = all.points.saturating_add(number("points") as u64);
                    all.label = chars(event.get("label").text("label").unwrap_or_default());
                }
                (Event::Attack, _) => all.sent = all.sent.saturating_add(number("sent") as u32),
                (Event::Garbage, _) => all.garbage += number("rows") as u32,
                _ => {}
            }
        }
        all
    }
}
