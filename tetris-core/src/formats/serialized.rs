//! What has a form for `serde`: a saved game, and the values that the state of a mode needs.

use core::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::decoder::Decoder;
use super::error::BufferTooSmall;
use super::persist::Persist;
use super::value::Coded;
use crate::game::Game;
use crate::pieces::Kind;
use crate::randomizer::Xoshiro;
use crate::rules::Rules;

/// Well above what a game with a built-in randomizer can need.
const CAPACITY: usize = 2048;

/// The bytes of a [saved game](Game::save), which `serde` writes and reads as a byte string,
/// or in a text format as a list of numbers.
///
/// A game cannot be checked without its rules, so deserializing only carries the bytes.
/// [`Game::load`] does the checking.
///
/// ```
/// # use tetris_core::{Game, Rules, SavedGame};
/// let game = Game::new(&Rules::NES, 7);
/// let json = serde_json::to_string(&SavedGame::new(&Rules::NES, &game)?)?;
/// let saved: SavedGame = serde_json::from_str(&json)?;
/// assert_eq!(Game::load(&Rules::NES, saved.as_bytes()), Ok(game));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SavedGame(heapless::Vec<u8, CAPACITY>);

impl SavedGame {
    /// Saves a game.
    ///
    /// # Errors
    /// If it does not fit, which takes a randomizer of your own with over 1,000 bytes of state.
    pub fn new<R: Persist>(rules: &Rules<'_>, game: &Game<R>) -> Result<Self, BufferTooSmall> {
        let mut bytes = heapless::Vec::from_array([0; CAPACITY]);
        let len = game.save(rules, &mut bytes)?.len();
        bytes.truncate(len);
        Ok(Self(bytes))
    }

    /// The bytes, for [`Game::load`] and [`Rules::from_header`].
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

impl Serialize for SavedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Some text formats, YAML among them, have no byte strings.
        if serializer.is_human_readable() {
            serializer.collect_seq(&self.0)
        } else {
            serializer.serialize_bytes(&self.0)
        }
    }
}

impl<'de> Deserialize<'de> for SavedGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A text format that does have byte strings holds one if version 0.1.0 wrote it.
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(Bytes)
        } else {
            deserializer.deserialize_bytes(Bytes)
        }
    }
}

/// Takes a byte string or a list of numbers.
struct Bytes;

impl<'de> Visitor<'de> for Bytes {
    type Value = SavedGame;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a saved game of at most {CAPACITY} bytes")
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<SavedGame, E> {
        bytes.try_into().map(SavedGame).map_err(|_| E::invalid_length(bytes.len(), &self))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<SavedGame, A::Error> {
        let mut bytes = heapless::Vec::new();
        while let Some(byte) = list.next_element()? {
            bytes.push(byte).map_err(|_| Error::invalid_length(CAPACITY + 1, &self))?;
        }
        Ok(SavedGame(bytes))
    }
}

/// A kind is its index.
impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.index() as u8)
    }
}

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_code(u8::deserialize(deserializer)?).map_err(Error::custom)
    }
}

/// A generator is the 16 bytes of its state.
impl Serialize for Xoshiro {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.state.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Xoshiro {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let state = <[u8; 16]>::deserialize(deserializer)?;
        Decoder::over(&state, |from| Self::load(Self { state }.tag(), from)).map_err(Error::custom)
    }
}
