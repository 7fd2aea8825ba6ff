//! A fingerprint follows how rules play, and nothing else.

use std::collections::HashMap;

use tetris_core::{
    Attack, Button, ChainAttack, Deal, Delays, EarlyInput, Goal, Gravity, Kicks, Kind, Levels,
    LockDown, Multiplier, Orientation, PerfectClearAttack, PieceDef, PieceSet, Rules, RulesError,
    Scoring, Shape, SoftDrop, Span, Spin, SpinRule, Turn, Well,
};

const BASE: Rules = Rules::GUIDELINE;
const TIME: Span = Span::millis(123);

fn check_all_differ(fingerprints: impl IntoIterator<Item = u64>) {
    let mut seen = HashMap::new();
    for (index, fingerprint) in fingerprints.into_iter().enumerate() {
        assert_eq!(seen.insert(fingerprint, index), None, "entry {index} repeats an earlier one");
    }
}

/// Saved games and replays hold these, so they change only with a revision.
#[test]
fn the_presets_keep_their_fingerprints() {
    let pinned = [
        ("guideline", 0xF6E1_DC3A_DBD1_4AFE),
        ("modern", 0x9B1B_A791_79A0_369A),
        ("casual", 0xB6E9_2EDA_072A_1697),
        ("basic", 0xAE46_5C41_7F39_EA87),
        ("bomb", 0x1E9E_5A05_38AF_B760),
        ("pentomino", 0xE92E_CD2F_DDC8_F41F),
        ("nes", 0x7C8D_24AB_09D3_E4C4),
        ("arcade", 0x18AC_A949_591E_95D8),
        ("league", 0xD3C3_4C7D_567C_8144),
    ];
    for (name, fingerprint) in pinned {
        assert_eq!(Rules::preset(name).unwrap().fingerprint(), fingerprint, "{name}");
    }
}

