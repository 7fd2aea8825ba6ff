//! Whether a kernel can answer a search.

use super::geometry::{GEOMETRIES, Geometry, SRS_I};
use crate::board::Board;
use crate::input::{Button, Buttons};
use crate::movegen::placements::Legend;
use crate::movegen::query::Search;
use crate::pieces::{Family, Kind, PieceSet};

/// The moves that are compiled into the kernels. No other drop reaches more than a soft drop does.
const KERNEL_BUTTONS: Buttons = Buttons::NONE
    .with(Button::Left, true)
    .with(Button::Right, true)
    .with(Button::SoftDrop, true)
    .with(Button::Clockwise, true)
    .with(Button::CounterClockwise, true);

/// A search for an SRS piece.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub set: &'a PieceSet<'a>,
    pub search: &'a Search,
}

impl<'a> Question<'a> {
    /// `None` if there is no kernel for the search.
    #[inline(always)]
    pub fn new(set: &'a PieceSet<'a>, search: &'a Search) -> Option<Self> {
        set.family?;
        if !search.buttons.contains_all(KERNEL_BUTTONS) {
            return None;
        }
        // A start above the stack is taken to fit, so it must not be beyond a wall.
        if let Some(piece) = search.piece {
            set.patch(piece).filter(|cells| cells.is_on_board())?;
        }
        (search.kind.index() < Kind::TETROMINOES.len()).then_some(Self { set, search })
    }

    /// The index into [`GEOMETRIES`].
    #[inline]
    pub fn piece(self) -> usize {
        if self.search.kind == Kind::I && self.set.family != Some(Family::SrsPlus) {
            return SRS_I;
        }
        self.search.kind.index() % GEOMETRIES.len()
    }

    #[inline]
    pub fn geometry(self) -> &'static Geometry {
        &GEOMETRIES[self.piece()]
    }

    #[inline]
    pub fn half_turns(self) -> bool {
        self.set.family == Some(Family::SrsPlus) && self.search.buttons.contains(Button::HalfTurn)
    }

    /// Whether corners count towards a spin, and whether being immobile does.
    #[inline]
    pub fn spin_tests(self, geometry: &Geometry) -> (bool, bool) {
        if self.search.spins {
            self.set.spin_rule.tests(geometry.corner_spins)
        } else {
            (false, false)
        }
    }

    #[inline]
    pub fn legend(self, geometry: &Geometry) -> Legend {
        Legend::new(*self.search, geometry.anchors, geometry.alike)
    }

    /// The box of the piece starts on this row or above. Cheaper to know than the start itself.
    #[inline]
    pub fn lowest_start(self) -> i32 {
        /// The box of I, after its first drop.
        const LOWEST_SPAWN: i32 = 17;
        match self.search.piece {
            Some(piece) => piece.y(),
            None => {
                LOWEST_SPAWN + i32::from(self.set.spawn_offset) + i32::from(self.set.well_offset)
            }
        }
    }

    /// The same for this very kind. It holds unless the top of the board gets in the way of the spawn.
    #[inline]
    pub fn start_row(self) -> i32 {
        let higher_than_i = match self.search.kind {
            _ if self.search.piece.is_some() => 0,
            Kind::I => 0,
            Kind::O => 2,
            _ => 1,
        };
        self.lowest_start() + higher_than_i
    }

    /// Whether the piece starts above a stack of this height. Such a start is taken to fit, so it
    /// has to be between the walls of a narrow well.
    #[inline]
    pub fn starts_above(self, board: &Board, height: i32) -> bool {
        let inside = |piece| self.set.patch(piece).is_some_and(|cells| board.encloses(cells));
        height <= self.start_row() && (!board.is_narrow() || self.search.piece.is_none_or(inside))
    }
}
