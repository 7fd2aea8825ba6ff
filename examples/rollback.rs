//! A versus match between two bots under the `ggrs` rollback library.
//!
//! Its sync test rewinds on every frame, plays the last frames again, and compares digests. For
//! play over a network, start a peer-to-peer session instead: the requests are the same.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use ggrs::{Config, GgrsRequest, InputPredictor, SessionBuilder};
use tetris_bot::{Level, Opponent, Style};
use tetris_common::write_standings;
use tetris_core::{AnyMatch, Input, Match, Rules};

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

/// The types that ggrs works with. A clone of the match is all that a rollback restores.
struct Versus;

impl Config for Versus {
    type Input = u32;
    type InputPredictor = Self;
    type State = AnyMatch;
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
    let mut versus = Match::new(RULES, seed, 2)?.with_mode(None)?;
    // The bots stand for the players, so they are not rolled back.
    let mut bots = [seed, !seed].map(|seed| Opponent::new(Level::ALL[3], Style::Attack, seed));
    let mut rollbacks = 0;

    while session.current_frame() < frames.into() && versus.outcome().is_none() {
        for (seat, (bot, play)) in bots.iter_mut().zip(versus.seats()).enumerate() {
            session.add_local_input(seat, bot.input(play.rules(), play.game()).to_bits())?;
        }
        // This fails if a frame that was played again has another digest.
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(versus.clone()), Some(versus.digest().into()));
                }
                GgrsRequest::LoadGameState { cell, frame } => {
                    versus = cell.load().ok_or_else(|| anyhow::anyhow!("frame {frame} is lost"))?;
                    rollbacks += 1;
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    versus.tick(&[0, 1].map(|seat| received(inputs[seat].0)))?;
                }
            }
        }
    }

    let [left, right] = [0, 1].map(|seat| versus.seats()[seat].game().view(&RULES).to_string());
    let mut out = io::stdout().lock();
    for (left, right) in left.lines().zip(right.lines()) {
        writeln!(out, "{left}    {right}")?;
    }
    write_standings(&mut out, &versus)?;
    writeln!(out, "{} frames, {rollbacks} rollbacks, no desync", session.current_frame())?;
    Ok(())
}
