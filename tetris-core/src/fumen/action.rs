//! The piece and the flags of a page, which share one number.

use super::grid::{CELLS, HEIGHT, code_of, kind_of};
use crate::board::Board;
use crate::pieces::{Kind, Orientation, Piece, PieceSet};

/// The number is the kind's code + 8 x facing + 32 x cell + this x flags.
const FLAG_WEIGHT: u32 = 32 * CELLS;
const FACINGS: [Orientation; 4] =
    [Orientation::South, Orientation::East, Orientation::North, Orientation::West];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Action {
    pub piece: Option<Piece>,
    pub rises: bool,
    pub mirrors: bool,
    pub guideline_colours: bool,
    pub has_comment: bool,
    pub locks: bool,
}

impl Action {
    /// `None` if a flag is unknown or the piece is outside the field.
    pub fn from_number(number: u32) -> Option<Self> {
        let (flags, cell) = (number / FLAG_WEIGHT, (number / 32 % CELLS) as i32);
        let piece = kind_of((number % 8) as u8).map(|kind| {
            let orientation = FACINGS[number as usize / 8 % 4];
            let (x, y) = anchor(kind, orientation);
            Piece::new(kind, orientation, cell % 10 - x, HEIGHT - 1 - cell / 10 - y)
        });
        (flags < 32 && piece.is_none_or(is_inside)).then_some(Self {
            piece,
            rises: flags & 1 != 0,
            mirrors: flags & 2 != 0,
            guideline_colours: flags & 4 != 0,
            has_comment: flags & 8 != 0,
            locks: flags & 16 == 0,
        })
    }

    /// `None` if the piece is no tetromino, or is outside the field.
    pub fn to_number(self) -> Option<u32> {
        let flags =
            [!self.locks, self.has_comment, self.guideline_colours, self.mirrors, self.rises];
        let flags = flags.into_iter().fold(0, |flags, flag| flags << 1 | u32::from(flag));
        let Some(piece) = self.piece else { return Some(flags * FLAG_WEIGHT) };
        let code = code_of(piece.kind()).filter(|_| is_inside(piece))?;
        let facing = FACINGS.iter().position(|&facing| facing == piece.orientation())?;
        let (x, y) = anchor(piece.kind(), piece.orientation());
        let cell = (HEIGHT - 1 - piece.y() - y) * 10 + piece.x() + x;
        Some(u32::from(code) + 8 * facing as u32 + 32 * cell as u32 + flags * FLAG_WEIGHT)
    }
}

/// The cell by which the format places a piece, from the bottom-left corner of its SRS box.
fn anchor(kind: Kind, orientation: Orientation) -> (i32, i32) {
    use Orientation::{East, North, West};
    match (kind, orientation) {
        (Kind::O, _) | (Kind::Z, West) => (0, 1),
        (Kind::I | Kind::S | Kind::Z, North) | (Kind::I, West) => (1, 2),
        (Kind::I, East) => (2, 2),
        (Kind::S, East) => (2, 1),
        _ => (1, 1),
    }
}

fn is_inside(piece: Piece) -> bool {
    let mut cells = PieceSet::SRS.cells(piece);
    cells.all(|(x, y)| (0..Board::WIDTH).contains(&x) && (0..HEIGHT).contains(&y))
}
