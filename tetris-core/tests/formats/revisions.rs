//! A correction changes the fingerprint of just the rules that it can affect. `compatibility` shows
//! that their files of version 0.1.0 still open.

use tetris_core::{
    Button, FormatError, Game, GameOver, Gravity, Input, Phase, Replay, Rules, Span, Spin,
};

use crate::compatibility::read;
use crate::own_rules;
use crate::support::{recorded, verified};

#[test]
fn only_the_rules_that_a_correction_can_affect_have_a_new_fingerprint() {
    let mut corrected = own_rules::all().unwrap();
    corrected.retain(|(name, rules)| {
        let replay: Replay<_> =
            Replay::open(rules, read(&format!("own-rules/{name}"), "replay")).unwrap();
        replay.rules().fingerprint() != rules.fingerprint()
    });
    let expected = "lock-blocked-fall repeat-instant soft-drop-times tick-long 20g-arr-0 \
                    20g-das-0 arcade-500 arcade-arr-0 basic-sprint bomb-hold casual-5 \
                    casual-20g-arr-0 nes-18 nes-bag";
    assert_eq!(Vec::from_iter(corrected.iter().map(|entry| entry.0)).join(" "), expected);
}

#[test]
fn an_arr_of_zero_needs_no_correction_below_20g() {
    let rules = Rules::MODERN.with_start_level(20).with_repeat(Span::frames(5), Span::ZERO);
    let old: Replay<_> = Replay::open(&rules, read("own-rules/20g-arr-0", "replay")).unwrap();
    for gravity in [Gravity::OFF, *Rules::NES.gravity(), *Rules::CASUAL.gravity()] {
        let fingerprint = |rules: &Rules<'static>| rules.with_gravity(gravity).fingerprint();
        assert_eq!(fingerprint(old.rules()), fingerprint(&rules));
    }
}

#[test]
fn a_clear_beat_needs_no_correction_without_a_delay_by_row() {
    let rules = Rules::MODERN.with_start_level(20).with_repeat(Span::frames(5), Span::ZERO);
    let old: Replay<_> = Replay::open(&rules, read("own-rules/20g-arr-0", "replay")).unwrap();
    for (extra, is_corrected) in [([Span::ZERO], false), ([Span::frames(2)], true)] {
        let [old, new] = [*old.rules(), rules].map(|rules| {
            let rules = rules.with_gravity(Gravity::OFF).with_clear_beat(Span::frames(4));
            rules.with_entry_delay_by_row(&extra).fingerprint()
        });
        assert_eq!(old != new, is_corrected);
    }
}

#[test]
fn an_old_saved_game_goes_on_under_the_corrected_rules() {
    for rules in [Rules::CASUAL, Rules::NES, Rules::ARCADE] {
        assert_eq!(Rules::from_header(&read(rules.name(), "save")), Ok(rules));
    }
}

#[test]
fn a_new_replay_plays_under_the_corrected_rules_and_no_others() {
    let mut down = Input::NONE;
    down.set(Button::SoftDrop, true);
    let ticks = Vec::from_iter((0..10).map(|_| (0, down.take())));
    let start = Game::new(&Rules::CASUAL, 1);
    let bytes = recorded(&Rules::CASUAL, start, &ticks);
    assert_eq!(verified(&Rules::CASUAL, &bytes).unwrap().score(), 1);

    let uncorrected = *Replay::open_preset(read("casual", "replay")).unwrap().rules();
    assert_eq!(verified(&uncorrected, &bytes), Err(FormatError::WrongRules));
    assert_eq!(
        verified(&Rules::CASUAL, &recorded(&uncorrected, start, &ticks)).unwrap().score(),
        3
    );
}

