//! Deciding whether a file is an honest game.

use alloc::sync::Arc;
use core::fmt;

use super::error::{ModeError, PlaythroughError};
use super::file::{expect_seats, open, read_start};
use super::play::{Playthrough, is_shown_to_mode};
use super::rerun::{Played, Rerun, Solo};
use super::running::Running;
use super::start::{Start, rules_of};
use super::versus::{Match, check_seat_count};
use crate::error::require;
use crate::formats::{Cue, FormatError, Opening, Policy, SeatAct};
use crate::game::Edit;
use crate::modes::Mode;
use crate::owned_rules::OwnedRules;
use crate::rules::Rules;

/// A server's check of a file: it plays the game again under its own rules and mode. See
/// [the manual](crate::manual::score_server).
///
/// Unless told otherwise it accepts only the new game of this seed, played by the buttons alone, as
/// [`Policy::STRICT`] demands. The edits must be exactly the mode's, but for the player's
/// [commands](Edit::Command) to a mode that has some.
///
/// It reads the file of a [`Playthrough`], and also a replay that a [`Recorder`](crate::Recorder) wrote.
///
/// ```
/// use tetris_core::{Button, FormatError, Playthrough, Rules, Verifier};
///
/// let mut play = Playthrough::new(Rules::MODERN, 7);
/// play.tick(Button::HardDrop.into());
/// let upload = play.save()?;
///
/// assert_eq!(Verifier::new(Rules::MODERN, 7).verify(&upload)?.game().score(), 38);
/// let refusal = Verifier::new(Rules::MODERN, 8).verify(&upload).unwrap_err();
/// assert_eq!(refusal, FormatError::WrongStart.into());
/// # Ok::<(), tetris_core::PlaythroughError>(())
/// ```
#[derive(Clone)]
pub struct Verifier<M: Mode = ()> {
    rules: OwnedRules,
    seed: u64,
    mode: M,
    policy: Policy,
    allows: Arc<dyn Fn(&Edit) -> bool + Send + Sync>,
    garbage: u64,
    limit: Option<u64>,
}

impl Verifier {
    /// Demands the game that [`Playthrough::new`] starts from these rules and this seed. They are the
    /// server's own rules, before a mode has changed them, and never those that a file brings.
    pub fn new(rules: impl Into<OwnedRules>, seed: u64) -> Self {
        Self {
            rules: rules.into(),
            seed,
            mode: (),
            policy: Policy::STRICT,
            allows: Arc::new(|_| false),
            garbage: 0,
            limit: None,
        }
    }

    /// Demands this mode, as it was given to [`Playthrough::with_mode`].
    pub fn with_mode<M: Mode>(self, mode: M) -> Verifier<M> {
        let Self { rules, seed, mode: (), policy, allows, garbage, limit } = self;
        Verifier { rules, seed, mode, policy, allows, garbage, limit }
    }
}

