//! Saving randomizers and their generators.

use rand_core::Rng;

use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::{FormatError, ensure};
use super::value::{Value, read_kinds, write_kinds};
use crate::pieces::Kind;
#[cfg(feature = "playthrough")]
use crate::randomizer::FixedQueue;
use crate::randomizer::{
    AnyRandomizer, Bag, BuiltIn, History, NesRandomizer, Sequence, SevenBag, Uniform, Xoshiro,
};

/// A randomizer, or the generator inside one, that can go into saved games, replays and digests.
///
/// ```
/// use tetris_core::{Decoder, Encoder, FormatError, Persist};
///
/// struct Cycle(u8);
///
/// impl Persist for Cycle {
///     fn tag(&self) -> [u8; 4] {
///         *b"cycl"
///     }
///
///     fn save(&self, to: &mut Encoder<'_>) {
///         to.number(self.0.into());
///     }
///
///     fn load(tag: [u8; 4], from: &mut Decoder<'_>) -> Result<Self, FormatError> {
///         match &tag {
///             b"cycl" => from.number().map(Self),
///             _ => Err(FormatError::WrongRandomizer),
///         }
///     }
/// }
/// ```
pub trait Persist: Sized {
    /// Names the type and the layout of its state. Tags in capitals are kept for this library.
    fn tag(&self) -> [u8; 4];

    /// Writes the whole state. Equal values must write equal bytes, on every platform.
    fn save(&self, to: &mut Encoder<'_>);

    /// Reads what [`save`](Self::save) wrote under this tag. The bytes are not to be trusted.
    ///
    /// # Errors
    /// [`FormatError::WrongRandomizer`] for another type's tag, and [`FormatError::Invalid`] for a
    /// state that is not safe to go on from.
    fn load(tag: [u8; 4], from: &mut Decoder<'_>) -> Result<Self, FormatError>;
}

impl Encoder<'_> {
    /// Writes a randomizer or a generator, with its tag.
    ///
    /// ```
    /// # use tetris_core::{Decoder, Encoder, Field, FormatError, Game, Kind, Persist, Randomizer};
    /// # use tetris_core::{Rules, SevenBag};
    /// // A randomizer of your own saves the one inside it.
    /// #[derive(Debug, PartialEq)]
    /// struct Wrapped(SevenBag);
    /// # impl Randomizer for Wrapped {
    /// #     fn next_kind(&mut self) -> Option<Kind> { self.0.next_kind() }
    /// # }
    /// impl Persist for Wrapped {
    ///     fn tag(&self) -> [u8; 4] {
    ///         *b"wrap"
    ///     }
    ///     fn save(&self, to: &mut Encoder<'_>) {
    ///         to.tagged(&self.0);
    ///     }
    ///     fn load(tag: [u8; 4], from: &mut Decoder<'_>) -> Result<Self, FormatError> {
    ///         match &tag {
    ///             b"wrap" => from.tagged().map(Self),
    ///             _ => Err(FormatError::WrongRandomizer),
    ///         }
    ///     }
    /// }
    /// let rules = Rules::MODERN;
    /// let game = Game::from_position(&rules, Field::EMPTY, Wrapped(SevenBag::new(7)));
    /// assert_eq!(Game::load(&rules, game.save(&rules, &mut [0; 1024])?), Ok(game));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tagged(&mut self, value: &impl Persist) {
        self.bytes(&value.tag());
        value.save(self);
    }
}

impl Decoder<'_> {
    /// Reads what [`Encoder::tagged`] wrote.
    ///
    /// # Errors
    /// Those of [`Persist::load`].
    pub fn tagged<T: Persist>(&mut self) -> Result<T, FormatError> {
        T::load(self.bytes()?, self)
    }
}

const XOSHIRO: [u8; 4] = *b"X128";
const BAG: [u8; 4] = *b"BAG ";
const UNIFORM: [u8; 4] = *b"UNIF";
const HISTORY: [u8; 4] = *b"HIST";
const NES: [u8; 4] = *b"NES ";
const SEQUENCE: [u8; 4] = *b"SEQ ";

const LARGEST_BAG: usize = 48;

fn expect(tag: [u8; 4], own: [u8; 4]) -> Result<(), FormatError> {
    if tag == own { Ok(()) } else { Err(FormatError::WrongRandomizer) }
}

impl Persist for Xoshiro {
    fn tag(&self) -> [u8; 4] {
        XOSHIRO
    }

    fn save(&self, to: &mut Encoder<'_>) {
        let Self { state } = self;
        to.bytes(state);
    }

    fn load(tag: [u8; 4], from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        expect(tag, XOSHIRO)?;
        let state = from.bytes()?;
        ensure(state != [0; 16], "a generator is all zeros")?;
        Ok(Self { state })
    }
}

impl<G: Rng + Persist> Persist for Bag<G> {
    fn tag(&self) -> [u8; 4] {
        BAG
    }

    fn save(&self, to: &mut Encoder<'_>) {
        let Self { kinds, len, dealt, generator } = self;
        write_kinds(kinds.get(..usize::from(*len)).unwrap_or_default(), to);
        dealt.write(to);
        to.tagged(generator);
    }

