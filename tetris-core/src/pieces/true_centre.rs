//! Positions as other programs name them.

use super::kind::Kind;
use super::position::{Orientation, Piece};
use super::set::PieceSet;

/// A tetromino as bots and fumen place it: by the cell that it turns about in SRS true rotation.
///
/// For J, L, S, T and Z that is the middle of the SRS box. Facing north, it is the second cell from
/// the left of I and the bottom-left cell of O, and it turns with the piece.
///
/// A true centre stands for the same four cells under any rules, and converting keeps those cells.
/// It keeps the orientation too, unless the set draws that one otherwise than SRS does.
///
/// ```
/// use tetris_core::{Kind, Orientation, PieceSet, TrueCentre};
///
/// let centre = TrueCentre { kind: Kind::T, orientation: Orientation::North, x: 4, y: 0 };
/// for set in [PieceSet::SRS, PieceSet::NES, PieceSet::ARS] {
///     let piece = centre.to_piece(&set).unwrap();
///     assert!(set.cells(piece).eq([(3, 0), (4, 1), (4, 0), (5, 0)]));
/// }
/// assert_eq!(centre.to_piece(&PieceSet::PENTOMINOES), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TrueCentre {
    /// Which tetromino it is.
    pub kind: Kind,
    /// Which way it faces in SRS.
    pub orientation: Orientation,
    /// The column of the centre, from 0 at the left.
    pub x: i32,
    /// The row of the centre, from 0 at the bottom.
    pub y: i32,
}

impl TrueCentre {
    /// The true centre of a piece of this set.
    ///
    /// `None` if the piece is not the tetromino that its kind names, or if its SRS box would lie
    /// beyond the coordinates of a [`Piece`].
    ///
    /// ```
    /// # use tetris_core::{Kind, Orientation, Piece, PieceSet, TrueCentre};
    /// // The T of the NES spawns pointing down.
    /// let piece = Piece::new(Kind::T, Orientation::North, 4, 18);
    /// let centre = TrueCentre::from_piece(&PieceSet::NES, piece).unwrap();
    /// assert_eq!((centre.orientation, centre.x, centre.y), (Orientation::South, 5, 19));
    /// ```
    pub fn from_piece(set: &PieceSet<'_>, piece: Piece) -> Option<Self> {
        let srs = same_cells(piece, set, &PieceSet::SRS)?;
        let (kind, orientation) = (srs.kind(), srs.orientation());
        let (dx, dy) = centre_in_box(kind, orientation);
        Some(Self { kind, orientation, x: srs.x() + dx, y: srs.y() + dy })
    }

    /// The piece of this set that covers the same cells, on the board or off it.
    ///
    /// `None` if the set's piece of this kind never has that shape, or if the cells lie beyond the
    /// coordinates of a [`Piece`].
    ///
    /// ```
    /// # use tetris_core::{Kind, Orientation, Piece, PieceSet, TrueCentre};
    /// let centre = TrueCentre { kind: Kind::I, orientation: Orientation::East, x: 0, y: 2 };
    /// let piece = Piece::new(Kind::I, Orientation::East, -2, 0);
    /// assert_eq!(centre.to_piece(&PieceSet::SRS), Some(piece));
    /// ```
    pub fn to_piece(self, set: &PieceSet<'_>) -> Option<Piece> {
        let (dx, dy) = centre_in_box(self.kind, self.orientation);
        let (x, y) = (self.x.checked_sub(dx)?, self.y.checked_sub(dy)?);
        let srs = Piece::new(self.kind, self.orientation, x, y);
        let is_clamped = (srs.x(), srs.y()) != (x, y);
        if is_clamped { None } else { same_cells(srs, &PieceSet::SRS, set) }
    }
}

/// The centre, from the bottom-left corner of the SRS box.
fn centre_in_box(kind: Kind, orientation: Orientation) -> (i32, i32) {
    use Orientation::{East, North, South, West};
    match (kind, orientation) {
        (Kind::I, North) => (1, 2),
        (Kind::I, East) => (2, 2),
        (Kind::I, South) => (2, 1),
        (Kind::O, North) => (0, 0),
        (Kind::O, East) => (0, 1),
        (Kind::O, West) => (1, 0),
        _ => (1, 1),
    }
}

/// The piece of `to` that covers the cells of a piece of `from`, facing the same way if it can.
fn same_cells(piece: Piece, from: &PieceSet<'_>, to: &PieceSet<'_>) -> Option<Piece> {
    let (cells, def) = (from.patch(piece)?, to.get(piece.kind())?);
    (0..4).find_map(|turns| {
        let orientation = Orientation::wrapping(piece.orientation() as usize + turns);
        let in_box = def.shape.patch(orientation);
        let (x, y) = (cells.left() - in_box.left(), cells.top() - in_box.top());
        Some(Piece::new(piece.kind(), orientation, x, y)).filter(|&other| def.patch(other) == cells)
    })
}
