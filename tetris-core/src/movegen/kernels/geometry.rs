//! The SRS pieces as the kernels see them, worked out at compile time from their definitions.

use crate::bits::Bits;
use crate::pieces::Orientation::{self, North, South};
use crate::pieces::Turn::{self, Clockwise, CounterClockwise, Half};
use crate::pieces::{Kind, PieceDef, PieceSet, same_tests};

// Orientations as indices, which can be the arguments of generic code.
pub(super) const NORTH: usize = 0;
pub(super) const EAST: usize = 1;
pub(super) const SOUTH: usize = 2;
pub(super) const WEST: usize = 3;

/// A tetromino whose position, in each orientation, is that of an anchor.
///
/// The anchor is the middle of a 3 x 3 box, so that a turn in place keeps its bit. In orientations
/// that look alike it is the same cell, so that those share their work:
///
/// ```text
/// . # #     . . .
/// # A .     . # #     S facing north and south
/// . . .     # A .
/// ```
pub(super) struct Geometry {
    /// The anchor within the box.
    pub anchors: [(i8, i8); 4],
    /// The cells, measured from the anchor.
    pub cells: [[(i32, i32); 4]; 4],
    /// The first orientation with the same cells.
    pub alike: [Orientation; 4],
    /// How many orientations look different. They are the first ones.
    pub shapes: usize,
    /// The turns that end in each orientation.
    pub turns_to: [[Turning; 3]; 4],
    pub corner_spins: bool,
    /// How many rows a grid needs above the stack: enough for the anchor of a box that sits on top
    /// of it. A kick that leads higher still ends in the open sky, which is reached anyway.
    pub headroom: i32,
    /// How many columns and rows a shift, a turn or a step down can take an anchor, at most.
    pub stride: (i32, i32),
    /// How many rows above an anchor a move from it can need a cell to be free.
    pub lookahead: i32,
    /// Whether turning can take it anywhere new. The square only turns in place.
    pub turns: bool,
}

/// One turn from one orientation.
#[derive(Clone, Copy)]
pub(super) struct Turning {
    pub from: usize,
    pub is_half: bool,
    /// North and south take the same kicks to east, and the same to west, so they can turn as one.
    /// If so, this is the turn from north, and these rows raise south onto the anchor of north.
    pub with_south: Option<u32>,
    pub tests: [Test; 6],
    pub len: usize,
}

/// A kick, as the offset between two anchors.
#[derive(Clone, Copy)]
pub(super) struct Test {
    pub dx: i32,
    pub dy: i32,
    pub upgrades: bool,
}

/// The seven pieces of SRS+, then the I of SRS. Without half turns, the sets differ only in I.
pub(super) const GEOMETRIES: &[Geometry; 8] = {
    const fn plus(index: usize) -> Geometry {
        Geometry::of(&PieceSet::SRS_PLUS.defs()[index])
    }
    const LAST: Geometry = Geometry::of(&PieceSet::SRS.defs()[Kind::I.index()]);
    &[plus(0), plus(1), plus(2), plus(3), plus(4), plus(5), plus(6), LAST]
};

// The pieces that have a kernel, as indices into `GEOMETRIES`.
pub(super) const PLUS_I: usize = Kind::I.index();
pub(super) const O: usize = Kind::O.index();
pub(super) const S: usize = Kind::S.index();
pub(super) const T: usize = Kind::T.index();
pub(super) const SRS_I: usize = 7;

/// For each piece, the one whose kernel it takes. The two differ only in their cells, and in
/// whether they have corner spins.
pub(super) const KERNEL_OF: [usize; 8] = [PLUS_I, T, T, O, S, T, S, SRS_I];

impl Geometry {
    const fn of(def: &PieceDef<'static>) -> Self {
        let tests = [Test { dx: 0, dy: 0, upgrades: false }; 6];
        let none = Turning { from: NORTH, is_half: false, with_south: None, tests, len: 0 };
        let mut geometry = Self {
            anchors: [(0, 0); 4],
            cells: [[(0, 0); 4]; 4],
            alike: Orientation::ALL,
            shapes: 0,
            turns_to: [[none; 3]; 4],
            corner_spins: def.corner_spins,
            headroom: 0,
            stride: (1, 1),
            lookahead: 0,
            turns: !matches!(def.shape.first_alike(Orientation::East), North),
        };
        let mut index = 0;
        while index < 4 {
            geometry.add_orientation(def, Orientation::ALL[index]);
            index += 1;
        }
        geometry.lookahead += geometry.stride.1;
        geometry.join_south(def, Clockwise, CounterClockwise);
        geometry.join_south(def, CounterClockwise, Clockwise);
        geometry
    }

