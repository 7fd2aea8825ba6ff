//! The games in which the opponent is tuned and measured.

#![allow(dead_code, reason = "each example uses a part")]

use std::sync::Mutex;
use std::thread;

use tetris_bot::{Bot, Level, Opponent, Position, Style};
use tetris_core::rand_core::Rng;
use tetris_core::{
    Edit, Game, GameOver, Input, Match, Outcome, Playthrough, ReadyMode, Rules, Span, Xoshiro,
};

/// Does the jobs on every core, and gives their results in order.
pub fn in_parallel<T: Send>(jobs: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (queue, results) = (Mutex::new(0..jobs), Mutex::new(Vec::new()));
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(job) = { queue.lock().unwrap().next() } {
                    let result = work(job);
                    results.lock().unwrap().push((job, result));
                }
            });
        }
    });
    let mut results = results.into_inner().unwrap();
    results.sort_by_key(|&(job, _)| job);
    results.into_iter().map(|(_, result)| result).collect()
}

#[derive(Default)]
pub struct Totals {
    pub attack: u32,
    pub points: u64,
    pub deaths: u32,
}

/// Plays this many whole pieces, and starts anew after each loss. After this many pieces in a hundred
/// comes an attack of one to six rows. Half of those come too late for the opponent to see them.
pub fn under_fire(
    rules: &Rules<'_>,
    mut opponent: Opponent,
    seed: u64,
    pieces: u32,
    attacks: u32,
) -> Totals {
    let (mut random, mut totals) = (Xoshiro::new(!seed), Totals::default());
    let mut game = Game::new(rules, seed);
    for _ in 0..pieces {
        let rows = u32::from(random.next_u32() % 100 < attacks) * (1 + random.next_u32() % 6);
        let is_seen = random.next_u32().is_multiple_of(2);
        game.receive_garbage(if is_seen { rows } else { 0 });
        let choice = opponent.choose(rules, &game);
        game.receive_garbage(if is_seen { 0 } else { rows });
        let lock = choice.and_then(|edit| game.edit(rules, edit).unwrap().lock());
        totals.attack += lock.map_or(0, |lock| lock.attack());
        totals.points += lock.map_or(0, |lock| lock.points());
        if lock.is_none() || game.is_over() {
            (game, totals.deaths) = (Game::new(rules, random.next_u64()), totals.deaths + 1);
        }
    }
    totals
}

/// Presses real keys until the game ends or is `done`.
pub fn with_keys(
    rules: &Rules<'_>,
    seed: u64,
    mut player: impl FnMut(&Rules<'_>, &Game) -> Input,
    done: impl Fn(&Game) -> bool,
) -> Game {
    let mut game = Game::new(rules, seed);
    while !game.is_over() && !done(&game) {
        game.advance(rules, player(rules, &game));
    }
    game
}

/// Plays the mode `dig` with real keys, and gives the pieces that it took and the rows that were dug.
pub fn dig(
    seed: u64,
    most_pieces: u32,
    mut player: impl FnMut(&Rules<'_>, &Game) -> Input,
) -> (u32, u32) {
    let mut play = Playthrough::new(Rules::GUIDELINE, seed)
        .with_mode("dig".parse::<ReadyMode>().unwrap())
        .unwrap();
    while !play.game().is_over() && play.game().pieces() < most_pieces {
        play.tick(player(play.rules(), play.game()));
    }
    (play.game().pieces(), play.progress().unwrap().count)
}

/// A match in real time between sides 0 and 1, who get the same pieces. It gives the winner, unless both
/// lose in one tick or ten minutes have passed.
pub fn duel(
    rules: &Rules<'_>,
    seed: u64,
    mut player: impl FnMut(usize, &Rules<'_>, &Game) -> Input,
) -> Option<usize> {
    let mut versus = Match::new(rules, seed, 2).unwrap();
    while versus.outcome().is_none() && versus.seats()[0].game().elapsed() < Span::seconds(600) {
        let inputs = [0, 1].map(|side| player(side, rules, versus.seats()[side].game()));
        versus.tick(&inputs).unwrap();
    }
    winner(&versus)
}

/// Whether a stand-in for a beginner wins a match against this level. It is the small bot, which knows
/// no previews or spins, and it waits a second and a half for each piece and a third of one after each key.
pub fn beginner_beats(level: Level, seed: u64) -> bool {
    let mut opponent = Opponent::new(level, Style::Attack, seed);
    let mut bot = Bot::new();
    let mut pieces = None;
    let mut idle_ticks = 0;
    let mut beginner = |rules: &Rules<'_>, game: &Game| {
        if pieces != Some(game.pieces()) {
            pieces = Some(game.pieces());
            idle_ticks = 90;
        }
        if idle_ticks > 0 {
            idle_ticks -= 1;
            return Input::NONE;
        }
        idle_ticks = 20;
        bot.input(rules, game)
    };
    let winner = duel(&Rules::GUIDELINE, seed, |side, rules, game| match side {
        0 => beginner(rules, game),
        _ => opponent.input(rules, game),
    });
    winner == Some(0)
}

/// A match of up to 1,000 whole moves, which both sides make at once. It gives the winner.
///
/// Two good players last for thousands of pieces. So now and then both get the same extra attack, which
/// ends a match ten times as soon, and still lets the better one win about as often.
pub fn by_turns(
    rules: &Rules<'_>,
    seed: u64,
    players: &[Opponent; 2],
    shows_garbage: bool,
) -> Option<usize> {
    let mut versus = Match::new(rules, seed, 2).unwrap();
    let mut random = Xoshiro::new(!seed);
    while versus.outcome().is_none() && versus.seats()[0].game().pieces() < 1000 {
        let moves = [0, 1].map(|side| {
            let mut position = Position::of(rules, versus.seats()[side].game());
            position.pending_garbage *= u32::from(shows_garbage);
            let best = players[side].best_move(rules, &position);
            Some(best.map_or(Edit::End(GameOver::TopOut), Edit::from))
        });
        versus.play(&moves).unwrap();
        if random.next_u32().is_multiple_of(12) {
            let rows = 1 + random.next_u32() % 6;
            let hole = random.next_u32() % rules.well().width() as u32;
            versus.play(&[Some(Edit::QueueGarbage { rows, hole: hole as i32 }); 2]).unwrap();
        }
    }
    winner(&versus)
}

fn winner(versus: &Match) -> Option<usize> {
    match versus.outcome()? {
        Outcome::Winner(side) => Some(side),
        Outcome::Draw => None,
    }
}
