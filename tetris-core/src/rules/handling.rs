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
    /// Without a DAS cut or a misdrop guard.
    pub(super) const fn plain(das: Span, arr: Span, soft_drop: SoftDrop) -> Self {
        Self { das, arr, soft_drop, das_cut: Span::ZERO, misdrop_guard: Span::ZERO }
    }

    /// Sets how long left or right is held before it repeats: the delayed auto shift.
    #[must_use]
    pub const fn with_das(self, das: Span) -> Self {
        Self { das, ..self }
    }

    /// Sets the time between two repeated shifts: the auto repeat rate. Zero goes to the wall at once.
    #[must_use]
    pub const fn with_arr(self, arr: Span) -> Self {
        Self { arr, ..self }
    }

    /// Sets what the soft drop button does.
    ///
    /// # Errors
    /// If it is zero times gravity.
    pub const fn with_soft_drop(self, soft_drop: SoftDrop) -> Result<Self, RulesError> {
        const_try!(require(!matches!(soft_drop, SoftDrop::Times(0)), RulesError::ZeroSoftDrop));
        Ok(Self { soft_drop, ..self })
    }

    /// Sets how long a key that is held against a wall waits after a spawn or a turn (DCD). Without
    /// it, a player who lets go just after a hard drop sees the next piece fly to the wall.
    #[must_use]
    pub const fn with_das_cut(self, das_cut: Span) -> Self {
        Self { das_cut, ..self }
    }

    /// Sets how long hard drop is ignored after a piece has locked without one. A hard drop that
    /// comes a moment late then does not drop the next piece.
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
