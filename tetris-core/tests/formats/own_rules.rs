//! The rules behind `tests/data/formats-v1/own-rules`, as a program for version 0.1.0 builds them.
//! Between them they use every variant of every setting, and each rule that has a revision.

use tetris_core::{
    Attack, Button, Deal, EarlyInput, Goal, Gravity, Kicks, Kind, Levels, LockDown, Multiplier,
    Orientation, PerfectClearAttack, PieceDef, PieceSet, Rules, RulesError, Scoring, Shape,
    SoftDrop, Span, Spin, SpinRule, Turn, constant,
};

const KICKS: Kicks = constant!(Kicks::new(&[(0, 0), (1, 0), (-1, 0), (0, 3), (-8, -1)]));
const HALF_TURNS: Kicks =
    constant!(KICKS.with_tests(Orientation::East, Turn::Half, &[(0, 1), (0, -1)]));
const UPGRADES: Kicks = constant!(HALF_TURNS.with_upgrade(Orientation::North, Turn::Clockwise, 1));
const CENTRED: Kicks = KICKS.with_centre_column_rule(true);

const DEFS: [PieceDef; 5] = [
    constant!(PieceDef::new(constant!(Shape::from_picture(".#./###"))).with_corner_spins())
        .with_kicks(&UPGRADES),
    PieceDef::new(constant!(Shape::from_picture("#./##"))).with_kicks(&HALF_TURNS),
    PieceDef::new(constant!(Shape::from_states("###:.#/.#/.#"))).with_kicks(&CENTRED),
    constant!(PieceDef::new(constant!(Shape::from_picture("#####"))).with_spawn(1, 17)),
    constant!(PieceDef::new(constant!(Shape::from_states("#"))).with_blast(2)),
];

const SCORING: Scoring = Scoring::NONE
    .with_lines(Spin::None, &[1, 11, 33, 55, 88])
    .with_lines(Spin::Mini, &[2, 22])
    .with_lines(Spin::Full, &[3, 44, 66])
    .with_perfect_clears(&[0, 500], &[0, 700])
    .with_back_to_back_percent(Some(175))
    .with_combo(7)
    .with_piece(5)
    .with_soft_drop(3)
    .with_hard_drop(4);

const ATTACK: Attack = Attack::GUIDELINE
    .with_lines(Spin::None, &[0, 1, 2])
    .with_lines(Spin::Mini, &[1])
    .with_lines(Spin::Full, &[1, 3])
    .with_combos(&[0, 2])
    .with_back_to_back(3);

const STEPS: &[(u32, Span)] = &[(2, Span::millis(300)), (3, Span::millis(9)), (5, Span::ZERO)];
const BY_ROW: &[Span] = &[Span::ZERO, Span::millis(40), Span::millis(110)];

