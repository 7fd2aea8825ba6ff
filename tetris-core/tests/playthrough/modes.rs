//! How a playthrough runs its mode.

use std::io::Write;

use serde::{Deserialize, Serialize};
use tetris_core::Button::{HardDrop, SonicDrop};
use tetris_core::{
    Deal, Edit, EditError, Events, FormatError, Game, GameOver, Input, Kind, Mode, ModeError,
    OwnedRules, Phase, PieceSet, Playback, Playthrough, Policy, Recorder, Rules, RulesError, Span,
    Stats, Verifier,
};

use crate::support::{Flood, flood, keys, played_back};

#[test]
fn all_of_it_can_be_cloned_and_kept_on_any_thread() {
    fn check<T: Clone + Send + Sync + 'static>() {}
    check::<(OwnedRules, Playthrough, Playthrough<Flood>, Playback<Flood>, Verifier<Flood>)>();
}

#[test]
fn without_a_mode_it_plays_as_the_bare_game_does() {
    for rules in Rules::PRESETS {
        let (mut play, mut game, mut stats) =
            (Playthrough::new(rules, 3), Game::new(rules, 3), Stats::new());
        for input in keys(2).take(3000) {
            let events = (!game.is_over()).then(|| game.advance(rules, input));
            events.inspect(|events| stats.record(events));
            assert_eq!(play.tick(input), events.as_slice());
        }
        assert_eq!((play.game(), play.stats()), (&game, &stats));
    }
}

#[test]
fn a_tick_gives_its_events_and_then_those_of_the_modes_edits_and_the_rules_follow() {
    let mut play = flood(0);
    let events = play.tick(HardDrop.into());
    assert_eq!(Vec::from_iter(events.iter().map(Events::garbage_entered)), [0, 1]);
    assert_eq!((play.rules().lock_delay(), play.progress().unwrap().count), (Span::frames(29), 1));
    assert_eq!(play.clone().rules(), play.rules());
    assert_eq!(play.given_rules().get(), &Rules::MODERN);
    assert_eq!(play.tick(Input::NONE).len(), 1);
}

#[test]
fn a_clone_goes_its_own_way_and_both_verify() {
    let mut first = flood(5000);
    let mut second = first.clone();
    for (play, seed) in [(&mut first, 5), (&mut second, 6)] {
        keys(seed).take(3000).for_each(|input| _ = play.tick(input));
    }
    assert_ne!(first.game(), second.game());
    for play in [first, second] {
        let verifier = Verifier::new(Rules::MODERN, 7).with_mode(Flood::default());
        assert_eq!(verifier.verify(&play.save().unwrap()).unwrap().game(), play.game());
    }
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut play = flood(100);
    let before = play.save();
    assert_eq!(play.edit(Edit::Resume), Err(EditError::NotOver));
    assert_eq!(play.save(), before);
}

/// Goes wrong in one of three ways, once this many pieces have locked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Faulty {
    way: u8,
    pieces_left: u32,
}

impl Mode for Faulty {
    fn name(&self) -> &str {
        "faulty"
    }

    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        given.with_previews(if (self.way, self.pieces_left) == (0, 0) { 8 } else { 5 })
    }

    fn next_edit(&mut self, _: &Rules<'_>, _: &Game, events: &Events) -> Option<Edit> {
        self.pieces_left -= u32::from(events.lock().is_some());
        let edits = [None, Some(Edit::Resume), Some(Edit::AddScore(1))];
        edits[usize::from(self.way)].filter(|_| self.pieces_left == 0)
    }
}

const FAULTS: [ModeError; 3] = [
    ModeError::Rules(RulesError::TooManyPreviews),
    ModeError::Edit(EditError::NotOver),
    ModeError::TooManyEdits,
];

#[test]
fn a_mode_that_fails_at_the_start_is_refused() {
    for (way, fault) in (0..).zip(FAULTS) {
        let play = Playthrough::new(Rules::MODERN, 7).with_mode(Faulty { way, pieces_left: 0 });
        assert_eq!(play.err(), Some(fault));
    }
}

#[test]
fn a_mode_that_fails_later_ends_the_game_whose_file_opens_and_does_not_verify() {
    for (way, fault) in (0..).zip(FAULTS) {
        let mode = Faulty { way, pieces_left: 1 };
        let mut play = Playthrough::new(Rules::MODERN, 7).with_mode(mode.clone()).unwrap();
        let end = play.tick(HardDrop.into()).last().unwrap().game_over();
        assert_eq!((end, play.fault()), (Some(GameOver::ModeFailed), Some(fault)));
        assert_eq!(play.tick(HardDrop.into()), []);

        let file = play.save().unwrap();
        for opened in [Playthrough::<Faulty>::load(&file), played_back(&file)] {
            assert_eq!(opened.unwrap().game().phase(), Phase::Over(GameOver::ModeFailed));
        }
        assert!(Verifier::new(Rules::MODERN, 7).with_mode(mode).verify(&file).is_err());
    }
}

