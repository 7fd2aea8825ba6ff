//! Each back end by itself, for this crate's tests, benchmarks and fuzz targets.
//!
//! This is no part of the public API, and may change in any release.

use core::ops::ControlFlow;

use crate::bits::{Backend, Baseline, Detected, HAS_DETECTION, Portable};
use crate::board::{Board, Measures, Rows, clear_lines_on, measures_on};
use crate::movegen::{Path, PathError, Placement, Placements, Search};
use crate::movegen::{path_on, placements_in_batch_on, placements_on, visit_children};
use crate::moves::{PlaceError, place_on};
use crate::pieces::{Piece, PieceSet};

/// A back end that this processor can run. Its methods are the functions of the same names.
#[derive(Clone, Copy, Debug)]
pub struct BackEnd(Choice);

#[derive(Clone, Copy, Debug)]
enum Choice {
    Detected,
    Baseline,
    Portable,
}

macro_rules! on {
    ($self:ident, |$backend:ident| $body:expr) => {
        match ($self.0, Detected::detect()) {
            (Choice::Detected, Some($backend)) => $body,
            (Choice::Baseline, _) => {
                let $backend = Baseline::default();
                $body
            }
            _ => {
                let $backend = Portable::default();
                $body
            }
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
        let detected = (HAS_DETECTION && Detected::detect().is_some()).then_some(Choice::Detected);
        let baseline = Baseline::HAS_VECTORS.then_some(Choice::Baseline);
        detected.into_iter().chain(baseline).chain([Choice::Portable]).map(Self)
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            Choice::Detected => Detected::NAME,
            Choice::Baseline => Baseline::NAME,
            Choice::Portable => Portable::NAME,
        }
    }

    #[inline]
    pub fn clear_lines(self, board: &Board) -> (Board, Rows) {
        on!(self, |backend| clear_lines_on(backend, board))
    }

    #[inline]
    pub fn measures(self, board: &Board) -> Measures {
        on!(self, |backend| measures_on(backend, board))
    }

    #[inline]
    pub fn place(
        self,
        set: &PieceSet<'_>,
        board: &Board,
        piece: Piece,
    ) -> Result<Board, PlaceError> {
        on!(self, |backend| place_on(backend, set, board, piece))
    }

    #[inline(always)]
    pub fn placements(self, set: &PieceSet<'_>, board: &Board, search: Search) -> Placements {
        on!(self, |backend| placements_on(backend, set, board, search))
    }

    pub fn try_visit_placements<T>(
        self,
        set: &PieceSet<'_>,
        board: &Board,
        search: Search,
        visit: impl FnMut(Placement, &Board, Rows) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let found = self.placements(set, board, search);
        on!(self, |backend| visit_children(backend, set, board, &found, visit))
    }

    /// Gives the number of boards that went to the batch kernel.
    pub fn placements_in_batch(
        self,
        set: &PieceSet<'_>,
        boards: &[Board],
        search: Search,
        mut visit: impl FnMut(usize, &Placements),
    ) -> usize {
        on!(self, |backend| placements_in_batch_on(backend, set, boards, search, &mut visit))
    }

    #[inline]
    pub fn path(
        self,
        set: &PieceSet<'_>,
        board: &Board,
        search: Search,
        target: Placement,
    ) -> Result<Path, PathError> {
        on!(self, |backend| path_on(backend, set, board, search, target))
    }
}
