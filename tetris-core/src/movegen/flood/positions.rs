//! Where a piece fits, and its moves as offsets between those positions.
//!
//! A position is the bit at the left column and the top row of the piece's cells. That is on the
//! board whenever the piece is, and orientations that look alike share it.
//!
//! ```text
//! P # .      P #
//! . # #      # #      P is the position: for the Z on the left it is one of its cells,
//!            # .      for the same piece turned it is not
//! ```

use crate::bits::columns::{ROWS, one_column, row_bit};
use crate::bits::{Backend, Padded, Whole};
use crate::board::Board;
use crate::input::{Button, Buttons};
use crate::movegen::centre_column::denied_kicks;
use crate::pieces::{Orientation, Piece, PieceDef, Turn};

/// A grid for each orientation, to be read at any offset.
pub(super) type Grids = Padded<9>;
pub(super) type Offset = (i32, i32);

/// The sides that a piece can shift to.
#[derive(Clone, Copy)]
pub(super) struct Sides {
    pub left: bool,
    pub right: bool,
}

impl Sides {
    #[inline(always)]
    pub fn of(buttons: Buttons) -> Self {
        Self { left: buttons.contains(Button::Left), right: buttons.contains(Button::Right) }
    }

    /// The sides that it can come from.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        Self { left: self.right, right: self.left }
    }
}

pub(super) struct Positions<'a, W> {
    pub def: &'a PieceDef<'a>,
    pub empty: W,
    free_cells: Padded<3>,
    fits: Grids,
}

impl<'a, W: Whole> Positions<'a, W> {
    /// Nothing fits until [`find`](Self::find) has looked. Filling it in place spares a copy.
    #[inline(always)]
    pub fn new(
        backend: impl Backend<Whole = W, Vector = W::Vector>,
        def: &'a PieceDef<'a>,
    ) -> Self {
        Self { def, empty: backend.empty(), free_cells: Padded::EMPTY, fits: Padded::EMPTY }
    }

    /// The piece fits where each of its cells is free. Walls, floor and ceiling need no test of
    /// their own, since nothing beyond them reads as free.
    #[inline(always)]
    pub fn find(&mut self, board: &Board) {
        self.free_cells.set(0, self.empty.rows(ROWS) & !self.empty.load(&board.columns));
        for facing in Orientation::ALL {
            let patch = self.def.shape.patch(facing);
            let mut fits = self.empty.rows(ROWS);
            for (x, y) in patch.cells() {
                fits &= self.free_at((x - patch.left(), y - patch.top()));
            }
            self.fits.set(facing as usize, fits);
        }
    }

    /// The positions that have a free cell at this offset.
    #[inline(always)]
    pub fn free_at(&self, offset: Offset) -> W {
        self.free_cells.at(self.empty, 0, offset)
    }

    #[inline(always)]
    pub fn fits(&self, facing: Orientation) -> W {
        self.fits_at(facing, (0, 0))
    }

    /// The positions from which the piece would fit if it were moved by this offset.
    #[inline(always)]
    pub fn fits_at(&self, facing: Orientation, offset: Offset) -> W {
        self.fits.at(self.empty, facing as usize, offset)
    }

    /// The positions from which the piece can move left, right or up.
    #[inline(always)]
    pub fn mobile(&self, facing: Orientation) -> W {
        self.fits_at(facing, (-1, 0)) | self.fits_at(facing, (1, 0)) | self.fits_at(facing, (0, 1))
    }

    /// The position of one piece, if it is on the board.
    #[inline(always)]
    pub fn of(&self, piece: Piece) -> W {
        let patch = self.def.patch(piece);
        self.empty.load(one_column(patch.left())) & self.empty.rows(row_bit(patch.top()))
    }

    /// How far each test of a turn moves the position, in order.
    #[inline(always)]
    pub fn kicks(
        &self,
        from: Orientation,
        turn: Turn,
    ) -> impl ExactSizeIterator<Item = Offset> + Clone + use<'a, W> {
        let shape = &self.def.shape;
        let (before, after) = (shape.patch(from), shape.patch(from.turned(turn)));
        let (dx, dy) = (after.left() - before.left(), after.top() - before.top());
        let tests = if shape.turns() { self.def.kicks.tests(from, turn) } else { &[] };
        tests.iter().map(move |&(x, y)| (dx + i32::from(x), dy + i32::from(y)))
    }

    /// The positions that, moved by an offset, get no test but the first.
    #[inline(always)]
    pub fn denied_kicks(&self, from: Orientation, turn: Turn, (dx, dy): Offset) -> W {
        if !self.def.kicks.centre_column_rule() {
            return self.empty;
        }
        let before = self.def.shape.patch(from);
        denied_kicks(
            self.empty,
            &self.def.shape,
            from.turned(turn),
            #[inline(always)]
            |x, y| self.free_at((dx + x - before.left(), dy + y - before.top())),
        )
    }
}

/// The positions to the left of those in a grid, those to the right, both or neither.
#[inline(always)]
pub(super) fn beside<W: Whole>(grids: &Grids, empty: W, facing: Orientation, sides: Sides) -> W {
    let left = if sides.left { grids.at(empty, facing as usize, (1, 0)) } else { empty };
    let right = if sides.right { grids.at(empty, facing as usize, (-1, 0)) } else { empty };
    left | right
}
