//! What a program prints when its game ends.

use std::io::{self, Write};

use tetris_core::{Game, Phase, Rules};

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
