use core::convert::Infallible;

use rand_core::{Rng, SeedableRng, TryRng};
use rand_xoshiro::Xoshiro128PlusPlus;

/// The default generator: xoshiro128++, kept as plain bytes so that it is `Copy`.
///
/// It serves for a mode's own random numbers too. Change the game's seed for that, or they are the
/// very numbers that deal the pieces.
///
/// ```
/// use tetris_core::{Xoshiro, rand_core::Rng};
///
/// let seed = 7;
/// let [mut client, mut server] = [Xoshiro::new(!seed); 2];
/// let hole = client.next_u32() % 10;
/// assert_eq!(hole, server.next_u32() % 10);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Xoshiro {
    pub(crate) state: [u8; 16],
}

impl Xoshiro {
    /// A generator whose numbers follow from the seed, on every platform.
    pub fn new(seed: u64) -> Self {
        Self { state: Xoshiro128PlusPlus::seed_from_u64(seed).state() }
    }

    #[inline]
    fn run<T>(&mut self, draw: impl FnOnce(&mut Xoshiro128PlusPlus) -> T) -> Result<T, Infallible> {
        let mut generator = Xoshiro128PlusPlus::from_seed(self.state);
        let drawn = draw(&mut generator);
        self.state = generator.state();
        Ok(drawn)
    }
}

impl TryRng for Xoshiro {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.run(Rng::next_u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.run(Rng::next_u64)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.run(|generator| generator.fill_bytes(bytes))
    }
}

/// A number in `0..bound` without bias, by Lemire's multiplication. A bound of 0 gives 0.
pub(crate) fn below(generator: &mut impl Rng, bound: u8) -> u8 {
    // A sound generator is refused less than once in 16 million draws. The limit keeps a broken
    // one, such as a constant, from hanging the game.
    const DRAWS: usize = 16;
    let bound = u32::from(bound);
    let surplus = || bound.wrapping_neg().checked_rem(bound).unwrap_or(0);
    let mut product = 0;
    for _ in 0..DRAWS {
        product = u64::from(generator.next_u32()) * u64::from(bound);
        if product as u32 >= bound || product as u32 >= surplus() {
            break;
        }
    }
    (product >> 32) as u8
}

/// A number in `0..bound` other than `not`.
pub(crate) fn another_below(generator: &mut impl Rng, bound: u8, not: u8) -> u8 {
    let drawn = not.saturating_add(1).saturating_add(below(generator, bound.saturating_sub(1)));
    drawn.checked_sub(bound).unwrap_or(drawn)
}
