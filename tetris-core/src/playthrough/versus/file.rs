//! The file of a match. `docs/specification.md` specifies it.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::play::{Match, check_seat_count};
use super::referee::Outcome;
use crate::error::require;
use crate::formats::{FormatError, MatchEnding, Tape};
use crate::modes::Mode;
use crate::owned_rules::OwnedRules;
use crate::playthrough::error::PlaythroughError;
use crate::playthrough::file::{
    begin_file, check_len, open, read_ending, read_start, streamed_len, write_ending,
};
use crate::playthrough::play::Playthrough;
use crate::playthrough::start::{Start, State};

impl<M: Mode> Match<M> {
    /// The file of the whole match, which can be [loaded](Self::load), [played back](crate::Playback) and
    /// [verified](crate::Verifier::verify_match). It has what each seat did, and no garbage: that follows.
    ///
    /// # Errors
    /// Those of [`Playthrough::save`].
    pub fn save(&self) -> Result<Vec<u8>, PlaythroughError> {
        let mut file = Vec::new();
        let transcript = begin_file(&self.start, self.seats.len(), &mut file)?;
        transcript.finish(&self.log, self.digest(), &mut file);
        let ending = MatchEnding {
            ticks: self.ticks,
            standings: self.standings.clone(),
            held: self.held.clone(),
            user_data: self.user_data().into(),
            streamed: streamed_len(self.streamed),
        };
        ending.write(&mut file);
        for play in &self.seats {
            write_ending(&play.now, &[], 0, &mut file)?;
        }
        check_len(file.len())?;
        Ok(file)
    }

    /// The bytes of the file that are new since the last call, as in [`Playthrough::stream`].
    ///
    /// # Errors
    /// Only the first call can fail, for its rules or its mode as `save` would.
    pub fn stream(&mut self) -> Result<Vec<u8>, PlaythroughError> {
        let mut bytes = Vec::new();
        let transcript = match &mut self.streamed {
            Some(transcript) => transcript,
            none => none.insert(begin_file(&self.start, self.seats.len(), &mut bytes)?),
        };
        transcript.stream(&mut self.log, &mut bytes);
        Ok(bytes)
    }

    /// Goes on from a file, as [`Playthrough::load`] does.
    ///
    /// # Errors
    /// If the file has more than 64 MiB, is not whole and sound, or is of another mode or of a game alone.
    pub fn load(file: &[u8]) -> Result<Self, PlaythroughError> {
        let mut opening = open(file)?;
        let (Some(head), Some(seats)) = (opening.head.take(), opening.seats) else {
            return Err(PlaythroughError::WrongSeats { found: 1, expected: None });
        };
        check_seat_count(seats)?;
        let start = read_start::<M>(head, &mut opening)?;
        let (log, digest, mut rest) = opening.log()?;
        let SavedMatch { ending, states } = SavedMatch::<M>::read(&mut rest, seats, &start.rules)?;
        let mut seats = Vec::new();
        for state in states {
            let resumed = Start { rules: start.rules.clone(), seed: None, state: state.clone() };
            seats.push(Playthrough::at(state, resumed)?);
        }
        let mut versus = Self {
            seats,
            start: Arc::new(start),
            outcome: Outcome::of(&ending.standings),
            standings: ending.standings,
            ticks: ending.ticks,
            log,
            held: ending.held,
            streamed: None,
            user_data: Some(ending.user_data.into()),
        };
        versus.forget_events();
        require(versus.digest() == digest, FormatError::WrongResult)?;
        require(versus.is_possible(), FormatError::Invalid("no match has such standings"))?;
        Ok(versus)
    }

    /// All that playing on relies on.
    fn is_possible(&self) -> bool {
        let seats = self.seats.len();
        let mut in_play = 0;
        for (seat, (standing, play)) in self.standings.iter().zip(&self.seats).enumerate() {
            let others = [Some(standing.target), standing.last_attacker, standing.knocked_out_by];
            let is_over = play.game().is_over() || standing.has_forfeited;
            if others.into_iter().flatten().any(|other| other >= seats || other == seat)
                || standing.place.is_some_and(|place| !(1..=seats).contains(&place))
                || (standing.is_in_play() && is_over)
            {
                return false;
            }
            in_play += usize::from(standing.is_in_play());
        }
        if self.outcome.is_some() { in_play == 0 } else { in_play >= 2 }
    }
}

/// What a file says of its match at the end.
pub(in crate::playthrough) struct SavedMatch<M> {
    pub ending: MatchEnding,
    pub states: Vec<State<M>>,
}

impl<M: Mode> SavedMatch<M> {
    pub fn read(
        bytes: &mut Tape,
        seats: usize,
        given: &OwnedRules,
    ) -> Result<Self, PlaythroughError> {
        let ending = MatchEnding::read(bytes, seats)?;
        let mut states = Vec::new();
        for _ in 0..seats {
            let saved = read_ending(bytes, given)?;
            require(saved.user_data.is_empty() && saved.streamed == 0, FormatError::ExtraBytes)?;
            states.push(saved.state);
        }
        Ok(Self { ending, states })
    }

    pub fn is_of(&self, versus: &Match<M>) -> bool {
        self.ending.ticks == versus.ticks
            && self.ending.standings == versus.standings
            && self.ending.held == versus.held
            && self.states.iter().eq(versus.seats.iter().map(|play| &play.now))
    }
}
