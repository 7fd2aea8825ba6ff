//! What is printed at the end.

use std::io::{self, Write};

use tetris_common::{totals, write_ending};

use crate::host::Host;

pub fn write(out: &mut impl Write, host: &Host) -> io::Result<()> {
    write_ending(out, host.play.rules(), host.play.game())?;
    if let Some(opponent) = &host.opponent {
        writeln!(out, "opponent: {}", totals(&opponent.game))?;
        // As the hosted bot sees it.
        writeln!(out, "garbage: sent {} received {}", opponent.received, opponent.sent)?;
        let winner = match (host.play.game().is_over(), opponent.game.is_over()) {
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
    writeln!(out, "{}", totals(host.play.game()))
}
