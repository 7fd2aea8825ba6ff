use super::clear::Clear;
use super::logarithm::{ONE, ln_1p};
use super::table::{LineTable, entry};
use crate::divide::divide;
use crate::error::{RulesError, const_try, require};
use crate::moves::Spin;

/// The garbage that a perfect clear sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PerfectClearAttack {
    /// This many rows, and nothing else.
    Instead(u32),
    /// This many rows on top of the rest.
    Added(u32),
}

/// What the length of a back-to-back chain does to an attack.
///
/// There are chains only under a scoring table
/// [with back-to-back](crate::Scoring::with_back_to_back_percent).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "B2B")]
pub enum ChainAttack {
    /// Nothing: every back-to-back clear adds the same.
    Flat,
    /// The bonus grows with the [chain](Clear::chain) `b` before the clear: by 1 row from `b = 3`, 2
    /// from 8 and 3 from 24. Exactly, from `b = 2` on it gains `floor(L) + (1 + fract(L)) / 3`,
    /// where `L = ln(1 + 0.8 b)`. The fraction counts under a combo multiplier.
    Growing,
    /// A long chain charges a surge, which the clear that breaks it releases.
    Surge {
        /// The longest chain that releases nothing.
        after: u32,
        /// A longer chain of `b` clears releases `b - after + base` rows.
        base: u32,
    },
}

/// How many rows of garbage a clear sends. The last entry of a list stands for all beyond it.
///
/// ```
/// # use tetris_core::{Attack, Clear, Spin};
/// assert_eq!(Attack::GUIDELINE.rows(Clear::new(2, Spin::Full).with_combo(2)), 5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attack<'a> {
    pub(crate) lines: LineTable<'a>,
    pub(crate) combos: &'a [u32],
    pub(crate) combo_multiplier: bool,
    pub(crate) back_to_back: u32,
    pub(crate) garbage_bonus: u32,
    pub(crate) chain: ChainAttack,
    pub(crate) perfect: PerfectClearAttack,
    pub(crate) scale: (u32, u32),
}

/// The rows of one attack, by what they are for.
#[derive(Clone, Copy)]
pub(crate) struct Parts {
    pub surge: u32,
    pub action: u32,
    pub perfect: u32,
}

impl Attack<'static> {
    /// Nothing sends or cancels garbage: a table to start from.
    pub const NONE: Self = Self {
        lines: LineTable([&[]; 3]),
        combos: &[],
        combo_multiplier: false,
        back_to_back: 0,
        garbage_bonus: 0,
        chain: ChainAttack::Flat,
        perfect: PerfectClearAttack::Added(0),
        scale: (1, 1),
    };

    /// The usual table of Guideline games.
    pub const GUIDELINE: Self = Self {
        lines: LineTable([&[0, 0, 1, 2, 4], &[0, 0, 1, 2, 4], &[0, 2, 4, 6]]),
        combos: &[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
        back_to_back: 1,
        perfect: PerfectClearAttack::Instead(10),
        ..Self::NONE
    };
}

impl<'a> Attack<'a> {
    /// Sets the rows for locking with this spin, by lines from 0.
    ///
    /// ```
    /// # use tetris_core::{Attack, Clear, Spin};
    /// let attack = Attack::NONE.with_lines(Spin::Full, &[0, 2, 5]);
    /// assert_eq!([1, 2, 3].map(|lines| attack.rows(Clear::new(lines, Spin::Full))), [2, 5, 5]);
    /// ```
    #[must_use]
    pub const fn with_lines(mut self, spin: Spin, rows: &'a [u32]) -> Self {
        self.lines.0[spin as usize] = rows;
        self
    }

    /// Sets the rows that a combo adds, by its count from 0.
    ///
    /// ```
    /// # use tetris_core::{Attack, Clear, Spin};
    /// let attack = Attack::GUIDELINE.with_combos(&[0, 1, 3]);
    /// assert_eq!(attack.rows(Clear::new(4, Spin::None).with_combo(2)), 4 + 3);
    /// ```
    #[must_use]
    pub const fn with_combos(self, rows: &'a [u32]) -> Self {
        Self { combos: rows, ..self }
    }

