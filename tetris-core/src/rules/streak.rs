//! The combo and B2B that run from one lock to the next.

use super::settings::Rules;
use crate::board::{Board, Rows};
use crate::moves::Spin;
use crate::scoring::{ChainAttack, Clear};

/// What earlier locks have left for the next: a combo, and back-to-back (B2B).
///
/// A search keeps one beside each board, to judge locks as a game does. It starts from
/// [`Game::streak`](crate::Game::streak).
///
/// ```
/// use tetris_core::{Attack, Board, Rules, Spin, Streak, clear_lines};
///
/// let (after, cleared) = clear_lines(&"##########".parse()?);
/// let before = Streak::NONE.with_combo(Some(1));
/// let (clear, next) = before.judge(&Rules::GUIDELINE, Spin::None, cleared, &after);
/// assert!(clear.is_perfect());
/// assert_eq!((Attack::GUIDELINE.rows(clear), next.combo()), (10, Some(2)));
/// # Ok::<(), tetris_core::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias("B2B", "REN"))]
pub struct Streak {
    /// How many pieces in a row have cleared lines: one more than the combo.
    pub(crate) clears: u32,
    /// How many clears in a row were difficult ones.
    pub(crate) chain: u32,
}

impl Streak {
    /// As at the start of a game.
    pub const NONE: Self = Self { clears: 0, chain: 0 };

    /// The [combo](Clear::combo) of the last lock, or `None` if it cleared nothing.
    pub const fn combo(self) -> Option<u32> {
        self.clears.checked_sub(1)
    }

    /// Whether the next difficult clear will be back-to-back.
    pub const fn has_back_to_back(self) -> bool {
        self.chain > 0
    }

    /// How many clears in a row were difficult ones, so far. That is the [chain](Clear::chain) of the
    /// next clear. A game counts beyond 1 only under an [attack that depends on it](ChainAttack).
    pub const fn chain(self) -> u32 {
        self.chain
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
        if back_to_back == self.has_back_to_back() {
            self
        } else {
            self.with_chain(back_to_back as u32)
        }
    }

    /// Sets the [chain](Self::chain).
    ///
    /// ```
    /// # use tetris_core::{Attack, ChainAttack, Rules, Spin, Streak, clear_lines};
    /// let surge = Attack::NONE.with_chain(ChainAttack::Surge { after: 4, base: 3 });
    /// let rules = Rules::MODERN.with_attack(surge);
    /// let (after, cleared) = clear_lines(&"##########".parse()?);
    /// let (single, _) = Streak::NONE.with_chain(6).judge(&rules, Spin::None, cleared, &after);
    /// assert_eq!(surge.rows(single), 3 + 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_chain(self, chain: u32) -> Self {
        Self { chain, ..self }
    }

    /// What a lock achieves with this spin, these rows and this board after them, and the streak
    /// that it leaves. A placement has its spin only from a search
    /// [with spins](crate::Search::with_spins).
    ///
    /// ```
    /// # use tetris_core::{Rules, Spin, Streak, clear_lines};
    /// let board = "
    ///     |#.........|
    ///     |##########|";
    /// let (after, cleared) = clear_lines(&board.parse()?);
    /// let (first, streak) = Streak::NONE.judge(&Rules::MODERN, Spin::Full, cleared, &after);
    /// let (second, _) = streak.judge(&Rules::MODERN, Spin::Full, cleared, &after);
    /// assert_eq!((first.combo(), first.is_back_to_back()), (Some(0), false));
    /// assert_eq!((second.combo(), second.is_back_to_back()), (Some(1), true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn judge(
        self,
        rules: &Rules<'_>,
        spin: Spin,
        cleared: Rows,
        after: &Board,
    ) -> (Clear, Self) {
        if cleared.is_empty() {
            return (Clear::new(0, spin), Self { clears: 0, ..self });
        }
        let clear = Clear::new(cleared.len() as u32, spin).with_perfect(after.is_empty());
        let is_promoted = clear.is_perfect() && rules.scoring.perfect_clear_is_difficult;
        let is_difficult =
            (clear.is_difficult() || is_promoted) && rules.scoring.back_to_back_percent.is_some();
        let is_kept =
            !is_difficult && clear.is_perfect() && rules.scoring.perfect_clear_keeps_chain;
        // Counting under other rules would change their digests.
        let is_counted = !matches!(rules.attack.chain, ChainAttack::Flat);
        let chain = match (is_difficult, is_counted) {
            (true, true) => self.chain.saturating_add(1),
            _ if is_kept => self.chain,
            _ => is_difficult.into(),
        };
        let clear = clear
            .with_combo(self.clears)
            .with_back_to_back(self.has_back_to_back() && is_difficult)
            .with_chain(if is_counted && !is_kept { self.chain } else { 0 });
        (clear, Self { clears: self.clears.saturating_add(1), chain })
    }
}
