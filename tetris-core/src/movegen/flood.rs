//! The fast search: every position of an SRS piece moves at once, as one bit of a grid.
//!
//! Everything here is inlined into a kernel, where a constant [`Geometry`] folds away.

use super::geometry::Geometry;
use crate::bits::Grid;
use crate::bits::columns::{ROWS, row_bit, rows_below};
use crate::pieces::Orientation::{self, East, North, South, West};
use crate::pieces::{Piece, Turn};

/// A grid for each orientation.
pub(super) type Grids<G> = [G; 4];

/// Builds [`Grids`] from an expression for one orientation.
macro_rules! for_orientations {
    ($empty:expr, |$index:ident| $grid:expr) => {{
        let mut grids = [$empty; 4];
        G::each::<4>(
            #[inline(always)]
            |index| {
                let $index = index % 4;
                grids[$index] = $grid;
            },
        );
        grids
    }};
}
pub(super) use for_orientations;

/// The positions at which turns were tried, by whether its test upgrades a mini spin.
#[derive(Clone, Copy)]
pub(super) struct Turned<G> {
    pub plain: G,
    pub upgraded: G,
}

pub(super) struct Flood<'a, G> {
    pub geometry: &'a Geometry,
    pub half_turns: bool,
    pub empty: G,
    /// Where the piece fits.
    pub fits: Grids<G>,
    /// Where it has been found to get to.
    pub reach: Grids<G>,
    /// Where the last round of turns was tried.
    pub turned: [Turned<G>; 4],
}

impl<'a, G: Grid> Flood<'a, G> {
    #[inline(always)]
    pub fn new(geometry: &'a Geometry, half_turns: bool, empty: G, board: G) -> Self {
        let fits = for_orientations!(empty, |o| {
            let (mut blocked, mut left, mut right, mut rows) = (empty, 0, 9, ROWS);
            G::each::<4>(
                #[inline(always)]
                |cell| {
                    let (dx, dy) = geometry.cells[o][cell % 4];
                    let (dx, dy) = (i32::from(dx), i32::from(dy));
                    blocked = blocked.or(board.moved(-dx, -dy));
                    (left, right) = (left.max(-dx), right.min(9 - dx));
                    rows &= ROWS.rotate_left(dy as u32);
                },
            );
            empty.rectangle(left, right, rows).without(blocked)
        });
        let turned = [Turned { plain: empty, upgraded: empty }; 4];
        Self { geometry, half_turns, empty, fits, reach: [empty; 4], turned }
    }

    /// Where the piece fits and cannot fall.
    #[inline(always)]
    pub fn rests(&self) -> Grids<G> {
        for_orientations!(self.empty, |o| self.fits[o].without(self.fits[o].moved(0, 1)))
    }

    /// Starts from everything that is open to the sky, for a piece that is above the whole stack.
    /// No position of its own matters, so it gives none.
    #[inline(always)]
    pub fn start_in_the_sky(&mut self) -> Grids<G> {
        let sky = self.empty.rectangle(0, 9, row_bit(G::ROWS.min(32) - 1));
        self.reach =
            for_orientations!(self.empty, |o| self.fits[o].without(self.fits[o].plus(sky)));
        [self.empty; 4]
    }

    /// Starts from one position, and gives it.
    #[inline(always)]
    pub fn start_at(&mut self, piece: Piece) -> Grids<G> {
        let (ax, ay) = self.geometry.anchors[piece.orientation() as usize];
        let (x, row) = (piece.x() + i32::from(ax), row_bit(piece.y() + i32::from(ay)));
        let seed = self.empty.rectangle(x, x, row & rows_below(G::ROWS));
        let origin = for_orientations!(self.empty, |o| {
            if o == piece.orientation() as usize || !self.geometry.turns {
                seed
            } else {
                self.empty
            }
        });
        self.reach = origin;
        origin
    }