    /// Makes a combo of `c` multiply the rows for lines, spin and back-to-back by `1 + c / 4`. From
    /// `c = 2` on they are at least `ln(1 + 1.25 c)`, so that singles count too. Then they are
    /// rounded down.
    ///
    /// ```
    /// # use tetris_core::{Attack, Clear, Spin};
    /// let attack = Attack::GUIDELINE.with_combos(&[]).with_combo_multiplier(true);
    /// assert_eq!(attack.rows(Clear::new(4, Spin::None).with_combo(3)), 7);
    /// ```
    #[must_use]
    pub const fn with_combo_multiplier(self, on: bool) -> Self {
        Self { combo_multiplier: on, ..self }
    }

    /// Sets what the length of a back-to-back chain does.
    ///
    /// ```
    /// # use tetris_core::{Attack, ChainAttack, Clear, Spin};
    /// let attack = Attack::GUIDELINE.with_chain(ChainAttack::Surge { after: 4, base: 3 });
    /// assert_eq!(attack.rows(Clear::new(1, Spin::None).with_chain(6)), 5);
    /// ```
    #[must_use]
    pub const fn with_chain(self, chain: ChainAttack) -> Self {
        Self { chain, ..self }
    }

    /// Sets the rows that back-to-back adds.
    ///
    /// ```
    /// # use tetris_core::{Attack, Clear, Spin};
    /// let tetris = Clear::new(4, Spin::None).with_back_to_back(true);
    /// assert_eq!(Attack::GUIDELINE.with_back_to_back(2).rows(tetris), 4 + 2);
    /// ```
    #[must_use]
    #[doc(alias = "B2B")]
    pub const fn with_back_to_back(self, rows: u32) -> Self {
        Self { back_to_back: rows, ..self }
    }

    /// Sets the rows that a spin or a clear of four lines adds if it [clears garbage](Clear::with_garbage).
    /// Nothing multiplies them.
    ///
    /// ```
    /// # use tetris_core::{Attack, Clear, Spin};
    /// let quad = Clear::new(4, Spin::None).with_garbage(true);
    /// assert_eq!(Attack::GUIDELINE.with_garbage_bonus(1).rows(quad), 4 + 1);
    /// ```
    #[must_use]
    pub const fn with_garbage_bonus(self, rows: u32) -> Self {
        Self { garbage_bonus: rows, ..self }
    }

    /// Sets what a perfect clear sends.
    ///
    /// ```
    /// # use tetris_core::{Attack, Clear, PerfectClearAttack, Spin};
    /// let tetris = Clear::new(4, Spin::None).with_perfect(true);
    /// let rows = |perfect| Attack::GUIDELINE.with_perfect_clear(perfect).rows(tetris);
    /// assert_eq!(rows(PerfectClearAttack::Instead(6)), 6);
    /// assert_eq!(rows(PerfectClearAttack::Added(6)), 4 + 6);
    /// ```
    #[must_use]
    pub const fn with_perfect_clear(self, perfect: PerfectClearAttack) -> Self {
        Self { perfect, ..self }
    }

    /// Multiplies every attack by a fraction, before it is rounded down and before it cancels any
    /// garbage. The rows for a perfect clear and those of a surge are each rounded down by themselves.
    ///
    /// ```
    /// # use tetris_core::{Attack, Clear, Spin};
    /// assert_eq!(Attack::GUIDELINE.with_scale(3, 2)?.rows(Clear::new(4, Spin::None)), 6);
    /// # Ok::<(), tetris_core::RulesError>(())
    /// ```
    ///
    /// # Errors
    /// If the denominator is zero.
    pub const fn with_scale(self, numerator: u32, denominator: u32) -> Result<Self, RulesError> {
        const_try!(require(denominator > 0, RulesError::ZeroDenominator));
        Ok(Self { scale: (numerator, denominator), ..self })
    }

    /// The numerator and the denominator of what every attack is multiplied by.
    pub const fn scale(&self) -> (u32, u32) {
        self.scale
    }