#[test]
fn a_setting_that_a_correction_gave_to_a_preset_is_not_undone_in_other_rules() {
    let bytes = recorded(&Rules::GUIDELINE, Game::new(&Rules::GUIDELINE, 1), &[]);
    for rules in
        [Rules::GUIDELINE.with_turn_before_shift(true), Rules::GUIDELINE.with_button_priority(true)]
    {
        assert_eq!(verified(&rules, &bytes), Err(FormatError::WrongRules));
    }
}

/// The replay drops an I into `###....###`, which lies on 20 rows of `#########.`.
#[test]
fn with_clutch_a_lock_that_clears_is_no_lock_out_but_it_was_one_in_0_2_0() {
    let rules = Rules::LEAGUE.with_lock_out(true);
    let mut old: Replay<_> = Replay::open(&rules, read("0.2.0/clutch-lock-out", "replay")).unwrap();
    let start = *old.game();
    let end = old.verify().unwrap();
    assert_eq!((end.phase(), end.lines()), (Phase::Over(GameOver::LockOut), 0));

    let played = |rules: Rules<'_>| {
        let end = verified(&rules, &recorded(&rules, start, &[(0, Button::HardDrop.into())]));
        end.map(|game| (game.phase(), game.lines()))
    };
    assert_eq!(played(rules), Ok((Phase::Falling, 1)));
    assert_eq!(played(rules.with_clutch(false)), Ok((Phase::Over(GameOver::LockOut), 0)));
}

/// The replay holds soft drop for 100 ms, with an instant one as the player's own.
#[test]
fn an_instant_soft_drop_locked_three_pieces_in_0_2_0() {
    let old = Replay::open_preset(read("0.2.0/instant-soft-drop", "replay")).unwrap();
    assert_eq!(old.with_edits(&|_| true).verify().unwrap().pieces(), 3);
}

/// The replay receives a row before each of its first five ticks, and lasts for 24.
#[test]
fn a_fifth_attack_waited_for_a_place_in_0_2_0() {
    let mut old = Replay::open_preset(read("0.2.0/fifth-attack", "replay")).unwrap();
    assert_eq!(old.verify().unwrap().ready_garbage(&Rules::LEAGUE), 4);
}

/// The replay receives a row before each of its first twelve ticks and before the 20th, and lasts for 31.
#[test]
fn a_thirteenth_attack_arrived_with_the_twelfth_in_0_3_0() {
    let mut old = Replay::open_preset(read("0.3.0/thirteenth-attack", "replay")).unwrap();
    assert_eq!(old.verify().unwrap().ready_garbage(&Rules::LEAGUE), 13);

    let ticks =
        Vec::from_iter((1..=31).map(|tick| ((tick <= 12 || tick == 20).into(), Input::NONE)));
    let file = recorded(&Rules::LEAGUE, Game::new(&Rules::LEAGUE, 1), &ticks);
    assert_eq!(verified(&Rules::LEAGUE, &file).unwrap().ready_garbage(&Rules::LEAGUE), 12);
}

#[test]
fn a_travel_that_is_too_short_for_thirteen_attacks_keeps_its_fingerprint() {
    let old = Replay::open_preset(read("0.3.0/thirteenth-attack", "replay")).unwrap();
    for (ticks, is_corrected) in [(12, false), (13, true)] {
        let [old, new] = [*old.rules(), Rules::LEAGUE]
            .map(|rules| rules.with_garbage_travel(Span::frames(ticks)).unwrap().fingerprint());
        assert_eq!(old != new, is_corrected);
    }
}

/// The replay turns a T into three corners in the air, raises garbage, and drops it.
#[test]
fn a_spin_outlasted_an_edit_in_0_2_0() {
    let rules = Rules::GUIDELINE.with_gravity(Gravity::OFF);
    let old: Replay<_> = Replay::open(&rules, read("0.2.0/spin-after-edit", "replay")).unwrap();
    let mut old = old.with_edits(&|_| true);
    let lock = std::iter::from_fn(|| old.advance().unwrap()).last().unwrap().lock();
    assert_eq!(lock.unwrap().clear().spin(), Spin::Mini);
}
