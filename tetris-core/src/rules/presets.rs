//! The built-in rules. Replays depend on every value here, so a change needs a revision.

use super::delays::Delays;
use super::gravity::Gravity;
use super::handling::Handling;
use super::levels::Levels;
use super::options::{EarlyInput, Goal, LockDown, SoftDrop};
use super::revisions::{CASUAL_SOFT_DROP, CURRENT_REVISION};
use super::settings::Rules;
use crate::board::Well;
use crate::constant;
use crate::input::{Button, Buttons};
use crate::moves::Spin;
use crate::pieces::{PieceSet, SpinRule};
use crate::randomizer::Deal;
use crate::scoring::{Attack, ChainAttack, Multiplier, PerfectClearAttack, Scoring};
use crate::time::Span;

/// The presets.
impl Rules<'static> {
    /// The modern standard: SRS, a 7-bag, hold, five previews, T-spins and extended lock down.
    pub const GUIDELINE: Self = Self {
        name: "guideline",
        well: Well::STANDARD,
        pieces: PieceSet::SRS,
        deal: Deal::Bag,
        previews: 5,
        ghost: true,
        debris: 0,
        tick: Span::frames(1),
        buttons: Buttons::ALL,
        handling: Handling::plain(Span::frames(10), Span::frames(2), SoftDrop::Times(20)),
        turn_before_shift: false,
        button_priority: false,
        wall_charge: false,
        charge_in_delays: true,
        soft_drop_locks: false,
        early_input: EarlyInput::Buffered,
        gravity: Gravity::GUIDELINE,
        opening_delay: Span::ZERO,
        lock_down: LockDown::Extended(15),
        delays: Delays { lock: Span::millis(500), clear: Span::frames(20), entry: Span::ZERO },
        delays_by_level: &[],
        clear_at_lock: true,
        clear_beat: Span::ZERO,
        are_by_row: &[],
        scoring: Scoring::GUIDELINE,
        levels: Levels::EveryLines(10),
        start_level: 1,
        goal: Goal::Endless,
        lock_out: true,
        clutch: false,
        attack: Attack::GUIDELINE,
        garbage_cap: 8,
        garbage_after_clears: false,
        garbage_messiness: 0,
        garbage_travel: Span::ZERO,
        opener_phase: 0,
        revision: CURRENT_REVISION,
        has_corrected_input: false,
    };

    /// The Guideline with SRS+, half turns, all-spin and no delays.
    pub const MODERN: Self = Self {
        name: "modern",
        pieces: PieceSet::SRS_PLUS.with_spin_rule(SpinRule::AllSpin),
        ..Self::GUIDELINE.with_clear_delay(Span::ZERO)
    };

    /// A light browser game: sideways kicks, a ghost, and no hold, spins or lock delay.
    pub const CASUAL: Self = Self {
        name: "casual",
        pieces: PieceSet::CASUAL,
        previews: 3,
        buttons: Buttons::ALL.with(Button::Hold, false),
        handling: Handling::plain(Span::millis(180), Span::millis(75), CASUAL_SOFT_DROP),
        gravity: Gravity::linear(Span::millis(800), Span::millis(40), Span::millis(40)),
        lock_down: LockDown::OnBlockedFall,
        scoring: Scoring::NONE
            .with_lines(Spin::None, &[0, 100, 300, 500, 800, 1200])
            .with_combo(50)
            .with_soft_drop(1)
            .with_hard_drop(2)
            .with_multiplier(Multiplier::Level),
        ..Self::GUIDELINE
    };

    /// The simplest game: random pieces, no kicks, some debris, and a little faster with each piece.
    pub const BASIC: Self = Self {
        name: "basic",
        pieces: PieceSet::BASIC,
        deal: Deal::Uniform,
        previews: 1,
        ghost: false,
        debris: 4,
        gravity: Gravity::linear(Span::millis(600), Span::millis(1), Span::millis(50)),
        scoring: Scoring::NONE.with_lines(Spin::None, &[0, 10, 20, 30, 40]).with_piece(1),
        levels: Levels::EveryPiece,
        ..Self::CASUAL
    };

    /// [`CASUAL`](Self::CASUAL) with a bomb in the bag, as the kind with index 7.
    pub const BOMB: Self = Self { name: "bomb", pieces: PieceSet::BOMB, ..Self::CASUAL };

    /// The Guideline with the 18 one-sided pentominoes and no spins.
    pub const PENTOMINO: Self = Self {
        name: "pentomino",
        pieces: PieceSet::PENTOMINOES,
        scoring: Scoring::GUIDELINE.with_lines(Spin::None, &[0, 100, 300, 500, 800, 1200]),
        attack: Attack::GUIDELINE.with_lines(Spin::None, &[0, 0, 1, 2, 4, 6]),
        ..Self::GUIDELINE
    };

    /// The NES game of 1989, frame for frame up to the top out.
    pub const NES: Self = Self {
        name: "nes",
        pieces: PieceSet::NES,
        deal: Deal::Nes,
        previews: 1,
        ghost: false,
        buttons: Self::ARCADE.buttons.with(Button::SonicDrop, false),
        handling: Handling::plain(
            Span::frames(16),
            Span::frames(6),
            SoftDrop::Exclusive(Span::frames(2)),
        ),
        button_priority: true,
        has_corrected_input: true,
        wall_charge: true,
        charge_in_delays: false,
        early_input: EarlyInput::Ignored,
        gravity: NES_GRAVITY,
        opening_delay: Span::frames(96),
        lock_down: LockDown::OnBlockedFall,
        delays: Delays {
            clear: Span::frames(17),
            entry: Span::frames(10),
            ..Self::GUIDELINE.delays
        },
        clear_beat: Span::frames(4),
        are_by_row: &frames([0, 0, 2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8]),
        scoring: Scoring::NONE
            .with_lines(Spin::None, &[0, 40, 100, 300, 1200])
            .with_soft_drop(1)
            .with_soft_drop_paid_at_lock(true)
            .with_nes_soft_drop_points(true)
            .with_multiplier(Multiplier::NewLevelPlusOne)
            .with_limit(999_999),
        levels: Levels::CatchUp,
        start_level: 0,
        ..Self::GUIDELINE
    };

    /// After the arcade game of 1998: ARS, initial rotation, and gravity up to 20 rows a tick.
    pub const ARCADE: Self = Self {
        name: "arcade",
        pieces: PieceSet::ARS,
        deal: Deal::History(4),
        previews: 1,
        ghost: false,
        buttons: Self::CASUAL.buttons.with(Button::HardDrop, false),
        handling: Handling::plain(
            Span::frames(14),
            Span::frames(1),
            SoftDrop::Every(Span::frames(1)),
        ),
        turn_before_shift: true,
        has_corrected_input: true,
        soft_drop_locks: true,
        early_input: EarlyInput::Held,
        gravity: ARCADE_GRAVITY,
        lock_down: LockDown::Classic,
        delays: Delays { lock: Span::frames(30), clear: Span::frames(41), entry: Span::frames(30) },
        scoring: Scoring::NONE
            .with_lines(Spin::None, &[0, 100, 300, 500, 800])
            .with_combo(50)
            .with_soft_drop(1),
        levels: Levels::Sections,
        start_level: 0,
        ..Self::GUIDELINE
    };

    /// Versus play after TETR.IO's league: SRS+, a combo multiplier, growing back-to-back, clutch,
    /// and garbage that travels.
    pub const LEAGUE: Self = Self {
        name: "league",
        pieces: constant!(PieceSet::SRS_PLUS.with_first_drop(false).with_spawn_offset(1)),
        gravity: Gravity::linear(Span::frames(50), Span::ZERO, Span::frames(50)),
        levels: Levels::Fixed,
        lock_out: false,
        clutch: true,
        attack: Attack::GUIDELINE
            .with_lines(Spin::Full, &[0, 2, 4, 6, 10])
            .with_combos(&[])
            .with_combo_multiplier(true)
            .with_chain(ChainAttack::Growing)
            .with_perfect_clear(PerfectClearAttack::Added(10)),
        garbage_travel: Span::frames(20),
        ..Self::MODERN
    };

    /// The second season of [that league](Self::LEAGUE): surge, a mini spin for any piece, the perfect
    /// clear as a difficult clear, a bonus for clearing garbage, and double cancelling in the opening.
    pub const LEAGUE_2: Self = Self {
        name: "league-2",
        pieces: Self::LEAGUE.pieces.with_spin_rule(SpinRule::AllSpinPlus),
        scoring: Self::LEAGUE.scoring.with_perfect_clear_is_difficult(true),
        attack: Self::LEAGUE
            .attack
            .with_lines(Spin::Mini, &[0, 0, 1, 2, 10])
            .with_chain(ChainAttack::Surge { after: 4, base: 3 })
            .with_perfect_clear(PerfectClearAttack::Added(5))
            .with_garbage_bonus(1),
        opener_phase: 14,
        ..Self::LEAGUE
    };

    /// Every preset, for a menu. Later versions may add more.
    pub const PRESETS: &'static [Self] = &[
        Self::GUIDELINE,
        Self::MODERN,
        Self::CASUAL,
        Self::BASIC,
        Self::BOMB,
        Self::PENTOMINO,
        Self::NES,
        Self::ARCADE,
        Self::LEAGUE,
        Self::LEAGUE_2,
    ];

    /// The preset with this [name](Self::name), in either case.
    ///
    /// ```
    /// # use tetris_core::Rules;
    /// assert_eq!(Rules::preset("nes"), Some(Rules::NES));
    /// ```
    pub fn preset(name: &str) -> Option<Self> {
        Self::PRESETS.iter().find(|rules| rules.name.eq_ignore_ascii_case(name)).copied()
    }
}

