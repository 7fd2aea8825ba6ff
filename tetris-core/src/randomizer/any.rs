use super::bag::{Bag, SevenBag};
#[cfg(feature = "playthrough")]
use super::fixed::FixedQueue;
use super::generator::Xoshiro;
use super::history::History;
use super::nes::NesRandomizer;
use super::source::Randomizer;
use super::uniform::Uniform;
use crate::error::RulesError;
use crate::pieces::Kind;

/// Which built-in randomizer some [`Rules`](crate::Rules) deal from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Deal<'a> {
    /// A [`Bag`] with one of each piece of the set. With seven, it deals as [`SevenBag`] does.
    Bag,
    /// A [`Bag`] of these kinds.
    BagOf(&'a [Kind]),
    /// [`Uniform`], over the pieces of the set.
    Uniform,
    /// [`History`], with this many tries.
    History(u8),
    /// [`NesRandomizer`].
    Nes,
}

impl Deal<'_> {
    pub(crate) const fn check(self) -> Result<(), RulesError> {
        match self {
            Self::BagOf(kinds) => Bag::check(kinds),
            _ => Ok(()),
        }
    }

    /// The randomizer for a set of `count` pieces.
    pub(crate) fn start(self, count: usize, seed: u64) -> AnyRandomizer {
        let generator = Xoshiro::new(seed);
        match self {
            Self::Bag => Bag::filled((0..count).map(Kind::wrapping), generator).into(),
            Self::BagOf(kinds) => Bag::filled(kinds.iter().copied(), generator).into(),
            Self::Uniform => Uniform { count: count as u8, generator }.into(),
            Self::History(tries) => History::from_generator(tries, generator).into(),
            Self::Nes => NesRandomizer::new(seed).into(),
        }
    }
}

/// Any built-in randomizer, so that one type of [`Game`](crate::Game) plays every preset. In place of a
/// [`Sequence`](crate::Sequence), which is too large, it can hold the shorter queue of a puzzle.
///
/// Get one from [`Rules::randomizer`](crate::Rules::randomizer), or convert one with `into`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnyRandomizer(pub(crate) BuiltIn);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BuiltIn {
    Bag(Bag),
    Uniform(Uniform),
    History(History),
    Nes(NesRandomizer),
    #[cfg(feature = "playthrough")]
    Fixed(FixedQueue),
}

impl AnyRandomizer {
    /// If it is a bag, its [`remaining`](Bag::remaining) pieces.
    ///
    /// ```
    /// # use tetris_core::{Game, Rules};
    /// // Six pieces are out: the player's, and five previews.
    /// let game = Game::new(&Rules::GUIDELINE, 7);
    /// assert_eq!(game.randomizer().left_in_bag().map(<[_]>::len), Some(1));
    /// assert_eq!(Rules::NES.randomizer(7).left_in_bag(), None);
    /// ```
    pub fn left_in_bag(&self) -> Option<&[Kind]> {
        if let BuiltIn::Bag(bag) = &self.0 { Some(bag.remaining()) } else { None }
    }

    /// If it is the queue of a puzzle, the pieces that it has yet to deal, in their order.
    #[cfg(feature = "playthrough")]
    pub fn left_in_queue(&self) -> Option<impl ExactSizeIterator<Item = Kind> + Clone + use<>> {
        if let BuiltIn::Fixed(queue) = self.0 { Some(queue.kinds()) } else { None }
    }

    /// With all that a player can know of it, and new random numbers.
    pub(crate) fn reseeded(self, seed: u64) -> Self {
        let generator = Xoshiro::new(seed);
        match self.0 {
            BuiltIn::Bag(bag) => Bag { generator, ..bag }.into(),
            BuiltIn::Uniform(uniform) => Uniform { generator, ..uniform }.into(),
            BuiltIn::History(history) => History { generator, ..history }.into(),
            BuiltIn::Nes(nes) => nes.reseeded(generator).into(),
            #[cfg(feature = "playthrough")]
            BuiltIn::Fixed(_) => self,
        }
    }
}

impl Randomizer for AnyRandomizer {
    fn next_kind(&mut self) -> Option<Kind> {
        match &mut self.0 {
            BuiltIn::Bag(bag) => bag.next_kind(),
            BuiltIn::Uniform(uniform) => uniform.next_kind(),
            BuiltIn::History(history) => history.next_kind(),
            BuiltIn::Nes(nes) => nes.next_kind(),
            #[cfg(feature = "playthrough")]
            BuiltIn::Fixed(queue) => queue.next_kind(),
        }
    }

    #[inline]
    fn tick(&mut self) {
        if let BuiltIn::Nes(nes) = &mut self.0 {
            nes.tick();
        }
    }

    fn may_deal(&self, kind: Kind) -> bool {
        match &self.0 {
            BuiltIn::Bag(bag) => bag.may_deal(kind),
            #[cfg(feature = "playthrough")]
            BuiltIn::Fixed(queue) => queue.may_deal(kind),
            _ => true,
        }
    }
}

impl From<SevenBag> for AnyRandomizer {
    fn from(SevenBag { kinds, dealt, generator }: SevenBag) -> Self {
        Self(BuiltIn::Bag(Bag { dealt, ..Bag::filled(kinds.into_iter(), generator) }))
    }
}

impl From<Bag> for AnyRandomizer {
    fn from(bag: Bag) -> Self {
        Self(BuiltIn::Bag(bag))
    }
}

impl From<Uniform> for AnyRandomizer {
    fn from(uniform: Uniform) -> Self {
        Self(BuiltIn::Uniform(uniform))
    }
}

impl From<History> for AnyRandomizer {
    fn from(history: History) -> Self {
        Self(BuiltIn::History(history))
    }
}

impl From<NesRandomizer> for AnyRandomizer {
    fn from(nes: NesRandomizer) -> Self {
        Self(BuiltIn::Nes(nes))
    }
}
