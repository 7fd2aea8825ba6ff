//! What is printed at the end.

use std::io::{self, Write};

use tetris_core::{Game, Phase};

use crate::host::Host;

pub fn write(out: &mut impl Write, host: &Host) -> io::Result<()> {
    writeln!(out, "{}", host.game.view(&host.rules))?;
    if let Phase::Over(reason) = host.game.phase() {
        writeln!(out, "game over: {reason}")?;
    }
    if let Some(opponent) = &host.opponent {
        writeln!(out, "opponent: {}", totals(&opponent.game))?;
        // As the hosted bot sees it.
        writeln!(out, "garbage: sent {} received {}", opponent.received, opponent.sent)?;
        let winner = match (host.game.is_over(), opponent.game.is_over()) {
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
