//! A versus match between two bots under the `ggrs` rollback library.
//!
//! Its sync test rewinds on every frame, plays the last frames again, and compares digests. For
//! play over a network, start a peer-to-peer session instead: the requests are the same.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use ggrs::{Config, GgrsRequest, InputPredictor, SessionBuilder};
use tetris_bot::Bot;
use tetris_core::{Game, Input, Phase, Rules};

/// Plays two bots against each other, rewinding on every frame.
#[derive(Parser)]
struct Args {
    /// Decides the pieces
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Stop after this many frames, if both sides last
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    frames: u16,
}

const RULES: Rules = Rules::GUIDELINE;
const FRAMES_REWOUND: usize = 7;

/// All that a rollback restores. The bots stand for the players, so they stay outside.
#[derive(Clone, Copy)]
struct Versus {
    games: [Game; 2],
    sent: [u32; 2],
}

impl Versus {
    fn advance(&mut self, inputs: [Input; 2]) {
        let attacks = [0, 1].map(|side| {
            self.games[side].advance(&RULES, inputs[side]).lock().map_or(0, |lock| lock.sent())
        });
        // Garbage crosses after both have moved, so neither side goes first.
        for (side, rows) in attacks.into_iter().enumerate() {
            self.games[1 - side].receive_garbage(rows);
            self.sent[side] += rows;
        }
    }

    fn digest(&self) -> u128 {
        u128::from(self.games[0].digest()) << 64 | u128::from(self.games[1].digest())
    }
}

impl Config for Versus {
    type Input = u32;
    type InputPredictor = Self;
    type State = Self;
    type Address = ();
}

/// While a peer's input is late, its keys stay down and it presses nothing new.
impl InputPredictor<u32> for Versus {
    fn predict(previous: u32) -> u32 {
        let mut keys = received(previous);
        _ = keys.take();
        keys.to_bits()
    }
}

/// Bits that make no sense count as no keys, on both sides alike.
fn received(bits: u32) -> Input {
    Input::from_bits(bits).unwrap_or(Input::NONE)
}

fn main() -> ExitCode {
    tetris_common::run(play)
}

fn play(Args { seed, frames }: Args) -> anyhow::Result<()> {
    let mut session = SessionBuilder::<Versus>::new()
        .with_check_distance(FRAMES_REWOUND)
        .start_synctest_session()?;
    // With the same pieces, two equal bots would only mirror each other.
    let games = [seed, !seed].map(|seed| Game::new(&RULES, seed));
    let (mut versus, mut bots) = (Versus { games, sent: [0; 2] }, [Bot::new(), Bot::new()]);
    let mut rollbacks = 0;

    while session.current_frame() < frames.into() && !versus.games.iter().any(Game::is_over) {
        for (side, bot) in bots.iter_mut().enumerate() {
            session.add_local_input(side, bot.input(&RULES, &versus.games[side]).to_bits())?;
        }
        // This fails if a frame that was played again has another digest.
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(versus), Some(versus.digest()));
                }
                GgrsRequest::LoadGameState { cell, frame } => {
                    versus = cell.load().ok_or_else(|| anyhow::anyhow!("frame {frame} is lost"))?;
                    rollbacks += 1;
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    versus.advance([0, 1].map(|side| received(inputs[side].0)));
                }
            }
        }
    }

    let [left, right] = versus.games.map(|game| game.view(&RULES).to_string());
    let mut out = io::stdout().lock();
    for (left, right) in left.lines().zip(right.lines()) {
        writeln!(out, "{left}    {right}")?;
    }
    for ((name, game), sent) in ["left", "right"].iter().zip(versus.games).zip(versus.sent) {
        write!(out, "{name}: pieces {} lines {} sent {sent}", game.pieces(), game.lines())?;
        match game.phase() {
            Phase::Over(reason) => writeln!(out, ", lost by {reason}")?,
            _ => writeln!(out)?,
        }
    }
    writeln!(out, "{} frames, {rollbacks} rollbacks, no desync", session.current_frame())?;
    Ok(())
}
