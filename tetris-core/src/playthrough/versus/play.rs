//! Playing a match: ticks, turns, aims and forfeits.

use alloc::sync::Arc;
use alloc::{vec, vec::Vec};

use super::referee::{Fate, Outcome, Report, new_standings, settle};
use crate::error::require;
use crate::formats::{Act, Log, SeatAct, Transcript, match_digest};
use crate::game::{Edit, Events, Phase};
use crate::input::Input;
use crate::modes::Mode;
use crate::modes::ReadyMode;
use crate::owned_rules::OwnedRules;
use crate::playthrough::error::MatchError;
use crate::playthrough::play::Playthrough;
use crate::playthrough::start::Start;
use crate::standing::Standing;

const MOST_SEATS: usize = 100;

/// Two to 100 games that send each other garbage, as one value. See [the manual](crate::manual::versus).
///
/// All seats have the same rules, mode and pieces, and each has its own handling. A clone is a snapshot
/// for rollback, and costs no more after an hour than after a minute.
///
/// ```
/// use tetris_core::{Button, Input, Match, Outcome, Rules, Verifier};
///
/// let mut versus = Match::new(Rules::LEAGUE, 7, 2)?;
/// while versus.outcome().is_none() {
///     versus.tick(&[Button::HardDrop.into(), Input::NONE])?;
/// }
/// assert_eq!(versus.outcome(), Some(Outcome::Winner(1)));
///
/// let checked = Verifier::new(Rules::LEAGUE, 7).verify_match(&versus.save()?, 2)?;
/// assert_eq!(checked.digest(), versus.digest());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match<M: Mode = ()> {
    pub(super) start: Arc<Start<M>>,
    pub(super) seats: Vec<Playthrough<M>>,
    pub(super) standings: Vec<Standing>,
    pub(super) outcome: Option<Outcome>,
    pub(super) ticks: u64,
    pub(super) log: Log<SeatAct>,
    /// The buttons that each seat holds, as the log knows them.
    pub(super) held: Vec<Input>,
    pub(super) streamed: Option<Transcript>,
    pub(super) user_data: Option<Arc<[u8]>>,
}

/// A match in any of the [ready modes](ReadyMode), or in none.
pub type AnyMatch = Match<Option<ReadyMode>>;

impl Match {
    /// A new match, in the mode or the puzzle that a rules file has named, if any. The seed decides the pieces.
    ///
    /// # Errors
    /// If there are fewer than 2 seats, or more than 100.
    pub fn new(rules: impl Into<OwnedRules>, seed: u64, seats: usize) -> Result<Self, MatchError> {
        Self::of_copies(Playthrough::new(rules, seed), seats)
    }

    /// Starts over in this mode, as [`Playthrough::with_mode`] does.
    ///
    /// # Errors
    /// If the mode does not suit the rules, or its first edits are refused.
    pub fn with_mode<M: Mode>(self, mode: M) -> Result<Match<M>, MatchError> {
        self.begin_again(self.start.with_mode(mode)?)
    }
}

impl<M: Mode> Match<M> {
    /// A new match in which every seat starts as this playthrough did, such as from a
    /// [position of your own](Playthrough::from_game).
    ///
    /// # Errors
    /// Those of [`new`](Match::new).
    pub fn starting_as(play: &Playthrough<M>, seats: usize) -> Result<Self, MatchError> {
        Self::begin(Start::clone(&play.start), seats)
    }

    /// The next round: the new match of this seed, with the same rules, mode, handlings and own bytes.
    ///
    /// # Errors
    /// Those of [`with_mode`](Match::with_mode).
    pub fn restarted(&self, seed: u64) -> Result<Self, MatchError> {
        self.begin_again(self.start.again(seed)?)
    }

