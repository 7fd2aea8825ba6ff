//! The centre-column rule, for all positions at once.

use crate::bits::Bits;
use crate::pieces::{Orientation, Shape};

/// The positions that get no test but the first: reading the turned piece from its top row and from the
/// left, the first blocked cell is in the middle of the box.
///
/// `free_at` gives the positions at which a cell of the box is free. Mark it `#[inline(always)]`. The
/// result has bits outside the board, so use it only as in `a & !denied`.
#[inline(always)]
pub(super) fn denied_kicks<B: Bits>(
    empty: B,
    shape: &Shape,
    to: Orientation,
    free_at: impl Fn(i32, i32) -> B,
) -> B {
    let turned = shape.patch(to);
    let mut denied = empty;
    // Going backwards, each blocked cell overrules those that come after it.
    for y in turned.bottom()..=turned.top() {
        for x in (turned.left()..turned.left() + i32::from(turned.width)).rev() {
            if turned.has(x, y) {
                let free = free_at(x, y);
                denied = if x == shape.side() / 2 { denied | !free } else { denied & free };
            }
        }
    }
    denied
}
