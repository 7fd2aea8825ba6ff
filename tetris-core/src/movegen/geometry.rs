//! The SRS pieces as the flood fill sees them, worked out at compile time from their definitions.

use crate::bits::Grid;
use crate::bits::columns::WIDTH;
use crate::pieces::Orientation::{self, East, North, South, West};
use crate::pieces::Turn::{self, Clockwise, CounterClockwise, Half};
use crate::pieces::{Family, Kind, PieceDef, PieceSet};

/// A tetromino whose position, in each orientation, is that of an anchor point.
#[cfg_attr(not(all(feature = "simd", target_arch = "x86_64")), allow(dead_code))]
pub(super) struct Geometry {
    /// The anchor within the box. It is near the middle, so that most turns need no offset, and it
    /// is the same cell in orientations that look alike, so that those share their work.
    pub anchors: [(i8, i8); 4],
    /// The cells, measured from the anchor.
    pub cells: [[(i8, i8); 4]; 4],
    /// The first orientation with the same cells.
    pub alike: [Orientation; 4],
    /// The tests of each turn out of each orientation.
    pub tests: [[Tests; 3]; 4],
    /// North and south take the same kicks to east, and the same to west, so they can turn as one.
    pub shared_kicks: bool,
    pub corner_spins: bool,
    /// How many rows a grid needs above the stack: enough for the anchor of a box that sits on top
    /// of it. A kick that leads higher still ends in the open sky, which is reached anyway.
    pub headroom: i32,
    /// How many columns one move can take an anchor, at most.
    pub stride: u8,
    /// For each column, the lowest 16 rows at which an anchor has the piece inside the board.
    pub inside: [[u16; WIDTH]; 4],
    /// Whether turning can take it anywhere new. The square only turns in place.
    pub turns: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Tests {
    pub in_order: [Option<Test>; 6],
    /// No SRS turn has more than three different sideways offsets.
    pub group_dx: [Option<i8>; 3],
}

#[derive(Clone, Copy)]
pub(super) struct Test {
    pub dx: i8,
    pub dy: i8,
    /// Where its `dx` is in [`Tests::group_dx`].
    pub group: u8,
    pub upgrades: bool,
}

impl Tests {
    const NONE: Self = Self { in_order: [None; 6], group_dx: [None; 3] };

    const fn of(def: &PieceDef<'_>, from: Orientation, turn: Turn) -> Self {
        let offsets = def.kicks.tests(from, turn);
        let (before, after) = (anchor(def, from), anchor(def, from.turned(turn)));
        let (mut tests, mut index) = (Self::NONE, 0);
        while index < offsets.len() {
            let dx = offsets[index].0 + after.0 - before.0;
            let dy = offsets[index].1 + after.1 - before.1;
            let mut group = 0;
            while matches!(tests.group_dx[group], Some(other) if other != dx) {
                group += 1;
            }
            tests.group_dx[group] = Some(dx);
            let upgrades = def.corner_spins && def.kicks.upgrades(from, turn) >> index & 1 != 0;
            tests.in_order[index] = Some(Test { dx, dy, group: group as u8, upgrades });
            index += 1;
        }
        tests
    }
}

const fn anchor(def: &PieceDef<'_>, orientation: Orientation) -> (i8, i8) {
    let patch = def.shape.patch(orientation);
    let first = def.shape.patch(def.shape.first_alike(orientation));
    (
        patch.left() as i8 + (first.left() < 1) as i8,
        patch.bottom() as i8 + (first.bottom() < 1) as i8,
    )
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
            tests: [[Tests::NONE; 3]; 4],
            shared_kicks: same(kicks.tests(North, Clockwise), kicks.tests(South, CounterClockwise))
                && same(kicks.tests(North, CounterClockwise), kicks.tests(South, Clockwise)),
            corner_spins: def.corner_spins,
            headroom: 0,
            stride: 1,
            inside: [[0; WIDTH]; 4],
            turns: false,
        };
        let mut index = 0;
        while index < 4 {
            let orientation = Orientation::ALL[index];
            let (x, y) = anchor(def, orientation);
            let mut patch = def.shape.patch(orientation).moved(-x as i32, -y as i32);
            geometry.anchors[index] = (x, y);
            geometry.alike[index] = def.shape.first_alike(orientation);
            geometry.turns |= geometry.alike[index] as usize != 0;
            geometry.tests[index] = [
                Tests::of(def, orientation, Clockwise),
                Tests::of(def, orientation, Half),
                Tests::of(def, orientation, CounterClockwise),
            ];
            if y as i32 + 1 > geometry.headroom {
                geometry.headroom = y as i32 + 1;
            }
            if patch.width == 4 {
                geometry.stride = 2;
            }
            let mut column = -patch.left();
            while column + patch.left() + patch.width as i32 <= WIDTH as i32 {
                geometry.inside[index][column as usize] = u16::MAX >> -patch.bottom();
                column += 1;
            }
            let mut cell = 0;
            while let Some((dx, dy)) = patch.pop() {
                geometry.cells[index][cell] = (dx as i8, dy as i8);
                cell += 1;
            }
            index += 1;
        }
        geometry
    }

    /// Calls `kick` for each turn that ends facing `to`, with the positions that it starts from.
    #[inline(always)]
    pub fn turns_to<G: Grid>(
        &self,
        to: Orientation,
        reach: &[G; 4],
        half_turns: bool,
        mut kick: impl FnMut(G, Orientation, Turn),
    ) {
        if !self.turns {
            return;
        }
        let turn = if to == West { CounterClockwise } else { Clockwise };
        let other_turn = if to == West { Clockwise } else { CounterClockwise };
        // For east and west, `from` is north.
        let (from, other) = (to.turned(other_turn), to.turned(turn));
        let mut sources = reach[from as usize];
        if self.shared_kicks && matches!(to, East | West) {
            // South joins north, whose anchor is no lower. The other way, row 0 would be lost.
            let dy = self.anchors[North as usize].1 - self.anchors[South as usize].1;
            sources = sources.or(reach[South as usize].moved(0, dy.into()));
        } else {
            kick(reach[other as usize], other, other_turn);
        }
        kick(sources, from, turn);
        if half_turns {
            kick(reach[to.turned(Half) as usize], to.turned(Half), Half);
        }
    }

    #[inline(always)]
    pub fn each_test<G: Grid>(&self, from: Orientation, turn: Turn, mut body: impl FnMut(Test)) {
        G::each::<6>(
            #[inline(always)]
            |index| {
                if let Some(test) = self.tests[from as usize][turn as usize].in_order[index % 6] {
                    body(test);
                }
            },
        );
    }

    /// Gathers orientations that look alike under the first of them.
    #[inline(always)]
    pub fn distinct<G: Grid>(&self, empty: G, grids: [G; 4]) -> [G; 4] {
        let mut merged = [empty; 4];
        G::each::<4>(
            #[inline(always)]
            |index| {
                let first = self.alike[index % 4] as usize;
                merged[first] = merged[first].or(grids[index % 4]);
            },
        );
        merged
    }
}

const fn same(a: &[(i8, i8)], b: &[(i8, i8)]) -> bool {
    match (a, b) {
        ([a, a_rest @ ..], [b, b_rest @ ..]) => a.0 == b.0 && a.1 == b.1 && same(a_rest, b_rest),
        _ => a.is_empty() && b.is_empty(),
    }
}