const fn frames<const N: usize>(counts: [u32; N]) -> [Span; N] {
    let mut spans = [Span::ZERO; N];
    let mut index = 0;
    while index < N {
        spans[index] = Span::frames(counts[index]);
        index += 1;
    }
    spans
}

const NES_GRAVITY: Gravity<'_> = constant!(Gravity::steps(
    &const {
        [
            (0, Span::frames(48)),
            (1, Span::frames(43)),
            (2, Span::frames(38)),
            (3, Span::frames(33)),
            (4, Span::frames(28)),
            (5, Span::frames(23)),
            (6, Span::frames(18)),
            (7, Span::frames(13)),
            (8, Span::frames(8)),
            (9, Span::frames(6)),
            (10, Span::frames(5)),
            (13, Span::frames(4)),
            (16, Span::frames(3)),
            (19, Span::frames(2)),
            (29, Span::frames(1)),
        ]
    }
));

/// Turns pairs of a level and its rows in 256 frames into times for a row.
const fn rows_in_256_frames<const N: usize>(speeds: [(u32, u64); N]) -> [(u32, Span); N] {
    let mut steps = [(0, Span::ZERO); N];
    let mut index = 0;
    while index < N {
        let (level, rows) = speeds[index];
        steps[index] = (level, Span::from_units(Span::frames(256).units() / rows));
        index += 1;
    }
    steps
}

#[rustfmt::skip]
const ARCADE_GRAVITY: Gravity<'_> = constant!(Gravity::steps(&const { rows_in_256_frames([
    (0, 4), (30, 6), (35, 8), (40, 10), (50, 12), (60, 16), (70, 32), (80, 48), (90, 64),
    (100, 80), (120, 96), (140, 112), (160, 128), (170, 144),
    (200, 4), (220, 32), (230, 64), (233, 96), (236, 128), (239, 160), (243, 192), (247, 224),
    (251, 256), (300, 512), (330, 768), (360, 1024), (400, 1280), (420, 1024), (450, 768),
    (500, 5120),
]) }));
