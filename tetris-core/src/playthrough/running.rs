//! The mode that runs in a playthrough: the one that its rules name, or else the user's own.

use crate::error::{RulesError, require};
use crate::game::{Edit, Events, Game};
use crate::modes::{Mode, Progress, ReadyMode};
use crate::owned_rules::OwnedRules;
use crate::rules::Rules;

/// Each method is that of [`Mode`].
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Running<M> {
    /// If there is one, `own` is no mode.
    pub named: Option<ReadyMode>,
    pub own: M,
}

impl<M: Mode> Running<M> {
    /// A puzzle without a goal is only a position, in which any mode can start.
    pub fn new(rules: &OwnedRules, own: M) -> Result<Self, RulesError> {
        if own.name().is_empty() {
            return Ok(Self { named: rules.mode().cloned(), own });
        }
        let is_position = rules.puzzle().is_some_and(|puzzle| puzzle.goal().is_none());
        let is_free = rules.mode().is_none_or(|named| is_position && named.name() != own.name());
        require(is_free, RulesError::SecondMode)?;
        Ok(Self { named: None, own })
    }

    pub fn name(&self) -> &str {
        self.named.as_ref().map_or(self.own.name(), Mode::name)
    }

    pub fn start(&mut self, seed: u64) {
        self.named.start(seed);
        self.own.start(seed);
    }

    pub fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        self.own.rules(self.named.rules(given)?)
    }

    #[inline(always)]
    pub fn next_edit(&mut self, rules: &Rules<'_>, game: &Game, events: &Events) -> Option<Edit> {
        match &mut self.named {
            Some(named) => named.next_edit(rules, game, events),
            None => self.own.next_edit(rules, game, events),
        }
    }

    pub fn progress(&self, game: &Game) -> Option<Progress> {
        self.named.progress(game).or_else(|| self.own.progress(game))
    }
}
