use super::clear::Clear;
use super::table::{LineTable, entry};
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
    pub(crate) back_to_back: u32,
    pub(crate) perfect: PerfectClearAttack,
}

impl Attack<'static> {
    /// Nothing sends or cancels garbage: a table to start from.
    pub const NONE: Self = Self {
        lines: LineTable([&[]; 3]),
        combos: &[],
        back_to_back: 0,
        perfect: PerfectClearAttack::Added(0),
    };

    /// The usual table of Guideline games.
    pub const GUIDELINE: Self = Self {
        lines: LineTable([&[0, 0, 1, 2, 4], &[0, 0, 1, 2, 4], &[0, 2, 4, 6]]),
        combos: &[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
        back_to_back: 1,
        perfect: PerfectClearAttack::Instead(10),
    };
}

impl<'a> Attack<'a> {
    /// Sets the rows for locking with this spin, by lines from 0.
    #[must_use]
    pub const fn with_lines(mut self, spin: Spin, rows: &'a [u32]) -> Self {
        self.lines.0[spin as usize] = rows;
        self
    }

    /// Sets the rows that a combo adds, by its count from 0.
    #[must_use]
    pub const fn with_combos(self, rows: &'a [u32]) -> Self {
        Self { combos: rows, ..self }
    }

    /// Sets the rows that back-to-back adds.
    #[must_use]
    #[doc(alias = "B2B")]
    pub const fn with_back_to_back(self, rows: u32) -> Self {
        Self { back_to_back: rows, ..self }
    }

    /// Sets what a perfect clear sends.
    #[must_use]
    pub const fn with_perfect_clear(self, perfect: PerfectClearAttack) -> Self {
        Self { perfect, ..self }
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

    /// What a perfect clear sends.
    pub const fn perfect_clear(&self) -> PerfectClearAttack {
        self.perfect
    }

    /// The rows that a clear sends, before any are cancelled.
    pub fn rows(&self, clear: Clear) -> u32 {
        let perfect = match self.perfect {
            _ if !clear.is_perfect() => 0,
            PerfectClearAttack::Instead(rows) => return rows,
            PerfectClearAttack::Added(rows) => rows,
        };
        let combo = clear.combo().map_or(0, |combo| entry(self.combos, combo));
        let back_to_back = if clear.is_back_to_back() { self.back_to_back } else { 0 };
        [perfect, combo, back_to_back]
            .into_iter()
            .fold(self.lines.value(clear), u32::saturating_add)
    }
}
