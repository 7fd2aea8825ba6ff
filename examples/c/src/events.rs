//! The events of a tick, as one struct.

use std::ffi::c_char;

use tetris_binding::events::Event as Listed;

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

impl From<&Listed> for Event {
    fn from(event: &Listed) -> Self {
        match event {
            Listed::Hold => Self::Hold,
            Listed::Shift { .. } => Self::Shift,
            Listed::Turn { .. } => Self::Turn,
            Listed::Refusal { .. } => Self::Refusal,
            Listed::HardDrop { .. } => Self::HardDrop,
            Listed::Fall { .. } => Self::Fall,
            Listed::Landing => Self::Landing,
            Listed::Lock { .. } => Self::Lock,
            Listed::Clear { .. } => Self::Clear,
            Listed::Attack { .. } => Self::Attack,
            Listed::Collapse { .. } => Self::Collapse,
            Listed::Garbage { .. } => Self::Garbage,
            Listed::LevelUp => Self::LevelUp,
            Listed::Spawn => Self::Spawn,
            Listed::GameOver { .. } => Self::GameOver,
        }
    }
}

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
    pub fn of(list: &[Listed]) -> Self {
        let mut all = Self { types: 0, lines: 0, points: 0, sent: 0, garbage: 0, label: [0; _] };
        for event in list {
            all.types |= Event::from(event) as u32;
            match event {
                Listed::Clear { rows, points, label, .. } => {
                    all.lines += rows.len() as u32;
                    all.points = all.points.saturating_add(points.0);
                    all.label = chars(label);
                }
                Listed::Attack { sent, .. } => all.sent = all.sent.saturating_add(*sent),
                Listed::Garbage { rows } => all.garbage += rows,
                _ => {}
            }
        }
        all
    }
}
