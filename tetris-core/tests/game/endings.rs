//! Every way for a game to end.

use tetris_core::Button::*;
use tetris_core::{Events, GameOver, Goal, Kind, Phase, Rules, Sequence, Span};

use crate::support::{Player, SINGLE, STILL, field, rows};

fn over(events: &Events) -> bool {
    events.game_over().is_some()
}

#[test]
fn a_piece_that_spawns_in_a_block_is_blocked_out() {
    let mut player = Player::new(STILL, &rows("....#.....", 19), "OO");
    let events = player.tap(HardDrop);
    assert_eq!((events.game_over(), events.spawned()), (Some(GameOver::BlockOut), false));
    assert_eq!((player.game.phase(), player.game.piece()), (Phase::Over(GameOver::BlockOut), None));
}

#[test]
fn block_out_is_tested_before_the_first_drop_and_also_from_hold() {
    let roof = format!("...#......\n{}", rows("..........", 20));
    assert_eq!(Player::new(STILL, &roof, "I").game.phase(), Phase::Over(GameOver::BlockOut));
    let events = Player::new(STILL, &roof, "OI").chord(&[Hold, HardDrop]);
    assert_eq!((events.game_over(), events.lock()), (Some(GameOver::BlockOut), None));
}

#[test]
fn a_piece_wholly_above_the_visible_rows_is_locked_out() {
    for (height, ending) in [(19, None), (20, Some(GameOver::LockOut))] {
        let mut player = Player::new(STILL, &rows("######....", height), "OO");
        assert_eq!(player.taps(&[Left, Left, HardDrop]).game_over(), ending);
        assert_eq!(player.game.board().height(), height as i32 + 2);
    }
}

#[test]
fn lock_out_is_tested_before_lines_clear() {
    let picture = format!("####..####\n{}", rows("....#.....", 20));
    let mut player = Player::new(STILL, &picture, "OO");
    assert_eq!(player.tap(HardDrop).game_over(), Some(GameOver::LockOut));
    assert_eq!((player.game.lines(), player.game.score()), (0, 0));
}

#[test]
fn a_puzzle_ends_when_its_pieces_run_out() {
    assert_eq!(Player::new(STILL, "", "").game.phase(), Phase::Over(GameOver::OutOfPieces));
    let mut player = Player::new(Rules::GUIDELINE, SINGLE, "O");
    player.tap(HardDrop);
    assert_eq!(player.until(over), Some(20));
    assert_eq!(player.game.phase(), Phase::Over(GameOver::OutOfPieces));
}

#[test]
fn a_kind_that_the_set_lacks_ends_the_game() {
    let bomb = Kind::new(7).unwrap();
    let mut player = Player::with_queue(STILL, "", Sequence::new(&[Kind::O, bomb]).unwrap());
    assert_eq!(player.tap(HardDrop).game_over(), Some(GameOver::UnknownKind));

    let mut player = Player::with_queue(Rules::BOMB, "", Sequence::new(&[bomb]).unwrap());
    player.rules = STILL;
    assert_eq!(player.tap(HardDrop).game_over(), Some(GameOver::UnknownKind));
}

#[test]
fn a_goal_of_lines_ends_the_game_at_the_lock() {
    let ending = Some(GameOver::LinesCleared);
    for (goal, ending, height) in [(1, ending, 0), (2, ending, 0), (3, None, 2)] {
        let rules = Rules::GUIDELINE.with_goal(Goal::Lines(goal)).unwrap();
        let mut player = Player::new(rules, &rows("####..####", 2), "OO");
        assert_eq!(player.tap(HardDrop).game_over(), ending);
        assert_eq!(player.game.board().height(), height);
    }
}

#[test]
fn a_goal_of_time_ends_the_game_on_its_tick_even_in_a_line_clear() {
    let rules = Rules::GUIDELINE.with_goal(Goal::Time(Span::frames(10))).unwrap();
    let mut player = Player::new(rules, SINGLE, "OO");
    assert_eq!({ player }.until(over), Some(10));
    player.tap(HardDrop);
    assert_eq!(player.until(over), Some(9));
    assert_eq!(player.game.phase(), Phase::Over(GameOver::TimeUp));
    assert_eq!(player.game.field(), &field("#...OO...."));
}

#[test]
fn a_game_lost_on_its_last_tick_is_lost() {
    let rules = STILL.with_goal(Goal::Time(Span::frames(1))).unwrap();
    assert_eq!(Player::new(rules, "", "O").tap(HardDrop).game_over(), Some(GameOver::OutOfPieces));
}

#[test]
fn after_the_end_steps_change_nothing() {
    let mut player = Player::new(STILL, "", "O");
    player.tap(HardDrop);
    let before = player.game;
    assert_eq!(player.chord(tetris_core::Button::ALL), Events::default());
    assert_eq!(player.game, before);
}

#[test]
fn every_reason_has_a_name() {
    use GameOver::*;
    let reasons = [BlockOut, LockOut, TopOut, LinesCleared, TimeUp, OutOfPieces, UnknownKind];
    assert_eq!(
        reasons.map(|reason| reason.to_string()).join(", "),
        "block out, lock out, top out, lines cleared, time up, out of pieces, unknown piece"
    );
}

#[test]
fn a_piece_that_other_rules_have_no_room_or_no_shape_for_ends_the_game() {
    let mut player = Player::new(STILL, "", "O");
    player.taps(&[Right; 4]);
    player.rules = Rules::PENTOMINO;
    assert_eq!(player.tick().game_over(), Some(GameOver::BlockOut));

    let eighth = Sequence::new(&[Kind::new(7).unwrap()]).unwrap();
    let mut player = Player::with_queue(Rules::PENTOMINO, "", eighth);
    player.rules = Rules::GUIDELINE;
    assert_eq!(player.tick().game_over(), Some(GameOver::UnknownKind));
}
