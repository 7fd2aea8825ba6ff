//! Playing a file again, one cue at a time. A playback and a verifier both stand on this.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::slice;

use super::error::{ModeError, PlaythroughError};
use super::file::read_ending;
use super::play::{Playthrough, is_shown_to_mode};
use super::start::Start;
use super::versus::{Match, SavedMatch};
use crate::error::require;
use crate::formats::{Act, Count, Cue, FormatError, Opening, RecordedEdit, Script, SeatAct, Tape};
use crate::game::{Edit, Events};
use crate::input::Input;
use crate::modes::Mode;
use crate::time::Span;

#[derive(Clone, Debug)]
pub(super) struct Rerun<M: Mode> {
    pub script: Script,
    pub played: Played<M>,
    /// What has been played so far.
    pub count: Count,
    pub garbage_received: u64,
    /// A plain replay has none.
    has_ending: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Played<M: Mode> {
    Game(Box<Solo<M>>),
    Match(Box<Match<M>>),
}

/// A game alone. Its mode runs alongside for its rules and its progress, but the edits are the file's.
/// So a mode that has been corrected still plays back the games from before.
#[derive(Clone, Debug)]
pub(super) struct Solo<M: Mode> {
    pub play: Playthrough<M>,
    /// The edit that the mode would make now, or why it has failed.
    pub due: Result<Option<Edit>, ModeError>,
    /// Those of the last tick or edit.
    events: Events,
}

impl<M: Mode> Solo<M> {
    fn tick(&mut self, input: Input) {
        self.events = self.play.record_tick(input);
        // A plain replay may go on after the end, where no time passes.
        if self.events.elapsed() > Span::ZERO {
            self.due = self.play.ask_mode(&self.events);
        }
    }

    fn edit(&mut self, recorded: &RecordedEdit) -> Result<(), FormatError> {
        self.events = self.play.record_edit(recorded).map_err(FormatError::BadEdit)?;
        if self.due == Ok(Some(recorded.edit)) || is_shown_to_mode(&recorded.edit) {
            self.due = self.play.ask_mode(&self.events);
        }
        Ok(())
    }
}

impl<M: Mode> Rerun<M> {
    /// `opening` has been read up to its records.
    pub fn new(
        start: Start<M>,
        opening: Opening,
        has_ending: bool,
    ) -> Result<Self, PlaythroughError> {
        let played = match opening.seats {
            Some(seats) => Played::Match(Match::begin(start, seats)?.into()),
            None => {
                let mut play = Playthrough::at(start.state.clone(), start)?;
                let events = Events::default();
                let due = Ok(play.ask_mode(&events)?);
                Played::Game(Box::new(Solo { play, due, events }))
            }
        };
        let script = opening.script();
        Ok(Self { script, played, count: Count::default(), garbage_received: 0, has_ending })
    }

    /// There is at least one.
    pub fn seats(&self) -> &[Playthrough<M>] {
        match &self.played {
            Played::Game(solo) => slice::from_ref(&solo.play),
            Played::Match(versus) => versus.seats(),
        }
    }

    /// Those of the last tick or edit.
    pub fn events(&self, seat: usize) -> &[Events] {
        match &self.played {
            Played::Game(solo) => slice::from_ref(&solo.events),
            Played::Match(versus) => versus.events(seat),
        }
    }

    /// What is next, unless it is past the limit.
    pub fn peek(&mut self, limit: u64) -> Result<Cue, FormatError> {
        let cue = self.script.peek()?;
        self.count_after(cue).check(limit)?;
        Ok(cue)
    }