/// Each set of rules, after the name of its files.
pub fn all() -> Result<Vec<(&'static str, Rules<'static>)>, RulesError> {
    let (base, ms, frames) = (Rules::GUIDELINE, Span::millis, Span::frames);
    let own_pieces = PieceSet::new(&DEFS)?.with_spin_rule(SpinRule::AllSpin);
    let attack = |perfect| base.with_attack(ATTACK.with_perfect_clear(perfect));
    let scoring = |multiplier| base.with_scoring(SCORING.with_multiplier(multiplier));
    let without_buttons = [Button::SonicDrop, Button::CounterClockwise, Button::HalfTurn]
        .into_iter()
        .fold(Rules::MODERN, |rules, button| rules.with_button(button, false));
    Ok(vec![
        ("attack-added", attack(PerfectClearAttack::Added(4)).with_garbage_cap(1)?),
        ("attack-instead", attack(PerfectClearAttack::Instead(6)).with_garbage_after_clears(true)),
        ("buttons", without_buttons.with_name("fewer buttons")?.with_ghost(false)),
        ("deal-bag-of", base.with_deal(Deal::BagOf(&[Kind::I, Kind::O, Kind::I, Kind::L]))?),
        ("deal-history", base.with_deal(Deal::History(6))?.with_previews(7)?),
        ("deal-nes", base.with_deal(Deal::Nes)?.with_previews(0)?),
        ("deal-uniform", base.with_deal(Deal::Uniform)?.with_debris(7)?),
        ("delays", base.with_entry_delay(ms(70)).with_entry_delay_by_row(BY_ROW)),
        ("delays-beat", base.with_clear_beat(ms(130)).with_opening_delay(ms(2500))),
        ("early-held", base.with_entry_delay(frames(9)).with_early_input(EarlyInput::Held)),
        ("early-ignored", base.with_entry_delay(frames(9)).with_early_input(EarlyInput::Ignored)),
        ("goal-lines", base.with_goal(Goal::Lines(14))?),
        ("goal-time", base.with_goal(Goal::Time(Span::seconds(25)))?),
        ("gravity-linear", base.with_gravity(Gravity::linear(ms(200), ms(70), ms(10)))),
        ("gravity-off", base.with_gravity(Gravity::OFF)),
        ("gravity-steps", base.with_gravity(Gravity::steps(STEPS)?).with_start_level(3)),
        ("levels-catch-up", base.with_levels(Levels::CatchUp)?.with_start_level(0)),
        ("levels-every-lines", base.with_levels(Levels::EveryLines(3))?),
        ("levels-every-piece", base.with_levels(Levels::EveryPiece)?),
        ("levels-fixed", base.with_levels(Levels::Fixed)?),
        ("levels-sections", base.with_levels(Levels::Sections)?),
        ("lock-blocked-fall", base.with_lock_down(LockDown::OnBlockedFall)),
        ("lock-classic", base.with_lock_down(LockDown::Classic).with_lock_delay(ms(200))),
        ("lock-extended", base.with_lock_down(LockDown::Extended(2)).with_start_level(13)),
        ("lock-infinite", base.with_lock_down(LockDown::Infinite).with_start_level(13)),
        ("lock-never", base.with_lock_down(LockDown::Never).with_start_level(13)),
        ("pieces", base.with_pieces(own_pieces.with_first_drop(false))),
        ("pieces-lowered", base.with_pieces(PieceSet::SRS.with_spawn_offset(-3)?)),
        ("pieces-spinless", base.with_pieces(PieceSet::SRS_PLUS.with_spin_rule(SpinRule::Off))),
        ("repeat-charged", base.with_wall_charge(true).with_charge_in_delays(false)),
        ("repeat-instant", base.with_repeat(ms(50), Span::ZERO)),
        ("scoring-level", scoring(Multiplier::Level)),
        ("scoring-limit", base.with_scoring(SCORING.with_limit(900))),
        ("scoring-new-level", scoring(Multiplier::NewLevelPlusOne)),
        ("scoring-paid-at-lock", base.with_scoring(SCORING.with_soft_drop_paid_at_lock(true))),
        ("soft-drop-every", base.with_soft_drop(SoftDrop::Every(ms(75)))?),
        ("soft-drop-exclusive", base.with_soft_drop(SoftDrop::Exclusive(ms(40)))?),
        ("soft-drop-instant", base.with_soft_drop(SoftDrop::Instant)?),
        ("soft-drop-times", base.with_soft_drop(SoftDrop::Times(6))?.with_soft_drop_lock(true)),
        ("tick-long", base.with_tick(ms(90))?.with_start_level(16)),
        ("tick-short", base.with_tick(Span::hertz(240))?),
        // Presets with a change of the user's, in which a correction makes a difference.
        ("20g-arr-0", Rules::MODERN.with_start_level(20).with_repeat(frames(5), Span::ZERO)),
        ("20g-das-0", Rules::MODERN.with_start_level(20).with_repeat(Span::ZERO, frames(1))),
        ("arcade-500", Rules::ARCADE.with_start_level(500)),
        ("arcade-arr-0", Rules::ARCADE.with_start_level(500).with_repeat(frames(4), Span::ZERO)),
        ("basic-sprint", Rules::BASIC.with_goal(Goal::Lines(40))?),
        ("bomb-hold", Rules::BOMB.with_button(Button::Hold, true)),
        ("casual-5", Rules::CASUAL.with_start_level(5)),
        (
            "casual-20g-arr-0",
            Rules::CASUAL
                .with_gravity(Gravity::GUIDELINE)
                .with_lock_down(LockDown::Classic)
                .with_start_level(20)
                .with_repeat(ms(60), Span::ZERO),
        ),
        ("nes-18", Rules::NES.with_start_level(18)),
        ("nes-bag", Rules::NES.with_deal(Deal::Bag)?.with_start_level(9)),
    ])
}
