//! Whole moves.

use std::mem::MaybeUninit;

use tetris_bot::Move;
use tetris_core::PieceSet;

use crate::playthrough::Playthrough;
use crate::pointers::given;
use crate::status::{Status, status};

/// Columns count from the left and rows from the bottom, both from 0.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

/// A whole move.
#[repr(C)]
#[derive(Default)]
pub struct Placement {
    /// Whether to hold first, and place the piece that comes in.
    pub hold: bool,
    pub kind: i32,
    /// How many quarter turns clockwise from its spawn, from 0 to 3.
    pub orientation: u32,
    /// The lower left corner of the box in which it turns.
    pub x: i32,
    pub y: i32,
    /// 0 for none, 1 for a mini spin and 2 for a full one.
    pub spin: u32,
    /// The cells that it covers. They follow from the rest.
    pub cell_count: u32,
    pub cells: [Cell; 25],
}

impl Placement {
    fn of(set: &PieceSet<'_>, Move { hold, placement }: Move) -> Self {
        let piece = placement.piece();
        let mut cells = [Cell::default(); 25];
        for (cell, (x, y)) in cells.iter_mut().zip(set.cells(piece)) {
            *cell = Cell { x, y };
        }
        Self {
            hold,
            kind: piece.kind().index() as i32,
            orientation: piece.orientation() as u32,
            x: piece.x(),
            y: piece.y(),
            spin: placement.spin() as u32,
            cell_count: set.cells(piece).len() as u32,
            cells,
        }
    }
}

/// Gives the next move towards the goal of a puzzle. Without one, it is the first of a perfect clear, or
/// else the opponent's best. There is none without a piece, or if it finds no way to the goal.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playthrough_hint(
    play: Option<&Playthrough>,
    is_found: Option<&mut MaybeUninit<bool>>,
    placement: Option<&mut MaybeUninit<Placement>>,
) -> Status {
    status(|| {
        let Playthrough(play) = given("play", play)?;
        let is_found = given("is_found", is_found)?;
        let placement = given("placement", placement)?;
        let next = tetris_bot::hint(play).map(|next| Placement::of(play.rules().pieces(), next));
        is_found.write(next.is_some());
        placement.write(next.unwrap_or_default());
        Ok(())
    })
}
