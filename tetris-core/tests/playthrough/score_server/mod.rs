//! The program of `docs/score-server.md`, as honest players and cheats would try it.

include!("program.rs");

use tetris_core::{AnyPlaythrough, Button, Edit, Input, Playthrough, Scoring, placements};

use crate::player::next_key;
use crate::support::named;

const SEED: u64 = 7;
const EVENTS: [fn() -> Event; 3] = [|| Event::Sprint, || Event::Ultra, || Event::DigRace];

fn start(event: Event, rules: Rules<'_>, seed: u64) -> AnyPlaythrough {
    let (goal, mode) = match event {
        Event::Sprint => (Goal::Lines(40), None),
        Event::Ultra => (Goal::Time(Span::seconds(120)), None),
        Event::DigRace => (Goal::Endless, Some(named("dig"))),
    };
    Playthrough::new(rules.with_goal(goal).unwrap(), seed).with_mode(mode).unwrap()
}

/// Plays to the end, with a key in every fourth tick.
fn finish(mut play: AnyPlaythrough) -> AnyPlaythrough {
    while !play.game().is_over() {
        play.tick(next_key(play.rules(), play.game()));
        (0..3).for_each(|_| _ = play.tick(Input::NONE));
    }
    play
}

fn refusal(event: Event, play: &AnyPlaythrough) -> String {
    result(event, SEED, &play.save().unwrap()).unwrap_err().to_string()
}

#[test]
fn it_is_the_program_of_the_manual() {
    assert!(include_str!("../../../docs/score-server.md").contains(include_str!("program.rs")));
}

#[test]
fn an_honest_game_with_an_own_handling_has_its_result() {
    for event in EVENTS {
        let mut play = start(event(), Rules::MODERN, SEED);
        play.edit(Edit::Handling(Handling::FASTEST.with_das(Span::millis(50)))).unwrap();
        let play = finish(play);
        let expected = match event() {
            Event::Ultra => play.game().score(),
            _ => play.game().elapsed().to_duration().as_millis() as u64,
        };
        assert!(expected > 10_000);
        assert_eq!(result(event(), SEED, &play.save().unwrap()).unwrap(), expected);
    }
}

#[test]
fn a_top_out_and_a_game_that_stops_have_none() {
    for event in EVENTS {
        let mut play = start(event(), Rules::MODERN, SEED);
        assert!(refusal(event(), &play).contains("has not met its goal"));
        while !play.game().is_over() {
            play.tick(Button::HardDrop.into());
        }
        assert!(refusal(event(), &play).contains("has not met its goal"));
    }
}

#[test]
fn another_seed_other_rules_and_another_event_have_none() {
    let rich = Rules::MODERN.with_scoring(Scoring::GUIDELINE.with_piece(1_000_000));
    for (at, event) in EVENTS.into_iter().enumerate() {
        let stolen = finish(start(event(), Rules::MODERN, SEED + 1));
        assert!(refusal(event(), &stolen).contains("not the new game"));
        assert!(refusal(event(), &finish(start(event(), rich, SEED))).contains("other rules"));

        let other = refusal(EVENTS[(at + 1) % 3](), &finish(start(event(), Rules::MODERN, SEED)));
        assert!(other.contains("other rules") || other.contains("mode"), "{other}");
    }
}

#[test]
fn nothing_but_keys_may_change_the_game() {
    for event in EVENTS {
        let new = start(event(), Rules::MODERN, SEED);
        let found =
            placements(new.rules().pieces(), new.game().board(), new.game().piece().unwrap());
        for (edit, words) in [
            (Edit::Handling(Handling::FASTEST), "DAS is outside the limits"),
            (Edit::Play { hold: false, placement: found.into_iter().next().unwrap() }, "play"),
            (Edit::AddScore(1), "add-score"),
            (Edit::Command(0), "command"),
            (Edit::RaiseGarbage { rows: 1, hole: 0 }, "raise-garbage"),
        ] {
            let mut play = new.clone();
            play.edit(edit).unwrap();
            assert!(refusal(event(), &finish(play)).ends_with(words));
        }

        let mut play = finish(new);
        play.receive_garbage(1);
        assert!(refusal(event(), &play).contains("garbage"));
    }
}
