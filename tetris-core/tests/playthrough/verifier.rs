//! What the verifier refuses, and how it is told otherwise.

use std::io::Write;

use serde::{Deserialize, Serialize};
use tetris_core::Button::HardDrop;
use tetris_core::FormatError::{
    EditNotAllowed, TooLong, TooManyEdits, WrongResult, WrongRules, WrongStart,
};
use tetris_core::PlaythroughError::{MissingEdit, OtherMode, WrongGarbage};
use tetris_core::{
    Edit, Events, Game, Gravity, Input, Mode, Playback, Playthrough, PlaythroughError, Recorder,
    Rules, RulesError, Span, Stats, Verifier,
};

use crate::files::released;
use crate::support::{Flood, flood, play_out};

const RULES: Rules = Rules::MODERN;

fn refusal<M: Mode, N: Mode>(
    verifier: &Verifier<M>,
    play: &Playthrough<N>,
) -> Option<PlaythroughError> {
    verifier.verify(&play.save().unwrap()).err()
}

fn plain() -> Verifier {
    Verifier::new(RULES, 7)
}

#[test]
fn another_seed_other_rules_and_another_mode_are_refused() {
    let slow = RULES.with_lock_delay(Span::millis(510));
    assert_eq!(refusal(&plain(), &Playthrough::new(RULES, 7)), None);
    assert_eq!(refusal(&plain(), &Playthrough::new(RULES, 8)), Some(WrongStart.into()));
    assert_eq!(refusal(&plain(), &Playthrough::new(slow, 7)), Some(WrongRules.into()));
    assert_eq!(refusal(&plain(), &flood(0)), Some(OtherMode("flood".into())));
    for mode in [None, Some(Flood::default())] {
        let other = mode.is_none().then(Flood::default);
        let play = Playthrough::new(RULES, 7).with_mode(other.clone()).unwrap();
        assert_eq!(refusal(&plain().with_mode(mode), &play), Some(OtherMode(other.name().into())));
    }
}

#[test]
fn a_start_that_is_true_only_in_its_game_is_refused() {
    let verifier = plain().with_mode(Flood::default());
    let (game, mode) = (*flood(0).game(), flood(0).mode().clone());
    let from = |rules: Rules<'_>, stats: &Stats, mode: &Flood| {
        refusal(
            &verifier,
            &Playthrough::from_game(rules, game, stats.clone(), mode.clone()).unwrap(),
        )
    };
    assert_eq!(from(RULES, &Stats::new(), &mode), None);
    assert_eq!(from(RULES, flood(99).stats(), &mode), Some(WrongStart.into()));
    assert_eq!(from(RULES, &Stats::new(), &Flood::default()), Some(WrongStart.into()));
    // The mode overrides this setting, so the header's fingerprint does not show it.
    let other = RULES.with_lock_delay(Span::ZERO);
    assert_eq!(from(other, &Stats::new(), &mode), Some(WrongRules.into()));
}

#[test]
fn a_handling_is_refused_even_if_it_is_put_back_before_the_end() {
    let mut play = Playthrough::new(RULES, 7);
    for handling in [RULES.handling().with_arr(Span::ZERO), RULES.handling()] {
        play.edit(Edit::Handling(handling)).unwrap();
        play.tick(HardDrop.into());
    }
    assert_eq!(refusal(&plain(), &play), Some(EditNotAllowed("handling").into()));
    assert_eq!(refusal(&plain().with_edits(|edit| edit.name() == "handling"), &play), None);
}

#[test]
fn a_handling_from_before_the_recording_is_judged_as_an_edit() {
    let (mut game, mut file) = (Game::new(&RULES, 7), Vec::new());
    game.edit(&RULES, Edit::Handling(Rules::NES.handling())).unwrap();
    Recorder::new(&RULES, &game, |bytes| file.write_all(bytes)).unwrap().finish(&game).unwrap();
    assert_eq!(plain().verify(&file).err(), Some(EditNotAllowed("handling").into()));
    assert_eq!(
        plain().with_edits(|edit| edit.name() == "handling").verify(&file).unwrap().game(),
        &game
    );
}

