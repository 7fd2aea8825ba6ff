//! Both bots keep to the buttons that the rules have.

use tetris_bot::{Bot, Level, Opponent, Style};
use tetris_core::{Button, Deal, Game, Input, Kind, Rules};

const STYLES: [Style; 3] = [Style::Attack, Style::Survival, Style::Score];

/// Only a half turn takes a J under the roof, to where it clears the lowest row.
fn without_a_half_turn() -> (Rules<'static>, Game) {
    let field = "
        ##........
        ##........
        #.........
        #...######";
    let rules = Rules::MODERN.with_button(Button::HalfTurn, false).with_button(Button::Hold, false);
    let rules = rules.with_deal(Deal::BagOf(&[Kind::J])).unwrap();
    (rules, Game::from_position(&rules, field.parse().unwrap(), rules.randomizer(1)))
}

/// Plays this many pieces, each by a few of the rules' buttons, and gives the game.
fn play(
    rules: &Rules<'_>,
    mut game: Game,
    pieces: u32,
    mut player: impl FnMut(&Game) -> Input,
) -> Game {
    let mut turns = 0;
    while game.pieces() < pieces {
        let input = player(&game);
        for &button in Button::ALL {
            assert!(rules.allows(button) || !input.is_pressed(button), "it presses {button:?}");
        }
        let events = game.advance(rules, input);
        turns = if events.lock().is_some() { 0 } else { turns + u32::from(events.turned()) };
        assert!(turns <= 5 && !game.is_over(), "{turns} turns:\n{}", game.view(rules));
    }
    game
}

#[test]
fn the_small_bot_does_not_count_on_a_half_turn_that_is_off() {
    let (rules, game) = without_a_half_turn();
    let mut bot = Bot::new();
    assert!(play(&rules, game, 20, |game| bot.input(&rules, game)).lines() >= 6);
}

#[test]
fn the_opponents_keys_do_not_count_on_a_half_turn_that_is_off() {
    let (rules, game) = without_a_half_turn();
    for style in STYLES {
        let mut opponent = Opponent::new(Level::ALL[4], style, 1);
        assert!(play(&rules, game, 20, |game| opponent.input(&rules, game)).lines() >= 6);
    }
}

#[test]
fn the_opponents_whole_moves_do_not_count_on_a_half_turn_that_is_off() {
    for style in STYLES {
        let (rules, mut game) = without_a_half_turn();
        let mut opponent = Opponent::new(Level::ALL[4], style, 1);
        for _ in 0..20 {
            game.edit(&rules, opponent.choose(&rules, &game).unwrap()).unwrap();
        }
    }
}

#[test]
fn the_small_bot_plays_without_any_one_button_but_a_shift() {
    for &button in Button::ALL {
        if matches!(button, Button::Left | Button::Right) {
            continue;
        }
        // At level 15 the pieces fall more than a row in a tick.
        for level in [1, 15] {
            let rules = Rules::MODERN.with_button(button, false).with_start_level(level);
            let mut bot = Bot::new();
            let game = play(&rules, Game::new(&rules, 1), 60, |game| bot.input(&rules, game));
            assert!(game.lines() >= 18, "{button:?} at level {level}:\n{}", game.view(&rules));
        }
    }
}
