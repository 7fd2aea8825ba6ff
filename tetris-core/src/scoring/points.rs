use super::clear::Clear;
use super::table::{LineTable, entry};
use crate::divide::divide;
use crate::moves::Spin;

/// What the points for a clear are multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Multiplier {
    /// Nothing.
    One,
    /// The level before the clear. Level 0 counts as 1.
    Level,
    /// One more than the level after the clear.
    NewLevelPlusOne,
}

/// A scoring table.
///
/// Lists are indexed by the number of lines, from 0. The last entry stands for any more lines.
///
/// ```
/// use tetris_core::{Clear, Scoring, Spin};
///
/// assert_eq!(Scoring::GUIDELINE.lines(Spin::None), [0, 100, 300, 500, 800]);
/// const STEEP: Scoring = Scoring::GUIDELINE.with_lines(Spin::None, &[0, 1, 10, 100, 1000]);
/// assert_eq!(STEEP.points(Clear::new(3, Spin::None), 2), 200);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scoring<'a> {
    pub(crate) lines: LineTable<'a>,
    pub(crate) perfect: &'a [u32],
    pub(crate) perfect_back_to_back: &'a [u32],
    pub(crate) back_to_back_percent: Option<u32>,
    pub(crate) perfect_clear_keeps_chain: bool,
    pub(crate) perfect_clear_is_difficult: bool,
    pub(crate) combo: u32,
    pub(crate) piece: u32,
    pub(crate) soft_drop: u32,
    pub(crate) hard_drop: u32,
    pub(crate) soft_drop_paid_at_lock: bool,
    pub(crate) nes_soft_drop_points: bool,
    pub(crate) multiplier: Multiplier,
    pub(crate) limit: u64,
}

impl Scoring<'static> {
    /// Nothing scores: a table to start from.
    pub const NONE: Self = Self {
        lines: LineTable([&[]; 3]),
        perfect: &[],
        perfect_back_to_back: &[],
        back_to_back_percent: None,
        perfect_clear_keeps_chain: false,
        perfect_clear_is_difficult: false,
        combo: 0,
        piece: 0,
        soft_drop: 0,
        hard_drop: 0,
        soft_drop_paid_at_lock: false,
        nes_soft_drop_points: false,
        multiplier: Multiplier::One,
        limit: u64::MAX,
    };

    /// The Guideline's table.
    pub const GUIDELINE: Self = Self::NONE
        .with_lines(Spin::None, &[0, 100, 300, 500, 800])
        .with_lines(Spin::Mini, &[100, 200, 400, 800])
        .with_lines(Spin::Full, &[400, 800, 1200, 1600])
        .with_perfect_clears(&[0, 800, 1200, 1800, 2000], &[0, 800, 1200, 1800, 3200])
        .with_back_to_back_percent(Some(150))
        .with_combo(50)
        .with_soft_drop(1)
        .with_hard_drop(2)
        .with_multiplier(Multiplier::Level);
}

impl<'a> Scoring<'a> {
    /// Sets the points for locking with this spin, by lines.
    ///
    /// ```
    /// # use tetris_core::{Clear, Scoring, Spin};
    /// let scoring = Scoring::NONE.with_lines(Spin::Mini, &[10, 25]);
    /// assert_eq!([0, 1, 2].map(|n| scoring.points(Clear::new(n, Spin::Mini), 1)), [10, 25, 25]);
    /// ```
    #[must_use]
    pub const fn with_lines(mut self, spin: Spin, points: &'a [u32]) -> Self {
        self.lines.0[spin as usize] = points;
        self
    }

    /// Sets the bonus for leaving the board empty, by lines: without and with back-to-back.
    ///
    /// ```
    /// # use tetris_core::{Clear, Scoring, Spin};
    /// let scoring = Scoring::GUIDELINE.with_perfect_clears(&[3500], &[5000]);
    /// let tetris = Clear::new(4, Spin::None).with_perfect(true);
    /// assert_eq!(scoring.points(tetris, 1), 800 + 3500);
    /// assert_eq!(scoring.points(tetris.with_back_to_back(true), 1), 1200 + 5000);
    /// ```
    #[must_use]
    pub const fn with_perfect_clears(self, plain: &'a [u32], back_to_back: &'a [u32]) -> Self {
        Self { perfect: plain, perfect_back_to_back: back_to_back, ..self }
    }

