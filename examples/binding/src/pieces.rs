//! Pieces, their cells, and whole moves.

use serde::{Serialize, Serializer};
use tetris_bot::Move;
use tetris_core::{Kind, PieceSet};

use crate::argument::Argument;
use crate::error::{Result, bad};
use crate::words::{ORIENTATIONS, SPINS, Word, word_for};

/// A list with `[x, y]` for each cell.
pub struct Cells(pub tetris_core::Cells);

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone().map(|(x, y)| List([x, y])))
    }
}

/// A plain array would be a tuple in Python.
pub struct List<const N: usize>(pub [i32; N]);

impl<const N: usize> Serialize for List<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        self.0.as_slice().serialize(serializer)
    }
}

#[derive(Serialize)]
pub struct Piece {
    kind: u32,
    orientation: Word,
    x: i32,
    y: i32,
    cells: Cells,
}

impl Piece {
    pub fn of(set: &PieceSet<'_>, piece: tetris_core::Piece) -> Self {
        Self {
            kind: index_of(piece.kind()),
            orientation: word_for(piece.orientation(), ORIENTATIONS),
            x: piece.x(),
            y: piece.y(),
            cells: Cells(set.cells(piece)),
        }
    }
}

/// A whole move.
#[derive(Serialize)]
pub struct Placement {
    hold: bool,
    piece: Piece,
    spin: Word,
}

impl Placement {
    pub fn of(set: &PieceSet<'_>, Move { hold, placement }: Move) -> Self {
        let piece = Piece::of(set, placement.piece());
        Self { hold, piece, spin: word_for(placement.spin(), SPINS) }
    }

    pub fn list(set: &PieceSet<'_>, moves: &[Move]) -> Vec<Self> {
        moves.iter().map(|&made| Self::of(set, made)).collect()
    }
}

pub fn index_of(kind: Kind) -> u32 {
    kind.index() as u32
}

pub fn read_kind(kind: &Argument) -> Result<Kind> {
    Kind::new(kind.whole("kind", 0, 31)? as usize).ok_or_else(|| bad("kind", "no set has it"))
}

/// Reads the column or the row under this key.
pub(crate) fn read_coordinate(within: &Argument, key: &str) -> Result<i32> {
    Ok(within.get(key).whole(key, -100, 100)? as i32)
}

pub(crate) fn read_piece(piece: &Argument) -> Result<tetris_core::Piece> {
    let kind = read_kind(piece.get("kind"))?;
    let orientation = piece.get("orientation").one_of("orientation", ORIENTATIONS)?;
    let x = read_coordinate(piece, "x")?;
    let y = read_coordinate(piece, "y")?;
    Ok(tetris_core::Piece::new(kind, orientation, x, y))
}

pub fn read_placement(given: &Argument) -> Result<Move> {
    if given.get("piece").given().is_none() {
        return Err(bad("placement", "it must be one that `placements` or `choose` gave"));
    }
    // The event of a lock will do too, which has no word on hold.
    let hold = given.get("hold").given().map_or(Ok(false), |hold| hold.boolean("hold"))?;
    let piece = read_piece(given.get("piece"))?;
    let spin = given.get("spin").one_of("spin", SPINS)?;
    Ok(Move { hold, placement: tetris_core::Placement::new(piece).with_spin(spin) })
}
