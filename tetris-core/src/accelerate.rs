//! The choice of instructions, lent to a user's own loops.

use crate::bits::{Backend, Detected, HAS_DETECTION, Widest};

/// Runs `body` with the best vector instructions that the processor has, such as a bot's loop that
/// judges many boards side by side.
///
/// On x86-64, `body` is compiled for AVX-512, for AVX2 and for any processor. Only what is inlined
/// into it gains, so mark it and the functions that it calls `#[inline(always)]`.
///
/// ```
/// let columns = [0b1011_u32; 64];
/// let blocks = tetris_core::accelerated(
///     #[inline(always)]
///     || columns.iter().map(|column| column.count_ones()).sum::<u32>(),
/// );
/// assert_eq!(blocks, 3 * 64);
/// ```
#[inline]
pub fn accelerated<T>(body: impl FnOnce() -> T) -> T {
    if !HAS_DETECTION {
        body()
    } else if let Some(backend) = Widest::detect() {
        run_on(backend, body)
    } else if let Some(backend) = Detected::detect() {
        run_on(backend, body)
    } else {
        body()
    }
}

#[inline(always)]
fn run_on<T>(backend: impl Backend, body: impl FnOnce() -> T) -> T {
    backend.run(
        (body, (), ()),
        #[inline(always)]
        |_, body, (), ()| body(),
    )
}
