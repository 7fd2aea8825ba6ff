//! What a program prints when its game ends.

use std::io::{self, Write};

use tetris_core::{AnyMatch, Game, Phase, Rules};

/// The last line of a program, which scripts read.
pub fn totals(game: &Game) -> String {
    format!("pieces {} lines {} score {}", game.pieces(), game.lines(), game.score())
}

/// The well, and why the game is over if it is.
pub fn write_ending(out: &mut impl Write, rules: &Rules<'_>, game: &Game) -> io::Result<()> {
    writeln!(out, "{}", game.view(rules))?;
    if let Phase::Over(reason) = game.phase() {
        writeln!(out, "game over: {reason}")?;
    }
    Ok(())
}

/// A line for each seat. The last line, which scripts read, is `winner SEAT`, `draw` or `undecided`.
pub fn write_standings(out: &mut impl Write, versus: &AnyMatch) -> io::Result<()> {
    for (seat, (play, standing)) in versus.seats().iter().zip(versus.standings()).enumerate() {
        write!(out, "seat {seat}: {}", totals(play.game()))?;
        write!(out, " sent {} knock-outs {}", standing.sent, standing.knock_outs)?;
        if let Some(place) = standing.place {
            write!(out, " place {place}")?;
        }
        match play.game().phase() {
            Phase::Over(reason) => writeln!(out, ", {reason}")?,
            _ if standing.has_forfeited => writeln!(out, ", forfeit")?,
            _ => writeln!(out)?,
        }
    }
    match versus.outcome() {
        Some(outcome) => writeln!(out, "{outcome}"),
        None => writeln!(out, "undecided"),
    }
}
