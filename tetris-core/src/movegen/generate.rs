//! Choosing the search that answers a question.

use super::fill::{Question, fill_portably};
use super::placement::Placement;
use super::placements::{Legend, Placements};
use super::query::Search;
#[cfg(all(feature = "simd", target_arch = "x86_64"))]
use super::vector;
use super::walk::Walk;
#[cfg(all(feature = "simd", target_arch = "x86_64"))]
use crate::bits::avx2::Avx2;
use crate::bits::columns::{WIDTH, row_bit};
use crate::board::{Board, Rows, clear_lines};
use crate::moves::{Spin, place};
use crate::pieces::{Orientation, PieceSet};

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
    generate(set, board, search.into())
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
    let search = search.into();
    let found = generate(set, board, search);
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    if let (Some(avx2), Some(def)) = (Avx2::detect(), set.get(search.kind))
        && def.blast.is_none()
    {
        return vector::visit_boards(avx2, &found, &def.shape, board, visit);
    }
    for placement in &found {
        if let Ok(placed) = place(set, board, placement.piece) {
            let (after, cleared) = clear_lines(&placed);
            visit(placement, &after, cleared);
        }
    }
}

/// Calls `visit` with the index of each board and its [`placements`], in order.
///
/// This is for a search that expands many boards with the same piece. Low stacks are searched
/// sixteen at a time where the processor allows it, unless spins are told apart.
///
/// ```
/// # use tetris_core::{Board, Kind, PieceSet, placements_in_batch};
/// let mut total = 0;
/// placements_in_batch(&PieceSet::SRS, &[Board::EMPTY; 40], Kind::O, |_index, found| {
///     total += found.len();
/// });
/// assert_eq!(total, 40 * 9);
/// ```
#[inline]
pub fn placements_in_batch(
    set: &PieceSet<'_>,
    boards: &[Board],
    search: impl Into<Search>,
    mut visit: impl FnMut(usize, &Placements),
) {
    let search = search.into();
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    if let (Some(avx2), Some(question)) = (Avx2::detect(), Question::new(set, search)) {
        return vector::fill_batches(avx2, boards, &question, &mut visit);
    }
    for (index, board) in boards.iter().enumerate() {
        visit(index, &generate(set, board, search));
    }
}

#[inline(always)]
fn generate(set: &PieceSet<'_>, board: &Board, search: Search) -> Placements {
    let Some(question) = Question::new(set, search) else { return by_walking(set, board, search) };
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    if let Some(avx2) = Avx2::detect() {
        return vector::fill_one(avx2, board, &question);
    }
    fill_portably(board, &question)
}

#[inline(never)]
fn by_walking(set: &PieceSet<'_>, board: &Board, search: Search) -> Placements {
    let Search { kind, spins, movement, .. } = search;
    let Some((def, start)) = set.get(kind).zip(search.start(set, board)) else {
        return Placements::none(search);
    };
    let mut grids = [[[0; WIDTH]; 4]; 3];
    Walk::new(set, def, board, kind, movement).find(start, &mut |arrival| {
        let patch = def.patch(arrival.landing);
        let spin = if spins { arrival.spin } else { Spin::None };
        let orientation = def.shape.first_alike(arrival.landing.orientation());
        let grid = &mut grids[spin as usize][orientation as usize];
        if let Some(column) = grid.get_mut(patch.left() as usize) {
            *column |= row_bit(patch.top());
        }
        false
    });
    let anchors = Orientation::ALL.map(|orientation| {
        let patch = def.shape.patch(orientation);
        (patch.left as i8, patch.top as i8)
    });
    Placements::from_spin_layers(Legend::new(search, anchors), grids)
}
