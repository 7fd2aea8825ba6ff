//! One tick, here and in falling-tetromino-engine, on the same script of presses. And the clones
//! and seeks of a playthrough and a match.

mod support;

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use falling_tetromino_engine as peer;
use serde::{Deserialize, Serialize};
use support::{Dice, SAMPLES, time_each};
use tetris_core::{
    Button, Edit, Events, Field, Game, Input, Match, Mode, OwnedRules, Playback, Playthrough,
    Rules, step,
};

const KEYS: [(Button, peer::Button); 7] = [
    (Button::Left, peer::Button::MoveLeft),
    (Button::Right, peer::Button::MoveRight),
    (Button::Clockwise, peer::Button::RotateRight),
    (Button::CounterClockwise, peer::Button::RotateLeft),
    (Button::SoftDrop, peer::Button::DropSoft),
    (Button::HardDrop, peer::Button::DropHard),
    (Button::Hold, peer::Button::HoldPiece),
];
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// A random key goes down every six ticks, and up three ticks later.
fn script() -> (Vec<Input>, Vec<Option<peer::Input>>) {
    let (mut dice, mut keys) = (Dice::new(1), Input::NONE);
    let presses = std::iter::repeat_with(|| dice.pick(&KEYS)).take(SAMPLES);
    presses
        .flat_map(|key| [Some(true), None, None, Some(false), None, None].map(|down| (key, down)))
        .map(|((ours, theirs), down)| {
            down.inspect(|&down| keys.set(ours, down));
            let change =
                if down == Some(true) { peer::Input::Activate } else { peer::Input::Deactivate };
            (keys.take(), down.map(|_| change(theirs)))
        })
        .unzip()
}

/// Topping out empties the well, so that a game can last for an hour.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Endless {
    top_outs: u32,
}

impl Mode for Endless {
    fn name(&self) -> &str {
        "endless"
    }

    fn next_edit(&mut self, _: &Rules<'_>, game: &Game, events: &Events) -> Option<Edit> {
        self.top_outs += u32::from(events.game_over().is_some());
        let next =
            || if game.board().is_empty() { Edit::Resume } else { Edit::Field(Field::EMPTY) };
        game.is_over().then(next)
    }
}

fn playthroughs(criterion: &mut Criterion) {
    let (script, rules) = (script().0, OwnedRules::from(Rules::GUIDELINE));
    let mut seeds = 0..;
    let mut new_game = || Playthrough::new(rules.clone(), seeds.next().unwrap());

    let mut play = new_game();
    criterion.bench_function("tick/playthrough", |b| {
        time_each(b, &script, |&input| {
            if play.game().is_over() {
                play = new_game();
            }
            black_box(play.tick(input));
        });
    });

    let mut endless = || new_game().with_mode(Endless::default()).unwrap();
    let mut play = endless();
    criterion.bench_function("tick/playthrough with a mode", |b| {
        time_each(b, &script, |&input| {
            // A new game now and then, or the replay would fill the memory.
            if play.mode().top_outs == 100 {
                play = endless();
            }
            black_box(play.tick(input));
        });
    });

    for (name, minutes) in [("clone/after a minute", 1), ("clone/after an hour", 60)] {
        let mut play = endless();
        script.iter().cycle().take(minutes * 60 * 60).for_each(|&input| _ = play.tick(input));
        criterion.bench_function(name, |b| b.iter(|| black_box(&play).clone()));
    }
}

fn matches(criterion: &mut Criterion) {
    // The second seat has the same script, from another place in it and a tick later.
    let script = script().0;
    let later = script.iter().cycle().skip(script.len() / 2 + 1);
    let both = Vec::from_iter(script.iter().zip(later).map(|(&first, &second)| [first, second]));
    let rules = OwnedRules::from(Rules::GUIDELINE);
    let mut seeds = 0..;
    let mut new_match = || Match::new(rules.clone(), seeds.next().unwrap(), 2).unwrap();

    let mut versus = new_match();
    criterion.bench_function("tick/match of two", |b| {
        time_each(b, &both, |inputs| {
            if versus.outcome().is_some() {
                versus = new_match();
            }
            versus.tick(inputs).unwrap();
            black_box([versus.events(0), versus.events(1)]);
        });
    });

    for (name, minutes) in [("clone/match after a minute", 1), ("clone/match after an hour", 60)] {
        let mut versus = new_match().with_mode(Endless::default()).unwrap();
        both.iter().cycle().take(minutes * 60 * 60).for_each(|inputs| versus.tick(inputs).unwrap());
        criterion.bench_function(name, |b| b.iter(|| black_box(&versus).clone()));
    }
}

fn seeks(criterion: &mut Criterion) {
    const HOUR: usize = 60 * 60 * 60;
    let mut play = Playthrough::new(Rules::GUIDELINE, 1).with_mode(Endless::default()).unwrap();
    script().0.iter().cycle().take(HOUR).for_each(|&input| _ = play.tick(input));
    let mut playback = Playback::<Endless>::open(&play.save().unwrap()).unwrap();
    criterion.bench_function("seek/playing all of an hour", |b| {
        b.iter(|| playback.clone().seek(HOUR as u64).unwrap());
    });

    playback.seek(HOUR as u64).unwrap();
    let mut place = 0;
    criterion.bench_function("seek/anywhere in that hour", |b| {
        b.iter(|| {
            place = (place + 100_003) % HOUR as u64;
            playback.seek(place).unwrap();
        });
    });
}

fn bench(criterion: &mut Criterion) {
    let (ours, theirs) = script();
    let rules = black_box(&Rules::GUIDELINE);
    let mut seeds = 0..;
    let mut next_seed = || seeds.next().unwrap();

    let mut game = Game::new(rules, next_seed());
    criterion.bench_function("tick/advance", |b| {
        time_each(b, &ours, |&input| {
            if game.is_over() {
                game = Game::new(rules, next_seed());
            }
            game.advance(rules, input)
        });
    });

    criterion.bench_function("tick/step", |b| {
        time_each(b, &ours, |&input| {
            if game.is_over() {
                game = Game::new(rules, next_seed());
            }
            let events;
            (game, events) = step(rules, &game, input);
            events
        });
    });

    // The least that a pure function can do: copy the game, play on the copy, and assign that.
    criterion.bench_function("tick/advance and two copies", |b| {
        time_each(b, &ours, |&input| {
            if game.is_over() {
                game = Game::new(rules, next_seed());
            }
            let mut next = game;
            let events = black_box(&mut next).advance(rules, input);
            game = next;
            events
        });
    });

    criterion.bench_function("tick/copy", |b| time_each(b, &ours, |_| *black_box(&game)));

    // Its notifications allocate, so it is at its fastest without them.
    let mut new_game = || peer::Game::builder().seed(next_seed()).send_notifications(false).build();
    let (mut game, mut time) = (new_game(), Duration::ZERO);
    criterion.bench_function("tick/falling-tetromino-engine", |b| {
        time_each(b, &theirs, |&input| {
            if game.has_ended() {
                (game, time) = (new_game(), Duration::ZERO);
            }
            time += FRAME;
            game.update(time, input).expect("time runs forwards in a game that goes on")
        });
    });
}

criterion_group!(benches, bench, playthroughs, matches, seeks);
criterion_main!(benches);
