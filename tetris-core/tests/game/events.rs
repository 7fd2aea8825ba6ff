//! The events that sound and particles are made from.

use tetris_core::Button::{
    self, Clockwise, CounterClockwise, HardDrop, Hold, Left, Right, SoftDrop, SonicDrop,
};
use tetris_core::{
    Block, Direction, EarlyInput, Edit, Events, Kind, Orientation, Rules, Span, Spin, Well,
};

use crate::support::{Player, STILL, locked, rows};

fn refused(events: Events) -> Vec<Button> {
    Button::ALL.iter().copied().filter(|&button| events.refused(button)).collect()
}

#[test]
fn a_piece_lands_once_each_time_that_it_comes_down_on_something() {
    let mut player = Player::new(STILL, "....##....", "OO");
    let keys = [SoftDrop, SonicDrop, Left, Left, SoftDrop, Left, HardDrop, HardDrop];
    let landings = keys.map(|key| player.tap(key).landed());
    assert_eq!(landings, [false, true, false, false, true, false, false, true]);

    let mut falling = Player::new(Rules::GUIDELINE.with_start_level(19), "", "O");
    assert_eq!(falling.ticks_when(20, Events::landed), [0_u32; 0], "it spawned on the floor");
    let mut falling = Player::new(Rules::GUIDELINE, "", "O");
    assert_eq!(falling.ticks_when(2000, Events::landed), [19 * 60]);
}

#[test]
fn a_blocked_press_is_refused_and_a_blocked_repeat_is_not() {
    let mut player = Player::new(STILL.with_well(Well::new(4, 20).unwrap()).unwrap(), "", "O");
    assert_eq!(refused(player.tap(Left)), []);
    assert_eq!(refused(player.chord(&[Left, Right, SonicDrop])), [Left]);
    player.press(Right);
    assert_eq!(player.ticks_when(20, |events| events.refused(Right)), [0_u32; 0]);
    assert_eq!(refused(player.tap(SoftDrop)), []);
}

#[test]
fn of_two_turns_in_one_tick_only_the_blocked_one_is_refused() {
    // Without kicks, the stem of this T would swing into the block on its right.
    let mut player = Player::new(Rules::NES, &rows("......#...", 19), "T");
    player.rules = player.rules.with_button_priority(false);
    player.tap(Clockwise);
    assert_eq!(refused(player.chord(&[Clockwise, CounterClockwise])), []);
    let mut player = Player::new(player.rules, &rows("....#.....", 19), "J");
    assert_eq!(refused(player.chord(&[Clockwise, CounterClockwise])), [Clockwise]);
}

#[test]
fn a_spent_hold_and_a_guarded_hard_drop_are_refused_and_a_press_between_pieces_is_not() {
    let rules = STILL.with_handling(STILL.handling().with_misdrop_guard(Span::frames(9)));
    let mut player = Player::new(rules.with_entry_delay(Span::frames(2)), "", "OOOO");
    assert_eq!([Hold, Hold].map(|key| refused(player.tap(key))), [vec![], vec![Hold]]);
    player.tap(SonicDrop);
    player.until(locked);
    let drops = [HardDrop; 3].map(|key| refused(player.tap(key)));
    assert_eq!(drops, [vec![], vec![], vec![HardDrop]]);
    player.wait(9);
    assert_eq!(refused(player.tap(HardDrop)), []);
}

#[test]
fn a_shift_tells_its_direction() {
    let mut player = Player::new(STILL, "", "O");
    let directions = [Left, Right, SoftDrop].map(|key| player.tap(key).shift_direction());
    assert_eq!(directions, [Some(Direction::Left), Some(Direction::Right), None]);
}

#[test]
fn a_turn_tells_its_kick_and_its_spin() {
    let mut player = Player::new(STILL, ".#########", "T");
    player.taps(&[Left, Left, Left, SonicDrop]);
    let turn = player.tap(Clockwise).rotation().unwrap();
    assert_eq!((turn.kick(), turn.spin(), turn.piece()), (1, Spin::Mini, player.piece()));
}

#[test]
fn an_initial_rotation_is_a_turn_without_a_kick() {
    let mut player = Player::new(STILL.with_early_input(EarlyInput::Held), "", "OT");
    player.press(Clockwise);
    player.tick();
    let turn = player.tap(HardDrop).rotation().unwrap();
    assert_eq!((turn.kick(), turn.piece().orientation()), (0, Orientation::East));
}

#[test]
fn a_hard_drop_begins_where_the_moves_of_its_tick_have_left_the_piece() {
    let mut player = Player::new(STILL, "", "OO");
    let spawn = player.piece();
    assert_eq!(player.chord(&[Left, HardDrop]).hard_drop_start(), Some(spawn.moved(-1, 0)));
    assert_eq!(player.tap(SonicDrop).hard_drop_start(), None);
}

#[test]
fn the_blocks_of_cleared_rows_are_told_though_they_have_gone() {
    let field = "
        SSSS..####
        .###..####
        ####..####";
    let mut player = Player::new(STILL, field, "IO");
    let events = player.chord(&[Clockwise, HardDrop]);
    assert_eq!(events.cleared_blocks().count(), 0);

    let mut player = Player::new(STILL, &field.replace("#..", "#T.").replace("S..", "SZ."), "IO");
    let events = player.chord(&[Clockwise, HardDrop]);
    let letter = |(_, _, block): (_, _, Block)| block.kind().and_then(Kind::letter).unwrap_or('#');
    assert_eq!(String::from_iter(events.cleared_blocks().map(letter)), "####TI####SSSSZI####");
    assert!(events.cleared_blocks().map(|(x, y, _)| (x, y)).skip(9).take(2).eq([(9, 0), (0, 2)]));
}

#[test]
fn of_a_larger_clear_the_lowest_five_rows_are_told() {
    let narrow = STILL.with_well(Well::new(4, 20).unwrap()).unwrap();
    let mut player = Player::new(narrow, &rows("####......", 7), "O");
    let events = player.edit(Edit::ClearRows);
    assert_eq!(events.cleared_blocks().count(), 4 * 5);
    assert_eq!(events.cleared_blocks().last(), Some((3, 4, Block::Garbage)));
}