    /// Does what [`peek`](Self::peek) has announced. At the end it tells whether all that the file says
    /// of that is true, also of the mode and the statistics.
    pub fn perform(&mut self, cue: Cue) -> Result<Option<bool>, PlaythroughError> {
        let inputs = self.script.inputs();
        let acts = self.script.acts();
        match (cue, &mut self.played) {
            (Cue::End { digest }, _) => return self.end(digest).map(Some),
            (Cue::Tick, Played::Game(solo)) => solo.tick(inputs[0]),
            (Cue::Tick, Played::Match(versus)) => tick_match(versus, inputs)?,
            (Cue::Turn, Played::Game(solo)) => {
                if let [SeatAct { act: Act::Edit(recorded), .. }] = acts {
                    solo.edit(recorded)?;
                }
            }
            (Cue::Turn, Played::Match(versus)) => take_turn(versus, acts)?,
            (Cue::Garbage(rows), Played::Game(solo)) => {
                solo.play.receive_garbage(rows);
                self.garbage_received = self.garbage_received.saturating_add(rows.into());
            }
            (Cue::Garbage(_), Played::Match(_)) => {
                return Err(FormatError::Invalid("a match has garbage from outside").into());
            }
        }
        self.count = self.count_after(cue);
        self.script.pass();
        Ok(None)
    }

    /// Reads the ending at which this tape stands, and gives how much of the file had been streamed.
    pub fn streamed_len(&self, tape: &mut Tape) -> Option<usize> {
        let given = self.seats()[0].given_rules();
        let streamed = match self.seats().len() {
            _ if !self.has_ending => return None,
            1 => read_ending::<M>(tape, given).ok()?.streamed,
            seats => SavedMatch::<M>::read(tape, seats, given).ok()?.ending.streamed,
        };
        Some(streamed as usize)
    }

    fn count_after(&self, cue: Cue) -> Count {
        Count {
            ticks: self.count.ticks + u64::from(matches!(cue, Cue::Tick)),
            turns: self.count.turns + u64::from(matches!(cue, Cue::Turn)),
            moves: self.count.moves + u64::from(self.script.is_at_a_move()),
        }
    }

    fn end(&mut self, digest: u64) -> Result<bool, PlaythroughError> {
        // An ending that is cut short is read again when more has come.
        let mut rest = self.script.tape().clone();
        let is_all_true = match &mut self.played {
            Played::Game(solo) => {
                let play = &mut solo.play;
                require(digest == play.game().digest(), FormatError::WrongResult)?;
                if !self.has_ending {
                    return Ok(true);
                }
                let saved = read_ending::<M>(&mut rest, play.given_rules())?;
                require(saved.state.game == *play.game(), FormatError::WrongResult)?;
                play.set_user_data(&saved.user_data);
                saved.state == play.now
            }
            Played::Match(versus) => {
                require(digest == versus.digest(), FormatError::WrongResult)?;
                let seats = versus.seats();
                let saved = SavedMatch::<M>::read(&mut rest, seats.len(), seats[0].given_rules())?;
                require(saved.is_of(versus), FormatError::WrongResult)?;
                versus.set_user_data(&saved.ending.user_data);
                true
            }
        };
        *self.script.tape_mut() = rest;
        Ok(is_all_true)
    }
}

/// A match passes over what this refuses, and so never writes it.
fn tick_match<M: Mode>(versus: &mut Match<M>, inputs: &[Input]) -> Result<(), PlaythroughError> {
    require(versus.outcome().is_none(), FormatError::AfterTheEnd)?;
    for (standing, &input) in versus.standings().iter().zip(inputs) {
        require(standing.is_in_play() || input == Input::NONE, FormatError::ExtraBytes)?;
    }
    Ok(versus.tick(inputs)?)
}

fn take_turn<M: Mode>(versus: &mut Match<M>, acts: &[SeatAct]) -> Result<(), PlaythroughError> {
    let mut turn = Vec::new();
    for &SeatAct { seat, ref act, .. } in acts {
        versus.expect_in_play(seat)?;
        match act {
            Act::Edit(recorded) => turn.push((seat, &recorded.edit)),
            Act::Forfeit => versus.forfeit(seat)?,
            &Act::Aim(target) => {
                require(versus.standings()[seat].target != target, FormatError::ExtraBytes)?;
                versus.aim(seat, target)?;
            }
        }
    }
    Ok(versus.play_turn(&turn)?)
}
