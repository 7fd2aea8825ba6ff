//! Files of version 0.3.0 open for ever. If these tests fail, the library is wrong: the files stay.
//!
//! In that version, `Edit::Play` took its path by every button, whether the rules had it or not. Each
//! of these replays is a greedy bot's game of such edits.

use tetris_core::Button::*;
use tetris_core::{Button, Deal, Edit, EditError, Gravity, Kind, PlayError, Replay, Rules};

use crate::compatibility::read;

fn without(rules: Rules<'static>, buttons: &[Button]) -> Rules<'static> {
    buttons.iter().fold(rules, |rules, &button| rules.with_button(button, false))
}

/// The name of each replay, its rules, and the pieces, lines and score at its end.
fn games() -> [(&'static str, Rules<'static>, (u32, u32, u64)); 5] {
    let no_steering = without(Rules::GUIDELINE, &[Left, Right, Clockwise, CounterClockwise]);
    let no_drops = without(Rules::MODERN, &[SoftDrop, SonicDrop]).with_gravity(Gravity::OFF);
    let no_half_turn = without(Rules::MODERN, &[HalfTurn, Hold]);
    let no_half_turn = no_half_turn.with_deal(Deal::BagOf(&[Kind::J])).unwrap();
    [
        ("0.3.0/play-nes", Rules::NES, (100, 39, 4280)),
        ("0.3.0/play-arcade", Rules::ARCADE, (100, 38, 5050)),
        ("0.3.0/play-no-steering", no_steering, (100, 38, 15_086)),
        ("0.3.0/play-no-drops", no_drops, (20, 7, 1649)),
        ("0.3.0/play-no-half-turn", no_half_turn, (1, 1, 218)),
    ]
}

#[test]
fn moves_by_buttons_that_are_off_play_back_to_their_totals() {
    for (name, rules, totals) in games() {
        let replay: Replay<_> = Replay::open(&rules, read(name, "replay")).unwrap();
        let mut replay = replay.with_edits(&|_| true);
        let end = replay.verify().unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!((end.pieces(), end.lines(), end.score()), totals, "{name}");
    }
}

#[test]
fn the_same_moves_made_today_are_refused_or_score_otherwise() {
    for (name, rules, (.., score)) in games() {
        let replay: Replay<_> = Replay::open(&rules, read(name, "replay")).unwrap();
        let mut replay = replay.with_edits(&|_| true);
        let mut game = *replay.game();
        let mut edits = Vec::<Edit>::new();
        while replay.advance().unwrap().is_some() {
            edits.extend(replay.last_edit());
        }
        let made = edits.into_iter().try_for_each(|edit| game.edit(&rules, edit).map(drop));
        if rules.allows(HardDrop) {
            assert_eq!(made, Err(EditError::Play(PlayError::Unreachable)), "{name}");
        } else {
            assert!(made.is_ok() && game.score() > score, "{name}");
        }
    }
}

#[cfg(feature = "playthrough")]
#[test]
fn a_playthrough_keeps_its_earlier_moves_when_it_goes_on_and_is_saved() {
    use tetris_core::{Placement, Playthrough};

    let mut play: Playthrough =
        Playthrough::load(&read("0.3.0/play-arcade", "playthrough")).unwrap();
    assert_eq!((play.game().pieces(), play.game().score()), (100, 5050));
    let ghost = play.game().ghost(&play.rules().with_ghost(true)).unwrap();
    play.edit(Edit::Play { hold: false, placement: Placement::new(ghost) }).unwrap();

    let file = play.save().unwrap();
    let replay: Replay<_> = Replay::open(&Rules::ARCADE, &file).unwrap();
    assert_eq!(replay.with_edits(&|_| true).verify(), Ok(play.game()));
}