    /// Adds steps to either side and falls, in two orientations.
    #[inline(always)]
    fn slide(&mut self, [a, b]: [Orientation; 2]) {
        let (a, b) = (a as usize, b as usize);
        (self.reach[a], self.reach[b]) =
            (self.reach[a].slid(self.fits[a]), self.reach[b].slid(self.fits[b]));
    }

    /// Turns and slides until all of `wanted` is reached, or nothing more can be.
    #[inline(always)]
    pub fn spread(&mut self, wanted: &Grids<G>) {
        if self.covers(wanted, &self.reach) {
            return;
        }
        self.reach = for_orientations!(self.empty, |o| self.reach[o].slid(self.fits[o]));
        // The flood is over once the half rounds that changed nothing have tried every move. A
        // quarter turn needs only one of them, if its sources were as they are in the one before.
        let enough = 2 + u32::from(self.half_turns);
        let mut settled = 0;
        while !self.covers(wanted, &self.reach) {
            settled = if self.half_round([North, South], [East, West]) { 1 } else { settled + 1 };
            if settled == enough {
                break;
            }
            settled = if self.half_round([East, West], [North, South]) { 1 } else { settled + 1 };
            if settled == enough {
                break;
            }
        }
    }

    /// Slides two orientations, turns to the other two and slides those. Says if anything is new.
    #[inline(always)]
    fn half_round(&mut self, from: [Orientation; 2], to: [Orientation; 2]) -> bool {
        let before = self.reach;
        self.slide(from);
        G::each::<2>(
            #[inline(always)]
            |index| self.turn_to(to[index % 2]),
        );
        self.slide(to);
        !self.covers(&self.reach, &before)
    }

    #[inline(always)]
    fn covers(&self, wanted: &Grids<G>, reach: &Grids<G>) -> bool {
        union(for_orientations!(self.empty, |o| wanted[o].without(reach[o]))).is_empty()
    }

    /// Adds every turn that leaves the piece facing `to`.
    #[inline(always)]
    fn turn_to(&mut self, to: Orientation) {
        let (geometry, fits) = (self.geometry, self.fits[to as usize].opaque());
        let mut tried = Turned { plain: self.empty, upgraded: self.empty };
        geometry.turns_to(
            to,
            &self.reach,
            self.half_turns,
            #[inline(always)]
            |sources, from, turn| {
                let fits = if turn == Turn::Half { fits.opaque() } else { fits };
                self.kick(sources, from, turn, fits, &mut tried);
            },
        );
        let reach = &mut self.reach[to as usize];
        *reach = reach.or(tried.plain.or(tried.upgraded).and(fits));
        self.turned[to as usize] =
            if geometry.turns { tried } else { Turned { plain: *reach, ..tried } };
    }

    /// Adds where `sources` are tried in one turn: each up to its first test that fits.
    #[inline(always)]
    fn kick(&self, mut sources: G, from: Orientation, turn: Turn, fits: G, tried: &mut Turned<G>) {
        // Sideways moves are the dear ones, so tests that share one are gathered first.
        let mut gathered = [self.empty; 3];
        self.geometry.each_test::<G>(
            from,
            turn,
            #[inline(always)]
            |test| {
                let (dx, dy) = (i32::from(test.dx), i32::from(test.dy));
                let lifted = sources.moved(0, dy);
                if test.upgrades {
                    tried.upgraded = tried.upgraded.or(lifted.moved(dx, 0));
                } else if let Some(group) = gathered.get_mut(usize::from(test.group)) {
                    *group = group.or(lifted);
                }
                sources = sources.without(fits.moved(-dx, -dy));
            },
        );
        G::each::<3>(
            #[inline(always)]
            |group| {
                if let Some(dx) =
                    self.geometry.tests[from as usize][turn as usize].group_dx[group % 3]
                {
                    tried.plain = tried.plain.or(gathered[group % 3].moved(dx.into(), 0));
                }
            },
        );
    }
}

#[inline(always)]
pub(super) fn union<G: Grid>([north, east, south, west]: Grids<G>) -> G {
    north.or(east).or(south.or(west))
}
