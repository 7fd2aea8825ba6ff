//! Settings that are refused, and the limits of those that are not.

use tetris_core::RulesError::*;
use tetris_core::{Deal, Game, Goal, Gravity, Kind, Levels, Rules, SoftDrop, Span};

const RULES: Rules = Rules::GUIDELINE;

#[test]
fn a_setting_is_refused_just_past_its_limit() {
    let (longest, too_long) = ("n".repeat(32), "n".repeat(33));
    let bag = |kinds| RULES.with_deal(Deal::BagOf(kinds));
    let goal = |goal| RULES.with_goal(goal);
    let times = |factor| RULES.with_soft_drop(SoftDrop::Times(factor));
    let every = |lines| RULES.with_levels(Levels::EveryLines(lines));
    for (accepted, refused, error) in [
        (RULES.with_name(&longest), RULES.with_name(&too_long), NameTooLong),
        (bag(&[Kind::I]), bag(&[]), EmptyBag),
        (bag(&[Kind::I; 48]), bag(&[Kind::I; 49]), BagTooLarge),
        (RULES.with_previews(7), RULES.with_previews(8), TooManyPreviews),
        (RULES.with_previews(0), RULES.with_previews(256), TooManyPreviews),
        (RULES.with_debris(20), RULES.with_debris(21), TooMuchDebris),
        (RULES.with_tick(Span::micros(1)), RULES.with_tick(Span::ZERO), ZeroTick),
        (times(1), times(0), ZeroSoftDrop),
        (every(1), every(0), ZeroLinesPerLevel),
        (goal(Goal::Lines(1)), goal(Goal::Lines(0)), EmptyGoal),
        (goal(Goal::Time(Span::micros(1))), goal(Goal::Time(Span::ZERO)), EmptyGoal),
        (RULES.with_garbage_cap(1), RULES.with_garbage_cap(0), ZeroGarbageCap),
    ] {
        assert_ne!(accepted.unwrap(), RULES, "{error}");
        assert_eq!(refused, Err(error));
    }
}

#[test]
fn a_gravity_curve_needs_rising_levels() {
    let steps = |levels: &[u32]| Vec::from_iter(levels.iter().map(|&n| (n, Span::frames(n))));
    for levels in [&[][..], &[1, 1], &[2, 1], &[1, 3, 2], &[1, 2, 3, 3]] {
        assert_eq!(Gravity::steps(&steps(levels)), Err(GravityCurve), "{levels:?}");
    }
    let steps = steps(&[2, 4, 5]);
    let curve = Gravity::steps(&steps).unwrap();
    let times = [0, 2, 3, 4, 5, 6].map(|level| curve.time_per_row(level));
    assert_eq!(times, [2, 2, 2, 4, 5, 5].map(|frames| Some(Span::frames(frames))));
}

#[test]
fn settings_read_back() {
    let rules = RULES.with_name("mine").unwrap().with_goal(Goal::Lines(40)).unwrap();
    assert_eq!((rules.name(), rules.goal()), ("mine", Goal::Lines(40)));
    assert_eq!(Game::new(&rules, 1), Game::new(&RULES, 1));
    assert_eq!(Game::new(&RULES, 1).ghost(&RULES.with_ghost(false)), None);
}

#[test]
fn the_deal_chooses_the_pieces() {
    let rules = RULES.with_deal(Deal::BagOf(&[Kind::S])).unwrap();
    assert!(Game::new(&rules, 1).previews().eq([Kind::S; 5]));
}