    /// Plays one tick of every seat that is in play, and then lets the attacks cross. Once the match is
    /// over it does nothing.
    ///
    /// # Errors
    /// If there is not one input for each seat.
    #[inline]
    pub fn tick(&mut self, inputs: &[Input]) -> Result<(), MatchError> {
        self.expect_one_for_each_seat(inputs.len())?;
        if self.outcome.is_some() {
            self.forget_events();
            return Ok(());
        }
        self.ticks = self.ticks.saturating_add(1);
        let mut is_eventful = false;
        let seats = self.seats.iter_mut().zip(&self.standings).zip(&mut self.held).zip(inputs);
        for (((play, standing), held), &input) in seats {
            if standing.is_in_play() {
                self.log.tick_of_seat(held, input);
                is_eventful |= rows_sent(play.tick(input)) > 0 || play.game().is_over();
            } else {
                self.log.tick_of_seat(held, Input::NONE);
                play.events.clear();
            }
        }
        if is_eventful {
            self.settle();
        }
        Ok(())
    }

    /// Plays a turn: makes the [whole move](Edit::Play), or any other edit, of every seat that is in play
    /// and has one, and then lets the attacks cross. Once the match is over it does nothing.
    ///
    /// # Errors
    /// If there is not one entry for each seat, or a game refuses its edit.
    pub fn play(&mut self, moves: &[Option<Edit>]) -> Result<(), MatchError> {
        self.expect_one_for_each_seat(moves.len())?;
        let mut turn = Vec::new();
        for (seat, edit) in moves.iter().enumerate() {
            if let Some(edit) = edit
                && self.standings[seat].is_in_play()
            {
                turn.push((seat, edit));
            }
        }
        self.play_turn(&turn)
    }

    /// Makes an edit in one seat, such as its [handling](Edit::Handling), or a whole move in a match by
    /// turns. Any attack crosses at once.
    ///
    /// # Errors
    /// If the seat is not in play, or its game refuses the edit.
    pub fn edit(&mut self, seat: usize, edit: Edit) -> Result<(), MatchError> {
        self.expect_in_play(seat)?;
        self.play_turn(&[(seat, &edit)])
    }

    /// Sends this seat's attacks to the target from now on, until that is out.
    ///
    /// # Errors
    /// If either is not in play, or they are the same.
    pub fn aim(&mut self, seat: usize, target: usize) -> Result<(), MatchError> {
        self.expect_in_play(seat)?;
        self.expect_in_play(target)?;
        require(seat != target, MatchError::AimAtItself)?;
        if self.standings[seat].target != target {
            self.standings[seat].target = target;
            self.log.extended(&SeatAct::alone(seat, Act::Aim(target)));
        }
        Ok(())
    }

    /// Takes a seat out, such as when its player has left. Nobody gets the credit.
    ///
    /// # Errors
    /// If it is not in play.
    pub fn forfeit(&mut self, seat: usize) -> Result<(), MatchError> {
        self.expect_in_play(seat)?;
        self.log.extended(&SeatAct::alone(seat, Act::Forfeit));
        self.standings[seat].has_forfeited = true;
        self.forget_events();
        self.settle();
        Ok(())
    }

    /// The game of each seat, to draw, or for a bot to look at. The replay of one has its garbage as if
    /// from outside, and goes back to where the match began or was loaded.
    pub fn seats(&self) -> &[Playthrough<M>] {
        &self.seats
    }

    /// How each seat stands.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// What happened to a seat in the last tick or turn, as [`Playthrough::tick`] gives it.
    pub fn events(&self, seat: usize) -> &[Events] {
        self.seats.get(seat).map_or(&[], |play| &play.events)
    }

    /// How it has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The seed, unless it began from a position.
    pub fn seed(&self) -> Option<u64> {
        self.start.seed
    }

    /// A hash of every game and standing, which is the same on every platform. Peers compare it.
    pub fn digest(&self) -> u64 {
        let games = Vec::from_iter(self.seats.iter().map(|play| play.game().digest()));
        match_digest(self.ticks, &self.standings, &games)
    }

    /// Your own bytes, such as the players' names. They are saved, and do not affect play.
    pub fn user_data(&self) -> &[u8] {
        self.user_data.as_deref().unwrap_or_default()
    }

    /// Replaces your [own bytes](Self::user_data).
    pub fn set_user_data(&mut self, bytes: &[u8]) {
        self.user_data = Some(bytes.into());
    }

    pub(in crate::playthrough) fn begin(start: Start<M>, seats: usize) -> Result<Self, MatchError> {
        Self::of_copies(Playthrough::begin(start)?, seats)
    }

