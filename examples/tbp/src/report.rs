//! What is printed at the end.

use std::io::{self, Write};

use tetris_core::{Game, Phase};

use crate::host::Host;
use crate::opponent::Opponent;

pub fn write(out: &mut impl Write, host: &Host) -> io::Result<()> {
    writeln!(out, "{}", host.game.view(&host.rules))?;
    if let Phase::Over(reason) = host.game.phase() {
        writeln!(out, "game over: {reason}")?;
    }
    if let Some(Opponent { game, sent, received, .. }) = &host.opponent {
        writeln!(out, "opponent: {}", totals(game))?;
        writeln!(out, "garbage: sent {received} received {sent}")?;
        let winner = match (host.game.is_over(), game.is_over()) {
            (false, true) => "the hosted bot",
            (true, false) => "the example bot",
            _ => "none",
        };
        writeln!(out, "winner: {winner}")?;
    }
    if let Some(refusal) = &host.first_refusal {
        writeln!(out, "first refusal {refusal}")?;
    }
    writeln!(out, "refused {}", host.refused)?;
    writeln!(out, "{}", totals(&host.game))
}

fn totals(game: &Game) -> String {
    format!("pieces {} lines {} score {}", game.pieces(), game.lines(), game.score())
}