#[test]
fn every_setting_that_affects_play_counts() -> Result<(), RulesError> {
    let mut all = vec![
        BASE,
        BASE.with_deal(Deal::BagOf(&[Kind::I]))?,
        BASE.with_deal(Deal::BagOf(&[Kind::I, Kind::I]))?,
        BASE.with_deal(Deal::BagOf(&[Kind::I, Kind::T]))?,
        BASE.with_deal(Deal::Uniform)?,
        BASE.with_deal(Deal::History(4))?,
        BASE.with_deal(Deal::History(6))?,
        BASE.with_deal(Deal::Nes)?,
        BASE.with_previews(0)?,
        BASE.with_debris(1)?,
        BASE.with_tick(TIME)?,
        BASE.with_repeat(TIME, Span::frames(2)),
        BASE.with_repeat(Span::frames(10), TIME),
        BASE.with_wall_charge(true),
        BASE.with_charge_in_delays(false),
        BASE.with_soft_drop(SoftDrop::Times(2))?,
        BASE.with_soft_drop(SoftDrop::Every(TIME))?,
        BASE.with_soft_drop(SoftDrop::Exclusive(TIME))?,
        BASE.with_soft_drop(SoftDrop::Instant)?,
        BASE.with_soft_drop(SoftDrop::Repeat { delay: TIME, interval: Span::ZERO })?,
        BASE.with_soft_drop(SoftDrop::Repeat { delay: Span::ZERO, interval: TIME })?,
        BASE.with_soft_drop_lock(true),
        BASE.with_early_input(EarlyInput::Ignored),
        BASE.with_early_input(EarlyInput::Held),
        BASE.with_gravity(Gravity::OFF),
        BASE.with_gravity(Gravity::linear(Span::ZERO, Span::ZERO, Span::ZERO)),
        BASE.with_gravity(Gravity::linear(TIME, Span::ZERO, Span::ZERO)),
        BASE.with_gravity(Gravity::linear(TIME, TIME, Span::ZERO)),
        BASE.with_gravity(Gravity::linear(TIME, TIME, TIME)),
        BASE.with_gravity(Gravity::steps(&[(0, TIME), (1, Span::ZERO)])?),
        BASE.with_gravity(Gravity::steps(&[(0, TIME), (2, Span::ZERO)])?),
        BASE.with_opening_delay(TIME),
        BASE.with_lock_down(LockDown::Extended(0)),
        BASE.with_lock_down(LockDown::Infinite),
        BASE.with_lock_down(LockDown::Classic),
        BASE.with_lock_down(LockDown::OnBlockedFall),
        BASE.with_lock_down(LockDown::Never),
        BASE.with_lock_delay(TIME),
        BASE.with_clear_delay(TIME),
        BASE.with_clear_at_lock(false),
        BASE.with_clear_beat(TIME),
        BASE.with_entry_delay(TIME),
        BASE.with_entry_delay_by_row(&[TIME]),
        BASE.with_entry_delay_by_row(&[TIME, Span::ZERO]),
        BASE.with_levels(Levels::Fixed)?,
        BASE.with_levels(Levels::EveryLines(5))?,
        BASE.with_levels(Levels::EveryPiece)?,
        BASE.with_levels(Levels::CatchUp)?,
        BASE.with_levels(Levels::Sections)?,
        BASE.with_start_level(0),
        BASE.with_goal(Goal::Lines(3))?,
        BASE.with_goal(Goal::Time(Span::micros(1)))?,
        BASE.with_garbage_cap(1)?,
        BASE.with_garbage_after_clears(true),
        BASE.with_garbage_messiness(1)?,
        BASE.with_garbage_travel(TIME)?,
        BASE.with_opener_phase(1),
        BASE.with_attack(BASE.attack().with_garbage_bonus(1)),
        BASE.with_scoring(BASE.scoring().with_perfect_clear_is_difficult(true)),
        BASE.with_turn_before_shift(true),
        BASE.with_button_priority(true),
        BASE.with_lock_out(false),
        BASE.with_clutch(true),
        BASE.with_well(Well::new(9, 20)?)?,
        BASE.with_well(Well::new(10, 19)?)?,
        BASE.with_handling(BASE.handling().with_das_cut(TIME)),
        BASE.with_handling(BASE.handling().with_misdrop_guard(TIME)),
        BASE.with_levels(Levels::VariableGoal)?,
    ];
    const NONE: Span = Span::ZERO;
    let delays = [
        (0, [NONE; 3]),
        (1, [NONE; 3]),
        (0, [TIME, NONE, NONE]),
        (0, [NONE, TIME, NONE]),
        (0, [NONE, NONE, TIME]),
    ];
    let tables =
        delays.map(|(level, [lock, clear, entry])| [(level, Delays::new(lock, clear, entry))]);
    all.extend(tables.iter().map(|table| BASE.with_delays_by_level(table).unwrap()));
    all.extend(Button::ALL.iter().map(|&button| BASE.with_button(button, false)));
    check_all_differ(all.iter().map(Rules::fingerprint));
    Ok(())
}

