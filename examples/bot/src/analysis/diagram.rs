//! A line of play as a fumen.

use alloc::string::String;
use alloc::vec::Vec;

use tetris_core::fumen::{self, Page, WriteError};
use tetris_core::{Block, Field, Orientation, Piece, PieceSet};

use crate::position::Move;

/// A fumen with a page for each move. A piece that is no tetromino is drawn as blocks.
///
/// # Errors
/// If there is no move, or the stack grows higher than a fumen can show.
pub fn diagram(set: &PieceSet<'_>, mut field: Field, moves: &[Move]) -> Result<String, WriteError> {
    let mut pages = Vec::new();
    for made in moves {
        let piece = made.placement.piece();
        let before = field;
        for (x, y) in set.cells(piece) {
            _ = field.set(x, y, Some(Block::Piece(piece.kind())));
        }
        pages.push(match in_srs(set, piece) {
            Some(piece) => Page::new(before).with_piece(Some(piece)),
            None => Page::new(field),
        });
        field.clear_lines();
    }
    let mut text = String::new();
    fumen::write(&mut text, &pages)?;
    Ok(text)
}

/// The same cells as a piece of the set that a fumen knows.
fn in_srs(set: &PieceSet<'_>, piece: Piece) -> Option<Piece> {
    let kind = piece.kind();
    let (x, y) = set.cells(piece).next()?;
    [piece.orientation()].into_iter().chain(Orientation::ALL).find_map(|facing| {
        let (dx, dy) = PieceSet::SRS.cells(Piece::new(kind, facing, 0, 0)).next()?;
        let twin = Piece::new(kind, facing, x - dx, y - dy);
        PieceSet::SRS.cells(twin).eq(set.cells(piece)).then_some(twin)
    })
}
