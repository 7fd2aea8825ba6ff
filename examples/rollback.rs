//! A versus match between two bots under the `ggrs` rollback library.
//!
//! Its sync test rewinds on every frame, plays the last frames again, and compares digests. For
//! play over a network, start a peer-to-peer session instead: the requests are the same.

use clap::Parser;
use ggrs::{Config, GgrsRequest, InputPredictor, SessionBuilder};
use serde::{Deserialize, Serialize};
use tetris_bot::Bot;
use tetris_core::{Button, Game, Input, Phase, Rules};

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

/// An [`Input`] as it would cross the network, with one bit for each button.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Keys {
    held: u16,
    pressed: u16,
}

impl From<Input> for Keys {
    fn from(input: Input) -> Self {
        let bits = |test: fn(Input, Button) -> bool| {
            Button::ALL.iter().rfold(0, |bits, &button| bits << 1 | u16::from(test(input, button)))
        };
        Self { held: bits(Input::is_held), pressed: bits(Input::is_pressed) }
    }
}

impl From<Keys> for Input {
    fn from(keys: Keys) -> Self {
        let buttons =
            |bits: u16| (0..).zip(Button::ALL).filter(move |(bit, _)| bits >> bit & 1 != 0);
        let mut input = Self::NONE;
        buttons(keys.held).for_each(|(_, &button)| input.set(button, true));
        // Going down counted as a press, which only `pressed` may decide.
        _ = input.take();
        buttons(keys.pressed).for_each(|(_, &button)| input.tap(button));
        input
    }
}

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
    type Input = Keys;
    type InputPredictor = Self;
    type State = Self;
    type Address = ();
}

/// While a peer's input is late, its keys stay down and it presses nothing new.
impl InputPredictor<Keys> for Versus {
    fn predict(previous: Keys) -> Keys {
        Keys { pressed: 0, ..previous }
    }
}

fn main() -> anyhow::Result<()> {
    let Args { seed, frames } = Args::parse();
    let mut session = SessionBuilder::<Versus>::new()
        .with_check_distance(FRAMES_REWOUND)
        .start_synctest_session()?;
    // With the same pieces, two equal bots would only mirror each other.
    let games = [seed, !seed].map(|seed| Game::new(&RULES, seed));
    let (mut versus, mut bots) = (Versus { games, sent: [0; 2] }, [Bot::new(), Bot::new()]);
    let mut rollbacks = 0;

    while session.current_frame() < frames.into() && !versus.games.iter().any(Game::is_over) {
        for (side, bot) in bots.iter_mut().enumerate() {
            session.add_local_input(side, bot.input(&RULES, &versus.games[side]).into())?;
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
                    versus.advance([0, 1].map(|side| inputs[side].0.into()));
                }
            }
        }
    }

    let [left, right] = versus.games.map(|game| game.view(&RULES).to_string());
    left.lines().zip(right.lines()).for_each(|(left, right)| println!("{left}    {right}"));
    for ((name, game), sent) in ["left", "right"].iter().zip(versus.games).zip(versus.sent) {
        print!("{name}: pieces {} lines {} sent {sent}", game.pieces(), game.lines());
        match game.phase() {
            Phase::Over(reason) => println!(", lost by {reason}"),
            _ => println!(),
        }
    }
    println!("{} frames, {rollbacks} rollbacks, no desync", session.current_frame());
    Ok(())
}
