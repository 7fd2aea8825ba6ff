//! The opponent's keys do what it plans.

use tetris_bot::{Level, Opponent, Style};
use tetris_core::{
    Button, Game, Gravity, Input, Lock, Playthrough, Randomizer, Rules, Sequence, Span, Spin,
};

const TWENTY_G: Gravity<'_> = Gravity::linear(Span::ZERO, Span::ZERO, Span::ZERO);

/// The levels count from 1, as in the manual.
fn at_level(number: usize) -> Opponent {
    Opponent::new(Level::ALL[number - 1], Style::Attack, 1)
}

/// Plays one piece, and gives the input of each tick and the lock.
fn play_piece<R: Randomizer + Clone>(
    rules: &Rules<'_>,
    game: &mut Game<R>,
    opponent: &mut Opponent,
) -> (Vec<Input>, Lock) {
    let mut inputs = Vec::new();
    loop {
        assert!(!game.is_over() && inputs.len() < 5000, "no lock:\n{}", game.view(rules));
        let input = opponent.input(rules, game);
        inputs.push(input);
        if let Some(lock) = game.advance(rules, input).lock() {
            return (inputs, lock);
        }
    }
}

fn ends_in_a_hard_drop(inputs: &[Input]) -> bool {
    inputs.last() == Some(&Button::HardDrop.into())
}

#[test]
fn it_goes_for_a_spin_only_if_the_lock_delay_lasts_until_its_next_key() {
    let field = "
        ###.......
        ##...#####
        ###.######";
    // Level 5 presses a key in every fourth frame, and level 6 in every second.
    for (lock_delay, level, spins) in [(50, 5, false), (67, 5, true), (50, 6, true)] {
        let rules = Rules::GUIDELINE.with_lock_delay(Span::millis(lock_delay));
        let queue: Sequence = "T".parse().unwrap();
        let mut game = Game::from_position(&rules, field.parse().unwrap(), queue);
        let (inputs, lock) = play_piece(&rules, &mut game, &mut at_level(level));
        assert!(ends_in_a_hard_drop(&inputs), "{lock_delay} ms, level {level}: {inputs:?}");
        assert_eq!(lock.clear().spin() == Spin::Full, spins, "{lock_delay} ms, level {level}");
    }
}

#[test]
fn no_piece_locks_on_the_way_under_a_short_lock_delay() {
    let rules = Rules::GUIDELINE.with_lock_delay(Span::frames(3));
    let mut game = Game::new(&rules, 1);
    let mut opponent = at_level(5);
    for _ in 0..100 {
        let (inputs, _) = play_piece(&rules, &mut game, &mut opponent);
        assert!(ends_in_a_hard_drop(&inputs), "{}", game.view(&rules));
    }
    assert!(game.lines() >= 35, "{}", game.view(&rules));
}

#[test]
fn the_low_levels_play_under_20g() {
    for level in 1..=3 {
        let plain = Playthrough::new(Rules::GUIDELINE.with_gravity(TWENTY_G), 1);
        let master = Playthrough::new(Rules::GUIDELINE, 1);
        let master = master.with_mode("master".parse::<tetris_core::ReadyMode>().ok()).unwrap();
        for (rules, mut game) in [(plain.rules(), *plain.game()), (master.rules(), *master.game())]
        {
            let mut opponent = at_level(level);
            while game.lines() < 5 {
                play_piece(rules, &mut game, &mut opponent);
            }
        }
    }
}

#[test]
fn it_thinks_for_less_long_only_when_the_piece_would_lock() {
    let rules = Rules::GUIDELINE.with_gravity(TWENTY_G);
    // The lock delay is 30 frames. Level 3 would think for 36, and level 4 for 24.
    for (level, thinking) in [(3, 15), (4, 24)] {
        let (inputs, _) = play_piece(&rules, &mut Game::new(&rules, 1), &mut at_level(level));
        let first_key = inputs.iter().position(|&input| input != Input::NONE);
        assert_eq!(first_key, Some(thinking - 1), "level {level}");
    }
}

#[test]
fn after_an_undo_it_plays_as_a_new_opponent_would() {
    let rules = Rules::GUIDELINE;
    for level in [2, 5] {
        let mut game = Game::new(&rules, 1);
        let mut opponent = at_level(level);
        for _ in 0..40 {
            let copy = game;
            play_piece(&rules, &mut game, &mut opponent);
            game = copy;
            let expected = play_piece(&rules, &mut copy.clone(), &mut at_level(level));
            assert_eq!(play_piece(&rules, &mut game, &mut opponent), expected, "level {level}");
        }
    }
}

#[test]
fn it_plans_again_when_someone_else_has_moved_the_piece() {
    let field = "
        ########..
        ########..";
    let rules = Rules::GUIDELINE;
    let queue: Sequence = "O".parse().unwrap();
    let mut game = Game::from_position(&rules, field.parse().unwrap(), queue);
    let mut opponent = at_level(5);
    while game.piece().unwrap().x() < 8 {
        game.advance(&rules, opponent.input(&rules, &game));
    }
    game.advance(&rules, Button::Left.into());
    play_piece(&rules, &mut game, &mut opponent);
    assert_eq!(game.lines(), 2);
}

#[test]
fn it_presses_only_buttons_that_exist() {
    let rules = Rules::GUIDELINE.with_button(Button::HardDrop, false);
    let rules = rules.with_button(Button::SonicDrop, false);
    let mut game = Game::new(&rules, 1);
    let mut opponent = at_level(5);
    for _ in 0..20 {
        let (inputs, _) = play_piece(&rules, &mut game, &mut opponent);
        for button in [Button::HardDrop, Button::SonicDrop] {
            assert!(!inputs.iter().any(|input| input.is_pressed(button)), "{button:?}");
        }
    }
    assert!(game.lines() > 0);
}
