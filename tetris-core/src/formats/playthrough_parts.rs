//! What the file of a playthrough or a match has beyond a replay: a field in its header, and an ending.

use alloc::string::String;
use alloc::vec::Vec;

use super::crc::Crc;
use super::decoder::Decoder;
use super::encoder::Encoder;
use super::error::{FormatError, ReplayError, ensure};
use super::header::{Header, MATCH, PLAYTHROUGH, REPLAY, write_start_with};
use super::log::{Log, Transcript};
use super::rope::Tape;
use super::script::Script;
use super::state::read_game;
use super::steps::Steps;
use super::stream::Stream;
use super::tagged::LaterFields;
use super::value::{Value, fields};
use crate::game::Game;
use crate::rules::Rules;
use crate::stats::Stats;

/// The ids of the later fields: in both the head and the ending, in the head, and in the ending.
const STATS: u32 = 0;
const SEATS: u32 = 1;
const STREAMED: u32 = 1;

impl Value for Vec<u8> {
    fn write(&self, to: &mut Encoder<'_>) {
        to.number(self.len() as u64);
        to.bytes(self);
    }

    /// It grows only with the bytes that are there, whatever the length claims.
    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let mut bytes = Self::new();
        for _ in 0..u32::read(from)? {
            bytes.push(from.byte()?);
        }
        Ok(bytes)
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
    /// Zero for a game alone. Every seat of a match starts alike.
    pub seats: usize,
}

impl Value for Head {
    fn write(&self, to: &mut Encoder<'_>) {
        self.mode.write(to);
        self.revision.write(to);
        self.rules.write(to);
        self.seed.write(to);
        to.later_field(STATS, &self.stats);
        to.later_field(SEATS, &self.seats);
    }

    fn read(from: &mut Decoder<'_>) -> Result<Self, FormatError> {
        let ((mode, revision), (rules, seed)) = Value::read(from)?;
        let mut later = LaterFields::new(from)?;
        let stats = later.take(STATS)?;
        let seats = later.take(SEATS)?;
        later.finish()?;
        Ok(Self { revision, rules, seed, mode, stats, seats })
    }
}

impl Head {
    /// Writes all that comes before the records. `rules` are those in force at the start.
    pub fn begin(&self, rules: &Rules<'_>, game: &Game, file: &mut Vec<u8>) -> Transcript {
        let field = |to: &mut Encoder<'_>| to.field(PLAYTHROUGH, self);
        let magic = if self.seats == 0 { REPLAY } else { MATCH };
        Transcript::begin(&|to| write_start_with(magic, rules, &field, game, to), file)
    }
}

/// A file that has been read up to its first game. A plain replay has no head.
pub(crate) struct Opening {
    pub head: Option<Head>,
    /// If it is a match. The count is as the file has it.
    pub seats: Option<usize>,
    header: Header,
    stream: Stream<Tape>,
}

impl Opening {
    pub fn read(file: &[u8]) -> Result<Self, FormatError> {
        let mut stream = Stream::new(Tape::new(file));
        let read = stream.decode(|from| Header::read_with(&[REPLAY, MATCH], from, Head::read));
        let (header, head) = read.map_err(ReplayError::into_cause)?;
        let seats = head.as_ref().map(|head| head.seats).filter(|&seats| seats > 0);
        ensure(seats.is_some() == file.starts_with(&MATCH), "only a match has seats")?;
        Ok(Self { head, seats, header, stream })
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
    pub fn script(self) -> Script {
        Script::new(Steps::new(self.stream), self.seats.unwrap_or(1))
    }

    /// After the [`game`](Self::game): the records, the digest at their end, and what follows.
    pub fn log<X: Value>(mut self) -> Result<(Log<X>, u64, Tape), FormatError> {
        let (log, digest) = Log::read(&mut self.stream).map_err(ReplayError::into_cause)?;
        Ok((log, digest, self.stream.bytes))
    }
}

/// What follows the records, before the game as it was saved.
pub(crate) struct Ending {
    pub mode: SavedMode,
    pub user_data: Vec<u8>,
    pub stats: Stats,
    /// How many bytes of the file had been streamed. A spectator who joins with it goes on from there.
    pub streamed: u32,
}

impl Ending {
    pub fn write(&self, game: &Game, file: &mut Vec<u8>) {
        let mut sink = |part: &[u8]| file.extend(part);
        let mut to = Encoder::new(Crc::START, &mut sink);
        to.section(&|to| {
            self.mode.write(to);
            self.user_data.write(to);
            to.later_field(STATS, &self.stats);
            to.later_field(STREAMED, &self.streamed);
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
            let mut later = LaterFields::new(from)?;
            let stats = later.take(STATS)?;
            let streamed = later.take(STREAMED)?;
            later.finish()?;
            Ok(Self { mode, user_data, stats, streamed })
        })?;
        finish(ending, &mut |rules| read_game(rules, from))
    }
}

type GameReader<'a> = &'a mut dyn FnMut(&Rules<'_>) -> Result<Game, FormatError>;
