//! Playing a file again, step by step.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::bare_files::{resume_saved_game, start_of_replay};
use super::error::{ModeError, PlaythroughError};
use super::file::{check_len, read_ending, read_start};
use super::mode::Mode;
use super::play::{Playthrough, is_shown_to_mode};
use super::start::{Start, State, rules_of};
use crate::error::require;
use crate::formats::{FormatError, Opening, RecordedEdit, Step, Steps, is_saved_game};
use crate::game::{Edit, Events};
use crate::input::Input;
use crate::rules::Rules;
use crate::time::Span;

const INCOMPLETE: PlaythroughError = PlaythroughError::Format(FormatError::Incomplete);

/// The file of a [`Playthrough`], or any replay, while it is watched. A clone shares the bytes, so keep
/// one now and then for seeking backwards.
///
/// It makes every edit that the file has, and checks only that the game ends as the file says. To trust
/// a result, use a [`Verifier`](crate::Verifier).
///
/// ```
/// use tetris_core::{Button, Playback, Playthrough, Rules};
///
/// let mut play = Playthrough::new(Rules::MODERN, 7);
/// play.tick(Button::HardDrop.into());
///
/// let mut playback: Playback = Playback::open(&play.save()?)?;
/// while let Some(events) = playback.advance()? {
///     let seen = playback.playthrough();
///     println!("{}\n{events:?}", seen.game().view(seen.rules()));
/// }
/// assert_eq!(playback.playthrough().game(), play.game());
/// # Ok::<(), tetris_core::PlaythroughError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback<M: Mode = ()> {
    pub(super) play: Playthrough<M>,
    pub(super) steps: Steps<Tape>,
    /// The edit that the mode would make now, or why it has failed.
    pub(super) due: Result<Option<Edit>, ModeError>,
    /// A plain replay has none.
    has_ending: bool,
    last_input: Option<Input>,
    last_edit: Option<Edit>,
    /// How many ticks and edits the file has, if it is whole.
    length: Option<(u64, u64)>,
    outcome: Option<Result<(), PlaythroughError>>,
}

/// The bytes so far, and how many of them have been read.
#[derive(Clone, Debug)]
pub(super) struct Tape(Arc<Vec<u8>>, usize);

impl Tape {
    pub fn open(file: &[u8]) -> Result<Opening<Self>, PlaythroughError> {
        check_len(file.len())?;
        Ok(Opening::read(Self(Arc::new(file.into()), 0))?)
    }
}

impl Iterator for Tape {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        self.0.get(self.1).copied().inspect(|_| self.1 += 1)
    }
}

impl<M: Mode> Playback<M> {
    /// Opens a file, and stands before its first step. The type says which mode you expect.
    ///
    /// It also opens a replay that a [`Recorder`](crate::Recorder) wrote and a game that
    /// [`Game::save`](crate::Game::save) wrote, which has no steps, if their rules are a preset's.
    ///
    /// The start of the file is enough: [`extend`](Self::extend) adds more as it comes.
    ///
    /// # Errors
    /// If the file has more than 64 MiB, does not start soundly, or is of another mode.
    pub fn open(file: &[u8]) -> Result<Self, PlaythroughError> {
        Self::open_with(file, None)
    }

    /// The same, with the rules for a file of a `Recorder` or of `Game::save`, which holds only their
    /// fingerprint. The file of a playthrough has its own.
    ///
    /// # Errors
    /// Those of [`open`](Self::open), and [`FormatError::WrongRules`].
    pub fn open_under(rules: &Rules<'_>, file: &[u8]) -> Result<Self, PlaythroughError> {
        Self::open_with(file, Some(rules))
    }

    pub(super) fn open_with(
        file: &[u8],
        rules: Option<&Rules<'_>>,
    ) -> Result<Self, PlaythroughError> {
        check_len(file.len())?;
        if is_saved_game(file) {
            return Self::open(&resume_saved_game::<M>(file, rules)?.save()?);
        }
        let mut opening = Tape::open(file)?;
        let Some(head) = opening.head.take() else {
            let start = start_of_replay(file, &mut opening, rules)?;
            return Self::at(start, opening, false);
        };
        let start = read_start(head, &mut opening)?;
        // This fails if the mode has been corrected, and now gives other rules.
        let rules = rules_of(&start.state.mode, &start.rules)?;
        if opening.played_under(&rules)?.revision() != rules.revision() {
            return Err(FormatError::WrongRules.into());
        }
        Self::at(start, opening, true)
    }

    pub(super) fn at(
        start: Start<M>,
        opening: Opening<Tape>,
        has_ending: bool,
    ) -> Result<Self, PlaythroughError> {
        let mut play = Playthrough::at(start.state.clone(), start)?;
        let steps = opening.steps();
        let mut scout = steps.clone();
        scout.limit = u64::MAX;
        Ok(Self {
            length: scout.skim().is_ok().then_some((scout.ticks, scout.edits)),
            steps,
            due: Ok(play.ask_mode(&Events::default())?),
            play,
            has_ending,
            last_input: None,
            last_edit: None,
            outcome: None,
        })
    }