impl<M: Mode> Verifier<M> {
    /// Sets what it accepts, in place of [`Policy::STRICT`].
    ///
    /// ```
    /// # use tetris_core::{Edit, Handling, Playthrough, Policy, Rules, Span, Verifier};
    /// let fastest = Handling::FASTEST.with_das(Span::millis(50));
    /// let policy = Policy::STRICT.with_handling_limits(fastest);
    /// let verifier = Verifier::new(Rules::MODERN, 7).with_policy(policy);
    /// for (das, is_fair) in [(90, true), (0, false)] {
    ///     let mut play = Playthrough::new(Rules::MODERN, 7);
    ///     play.edit(Edit::Handling(fastest.with_das(Span::millis(das))))?;
    ///     assert_eq!(verifier.verify(&play.save()?).is_ok(), is_fair);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_policy(self, policy: Policy) -> Self {
        Self { policy, ..self }
    }

    /// What it accepts.
    pub fn policy(&self) -> Policy {
        self.policy
    }

    /// Also accepts the edits for which `allows` is true, at any moment, such as the
    /// [whole moves](Edit::Play) of a bot. An edit takes no time, so the clock of such a game means nothing.
    #[must_use]
    pub fn with_edits(self, allows: impl Fn(&Edit) -> bool + Send + Sync + 'static) -> Self {
        Self { allows: Arc::new(allows), ..self }
    }

    /// Demands that the game receives exactly this many rows of garbage: those that the opponents sent.
    /// When they came is not checked, so it does not show that a player has put them off.
    #[must_use]
    pub fn with_garbage(self, rows: u64) -> Self {
        Self { garbage: rows, ..self }
    }

    /// Sets how many ticks the file may have, and as many edits, in place of the default. That is
    /// 5,184,000, a day at 60 Hz, and `2 / n` of it for a match of `n` seats.
    #[must_use]
    pub fn with_limit(self, ticks: u64) -> Self {
        Self { limit: Some(ticks), ..self }
    }

    /// Plays the file, and gives the playthrough at its end. Of that, only the
    /// [user's own bytes](Playthrough::user_data) are taken on trust.
    ///
    /// # Errors
    /// If the file is not whole and sound, or is not such a game.
    pub fn verify(&self, file: &[u8]) -> Result<Playthrough<M>, PlaythroughError> {
        let rerun = self.play_through(file, 1)?;
        let received = rerun.garbage_received;
        if received != self.garbage {
            return Err(PlaythroughError::WrongGarbage { received, expected: self.garbage });
        }
        let play = rerun.seats()[0].clone();
        let mode_goal = play.progress().and_then(|it| Some(it.count >= it.goal?));
        self.policy.check_goal(play.rules(), play.game(), mode_goal)?;
        // To outlast a time limit is not to solve a puzzle.
        if play.given_rules().puzzle().is_some_and(|puzzle| puzzle.goal().is_some()) {
            self.policy.check_met(mode_goal == Some(true))?;
        }
        Ok(play)
    }

    /// The same for the file of a [`Match`] of this many seats. Its goal is to have an outcome, and its
    /// seats may aim and forfeit. It is held to its own garbage, whatever `with_garbage` says.
    ///
    /// # Errors
    /// If the file is not whole and sound, or is not such a match, or no match has this many seats.
    pub fn verify_match(&self, file: &[u8], seats: usize) -> Result<Match<M>, PlaythroughError> {
        check_seat_count(seats)?;
        let Played::Match(versus) = self.play_through(file, seats)?.played else {
            return Err(PlaythroughError::WrongSeats { found: 1, expected: None });
        };
        self.policy.check_met(versus.outcome().is_some())?;
        Ok(*versus)
    }

    fn play_through(&self, file: &[u8], seats: usize) -> Result<Rerun<M>, PlaythroughError> {
        let mut opening = open(file)?;
        expect_seats(&opening, seats)?;
        let has_ending = opening.head.is_some();
        let start = self.check_start(&mut opening)?;
        let mut rerun = Rerun::new(start, opening, has_ending)?;

        let limit = self.limit.unwrap_or(rerun.script.default_limit());
        let mut scout = rerun.script.clone();
        let scouted = scout.skim();
        scout.count().check(limit)?;
        scouted?;
        loop {
            let cue = rerun.peek(limit)?;
            rerun.script.correct_edits(&self.policy);
            self.check_cue(&rerun, cue)?;
            if let Some(is_all_true) = rerun.perform(cue)? {
                require(is_all_true, FormatError::WrongResult)?;
                let is_all = rerun.script.tape_mut().next().is_none() && !rerun.script.is_padded();
                require(is_all, FormatError::ExtraBytes)?;
                return Ok(rerun);
            }
        }
    }

    /// The verifier's own start, with the file's handling.
    fn check_start(&self, opening: &mut Opening) -> Result<Start<M>, PlaythroughError> {
        let claimed = opening.head.take().map(|head| read_start::<M>(head, opening)).transpose()?;
        let mut mode = Running::new(&self.rules, self.mode.clone()).map_err(ModeError::Rules)?;
        mode.start(self.seed);
        if let Some(claimed) = &claimed
            && claimed.state.mode.name() != mode.name()
        {
            return Err(PlaythroughError::OtherMode(claimed.state.mode.name().into()));
        }
        let given = self.check_rules(opening, &mode, claimed.as_ref().map(|start| &start.rules))?;
        let mut start = Start::new(given.clone(), self.seed, self.mode.clone())?;
        let rules = rules_of(&start.state.mode, &given)?;

        let game = match claimed {
            // Others may load this file once it is accepted, so all that it says must be true.
            Some(Start { seed, state, .. }) => {
                let is_same = state.stats == start.state.stats
                    && state.mode == start.state.mode
                    && seed.is_none_or(|seed| seed == self.seed);
                require(is_same, FormatError::WrongStart)?;
                state.game
            }
            None => opening.game(&rules)?,
        };
        require(game.is_as_new(&rules, start.state.game), FormatError::WrongStart)?;
        if let Some(own) = game.handling {
            self.allow(&rules, &Edit::Handling(own))?;
        }
        start.state.game = game;
        Ok(start)
    }

    /// The verifier's own rules, at the revision that the file was played under. Those that the file
    /// claims are only compared.
    fn check_rules(
        &self,
        opening: &Opening,
        mode: &Running<M>,
        claimed: Option<&OwnedRules>,
    ) -> Result<OwnedRules, PlaythroughError> {
        let own = self.rules.get();
        let mut revision = opening.played_under(&rules_of(mode, &self.rules)?)?.revision();
        if let Some(claimed) = claimed {
            require(claimed.setup == self.rules.setup, FormatError::WrongRules)?;
            let claimed = claimed.get();
            // A mode may hide a setting from the header's fingerprint, and with it a correction.
            if !claimed.plays_like(own) {
                revision = revision.min(claimed.revision());
            }
            let is_own = claimed.plays_like(&own.at_revision(claimed.revision()));
            require(is_own, FormatError::WrongRules)?;
        }
        self.policy.check_revision(revision, own.revision())?;
        if revision == own.revision() {
            Ok(self.rules.clone())
        } else {
            Ok(self.rules.at_revision(revision))
        }
    }

    fn check_cue(&self, rerun: &Rerun<M>, cue: Cue) -> Result<(), PlaythroughError> {
        let acts = rerun.script.acts();
        if let Played::Game(solo) = &rerun.played {
            let Solo { play, due, .. } = solo.as_ref();
            let edit = acts.first().and_then(SeatAct::edit);
            match (due.as_ref().map_err(|fault| *fault)?, edit) {
                (Some(due), Some(edit)) if due == edit => return Ok(()),
                (Some(_), Some(edit)) if !is_shown_to_mode(edit) => {}
                (Some(_), _) => return Err(PlaythroughError::MissingEdit(rerun.count.ticks)),
                (None, _) => {}
            }
            require(!matches!(cue, Cue::Tick) || !play.game().is_over(), FormatError::AfterTheEnd)?;
        }
        for act in acts {
            // A seat that does not exist is for the match to refuse.
            if let (Some(edit), Some(play)) = (act.edit(), rerun.seats().get(act.seat))
                && !(matches!(edit, Edit::Command(_)) && self.mode.has_commands())
            {
                self.allow(play.rules(), edit)?;
            }
        }
        Ok(())
    }

    fn allow(&self, rules: &Rules<'_>, edit: &Edit) -> Result<(), FormatError> {
        if (self.allows)(edit) { Ok(()) } else { self.policy.check_edit(rules, edit) }
    }
}

impl<M: Mode> fmt::Debug for Verifier<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rules, seed, mode, policy, garbage, limit, .. } = self;
        f.debug_struct("Verifier")
            .field("rules", rules)
            .field("seed", seed)
            .field("mode", &mode.name())
            .field("policy", policy)
            .field("garbage", garbage)
            .field("limit", limit)
            .finish_non_exhaustive()
    }
}
