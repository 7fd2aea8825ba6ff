use super::delays::Delays;
use super::gravity::Gravity;
use super::handling::Handling;
use super::levels::Levels;
use super::options::{EarlyInput, Goal, LockDown};
use crate::board::Well;
use crate::input::Buttons;
use crate::pieces::PieceSet;
use crate::randomizer::Deal;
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
    pub(crate) well: Well,
    pub(crate) pieces: PieceSet<'a>,
    pub(crate) deal: Deal<'a>,
    pub(crate) previews: u8,
    pub(crate) ghost: bool,
    pub(crate) debris: u8,
    pub(crate) tick: Span,

    pub(crate) buttons: Buttons,
    /// For a game that has none of its own.
    pub(crate) handling: Handling,
    pub(crate) turn_before_shift: bool,
    pub(crate) button_priority: bool,
    pub(crate) wall_charge: bool,
    pub(crate) charge_in_delays: bool,
    pub(crate) soft_drop_locks: bool,
    pub(crate) early_input: EarlyInput,

    pub(crate) gravity: Gravity<'a>,
    pub(crate) opening_delay: Span,
    pub(crate) lock_down: LockDown,
    /// For the levels below those of `delays_by_level`.
    pub(crate) delays: Delays,
    pub(crate) delays_by_level: &'a [(u32, Delays)],
    pub(crate) clear_at_lock: bool,
    pub(crate) clear_beat: Span,
    pub(crate) are_by_row: &'a [Span],

    pub(crate) scoring: Scoring<'a>,
    pub(crate) levels: Levels,
    pub(crate) start_level: u32,
    pub(crate) goal: Goal,
    pub(crate) lock_out: bool,
    pub(crate) clutch: bool,

    pub(crate) attack: Attack<'a>,
    pub(crate) garbage_cap: u32,
    pub(crate) garbage_after_clears: bool,
    pub(crate) garbage_messiness: u8,
    pub(crate) garbage_travel: Span,
    pub(crate) opener_phase: u16,

    /// How many of the corrections in `revisions` are in force: all, but for an old replay.
    pub(crate) revision: u8,
    /// Its button priority or its order of turn and shift came from a correction to its preset.
    pub(crate) has_corrected_input: bool,
}

impl Rules<'_> {
    pub(crate) const MAX_PREVIEWS: usize = 7;
    pub(crate) const MAX_NAME: usize = 32;
}
