//! The numbers that stand for the choices among the settings. Every one is part of the formats.

use crate::pieces::SpinRule;
use crate::rules::{EarlyInput, Levels, LockDown, SoftDrop};
use crate::scoring::{ChainAttack, Multiplier};
use crate::time::Span;

pub(super) fn soft_drop_numbers(soft_drop: SoftDrop) -> [u64; 3] {
    match soft_drop {
        SoftDrop::Times(factor) => [0, factor.into(), 0],
        SoftDrop::Every(interval) => [1, interval.units(), 0],
        SoftDrop::Instant => [2, 0, 0],
        SoftDrop::Exclusive(interval) => [3, interval.units(), 0],
        SoftDrop::Repeat { delay, interval } => [4, delay.units(), interval.units()],
    }
}

pub(super) fn soft_drop_of(numbers: [u64; 3]) -> Option<SoftDrop> {
    Some(match numbers {
        [0, factor @ (1..), 0] => SoftDrop::Times(factor.try_into().ok()?),
        [1, interval, 0] => SoftDrop::Every(Span::from_units(interval)),
        [2, 0, 0] => SoftDrop::Instant,
        [3, interval, 0] => SoftDrop::Exclusive(Span::from_units(interval)),
        [4, delay, interval] => SoftDrop::Repeat {
            delay: Span::from_units(delay),
            interval: Span::from_units(interval),
        },
        _ => return None,
    })
}

pub(super) fn lock_down_numbers(lock_down: LockDown) -> [u64; 2] {
    match lock_down {
        LockDown::Extended(resets) => [0, resets.into()],
        LockDown::Infinite => [1, 0],
        LockDown::Classic => [2, 0],
        LockDown::OnBlockedFall => [3, 0],
        LockDown::Never => [4, 0],
    }
}

pub(super) fn levels_numbers(levels: Levels) -> [u64; 2] {
    match levels {
        Levels::Fixed => [0, 0],
        Levels::EveryLines(lines) => [1, lines.into()],
        Levels::EveryPiece => [2, 0],
        Levels::CatchUp => [3, 0],
        Levels::Sections => [4, 0],
        Levels::VariableGoal => [5, 0],
    }
}

pub(super) fn chain_numbers(chain: ChainAttack) -> [u64; 3] {
    match chain {
        ChainAttack::Flat => [0, 0, 0],
        ChainAttack::Growing => [1, 0, 0],
        ChainAttack::Surge { after, base } => [2, after.into(), base.into()],
    }
}

pub(super) fn early_input_code(early_input: EarlyInput) -> u8 {
    match early_input {
        EarlyInput::Ignored => 0,
        EarlyInput::Buffered => 1,
        EarlyInput::Held => 2,
    }
}

pub(super) fn multiplier_code(multiplier: Multiplier) -> u8 {
    match multiplier {
        Multiplier::One => 0,
        Multiplier::Level => 1,
        Multiplier::NewLevelPlusOne => 2,
    }
}

pub(super) fn spin_rule_code(spin_rule: SpinRule) -> u8 {
    match spin_rule {
        SpinRule::Off => 0,
        SpinRule::TSpins => 1,
        SpinRule::AllSpin => 2,
        SpinRule::AllSpinPlus => 3,
    }
}
