//! Reading the settings of some rules.

use super::by_level::reached;
use super::delays::Delays;
use super::gravity::{Curve, Gravity};
use super::handling::Handling;
use super::levels::Levels;
use super::options::{EarlyInput, Goal, LockDown};
use super::settings::Rules;
use crate::board::Well;
use crate::input::Button;
use crate::movegen::Search;
use crate::pieces::PieceSet;
use crate::randomizer::{AnyRandomizer, Deal};
use crate::scoring::{Attack, Scoring};
use crate::time::Span;

/// The settings, named as their builders are. DAS, ARR and soft drop are in
/// [`handling`](Self::handling), and buttons in [`allows`](Self::allows).
impl<'a> Rules<'a> {
    /// The name of the preset that these rules started from, or the one they were given.
    pub const fn name(&self) -> &'a str {
        self.name
    }

    /// The piece set.
    pub const fn pieces(&self) -> &PieceSet<'a> {
        &self.pieces
    }

    /// The randomizer that [`Game::new`](crate::Game::new) starts with for this seed.
    ///
    /// ```
    /// # use tetris_core::{Game, Piece, Rules};
    /// # use tetris_core::Randomizer;
    /// let dealt = Rules::GUIDELINE.randomizer(7).next_kind();
    /// assert_eq!(dealt, Game::new(&Rules::GUIDELINE, 7).piece().map(Piece::kind));
    /// ```
    pub fn randomizer(&self, seed: u64) -> AnyRandomizer {
        self.deal.start(self.pieces.defs().len(), seed)
    }

    /// How many coming pieces are shown.
    pub const fn previews(&self) -> usize {
        self.previews as usize
    }

    /// The length of one step.
    pub const fn tick(&self) -> Span {
        self.tick
    }

    /// Whether a button can do anything, for a key legend.
    ///
    /// ```
    /// # use tetris_core::{Button, Rules};
    /// // The button is switched on in both, but SRS has no half turns.
    /// assert!(Rules::MODERN.allows(Button::HalfTurn));
    /// assert!(!Rules::GUIDELINE.allows(Button::HalfTurn));
    /// ```
    pub fn allows(&self, button: Button) -> bool {
        self.buttons.contains(button)
            && (button != Button::HalfTurn || self.pieces.has_half_turns())
    }

    /// A search that moves only as these rules let a player: by their buttons, and by waiting if they
    /// have gravity. It finds just what [`Game::play`](crate::Game::play) accepts.
    ///
    /// Pass a [`Kind`](crate::Kind) to start from its spawn, or a [`Piece`](crate::Piece) to start from
    /// where it is. A `Search` keeps its other settings.
    ///
    /// ```
    /// # use tetris_core::{Board, Button, Kind, Rules, placements};
    /// let rules = Rules::GUIDELINE.with_button(Button::Right, false);
    /// assert_eq!(placements(rules.pieces(), &Board::EMPTY, rules.search(Kind::O)).len(), 5);
    /// ```
    #[inline]
    pub fn search(&self, start: impl Into<Search>) -> Search {
        let mut search = start.into();
        search.buttons = self.buttons;
        search.with_waiting(!matches!(self.gravity.0, Curve::Off))
    }

    /// The gravity curve.
    pub const fn gravity(&self) -> &Gravity<'a> {
        &self.gravity
    }

    /// The scoring table.
    pub const fn scoring(&self) -> &Scoring<'a> {
        &self.scoring
    }

    /// The attack table.
    pub const fn attack(&self) -> &Attack<'a> {
        &self.attack
    }

    /// The level that a game starts at.
    pub const fn start_level(&self) -> u32 {
        self.start_level
    }

    /// What ends a game that is not lost.
    pub const fn goal(&self) -> Goal {
        self.goal
    }

    /// The size of the playfield.
    pub const fn well(&self) -> Well {
        self.well
    }

    /// The randomizer of [`Game::new`](crate::Game::new).
    pub const fn deal(&self) -> Deal<'a> {
        self.deal
    }

    /// Whether the place where the piece would land is shown.
    pub const fn ghost(&self) -> bool {
        self.ghost
    }

    /// The rows of debris that a new game starts on.
    pub const fn debris(&self) -> u32 {
        self.debris as u32
    }

    /// The DAS, ARR and soft drop of a game that has [none of its own](crate::Game::handling).
    pub const fn handling(&self) -> Handling {
        self.handling
    }

    /// Whether a press against a wall or block charges DAS fully.
    pub const fn wall_charge(&self) -> bool {
        self.wall_charge
    }

    /// Whether DAS charges between two pieces.
    pub const fn charge_in_delays(&self) -> bool {
        self.charge_in_delays
    }

    /// Whether soft drop locks a piece on contact.
    pub const fn soft_drop_lock(&self) -> bool {
        self.soft_drop_locks
    }

    /// What turn and hold do before a piece has spawned.
    pub const fn early_input(&self) -> EarlyInput {
        self.early_input
    }

    /// How long the first piece hangs.
    pub const fn opening_delay(&self) -> Span {
        self.opening_delay
    }

    /// When a resting piece locks.
    pub const fn lock_down(&self) -> LockDown {
        self.lock_down
    }

    /// The lock delay, unless the [level has its own](Self::delays_at).
    pub const fn lock_delay(&self) -> Span {
        self.delays.lock
    }

    /// The line clear delay, unless the [level has its own](Self::delays_at).
    pub const fn clear_delay(&self) -> Span {
        self.delays.clear
    }

    /// The entry delay (ARE), unless the [level has its own](Self::delays_at).
    pub const fn entry_delay(&self) -> Span {
        self.delays.entry
    }

    /// The delays that hold from certain levels on.
    pub const fn delays_by_level(&self) -> &'a [(u32, Delays)] {
        self.delays_by_level
    }

    /// Whether a lock clears the full rows.
    pub const fn clear_at_lock(&self) -> bool {
        self.clear_at_lock
    }

    /// The beat that a line clear waits for.
    pub const fn clear_beat(&self) -> Span {
        self.clear_beat
    }

    /// What the height of a lock adds to the entry delay.
    pub const fn entry_delay_by_row(&self) -> &'a [Span] {
        self.are_by_row
    }

    /// When the level rises.
    pub const fn levels(&self) -> Levels {
        self.levels
    }

    /// How many rows of garbage enter after one lock.
    pub const fn garbage_cap(&self) -> u32 {
        self.garbage_cap
    }

    /// Whether garbage also enters after a lock that clears lines.
    pub const fn garbage_after_clears(&self) -> bool {
        self.garbage_after_clears
    }

    /// The chance, in percent, that the hole moves within an attack.
    pub const fn garbage_messiness(&self) -> u32 {
        self.garbage_messiness as u32
    }

    /// How long an attack travels before it may enter.
    pub const fn garbage_travel(&self) -> Span {
        self.garbage_travel
    }

    /// For how many pieces an attack cancels double.
    pub const fn opener_phase(&self) -> u16 {
        self.opener_phase
    }

    /// Whether a turn acts before a shift of the same tick.
    pub const fn turn_before_shift(&self) -> bool {
        self.turn_before_shift
    }

    /// Whether right wins over left, and clockwise over counter-clockwise.
    pub const fn button_priority(&self) -> bool {
        self.button_priority
    }

    /// Whether a piece that locks above the visible rows ends the game.
    pub const fn lock_out(&self) -> bool {
        self.lock_out
    }

    /// Whether a new piece is raised out of the stack after a clear.
    pub const fn clutch(&self) -> bool {
        self.clutch
    }

    /// The delays that are in force at this level.
    #[inline(always)]
    pub fn delays_at(&self, level: u32) -> Delays {
        *reached(self.delays_by_level, level).unwrap_or(&self.delays)
    }
}
