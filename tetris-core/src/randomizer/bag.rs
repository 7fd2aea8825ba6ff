use rand_core::Rng;

use super::generator::{Xoshiro, below};
use super::source::Randomizer;
use crate::error::{RulesError, const_try, require};
use crate::pieces::Kind;

/// One step of a Fisher-Yates shuffle: moves a random undealt kind to the front, and deals it.
fn draw(kinds: &mut [Kind], dealt: &mut u8, generator: &mut impl Rng) -> Option<Kind> {
    let (front, others) = kinds.get_mut(usize::from(*dealt)..)?.split_first_mut()?;
    let choice = below(generator, others.len() as u8 + 1);
    if let Some(other) = others.get_mut(usize::from(choice)) {
        core::mem::swap(front, other);
    }
    *dealt = if others.is_empty() { 0 } else { *dealt + 1 };
    Some(*front)
}

/// Moves `remaining` to the end of `kinds`, and gives how many before them count as dealt. With
/// none remaining, that is a full bag.
fn leave(mut kinds: &mut [Kind], remaining: &[Kind]) -> Result<u8, RulesError> {
    for kind in remaining.iter().rev() {
        let (last, others) = kinds.split_last_mut().ok_or(RulesError::NotInBag)?;
        if last != kind {
            let other = others.iter_mut().find(|other| *other == kind);
            core::mem::swap(last, other.ok_or(RulesError::NotInBag)?);
        }
        kinds = others;
    }
    Ok(if remaining.is_empty() { 0 } else { kinds.len() as u8 })
}

/// Deals the seven tetrominoes in a random order, then again.
///
/// ```
/// # use tetris_core::{Kind, Randomizer, SevenBag};
/// let mut bag = SevenBag::new(1);
/// let mut first: Vec<Kind> = (0..7).filter_map(|_| bag.next_kind()).collect();
/// first.sort();
/// assert_eq!(first, Kind::TETROMINOES);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SevenBag<G = Xoshiro> {
    pub(crate) kinds: [Kind; 7],
    pub(crate) dealt: u8,
    pub(crate) generator: G,
}

impl SevenBag {
    /// A full bag on the default generator.
    pub fn new(seed: u64) -> Self {
        Self::from_generator(Xoshiro::new(seed))
    }
}

impl<G: Rng> SevenBag<G> {
    /// A full bag on any generator.
    ///
    /// ```
    /// # use tetris_core::{SevenBag, Xoshiro};
    /// # use tetris_core::Randomizer;
    /// let mut bag = SevenBag::from_generator(Xoshiro::new(7));
    /// assert_eq!(bag.next_kind(), SevenBag::new(7).next_kind());
    /// ```
    pub fn from_generator(generator: G) -> Self {
        Self { kinds: Kind::TETROMINOES, dealt: 0, generator }
    }

    /// What it deals before it is refilled. The order means nothing, and it is never empty.
    pub fn remaining(&self) -> &[Kind] {
        self.kinds.get(usize::from(self.dealt)..).unwrap_or_default()
    }

    /// The bag with just these left to deal, in a random order, before it is refilled.
    ///
    /// ```
    /// # use tetris_core::{Kind, Randomizer, SevenBag};
    /// let mut bag = SevenBag::new(1).with_remaining(&[Kind::T])?;
    /// assert_eq!(bag.next_kind(), Some(Kind::T));
    /// assert_eq!(bag.remaining().len(), 7);
    /// # Ok::<(), tetris_core::RulesError>(())
    /// ```
    ///
    /// # Errors
    /// If a full bag does not have them all.
    pub fn with_remaining(mut self, kinds: &[Kind]) -> Result<Self, RulesError> {
        self.dealt = leave(&mut self.kinds, kinds)?;
        Ok(self)
    }
}

impl<G: Rng> Randomizer for SevenBag<G> {
    fn next_kind(&mut self) -> Option<Kind> {
        draw(&mut self.kinds, &mut self.dealt, &mut self.generator)
    }

    fn may_deal(&self, kind: Kind) -> bool {
        self.remaining().contains(&kind)
    }
}

pub(crate) const BAG_CAPACITY: usize = 48;

/// Deals any kinds in a random order, then again. A kind may be in the bag several times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bag<G = Xoshiro> {
    /// Entries from `len` on are `Kind::I`.
    pub(crate) kinds: [Kind; BAG_CAPACITY],
    pub(crate) len: u8,
    pub(crate) dealt: u8,
    pub(crate) generator: G,
}

impl Bag {
    /// A full bag on the default generator.
    ///
    /// ```
    /// # use tetris_core::{Bag, Kind};
    /// # use tetris_core::Randomizer;
    /// let mut bag = Bag::new(&[Kind::I, Kind::I, Kind::O], 7)?;
    /// assert_eq!((0..30).filter(|_| bag.next_kind() == Some(Kind::I)).count(), 20);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are no kinds, or more than 48.
    pub fn new(kinds: &[Kind], seed: u64) -> Result<Self, RulesError> {
        Self::from_generator(kinds, Xoshiro::new(seed))
    }

    pub(super) const fn check(kinds: &[Kind]) -> Result<(), RulesError> {
        const_try!(require(!kinds.is_empty(), RulesError::EmptyBag));
        require(kinds.len() <= BAG_CAPACITY, RulesError::BagTooLarge)
    }
}

impl<G: Rng> Bag<G> {
    /// A full bag on any generator.
    ///
    /// # Errors
    /// If there are no kinds, or more than 48.
    pub fn from_generator(kinds: &[Kind], generator: G) -> Result<Self, RulesError> {
        Bag::check(kinds)?;
        Ok(Self::filled(kinds.iter().copied(), generator))
    }

    /// As [`SevenBag::remaining`].
    pub fn remaining(&self) -> &[Kind] {
        self.kinds.get(self.dealt.into()..self.len.into()).unwrap_or_default()
    }

    /// As [`SevenBag::with_remaining`].
    ///
    /// # Errors
    /// If a full bag does not have them all.
    pub fn with_remaining(mut self, kinds: &[Kind]) -> Result<Self, RulesError> {
        self.dealt = leave(self.kinds.get_mut(..self.len.into()).unwrap_or_default(), kinds)?;
        Ok(self)
    }

    pub(super) fn filled(kinds: impl Iterator<Item = Kind>, generator: G) -> Self {
        let mut bag = Self { kinds: [Kind::I; BAG_CAPACITY], len: 0, dealt: 0, generator };
        for (slot, kind) in bag.kinds.iter_mut().zip(kinds) {
            *slot = kind;
            bag.len += 1;
        }
        bag
    }
}

impl<G: Rng> Randomizer for Bag<G> {
    fn next_kind(&mut self) -> Option<Kind> {
        draw(self.kinds.get_mut(..usize::from(self.len))?, &mut self.dealt, &mut self.generator)
    }

    fn may_deal(&self, kind: Kind) -> bool {
        self.remaining().contains(&kind)
    }
}
