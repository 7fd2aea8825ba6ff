//! Playing and checking a replay.

use core::convert::Infallible;

use super::crc::Crc;
use super::decoder::Decoder;
use super::error::{FormatError, ReplayError};
use super::header::{Header, REPLAY};
use super::persist::Persist;
use super::record::{Action, Record};
use super::state::read_game;
use super::value::Value;
use crate::game::{Events, Game};
use crate::input::Input;
use crate::randomizer::{AnyRandomizer, Randomizer};
use crate::rules::Rules;
use crate::time::Span;

const DEFAULT_LIMIT: Span = Span::seconds(24 * 60 * 60);

/// An item of the iterator that a [`Replay`] reads: a byte, or the result of trying to read one.
///
/// So a slice, a `Vec`, `std::io::Read::bytes` and a range mapped over flash are all sources.
pub trait StreamByte {
    /// Why there may be no byte.
    type Error;

    /// The byte.
    ///
    /// # Errors
    /// If it could not be read.
    fn into_byte(self) -> Result<u8, Self::Error>;
}

impl StreamByte for u8 {
    type Error = Infallible;

    fn into_byte(self) -> Result<u8, Infallible> {
        Ok(self)
    }
}

impl StreamByte for &u8 {
    type Error = Infallible;

    fn into_byte(self) -> Result<u8, Infallible> {
        Ok(*self)
    }
}

impl<E> StreamByte for Result<u8, E> {
    type Error = E;

    fn into_byte(self) -> Self {
        self
    }
}

#[derive(Clone, Debug)]
struct Stream<I> {
    bytes: I,
    crc: Crc,
}

impl<E, I: Iterator<Item: StreamByte<Error = E>>> Stream<I> {
    fn new(bytes: impl IntoIterator<IntoIter = I>) -> Self {
        Self { bytes: bytes.into_iter(), crc: Crc::START }
    }

    fn decode<T>(
        &mut self,
        read: impl FnOnce(&mut Decoder<'_>) -> Result<T, FormatError>,
    ) -> Result<T, ReplayError<E>> {
        let mut failure = None;
        let mut source = || match failure {
            None => self.bytes.next()?.into_byte().map_err(|error| failure = Some(error)).ok(),
            Some(_) => None,
        };
        let mut decoder = Decoder::new(self.crc, &mut source);
        let result = read(&mut decoder);
        self.crc = decoder.crc;
        failure.map_or(result.map_err(ReplayError::Format), |error| Err(ReplayError::Source(error)))
    }
}

/// A replay that is being played. It reads its source as it goes, and no further than its end.
///
/// ```
/// # use std::io::Write;
/// # use tetris_core::{Button, Game, Recorder, Replay, Rules};
/// # let (mut bytes, mut game) = (Vec::new(), Game::new(&Rules::MODERN, 7));
/// # let mut recorder = Recorder::new(&Rules::MODERN, &game, |b| bytes.write_all(b))?;
/// # recorder.record(Button::HardDrop.into())?;
/// # game.advance(&Rules::MODERN, Button::HardDrop.into());
/// # recorder.finish(&game)?;
/// let mut replay = Replay::open_preset(&bytes)?;
/// while let Some(events) = replay.advance()? {
///     println!("{}\n{events:?}", replay.game().view(replay.rules()));
/// }
/// assert_eq!(replay.game().pieces(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay<'a, I, R = AnyRandomizer> {
    stream: Stream<I>,
    rules: Rules<'a>,
    game: Game<R>,
    input: Input,
    /// What is left of the record that was read last.
    record: Record,
    ticks: u64,
    tick_limit: u64,
    outcome: Option<Result<(), FormatError>>,
}

impl<E, I: Iterator<Item: StreamByte<Error = E>>> Replay<'static, I> {
    /// Opens a replay under the preset that it names, as [`Rules::from_header`] finds it.
    ///
    /// For a randomizer that is no [`AnyRandomizer`], give those rules to [`open`](Self::open).
    ///
    /// # Errors
    /// Those of [`open`](Self::open), and [`FormatError::CustomRules`].
    pub fn open_preset(source: impl IntoIterator<IntoIter = I>) -> Result<Self, ReplayError<E>> {
        let mut stream = Stream::new(source);
        let rules = stream.decode(|from| Header::read(&[REPLAY], from)?.preset())?;
        Self::start(&rules, stream)
    }
}

