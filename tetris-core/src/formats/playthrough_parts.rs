//! What the file of a playthrough has beyond a replay: a field in its header, and an ending.

use alloc::string::String;
use alloc::vec::Vec;

use super::crc::Crc;
use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::{FormatError, ReplayError};
use super::header::{Header, PLAYTHROUGH, REPLAY, write_start_with};
use super::log::{Log, Transcript};
use super::state::read_game;
use super::steps::Steps;
use super::stream::Stream;
use super::tagged::LaterFields;
use super::value::{Value, fields};
use crate::game::Game;
use crate::rules::Rules;
use crate::stats::Stats;

/// The id of a later field, in both the head and the ending.
const STATS: u32 = 0;

impl Value for Vec<u8> {
    fn write(&self, to: &mut Encoder<'_>) {
        to.number(self.len() as u64);
        to.bytes(self);
    }

    /// It grows only with the bytes that are there, whatever the length claims.
    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        (0..u32::read(from)?).map(|_| from.byte()).collect()
    }
}

impl Value for String {
    fn write(&self, to: &mut Encoder<'_>) {
        Vec::from(self.as_bytes()).write(to);
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        Self::from_utf8(Value::read(from)?).or(Err(FormatError::Invalid("a text is not UTF-8")))
    }
}

/// The default is that of a game without a mode.
#[derive(Clone, Default)]
pub(crate) struct SavedMode {
    pub name: String,
    /// In CBOR.
    pub state: Vec<u8>,
}

fields! { SavedMode { name, state } }

/// All that the start of a playthrough needs beside its game.
pub(crate) struct Head {
    pub revision: u32,
    /// The rules before the mode has changed them, as a rules file.
    pub rules: String,
    pub seed: Option<u64>,
    pub mode: SavedMode,
    pub stats: Stats,
}

impl Value for Head {
    fn write(&self, to: &mut Encoder<'_>) {
        self.mode.write(to);
        self.revision.write(to);
        self.rules.write(to);
        self.seed.write(to);
        to.later_field(STATS, &self.stats);
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let ((mode, revision), (rules, seed)) = Value::read(from)?;
        Ok(Self { revision, rules, seed, mode, stats: read_stats(from)? })
    }
}

fn read_stats(from: &mut Decoder<'_>) -> Result<Stats, FormatError> {
    let mut later = LaterFields::new(from)?;
    let stats = later.take(STATS)?;
    later.finish().map(|()| stats)
}

impl Head {
    /// Writes all that comes before the records. `rules` are those in force at the start.
    pub fn begin(&self, rules: &Rules<'_>, game: &Game, file: &mut Vec<u8>) -> Transcript {
        let field = |to: &mut Encoder<'_>| to.field(PLAYTHROUGH, self);
        Transcript::begin(&|to| write_start_with(REPLAY, rules, &field, game, to), file)
    }
}

/// A file that has been read up to its first game. A plain replay has no head.
pub(crate) struct Opening<I> {
    pub head: Option<Head>,
    header: Header,
    stream: Stream<I>,
}

impl<I: Iterator<Item = u8>> Opening<I> {
    pub fn read(bytes: I) -> Result<Self, FormatError> {
        let mut stream = Stream::new(bytes);
        let read = stream.decode(|from| Header::read_with(&[REPLAY], from, Head::read));
        let (header, head) = read.map_err(ReplayError::into_cause)?;
        Ok(Self { head, header, stream })
    }

    pub fn preset(&self) -> Result<Rules<'static>, FormatError> {
        self.header.preset()
    }

    pub fn played_under<'a>(&self, rules: &Rules<'a>) -> Result<Rules<'a>, FormatError> {
        self.header.played_under(rules)
    }

    pub fn game(&mut self, rules: &Rules<'_>) -> Result<Game, FormatError> {
        self.stream.decode(|from| read_game(rules, from)).map_err(ReplayError::into_cause)
    }

    /// After the [`game`](Self::game): the records to play.
    pub fn steps(self) -> Steps<I> {
        Steps::new(self.stream)
    }

    /// After the [`game`](Self::game): the records, the digest at their end, and what follows.
    pub fn log(mut self) -> Result<(Log, u64, I), FormatError> {
        let (log, digest) = Log::read(&mut self.stream)?;
        Ok((log, digest, self.stream.bytes))
    }
}

/// What follows the records, before the game as it was saved.
pub(crate) struct Ending {
    pub mode: SavedMode,
    pub user_data: Vec<u8>,
    pub stats: Stats,
}

impl Ending {
    pub fn write(&self, game: &Game, file: &mut Vec<u8>) {
        let mut sink = |part: &[u8]| file.extend(part);
        let mut to = Encoder::new(Crc::START, &mut sink);
        to.section(&|to| {
            self.mode.write(to);
            self.user_data.write(to);
            to.later_field(STATS, &self.stats);
        });
        to.section(&|to| game.write(to));
    }

    /// Reads an ending and the game after it, and leaves in `bytes` what follows. The game can be checked
    /// only under its rules, which depend on the mode, so `finish` gets a function that reads it.
    pub fn read<T, E: From<FormatError>>(
        bytes: &mut impl Iterator<Item = u8>,
        finish: impl FnOnce(Self, GameReader<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut source = || bytes.next();
        let from = &mut Decoder::new(Crc::START, &mut source);
        let ending = from.section(|from| {
            let (mode, user_data) = Value::read(from)?;
            Ok(Self { mode, user_data, stats: read_stats(from)? })
        })?;
        finish(ending, &mut |rules| read_game(rules, from))
    }
}

type GameReader<'a> = &'a mut dyn FnMut(&Rules<'_>) -> Result<Game, FormatError>;
