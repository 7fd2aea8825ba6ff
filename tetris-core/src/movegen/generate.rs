//! Choosing the search that answers a question.

use core::convert::Infallible;
use core::ops::ControlFlow;

use super::children::{children, visit_children};
use super::flood::flood;
use super::kernels::{VisitBatch, search_in_batches, search_one};
use super::placement::Placement;
use super::placements::Placements;
use super::query::{NO_CEILING, Search};
use crate::bits::{Backend, fastest, widest};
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
#[inline]
pub fn placements(set: &PieceSet<'_>, board: &Board, search: impl Into<Search>) -> Placements {
    generate(set, board, &search.into())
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
    // Inlined, so that a large visitor too is compiled with the processor's best instructions.
    _ = try_visit_placements(
        set,
        board,
        search,
        #[inline(always)]
        |placement, after, cleared| {
            visit(placement, after, cleared);
            ControlFlow::<Infallible>::Continue(())
        },
    );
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
    let found = generate(set, board, &search.into());
    visit_children(&found, |visit| children(set, board, &found, visit), visit)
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
    visit: impl FnMut(usize, &Placements),
) {
    let search = search.into();
    let in_batches = |visit: VisitBatch<'_>| generate_batches(set, boards, &search, visit);
    visit_boards(boards, in_batches, |board| generate(set, board, &search), visit);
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
    placements_in_batch(set, boards, search, |index, found| {
        let Some(board) = boards.get(index) else { return };
        let visit = |placement, after: &Board, cleared| {
            visit(index, placement, after, cleared);
            ControlFlow::<Infallible>::Continue(())
        };
        _ = visit_children(found, |visit| children(set, board, found, visit), visit);
    });
}

#[inline]
pub(crate) fn generate(set: &PieceSet<'_>, board: &Board, search: &Search) -> Placements {
    if search.ceiling == NO_CEILING {
        without_ceiling(set, board, search)
    } else {
        under_ceiling(set, board, search)
    }
}

#[inline]
fn without_ceiling(set: &PieceSet<'_>, board: &Board, search: &Search) -> Placements {
    widest!(search_on(set: &PieceSet<'_>, board: &Board, search: &Search) -> Placements)
}

fn under_ceiling(set: &PieceSet<'_>, board: &Board, search: &Search) -> Placements {
    let mut all = without_ceiling(set, board, search);
    let found = &mut all;
    fastest!(keep_below(found: &mut Placements, set: &PieceSet<'_>, search: &Search) -> ());
    all
}

pub(crate) fn generate_batches(
    set: &PieceSet<'_>,
    boards: &[Board],
    search: &Search,
    visit: VisitBatch<'_>,
) {
    fastest!(search_in_batches(
        set: &PieceSet<'_>, boards: &[Board], search: &Search, visit: VisitBatch<'_>
    ) -> ());
}

/// [`placements`] on one back end.
#[inline(always)]
pub(crate) fn placements_on(
    backend: impl Backend,
    set: &PieceSet<'_>,
    board: &Board,
    search: &Search,
) -> Placements {
    #[inline(never)]
    fn apart(
        backend: impl Backend,
        set: &PieceSet<'_>,
        board: &Board,
        search: &Search,
    ) -> Placements {
        backend.run(
            (set, board, search),
            #[inline(always)]
            |backend, set, board, search| search_on(backend, set, board, search),
        )
    }
    if search.ceiling == NO_CEILING {
        return apart(backend, set, board, search);
    }
    let mut found = apart(backend, set, board, search);
    keep_below(backend, &mut found, set, search);
    found
}

/// Takes no notice of a ceiling.
#[inline(always)]
fn search_on<B: Backend>(
    backend: B,
    set: &PieceSet<'_>,
    board: &Board,
    search: &Search,
) -> Placements {
    if const { B::FAVOURS_SPEED } {
        search_one(backend, set, board, search)
    } else {
        flood(backend, set, board, search)
    }
}

#[inline(always)]
fn keep_below(_: impl Backend, found: &mut Placements, set: &PieceSet<'_>, search: &Search) {
    if let Some(def) = set.get(search.kind) {
        found.keep_below(search.ceiling.into(), &def.shape);
    }
}

/// Visits the placements on each board: from a batch where there are some, or else from a search of
/// that board alone. Gives the number of boards that were in a batch.
#[inline]
pub(crate) fn visit_boards(
    boards: &[Board],
    in_batches: impl FnOnce(VisitBatch<'_>),
    alone: impl Fn(&Board) -> Placements,
    mut visit: impl FnMut(usize, &Placements),
) -> usize {
    let (mut done, mut batched) = (0, 0);
    in_batches(&mut |found, first, lanes| {
        for (index, board) in (done..first + lanes.start).zip(boards.get(done..).unwrap_or(&[])) {
            visit(index, &alone(board));
        }
        (done, batched) = (first + lanes.end, batched + lanes.len());
        for lane in lanes {
            visit(first + lane, &found.on(lane));
        }
    });
    for (index, board) in boards.iter().enumerate().skip(done) {
        visit(index, &alone(board));
    }
    batched
}
