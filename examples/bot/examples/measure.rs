//! Measures the opponent, for the figures in the manual.

mod arena;

use arena::{beginner_beats, dig, duel, in_parallel, under_fire, with_keys};
use clap::{Parser, ValueEnum};
use tetris_bot::{Bot, Level, Opponent, Style};
use tetris_core::{Game, Kind, Rules, Spin};

/// Measures the opponent on seeds that `tune` does not use. The results are the same on any machine.
#[derive(Parser)]
struct Args {
    /// What to measure
    #[arg(required = true)]
    trials: Vec<Trial>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Trial {
    /// Rows of attack for each piece, alone
    Attack,
    /// Matches of each level against the one below, and of a beginner against level 1
    Levels,
    /// Clears by spins of other pieces than T
    Spins,
    /// Pieces under `arcade`
    Arcade,
    /// The level that it reaches from level 18 under `nes`
    Nes,
    /// Pieces under `pentomino`
    Pentomino,
    /// Pieces that it needs for the mode `dig`
    Dig,
}

fn games<T: Send + Ord>(count: usize, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let mut results = in_parallel(count, |index| play(1 + index as u64));
    results.sort();
    results
}

/// The top level with real keys, until the game ends or is `done`.
fn survive(rules: &Rules<'_>, seed: u64, done: impl Fn(&Game) -> bool) -> Game {
    let mut opponent = Opponent::new(Level::TOP, Style::Survival, seed);
    with_keys(rules, seed, |rules, game| opponent.input(rules, game), done)
}

fn measure(trial: Trial) {
    match trial {
        Trial::Attack => {
            let results = games(2, |seed| {
                let opponent = Opponent::new(Level::TOP.with_nodes(100_000), Style::Attack, seed);
                let totals = under_fire(&Rules::GUIDELINE, opponent, seed, 5000, 0);
                (totals.attack, totals.deaths)
            });
            println!("attack and losses in 5000 pieces, at 100000 nodes: {results:?}");
        }
        Trial::Levels => {
            let results = games(100, |seed| beginner_beats(Level::ALL[0], seed));
            let won = results.iter().filter(|&&has_won| has_won).count();
            println!("a beginner wins {won} of 100 against level 1");
            for (number, pair) in (2..).zip(Level::ALL.windows(2)) {
                let results = games(100, |seed| {
                    let mut players =
                        [1, 0].map(|side| Opponent::new(pair[side], Style::Attack, seed));
                    duel(&Rules::GUIDELINE, seed, |side, rules, game| {
                        players[side].input(rules, game)
                    })
                });
                let won = results.iter().filter(|&&winner| winner == Some(0)).count();
                println!("level {number} wins {won} of 100 against level {}", number - 1);
            }
        }
        Trial::Spins => {
            let (rules, mut opponent) =
                (Rules::MODERN, Opponent::new(Level::TOP, Style::Attack, 1));
            let (mut game, mut spins) = (Game::new(&rules, 1), [0; 2]);
            while let Some(edit) = opponent.choose(&rules, &game).filter(|_| game.pieces() < 1000) {
                let lock = game.edit(&rules, edit).unwrap().lock().unwrap();
                let is_spin = lock.clear().lines() > 0 && lock.clear().spin() != Spin::None;
                spins[usize::from(lock.piece().kind() != Kind::T)] += u32::from(is_spin);
            }
            println!("clears by a spin in {} pieces, of T and of others: {spins:?}", game.pieces());
        }
        Trial::Arcade => {
            let play = |seed| survive(&Rules::ARCADE, seed, |game| game.pieces() == 5000).pieces();
            println!("pieces under arcade, up to 5000: {:?}", games(6, play));
        }
        Trial::Nes => {
            let rules = Rules::NES.with_start_level(18);
            let play = |seed| survive(&rules, seed, |game| game.level() == 29).level();
            println!("levels reached under nes, up to 29: {:?}", games(20, play));
        }
        Trial::Pentomino => {
            let (rules, done) = (&Rules::PENTOMINO, |game: &Game| game.pieces() == 4000);
            let small = games(7, |seed| {
                let mut bot = Bot::new();
                with_keys(rules, seed, |rules, game| bot.input(rules, game), done).pieces()
            });
            let pieces = games(7, |seed| survive(rules, seed, done).pieces());
            println!("pieces under pentomino, up to 4000: {pieces:?}; the small bot: {small:?}");
        }
        Trial::Dig => {
            let small = games(11, |seed| {
                let mut bot = Bot::new();
                dig(seed, 5000, |rules, game| bot.input(rules, game))
            });
            let dug = games(11, |seed| {
                let mut opponent = Opponent::new(Level::TOP, Style::Survival, seed);
                dig(seed, 5000, |rules, game| opponent.input(rules, game))
            });
            println!("pieces and rows in dig: {dug:?}; the small bot: {small:?}");
        }
    }
}

fn main() {
    Args::parse().trials.into_iter().for_each(measure);
}