#[test]
fn a_replay_that_goes_on_past_the_failure_of_its_mode_is_refused() {
    let (mut game, mut file) = (Game::new(&Rules::MODERN, 7), Vec::new());
    let mut recorder = Recorder::new(&Rules::MODERN, &game, |bytes| file.write_all(bytes)).unwrap();
    for _ in 0..2 {
        recorder.record(HardDrop.into()).unwrap();
        game.advance(&Rules::MODERN, HardDrop.into());
    }
    recorder.finish(&game).unwrap();
    let verifier = Verifier::new(Rules::MODERN, 7).with_mode(Faulty { way: 0, pieces_left: 1 });
    assert_eq!(verifier.verify(&file).err(), Some(FAULTS[0].into()));
}

/// A command changes the pieces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Switch(bool);

impl Mode for Switch {
    fn name(&self) -> &str {
        "switch"
    }

    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        Ok(if self.0 { given.with_pieces(PieceSet::PENTOMINOES) } else { given })
    }

    fn next_edit(&mut self, _: &Rules<'_>, _: &Game, events: &Events) -> Option<Edit> {
        self.0 ^= events.command().is_some();
        None
    }
}

#[test]
fn a_change_of_pieces_can_be_saved_at_once_and_fails_if_there_is_no_room() {
    let rules = Rules::MODERN.with_deal(Deal::BagOf(&[Kind::O])).unwrap();
    for (first, fault) in
        [(Input::NONE, None), (SonicDrop.into(), Some(ModeError::Edit(EditError::Overlap)))]
    {
        let shaft = ".###..####\n".repeat(4).parse().unwrap();
        let game = Game::from_position(&rules, shaft, *Game::new(&rules, 7).randomizer());
        let mut play = Playthrough::from_game(rules, game, Stats::new(), Switch(false)).unwrap();
        play.tick(first);
        play.edit(Edit::Command(0)).unwrap();
        let file = play.save().unwrap();
        for opened in [Playthrough::<Switch>::load(&file), played_back(&file)] {
            assert_eq!((opened.unwrap().game(), play.fault()), (play.game(), fault));
        }
    }
}

#[test]
fn a_mode_that_is_given_to_a_puzzle_keeps_the_puzzle() {
    let puzzle = Game::new(&Rules::MODERN, 7).with_held(Kind::I);
    let play = Playthrough::from_game(Rules::MODERN, puzzle, Stats::new(), ()).unwrap();
    assert_eq!(play.with_mode(Flood::default()).unwrap().game(), &puzzle);
}

/// Counts how often it is asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Asked(u32);

impl Mode for Asked {
    fn name(&self) -> &str {
        "asked"
    }

    fn next_edit(&mut self, _: &Rules<'_>, _: &Game, _: &Events) -> Option<Edit> {
        self.0 += 1;
        None
    }
}

#[test]
fn a_mode_is_asked_at_the_start_and_after_all_but_a_handling_garbage_and_a_load() {
    let mut play = Playthrough::new(Rules::MODERN, 7).with_mode(Asked(0)).unwrap();
    play.tick(Input::NONE);
    play.edit(Edit::Command(1)).unwrap();
    play.edit(Edit::Handling(Rules::NES.handling())).unwrap();
    play.receive_garbage(1);
    let file = play.save().unwrap();
    for play in [Ok(play), Playthrough::load(&file), played_back(&file)] {
        assert_eq!(play.unwrap().mode(), &Asked(3));
    }
}

#[test]
fn ticks_after_the_end_play_back_and_do_not_verify() {
    let (rules, mut file) =
        (Rules::MODERN.with_goal(tetris_core::Goal::Time(Span::frames(2))).unwrap(), Vec::new());
    let mut game = Game::new(&rules, 7);
    let mut recorder = Recorder::new(&rules, &game, |bytes| file.write_all(bytes)).unwrap();
    for _ in 0..9 {
        recorder.record(Input::NONE).unwrap();
        game.advance(&rules, Input::NONE);
    }
    recorder.finish(&game).unwrap();
    let mut playback = Playback::<Option<Asked>>::open(&file).unwrap();
    while playback.advance().unwrap().is_some() {}
    assert_eq!(playback.ticks(), 9);
    let verdict = Verifier::new(rules, 7).with_mode(Asked(0)).verify(&file);
    assert_eq!(verdict.err(), Some(FormatError::AfterTheEnd.into()));
}

#[test]
fn the_players_handling_is_kept_by_a_mode_and_by_a_restart() {
    let own = Rules::MODERN.handling().with_arr(Span::ZERO);
    let mut play = Playthrough::new(Rules::MODERN, 7);
    play.edit(Edit::Handling(own)).unwrap();
    let mut play = play.with_mode(Flood::default()).unwrap();
    assert_eq!(play.game().handling(play.rules()), own);

    play.tick(HardDrop.into());
    let again = play.restarted(8).unwrap();
    assert_eq!(again.game().handling(again.rules()), own);
    let policy = Policy::STRICT.with_handling_limits(own);
    let verifier = Verifier::new(Rules::MODERN, 8).with_mode(Flood::default()).with_policy(policy);
    assert_eq!(verifier.verify(&again.save().unwrap()).unwrap().mode().rows, 0);
}