    /// The playthrough has just begun.
    fn of_copies(play: Playthrough<M>, seats: usize) -> Result<Self, MatchError> {
        check_seat_count(seats)?;
        let mut versus = Self {
            start: play.start.clone(),
            seats: vec![play; seats],
            standings: new_standings(seats),
            outcome: None,
            ticks: 0,
            log: Log::EMPTY,
            held: vec![Input::NONE; seats],
            streamed: None,
            user_data: None,
        };
        // The games may be over from the start.
        versus.settle();
        versus.forget_events();
        Ok(versus)
    }

    /// Begins another match for the same players.
    fn begin_again<N: Mode>(&self, start: Start<N>) -> Result<Match<N>, MatchError> {
        let mut next = Match::begin(start, self.seats.len())?;
        next.user_data.clone_from(&self.user_data);
        let players = self.seats.iter().zip(&next.seats);
        next.play(&Vec::from_iter(players.map(|(before, play)| before.handling_for(play))))?;
        Ok(next)
    }

    /// The seats are in play, and in rising order.
    pub(in crate::playthrough) fn play_turn(
        &mut self,
        turn: &[(usize, &Edit)],
    ) -> Result<(), MatchError> {
        // A refusal must change nothing, so all but the first are tried on copies.
        for &(seat, &edit) in turn.iter().skip(1) {
            let play = &self.seats[seat];
            let mut copy = *play.game();
            copy.edit(play.rules(), edit).map_err(|cause| MatchError::Edit { seat, cause })?;
        }
        for (index, &(seat, &edit)) in turn.iter().enumerate() {
            self.seats[seat].edit(edit).map_err(|cause| MatchError::Edit { seat, cause })?;
            let ends_turn = index + 1 == turn.len();
            self.log.extended(&SeatAct { seat, act: Act::Edit(edit.into()), ends_turn });
        }
        for (seat, play) in self.seats.iter_mut().enumerate() {
            if turn.iter().all(|&(mover, _)| mover != seat) {
                play.events.clear();
            }
        }
        self.settle();
        Ok(())
    }

    #[inline(never)]
    fn settle(&mut self) {
        let reports = Vec::from_iter((0..self.seats.len()).map(|seat| self.report(seat)));
        for delivery in settle(&mut self.standings, &reports) {
            self.seats[delivery.target].receive_garbage(delivery.rows);
        }
        self.outcome = Outcome::of(&self.standings);
    }

    pub(super) fn forget_events(&mut self) {
        self.seats.iter_mut().for_each(|play| play.events.clear());
    }

    fn report(&self, seat: usize) -> Report {
        let standing = &self.standings[seat];
        let fate = match self.seats[seat].game().phase() {
            _ if !standing.is_in_play() => Fate::WasOut,
            _ if standing.has_forfeited => Fate::Loses,
            Phase::Over(reason) if reason.meets_goal() => Fate::MeetsGoal,
            Phase::Over(_) => Fate::Loses,
            _ => Fate::PlaysOn,
        };
        Report { sent: rows_sent(self.events(seat)), fate }
    }

    fn expect_one_for_each_seat(&self, given: usize) -> Result<(), MatchError> {
        let seats = self.seats.len();
        require(given == seats, MatchError::NotOneForEachSeat { given, seats })
    }

    pub(in crate::playthrough) fn expect_in_play(&self, seat: usize) -> Result<(), MatchError> {
        let standing = self.standings.get(seat).ok_or(MatchError::NoSuchSeat(seat))?;
        require(self.outcome.is_none(), MatchError::Over)?;
        require(standing.is_in_play(), MatchError::SeatIsOut(seat))
    }
}

pub(in crate::playthrough) fn check_seat_count(seats: usize) -> Result<(), MatchError> {
    require((2..=MOST_SEATS).contains(&seats), MatchError::SeatCount(seats))
}

/// By a lock, and by any rows that the mode has cleared after it.
#[inline]
fn rows_sent(events: &[Events]) -> u32 {
    let mut rows = 0_u32;
    for scored in events.iter().filter_map(|events| events.facts.scored.as_ref()) {
        rows = rows.saturating_add(scored.sent);
    }
    rows
}
