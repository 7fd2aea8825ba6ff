//! Where a piece fits on one board, and how far it gets without a turn.

use super::geometry::{GEOMETRIES, Geometry, NORTH, distinct, union};
use crate::bits::columns::{ROWS, row_bit, rows_below};
use crate::bits::{Grid, unroll};
use crate::pieces::Piece;

/// The state of a search, with a grid for each orientation.
#[derive(Clone, Copy)]
pub(super) struct Reach<G> {
    pub fits: [G; 4],
    /// Where the piece has been found to get to, if only while falling.
    pub seen: [G; 4],
}

impl<G: Grid> Reach<G> {
    /// Starts from all that is open to the sky. A piece above the stack can turn and shift freely
    /// there, so it gets to each of these by a drop. The grid needs the geometry's headroom.
    #[inline(always)]
    pub fn from_the_sky(fits: [G; 4]) -> Self {
        let top_row = fits[0].rows(const { row_bit(G::ROWS - 1) });
        // As in `fallen`, but where the top row is blocked, adding it starts no carry.
        Self { fits, seen: for_orientations!(|O| fits[O] & !fits[O].plus(top_row)) }
    }

    /// Starts from these positions, which fit.
    #[inline(always)]
    pub fn from(origin: &[G; 4], fits: [G; 4], may_slide: bool) -> Self {
        let mut reach = Self { fits, seen: for_orientations!(|O| origin[O].fallen(fits[O])) };
        // A head start from the spawn: a step costs a tenth of what a round of turns does.
        if may_slide {
            for _ in 0..2 {
                reach.slide(NORTH);
            }
        }
        reach
    }

    #[inline(always)]
    pub fn landings(&self) -> [G; 4] {
        for_orientations!(|O| self.seen[O].resting())
    }

    /// Adds steps to either side, and falls.
    #[inline(always)]
    pub fn slide(&mut self, facing: usize) {
        self.seen[facing] = self.seen[facing].slid(self.fits[facing]);
    }

    /// Slides, and says whether that led anywhere new.
    #[inline(always)]
    pub fn slides_further(&mut self, facing: usize) -> bool {
        let before = self.seen[facing];
        self.slide(facing);
        !(self.seen[facing] ^ before).is_empty()
    }

    #[inline(always)]
    pub fn has_grown_since(&self, before: [G; 4]) -> bool {
        !union(for_orientations!(|O| self.seen[O] ^ before[O])).is_empty()
    }

    #[inline(always)]
    pub fn has_every_rest(&self, geometry: &Geometry, empty: G) -> bool {
        let (seen, mut missing) = (distinct(geometry, empty, self.seen), empty);
        unroll!(O in [0, 1, 2, 3] {
            if O == 0 || O < geometry.shapes {
                missing |= self.fits[O].resting() & !seen[O];
            }
        });
        missing.is_empty()
    }

    /// Whether an unreached position is within one move's stride of a reached one. The holes in most
    /// stacks are buried deeper, and then no turn needs to be tried.
    #[inline(always)]
    pub fn may_grow<const PIECE: usize>(&self) -> bool {
        let seen = union(self.seen);
        let unseen = union(for_orientations!(|O| self.fits[O] ^ self.seen[O]));
        let (mut wider, mut taller) = (seen, unseen);
        unroll!(STEP in [1, 2, 3] {
            if const { STEP as i32 <= GEOMETRIES[PIECE].stride.0 } {
                wider |= seen.shifted(STEP as i32) | seen.shifted(-(STEP as i32));
            }
            if const { STEP as i32 <= GEOMETRIES[PIECE].stride.1 } {
                taller |= unseen.raised(STEP as u32) | unseen.lowered(STEP as u32);
            }
        });
        !(wider & taller).is_empty()
    }

    /// Whether the piece's anchor gets into any of these rows.
    #[inline(always)]
    pub fn enters(&self, rows: u64) -> bool {
        rows != 0 && !(union(self.seen) & self.seen[0].rows(rows)).is_empty()
    }
}

/// Where a piece fits among some blocks.
#[inline(always)]
pub(super) fn fits<G: Grid, const PIECE: usize>(blocks: G) -> [G; 4] {
    let mut fits = for_orientations!(|_O| blocks);
    unroll!(O in [0, 1, 2, 3] {
        if const { GEOMETRIES[PIECE].is_first_alike(O) } {
            let (left, right, bottom) = const { GEOMETRIES[PIECE].limits(O) };
            fits[O] = blocks.rectangle(left, right, ROWS & !rows_below(bottom));
            unroll!(CELL in [0, 1, 2, 3] {
                let dx = const { GEOMETRIES[PIECE].cells[O][CELL].0 };
                let dy = const { GEOMETRIES[PIECE].cells[O][CELL].1 };
                fits[O] &= !blocks.shifted(-dx).lifted(-dy);
            });
        }
    });
    for_orientations!(|O| fits[const { GEOMETRIES[PIECE].alike[O] as usize }])
}

/// Keeps a piece out of the columns to the right of a narrow well. Blocks there would not do, since
/// from the top row of the grid it reaches over them.
#[inline(always)]
pub(super) fn within_width<G: Grid>(fits: [G; 4], geometry: &Geometry, width: i32) -> [G; 4] {
    for_orientations!(|O| fits[O] & fits[O].left_of(width - 9 + geometry.limits(O).1))
}

/// The position of one piece, if it fits, after a first drop of one row if it `drops` and has room.
/// A piece above the grid has to be above the stack too.
#[inline(always)]
pub(super) fn origin<G: Grid>(
    empty: G,
    geometry: &Geometry,
    fits: &[G; 4],
    piece: Piece,
    drops: bool,
) -> Option<[G; 4]> {
    let facing = if geometry.turns { piece.orientation() as usize } else { NORTH };
    let (x, y) = geometry.anchors[facing];
    let (x, y) = (piece.x() + i32::from(x), piece.y() + i32::from(y));
    let mut at = empty.rectangle(x, x, row_bit(y.min(G::ROWS - 1))) & fits[facing];
    if at.is_empty() {
        return None;
    }
    if drops && !(at.lowered(1) & fits[facing]).is_empty() {
        at = at.lowered(1);
    }
    Some(for_orientations!(|O| if O == facing { at } else { empty }))
}
