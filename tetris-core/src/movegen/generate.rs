//! Choosing the search that answers a question.

use core::convert::Infallible;
use core::ops::ControlFlow;

use super::children::visit_children;
use super::flood::flood;
use super::kernels::Question;
use super::placement::Placement;
use super::placements::Placements;
use super::query::{NO_CEILING, Search};
use crate::bits::{Backend, fastest};
use crate::board::{Board, Rows};
use crate::pieces::PieceSet;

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
#[inline(always)]
pub fn placements(set: &PieceSet<'_>, board: &Board, search: impl Into<Search>) -> Placements {
    generate(set, board, search.into())
}

/// Calls `visit` with each of the [`placements`], the board that it leaves once lines are cleared,
/// and those lines. In a tree search this is faster than [`place`](crate::place) and
/// [`clear_lines`](crate::clear_lines).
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
    _ = try_visit_placements(set, board, search, |placement, after, cleared| {
        visit(placement, after, cleared);
        ControlFlow::<Infallible>::Continue(())
    });
}

/// [`visit_placements`] with a visitor that can stop it. Gives what the visitor stopped with.
///
/// ```
/// # use core::ops::ControlFlow;
/// # use tetris_core::{Board, Kind, PieceSet, try_visit_placements};
/// let board: Board = "###....###".parse()?;
/// let found = try_visit_placements(&PieceSet::SRS, &board, Kind::I, |placement, after, _| {
///     if after.is_empty() { ControlFlow::Break(placement) } else { ControlFlow::Continue(()) }
/// });
/// assert_eq!(found.break_value().unwrap().piece().x(), 3);
/// # Ok::<(), tetris_core::ParseBoardError>(())
/// ```
#[inline]
pub fn try_visit_placements<T>(
    set: &PieceSet<'_>,
    board: &Board,
    search: impl Into<Search>,
    visit: impl FnMut(Placement, &Board, Rows) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let found = generate(set, board, search.into());
    fastest!(|backend| visit_children(backend, set, board, &found, visit))
}

/// Calls `visit` with the index of each board and its [`placements`], in order.
///
/// This is for a search that expands many boards with the same piece. With vector instructions,
/// low stacks are searched 8 or 16 at a time, unless spins are told apart.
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
    generate_batch(set, boards, search.into(), &mut visit);
}

/// [`visit_placements`] for each of many boards, which are searched as by [`placements_in_batch`].
/// The visitor also gets the index of the board.
///
/// ```
/// # use tetris_core::{Board, Kind, PieceSet, visit_placements_in_batch};
/// let (beam, mut children) = ([Board::EMPTY; 40], Vec::new());
/// visit_placements_in_batch(&PieceSet::SRS, &beam, Kind::O, |parent, _, after, _| {
///     children.push((parent, *after));
/// });
/// assert_eq!(children.len(), 40 * 9);
/// ```
#[inline]
pub fn visit_placements_in_batch(
    set: &PieceSet<'_>,
    boards: &[Board],
    search: impl Into<Search>,
    mut visit: impl FnMut(usize, Placement, &Board, Rows),
) {
    generate_batch(set, boards, search.into(), &mut |index, found| {
        let Some(board) = boards.get(index) else { return };
        let visit = |placement, after: &Board, cleared| {
            visit(index, placement, after, cleared);
            ControlFlow::<Infallible>::Continue(())
        };
        _ = fastest!(|backend| visit_children(backend, set, board, found, visit));
    });
}

// Code that is inlined is compiled by the crate that calls it, so a release build of a game that
// never searches skips the kernels. While developing, it is quicker to compile them once, here.
#[cfg_attr(not(debug_assertions), inline(always))]
fn generate(set: &PieceSet<'_>, board: &Board, search: Search) -> Placements {
    fastest!(|backend| placements_on(backend, set, board, search))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn generate_batch(
    set: &PieceSet<'_>,
    boards: &[Board],
    search: Search,
    visit: &mut dyn FnMut(usize, &Placements),
) {
    fastest!(|backend| placements_in_batch_on(backend, set, boards, search, visit));
}

#[inline(always)]
pub(crate) fn placements_on<B: Backend>(
    backend: B,
    set: &PieceSet<'_>,
    board: &Board,
    search: Search,
) -> Placements {
    if search.ceiling != NO_CEILING {
        return under_ceiling(backend, set, board, search);
    }
    without_ceiling(backend, set, board, search)
}

#[inline(always)]
fn without_ceiling<B: Backend>(
    backend: B,
    set: &PieceSet<'_>,
    board: &Board,
    search: Search,
) -> Placements {
    if const { B::FAVOURS_SPEED }
        && let Some(question) = Question::new(set, search)
    {
        return question.answer(backend, board);
    }
    flood(backend, set, board, search)
}

#[inline(always)]
fn under_ceiling(
    backend: impl Backend,
    set: &PieceSet<'_>,
    board: &Board,
    search: Search,
) -> Placements {
    let mut found = without_ceiling(backend, set, board, search);
    if let Some(def) = set.get(search.kind) {
        backend.run(
            (&mut found, search.ceiling, &def.shape),
            #[inline(always)]
            |_, found, ceiling, shape| found.keep_below(ceiling.into(), shape),
        );
    }
    found
}

#[inline(always)]
pub(crate) fn placements_in_batch_on<B: Backend>(
    backend: B,
    set: &PieceSet<'_>,
    boards: &[Board],
    search: Search,
    visit: &mut dyn FnMut(usize, &Placements),
) -> usize {
    let mut done = 0;
    if const { B::HAS_VECTORS }
        && search.ceiling == NO_CEILING
        && let Some(question) = Question::new(set, search)
    {
        done = question.answer_in_batches(backend, boards, visit);
    }
    for (index, board) in boards.iter().enumerate().skip(done) {
        visit(index, &placements_on(backend, set, board, search));
    }
    done
}
