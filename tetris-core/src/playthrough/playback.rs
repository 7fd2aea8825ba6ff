//! Watching a file: step by step, by seeking, or while it is written.

use alloc::borrow::ToOwned;
use alloc::{vec, vec::Vec};

use super::bare_files::{resume_saved_game, start_of_replay};
use super::error::PlaythroughError;
use super::file::{check_len, open, read_start};
use super::keyframes::{Keyframes, position_of};
use super::play::Playthrough;
use super::rerun::{Played, Rerun};
use super::start::rules_of;
use super::versus::Match;
use crate::formats::{Cue, FormatError, Script, SeatAct, is_saved_game};
use crate::game::{Edit, Events};
use crate::input::Input;
use crate::modes::Mode;
use crate::rules::Rules;

const INCOMPLETE: PlaythroughError = PlaythroughError::Format(FormatError::Incomplete);
/// A file may have millions of edits in a row. A mode makes no more than this.
const MOST_EVENTS_IN_A_STEP: usize = 1024;

/// The file of a [`Playthrough`] or a [`Match`], or any replay, while it is watched. See
/// [the manual](crate::manual::playthroughs#watching).
///
/// It goes by *steps*: a tick or a turn of [whole moves](Edit::Play), with the edits that follow it. It
/// checks only that the game ends as the file says. To trust a result, use a [`Verifier`](crate::Verifier).
///
/// ```
/// use tetris_core::{Button, Playback, Playthrough, Rules};
///
/// let mut play = Playthrough::new(Rules::MODERN, 7);
/// play.tick(Button::HardDrop.into());
/// play.tick(Button::HardDrop.into());
///
/// let mut playback: Playback = Playback::open(&play.save()?)?;
/// while playback.step()? {
///     let seen = playback.playthrough();
///     println!("{}\n{:?}", seen.game().view(seen.rules()), playback.events(0));
/// }
/// playback.seek(playback.length() / 2)?;
/// assert_eq!(playback.playthrough().game().pieces(), 1);
/// # Ok::<(), tetris_core::PlaythroughError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback<M: Mode = ()> {
    rerun: Rerun<M>,
    keyframes: Keyframes<M>,
    /// It has skimmed all the bytes that have come.
    scout: Script,
    scouted: Result<(), FormatError>,
    limit: u64,
    /// How the file has ended, once that is reached.
    ending: Option<Result<(), PlaythroughError>>,
    events: Vec<Vec<Events>>,
    /// Of each seat, or none.
    last_inputs: Vec<Input>,
    last_edit: Option<Edit>,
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
        let mut opening = open(file)?;
        let Some(head) = opening.head.take() else {
            let start = start_of_replay(file, &mut opening, rules)?;
            return Rerun::new(start, opening, false).map(Self::new);
        };
        let start = read_start(head, &mut opening)?;
        // This fails if the mode has been corrected, and now gives other rules.
        let rules = rules_of(&start.state.mode, &start.rules)?;
        if opening.played_under(&rules)?.revision() != rules.revision() {
            return Err(FormatError::WrongRules.into());
        }
        Rerun::new(start, opening, true).map(Self::new)
    }

    fn new(rerun: Rerun<M>) -> Self {
        let mut scout = rerun.script.clone();
        Self {
            scouted: scout.skim(),
            limit: scout.default_limit(),
            scout,
            keyframes: Keyframes::new(&rerun),
            ending: None,
            events: vec![Vec::new(); rerun.seats().len()],
            last_inputs: Vec::new(),
            last_edit: None,
            rerun,
        }
    }

    /// Sets how many ticks the file may have, and as many edits, in place of the default. That is
    /// 5,184,000, a day at 60 Hz, and `2 / n` of it for a match of `n` seats.
    #[must_use]
    pub fn with_limit(self, ticks: u64) -> Self {
        Self { limit: ticks, ..self }
    }

    /// Adds the bytes that have come since, for watching a game while it is
    /// [streamed](Playthrough::stream). Those that follow a whole file are the ones that were streamed
    /// after it was saved.
    ///
    /// # Errors
    /// If the file would have more than 64 MiB.
    pub fn extend(&mut self, bytes: &[u8]) -> Result<(), PlaythroughError> {
        check_len(self.scout.tape().file_len().saturating_add(bytes.len()))?;
        let tape = self.scout.tape().extended(bytes);
        self.scout.tape_mut().follow(&tape);
        if self.scouted == Err(FormatError::Incomplete) {
            self.scouted = self.scout.skim();
        }
        if self.scouted.is_ok() {
            self.go_on_past_the_ending();
        }
        self.rerun.script.tape_mut().follow(self.scout.tape());
        Ok(())
    }

    /// Plays one step, and says whether there was one. `false` means that the file is at its end, whole,
    /// and true to the game that it ends with.
    ///
    /// # Errors
    /// If it is cut short, damaged, over the limit or untrue. The game stays at the last step, and
    /// further calls fail too. Only after [`FormatError::Incomplete`] does it go on when more has come.
    pub fn step(&mut self) -> Result<bool, PlaythroughError> {
        self.forget_last();
        let next = self.position() + 1;
        self.play_to(next, true)?;
        Ok(self.position() == next)
    }

    /// Goes to where this many steps have been played, or as far as the file goes. That is quick, either
    /// way, wherever it has been before.
    ///
    /// # Errors
    /// If the file is damaged, over the limit or untrue before there. It then stands at that fault.
    pub fn seek(&mut self, position: u64) -> Result<(), PlaythroughError> {
        let keyframe = self.keyframes.before(position);
        if position < self.position() || position_of(keyframe) > self.position() {
            self.rerun = keyframe.clone();
            self.rerun.script.tape_mut().follow(self.scout.tape());
            self.ending = None;
        }
        let played = self.play_to(position, false);
        self.forget_last();
        if played == Err(INCOMPLETE) { Ok(()) } else { played }
    }

    /// Plays one tick, or makes one edit, and gives the events. In a match it plays any one tick, turn,
    /// aim or forfeit, and gives the first events of seat 0. `None` means what `false` does in
    /// [`step`](Self::step).
    ///
    /// # Errors
    /// Those of [`step`](Self::step).
    pub fn advance(&mut self) -> Result<Option<Events>, PlaythroughError> {
        self.forget_last();
        while let Some(cue) = self.peek()? {
            self.perform(cue, true)?;
            if matches!(cue, Cue::Tick | Cue::Turn) {
                return Ok(Some(self.events(0).first().copied().unwrap_or_default()));
            }
        }
        Ok(None)
    }

    /// How many steps the file has, as far as it has come. Without whole moves, those are its ticks.
    pub fn length(&self) -> u64 {
        let count = self.scout.count();
        count.ticks.min(self.limit).saturating_add(count.moves)
    }

    /// How many steps have been played.
    pub fn position(&self) -> u64 {
        position_of(&self.rerun)
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> u64 {
        self.rerun.count.ticks
    }

    /// Whether the next step is a whole move, after a step or a seek. That takes no time, so a viewer
    /// waits a little before it.
    pub fn is_before_a_move(&self) -> bool {
        self.rerun.script.is_at_a_move()
    }

    /// The playthrough so far, to draw, or that of the first seat. Your own bytes are there once the end
    /// is reached.
    pub fn playthrough(&self) -> &Playthrough<M> {
        &self.rerun.seats()[0]
    }

    /// The match so far, if the file is of one. A clone of it can be played on.
    pub fn versus(&self) -> Option<&Match<M>> {
        match &self.rerun.played {
            Played::Match(versus) => Some(versus),
            Played::Game(_) => None,
        }
    }

    /// What happened to a seat in the last [`step`](Self::step) or [`advance`](Self::advance). A game
    /// alone has seat 0.
    pub fn events(&self, seat: usize) -> &[Events] {
        self.events.get(seat).map_or(&[], Vec::as_slice)
    }

    /// The playthrough so far, to play on with: from any point of a replay, or from a recording that a
    /// crash has cut short. Any edit that the mode was about to make is made.
    pub fn take_over(self) -> Playthrough<M> {
        let Played::Game(mut solo) = self.rerun.played else { return self.playthrough().clone() };
        if let Ok(Some(due)) = &solo.due {
            solo.play.obey_mode(Some(due));
        }
        solo.play
    }

    /// The input of the tick that was just played, if one was. In a match it is that of seat 0.
    pub fn last_input(&self) -> Option<Input> {
        self.input(0)
    }

    /// The same for any seat.
    pub fn input(&self, seat: usize) -> Option<Input> {
        self.last_inputs.get(seat).copied()
    }

    /// The edit that was just made, if one was. Of several, it is the last.
    pub fn last_edit(&self) -> Option<&Edit> {
        self.last_edit.as_ref()
    }

    /// How many rows of garbage have been sent to a game alone so far, cancelled or not.
    pub fn garbage_received(&self) -> u64 {
        self.rerun.garbage_received
    }

    fn forget_last(&mut self) {
        self.events.iter_mut().for_each(Vec::clear);
        self.last_inputs.clear();
        self.last_edit = None;
    }

    /// Stops before the step that would pass this position. A fault that it meets only there is for the
    /// next call to tell.
    fn play_to(&mut self, position: u64, is_watched: bool) -> Result<(), PlaythroughError> {
        let played = self.try_to_play_to(position, is_watched);
        if self.position() >= position { Ok(()) } else { played }
    }

    fn try_to_play_to(&mut self, position: u64, is_watched: bool) -> Result<(), PlaythroughError> {
        while let Some(cue) = self.peek()? {
            if self.position() >= position && self.is_step(cue) {
                break;
            }
            self.perform(cue, is_watched)?;
        }
        Ok(())
    }

    fn is_step(&self, cue: Cue) -> bool {
        matches!(cue, Cue::Tick) || self.is_before_a_move()
    }

    /// `None` after a good end. A file that is over the limit is refused at once, unless damage may be why.
    fn peek(&mut self) -> Result<Option<Cue>, PlaythroughError> {
        if let Some(ending) = &self.ending {
            return ending.clone().map(|()| None);
        }
        if matches!(self.scouted, Ok(()) | Err(FormatError::Incomplete)) {
            self.scout.count().check(self.limit)?;
        }
        self.rerun.peek(self.limit).map(Some).map_err(|cause| self.fail(cause.into()))
    }

    fn perform(&mut self, cue: Cue, is_watched: bool) -> Result<(), PlaythroughError> {
        if self.is_step(cue) {
            self.keyframes.offer(&self.rerun);
        }
        if is_watched && matches!(cue, Cue::Tick) {
            self.rerun.script.inputs().clone_into(&mut self.last_inputs);
        }
        if is_watched && let Some(edit) = self.rerun.script.acts().last().and_then(SeatAct::edit) {
            self.last_edit = Some(*edit);
        }
        if self.rerun.perform(cue).map_err(|error| self.fail(error))?.is_some() {
            self.ending = Some(Ok(()));
        }
        if is_watched && matches!(cue, Cue::Tick | Cue::Turn) {
            for (seat, events) in self.events.iter_mut().enumerate() {
                if events.len() < MOST_EVENTS_IN_A_STEP {
                    self.rerun.events(seat).iter().for_each(|new| new.add_to(events));
                }
            }
        }
        Ok(())
    }

    fn fail(&mut self, error: PlaythroughError) -> PlaythroughError {
        if error != INCOMPLETE {
            self.ending = Some(Err(error.clone()));
        }
        error
    }

    /// If bytes follow a whole file, this cuts that back to what had been streamed when it was saved. The
    /// rest of its records come again, so the game stays as it is, and its script passes over what has
    /// been played.
    fn go_on_past_the_ending(&mut self) {
        let mut rest = self.scout.tape().clone();
        let Some(streamed) = self.rerun.streamed_len(&mut rest) else { return };
        if rest.bytes_read() == rest.file_len() {
            return;
        }
        self.keyframes.keep_within(streamed);
        self.rerun.script =
            self.keyframes.behind(&self.rerun).script.caught_up_with(&self.rerun.script);
        self.scout = self.keyframes.before(0).script.clone();
        self.scout.tape_mut().follow(&rest.spliced(streamed));
        self.scouted = self.scout.skim();
        self.ending = self.ending.take().filter(Result::is_err);
    }
}
