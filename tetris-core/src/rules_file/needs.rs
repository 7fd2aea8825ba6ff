//! The settings that act only together with others.

use alloc::{vec, vec::Vec};

use super::error::{Fault, RulesFileCause};
use super::form::Reading;
use super::pieces::Defs;
use crate::input::Button;
use crate::moves::Spin;
use crate::pieces::SpinRule;
use crate::rules::{Curve, EarlyInput, Levels, LockDown, Rules};
use crate::scoring::ChainAttack;
use crate::time::Span;

/// Refuses a setting that differs from the preset's, and yet does nothing under the others.
pub(super) fn check(file: &Reading<'_, Rules<'_>>, preset: &Rules<'_>) -> Result<(), Fault> {
    let rules = &file.subject;
    // Every preset has this button on, so it is the pieces that tell whether the file asks for more.
    if file.has(HALF_TURN) && is_half_turn_idle(rules, preset) {
        return Err(file.fault(HALF_TURN, RulesFileCause::NoEffect(HALF_TURN_NEEDS)));
    }
    // Presets have idle settings too, which are no wish of whoever spells one out on top of another.
    if let Some(named) = Rules::preset(rules.name)
        && named.name != preset.name
        && named.fingerprint() == rules.fingerprint()
    {
        return Ok(());
    }
    for Need { is_met, unless, keys } in needs(rules) {
        let asking = keys.iter().find(|&&(key, asks)| asks && file.has_changed(key));
        if let Some((key, _)) = asking
            && !is_met
        {
            return Err(file.fault(key, RulesFileCause::NoEffect(unless)));
        }
    }
    Ok(())
}

pub(super) const HALF_TURN: &str = "button.half_turn";
pub(super) const HALF_TURN_NEEDS: &str = r#"the pieces have half turns, as pieces = "srs-plus" do"#;

pub(super) fn is_half_turn_idle(rules: &Rules<'_>, preset: &Rules<'_>) -> bool {
    rules.buttons.contains(Button::HalfTurn)
        && !rules.allows(Button::HalfTurn)
        && !preset.allows(Button::HalfTurn)
}

