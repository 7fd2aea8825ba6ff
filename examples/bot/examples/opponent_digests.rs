//! Prints how the opponent plays under each preset, for other platforms to be compared with.

use tetris_bot::{Level, Opponent, Style};
use tetris_core::{Game, Rules};

/// A line for each preset and style, with a digest of the game after 1,500 ticks and some garbage.
pub fn report() -> String {
    let players = [(1, Style::Score), (4, Style::Survival), (5, Style::Attack)];
    let mut report = String::new();
    for rules in Rules::PRESETS {
        for (level, style) in players {
            let (mut game, mut opponent) =
                (Game::new(rules, 1), Opponent::new(Level::ALL[level], style, 2));
            for tick in 1..=1500 {
                game.receive_garbage(if tick % 400 == 0 { 3 } else { 0 });
                game.advance(rules, opponent.input(rules, &game));
            }
            let (name, digest, pieces) = (rules.name(), game.digest(), game.pieces());
            report += &format!("{name} {style:?} {digest:016x} {pieces}\n");
        }
    }
    report
}

fn main() {
    print!("{}", report());
}
