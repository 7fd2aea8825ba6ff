//! Random input for a long time. `TETRIS_SOAK_TICKS` says how long.

use tetris_core::rand_core::Rng;
use tetris_core::{Attack, Levels, Rules, Span, Spin, Xoshiro};

use crate::dice::Dice;
use crate::invariants::checked_games;

const HUGE: Span = Span::seconds(u32::MAX);

fn with_delays(rules: Rules<'_>, delay: Span) -> Rules<'_> {
    let rules = rules.with_repeat(delay, delay).with_lock_delay(delay).with_opening_delay(delay);
    rules.with_clear_delay(delay).with_clear_beat(delay).with_entry_delay(delay)
}

fn extremes(rules: Rules<'_>) -> [Rules<'_>; 8] {
    let scoring = rules.scoring().with_piece(u32::MAX).with_hard_drop(u32::MAX);
    let attack = Attack::GUIDELINE.with_lines(Spin::None, &[u32::MAX]);
    let last_levels = rules.with_start_level(u32::MAX - 3).with_levels(Levels::EveryPiece).unwrap();
    [
        rules,
        with_delays(rules, Span::ZERO),
        with_delays(rules, HUGE).with_entry_delay(Span::ZERO),
        with_delays(rules, HUGE).with_tick(HUGE).unwrap(),
        rules.with_tick(Span::millis(1)).unwrap(),
        rules.with_tick(Span::seconds(1)).unwrap(),
        last_levels.with_scoring(scoring).with_attack(attack),
        rules.with_garbage_cap(u32::MAX).unwrap().with_garbage_after_clears(true),
    ]
}

#[test]
fn random_input_breaks_nothing_at_any_setting() {
    let wanted = std::env::var("TETRIS_SOAK_TICKS")
        .map_or(200_000, |ticks| ticks.parse().expect("TETRIS_SOAK_TICKS is a number"));
    let (mut generator, mut bytes, mut ticks) = (Xoshiro::new(1), [0; 3000], 0);
    while ticks < wanted {
        for rules in Rules::PRESETS.iter().copied().flat_map(extremes) {
            generator.fill_bytes(&mut bytes);
            ticks += checked_games(&rules, &mut Dice(&bytes));
            generator.fill_bytes(&mut bytes);
            ticks += Dice(&bytes).with_rules(checked_games);
        }
    }
    println!("{ticks} ticks");
}
