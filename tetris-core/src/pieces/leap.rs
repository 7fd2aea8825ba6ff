//! How far a turn can move a piece, which tells a search how many rows it has to look at.

use core::num::NonZeroU8;

use super::kicks::Kicks;
use super::position::{Orientation, Turn};
use super::shape::Shape;

/// A search in narrow lanes moves a piece by no more columns than this.
const MOST_COLUMNS: i32 = 4;

/// How many rows below the bottom of a piece one move can take it, or look.
///
/// `None` if the piece cannot be searched from the sky: a quarter turn does not first try it in place, or
/// a kick goes very far to the side.
pub(super) const fn leap(shape: &Shape, kicks: &Kicks) -> Option<NonZeroU8> {
    let mut rows = 1;
    let mut index = 0;
    while shape.turns() && index < Orientation::ALL.len() * Turn::ALL.len() {
        let from = Orientation::wrapping(index);
        let turn = Turn::ALL[index / Orientation::ALL.len()];
        let mut tests = kicks.tests(from, turn);
        if !matches!(turn, Turn::Half) && !matches!(tests, [(0, 0), ..]) {
            return None;
        }
        let (x, y) = shape.corner_step(from, turn);
        while let [(dx, dy), rest @ ..] = tests {
            if (x + *dx as i32).abs() > MOST_COLUMNS {
                return None;
            }
            // The centre-column rule looks at the turned piece before any kick has raised it.
            let lowered = if *dy < 0 { -y - *dy as i32 } else { -y };
            if lowered > rows {
                rows = lowered;
            }
            tests = rest;
        }
        index += 1;
    }
    NonZeroU8::new(rows as u8)
}
