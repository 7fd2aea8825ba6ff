//! Changing one setting of some rules.

use super::by_level::rises;
use super::delays::Delays;
use super::gravity::Gravity;
use super::handling::Handling;
use super::levels::Levels;
use super::options::{EarlyInput, Goal, LockDown, SoftDrop};
use super::settings::Rules;
use crate::board::Well;
use crate::error::{RulesError, const_try, require};
use crate::input::Button;
use crate::pieces::PieceSet;
use crate::randomizer::Deal;
use crate::scoring::{Attack, Scoring};
use crate::time::Span;

/// The pieces and the start of a game.
impl<'a> Rules<'a> {
    /// Names the rules. Saved games and replays carry the name; it does not affect play.
    ///
    /// # Errors
    /// If it is longer than 32 bytes.
    pub const fn with_name(self, name: &'a str) -> Result<Self, RulesError> {
        const_try!(require(name.len() <= Self::MAX_NAME, RulesError::NameTooLong));
        Ok(Self { name, ..self })
    }

    /// Sets the shapes, kicks, spawn positions and spin rule.
    #[must_use]
    pub const fn with_pieces(self, pieces: PieceSet<'a>) -> Self {
        let well_offset = (self.well.height() - Well::STANDARD.height()) as i8;
        Self { pieces: PieceSet { well_offset, ..pieces }, ..self }
    }

    /// Sets the size of the playfield. Pieces spawn as near to its middle, and as far above it, as
    /// they do in the standard well. Search with [`pieces`](Self::pieces), which knows that height.
    ///
    /// ```
    /// # use tetris_core::{Game, Rules, Well};
    /// let four_wide = Rules::MODERN.with_well(Well::new(4, 20)?)?;
    /// assert_eq!(Game::new(&four_wide, 7).board().width(), 4);
    /// # Ok::<(), tetris_core::RulesError>(())
    /// ```
    ///
    /// # Errors
    /// If a piece spawns wider than the well, or the debris is higher.
    pub const fn with_well(self, well: Well) -> Result<Self, RulesError> {
        const_try!(require(
            self.pieces.largest_preview().0 <= well.width(),
            RulesError::SpawnOutsideBoard
        ));
        Self { well, ..self }.with_pieces(self.pieces).with_debris(self.debris as u32)
    }

    /// Sets the randomizer of [`Game::new`](crate::Game::new).
    ///
    /// # Errors
    /// If it is a bag of no pieces, or of more than 48.
    pub const fn with_deal(self, deal: Deal<'a>) -> Result<Self, RulesError> {
        const_try!(deal.check());
        Ok(Self { deal, ..self })
    }

    /// Sets how many coming pieces are shown.
    ///
    /// # Errors
    /// If that is more than 7.
    #[doc(alias = "next_queue")]
    pub const fn with_previews(self, count: usize) -> Result<Self, RulesError> {
        const_try!(require(count <= Self::MAX_PREVIEWS, RulesError::TooManyPreviews));
        Ok(Self { previews: count as u8, ..self })
    }

    /// Sets whether the place where the piece would land is shown.
    #[must_use]
    pub const fn with_ghost(self, ghost: bool) -> Self {
        Self { ghost, ..self }
    }

    /// Makes [`Game::new`](crate::Game::new) start on rows of [debris](crate::Field::debris).
    ///
    /// # Errors
    /// If that is more than the visible rows of the well.
    #[doc(alias = "cheese")]
    pub const fn with_debris(self, rows: u32) -> Result<Self, RulesError> {
        const_try!(require(rows <= self.well.height() as u32, RulesError::TooMuchDebris));
        Ok(Self { debris: rows as u8, ..self })
    }

    /// Sets the length of one step. All other times stay as they are, so the game feels the same.
    ///
    /// # Errors
    /// If it is zero.
    pub const fn with_tick(self, tick: Span) -> Result<Self, RulesError> {
        const_try!(require(!tick.is_zero(), RulesError::ZeroTick));
        Ok(Self { tick, ..self })
    }
}

