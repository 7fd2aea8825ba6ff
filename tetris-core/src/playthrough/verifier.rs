//! Deciding whether a file is an honest game.

use alloc::sync::Arc;
use core::fmt;

use super::error::PlaythroughError;
use super::file::read_start;
use super::mode::Mode;
use super::play::{Playthrough, is_shown_to_mode};
use super::playback::{Playback, Tape};
use super::start::{Start, State, rules_of};
use crate::error::require;
use crate::formats::{FormatError, Opening, Step};
use crate::game::Edit;
use crate::owned_rules::OwnedRules;

/// A server's check of a file: it plays the game again under its own rules and mode.
///
/// Unless told otherwise it accepts only the new game of this seed, under this revision of these rules,
/// with the rules' own handling, no garbage from outside, and at most 24 hours' worth of ticks and as
/// many edits. The edits must be exactly the mode's, but for the player's [commands](Edit::Command).
///
/// It reads the file of a [`Playthrough`], and also a replay that a [`Recorder`](crate::Recorder) wrote.
/// A game may stop before it is over, so check [`is_over`](crate::Game::is_over) if that matters.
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
    allows: Arc<dyn Fn(&Edit) -> bool + Send + Sync>,
    garbage: u64,
    limit: Option<u64>,
}

impl Verifier {
    /// Demands the game that [`Playthrough::new`] starts from these rules and this seed. They are the
    /// rules as given, before a mode has changed them.
    pub fn new(rules: impl Into<OwnedRules>, seed: u64) -> Self {
        let (rules, allows) = (rules.into(), Arc::new(|_: &Edit| false));
        Self { rules, seed, mode: (), allows, garbage: 0, limit: None }
    }

    /// Demands this mode, as it was given to [`Playthrough::with_mode`].
    pub fn with_mode<M: Mode>(self, mode: M) -> Verifier<M> {
        let Self { rules, seed, mode: (), allows, garbage, limit } = self;
        Verifier { rules, seed, mode, allows, garbage, limit }
    }
}

impl<M: Mode> Verifier<M> {
    /// Also accepts the edits for which `allows` is true, at any moment. It is asked about a handling
    /// that the game has from its start too.
    ///
    /// ```
    /// # use tetris_core::{Edit, Playthrough, Rules, Span, Verifier};
    /// // Limit every part of a handling. Here the player may choose a DAS, and nothing else.
    /// let usual = Rules::MODERN.handling();
    /// let verifier = Verifier::new(Rules::MODERN, 7).with_edits(move |edit| {
    ///     matches!(edit, Edit::Handling(own)
    ///         if own.das() >= Span::millis(50) && *own == usual.with_das(own.das()))
    /// });
    /// for (das, is_fair) in [(90, true), (0, false)] {
    ///     let mut play = Playthrough::new(Rules::MODERN, 7);
    ///     play.edit(Edit::Handling(usual.with_das(Span::millis(das))))?;
    ///     assert_eq!(verifier.verify(&play.save()?).is_ok(), is_fair);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Sets how many ticks the file may have, and as many edits.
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
        let mut opening = Tape::open(file)?;
        let has_ending = opening.head.is_some();
        let mut playback = Playback::at(self.check_start(&mut opening)?, opening, has_ending)?;
        if let Some(limit) = self.limit {
            playback = playback.with_limit(limit);
        }
        loop {
            let step = playback.steps.next()?;
            if playback.due?.is_some() && !matches!(step, Step::Edit) {
                let played = playback.ticks() - u64::from(matches!(step, Step::Tick(_)));
                return Err(PlaythroughError::MissingEdit(played));
            }
            match step {
                Step::Tick(input) => _ = playback.tick(input),
                Step::Edit => self.check_edit(&mut playback)?,
                Step::Garbage(rows) => playback.garbage(rows),
                Step::End { digest } => return self.check_end(playback, digest),
            }
        }
    }

    /// The verifier's own start, with the file's handling.
    fn check_start(&self, opening: &mut Opening<Tape>) -> Result<Start<M>, PlaythroughError> {
        let mut start = Start::new(self.rules.clone(), self.seed, self.mode.clone())?;
        let rules = rules_of(&start.state.mode, &self.rules)?;
        let claimed = opening.head.take().map(|head| read_start::<M>(head, opening)).transpose()?;
        if let Some(Start { state: State { mode, .. }, .. }) = &claimed
            && mode.name() != self.mode.name()
        {
            return Err(PlaythroughError::OtherMode(mode.name().into()));
        }
        let revision = opening.played_under(&rules)?.revision();
        if revision != rules.revision() {
            return Err(PlaythroughError::EarlierRevision(revision));
        }

        let game = match claimed {
            // Others may load this file once it is accepted, so all that it says must be true.
            Some(Start { rules, seed, state: State { game, stats, mode } }) => {
                require(
                    rules.get().fingerprint() == self.rules.get().fingerprint(),
                    FormatError::WrongRules,
                )?;
                let is_same =
                    (stats, mode) == (start.state.stats.clone(), start.state.mode.clone());
                require(
                    is_same && seed.is_none_or(|seed| seed == self.seed),
                    FormatError::WrongStart,
                )?;
                game
            }
            None => opening.game(&rules)?,
        };
        require(game.is_new(&rules, self.seed), FormatError::WrongStart)?;
        game.handling.map_or(Ok(()), |own| self.allow(&Edit::Handling(own)))?;
        start.state.game = game;
        Ok(start)
    }

    fn check_edit(&self, playback: &mut Playback<M>) -> Result<(), PlaythroughError> {
        let edit = playback.next_edit()?.edit;
        match playback.due? {
            Some(due) if due == edit => {}
            Some(_) if is_shown_to_mode(&edit) => {
                return Err(PlaythroughError::MissingEdit(playback.ticks()));
            }
            _ if matches!(edit, Edit::Command(_)) => {}
            _ => self.allow(&edit)?,
        }
        // Made as it is today, whichever version the file claims to have made it.
        playback.edit(&edit.into()).map(drop)
    }

    fn allow(&self, edit: &Edit) -> Result<(), FormatError> {
        require((self.allows)(edit), FormatError::EditNotAllowed(edit.name()))
    }

    fn check_end(
        &self,
        mut playback: Playback<M>,
        digest: u64,
    ) -> Result<Playthrough<M>, PlaythroughError> {
        let claimed = playback.end(digest)?;
        require(claimed.is_none_or(|state| state == playback.play.now), FormatError::WrongResult)?;
        let (received, expected) = (playback.garbage_received(), self.garbage);
        if received != expected {
            return Err(PlaythroughError::WrongGarbage { received, expected });
        }
        Ok(playback.play)
    }
}

impl<M: Mode> fmt::Debug for Verifier<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rules, seed, mode, garbage, limit, .. } = self;
        f.debug_struct("Verifier")
            .field("rules", rules)
            .field("seed", seed)
            .field("mode", &mode.name())
            .field("garbage", garbage)
            .field("limit", limit)
            .finish_non_exhaustive()
    }
}
