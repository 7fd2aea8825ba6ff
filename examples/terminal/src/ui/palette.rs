//! Colours, from the 256 that nearly every terminal has.

use ratatui::prelude::*;
use tetris_core::{Kind, PieceDef, PieceSet};

pub const BACKGROUND: Color = Color::Indexed(233);
pub const GRID: Color = Color::Indexed(237);
pub const FRAME: Color = Color::Indexed(240);
pub const LABEL: Color = Color::Indexed(246);
pub const TEXT: Color = Color::Indexed(254);
pub const FLASH: Color = Color::Indexed(231);
pub const ACCENT: Color = Color::Indexed(221);
pub const FIRE: Color = Color::Indexed(202);
pub const GARBAGE: Color = Color::Indexed(244);

/// One for each kind that a set can have, starting with the usual ones of I, J, L, O, S, T and Z.
const KINDS: [u8; 32] = [
    45, 27, 208, 220, 76, 129, 196, 213, 30, 137, 154, 111, 161, 229, 28, 141, 174, 122, 94, 57,
    201, 100, 24, 216, 88, 48, 189, 67, 178, 96, 151, 204,
];

pub fn is_bomb(set: &PieceSet<'_>, kind: Kind) -> bool {
    set.get(kind).and_then(PieceDef::blast).is_some()
}

pub fn colour(set: &PieceSet<'_>, kind: Kind) -> Color {
    if is_bomb(set, kind) { FIRE } else { Color::Indexed(KINDS[kind.index()]) }
}

/// One cell of a piece. It is two characters wide, which makes it square.
pub fn block(set: &PieceSet<'_>, kind: Kind) -> Span<'static> {
    if is_bomb(set, kind) { "()".fg(FLASH).bg(FIRE).bold() } else { "██".fg(colour(set, kind)) }
}
