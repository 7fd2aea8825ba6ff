//! The bot plays whole games through `advance`.

use tetris_bot::{Bot, scripted_digest};
use tetris_core::{Button, Deal, Game, Gravity, Rules, Sequence, Span};

fn play(rules: &Rules<'_>, pieces: u32) -> Game {
    let (mut game, mut bot) = (Game::new(rules, 1), Bot::new());
    while game.pieces() < pieces && !game.is_over() {
        game.advance(rules, bot.input(rules, &game));
    }
    game
}

/// Plays a queue to its end, after `stray` keys that follow the bot's first one.
fn solve(field: &str, queue: &str, stray: &[Button]) -> Game<Sequence> {
    let rules = &Rules::GUIDELINE;
    let mut game = Game::from_position(rules, field.parse().unwrap(), queue.parse().unwrap());
    let mut bot = Bot::new();
    game.advance(rules, bot.input(rules, &game));
    for &button in stray {
        game.advance(rules, button.into());
    }
    for _ in 0..100 {
        game.advance(rules, bot.input(rules, &game));
    }
    game
}

#[test]
fn it_plays_every_preset() {
    for rules in Rules::PRESETS {
        let game = play(rules, 100);
        assert!(!game.is_over() && game.lines() >= 25, "{}:\n{}", rules.name(), game.view(rules));
    }
}

#[test]
fn it_survives_from_one_row_a_tick_up_to_full_gravity() {
    for level in 13..=20 {
        let rules = Rules::GUIDELINE.with_start_level(level);
        let game = play(&rules, 500);
        assert!(!game.is_over(), "from level {level}:\n{}", game.view(&rules));
    }
}

#[test]
fn it_survives_full_gravity_without_hold_or_a_bag() {
    let rules = Rules::GUIDELINE.with_start_level(20).with_button(Button::Hold, false);
    let rules = rules.with_deal(Deal::Uniform).unwrap();
    let game = play(&rules, 2000);
    assert!(!game.is_over(), "after {} pieces:\n{}", game.pieces(), game.view(&rules));
}

#[test]
fn it_locks_pieces_without_gravity_or_a_hard_drop() {
    let rules = Rules::GUIDELINE.with_gravity(Gravity::OFF).with_button(Button::HardDrop, false);
    let (mut game, mut bot) = (Game::new(&rules, 1), Bot::new());
    while game.elapsed() < Span::seconds(30) {
        game.advance(&rules, bot.input(&rules, &game));
    }
    assert!(game.lines() >= 10, "{}", game.view(&rules));
}

#[test]
fn it_plans_again_when_someone_else_has_moved_the_piece() {
    let field = "
        ########..
        ########..";
    assert!(solve(field, "O", &[Button::Left, Button::Left]).board().is_empty());
}

#[test]
fn it_holds_when_the_next_piece_is_better() {
    let field = "
        ########..
        ########..";
    let game = solve(field, "SO", &[]);
    assert_eq!((game.lines(), game.board().height()), (2, 2));
    assert!(!game.field().to_string().contains(['#', 'O']), "{}", game.field());
}

#[test]
fn the_script_clears_lines_and_tells_the_presets_apart() {
    let mut digests = Vec::new();
    for rules in Rules::PRESETS {
        let (digest, lines) = scripted_digest(rules);
        assert!(lines >= 50, "{} clears {lines} lines", rules.name());
        assert!(!digests.contains(&digest), "{} repeats a digest", rules.name());
        digests.push(digest);
    }
}
