use rand_core::Rng;

use super::generator::{Xoshiro, below};
use super::source::Randomizer;
use crate::error::{RulesError, require};
use crate::pieces::Kind;

/// Deals each piece independently, with every kind equally likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Uniform<G = Xoshiro> {
    pub(crate) count: u8,
    pub(crate) generator: G,
}

impl Uniform {
    /// Deals the first `count` kinds, on the default generator.
    ///
    /// ```
    /// # use tetris_core::{Kind, Uniform};
    /// # use tetris_core::Randomizer;
    /// let mut two = Uniform::new(2, 7)?;
    /// assert!((0..50).all(|_| matches!(two.next_kind(), Some(Kind::I | Kind::J))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `count` is 0 or above 32.
    pub fn new(count: usize, seed: u64) -> Result<Self, RulesError> {
        Self::from_generator(count, Xoshiro::new(seed))
    }
}

impl<G: Rng> Uniform<G> {
    /// Deals the first `count` kinds, on any generator.
    ///
    /// # Errors
    /// If `count` is 0 or above 32.
    pub fn from_generator(count: usize, generator: G) -> Result<Self, RulesError> {
        require(count > 0, RulesError::EmptyBag)?;
        require(count <= Kind::LIMIT, RulesError::BagTooLarge)?;
        Ok(Self { count: count as u8, generator })
    }
}

impl<G: Rng> Randomizer for Uniform<G> {
    fn next_kind(&mut self) -> Option<Kind> {
        Kind::new(below(&mut self.generator, self.count).into())
    }
}