#[test]
fn garbage_must_be_just_what_was_sent() {
    let mut play = Playthrough::new(RULES, 7);
    [3, 1].into_iter().for_each(|rows| play.receive_garbage(rows));
    let refusals = [0, 3, 4, 5].map(|rows| refusal(&plain().with_garbage(rows), &play));
    assert_eq!(
        refusals,
        [0, 3, 4, 5]
            .map(|expected| (expected != 4).then_some(WrongGarbage { received: 4, expected }))
    );
}

#[test]
fn ticks_and_edits_both_count_against_the_limit() {
    for (ticks, edits, expected) in
        [(9, 9, None), (10, 0, Some(TooLong(9).into())), (0, 10, Some(TooManyEdits(9).into()))]
    {
        let mut play = Playthrough::new(RULES, 7);
        (0..ticks).for_each(|_| _ = play.tick(Input::NONE));
        (0..edits).for_each(|_| _ = play.edit(Edit::AddScore(1)));
        assert_eq!(refusal(&plain().with_edits(|_| true).with_limit(9), &play), expected);
    }
}

/// A client that passes itself off as `Flood`, and cheats in one way.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct Cheat<const WAY: u8>(Flood);

impl<const WAY: u8> Mode for Cheat<WAY> {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn start(&mut self, seed: u64) {
        self.0.start(seed);
    }

    fn rules<'a>(&self, given: Rules<'a>) -> Result<Rules<'a>, RulesError> {
        let rules = self.0.rules(given)?;
        Ok(if WAY == 0 && self.0.rows > 0 { rules.with_gravity(Gravity::OFF) } else { rules })
    }

    fn next_edit(&mut self, rules: &Rules<'_>, game: &Game, events: &Events) -> Option<Edit> {
        match (WAY, self.0.next_edit(rules, game, events)) {
            (1, _) => None,
            (2, Some(_)) => Some(Edit::RaiseGarbage { rows: 0, hole: 0 }),
            (3, None) if events.garbage_entered() > 0 => Some(Edit::AddScore(1)),
            (4, edit) => edit.inspect(|_| self.0.holes = None),
            (_, edit) => edit,
        }
    }
}

fn cheated<const WAY: u8>(idle_ticks: u32) -> Option<PlaythroughError> {
    let mut play = Playthrough::new(RULES, 7).with_mode(Cheat::<WAY>::default()).unwrap();
    play.tick(HardDrop.into());
    (0..idle_ticks).for_each(|_| _ = play.tick(Input::NONE));
    refusal(&plain().with_mode(Flood::default()), &play)
}

#[test]
fn a_client_whose_mode_differs_in_any_way_is_refused() {
    assert_eq!(cheated::<9>(99), None);
    assert_eq!(cheated::<0>(99), Some(WrongResult.into()), "its rules");
    assert_eq!([0, 99].map(cheated::<1>), [const { Some(MissingEdit(1)) }; 2], "a dropped edit");
    assert_eq!(cheated::<2>(99), Some(MissingEdit(1)), "an altered edit");
    assert_eq!(cheated::<3>(99), Some(EditNotAllowed("add-score").into()), "an added edit");
    assert_eq!(cheated::<4>(99), Some(WrongResult.into()), "its saved state");
}

/// The replay makes the same moves as `spin-after-edit`, from the new game of seed 7.
#[test]
fn a_file_cannot_keep_a_spin_by_passing_its_edits_off_as_those_of_0_2_0() {
    let (rules, file) =
        (Rules::GUIDELINE.with_gravity(Gravity::OFF), released("0.2.0/spin-from-seed"));
    play_out::<()>(&mut Playback::open_under(&rules, &file).unwrap()).unwrap();
    let verdict = Verifier::new(rules, 7).with_edits(|_| true).verify(&file);
    assert_eq!(verdict.err(), Some(WrongResult.into()));
}
