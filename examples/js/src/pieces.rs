//! Pieces and placements as plain objects.

use tetris_core::Orientation::{self, East, North, South, West};
use tetris_core::{Cells, Kind, Piece, PieceSet, Placement, Spin};
use wasm_bindgen::JsValue;

use crate::arguments::{Result, bad, boolean, get, one_of, plain, whole};
use crate::results::{Json, ToJson, array, object, word_for};

const ORIENTATIONS: &[(&str, Orientation)] =
    &[("north", North), ("east", East), ("south", South), ("west", West)];
pub const SPINS: &[(&str, Spin)] =
    &[("none", Spin::None), ("mini", Spin::Mini), ("full", Spin::Full)];

pub fn cell_list(cells: Cells) -> Json {
    array(cells.map(|(x, y)| array([x, y])))
}

pub fn piece_object(set: &PieceSet<'_>, piece: Piece) -> Json {
    object! {
        kind: piece.kind().index(),
        orientation: word_for(piece.orientation(), ORIENTATIONS),
        x: piece.x(),
        y: piece.y(),
        cells: cell_list(set.cells(piece)),
    }
    .json()
}

/// Takes a part of what [`plain`] gave.
pub fn read_piece(piece: &JsValue) -> Result<Piece> {
    let kind = Kind::new(whole("kind", &get(piece, "kind"), 0, 31)? as usize);
    let orientation = one_of("orientation", &get(piece, "orientation"), ORIENTATIONS)?;
    let [x, y] = ["x", "y"].map(|key| whole(key, &get(piece, key), -100, 100));
    Ok(Piece::new(
        kind.ok_or_else(|| bad("kind", "no set has it"))?,
        orientation,
        x? as i32,
        y? as i32,
    ))
}

pub fn placement_object(set: &PieceSet<'_>, hold: bool, placement: Placement) -> Json {
    object! { hold: hold, piece: piece_object(set, placement.piece()), spin: word_for(placement.spin(), SPINS) }.json()
}

/// Whether it holds first, and where the piece goes.
pub fn read_placement(value: &JsValue) -> Result<(bool, Placement)> {
    let value = &plain("placement", value)?;
    let (hold, piece) = (boolean("hold", &get(value, "hold"))?, read_piece(&get(value, "piece"))?);
    Ok((hold, Placement::new(piece).with_spin(one_of("spin", &get(value, "spin"), SPINS)?)))
}
