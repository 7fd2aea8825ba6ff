//! The SRS pieces as the kernels see them, worked out at compile time from their definitions.

use crate::bits::Bits;
use crate::pieces::Orientation::{self, North, South};
use crate::pieces::Turn::{self, Clockwise, CounterClockwise};
use crate::pieces::{Family, Kind, PieceDef, PieceSet};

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
    /// The tests of each turn out of each orientation.
    pub tests: [[[Option<Test>; 6]; 3]; 4],
    /// North and south take the same kicks to east, and the same to west, so they can turn as one.
    pub shared_kicks: bool,
    pub corner_spins: bool,
    /// How many rows a grid needs above the stack: enough for the anchor of a box that sits on top
    /// of it. A kick that leads higher still ends in the open sky, which is reached anyway.
    pub headroom: i32,
    /// How many columns and rows a shift, a turn or a step down can take an anchor, at most.
    pub stride: (i32, i32),
    /// Whether turning can take it anywhere new. The square only turns in place.
    pub turns: bool,
}

/// A kick, as the offset between two anchors.
#[derive(Clone, Copy)]
pub(super) struct Test {
    pub dx: i32,
    pub dy: i32,
    pub upgrades: bool,
}

/// The seven pieces of SRS+, then the I of SRS. Without half turns, the sets differ only in I.
pub(super) const GEOMETRIES: [Geometry; 8] = {
    const fn plus(index: usize) -> Geometry {
        Geometry::of(&PieceSet::SRS_PLUS.defs()[index])
    }
    let srs_i = Geometry::of(&PieceSet::SRS.defs()[Kind::I.index()]);
    [plus(0), plus(1), plus(2), plus(3), plus(4), plus(5), plus(6), srs_i]
};

/// The index into [`GEOMETRIES`], if the sets have the kind.
#[inline(always)]
pub(super) fn geometry_index(family: Family, kind: Kind) -> Option<usize> {
    let index = Some(kind.index()).filter(|&index| index < 7)?;
    Some(if (family, kind) == (Family::Srs, Kind::I) { 7 } else { index })
}

impl Geometry {
    const fn of(def: &PieceDef<'static>) -> Self {
        let kicks = def.kicks;
        let mut geometry = Self {
            anchors: [(0, 0); 4],
            cells: [[(0, 0); 4]; 4],
            alike: Orientation::ALL,
            tests: [[[None; 6]; 3]; 4],
            shared_kicks: same(kicks.tests(North, Clockwise), kicks.tests(South, CounterClockwise))
                && same(kicks.tests(North, CounterClockwise), kicks.tests(South, Clockwise)),
            corner_spins: def.corner_spins,
            headroom: 0,
            stride: (1, 1),
            turns: !matches!(def.shape.first_alike(Orientation::East), North),
        };
        let mut index = 0;
        while index < 4 {
            geometry.add_orientation(def, Orientation::ALL[index]);
            index += 1;
        }
        geometry
    }

    const fn add_orientation(&mut self, def: &PieceDef<'_>, facing: Orientation) {
        let (x, y) = anchor(def, facing);
        self.anchors[facing as usize] = (x as i8, y as i8);
        self.alike[facing as usize] = def.shape.first_alike(facing);
        self.headroom = max(self.headroom, y + 1);
        let (mut patch, mut index) = (def.shape.patch(facing).moved(-x, -y), 0);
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
        while index < offsets.len() {
            let dx = offsets[index].0 as i32 + after.0 - before.0;
            let dy = offsets[index].1 as i32 + after.1 - before.1;
            assert!(dx.abs() <= 2, "a grid moves two columns at most");
            let upgrades = def.corner_spins && def.kicks.upgrades(from, turn) >> index & 1 != 0;
            self.tests[from as usize][turn as usize][index] = Some(Test { dx, dy, upgrades });
            self.stride = (max(self.stride.0, dx.abs()), max(self.stride.1, dy.abs()));
            index += 1;
        }
    }

    /// The first and last column, and the first row, at which an anchor has the piece on the board.
    pub const fn limits(&self, facing: usize) -> (i32, i32, i32) {
        let (mut left, mut right, mut below, mut index) = (0, 0, 0, 0);
        while index < 4 {
            let (dx, dy) = self.cells[facing][index];
            (left, right, below) = (max(left, -dx), max(right, dx), max(below, -dy));
            index += 1;
        }
        (left, 9 - right, below)
    }

    /// How many rows above an anchor a move from it can need a cell to be free.
    pub const fn lookahead(&self) -> i32 {
        let (mut highest, mut cells) = (0, self.cells.as_flattened());
        while let [(_, dy), rest @ ..] = cells {
            (highest, cells) = (max(highest, *dy), rest);
        }
        self.stride.1 + highest
    }

    /// Whether a turn has a test that moves by `dx` and does not upgrade.
    pub const fn has_plain_test(&self, from: usize, turn: usize, dx: i32) -> bool {
        let mut tests = self.tests[from][turn].as_slice();
        while let [Some(test), rest @ ..] = tests {
            if test.dx == dx && !test.upgrades {
                return true;
            }
            tests = rest;
        }
        false
    }
}

/// Gathers orientations that look alike under the first of them.
#[inline(always)]
pub(super) fn distinct<B: Bits, const PIECE: usize>(empty: B, grids: [B; 4]) -> [B; 4] {
    let mut merged = [empty; 4];
    unroll!(FACING in [0, 1, 2, 3] {
        let first = const { GEOMETRIES[PIECE].alike[FACING] as usize };
        merged[first] = merged[first].or(grids[FACING]);
    });
    merged
}

#[inline(always)]
pub(super) fn union<B: Bits>([north, east, south, west]: [B; 4]) -> B {
    north.or(east).or(south.or(west))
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

const fn same(a: &[(i8, i8)], b: &[(i8, i8)]) -> bool {
    match (a, b) {
        ([a, a_rest @ ..], [b, b_rest @ ..]) => a.0 == b.0 && a.1 == b.1 && same(a_rest, b_rest),
        _ => a.is_empty() && b.is_empty(),
    }
}
