use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::RulesError;
use crate::game::{Edit, Events, Game};
use crate::rules::Rules;
use crate::time::Span;

/// A way to play: a few lines that change the rules, read [`Events`] and make [`Edit`]s. See
/// [the manual](crate::manual::modes).
///
/// All that a mode does must follow from its own state, the seed and the game, so that a
/// [`Verifier`](crate::Verifier) can do it again. All of that state must be saved. It is saved with the
/// names of its fields, so a later version of the mode can add one under `#[serde(default)]`.
///
/// `()` is no mode. To choose one at run time, make an enum of your modes, and use an `Option` of that
/// if there may be none.
///
/// ```
/// use serde::{Deserialize, Serialize};
/// use tetris_core::{Button, Edit, Events, Game, Mode, Playthrough, Rules};
///
/// /// A row of garbage rises with every piece.
/// #[derive(Clone, PartialEq, Serialize, Deserialize)]
/// struct Flood;
///
/// impl Mode for Flood {
///     fn name(&self) -> &str {
///         "flood"
///     }
///
///     fn next_edit(&mut self, _: &Rules, game: &Game, events: &Events) -> Option<Edit> {
///         let is_due = events.lock().is_some() && !game.is_over();
///         is_due.then_some(Edit::RaiseGarbage { rows: 1, hole: 0 })
///     }
/// }
///
/// let mut play = Playthrough::new(Rules::MODERN, 7).with_mode(Flood)?;
/// play.tick(Button::HardDrop.into());
/// assert_eq!(play.game().board().to_string().lines().last(), Some(".#########"));
/// # Ok::<(), tetris_core::ModeError>(())
/// ```
pub trait Mode: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The name that its files carry, so that no other mode takes them for its own. It is not empty.
    fn name(&self) -> &str;

    /// Refuses rules for a new game, such as those with a setting that the mode would replace.
    /// [`with_mode`](crate::Playthrough::with_mode) asks. Opening a file does not, so a check can be
    /// added later.
    ///
    /// # Errors
    /// If the game would not be the one that these rules ask for.
    fn check(&self, given: &Rules<'_>) -> Result<(), RulesError> {
        _ = given;
        Ok(())
    }

    /// Gets ready for a new game of this seed, before it is asked for rules or edits.
    fn start(&mut self, seed: u64) {
        _ = seed;
    }

    /// The rules in force, made from those that the playthrough was given. It is asked at the start,
    /// and again whenever the mode's state has changed. So keep in that state all that they depend on.
    ///
    /// # Errors
    /// If the mode does not suit these rules.
    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        Ok(given)
    }

    /// The edit that is due, if any. It is asked at the start, and after each tick and each edit with
    /// what came of that. So it is asked again after its own edit, until it gives `None`. Only a change
    /// of the player's handling is kept from it.
    fn next_edit(&mut self, rules: &Rules<'_>, game: &Game, events: &Events) -> Option<Edit> {
        _ = (rules, game, events);
        None
    }

    /// How far the player has got, for the screen. If that has a goal, a [`Verifier`](crate::Verifier)
    /// demands that it is met.
    fn progress(&self, game: &Game) -> Option<Progress> {
        _ = game;
        None
    }

    /// Whether it has keys of its own. If not, a verifier refuses a [command](Edit::Command).
    fn has_commands(&self) -> bool {
        true
    }
}

impl Mode for () {
    fn name(&self) -> &str {
        ""
    }

    fn has_commands(&self) -> bool {
        false
    }
}

impl<M: Mode> Mode for Option<M> {
    fn name(&self) -> &str {
        self.as_ref().map_or("", M::name)
    }

    fn check(&self, given: &Rules<'_>) -> Result<(), RulesError> {
        match self {
            Some(mode) => mode.check(given),
            None => Ok(()),
        }
    }

    fn start(&mut self, seed: u64) {
        self.iter_mut().for_each(|mode| mode.start(seed));
    }

    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        self.as_ref().map_or(Ok(given), |mode| mode.rules(given))
    }

    #[inline]
    fn next_edit(&mut self, rules: &Rules<'_>, game: &Game, events: &Events) -> Option<Edit> {
        self.as_mut()?.next_edit(rules, game, events)
    }

    fn progress(&self, game: &Game) -> Option<Progress> {
        self.as_ref()?.progress(game)
    }

    fn has_commands(&self) -> bool {
        self.as_ref().is_some_and(M::has_commands)
    }
}

/// What a [`Mode`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// What is counted, in a player's words, such as `rows dug`.
    pub label: &'static str,
    /// The count so far.
    pub count: u32,
    /// The count that wins, if one does.
    pub goal: Option<u32>,
    /// The time until the count next grows, if it does so by the clock.
    pub next_in: Option<Span>,
}

impl Progress {
    /// A count of something, with or without a goal.
    pub const fn new(label: &'static str, count: u32, goal: Option<u32>) -> Self {
        Self { label, count, goal, next_in: None }
    }

    /// The same count, which will grow after this much time.
    #[must_use]
    pub const fn with_next_in(self, time: Span) -> Self {
        Self { next_in: Some(time), ..self }
    }
}
