//! Columns in the lanes of some vectors, and what can be done to each column by itself.
//!
//! Code on vectors gets their instructions only by being inlined into `Backend::run`. Debug builds
//! leave this layer out of that, which makes them slower to run but far quicker to compile.

use super::vector::Vector;

/// `N` vectors with a column in each lane of `BITS` bits. As on a board, bits run downwards.
#[derive(Clone, Copy)]
pub(crate) struct Lanes<V, const BITS: u32, const N: usize>(pub [V; N]);

/// A set of cells, or of positions of a piece.
pub(crate) trait Bits: Copy {
    type Vector: Vector;

    /// This in each of its vectors.
    fn repeat(vector: Self::Vector) -> Self;

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn is_empty(self) -> bool;
    /// Adds column to column, so that carries run downwards.
    fn plus(self, other: Self) -> Self;
    /// Moves everything up, or down if `rows` is negative.
    fn raised(self, rows: i32) -> Self;
    /// Counts of its bits, a byte each, to be added up by [`Vector::total`].
    fn ones(self) -> Self::Vector;
    /// See [`Vector::opaque`].
    fn opaque(self) -> Self;

    /// These positions, and all that they can fall to through `free`, of which they are a part.
    ///
    /// Adding a position to the free ones starts a carry, which runs down and clears each of them
    /// until it meets an obstacle. With the top on the left:
    ///
    /// ```text
    /// free     1 1 1 1 0 1 1
    /// self     0 1 0 0 0 0 0
    /// sum      1 0 0 0 1 1 1
    /// cleared  0 1 1 1 0 0 0
    /// ```
    ///
    /// A second position in the same run sets its own bit again, hence the `or`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fallen(self, free: Self) -> Self {
        free.without(free.plus(self)).or(self)
    }

    /// Of the positions where a piece fits, those from which it cannot fall.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn resting(self) -> Self {
        self.without(self.raised(1))
    }
}

/// Replaces each vector by an expression of it. A closure might not get the caller's instructions.
macro_rules! each {
    ($lanes:expr, |$vector:ident, $index:ident| $value:expr) => {{
        let mut lanes = $lanes;
        for $index in 0..N {
            let $vector = lanes.0[$index];
            lanes.0[$index] = $value;
        }
        lanes
    }};
}
pub(super) use each;

impl<V: Vector, const BITS: u32, const N: usize> Bits for Lanes<V, BITS, N> {
    type Vector = V;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn repeat(vector: V) -> Self {
        Self([vector; N])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn and(self, other: Self) -> Self {
        each!(self, |vector, index| vector.and(other.0[index]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn or(self, other: Self) -> Self {
        each!(self, |vector, index| vector.or(other.0[index]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn without(self, other: Self) -> Self {
        each!(self, |vector, index| vector.without(other.0[index]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_empty(self) -> bool {
        let mut any = self.0[0];
        for index in 1..N {
            any = any.or(self.0[index]);
        }
        any.is_zero()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn plus(self, other: Self) -> Self {
        each!(self, |vector, index| vector.plus::<BITS>(other.0[index]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn raised(self, rows: i32) -> Self {
        if rows >= 0 {
            each!(self, |vector, index| vector.shr::<BITS>(rows.unsigned_abs()))
        } else {
            each!(self, |vector, index| vector.shl::<BITS>(rows.unsigned_abs()))
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn ones(self) -> V {
        let mut ones = self.0[0].ones_per_byte();
        for index in 1..N {
            ones = ones.plus::<64>(self.0[index].ones_per_byte());
        }
        ones
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn opaque(self) -> Self {
        each!(self, |vector, index| vector.opaque())
    }
}
