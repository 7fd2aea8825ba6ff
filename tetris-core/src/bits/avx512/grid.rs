//! A grid in one register, with column `x` in lane `x`.

use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

use super::super::avx2::Ymm;
use crate::bits::columns::{BOTTOM_BIT, Columns, WIDTH};
use crate::bits::grid::Grid;
use crate::bits::lanes::Bits;
use crate::bits::macros::compiled_once;

/// Sixteen lanes. The methods that [`Grid`] has too do what they do there.
pub(crate) trait Register: Copy {
    const LANE_BITS: u32;

    /// The low bits of this in each lane.
    fn splat(lane: u32) -> Self;
    /// All ones in the lanes that have a bit in the mask.
    fn lanes_of(mask: u16) -> Self;
    fn load(columns: &Columns) -> Self;
    fn store(self) -> Columns;

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn is_zero(self) -> bool;

    fn plus(self, other: Self) -> Self;
    fn shr(self, count: u32) -> Self;
    fn shl(self, count: u32) -> Self;
    fn shifted(self, dx: i32) -> Self;
    fn ones(self) -> Ymm;
}

#[derive(Clone, Copy)]
pub(crate) struct OneRegister<R>(R);

macro_rules! operator {
    ($trait:ident::$method:ident is $instruction:ident) => {
        impl<R: Register> $trait for OneRegister<R> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                compiled_once!(self, Self(self.0.$instruction(other.0)))
            }
        }
    };
    ($trait:ident::$method:ident assigns $operator:tt) => {
        impl<R: Register> $trait for OneRegister<R> {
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

impl<R: Register> Not for OneRegister<R> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        compiled_once!(self, Self(self.0.xor(R::splat(u32::MAX))))
    }
}

impl<R: Register> Bits for OneRegister<R> {
    type Vector = Ymm;

    #[inline(always)]
    fn none(_: Ymm) -> Self {
        Self(R::splat(0))
    }

    #[inline(always)]
    fn enable<T>(self, body: impl FnOnce() -> T) -> T {
        #[inline]
        #[target_feature(enable = "avx512f,avx512vl,avx512bw,avx512bitalg,avx512vpopcntdq")]
        fn enabled<T>(body: impl FnOnce() -> T) -> T {
            body()
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { enabled(body) }
    }

    #[inline]
    fn is_empty(self) -> bool {
        compiled_once!(self, self.0.is_zero())
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        compiled_once!(self, Self(self.0.plus(other.0)))
    }

    #[inline]
    fn raised(self, rows: u32) -> Self {
        compiled_once!(self, Self(self.0.shr(rows)))
    }

    #[inline]
    fn lowered(self, rows: u32) -> Self {
        compiled_once!(self, Self(self.0.shl(rows)))
    }

    #[inline]
    fn ones(self) -> Ymm {
        compiled_once!(self, self.0.ones())
    }
}

impl<R: Register> Grid for OneRegister<R> {
    const ROWS: i32 = R::LANE_BITS as i32;

    #[inline]
    fn load(self, columns: &Columns) -> Self {
        compiled_once!(self, Self(R::load(columns)))
    }

    #[inline(always)]
    fn store(self) -> Columns {
        self.0.store()
    }

    #[inline(always)]
    fn rows(self, rows: u64) -> Self {
        Self(R::splat((rows >> (BOTTOM_BIT as u32 + 1 - R::LANE_BITS)) as u32))
    }

    #[inline]
    fn left_of(self, x: i32) -> Self {
        compiled_once!(self, Self(R::lanes_of((1 << (x as usize).min(WIDTH)) - 1)))
    }

    #[inline(always)]
    fn shifted(self, dx: i32) -> Self {
        if dx == 0 { self } else { compiled_once!(self, Self(self.0.shifted(dx))) }
    }

    /// A tall search waits for each step to end, so there it takes two at once, which is no slower.
    #[inline]
    fn slid(self, free: Self) -> Self {
        compiled_once!(self, {
            let mut stepped = self.beside();
            if const { Self::ROWS > 16 } {
                stepped |= self.shifted(2) & free.shifted(1) | self.shifted(-2) & free.shifted(-1);
            }
            (stepped & free | self).fallen(free)
        })
    }
}
