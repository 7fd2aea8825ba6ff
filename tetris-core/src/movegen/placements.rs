//! A set of placements.

use core::{fmt, iter::FusedIterator};

use super::layers::{Cursor, Layers};
use super::placement::Placement;
use super::query::Search;
use crate::bits::unroll;
use crate::moves::Spin;
use crate::pieces::{Kind, Orientation, Piece, Shape};

/// The distinct places where a piece can come to rest, as a bit set.
///
/// They iterate in the same order on every platform: by spin, by orientation, from the left, and
/// from the top.
#[derive(Clone)]
pub struct Placements {
    pub(super) layers: Layers,
    pub(super) len: u32,
    pub(super) legend: Legend,
}

/// What the bits of some [`Placements`] stand for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Legend {
    pub kind: Kind,
    spins: bool,
    /// For each orientation, the point of the box that a bit marks.
    pub anchors: [(i8, i8); 4],
    /// For each orientation, the first that looks alike. Only that one has bits.
    alike: [Orientation; 4],
}

impl Legend {
    #[inline(always)]
    pub fn new(search: Search, anchors: [(i8, i8); 4], alike: [Orientation; 4]) -> Self {
        Self { kind: search.kind, spins: search.spins, anchors, alike }
    }

    /// For a search of a board that was lowered by this many rows.
    #[inline(always)]
    pub fn raised(mut self, rows: i32) -> Self {
        unroll!(FACING in [0, 1, 2, 3] {
            self.anchors[FACING].1 = self.anchors[FACING].1.wrapping_sub(rows as i8);
        });
        self
    }

    #[inline(always)]
    pub fn placement(self, (layer, x, y): (usize, i32, i32)) -> Placement {
        let (ax, ay) = self.anchors[layer % 4];
        let (x, y) = ((x as i8).wrapping_sub(ax), (y as i8).wrapping_sub(ay));
        let piece = Piece::new(self.kind, Orientation::wrapping(layer), x.into(), y.into());
        Placement { piece, spin: Spin::ALL.get(layer / 4).copied().filter(|_| self.spins) }
    }
}

impl Placements {
    #[inline]
    pub(super) fn none(search: Search) -> Self {
        Self {
            layers: Layers::Low([[0; 4]; 4]),
            len: 0,
            legend: Legend::new(search, [(0, 0); 4], Orientation::ALL),
        }
    }

    /// Removes the placements of this shape that have a cell in row `ceiling` or above.
    #[inline(always)]
    pub(super) fn keep_below(&mut self, ceiling: i32, shape: &Shape) {
        let limit = |facing: Orientation| {
            let (_, anchor) = self.legend.anchors[facing as usize];
            ceiling - (shape.patch(facing).top() - i32::from(anchor))
        };
        self.len = self.layers.keep_below(Orientation::ALL.map(limit));
    }

    /// How many rows the lanes of its search held.
    #[inline]
    pub(crate) const fn rows_searched(&self) -> i32 {
        self.layers.layout().rows()
    }

    /// How many there are. They are counted already.
    #[inline]
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether there are none: the piece is blocked out or cannot fall, or the set lacks it.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether the piece can come to rest on these cells, in whichever orientation they are named.
    /// A spin counts only if the placement names one and the search told them apart.
    ///
    /// ```
    /// # use tetris_core::{Board, Kind, Orientation, Piece, PieceSet, Placement, placements};
    /// let found = placements(&PieceSet::SRS, &Board::EMPTY, Kind::I);
    /// let flat = Piece::new(Kind::I, Orientation::South, 0, -1);
    /// assert!(found.contains(Placement::new(flat)));
    /// assert!(!found.contains(Placement::new(flat.moved(0, 1))));
    /// ```
    pub fn contains(&self, placement: Placement) -> bool {
        let (Legend { kind, spins, anchors, alike }, piece) = (self.legend, placement.piece);
        let facing = piece.orientation() as usize;
        let (x, y) = anchors[facing];
        let (x, y) = (piece.x() + i32::from(x), piece.y() + i32::from(y));
        let has = |spin| self.layers.has(4 * spin as usize + alike[facing] as usize, x, y);
        piece.kind() == kind
            && Spin::ALL.into_iter().any(|spin| (!spins || placement.suits(spin)) && has(spin))
    }

    /// Each placement once.
    #[inline]
    pub fn iter(&self) -> PlacementsIter<'_> {
        PlacementsIter { placements: self, cursor: self.layers.cursor(self.len) }
    }
}

impl<'a> IntoIterator for &'a Placements {
    type Item = Placement;
    type IntoIter = PlacementsIter<'a>;

    #[inline]
    fn into_iter(self) -> PlacementsIter<'a> {
        self.iter()
    }
}

impl IntoIterator for Placements {
    type Item = Placement;
    type IntoIter = PlacementsIntoIter;

    #[inline]
    fn into_iter(self) -> PlacementsIntoIter {
        PlacementsIntoIter { cursor: self.layers.cursor(self.len), placements: self }
    }
}

impl fmt::Debug for Placements {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

/// An iterator that borrows some [`Placements`].
#[derive(Clone, Debug)]
pub struct PlacementsIter<'a> {
    placements: &'a Placements,
    cursor: Cursor,
}

/// An iterator that owns some [`Placements`].
#[derive(Clone, Debug)]
pub struct PlacementsIntoIter {
    placements: Placements,
    cursor: Cursor,
}

macro_rules! iterate {
    ($type:ty) => {
        impl Iterator for $type {
            type Item = Placement;

            #[inline]
            fn next(&mut self) -> Option<Placement> {
                let bit = self.cursor.next(self.placements.layers.words())?;
                Some(self.placements.legend.placement(bit))
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.cursor.remaining as usize, Some(self.cursor.remaining as usize))
            }
        }

        impl ExactSizeIterator for $type {}
        impl FusedIterator for $type {}
    };
}
iterate!(PlacementsIter<'_>);
iterate!(PlacementsIntoIter);