/// Handling.
impl Rules<'_> {
    /// Switches a button on or off, such as hold or hard drop.
    #[must_use]
    pub const fn with_button(self, button: Button, allowed: bool) -> Self {
        Self { buttons: self.buttons.with(button, allowed), ..self }
    }

    /// Sets the handling of every game that has none of its own. It is then part of the
    /// [fingerprint](Self::fingerprint), so a player's own belongs in an [edit](crate::Edit::Handling).
    #[must_use]
    pub const fn with_handling(self, handling: Handling) -> Self {
        Self { handling, ..self }
    }

    /// Makes a held left or right repeat after `delay` (DAS), then at every `interval` (ARR). An
    /// interval of zero goes to the wall at once.
    #[must_use]
    #[doc(alias("DAS", "ARR", "auto_shift"))]
    pub const fn with_repeat(self, delay: Span, interval: Span) -> Self {
        self.with_handling(self.handling.with_das(delay).with_arr(interval))
    }

    /// Sets whether a turn acts before a shift that comes in the same tick, as in the arcade. At 20G
    /// that lets a synchro move carry a piece over a gap.
    #[must_use]
    #[doc(alias = "synchro")]
    pub const fn with_turn_before_shift(self, on: bool) -> Self {
        Self { turn_before_shift: on, ..self }
    }

    /// Sets whether right wins over left, and clockwise over counter-clockwise, as on the NES. Only
    /// a press then starts DAS over. Otherwise every press acts, and the later direction repeats.
    #[must_use]
    #[doc(alias = "SOCD")]
    pub const fn with_button_priority(self, on: bool) -> Self {
        Self { button_priority: on, ..self }
    }

    /// Sets whether a press against a wall or block charges DAS fully.
    #[must_use]
    #[doc(alias = "DAS")]
    pub const fn with_wall_charge(self, on: bool) -> Self {
        Self { wall_charge: on, ..self }
    }

    /// Sets whether DAS charges between two pieces, or is frozen.
    #[must_use]
    #[doc(alias = "DAS")]
    pub const fn with_charge_in_delays(self, on: bool) -> Self {
        Self { charge_in_delays: on, ..self }
    }

    /// Sets what the soft drop button does.
    ///
    /// # Errors
    /// If it is zero times gravity.
    #[doc(alias = "SDF")]
    pub const fn with_soft_drop(self, soft_drop: SoftDrop) -> Result<Self, RulesError> {
        Ok(self.with_handling(const_try!(self.handling.with_soft_drop(soft_drop))))
    }

    /// Sets whether soft drop locks a piece on contact.
    #[must_use]
    pub const fn with_soft_drop_lock(self, on: bool) -> Self {
        Self { soft_drop_locks: on, ..self }
    }

    /// Sets what turn and hold do before a piece has spawned (IRS and IHS).
    #[must_use]
    #[doc(alias("IRS", "IHS"))]
    pub const fn with_early_input(self, early_input: EarlyInput) -> Self {
        Self { early_input, ..self }
    }
}

/// Falling, locking and delays.
impl<'a> Rules<'a> {
    /// Sets the gravity curve.
    #[must_use]
    #[doc(alias = "20G")]
    pub const fn with_gravity(self, gravity: Gravity<'a>) -> Self {
        Self { gravity, ..self }
    }

    /// Makes the first piece of a game hang this long, or until soft drop is pressed. The wait
    /// counts towards its first row of gravity.
    #[must_use]
    pub const fn with_opening_delay(self, delay: Span) -> Self {
        Self { opening_delay: delay, ..self }
    }

    /// Sets when a resting piece locks.
    #[must_use]
    #[doc(alias("move_reset", "step_reset"))]
    pub const fn with_lock_down(self, lock_down: LockDown) -> Self {
        Self { lock_down, ..self }
    }

    /// Sets how long a piece may rest before it locks.
    #[must_use]
    pub const fn with_lock_delay(self, delay: Span) -> Self {
        Self { delays: Delays { lock: delay, ..self.delays }, ..self }
    }

    /// Sets how long full rows stay before they go.
    #[must_use]
    #[doc(alias = "LCD")]
    pub const fn with_clear_delay(self, delay: Span) -> Self {
        Self { delays: Delays { clear: delay, ..self.delays }, ..self }
    }

    /// Lengthens each line clear until the game's time is a multiple of `beat`. Zero means no beat.
    ///
    /// As on the NES, the [delay by row](Self::with_entry_delay_by_row) then passes before the clear.
    #[must_use]
    pub const fn with_clear_beat(self, beat: Span) -> Self {
        Self { clear_beat: beat, ..self }
    }

    /// Sets how long the next piece waits before it spawns (ARE).
    #[must_use]
    #[doc(alias = "ARE")]
    pub const fn with_entry_delay(self, delay: Span) -> Self {
        Self { delays: Delays { entry: delay, ..self.delays }, ..self }
    }

    /// Adds to the entry delay by how high the last piece locked. The index is the row above the
    /// bottom of its box, and the last entry stands for all higher rows.
    #[must_use]
    #[doc(alias = "ARE")]
    pub const fn with_entry_delay_by_row(self, extra: &'a [Span]) -> Self {
        Self { are_by_row: extra, ..self }
    }

