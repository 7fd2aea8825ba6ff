//! The bot plays whole games through `advance`.

use tetris_bot::Bot;
use tetris_core::{Game, Rules};

fn play(rules: &Rules<'_>, mut game: Game, pieces: u32) -> Game {
    let mut bot = Bot::new();
    while game.pieces() < pieces && !game.is_over() {
        let input = bot.input(rules, &game);
        game.advance(rules, input);
    }
    game
}

#[test]
fn it_plays_every_preset() {
    for rules in Rules::PRESETS {
        let game = play(rules, Game::new(rules, 1), 100);
        assert!(!game.is_over() && game.lines() >= 25, "{}:\n{}", rules.name(), game.view(rules));
    }
}
