//! Writing a replay.

use core::{fmt, mem};

use super::crc::Crc;
use super::edits::RecordedEdit;
use super::encoder::Encoder;
use super::header::{REPLAY, write_start};
use super::persist::Persist;
use super::record::{Action, RECORDS_PER_CHECKSUM, Record};
use super::value::Value;
use crate::game::{Edit, Game};
use crate::input::Input;
use crate::rules::Rules;

/// Writes a replay as the game goes, a few bytes at a time, to a function of yours.
///
/// Tell it of every [`advance`](Game::advance), [`receive_garbage`](Game::receive_garbage) and
/// [`edit`](Game::edit), in order. Once the sink has failed, stop: what it took before is a replay
/// that is cut short.
///
/// A replay cannot be extended. For a game that is resumed, record a new one from there, and have the
/// reader check that each starts with the game that the one before ends with.
///
/// ```
/// # use std::io::Write;
/// # use tetris_core::{Button, Game, Recorder, Rules};
/// # let mut file = Vec::new();
/// let rules = Rules::GUIDELINE;
/// let mut game = Game::new(&rules, 7);
/// let mut recorder = Recorder::new(&rules, &game, |bytes| file.write_all(bytes))?;
/// for button in [Button::Left, Button::HardDrop] {
///     recorder.record(button.into())?;
///     game.advance(&rules, button.into());
/// }
/// recorder.finish(&game)?;
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Recorder<W> {
    pub(super) sink: W,
    pub(super) at: Position,
}

/// How far a replay has been written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    crc: Crc,
    /// What a reader will take for the next tick's input.
    input: Input,
    pub unwritten_ticks: u64,
    unchecked_records: u8,
}

impl Position {
    pub const START: Self =
        Self { crc: Crc::START, input: Input::NONE, unwritten_ticks: 0, unchecked_records: 0 };
}

impl<E, W: FnMut(&[u8]) -> Result<(), E>> Recorder<W> {
    /// Starts a replay from this game, which may be new or under way.
    ///
    /// # Errors
    /// Here and in every method, those of the sink.
    pub fn new<R: Persist>(rules: &Rules<'_>, game: &Game<R>, sink: W) -> Result<Self, E> {
        let mut recorder = Self { sink, at: Position::START };
        recorder.encode(&|to| write_start(REPLAY, rules, game, to))?;
        Ok(recorder)
    }

    /// Records one tick. Nothing is written while the buttons stay as they are.
    pub fn record(&mut self, input: Input) -> Result<(), E> {
        while let Some(action) = Action::towards(self.at.input, input) {
            self.write(action)?;
        }
        _ = self.at.input.take();
        self.at.unwritten_ticks = self.at.unwritten_ticks.saturating_add(1);
        Ok(())
    }

    /// Records an attack that arrives before the next tick.
    ///
    /// ```
    /// # use std::io::Write;
    /// # use tetris_core::{Game, Recorder, Replay, Rules};
    /// let (mut game, mut file) = (Game::new(&Rules::MODERN, 7), Vec::new());
    /// let mut recorder = Recorder::new(&Rules::MODERN, &game, |bytes| file.write_all(bytes))?;
    /// game.receive_garbage(4);
    /// recorder.record_garbage(4)?;
    /// recorder.finish(&game)?;
    /// assert_eq!(Replay::open_preset(&file)?.verify()?.pending_garbage(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn record_garbage(&mut self, rows: u32) -> Result<(), E> {
        if rows == 0 { Ok(()) } else { self.write(Action::Garbage(rows)) }
    }

    /// Records an edit that the game has accepted. Only a reader that
    /// [allows it](crate::Replay::with_edits) will play the replay.
    ///
    /// ```
    /// # use std::io::Write;
    /// # use tetris_core::{Edit, Game, Recorder, Replay, Rules};
    /// let (mut game, mut file) = (Game::new(&Rules::MODERN, 7), Vec::new());
    /// let mut recorder = Recorder::new(&Rules::MODERN, &game, |bytes| file.write_all(bytes))?;
    /// game.edit(&Rules::MODERN, Edit::Level(9))?;
    /// recorder.record_edit(Edit::Level(9))?;
    /// recorder.finish(&game)?;
    /// assert_eq!(Replay::open_preset(&file)?.with_edits(&|_| true).verify()?.level(), 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn record_edit(&mut self, edit: Edit) -> Result<(), E> {
        self.write_extended(&RecordedEdit::from(edit))
    }

    /// Writes the ticks since the buttons last changed, so that a crash now would lose nothing.
    ///
    /// ```
    /// # use std::io::Write;
    /// # use tetris_core::{FormatError, Game, Input, Recorder, Replay, Rules};
    /// let (game, mut file) = (Game::new(&Rules::MODERN, 7), Vec::new());
    /// let mut recorder = Recorder::new(&Rules::MODERN, &game, |bytes| file.write_all(bytes))?;
    /// (0..60).try_for_each(|_| recorder.record(Input::NONE))?;
    /// recorder.flush()?;
    /// // It was never finished, but it plays up to there.
    /// let mut replay = Replay::open_preset(&file)?;
    /// assert_eq!(replay.verify(), Err(FormatError::Incomplete.into()));
    /// assert_eq!(replay.ticks(), 60);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn flush(&mut self) -> Result<(), E> {
        if self.at.unwritten_ticks == 0 { Ok(()) } else { self.write(Action::Nothing) }
    }

    /// Ends the replay with the [digest](Game::digest) of the game, which need not be over.
    pub fn finish<R: Persist>(mut self, game: &Game<R>) -> Result<(), E> {
        self.write_record(Action::End { digest: game.digest() })
    }

    pub(super) fn write_extended(&mut self, content: &impl Value) -> Result<(), E> {
        self.flush()?;
        self.write(Action::Extended)?;
        self.encode(&|to| content.write(to))
    }

    pub(super) fn write(&mut self, action: Action) -> Result<(), E> {
        if self.at.unchecked_records == RECORDS_PER_CHECKSUM {
            self.at.unchecked_records = 0;
            self.write_record(Action::Checksum)?;
        }
        self.at.unchecked_records = self.at.unchecked_records.saturating_add(1);
        self.write_record(action)
    }

    pub(super) fn write_record(&mut self, action: Action) -> Result<(), E> {
        let record = Record { ticks: mem::take(&mut self.at.unwritten_ticks), action };
        action.apply(&mut self.at.input);
        self.encode(&|to| record.write(to))
    }

    pub(super) fn encode(&mut self, write: &dyn Fn(&mut Encoder<'_>)) -> Result<(), E> {
        let mut result = Ok(());
        let mut sink = |bytes: &[u8]| {
            if result.is_ok() {
                result = (self.sink)(bytes);
            }
        };
        let mut encoder = Encoder::new(self.at.crc, &mut sink);
        write(&mut encoder);
        self.at.crc = encoder.crc;
        result
    }
}

impl<W> fmt::Debug for Recorder<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recorder").finish_non_exhaustive()
    }
}