    const fn add_orientation(&mut self, def: &PieceDef<'_>, facing: Orientation) {
        let (x, y) = anchor(def, facing);
        self.anchors[facing as usize] = (x as i8, y as i8);
        self.alike[facing as usize] = def.shape.first_alike(facing);
        self.shapes += self.is_first_alike(facing as usize) as usize;
        self.headroom = max(self.headroom, y + 1);
        let (mut patch, mut index) = (def.shape.patch(facing).moved(-x, -y), 0);
        self.lookahead = max(self.lookahead, patch.top());
        while let Some(cell) = patch.pop() {
            self.cells[facing as usize][index] = cell;
            index += 1;
        }
        let mut turn = 0;
        while self.turns && turn < 3 {
            self.add_turn(def, facing, Turn::ALL[turn]);
            turn += 1;
        }
    }

    const fn add_turn(&mut self, def: &PieceDef<'_>, from: Orientation, turn: Turn) {
        let (before, after) = (anchor(def, from), anchor(def, from.turned(turn)));
        let (offsets, mut index) = (def.kicks.tests(from, turn), 0);
        let turning = &mut self.turns_to[from.turned(turn) as usize][turn as usize];
        (turning.from, turning.is_half) = (from as usize, matches!(turn, Half));
        turning.len = offsets.len();
        while index < offsets.len() {
            let dx = offsets[index].0 as i32 + after.0 - before.0;
            let dy = offsets[index].1 as i32 + after.1 - before.1;
            assert!(dx.abs() <= 2, "a grid moves two columns at most");
            let upgrades = def.corner_spins && def.kicks.upgrades(from, turn) >> index & 1 != 0;
            turning.tests[index] = Test { dx, dy, upgrades };
            self.stride = (max(self.stride.0, dx.abs()), max(self.stride.1, dy.abs()));
            index += 1;
        }
    }

    /// Makes one turn of those from north and from south, if they take the same kicks. The anchor
    /// of north is no lower. Moving north down instead would lose its positions on row 0.
    const fn join_south(&mut self, def: &PieceDef<'_>, from_north: Turn, from_south: Turn) {
        if same_tests(def.kicks.tests(North, from_north), def.kicks.tests(South, from_south)) {
            let turns = &mut self.turns_to[North.turned(from_north) as usize];
            let rows = self.anchors[NORTH].1 - self.anchors[SOUTH].1;
            turns[from_north as usize].with_south = Some(rows as u32);
            turns[from_south as usize].len = 0;
        }
    }

    /// Whether no earlier orientation looks like this one.
    #[inline]
    pub const fn is_first_alike(&self, facing: usize) -> bool {
        self.alike[facing] as usize == facing
    }

    /// The first and last column, and the first row, at which an anchor has the piece on the board.
    #[inline]
    pub const fn limits(&self, facing: usize) -> (i32, i32, i32) {
        let (mut left, mut right, mut below, mut index) = (0, 0, 0, 0);
        while index < 4 {
            let (dx, dy) = self.cells[facing][index];
            (left, right, below) = (max(left, -dx), max(right, dx), max(below, -dy));
            index += 1;
        }
        (left, 9 - right, below)
    }

    /// Whether a half turn, or else a quarter turn, to this orientation has a test that moves by `dx`.
    pub const fn has_test(&self, to: usize, dx: i32, is_half: bool) -> bool {
        let mut turns = self.turns_to[to].as_slice();
        while let [turn, rest @ ..] = turns {
            let mut tests = turn.tests.split_at(turn.len).0;
            while let [test, rest @ ..] = tests {
                if test.dx == dx && turn.is_half == is_half {
                    return true;
                }
                tests = rest;
            }
            turns = rest;
        }
        false
    }
}

pub(super) const fn turning(piece: usize, to: usize, turn: usize) -> &'static Turning {
    &GEOMETRIES[piece].turns_to[to][turn]
}

/// Gathers orientations that look alike under the first of them.
#[inline(always)]
pub(super) fn distinct<B: Bits>(geometry: &Geometry, empty: B, grids: [B; 4]) -> [B; 4] {
    let [north, east, south, west] = grids;
    match geometry.shapes {
        1 => [union(grids), empty, empty, empty],
        2 => [north | south, east | west, empty, empty],
        _ => grids,
    }
}

#[inline(always)]
pub(super) fn union<B: Bits>([north, east, south, west]: [B; 4]) -> B {
    north | east | (south | west)
}

/// The cell at `(1, 1)` in the box of the first orientation that looks alike, or the corner of its
/// cells where they start further in.
const fn anchor(def: &PieceDef<'_>, facing: Orientation) -> (i32, i32) {
    let (patch, first) = (def.shape.patch(facing), def.shape.patch(def.shape.first_alike(facing)));
    (patch.left() + (first.left() < 1) as i32, patch.bottom() + (first.bottom() < 1) as i32)
}

const fn max(a: i32, b: i32) -> i32 {
    if a > b { a } else { b }
}
