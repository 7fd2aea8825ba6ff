//! The 128-bit back end. `instructions` is whichever of the files beside this suits the target, all
//! of whose processors have them. That is the safety argument for each intrinsic.

#![expect(unsafe_code, reason = "vector instructions need it")]

use core::mem::transmute;

use super::instructions::{self as isa, Register};
use crate::bits::backend::Backend;
use crate::bits::columns::Columns;
use crate::bits::grid::Packing;
use crate::bits::lanes::Lanes;
use crate::bits::vector::Vector;

#[derive(Clone, Copy, Default)]
pub(crate) struct V128(());

impl Backend for V128 {
    type Vector = Xmm;
    type Low = Lanes<Xmm, 16, 2>;
    type Middle = Lanes<Xmm, 32, 3>;
    type Whole = Lanes<Xmm, 64, 5>;
    type Usual = Self;

    const NAME: &str = "128-bit";
    /// In WebAssembly they would be downloaded. On x86-64 every program would wait for them to compile,
    /// and hardly a processor would run them.
    const HAS_EVERY_KERNEL: bool = cfg!(target_arch = "aarch64");

    #[inline]
    fn detect() -> Option<Self> {
        Some(Self(()))
    }

    #[inline]
    fn usual(self) -> Self {
        self
    }

    #[inline]
    fn zero(self) -> Xmm {
        Xmm::new([0; 2])
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Xmm(Register);

impl Xmm {
    #[inline]
    fn new(words: [u64; 2]) -> Self {
        // SAFETY: any bits are a valid vector.
        Self(unsafe { transmute::<[u64; 2], Register>(words) })
    }

    #[inline]
    fn pair(self) -> [u64; 2] {
        // SAFETY: any bits are valid integers.
        unsafe { transmute(self.0) }
    }
}

impl Packing<16, 2> for Xmm {
    #[inline]
    fn unpack([Xmm(even), Xmm(odd)]: [Self; 2]) -> Columns {
        let [low, high] = isa::interleaved(even, odd);
        let ([a, b], [c, d]) = (Xmm(low).pair(), Xmm(high).pair());
        [a, b, c, d, 0, 0, 0, 0, 0, 0]
    }
}

impl Packing<32, 3> for Xmm {}

impl Vector for Xmm {
    const WORDS: usize = 2;

    #[inline]
    fn with_words(self, [low, high, ..]: [u64; 4]) -> Self {
        Self::new([low, high])
    }

    #[inline]
    fn words(self) -> [u64; 4] {
        let [low, high] = self.pair();
        [low, high, 0, 0]
    }

    #[inline]
    fn lanes(self) -> [u16; 16] {
        // SAFETY: any bits are valid integers.
        unsafe { transmute([self.0, Self::new([0; 2]).0]) }
    }

    #[inline]
    fn load(self, columns: &Columns, index: usize) -> Self {
        Self::new(columns.as_chunks().0.get(index).copied().unwrap_or_default())
    }

    #[inline]
    fn store(self, columns: &mut Columns, index: usize) {
        if let Some(pair) = columns.as_chunks_mut().0.get_mut(index) {
            *pair = self.pair();
        }
    }

    #[inline]
    fn and(self, other: Self) -> Self {
        Self(isa::and(self.0, other.0))
    }

    #[inline]
    fn or(self, other: Self) -> Self {
        Self(isa::or(self.0, other.0))
    }

    #[inline]
    fn xor(self, other: Self) -> Self {
        Self(isa::xor(self.0, other.0))
    }

    #[inline]
    fn is_zero(self) -> bool {
        isa::is_zero(self.0)
    }

    #[inline]
    fn plus<const BITS: u32>(self, other: Self) -> Self {
        Self(isa::plus::<BITS>(self.0, other.0))
    }

    #[inline]
    fn times(self, other: Self) -> Self {
        Self(isa::times(self.0, other.0))
    }

    #[inline]
    fn shr<const BITS: u32>(self, count: u32) -> Self {
        Self(isa::shr::<BITS>(self.0, count))
    }

    #[inline]
    fn shl<const BITS: u32>(self, count: u32) -> Self {
        Self(isa::shl::<BITS>(self.0, count))
    }

    #[inline]
    fn bytes_moved(self, bytes: i32) -> Self {
        Self(isa::bytes_moved(self.0, bytes))
    }

    #[inline]
    fn words_swapped(self, _: usize) -> Self {
        Self(isa::words_swapped(self.0))
    }

    #[inline]
    fn ones_per_byte(self) -> Self {
        Self(isa::ones_per_byte(self.0))
    }

    #[inline]
    fn bytes_summed(self) -> Self {
        Self(isa::bytes_summed(self.0))
    }
}
