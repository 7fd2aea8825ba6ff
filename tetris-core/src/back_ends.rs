//! Each back end by itself, for this crate's tests, benchmarks and fuzz targets.
//!
//! This is no part of the public API, and may change in any release.

use core::ops::ControlFlow;

use crate::bits::{Backend, Baseline, Detected, HAS_DETECTION, Portable, Widest};
use crate::board::{Board, Measures, Rows, clear_lines, clear_lines_on, measures_on};
use crate::movegen::{Path, PathError, Placement, Placements, Search, path};
use crate::movegen::{children, children_on, path_on, placements_on, visit_children};
use crate::movegen::{generate, generate_batches, search_in_batches, visit_boards};
use crate::moves::{PlaceError, place, place_on};
use crate::pieces::{Piece, PieceSet};

/// A back end that this processor can run. Its methods are the functions of the same names.
#[derive(Clone, Copy, Debug)]
pub struct BackEnd(Choice);

#[derive(Clone, Copy, Debug)]
enum Choice {
    Fastest,
    /// The second best, on a processor that has the widest.
    Detected,
    Baseline,
    Portable,
}

/// Calls the first function for the fastest back end, and the second with any other. Keep this in
/// inline methods, so that only a crate that tests the slower ones compiles them again.
macro_rules! on {
    ($self:ident, $fastest:path, $with_back_end:ident, $($argument:expr),+) => {
        match $self.0 {
            Choice::Detected if const { HAS_DETECTION } => match Detected::detect() {
                Some(backend) => backend.run(
                    ((), (), ()),
                    #[inline(always)]
                    |backend, (), (), ()| $with_back_end(backend, $($argument),+),
                ),
                None => $fastest($($argument),+),
            },
            Choice::Baseline if const { HAS_DETECTION } => {
                $with_back_end(Baseline::default(), $($argument),+)
            }
            Choice::Portable if const { Baseline::HAS_VECTORS } => {
                $with_back_end(Portable::default(), $($argument),+)
            }
            _ => $fastest($($argument),+),
        }
    };
}

/// How many rows the search that found these had in its lanes. Only the flood has more than 32.
pub fn rows_searched(found: &Placements) -> i32 {
    found.rows_searched()
}

impl BackEnd {
    /// The fastest comes first.
    pub fn all() -> impl Iterator<Item = Self> {
        let detected = (HAS_DETECTION && Widest::detect().is_some()).then_some(Choice::Detected);
        let baseline = (HAS_DETECTION && Detected::detect().is_some()).then_some(Choice::Baseline);
        let portable = Baseline::HAS_VECTORS.then_some(Choice::Portable);
        [Choice::Fastest].into_iter().chain(detected).chain(baseline).chain(portable).map(Self)
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            Choice::Fastest if Widest::detect().is_some() => Widest::NAME,
            Choice::Fastest if Detected::detect().is_some() => Detected::NAME,
            Choice::Detected => Detected::NAME,
            Choice::Fastest | Choice::Baseline => Baseline::NAME,
            Choice::Portable => Portable::NAME,
        }
    }

    #[inline]
    pub fn clear_lines(self, board: &Board) -> (Board, Rows) {
        on!(self, clear_lines, clear_lines_on, board)
    }

    #[inline]
    pub fn measures(self, board: &Board) -> Measures {
        on!(self, Board::measures, measures_on, board)
    }

    #[inline]
    pub fn place(
        self,
        set: &PieceSet<'_>,
        board: &Board,
        piece: Piece,
    ) -> Result<Board, PlaceError> {
        on!(self, place, place_on, set, board, piece)
    }

    #[inline(always)]
    pub fn placements(self, set: &PieceSet<'_>, board: &Board, search: Search) -> Placements {
        on!(self, generate, placements_on, set, board, &search)
    }

    pub fn try_visit_placements<T>(
        self,
        set: &PieceSet<'_>,
        board: &Board,
        search: Search,
        visit: impl FnMut(Placement, &Board, Rows) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let found = self.placements(set, board, search);
        visit_children(
            &found,
            |visit| on!(self, children, children_on, set, board, &found, visit),
            visit,
        )
    }

    /// Gives the number of boards that went to the batch kernel.
    pub fn placements_in_batch(
        self,
        set: &PieceSet<'_>,
        boards: &[Board],
        search: Search,
        visit: impl FnMut(usize, &Placements),
    ) -> usize {
        visit_boards(
            boards,
            |visit| on!(self, generate_batches, search_in_batches, set, boards, &search, visit),
            |board| self.placements(set, board, search),
            visit,
        )
    }

    #[inline]
    pub fn path(
        self,
        set: &PieceSet<'_>,
        board: &Board,
        search: Search,
        target: Placement,
    ) -> Result<Path, PathError> {
        on!(self, path, path_on, set, board, search, target)
    }
}
