//! A kind of piece, in a form that is quick to lay over a board.

use tetris_core::{Board, Kind, Orientation, Piece, PieceSet, Rules, spawn};

use super::measures::COLUMNS;

#[derive(Clone)]
pub struct Outline {
    /// By orientation.
    pub footprints: [Footprint; 4],
    pub is_bomb: bool,
    /// The cells where it appears, by column, and the lowest row of those.
    pub entry: [u64; COLUMNS],
    pub entry_row: i32,
}

impl Outline {
    pub fn new(rules: &Rules<'_>, kind: Kind) -> Self {
        let set = rules.pieces().with_first_drop(false);
        let empty = Board::EMPTY.in_well(rules.well()).unwrap_or(Board::EMPTY);
        let mut entry = [0; COLUMNS];
        let mut entry_row = Board::HEIGHT;
        for (x, y) in spawn(&set, &empty, kind).into_iter().flat_map(|piece| set.cells(piece)) {
            entry[x as usize] |= 1 << y;
            entry_row = entry_row.min(y);
        }
        Self {
            footprints: Orientation::ALL.map(|facing| Footprint::new(&set, kind, facing)),
            is_bomb: set.get(kind).is_some_and(|def| def.blast().is_some()),
            entry,
            entry_row,
        }
    }
}

/// The cells of a piece in one orientation, and their bounds within its box.
#[derive(Clone)]
pub struct Footprint {
    /// A byte for each column from `left` on, with a bit for each row from `bottom` on.
    pub cells: u64,
    pub left: i32,
    pub bottom: i32,
    pub top: i32,
}

impl Footprint {
    fn new(set: &PieceSet<'_>, kind: Kind, orientation: Orientation) -> Self {
        let cells = set.cells(Piece::new(kind, orientation, 0, 0));
        let cells = cells.fold(0_u64, |bits, (x, y)| bits | 1 << (8 * x + y));
        let rows = cells.to_le_bytes().into_iter().fold(0, |rows, column| rows | column);
        let left = cells.trailing_zeros() / 8;
        let bottom = rows.trailing_zeros();
        Self {
            cells: cells.unbounded_shr(8 * left + bottom),
            left: left as i32,
            bottom: bottom as i32,
            top: 7 - rows.leading_zeros() as i32,
        }
    }
}