impl<'a, E, I, R> Replay<'a, I, R>
where
    I: Iterator<Item: StreamByte<Error = E>>,
    R: Randomizer + Persist,
{
    /// Opens a replay of these rules, and stands before its first tick.
    ///
    /// Where nothing else tells the type of the randomizer, write `let replay: Replay<_>` for a game
    /// from [`Game::new`], or `Replay<_, Sequence>` and the like for another.
    ///
    /// # Errors
    /// If the source fails, or does not start with a sound game of these rules and this randomizer.
    pub fn open(
        rules: &Rules<'a>,
        source: impl IntoIterator<IntoIter = I>,
    ) -> Result<Self, ReplayError<E>> {
        let mut stream = Stream::new(source);
        stream.decode(|from| Header::read(&[REPLAY], from)?.check(rules))?;
        Self::start(rules, stream)
    }

    fn start(rules: &Rules<'a>, mut stream: Stream<I>) -> Result<Self, ReplayError<E>> {
        Ok(Self {
            game: stream.decode(|from| read_game(rules, from))?,
            stream,
            rules: *rules,
            input: Input::NONE,
            record: Record { ticks: 0, action: Action::Nothing },
            ticks: 0,
            tick_limit: DEFAULT_LIMIT.0.checked_div(rules.tick.0).unwrap_or(0),
            outcome: None,
        })
    }

    /// Plays one tick. `None` means that the replay is at its end, whole, and true to its digest.
    ///
    /// # Errors
    /// If it is cut short, damaged, over the limit or untrue, or if the source fails. The game
    /// stays at the last tick that was played, and further calls fail too.
    pub fn advance(&mut self) -> Result<Option<Events>, ReplayError<E>> {
        loop {
            if let Some(outcome) = self.outcome {
                return outcome.map(|()| None).map_err(ReplayError::Format);
            }
            let Some(ticks_left) = self.record.ticks.checked_sub(1) else {
                self.end_record()?;
                continue;
            };
            // A run that would pass the limit is refused before any of it is played.
            if self.ticks.saturating_add(ticks_left) >= self.tick_limit {
                self.outcome = Some(Err(FormatError::TooLong(self.tick_limit)));
                continue;
            }
            (self.record.ticks, self.ticks) = (ticks_left, self.ticks.saturating_add(1));
            return Ok(Some(self.game.advance(&self.rules, self.input.take())));
        }
    }

    /// Plays all the ticks that are left, and gives the game at the end.
    ///
    /// # Errors
    /// Those of [`advance`](Self::advance).
    pub fn verify(&mut self) -> Result<&Game<R>, ReplayError<E>> {
        while self.advance()?.is_some() {}
        Ok(&self.game)
    }

    /// Takes the action of a record whose ticks are played, and reads the next.
    fn end_record(&mut self) -> Result<(), ReplayError<E>> {
        match self.record.action {
            Action::End { digest } => {
                let is_true = digest == self.game.digest();
                self.outcome = Some(if is_true { Ok(()) } else { Err(FormatError::WrongResult) });
                return Ok(());
            }
            Action::Garbage(rows) => self.game.receive_garbage(rows),
            action => action.apply(&mut self.input),
        }
        self.record = self.stream.decode(Record::read).inspect_err(|error| {
            self.outcome = Some(Err(match error {
                ReplayError::Format(error) => *error,
                ReplayError::Source(_) => FormatError::Incomplete,
            }));
        })?;
        Ok(())
    }
}

impl<'a, I, R> Replay<'a, I, R> {
    /// Sets how many ticks the replay may have, in place of 24 hours' worth.
    #[must_use]
    pub fn with_tick_limit(self, ticks: u64) -> Self {
        Self { tick_limit: ticks, ..self }
    }

    /// The rules that it plays under.
    pub const fn rules(&self) -> &Rules<'a> {
        &self.rules
    }

    /// The game so far. Before the first tick it is the starting state, which the replay chooses:
    /// to trust a score, compare that with the game that you dealt.
    pub const fn game(&self) -> &Game<R> {
        &self.game
    }

    /// How many ticks have been played.
    pub const fn ticks(&self) -> u64 {
        self.ticks
    }
}
