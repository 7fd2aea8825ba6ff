//! The piece and the flags of a page, which share one number.

use super::grid::{CELLS, HEIGHT, code_of, kind_of};
use crate::board::Board;
use crate::pieces::{Kind, Orientation, Piece, PieceSet, TrueCentre};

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
        let piece = kind_of((number % 8) as u8).and_then(|kind| {
            let orientation = FACINGS[number as usize / 8 % 4];
            let (dx, dy) = stored_offset(kind, orientation);
            let (x, y) = (cell % 10 - dx, HEIGHT - 1 - cell / 10 - dy);
            TrueCentre { kind, orientation, x, y }.to_piece(&PieceSet::SRS)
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
        let centre = TrueCentre::from_piece(&PieceSet::SRS, piece)?;
        let (dx, dy) = stored_offset(centre.kind, centre.orientation);
        let cell = (HEIGHT - 1 - centre.y - dy) * 10 + centre.x + dx;
        Some(u32::from(code) + 8 * facing as u32 + 32 * cell as u32 + flags * FLAG_WEIGHT)
    }
}

/// From the true centre to the cell that the format stores, which is one and the same for all the
/// orientations that cover the same cells.
fn stored_offset(kind: Kind, orientation: Orientation) -> (i32, i32) {
    use Orientation::{East, North, South, West};
    match (kind, orientation) {
        (Kind::O | Kind::S | Kind::Z, North) | (Kind::I, West) => (0, 1),
        (Kind::I | Kind::O, South) | (Kind::Z, West) => (-1, 0),
        (Kind::O, West) => (-1, 1),
        (Kind::S, East) => (1, 0),
        _ => (0, 0),
    }
}

fn is_inside(piece: Piece) -> bool {
    let mut cells = PieceSet::SRS.cells(piece);
    cells.all(|(x, y)| (0..Board::WIDTH).contains(&x) && (0..HEIGHT).contains(&y))
}
