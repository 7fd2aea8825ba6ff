//! How the keys feel.

use super::options::SoftDrop;
use crate::error::{RulesError, const_try, require};
use crate::time::Span;

/// How the keys feel: DAS, ARR, soft drop, DAS cut and the misdrop guard.
///
/// The rules have one for a start. A player's own goes into the game, at any time, by
/// [`Edit::Handling`](crate::Edit::Handling). It is saved with the game, and changes no fingerprint.
///
/// ```
/// use tetris_core::{Edit, Game, Rules, SoftDrop, Span};
///
/// let rules = Rules::MODERN;
/// let mine = rules.handling().with_das(Span::millis(100)).with_arr(Span::ZERO);
/// let mut game = Game::new(&rules, 7);
/// game.edit(&rules, Edit::Handling(mine.with_soft_drop(SoftDrop::Instant)?))?;
/// assert_eq!(game.handling(&rules).das(), Span::frames(6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("DAS", "ARR", "SDF", "DCD"))]
pub struct Handling {
    pub(crate) das: Span,
    pub(crate) arr: Span,
    pub(crate) soft_drop: SoftDrop,
    pub(crate) das_cut: Span,
    pub(crate) misdrop_guard: Span,
}

impl Handling {
    /// No DAS, no ARR and an instant soft drop. As a [limit](crate::Policy::with_handling_limits), it
    /// leaves the handling to the player.
    pub const FASTEST: Self = Self::plain(Span::ZERO, Span::ZERO, SoftDrop::Instant);

    /// Without a DAS cut or a misdrop guard.
    pub(super) const fn plain(das: Span, arr: Span, soft_drop: SoftDrop) -> Self {
        Self { das, arr, soft_drop, das_cut: Span::ZERO, misdrop_guard: Span::ZERO }
    }

    /// Sets how long left or right is held before it repeats: the delayed auto shift.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Rules, Span};
    /// let rules = Rules::MODERN.with_handling(Rules::MODERN.handling().with_das(Span::frames(5)));
    /// let (mut game, mut keys) = (Game::new(&rules, 7), Input::NONE);
    /// keys.set(Button::Left, true);
    /// assert!((0..6).filter(|_| game.advance(&rules, keys.take()).shifted()).eq([0, 5]));
    /// ```
    #[must_use]
    pub const fn with_das(self, das: Span) -> Self {
        Self { das, ..self }
    }

    /// Sets the time between two repeated shifts: the auto repeat rate. Zero goes to the wall at once.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Rules, Span};
    /// let rules = Rules::MODERN.with_handling(Rules::MODERN.handling().with_arr(Span::ZERO));
    /// let (mut game, mut keys) = (Game::new(&rules, 7), Input::NONE);
    /// keys.set(Button::Left, true);
    /// // One shift for the press, and all the rest when the DAS of 10 frames is over.
    /// assert!((0..30).filter(|_| game.advance(&rules, keys.take()).shifted()).eq([0, 10]));
    /// ```
    #[must_use]
    pub const fn with_arr(self, arr: Span) -> Self {
        Self { arr, ..self }
    }

    /// Sets what the soft drop button does.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Rules, SoftDrop, Span};
    /// let handling = Rules::MODERN.handling().with_soft_drop(SoftDrop::Every(Span::frames(4)))?;
    /// let rules = Rules::MODERN.with_handling(handling);
    /// let (mut game, mut keys) = (Game::new(&rules, 7), Input::NONE);
    /// keys.set(Button::SoftDrop, true);
    /// assert!(
    ///     (0..9).filter(|_| game.advance(&rules, keys.take()).rows_fallen() > 0).eq([0, 4, 8])
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is zero times gravity.
    pub const fn with_soft_drop(self, soft_drop: SoftDrop) -> Result<Self, RulesError> {
        const_try!(require(!matches!(soft_drop, SoftDrop::Times(0)), RulesError::ZeroSoftDrop));
        Ok(Self { soft_drop, ..self })
    }

    /// Sets how long a key that is held against a wall waits after a spawn or a turn (DCD). Without
    /// it, a player who lets go just after a hard drop sees the next piece fly to the wall.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Rules, Span};
    /// let handling = Rules::MODERN.handling().with_das_cut(Span::frames(4));
    /// let rules = Rules::MODERN.with_handling(handling);
    /// let (mut game, mut keys) = (Game::new(&rules, 7), Input::NONE);
    /// keys.set(Button::Left, true);
    /// for _ in 0..30 {
    ///     game.advance(&rules, keys.take());
    /// }
    /// keys.tap(Button::HardDrop);
    /// game.advance(&rules, keys.take());
    /// assert_eq!((1..99).find(|_| game.advance(&rules, keys.take()).shifted()), Some(4));
    /// ```
    #[must_use]
    pub const fn with_das_cut(self, das_cut: Span) -> Self {
        Self { das_cut, ..self }
    }

    /// Sets how long hard drop is ignored after a piece has locked without one. A hard drop that
    /// comes a moment late then does not drop the next piece.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Rules, Span};
    /// let handling = Rules::MODERN.handling().with_misdrop_guard(Span::millis(100));
    /// let rules = Rules::MODERN.with_handling(handling);
    /// let mut game = Game::new(&rules, 7);
    /// while game.pieces() == 0 {
    ///     game.advance(&rules, Input::NONE);
    /// }
    /// assert!(!game.advance(&rules, Button::HardDrop.into()).hard_dropped());
    /// ```
    #[must_use]
    #[doc(alias = "safe_lock")]
    pub const fn with_misdrop_guard(self, misdrop_guard: Span) -> Self {
        Self { misdrop_guard, ..self }
    }

    /// The [DAS](Self::with_das).
    pub const fn das(self) -> Span {
        self.das
    }

    /// The [ARR](Self::with_arr).
    pub const fn arr(self) -> Span {
        self.arr
    }

    /// What the soft drop button does.
    pub const fn soft_drop(self) -> SoftDrop {
        self.soft_drop
    }

    /// The [DAS cut](Self::with_das_cut).
    pub const fn das_cut(self) -> Span {
        self.das_cut
    }

    /// The [misdrop guard](Self::with_misdrop_guard).
    pub const fn misdrop_guard(self) -> Span {
        self.misdrop_guard
    }
}
