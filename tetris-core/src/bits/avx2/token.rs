cpufeatures::new!(features, "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");

/// Proof that the processor has AVX2, and the bit instructions that came with it.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    /// One load and a branch, or nothing at all in a build for such a processor.
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        features::get().then_some(Self(()))
    }

    /// Runs `body` in a function that is compiled for these instructions. Mark it
    /// `#[inline(always)]`. Arguments stay in registers, which captured variables would not.
    #[inline(always)]
    pub fn run<A, B, C, R>(self, (a, b, c): (A, B, C), body: impl FnOnce(Self, A, B, C) -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<A, B, C, R>(a: A, b: B, c: C, body: impl FnOnce(Avx2, A, B, C) -> R) -> R {
            body(Avx2(()), a, b, c)
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { enabled(a, b, c, body) }
    }
}