    /// Sets what a difficult clear (four lines or more, or a spin that clears) is worth when the
    /// last clear was difficult too. With `None`, no clear is back-to-back.
    ///
    /// ```
    /// # use tetris_core::{Clear, Scoring, Spin};
    /// let scoring = Scoring::GUIDELINE.with_back_to_back_percent(Some(200));
    /// assert_eq!(scoring.points(Clear::new(4, Spin::None).with_back_to_back(true), 1), 2 * 800);
    /// ```
    #[must_use]
    #[doc(alias = "B2B")]
    pub const fn with_back_to_back_percent(self, percent: Option<u32>) -> Self {
        Self { back_to_back_percent: percent, ..self }
    }

    /// Sets whether a perfect clear that is not difficult leaves back-to-back as it is.
    ///
    /// ```
    /// # use tetris_core::{Rules, Scoring, Spin, Streak, clear_lines};
    /// let scoring = Scoring::GUIDELINE.with_perfect_clear_keeps_chain(true);
    /// let (rules, before) = (Rules::MODERN.with_scoring(scoring), Streak::NONE.with_chain(1));
    /// let (empty, single) = clear_lines(&"##########".parse()?);
    /// assert!(before.judge(&rules, Spin::None, single, &empty).1.has_back_to_back());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_perfect_clear_keeps_chain(self, on: bool) -> Self {
        Self { perfect_clear_keeps_chain: on, ..self }
    }

    /// Counts any perfect clear as a difficult one, so that it adds to a back-to-back chain.
    ///
    /// ```
    /// # use tetris_core::{Rules, Spin, Streak, clear_lines};
    /// let (empty, single) = clear_lines(&"##########".parse()?);
    /// let (_, streak) = Streak::NONE.with_chain(1).judge(&Rules::LEAGUE_2, Spin::None, single, &empty);
    /// assert_eq!(streak.chain(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_perfect_clear_is_difficult(self, on: bool) -> Self {
        Self { perfect_clear_is_difficult: on, ..self }
    }

    /// Sets the points for each step of a combo.
    ///
    /// ```
    /// # use tetris_core::{Clear, Scoring, Spin};
    /// let fourth_in_a_row = Clear::new(1, Spin::None).with_combo(3);
    /// assert_eq!(Scoring::NONE.with_combo(20).points(fourth_in_a_row, 1), 3 * 20);
    /// ```
    #[must_use]
    pub const fn with_combo(self, points: u32) -> Self {
        Self { combo: points, ..self }
    }

    /// Sets the points for each piece that locks.
    #[must_use]
    pub const fn with_piece(self, points: u32) -> Self {
        Self { piece: points, ..self }
    }

    /// Sets the points for each row of a soft or sonic drop. They are never multiplied.
    #[must_use]
    pub const fn with_soft_drop(self, points: u32) -> Self {
        Self { soft_drop: points, ..self }
    }

    /// Sets the points for each row of a hard drop. They are never multiplied.
    #[must_use]
    pub const fn with_hard_drop(self, points: u32) -> Self {
        Self { hard_drop: points, ..self }
    }

    /// Pays for soft drop only at the lock, and only for the hold that was unbroken until then.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Rules, Scoring};
    /// let rules =
    ///     Rules::MODERN.with_scoring(Scoring::GUIDELINE.with_soft_drop_paid_at_lock(true));
    /// let (mut game, mut keys) = (Game::new(&rules, 7), Input::NONE);
    /// keys.set(Button::SoftDrop, true);
    /// while game.score() == 0 {
    ///     game.advance(&rules, keys.take());
    /// }
    /// assert_eq!((game.pieces(), game.score()), (1, 19));
    /// ```
    #[must_use]
    pub const fn with_soft_drop_paid_at_lock(self, on: bool) -> Self {
        Self { soft_drop_paid_at_lock: on, ..self }
    }

    /// Makes the points that are [paid at the lock](Self::with_soft_drop_paid_at_lock) those of the
    /// NES. Rows that gravity took meanwhile earn nothing. And the console adds the points to a
    /// decimal score as if that were binary, so a drop often earns 6 too few.
    ///
    /// ```
    /// # use tetris_core::{Button, Field, Game, Input, Kind, Rules, Sequence};
    /// for (on, points) in [(false, 18), (true, 12)] {
    ///     let rules = Rules::NES.with_scoring(Rules::NES.scoring().with_nes_soft_drop_points(on));
    ///     let mut game = Game::from_position(&rules, Field::EMPTY, Sequence::new(&[Kind::O])?);
    ///     let mut keys = Input::NONE;
    ///     keys.set(Button::SoftDrop, true);
    ///     while game.pieces() == 0 {
    ///         game.advance(&rules, keys.take());
    ///     }
    ///     assert_eq!(game.score(), points);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_nes_soft_drop_points(self, on: bool) -> Self {
        Self { nes_soft_drop_points: on, ..self }
    }

    /// Sets what everything but drops is multiplied by.
    ///
    /// ```
    /// # use tetris_core::{Clear, Multiplier, Scoring, Spin};
    /// let scoring = Scoring::GUIDELINE.with_multiplier(Multiplier::One);
    /// assert_eq!(scoring.points(Clear::new(4, Spin::None), 15), 800);
    /// ```
    #[must_use]
    pub const fn with_multiplier(self, multiplier: Multiplier) -> Self {
        Self { multiplier, ..self }
    }

    /// Sets the score at which counting stops.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Rules, Scoring};
    /// let rules = Rules::MODERN.with_scoring(Scoring::GUIDELINE.with_limit(25));
    /// let mut game = Game::new(&rules, 7);
    /// game.advance(&rules, Button::HardDrop.into()); // Worth 38.
    /// assert_eq!(game.score(), 25);
    /// ```
    #[must_use]
    pub const fn with_limit(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    /// The points for locking with this spin, by lines.
    pub const fn lines(&self, spin: Spin) -> &'a [u32] {
        self.lines.row(spin)
    }

    /// The points for each row of a soft or sonic drop.
    pub const fn soft_drop(&self) -> u32 {
        self.soft_drop
    }

    /// The points for each row of a hard drop.
    pub const fn hard_drop(&self) -> u32 {
        self.hard_drop
    }

    /// The bonus for a perfect clear, by lines: without and with back-to-back.
    pub const fn perfect_clears(&self) -> (&'a [u32], &'a [u32]) {
        (self.perfect, self.perfect_back_to_back)
    }

    /// What a back-to-back clear is worth, if there is back-to-back.
    pub const fn back_to_back_percent(&self) -> Option<u32> {
        self.back_to_back_percent
    }

    /// The points for each step of a combo.
    pub const fn combo(&self) -> u32 {
        self.combo
    }

    /// The points for each piece that locks.
    pub const fn piece(&self) -> u32 {
        self.piece
    }

    /// Whether soft drop is paid for only at the lock.
    pub const fn soft_drop_paid_at_lock(&self) -> bool {
        self.soft_drop_paid_at_lock
    }

    /// What everything but drops is multiplied by.
    pub const fn multiplier(&self) -> Multiplier {
        self.multiplier
    }

    /// The score at which counting stops.
    pub const fn limit(&self) -> u64 {
        self.limit
    }

    /// Whether a perfect clear leaves back-to-back as it is.
    pub const fn perfect_clear_keeps_chain(&self) -> bool {
        self.perfect_clear_keeps_chain
    }

    /// Whether any perfect clear is a difficult one.
    pub const fn perfect_clear_is_difficult(&self) -> bool {
        self.perfect_clear_is_difficult
    }

    /// Whether soft drop is counted and added as on the NES.
    pub const fn nes_soft_drop_points(&self) -> bool {
        self.nes_soft_drop_points
    }

    /// The points for a lock at this level, with every bonus but without drops.
    ///
    /// ```
    /// # use tetris_core::{Clear, Scoring, Spin};
    /// let clear = Clear::new(2, Spin::Full).with_combo(1);
    /// assert_eq!(Scoring::GUIDELINE.points(clear, 3), (1200 + 50) * 3);
    /// ```
    pub fn points(&self, clear: Clear, level: u32) -> u64 {
        let mut points = self.action_points(clear);
        if clear.is_perfect() {
            let back_to_back = clear.is_back_to_back() && self.back_to_back_percent.is_some();
            let perfect = if back_to_back { self.perfect_back_to_back } else { self.perfect };
            points += u64::from(entry(perfect, clear.lines()));
        }
        let combo = u64::from(self.combo) * u64::from(clear.combo().unwrap_or(0));
        let factor = match self.multiplier {
            Multiplier::One => 1,
            Multiplier::Level => u64::from(level.max(1)),
            Multiplier::NewLevelPlusOne => u64::from(level) + 1,
        };
        (points + u64::from(self.piece)).saturating_add(combo).saturating_mul(factor)
    }

    /// The points for lines, spin and back-to-back alone.
    #[inline(always)]
    pub(crate) fn action_points(&self, clear: Clear) -> u64 {
        let points = u64::from(self.lines.value(clear));
        match self.back_to_back_percent.filter(|_| clear.is_back_to_back()) {
            Some(percent) => divide(points * u64::from(percent), 100).map_or(0, |(whole, _)| whole),
            None => points,
        }
    }
}