#[test]
fn every_entry_of_the_tables_counts() {
    let (scoring, attack) = (Scoring::NONE, Attack::GUIDELINE);
    let spins = [Spin::None, Spin::Mini, Spin::Full];
    let scorings = [
        scoring,
        scoring.with_lines(Spin::None, &[7, 0]),
        scoring.with_perfect_clears(&[7], &[]),
        scoring.with_perfect_clears(&[], &[7]),
        scoring.with_back_to_back_percent(Some(0)),
        scoring.with_back_to_back_percent(Some(7)),
        scoring.with_combo(7),
        scoring.with_piece(7),
        scoring.with_soft_drop(7),
        scoring.with_hard_drop(7),
        scoring.with_soft_drop_paid_at_lock(true),
        scoring.with_multiplier(Multiplier::Level),
        scoring.with_multiplier(Multiplier::NewLevelPlusOne),
        scoring.with_limit(7),
        scoring.with_perfect_clear_keeps_chain(true),
        scoring.with_nes_soft_drop_points(true),
    ];
    let attacks = [
        attack.with_combos(&[7]),
        attack.with_back_to_back(7),
        attack.with_combo_multiplier(true),
        attack.with_scale(0, 1).unwrap(),
        attack.with_scale(7, 1).unwrap(),
        attack.with_scale(7, 2).unwrap(),
        attack.with_chain(ChainAttack::Growing),
        attack.with_chain(ChainAttack::Surge { after: 0, base: 7 }),
        attack.with_chain(ChainAttack::Surge { after: 7, base: 0 }),
        attack.with_perfect_clear(PerfectClearAttack::Instead(7)),
        attack.with_perfect_clear(PerfectClearAttack::Added(7)),
    ];
    let scorings = scorings.into_iter().chain(spins.map(|spin| scoring.with_lines(spin, &[7])));
    let attacks = attacks.into_iter().chain(spins.map(|spin| attack.with_lines(spin, &[7])));
    let all = scorings.map(|s| BASE.with_scoring(s)).chain(attacks.map(|a| BASE.with_attack(a)));
    check_all_differ(all.map(|rules| rules.fingerprint()));
}

#[test]
fn everything_that_a_piece_does_counts() -> Result<(), RulesError> {
    let (from, turn) = (Orientation::West, Turn::Clockwise);
    let kicks = [
        Kicks::NONE.with_tests(from, turn, &[])?,
        Kicks::NONE.with_tests(from, turn, &[(-1, 0)])?,
        Kicks::NONE.with_tests(from, turn, &[(0, -1)])?,
        Kicks::NONE.with_tests(from, Turn::Half, &[(0, 0)])?,
        Kicks::NONE.with_tests(Orientation::North, turn, &[])?,
        Kicks::NONE.with_upgrade(from, turn, 0)?,
        Kicks::NONE.with_centre_column_rule(true),
    ];
    let tee = PieceDef::new(Shape::from_picture(".#. / ###")?);
    let dot = PieceDef::new(Shape::from_states("#")?);
    let mut defs = vec![
        tee,
        tee.with_spawn(3, 5)?,
        tee.with_spawn(4, 5)?,
        tee.with_corner_spins()?,
        PieceDef::new(Shape::from_picture("#.. / ###")?),
        dot,
        dot.with_blast(0)?,
        dot.with_blast(1)?,
        PieceDef::new(Shape::from_picture("#")?),
    ];
    defs.extend(kicks.iter().map(|kicks| tee.with_kicks(kicks)));
    let mut sets = defs.chunks(1).map(PieceSet::new).collect::<Result<Vec<_>, _>>()?;
    sets.extend([
        PieceSet::new(&defs)?,
        sets[0].with_spin_rule(SpinRule::Off),
        sets[0].with_spin_rule(SpinRule::AllSpin),
        sets[0].with_spin_rule(SpinRule::AllSpinPlus),
        sets[0].with_first_drop(false),
        sets[0].with_spawn_offset(1)?,
    ]);
    check_all_differ(sets.into_iter().map(|set| BASE.with_pieces(set).fingerprint()));
    Ok(())
}

#[test]
fn how_a_piece_set_was_put_together_does_not_count() -> Result<(), RulesError> {
    let fingerprint = |set| BASE.with_pieces(set).fingerprint();
    let copied = PieceSet::SRS.defs().to_vec();
    assert_eq!(fingerprint(PieceSet::new(&copied)?), BASE.fingerprint());

    let dot = PieceDef::new(Shape::from_states("#")?);
    let (low, high) = ([dot.with_spawn(4, 10)?], [dot.with_spawn(4, 12)?]);
    let raised = PieceSet::new(&low)?.with_spawn_offset(2)?;
    assert_eq!(fingerprint(raised), fingerprint(PieceSet::new(&high)?));
    Ok(())
}
