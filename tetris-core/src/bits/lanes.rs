//! Columns in the lanes of some vectors, and what can be done to each column by itself.

use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

use super::macros::{compiled_once, each, for_each_vector};
use super::vector::Vector;

/// `N` vectors with a column in each lane of `BITS` bits. As on a board, bits run downwards.
#[derive(Clone, Copy)]
pub(crate) struct Lanes<V, const BITS: u32, const N: usize>(pub [V; N]);

impl<V: Vector, const BITS: u32, const N: usize> Lanes<V, BITS, N> {
    /// This in each of its vectors.
    #[inline]
    pub fn repeat(v: V) -> Self {
        // In a build for size `[v; N]` is a loop through memory.
        match [v, v, v, v, v].first_chunk() {
            Some(&vectors) => Self(vectors),
            None => Self([v; N]),
        }
    }
}

/// A set of cells, or of positions of a piece.
///
/// `!` also sets the bits that are outside the board, so use it only as in `a & !b`.
pub(crate) trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    type Vector: Vector;

    /// The empty set, from a vector of zeros.
    fn none(zero: Self::Vector) -> Self;

    /// Runs `body` in a function that has its instructions, and that the compiler may inline.
    fn enable<R>(self, body: impl FnOnce() -> R) -> R;

    fn is_empty(self) -> bool;
    /// Adds column to column, so that carries run downwards.
    fn plus(self, other: Self) -> Self;
    fn raised(self, rows: u32) -> Self;
    fn lowered(self, rows: u32) -> Self;
    /// Counts of its bits, a byte each, to be added up by [`Vector::total`].
    fn ones(self) -> Self::Vector;

    /// Moves everything up, or down if `dy` is negative.
    #[inline(always)]
    fn lifted(self, dy: i32) -> Self {
        match dy {
            0 => self,
            1.. => self.raised(dy as u32),
            _ => self.lowered(dy.wrapping_neg() as u32),
        }
    }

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
    /// A second position in the same run sets its own bit again, hence the `|`.
    #[inline]
    fn fallen(self, free: Self) -> Self {
        compiled_once!(self, free & !free.plus(self) | self)
    }

    /// These positions, and all that fall onto them through `free`, in a grid of this many rows. No carry
    /// runs upwards, so this climbs in steps that double, each across rows that are known to be free.
    #[inline(always)]
    fn falling_through(mut self, free: Self, rows: i32) -> Self {
        if self.is_empty() {
            return self;
        }
        let mut clear_below = free;
        let mut step = 1;
        while step < rows as u32 {
            self |= self.raised(step) & clear_below;
            clear_below &= clear_below.raised(step);
            step *= 2;
        }
        self
    }

    /// Of the positions where a piece fits, those from which it cannot fall.
    #[inline]
    fn resting(self) -> Self {
        compiled_once!(self, self & !self.raised(1))
    }
}

macro_rules! operator {
    ($trait:ident::$method:ident is $instruction:ident) => {
        impl<V: Vector, const BITS: u32, const N: usize> $trait for Lanes<V, BITS, N> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                each!(self, |vector, index| vector.$instruction(other.0[index]))
            }
        }
    };
    ($trait:ident::$method:ident assigns $operator:tt) => {
        impl<V: Vector, const BITS: u32, const N: usize> $trait for Lanes<V, BITS, N> {
            #[inline]
            fn $method(&mut self, other: Self) {
                *self = *self $operator other;
            }
        }
    };
}
operator!(BitAnd::bitand is and);
operator!(BitOr::bitor is or);
operator!(BitXor::bitxor is xor);
operator!(BitAndAssign::bitand_assign assigns &);
operator!(BitOrAssign::bitor_assign assigns |);

impl<V: Vector, const BITS: u32, const N: usize> Not for Lanes<V, BITS, N> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        each!(self, |vector, index| vector.xor(vector.splat(u64::MAX)))
    }
}

impl<V: Vector, const BITS: u32, const N: usize> Bits for Lanes<V, BITS, N> {
    type Vector = V;

    #[inline(always)]
    fn none(zero: V) -> Self {
        Self::repeat(zero)
    }

    #[inline(always)]
    fn enable<R>(self, body: impl FnOnce() -> R) -> R {
        self.0[0].enable(body)
    }

    #[inline]
    fn is_empty(self) -> bool {
        compiled_once!(self, {
            let mut any = self.0[0];
            for_each_vector!(|index| if index > 0 {
                any = any.or(self.0[index]);
            });
            any.is_zero()
        })
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        each!(self, |vector, index| vector.plus::<BITS>(other.0[index]))
    }

    #[inline]
    fn raised(self, rows: u32) -> Self {
        each!(self, |vector, index| vector.shr::<BITS>(rows))
    }

    #[inline]
    fn lowered(self, rows: u32) -> Self {
        each!(self, |vector, index| vector.shl::<BITS>(rows))
    }

    #[inline]
    fn ones(self) -> V {
        compiled_once!(self, {
            let mut ones = self.0[0].ones_per_byte();
            for_each_vector!(|index| if index > 0 {
                ones = ones.plus::<64>(self.0[index].ones_per_byte());
            });
            ones
        })
    }
}