/// Something that some keys depend on.
struct Need {
    is_met: bool,
    /// It completes the sentence "it does nothing unless".
    unless: &'static str,
    /// Each key, and whether its value asks for anything. One that switches a thing off needs nothing.
    keys: Vec<(&'static str, bool)>,
}

fn needs(rules: &Rules<'_>) -> impl Iterator<Item = Need> {
    of_buttons(rules).into_iter().chain(of_pace(rules)).chain(of_points(rules))
}

fn of_buttons(rules: &Rules<'_>) -> [Need; 7] {
    let has = |button| rules.allows(button);
    let shifts = has(Button::Left) || has(Button::Right);
    let turns = Button::TURNS.iter().any(|&(button, _)| has(button));
    let has_opposites = (has(Button::Left) && has(Button::Right))
        || (has(Button::Clockwise) && has(Button::CounterClockwise));
    let has_guard = !rules.handling.misdrop_guard.is_zero();
    [
        Need {
            is_met: shifts,
            unless: "button.left or button.right is true",
            keys: vec![
                ("das", true),
                ("arr", true),
                ("das_cut", !rules.handling.das_cut.is_zero()),
                ("wall_charge", rules.wall_charge),
                ("charge_in_delays", rules.charge_in_delays),
                ("turn_before_shift", rules.turn_before_shift),
            ],
        },
        Need {
            is_met: turns,
            unless: "button.clockwise or another button for a turn is true",
            keys: vec![("turn_before_shift", rules.turn_before_shift)],
        },
        Need {
            is_met: turns || has(Button::Hold),
            unless: "button.hold or a button for a turn is true",
            keys: vec![("early_input", rules.early_input != EarlyInput::Ignored)],
        },
        Need {
            is_met: has_opposites,
            unless: "button.left and button.right are true, or the buttons of both quarter turns",
            keys: vec![("button_priority", rules.button_priority)],
        },
        Need {
            is_met: has(Button::SoftDrop),
            unless: "button.soft_drop is true",
            keys: vec![("soft_drop", true), ("soft_drop_lock", rules.soft_drop_locks)],
        },
        Need {
            is_met: has(Button::SoftDrop) || has(Button::SonicDrop),
            unless: "button.soft_drop or button.sonic_drop is true",
            keys: vec![
                ("scoring.soft_drop", rules.scoring.soft_drop > 0),
                ("scoring.soft_drop_paid_at_lock", rules.scoring.soft_drop_paid_at_lock),
            ],
        },
        Need {
            is_met: has(Button::HardDrop),
            unless: "button.hard_drop is true",
            keys: vec![
                ("misdrop_guard", has_guard),
                ("scoring.hard_drop", rules.scoring.hard_drop > 0),
            ],
        },
    ]
}

fn of_pace(rules: &Rules<'_>) -> [Need; 9] {
    let table = rules.delays_by_level;
    let starts_in_table = table.first().is_some_and(|&(level, _)| level <= rules.start_level);
    let is_own_lock_delay = |lock: Span| !lock.is_zero() && lock != rules.delays.lock;
    let table_has_lock_delay = table.iter().any(|(_, delays)| is_own_lock_delay(delays.lock));
    let mut all_delays = table.iter().map(|(_, delays)| delays).chain([&rules.delays]);
    let has_wait = all_delays.any(|delays| !delays.clear.is_zero() || !delays.entry.is_zero())
        || !rules.clear_beat.is_zero()
        || rules.are_by_row.iter().any(|extra| !extra.is_zero());
    let is_backwards =
        matches!(rules.gravity.0, Curve::Linear { first, fastest, .. } if first < fastest);
    [
        Need {
            is_met: matches!(
                rules.lock_down,
                LockDown::Extended(1..) | LockDown::Infinite | LockDown::Classic
            ),
            unless: r#"lock_down has a delay, as "classic", "infinite" and { extended = 15 } do"#,
            keys: vec![("lock_delay", true), ("delays_by_level", table_has_lock_delay)],
        },
        Need {
            is_met: can_land(rules),
            unless: "a piece can land by gravity, button.soft_drop or button.sonic_drop",
            keys: vec![("lock_down", rules.lock_down != LockDown::Never), ("lock_delay", true)],
        },
        Need {
            is_met: locks_without_hard_drop(rules),
            unless: "lock_down or soft_drop_lock can lock a piece without a hard drop",
            keys: vec![("misdrop_guard", !rules.handling.misdrop_guard.is_zero())],
        },
        Need {
            is_met: !starts_in_table,
            unless: "delays_by_level begins above start_level",
            keys: vec![("lock_delay", true), ("clear_delay", true), ("entry_delay", true)],
        },
        Need {
            is_met: starts_in_table || rules.levels != Levels::Fixed,
            unless: r#"start_level reaches its first level, or levels is other than "fixed""#,
            keys: vec![("delays_by_level", !table.is_empty())],
        },
        Need {
            is_met: has_wait,
            unless: "there is a clear_delay or an entry_delay",
            keys: vec![
                ("charge_in_delays", rules.charge_in_delays),
                ("early_input", rules.early_input == EarlyInput::Buffered),
            ],
        },
        Need {
            is_met: has_gravity(rules),
            unless: r#"gravity is other than "off""#,
            keys: vec![("opening_delay", !rules.opening_delay.is_zero())],
        },
        Need {
            is_met: !is_backwards,
            unless: "fastest is a shorter time than first",
            keys: vec![("gravity", true)],
        },
        Need {
            is_met: awards_lines(rules),
            unless: "a clear in scoring.lines is worth 100 points, which count as one line",
            keys: vec![("levels", rules.levels == Levels::VariableGoal)],
        },
    ]
}

fn of_points(rules: &Rules<'_>) -> [Need; 6] {
    let Rules { pieces, scoring, attack, .. } = rules;
    let any_above_zero = |table: &[u32]| table.iter().any(|&entry| entry > 0);
    let has_spins = pieces.spin_rule != SpinRule::Off;
    let has_corners = pieces.defs.iter().any(|def| def.corner_spins);
    let has_own_pieces = Defs(pieces.defs).built_in().is_none();
    let mini_keys = [
        ("scoring.lines.mini", any_above_zero(scoring.lines(Spin::Mini))),
        ("attack.lines.mini", any_above_zero(attack.lines(Spin::Mini))),
    ];
    let full_keys = [
        ("scoring.lines.full", any_above_zero(scoring.lines(Spin::Full))),
        ("attack.lines.full", any_above_zero(attack.lines(Spin::Full))),
    ];
    let spin_rule = [("spin_rule", pieces.spin_rule == SpinRule::TSpins)];
    let own_corners = [("pieces.corner_spins", has_own_pieces && has_corners)];
    [
        Need {
            is_met: has_spins,
            unless: r#"spin_rule is other than "off""#,
            keys: [&own_corners[..], &mini_keys, &full_keys].concat(),
        },
        Need {
            is_met: has_corners,
            unless: r#"a piece has corner_spins, as the T of pieces = "srs" does"#,
            keys: [&spin_rule[..], &full_keys].concat(),
        },
        Need {
            is_met: has_corners || pieces.spin_rule != SpinRule::TSpins,
            unless: r#"a piece has corner_spins, or spin_rule is "all-spin""#,
            keys: mini_keys.into(),
        },
        Need {
            is_met: scoring.back_to_back_percent.is_some(),
            unless: "scoring.back_to_back_percent is a number, such as 100",
            keys: vec![
                (
                    "scoring.perfect_clears.back_to_back",
                    any_above_zero(scoring.perfect_back_to_back),
                ),
                ("scoring.perfect_clear_keeps_chain", scoring.perfect_clear_keeps_chain),
                ("scoring.perfect_clear_is_difficult", scoring.perfect_clear_is_difficult),
                ("attack.back_to_back", attack.back_to_back > 0),
                ("attack.chain", attack.chain != ChainAttack::Flat),
            ],
        },
        Need {
            is_met: scoring.soft_drop > 0,
            unless: "scoring.soft_drop is above 0",
            keys: vec![
                ("scoring.soft_drop_paid_at_lock", scoring.soft_drop_paid_at_lock),
                ("scoring.nes_soft_drop_points", scoring.nes_soft_drop_points),
            ],
        },
        Need {
            is_met: scoring.soft_drop_paid_at_lock,
            unless: "scoring.soft_drop_paid_at_lock is true",
            keys: vec![("scoring.nes_soft_drop_points", scoring.nes_soft_drop_points)],
        },
    ]
}

fn has_gravity(rules: &Rules<'_>) -> bool {
    rules.gravity.0 != Curve::Off
}

fn can_land(rules: &Rules<'_>) -> bool {
    has_gravity(rules) || rules.allows(Button::SoftDrop) || rules.allows(Button::SonicDrop)
}

pub(super) fn locks_without_hard_drop(rules: &Rules<'_>) -> bool {
    let has_soft_drop = rules.allows(Button::SoftDrop);
    match rules.lock_down {
        _ if has_soft_drop && rules.soft_drop_locks => true,
        LockDown::Never => false,
        LockDown::OnBlockedFall => has_gravity(rules) || has_soft_drop,
        _ => can_land(rules),
    }
}

/// Whether any clear counts towards a variable goal.
fn awards_lines(rules: &Rules<'_>) -> bool {
    let percent = rules.scoring.back_to_back_percent.unwrap_or(100).max(100);
    let mut points = rules.scoring.lines.0.into_iter().flatten();
    points.any(|&points| u64::from(points) * u64::from(percent) >= 100 * 100)
}