    /// Sets pairs of a level and the delays from that level on. Below the first of them, the plain
    /// lock, line clear and entry delays hold.
    ///
    /// ```
    /// # use tetris_core::{Delays, Rules, Span};
    /// let brisk = [(10, Delays::new(Span::millis(300), Span::ZERO, Span::ZERO))];
    /// let rules = Rules::GUIDELINE.with_delays_by_level(&brisk)?;
    /// assert_eq!([9, 10].map(|level| rules.delays_at(level).lock), [500, 300].map(Span::millis));
    /// # Ok::<(), tetris_core::RulesError>(())
    /// ```
    ///
    /// # Errors
    /// If the levels do not rise.
    pub const fn with_delays_by_level(
        self,
        table: &'a [(u32, Delays)],
    ) -> Result<Self, RulesError> {
        const_try!(require(rises(table), RulesError::DelayLevels));
        Ok(Self { delays_by_level: table, ..self })
    }
}

/// Score, levels and goals.
impl<'a> Rules<'a> {
    /// Sets the scoring table.
    #[must_use]
    pub const fn with_scoring(self, scoring: Scoring<'a>) -> Self {
        Self { scoring, ..self }
    }

    /// Sets when the level rises.
    ///
    /// # Errors
    /// If a level lasts zero lines.
    pub const fn with_levels(self, levels: Levels) -> Result<Self, RulesError> {
        const_try!(require(
            !matches!(levels, Levels::EveryLines(0)),
            RulesError::ZeroLinesPerLevel
        ));
        Ok(Self { levels, ..self })
    }

    /// Sets the level that a game starts at.
    #[must_use]
    pub const fn with_start_level(self, level: u32) -> Self {
        Self { start_level: level, ..self }
    }

    /// Sets what ends a game that is not lost.
    ///
    /// # Errors
    /// If it is no lines or no time.
    pub const fn with_goal(self, goal: Goal) -> Result<Self, RulesError> {
        const_try!(require(
            !matches!(goal, Goal::Lines(0) | Goal::Time(Span::ZERO)),
            RulesError::EmptyGoal
        ));
        Ok(Self { goal, ..self })
    }

    /// Sets whether a piece that locks wholly above the visible rows ends the game.
    #[must_use]
    pub const fn with_lock_out(self, on: bool) -> Self {
        Self { lock_out: on, ..self }
    }

    /// Sets whether, after a lock that cleared lines, a new piece that overlaps a block is raised
    /// until it fits. [`Game::search_after_hold`](crate::Game::search_after_hold) knows of that.
    #[must_use]
    pub const fn with_clutch(self, on: bool) -> Self {
        Self { clutch: on, ..self }
    }
}

/// Versus.
impl<'a> Rules<'a> {
    /// Sets the attack table.
    #[must_use]
    pub const fn with_attack(self, attack: Attack<'a>) -> Self {
        Self { attack, ..self }
    }

    /// Sets how many rows of garbage enter after one lock. The rest waits.
    ///
    /// # Errors
    /// If that is zero.
    pub const fn with_garbage_cap(self, rows: u32) -> Result<Self, RulesError> {
        const_try!(require(rows > 0, RulesError::ZeroGarbageCap));
        Ok(Self { garbage_cap: rows, ..self })
    }

    /// Sets whether garbage enters after any lock, or only after one that clears nothing.
    #[must_use]
    pub const fn with_garbage_after_clears(self, on: bool) -> Self {
        Self { garbage_after_clears: on, ..self }
    }

    /// Sets the chance, in percent, that the hole moves to another column between two rows of an
    /// attack. At 100 the garbage is cheese. Each attack starts with a hole of its own in any case.
    ///
    /// # Errors
    /// If that is above 100.
    #[doc(alias = "cheese")]
    pub const fn with_garbage_messiness(self, percent: u32) -> Result<Self, RulesError> {
        const_try!(require(percent <= 100, RulesError::ChanceTooHigh));
        Ok(Self { garbage_messiness: percent as u8, ..self })
    }

    /// Sets how long an attack travels before it may enter. It can be cancelled meanwhile. Under
    /// [`Game::play`](crate::Game::play), where no time passes, it does not travel.
    ///
    /// Four attacks can be on their way at once, and those of one tick count as one. Any more set out
    /// when one has arrived.
    ///
    /// # Errors
    /// If that is more than a minute.
    pub const fn with_garbage_travel(self, time: Span) -> Result<Self, RulesError> {
        const_try!(require(time.0 <= Span::seconds(60).0, RulesError::TravelTooLong));
        Ok(Self { garbage_travel: time, ..self })
    }
}
