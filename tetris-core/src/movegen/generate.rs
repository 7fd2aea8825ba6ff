//! Choosing the search that answers a question.

use super::placement::Placement;
use super::placements::{Layers, Placements};
use super::search::Search;
use super::walk::Walk;
use crate::board::{Board, Rows, clear_lines};
use crate::columns::{WIDTH, row_bit};
use crate::piece::Orientation;
use crate::rotation::{PieceSet, Spin, place};

/// Every distinct place where a piece can come to rest, by shifts, drops, turns and kicks.
///
/// Pass a [`Kind`](crate::Kind) to start from its spawn, a [`Piece`](crate::Piece) to start from
/// where it is, or a [`Search`] to say more.
///
/// ```
/// # use tetris_core::{Board, Kind, PieceSet, place, placements};
/// let found = placements(&PieceSet::SRS, &Board::EMPTY, Kind::I);
/// assert_eq!(found.len(), 17);
/// for placement in &found {
///     assert!(place(&PieceSet::SRS, &Board::EMPTY, placement.piece()).is_ok());
/// }
/// ```
#[must_use]
#[inline]
pub fn placements(set: &PieceSet<'_>, board: &Board, search: impl Into<Search>) -> Placements {
    by_walking(set, board, search.into())
}

/// Calls `visit` with each of the [`placements`], the board that it leaves once lines are cleared,
/// and those lines. In a tree search this is faster than [`place`] and [`clear_lines`].
///
/// ```
/// # use tetris_core::{Board, Kind, PieceSet, placements, visit_placements};
/// let mut pairs = 0;
/// visit_placements(&PieceSet::SRS, &Board::EMPTY, Kind::I, |_placement, after, _cleared| {
///     pairs += placements(&PieceSet::SRS, after, Kind::O).len();
/// });
/// assert_eq!(pairs, 153);
/// ```
#[inline]
pub fn visit_placements(
    set: &PieceSet<'_>,
    board: &Board,
    search: impl Into<Search>,
    mut visit: impl FnMut(Placement, &Board, Rows),
) {
    for placement in &placements(set, board, search) {
        if let Ok(placed) = place(set, board, placement.piece) {
            let (after, cleared) = clear_lines(&placed);
            visit(placement, &after, cleared);
        }
    }
}

fn by_walking(set: &PieceSet<'_>, board: &Board, search: Search) -> Placements {
    let Search { kind, spins, movement, .. } = search;
    let Some((def, start)) = set.get(kind).zip(search.start(set, board)) else {
        return Placements::none(kind);
    };
    let (mut grids, mut len) = ([[[0; WIDTH]; 4]; 3], 0);
    Walk::new(set, def, board, kind, movement).find(start, &mut |arrival| {
        let patch = def.patch(arrival.landing);
        let spin = if spins { arrival.spin } else { Spin::None };
        let orientation = def.shape.first_alike(arrival.landing.orientation());
        let grid = &mut grids[spin as usize][orientation as usize];
        if let Some(column) = grid.get_mut(patch.left() as usize) {
            len += u32::from(*column & row_bit(patch.top()) == 0);
            *column |= row_bit(patch.top());
        }
        false
    });
    let anchors = Orientation::ALL.map(|orientation| {
        let patch = def.shape.patch(orientation);
        (patch.left as i8, patch.top as i8)
    });
    Placements { layers: Layers::TallWithSpins(grids), len, kind, spins, anchors }
}