    /// The rows for locking with this spin, by lines.
    pub const fn lines(&self, spin: Spin) -> &'a [u32] {
        self.lines.row(spin)
    }

    /// The rows that a combo adds, by its count.
    pub const fn combos(&self) -> &'a [u32] {
        self.combos
    }

    /// The rows that back-to-back adds.
    pub const fn back_to_back(&self) -> u32 {
        self.back_to_back
    }

    /// The rows that a spin or a clear of four lines adds if it clears garbage.
    pub const fn garbage_bonus(&self) -> u32 {
        self.garbage_bonus
    }

    /// Whether a combo multiplies the rows.
    pub const fn combo_multiplier(&self) -> bool {
        self.combo_multiplier
    }

    /// What the length of a back-to-back chain does.
    pub const fn chain(&self) -> ChainAttack {
        self.chain
    }

    /// What a perfect clear sends.
    pub const fn perfect_clear(&self) -> PerfectClearAttack {
        self.perfect
    }

    /// The rows that a clear is worth before any are cancelled: its [attack](crate::Lock::attack).
    pub fn rows(&self, clear: Clear) -> u32 {
        let Parts { surge, action, perfect } = self.parts(clear);
        action.saturating_add(perfect).saturating_add(surge)
    }

    #[inline(always)]
    pub(crate) fn parts(&self, clear: Clear) -> Parts {
        let perfect = match self.perfect {
            _ if !clear.is_perfect() => 0,
            PerfectClearAttack::Instead(rows) => {
                return Parts { surge: 0, action: 0, perfect: self.scaled(rows, 0) };
            }
            PerfectClearAttack::Added(rows) => rows,
        };
        let combo = clear.combo().map_or(0, |combo| entry(self.combos, combo));
        let surge = match self.chain {
            ChainAttack::Surge { after, base }
                if !clear.is_back_to_back() && clear.chain() > after =>
            {
                (clear.chain() - after).saturating_add(base)
            }
            _ => 0,
        };
        let (rows, fraction) = self.action_rows(clear);
        let bonus =
            if clear.has_garbage() && clear.is_difficult() { self.garbage_bonus } else { 0 };
        Parts {
            surge: self.scaled(surge, 0),
            action: self.scaled(rows.saturating_add(combo), fraction).saturating_add(bonus),
            perfect: self.scaled(perfect, 0),
        }
    }

    /// Scales whole rows and a part of a `ROW`, and rounds down.
    #[inline]
    fn scaled(&self, rows: u32, fraction: u64) -> u32 {
        if self.scale.0 == self.scale.1 {
            return rows;
        }
        let (numerator, denominator) = (u64::from(self.scale.0), u64::from(self.scale.1));
        let rows = u64::from(rows) * numerator + quotient(fraction * numerator, ROW);
        quotient(rows, denominator).try_into().unwrap_or(u32::MAX)
    }

    /// The rows for lines, spin and back-to-back, after any multiplier, and the part of a `ROW`
    /// that is left over.
    fn action_rows(&self, clear: Clear) -> (u32, u64) {
        let back_to_back = if clear.is_back_to_back() { self.back_to_back } else { 0 };
        let rows = self.lines.value(clear).saturating_add(back_to_back);
        let grows = matches!(self.chain, ChainAttack::Growing)
            && clear.is_back_to_back()
            && clear.chain() > 1;
        let combo = clear.combo().filter(|_| self.combo_multiplier).unwrap_or(0);
        if !grows && combo == 0 {
            return (rows, 0);
        }

        // Counted in thirds, and then in twelfths, nothing is rounded before the end.
        let mut thirds = u64::from(rows) * 3 * ONE;
        if grows {
            let ln = ln_1p(clear.chain(), 4, 5);
            thirds += (ln - ln % ONE) * 3 + ONE + ln % ONE;
        }
        let twelfths = thirds.saturating_mul(4 + u64::from(combo));
        let least = if combo > 1 { ln_1p(combo, 5, 4) * 12 } else { 0 };
        let (rows, fraction) = divide(twelfths.max(least), ROW).unwrap_or_default();
        (rows.try_into().unwrap_or(u32::MAX), fraction)
    }
}

/// One row, in the units that an attack has before it is rounded.
const ROW: u64 = 12 * ONE;

fn quotient(dividend: u64, divisor: u64) -> u64 {
    divide(dividend, divisor).map_or(0, |(whole, _)| whole)
}
