//! Delays by level, the variable goal, and the timers that a frontend shows.

use tetris_core::Button::{Clockwise, HardDrop, Left, Right, SonicDrop};
use tetris_core::{Delays, Edit, Events, Levels, LockDown, Rules, RulesError, Span};

use crate::support::{Player, SINGLE, STILL, locked, rows};

const fn frames(lock: u32, clear: u32, entry: u32) -> Delays {
    Delays::new(Span::frames(lock), Span::frames(clear), Span::frames(entry))
}

#[test]
fn each_level_has_the_delays_of_the_last_entry_that_it_has_reached() {
    let table = [(5, frames(20, 9, 6)), (8, frames(10, 4, 2))];
    let rules = STILL.with_clear_delay(Span::frames(12)).with_entry_delay(Span::frames(7));
    let rules = rules.with_delays_by_level(&table).unwrap();
    for (level, ticks) in [(4, [30, 12, 7]), (5, [20, 9, 6]), (7, [20, 9, 6]), (99, [10, 4, 2])] {
        let mut player = Player::new(rules.with_start_level(level), SINGLE, "OO");
        player.tap(SonicDrop);
        let ends = [locked, |events: &Events| !events.collapsed().is_empty(), Events::spawned];
        assert_eq!(ends.map(|end| player.until(end).unwrap()), ticks, "level {level}");
    }
    assert_eq!(rules.with_delays_by_level(&[table[0], table[0]]), Err(RulesError::DelayLevels));
}

#[test]
fn the_variable_goal_counts_a_tetris_as_eight_lines_and_twelve_back_to_back() {
    let rules = STILL.with_levels(Levels::VariableGoal).unwrap();
    let mut player = Player::new(rules, &rows("#########.", 13), "IIII");
    let mut tetris = || {
        player.drop_after(&[Clockwise, Right, Right, Right, Right]);
        (player.game.level(), player.game.lines_to_level_up(&rules).unwrap())
    };
    // The goals are 5, 10, 15 and 20 lines.
    assert_eq!([tetris(), tetris(), tetris()], [(2, 7), (3, 10), (4, 18)]);
    player.edit(Edit::Level(1));
    assert_eq!(player.game.lines_to_level_up(&rules), Some(5));
}

#[test]
fn a_fixed_goal_counts_down_its_lines() {
    let mut player = Player::new(STILL, SINGLE, "OO");
    player.tap(HardDrop);
    assert_eq!(player.game.lines_to_level_up(&STILL), Some(9));
    assert_eq!(player.game.lines_to_level_up(&Rules::BASIC), None);
}

#[test]
fn the_lock_delay_and_its_resets_can_be_watched() {
    let mut player = Player::new(STILL, "", "O");
    let read =
        |player: &Player<'_>| (player.game.lock_percent(&STILL), player.game.resets_left(&STILL));
    player.tap(SonicDrop);
    player.wait(27);
    assert_eq!(read(&player), (90, Some(15)));
    let never = STILL.with_lock_down(LockDown::Never);
    assert_eq!((player.game.lock_percent(&never), player.game.resets_left(&never)), (0, None));
    player.tap(Left);
    assert_eq!(read(&player), (0, Some(14)));
    player.tap(HardDrop);
    assert_eq!(read(&player), (0, None));
}

#[test]
fn the_fraction_of_a_row_grows_in_the_air_and_is_nothing_at_rest() {
    let rules = Rules::GUIDELINE.with_lock_down(LockDown::OnBlockedFall);
    let mut player = Player::new(rules, "", "O");
    player.wait(75);
    assert_eq!(player.game.fall_percent(&rules), 25);
    player.tap(SonicDrop);
    assert_eq!(player.game.fall_percent(&rules), 0);
}
