//! Lets the bot play without a screen, as fast as it can.

use std::time::{Duration, Instant};

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use tetris_bot::Bot;
use tetris_core::{Game, Phase, Rules};

/// Lets the bot play, then prints the board and the totals.
#[derive(Parser)]
struct Args {
    /// Decides the pieces
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Stop after this many pieces, if the game lasts
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pieces: u32,
    /// The preset to play
    #[arg(long, value_name = "NAME", default_value = "guideline")]
    #[arg(value_parser = presets(), ignore_case = true)]
    rules: Rules<'static>,
}

const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);

fn presets() -> impl TypedValueParser<Value = Rules<'static>> {
    PossibleValuesParser::new(Rules::PRESETS.iter().map(Rules::name))
        .try_map(|name| Rules::preset(&name).ok_or("no such preset"))
}

fn main() -> anyhow::Result<()> {
    let Args { seed, pieces, rules } = Args::parse();
    let (mut game, mut bot) = (Game::new(&rules, seed), Bot::new());
    let mut last_report = Instant::now();
    while game.pieces() < pieces && !game.is_over() {
        let input = bot.input(&rules, &game);
        let events = game.advance(&rules, input);
        if events.lock().is_some() && last_report.elapsed() >= PROGRESS_INTERVAL {
            eprintln!("{} of {pieces} pieces, {} lines", game.pieces(), game.lines());
            last_report = Instant::now();
        }
    }
    println!("{}", game.view(&rules));
    if let Phase::Over(reason) = game.phase() {
        println!("game over: {reason}");
    }
    println!("pieces {} lines {} score {}", game.pieces(), game.lines(), game.score());
    Ok(())
}
