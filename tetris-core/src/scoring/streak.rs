//! The combo and B2B that run from one lock to the next.

use super::clear::Clear;
use super::points::Scoring;
use crate::board::{Board, Rows};
use crate::moves::Spin;

/// What earlier locks have left for the next: a combo, and back-to-back (B2B).
///
/// A search keeps one beside each board, to judge locks as a game does. It starts from
/// [`Game::streak`](crate::Game::streak).
///
/// ```
/// use tetris_core::{Attack, Board, Scoring, Spin, Streak, clear_lines};
///
/// let (after, cleared) = clear_lines(&"##########".parse()?);
/// let before = Streak::NONE.with_combo(Some(1));
/// let (clear, next) = before.judge(&Scoring::GUIDELINE, Spin::None, cleared, &after);
/// assert!(clear.is_perfect());
/// assert_eq!((Attack::GUIDELINE.rows(clear), next.combo()), (10, Some(2)));
/// # Ok::<(), tetris_core::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias("B2B", "REN"))]
pub struct Streak {
    /// How many pieces in a row have cleared lines: one more than the combo.
    pub(crate) clears: u32,
    /// The last clear was a difficult one.
    pub(crate) back_to_back: bool,
}

impl Streak {
    /// As at the start of a game.
    pub const NONE: Self = Self { clears: 0, back_to_back: false };

    /// The [combo](Clear::combo) of the last lock, or `None` if it cleared nothing.
    pub const fn combo(self) -> Option<u32> {
        self.clears.checked_sub(1)
    }

    /// Whether the next difficult clear will be back-to-back.
    pub const fn has_back_to_back(self) -> bool {
        self.back_to_back
    }

    /// Sets the [combo](Self::combo).
    #[must_use]
    pub const fn with_combo(self, combo: Option<u32>) -> Self {
        let clears = if let Some(combo) = combo { combo.saturating_add(1) } else { 0 };
        Self { clears, ..self }
    }

    /// Sets whether it [has back-to-back](Self::has_back_to_back).
    #[must_use]
    pub const fn with_back_to_back(self, back_to_back: bool) -> Self {
        Self { back_to_back, ..self }
    }

    /// What a lock achieves with this spin, these rows and this board after them, and the streak
    /// that it leaves. The table says whether there is back-to-back at all.
    #[inline]
    pub fn judge(
        self,
        scoring: &Scoring<'_>,
        spin: Spin,
        cleared: Rows,
        after: &Board,
    ) -> (Clear, Self) {
        if cleared.is_empty() {
            return (Clear::new(0, spin), Self { clears: 0, ..self });
        }
        let clear = Clear::new(cleared.len() as u32, spin);
        let is_difficult = clear.is_difficult() && scoring.back_to_back_percent.is_some();
        let clear = clear
            .with_combo(self.clears)
            .with_back_to_back(self.back_to_back && is_difficult)
            .with_perfect(after.is_empty());
        (clear, Self { clears: self.clears.saturating_add(1), back_to_back: is_difficult })
    }
}
