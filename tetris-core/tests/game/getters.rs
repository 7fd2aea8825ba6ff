//! Whatever a builder sets can be read back.

use std::time::Duration;

use tetris_core::*;

/// Sets each value in turn, and reads it from the getter beside it.
macro_rules! read_back {
    ($start:expr; $($builder:ident($value:expr) $($unwrap:ident)? => $getter:ident,)+) => {$(
        assert_ne!($start.$getter(), $value, stringify!($getter));
        assert_eq!($start.$builder($value)$(.$unwrap())?.$getter(), $value, stringify!($getter));
    )+};
}

const TIME: Span = Span::millis(123);

#[test]
fn rules_and_handling() {
    let (delays, well) = ([(3, Delays::new(TIME, TIME, TIME))], Well::new(4, 4).unwrap());
    read_back! { Rules::GUIDELINE;
        with_well(well) unwrap => well,
        with_deal(Deal::Nes) unwrap => deal,
        with_ghost(false) => ghost,
        with_debris(3) unwrap => debris,
        with_handling(Rules::NES.handling()) => handling,
        with_wall_charge(true) => wall_charge,
        with_charge_in_delays(false) => charge_in_delays,
        with_soft_drop_lock(true) => soft_drop_lock,
        with_early_input(EarlyInput::Held) => early_input,
        with_opening_delay(TIME) => opening_delay,
        with_lock_down(LockDown::Never) => lock_down,
        with_lock_delay(TIME) => lock_delay,
        with_clear_delay(TIME) => clear_delay,
        with_clear_beat(TIME) => clear_beat,
        with_entry_delay(TIME) => entry_delay,
        with_entry_delay_by_row(&[TIME]) => entry_delay_by_row,
        with_delays_by_level(&delays) unwrap => delays_by_level,
        with_levels(Levels::VariableGoal) unwrap => levels,
        with_garbage_cap(3) unwrap => garbage_cap,
        with_garbage_after_clears(true) => garbage_after_clears,
        with_garbage_messiness(30) unwrap => garbage_messiness,
        with_garbage_travel(TIME) unwrap => garbage_travel,
        with_opener_phase(14) => opener_phase,
        with_turn_before_shift(true) => turn_before_shift,
        with_button_priority(true) => button_priority,
        with_lock_out(false) => lock_out,
        with_clutch(true) => clutch,
    }
    read_back! { Rules::GUIDELINE.handling();
        with_das(TIME) => das,
        with_arr(TIME) => arr,
        with_soft_drop(SoftDrop::Instant) unwrap => soft_drop,
        with_das_cut(TIME) => das_cut,
        with_misdrop_guard(TIME) => misdrop_guard,
    }
}

#[test]
fn tables() {
    read_back! { Scoring::NONE;
        with_back_to_back_percent(Some(7)) => back_to_back_percent,
        with_combo(7) => combo,
        with_piece(7) => piece,
        with_soft_drop_paid_at_lock(true) => soft_drop_paid_at_lock,
        with_multiplier(Multiplier::Level) => multiplier,
        with_limit(7) => limit,
        with_perfect_clear_keeps_chain(true) => perfect_clear_keeps_chain,
        with_nes_soft_drop_points(true) => nes_soft_drop_points,
    }
    assert_eq!(
        Scoring::NONE.with_perfect_clears(&[1], &[2]).perfect_clears(),
        (&[1][..], &[2][..])
    );
    read_back! { Attack::NONE;
        with_combos(&[7]) => combos,
        with_combo_multiplier(true) => combo_multiplier,
        with_chain(ChainAttack::Growing) => chain,
        with_back_to_back(7) => back_to_back,
        with_perfect_clear(PerfectClearAttack::Instead(7)) => perfect_clear,
    }
    assert_eq!(Attack::NONE.with_lines(Spin::Mini, &[7]).lines(Spin::Mini), [7]);
    let best = Clear::new(4, Spin::Full).with_combo(9).with_back_to_back(true).with_perfect(true);
    assert_eq!(Attack::NONE.rows(best), 0);
}

#[test]
fn pieces_and_searches() {
    read_back! { PieceSet::SRS;
        with_spin_rule(SpinRule::Off) => spin_rule,
        with_first_drop(false) => first_drop,
        with_spawn_offset(-3) unwrap => spawn_offset,
    }
    read_back! { Kicks::NONE; with_centre_column_rule(true) => centre_column_rule, }
    read_back! { Search::from(Kind::T);
        with_spins(true) => spins,
        with_movement(Movement::HardDropOnly) => movement,
        with_ceiling(4) => ceiling,
        with_waiting(true) => waiting,
        with_das(true) => das,
        with_clutch(true) => clutch,
    }
    let [tee, square] = [Kind::T, Kind::O].map(|kind| PieceSet::SRS.get(kind).unwrap());
    assert_eq!(
        [tee, square].map(|def| (def.spawn(), def.corner_spins())),
        [((3, 19), true), ((4, 20), false)]
    );
    let upgrades =
        (0..99).filter(|&test| tee.kicks().is_upgrade(Orientation::North, Turn::Clockwise, test));
    assert!(upgrades.eq([4]));
}

#[test]
fn a_span_comes_from_a_duration_and_prints_as_one() {
    for span in
        [Span::ZERO, Span::frames(1), Span::frames(2), Span::hertz(7), Span::seconds(u32::MAX)]
    {
        assert_eq!(Span::from_duration(span.to_duration()), span);
    }
    assert!(Span::from_duration(Duration::MAX) > Span::seconds(u32::MAX));
    assert_eq!(format!("{:?} {:.1?}", Span::millis(500), Span::frames(1)), "500ms 16.7ms");
}

#[test]
fn the_clock_tells_how_much_of_a_tick_has_passed() {
    let mut clock = Clock::new(Span::millis(20));
    assert_eq!((clock.advance(Duration::from_millis(45)), clock.percent()), (2, 25));
}