    fn load(tag: [u8; 4], from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        expect(tag, BAG)?;
        let mut kinds = [Kind::I; LARGEST_BAG];
        let len = read_kinds(&mut kinds, from)?.len() as u8;
        let dealt = u8::read(from)?;
        ensure(dealt < len, "a bag has nothing left to deal")?;
        Ok(Self { kinds, len, dealt, generator: from.tagged()? })
    }
}

/// It is saved as the [`Bag`] that deals alike, so either loads as the other.
impl<G: Rng + Persist> Persist for SevenBag<G> {
    fn tag(&self) -> [u8; 4] {
        BAG
    }

    fn save(&self, to: &mut Encoder<'_>) {
        let Self { kinds, dealt, generator } = self;
        write_kinds(kinds, to);
        dealt.write(to);
        to.tagged(generator);
    }

    fn load(tag: [u8; 4], from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let Bag { kinds, len, dealt, generator } = Bag::load(tag, from)?;
        let has_all = |kinds: &&[Kind; 7]| Kind::TETROMINOES.iter().all(|k| kinds.contains(k));
        match kinds.first_chunk().filter(has_all) {
            Some(&kinds) if len == 7 => Ok(Self { kinds, dealt, generator }),
            _ => Err(FormatError::WrongRandomizer),
        }
    }
}

impl<G: Rng + Persist> Persist for Uniform<G> {
    fn tag(&self) -> [u8; 4] {
        UNIFORM
    }

    fn save(&self, to: &mut Encoder<'_>) {
        let Self { count, generator } = self;
        count.write(to);
        to.tagged(generator);
    }

    fn load(tag: [u8; 4], from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        expect(tag, UNIFORM)?;
        Self::from_generator(u8::read(from)?.into(), from.tagged()?)
            .map_err(|_| FormatError::Invalid("a uniform deal of no kinds, or of more than 32"))
    }
}

impl<G: Rng + Persist> Persist for History<G> {
    fn tag(&self) -> [u8; 4] {
        HISTORY
    }

    fn save(&self, to: &mut Encoder<'_>) {
        let Self { recent, tries, started, generator } = self;
        recent.iter().for_each(|kind| kind.write(to));
        tries.write(to);
        started.write(to);
        to.tagged(generator);
    }

    fn load(tag: [u8; 4], from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        expect(tag, HISTORY)?;
        let mut recent = [Kind::I; 4];
        for kind in &mut recent {
            *kind = Kind::read(from)?;
        }
        let (tries, started) = (u8::read(from)?, bool::read(from)?);
        Ok(Self { recent, tries, started, generator: from.tagged()? })
    }
}

impl Persist for NesRandomizer {
    fn tag(&self) -> [u8; 4] {
        NES
    }

    fn save(&self, to: &mut Encoder<'_>) {
        let Self { register, count, previous_id } = self;
        register.write(to);
        count.write(to);
        previous_id.write(to);
    }

    fn load(tag: [u8; 4], from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        expect(tag, NES)?;
        let (register, count, previous_id) = (u16::read(from)?, u8::read(from)?, u8::read(from)?);
        ensure(register > 1, "the NES shift register is stuck at zero")?;
        ensure(matches!(previous_id, 0 | 2 | 7 | 8 | 10 | 11 | 14 | 18), "an unknown NES piece")?;
        Ok(Self { register, count, previous_id })
    }
}

impl Persist for Sequence {
    fn tag(&self) -> [u8; 4] {
        SEQUENCE
    }

    fn save(&self, to: &mut Encoder<'_>) {
        self.write(to);
    }

    fn load(tag: [u8; 4], from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        expect(tag, SEQUENCE)?;
        Self::read(from)
    }
}

/// It is saved as the randomizer inside it.
impl Persist for AnyRandomizer {
    fn tag(&self) -> [u8; 4] {
        match &self.0 {
            BuiltIn::Bag(_) => BAG,
            BuiltIn::Uniform(_) => UNIFORM,
            BuiltIn::History(_) => HISTORY,
            BuiltIn::Nes(_) => NES,
            #[cfg(feature = "playthrough")]
            BuiltIn::Fixed(_) => SEQUENCE,
        }
    }

    fn save(&self, to: &mut Encoder<'_>) {
        match &self.0 {
            BuiltIn::Bag(bag) => bag.save(to),
            BuiltIn::Uniform(uniform) => uniform.save(to),
            BuiltIn::History(history) => history.save(to),
            BuiltIn::Nes(nes) => nes.save(to),
            #[cfg(feature = "playthrough")]
            BuiltIn::Fixed(queue) => {
                to.number(queue.kinds().len() as u64);
                queue.kinds().for_each(|kind| kind.write(to));
            }
        }
    }

    fn load(tag: [u8; 4], from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        match tag {
            BAG => Bag::load(tag, from).map(Self::from),
            UNIFORM => Uniform::load(tag, from).map(Self::from),
            HISTORY => History::load(tag, from).map(Self::from),
            NES => NesRandomizer::load(tag, from).map(Self::from),
            #[cfg(feature = "playthrough")]
            SEQUENCE => match FixedQueue::new(Sequence::read(from)?.remaining()) {
                Ok(queue) => Ok(Self(BuiltIn::Fixed(queue))),
                Err(_) => Err(FormatError::WrongRandomizer),
            },
            _ => Err(FormatError::WrongRandomizer),
        }
    }
}
