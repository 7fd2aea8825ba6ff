//! Turning every position at once, whether the grids hold one board or a column of many.

use super::geometry::{EAST, GEOMETRIES, NORTH, SOUTH};
use crate::bits::Bits;
use crate::pieces::Turn;

const CW: usize = Turn::Clockwise as usize;
const HALF: usize = Turn::Half as usize;
const CCW: usize = Turn::CounterClockwise as usize;

/// The orientation that a turn ends in. Sideways moves depend on the layout, so they are its job.
pub(super) trait Destination<B> {
    /// Where the piece fits, `dx` columns to the right of the sources.
    fn fits(&self, dx: i32) -> B;
    /// Notes that the piece is tried at these positions, once they are moved right by `dx`.
    fn try_at(&mut self, dx: i32, positions: B, upgrades: bool);
}

/// Tries every turn that ends facing `TO`, from the positions in `reach`.
#[inline(always)]
pub(super) fn turn_to<B: Bits, const PIECE: usize, const TO: usize>(
    reach: &[B; 4],
    half_turns: bool,
    to: &mut impl Destination<B>,
) {
    if const { GEOMETRIES[PIECE].shared_kicks && TO % 2 == 1 } {
        // South is moved onto the anchor of north, which is no lower. Moving north down instead
        // would lose its positions on row 0.
        let dy = const { GEOMETRIES[PIECE].anchors[NORTH].1 - GEOMETRIES[PIECE].anchors[SOUTH].1 };
        let flat = reach[NORTH].or(reach[SOUTH].raised(dy.into()));
        if const { TO == EAST } {
            kick::<B, PIECE, NORTH, CW>(flat, to);
        } else {
            kick::<B, PIECE, NORTH, CCW>(flat, to);
        }
    } else {
        unroll!(FROM in [0, 1, 2, 3] {
            if const { (FROM + 1) % 4 == TO } {
                kick::<B, PIECE, FROM, CW>(reach[FROM], to);
            } else if const { (FROM + 3) % 4 == TO } {
                kick::<B, PIECE, FROM, CCW>(reach[FROM], to);
            }
        });
    }
    if half_turns {
        unroll!(FROM in [0, 1, 2, 3] {
            if const { (FROM + 2) % 4 == TO } {
                kick::<B, PIECE, FROM, HALF>(reach[FROM].opaque(), to);
            }
        });
    }
}

/// Tries each source at each test, up to the first that fits: there it drops out of the sources.
/// So of all that is tried, just what fits is reached, and one `and` at the end finds that.
#[inline(always)]
fn kick<B: Bits, const PIECE: usize, const FROM: usize, const TURN: usize>(
    mut sources: B,
    to: &mut impl Destination<B>,
) {
    #![allow(unused_assignments, reason = "no test follows the sixth")]
    // Sideways moves are the dear ones, so the tests that share a `dx` make it together.
    let mut by_dx = [sources.without(sources); 5];
    unroll!(TEST in [0, 1, 2, 3, 4, 5] {
        if let Some(test) = const { GEOMETRIES[PIECE].tests[FROM][TURN][TEST] } {
            let tried = sources.raised(test.dy);
            if test.upgrades {
                to.try_at(test.dx, tried, true);
            } else {
                let gathered = &mut by_dx[(test.dx + 2) as usize % 5];
                *gathered = gathered.or(tried);
            }
            sources = sources.without(to.fits(test.dx).raised(-test.dy));
        }
    });
    unroll!(INDEX in [0, 1, 2, 3, 4] {
        if const { GEOMETRIES[PIECE].has_plain_test(FROM, TURN, INDEX as i32 - 2) } {
            to.try_at(INDEX as i32 - 2, by_dx[INDEX], false);
        }
    });
}
