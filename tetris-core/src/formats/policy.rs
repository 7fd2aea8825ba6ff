//! What a file must be for its result to be trusted.

use super::edits::RecordedEdit;
use super::error::FormatError;
use crate::error::require;
use crate::game::{Edit, Game};
use crate::rules::{Goal, Handling, Rules, SoftDrop};
use crate::time::Span;

/// What a server accepts, in a `Verifier` and in [`Replay::verify_solo`](crate::Replay::verify_solo)
/// alike. See [the manual](crate::manual::score_server).
///
/// [`STRICT`](Self::STRICT) is the default, and each of the three settings loosens it in one way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Policy {
    earlier_revisions: bool,
    unmet_goal: bool,
    fastest_handling: Option<Handling>,
}

impl Policy {
    /// Accepts only the server's own rules at today's revision and with their own handling, a game that
    /// has met its goal if it has one, and no byte or step that is not part of that game.
    pub const STRICT: Self =
        Self { earlier_revisions: false, unmet_goal: false, fastest_handling: None };

    /// Also accepts a game from before a [correction](crate::manual::specification#revisions) to the server's
    /// rules, and plays it without that correction. This suits an archive. A new game can claim an earlier
    /// revision too, so it does not suit a leaderboard.
    #[must_use]
    pub const fn with_earlier_revisions(self, earlier_revisions: bool) -> Self {
        Self { earlier_revisions, ..self }
    }

    /// Also accepts a game that is lost, or stops, before the goal of its rules or its mode, and a match
    /// that stops before it has an outcome.
    #[must_use]
    pub const fn with_unmet_goal(self, unmet_goal: bool) -> Self {
        Self { unmet_goal, ..self }
    }

    /// Also accepts a handling of the player's own, at any moment, if each part of it is the rules' own
    /// or no faster than in `fastest`. [`Handling::FASTEST`] accepts all that a menu can offer.
    ///
    /// A soft drop with a pace of its own has no SDF to compare, so it must be the rules' own.
    ///
    /// ```
    /// # use tetris_core::{Policy, Rules, Span};
    /// // Any ARR, a DAS of 50 ms or more, and no faster soft drop than that of the rules.
    /// let fastest = Rules::MODERN.handling().with_das(Span::millis(50)).with_arr(Span::ZERO);
    /// let policy = Policy::STRICT.with_handling_limits(fastest);
    /// # assert_ne!(policy, Policy::STRICT);
    /// ```
    #[must_use]
    pub const fn with_handling_limits(self, fastest: Handling) -> Self {
        Self { fastest_handling: Some(fastest), ..self }
    }

    pub(crate) fn check_revision(&self, played: u32, own: u32) -> Result<(), FormatError> {
        require(self.earlier_revisions || played == own, FormatError::EarlierRevision(played))
    }

    /// The edit as it is to be made. Its id may claim an earlier release, as the rules may.
    pub(crate) fn as_made(&self, recorded: RecordedEdit) -> RecordedEdit {
        if self.earlier_revisions { recorded } else { recorded.edit.into() }
    }

    /// Judges an edit that is neither a mode's nor allowed by a function of the server's.
    pub(crate) fn check_edit(&self, rules: &Rules<'_>, edit: &Edit) -> Result<(), FormatError> {
        match (edit, self.fastest_handling) {
            (Edit::Handling(own), Some(fastest)) => check_handling(own, &rules.handling, &fastest),
            _ => Err(FormatError::EditNotAllowed(edit.name())),
        }
    }

    /// `mode_goal` tells whether the goal of the mode is reached, if it has one.
    pub(crate) fn check_goal(
        &self,
        rules: &Rules<'_>,
        game: &Game,
        mode_goal: Option<bool>,
    ) -> Result<(), FormatError> {
        let has_goal = rules.goal != Goal::Endless || mode_goal.is_some();
        let is_met = game.has_met_goal() || mode_goal == Some(true);
        self.check_met(is_met || !has_goal)
    }

    pub(crate) fn check_met(&self, is_met: bool) -> Result<(), FormatError> {
        require(self.unmet_goal || is_met, FormatError::UnmetGoal)
    }
}

fn check_handling(own: &Handling, usual: &Handling, fastest: &Handling) -> Result<(), FormatError> {
    let check_time = |name, part: fn(Handling) -> Span| {
        let is_within = part(*own) == part(*usual) || part(*own) >= part(*fastest);
        require(is_within, FormatError::HandlingTooFast(name))
    };
    check_time("DAS", Handling::das)?;
    check_time("ARR", Handling::arr)?;
    check_time("DAS cut", Handling::das_cut)?;
    check_time("misdrop guard", Handling::misdrop_guard)?;

    let is_within = match (own.soft_drop, fastest.soft_drop) {
        (SoftDrop::Times(_) | SoftDrop::Instant, SoftDrop::Instant) => true,
        (SoftDrop::Times(factor), SoftDrop::Times(most)) => factor <= most,
        _ => false,
    };
    require(
        is_within || own.soft_drop == usual.soft_drop,
        FormatError::HandlingTooFast("soft drop"),
    )
}
