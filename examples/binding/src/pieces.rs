//! Pieces and their cells.

use tetris_core::Orientation::{self, East, North, South, West};
use tetris_core::{Cells, Kind, Piece, PieceSet, Spin};

use crate::error::{Result, bad};
use crate::value::{Value, Words, map, word_for};

const ORIENTATIONS: &Words<Orientation> =
    &[("north", North), ("east", East), ("south", South), ("west", West)];
pub const SPINS: &Words<Spin> = &[("none", Spin::None), ("mini", Spin::Mini), ("full", Spin::Full)];

pub fn cell_list(cells: Cells) -> Value {
    Value::list(cells.map(|(x, y)| Value::list([x, y])))
}

pub fn piece_map(set: &PieceSet<'_>, piece: Piece) -> Value {
    map! {
        kind: piece.kind(),
        orientation: word_for(piece.orientation(), ORIENTATIONS),
        x: piece.x(),
        y: piece.y(),
        cells: cell_list(set.cells(piece)),
    }
}

pub fn read_piece(piece: &Value) -> Result<Piece> {
    let kind = Kind::new(piece.get("kind").whole("kind", 0, 31)? as usize);
    let kind = kind.ok_or_else(|| bad("kind", "no set has it"))?;
    let orientation = piece.get("orientation").one_of("orientation", ORIENTATIONS)?;
    let [x, y] = ["x", "y"].map(|key| piece.get(key).whole(key, -100, 100));
    Ok(Piece::new(kind, orientation, x? as i32, y? as i32))
}
