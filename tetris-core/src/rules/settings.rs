use super::gravity::Gravity;
use super::levels::Levels;
use super::options::{EarlyInput, Goal, LockDown, SoftDrop};
use crate::input::{Button, Buttons};
use crate::pieces::PieceSet;
use crate::randomizer::{AnyRandomizer, Deal};
use crate::scoring::{Attack, Scoring};
use crate::time::Span;

/// Everything that makes one falling-block game differ from another.
///
/// Start from a preset and change what you like, at compile time or at run time. A
/// [`Game`](crate::Game) does not hold its rules: pass the same ones to every call.
///
/// ```
/// use tetris_core::{PieceSet, Rules, Span, constant};
///
/// const MINE: Rules = constant!(
///     Rules::GUIDELINE
///         .with_pieces(PieceSet::SRS_PLUS)
///         .with_repeat(Span::millis(100), Span::ZERO)
///         .with_previews(3)
/// );
/// assert_eq!(MINE.previews(), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules<'a> {
    pub(crate) name: &'a str,
    pub(crate) pieces: PieceSet<'a>,
    pub(crate) deal: Deal<'a>,
    pub(crate) previews: u8,
    pub(crate) ghost: bool,
    pub(crate) debris: u8,
    pub(crate) tick: Span,

    pub(crate) buttons: Buttons,
    /// Delayed auto shift: the wait before a held left or right repeats.
    pub(crate) das: Span,
    /// Auto repeat rate, as the time between two shifts.
    pub(crate) arr: Span,
    pub(crate) wall_charge: bool,
    pub(crate) charge_in_delays: bool,
    pub(crate) soft_drop: SoftDrop,
    pub(crate) soft_drop_locks: bool,
    pub(crate) early_input: EarlyInput,

    pub(crate) gravity: Gravity<'a>,
    pub(crate) opening_delay: Span,
    pub(crate) lock_down: LockDown,
    pub(crate) lock_delay: Span,
    pub(crate) clear_delay: Span,
    pub(crate) clear_beat: Span,
    /// The entry delay.
    pub(crate) are: Span,
    pub(crate) are_by_row: &'a [Span],

    pub(crate) scoring: Scoring<'a>,
    pub(crate) levels: Levels,
    pub(crate) start_level: u32,
    pub(crate) goal: Goal,

    pub(crate) attack: Attack<'a>,
    pub(crate) garbage_cap: u32,
    pub(crate) garbage_after_clears: bool,

    /// How many of the corrections in `revisions` are in force: all, but for an old replay.
    pub(crate) revision: u8,
}

impl<'a> Rules<'a> {
    pub(crate) const MAX_PREVIEWS: usize = 7;
    pub(crate) const MAX_NAME: usize = 32;

    /// The name of the preset that these rules started from, or the one they were given.
    pub const fn name(&self) -> &'a str {
        self.name
    }

    /// The piece set.
    pub const fn pieces(&self) -> &PieceSet<'a> {
        &self.pieces
    }

    /// The randomizer that [`Game::new`](crate::Game::new) starts with for this seed.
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
    pub fn allows(&self, button: Button) -> bool {
        self.buttons.contains(button)
            && (button != Button::HalfTurn || self.pieces.has_half_turns())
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
}
