//! A grid in one register, with column `x` in lane `x`.

use core::arch::x86_64::_mm256_setzero_si256;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

use super::super::avx2::Ymm;
use crate::bits::columns::{BOTTOM_BIT, Columns, WIDTH};
use crate::bits::grid::Grid;
use crate::bits::lanes::Bits;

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

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$instruction(other.0))
            }
        }
    };
    ($trait:ident::$method:ident assigns $instruction:ident) => {
        impl<R: Register> $trait for OneRegister<R> {
            #[inline(always)]
            fn $method(&mut self, other: Self) {
                self.0 = self.0.$instruction(other.0);
            }
        }
    };
}
operator!(BitAnd::bitand is and);
operator!(BitOr::bitor is or);
operator!(BitXor::bitxor is xor);
operator!(BitAndAssign::bitand_assign assigns and);
operator!(BitOrAssign::bitor_assign assigns or);

impl<R: Register> Not for OneRegister<R> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.xor(R::splat(u32::MAX)))
    }
}

impl<R: Register> Bits for OneRegister<R> {
    type Vector = Ymm;

    #[inline(always)]
    fn none(_: Ymm) -> Self {
        Self(R::splat(0))
    }

    #[inline(always)]
    fn any_vector(self) -> Ymm {
        Ymm(unsafe { _mm256_setzero_si256() })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.is_zero()
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0.plus(other.0))
    }

    #[inline(always)]
    fn raised(self, rows: u32) -> Self {
        Self(self.0.shr(rows))
    }

    #[inline(always)]
    fn lowered(self, rows: u32) -> Self {
        Self(self.0.shl(rows))
    }

    #[inline(always)]
    fn ones(self) -> Ymm {
        self.0.ones()
    }

    // The provided forms of these two are compiled for AVX2 alone.
    #[inline(always)]
    fn fallen(self, free: Self) -> Self {
        free & !free.plus(self) | self
    }

    #[inline(always)]
    fn resting(self) -> Self {
        self & !self.raised(1)
    }
}

impl<R: Register> Grid for OneRegister<R> {
    const ROWS: i32 = R::LANE_BITS as i32;

    #[inline(always)]
    fn load(self, columns: &Columns) -> Self {
        Self(R::load(columns))
    }

    #[inline(always)]
    fn store(self) -> Columns {
        self.0.store()
    }

    #[inline(always)]
    fn rows(self, rows: u64) -> Self {
        Self(R::splat((rows >> (BOTTOM_BIT as u32 + 1 - R::LANE_BITS)) as u32))
    }

    #[inline(always)]
    fn left_of(self, x: i32) -> Self {
        Self(R::lanes_of((1 << (x as usize).min(WIDTH)) - 1))
    }

    #[inline(always)]
    fn shifted(self, dx: i32) -> Self {
        Self(self.0.shifted(dx))
    }

    #[inline(always)]
    fn beside(self) -> Self {
        self.shifted(-1) | self.shifted(1)
    }

    /// A tall search waits for each step to end, so there it takes two at once, which is no slower.
    #[inline(always)]
    fn slid(self, free: Self) -> Self {
        let mut stepped = self.beside();
        if const { Self::ROWS > 16 } {
            stepped |= self.shifted(2) & free.shifted(1) | self.shifted(-2) & free.shifted(-1);
        }
        (stepped & free | self).fallen(free)
    }
}