    /// Adds the bytes that have come since, for watching a game while it is
    /// [streamed](Playthrough::stream).
    ///
    /// # Errors
    /// If the file would have more than 64 MiB.
    pub fn extend(&mut self, bytes: &[u8]) -> Result<(), PlaythroughError> {
        let Tape(file, _) = self.steps.source();
        check_len(file.len().saturating_add(bytes.len()))?;
        Arc::make_mut(file).extend(bytes);
        Ok(())
    }

    /// Sets how many ticks the file may have, and as many edits, in place of 5,184,000: a day at 60 Hz.
    #[must_use]
    pub fn with_limit(mut self, ticks: u64) -> Self {
        self.steps.limit = ticks;
        self
    }

    /// Plays one tick, or makes one edit. `None` means that the file is at its end, whole, and true to
    /// the game that it ends with.
    ///
    /// # Errors
    /// If it is cut short, damaged, over the limit or untrue. The game stays at the last step, and
    /// further calls fail too. Only after [`FormatError::Incomplete`] does it go on when more has come.
    pub fn advance(&mut self) -> Result<Option<Events>, PlaythroughError> {
        (self.last_input, self.last_edit) = (None, None);
        while self.outcome.is_none() {
            match self.take_next_step() {
                Ok(None) => {}
                Err(error) if error != INCOMPLETE => self.outcome = Some(Err(error)),
                events => return events,
            }
        }
        self.outcome.clone().transpose().map(|_| None)
    }

    /// The playthrough so far, to draw. Your own bytes are there once the end is reached.
    pub fn playthrough(&self) -> &Playthrough<M> {
        &self.play
    }

    /// The playthrough so far, to play on with: from any point of a replay, or from a recording that a
    /// crash has cut short. Any edit that the mode was about to make is made.
    pub fn take_over(mut self) -> Playthrough<M> {
        if let Ok(Some(due)) = &self.due {
            self.play.obey_mode(Some(due));
        }
        self.play
    }

    /// The input of the tick that the last [`advance`](Self::advance) played, if it was not an edit.
    pub fn last_input(&self) -> Option<Input> {
        self.last_input
    }

    /// The edit that the last [`advance`](Self::advance) made, if it was not a tick.
    pub fn last_edit(&self) -> Option<&Edit> {
        self.last_edit.as_ref()
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> u64 {
        self.steps.ticks
    }

    /// How many rows of garbage have been sent to the game so far, cancelled or not.
    pub fn garbage_received(&self) -> u64 {
        self.steps.garbage_received
    }

    fn take_next_step(&mut self) -> Result<Option<Events>, PlaythroughError> {
        match self.next_step()? {
            Step::Tick(input) => return Ok(Some(self.tick(input))),
            Step::Edit => {
                let recorded = self.steps.edit()?;
                return self.edit(&recorded).map(Some);
            }
            Step::Garbage(rows) => self.play.receive_garbage(rows),
            Step::End { digest } => self.outcome = self.end(digest).map(|_| Some(Ok(())))?,
        }
        Ok(None)
    }

    /// A whole file that is over the limit is refused before any of it is played.
    pub(super) fn next_step(&mut self) -> Result<Step, PlaythroughError> {
        let limit = self.steps.limit;
        if let Some((ticks, edits)) = self.length {
            require(ticks <= limit, FormatError::TooLong(limit))?;
            require(edits <= limit, FormatError::TooManyEdits(limit))?;
        }
        Ok(self.steps.next()?)
    }

    pub(super) fn tick(&mut self, input: Input) -> Events {
        let events = self.play.record_tick(input);
        self.last_input = Some(input);
        // A plain replay may go on after the end, where no time passes.
        if events.elapsed() > Span::ZERO {
            self.ask_mode(&events);
        }
        events
    }

    pub(super) fn edit(&mut self, recorded: &RecordedEdit) -> Result<Events, PlaythroughError> {
        let events = self.play.record_edit(recorded).map_err(FormatError::BadEdit)?;
        if self.due == Ok(Some(recorded.edit)) || is_shown_to_mode(&recorded.edit) {
            self.ask_mode(&events);
        }
        self.last_edit = Some(recorded.edit);
        Ok(events)
    }

    /// The mode runs alongside for its rules and its progress. The edits are the file's, so a mode that
    /// has been corrected still plays back the games from before.
    fn ask_mode(&mut self, events: &Events) {
        self.due = self.play.ask_mode(events);
    }

    /// Checks the game against the end of the file, and gives the state that the file claims.
    pub(super) fn end(&mut self, digest: u64) -> Result<Option<State<M>>, PlaythroughError> {
        if digest != self.play.game().digest() {
            return Err(FormatError::WrongResult.into());
        }
        if !self.has_ending {
            return Ok(None);
        }
        // An ending that is cut short is read again when more has come.
        let mut rest = self.steps.source().clone();
        let (claimed, user_data) = read_ending::<M>(&mut rest, self.play.given_rules())?;
        *self.steps.source() = rest;
        if claimed.game != *self.play.game() {
            return Err(FormatError::WrongResult.into());
        }
        self.play.set_user_data(&user_data);
        Ok(Some(claimed))
    }
}
