//! Edits to a running game. `edit_model` holds every sequence of them to a model.

use tetris_core::Button::{Clockwise, CounterClockwise, HardDrop, Left, SoftDrop, SonicDrop};
use tetris_core::{
    Block, Edit, EditError, Events, Field, GameOver, Goal, Kind, Levels, Phase, PlayError, Rules,
    Span, Spin, Stats, Streak,
};

use crate::support::{Player, SINGLE, STILL, field, locked, rows};

fn cell(x: i32, y: i32, filled: bool) -> Edit {
    Edit::Cell { x, y, block: filled.then_some(Block::Garbage) }
}

fn picture(player: &Player<'_>) -> String {
    player.game.field().to_string()
}

#[test]
fn a_piece_falls_through_a_block_that_is_taken_away_and_rests_on_one_that_is_added() {
    let mut player = Player::new(STILL, "....#.....", "OO");
    player.tap(SonicDrop);
    player.edit(cell(4, 0, false));
    assert_eq!(player.drop_after(&[]).piece().y(), 0);
    player.edit(cell(5, 9, true));
    assert_eq!(player.drop_after(&[]).piece().y(), 10);
}

#[test]
fn a_bad_edit_names_its_cause_and_changes_nothing() {
    let Player { rules, game, .. } = Player::new(STILL, SINGLE, "OT");
    let elsewhere = tetris_core::Placement::new(game.piece().unwrap());
    for (edit, error, message) in [
        (cell(10, 0, true), EditError::OutsideWell, "the cell or the hole is outside the well"),
        (cell(4, 20, true), EditError::Overlap, "a block would overlap the piece"),
        (
            Edit::QueueGarbage { rows: 65, hole: 0 },
            EditError::QueueFull,
            "at most 64 rows can wait with their holes",
        ),
        (Edit::Hold(Kind::new(7)), EditError::UnknownKind, "the piece set lacks this kind"),
        (
            Edit::Queue("IIIIII".parse().unwrap()),
            EditError::QueueTooLong,
            "the queue has more pieces than there are previews",
        ),
        (Edit::Resume, EditError::NotOver, "the game has not ended"),
        (
            Edit::Play { hold: false, placement: elsewhere },
            EditError::Play(PlayError::Unreachable),
            "the piece cannot reach that placement",
        ),
        (
            Edit::Play { hold: true, placement: elsewhere },
            EditError::Play(PlayError::WrongKind),
            "the placement is for another kind of piece",
        ),
    ] {
        let mut edited = game;
        assert_eq!((edited.edit(&rules, edit), edited), (Err(error), game));
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn rows_that_an_edit_clears_continue_the_combo_and_count_for_no_piece() {
    let rules = STILL.with_scoring(STILL.scoring().with_piece(7));
    let mut player = Player::new(rules, SINGLE, "OO");
    player.tap(HardDrop);
    let score = player.game.score();
    player.edit(Edit::Field(field("#.........\nIIIIIIIIII\n##########")));
    player.game.receive_garbage(3);

    let events = player.edit(Edit::ClearRows);
    let scored = events.line_clear().unwrap();
    assert_eq!(events.label().unwrap().to_string(), "double, combo 1");
    assert_eq!((scored.points, scored.garbage_rows, scored.attack, scored.sent), (350, 1, 1, 0));
    assert_eq!((player.game.score() - score, player.game.pending_garbage()), (350, 2));
    assert_eq!(
        (player.game.lines(), player.game.pieces(), picture(&player).as_str()),
        (3, 1, "#.........")
    );

    let mut stats = Stats::new();
    stats.record(&events);
    assert_eq!((stats.clears(2), stats.attack(), stats.spins(Spin::None)), (1, 1, 0));
}

#[test]
fn without_full_rows_a_clear_does_nothing_and_the_combo_stands() {
    let mut player = Player::new(STILL, SINGLE, "OO");
    player.tap(HardDrop);
    assert_eq!((player.edit(Edit::ClearRows), player.game.combo()), (Events::default(), Some(0)));
}

#[test]
fn a_clear_without_a_piece_raises_only_levels_that_count_lines() {
    for (levels, level) in
        [(Levels::EveryPiece, 1), (Levels::Sections, 2), (Levels::EveryLines(1), 2)]
    {
        let mut player = Player::new(STILL.with_levels(levels).unwrap(), "##########", "O");
        assert_eq!(
            (player.edit(Edit::ClearRows).levelled_up(), player.game.level()),
            (level > 1, level)
        );
    }
}

#[test]
fn a_piece_beneath_an_overhang_sinks_with_the_rows_that_are_cleared() {
    let cave = "
        ####......
        ..........
        ..........
        ##########";
    let mut player = Player::new(STILL, cave, "O");
    player.taps(&[SonicDrop, Left, Left]);
    player.edit(Edit::ClearRows);
    assert_eq!((player.piece().x(), player.piece().y()), (2, 0));
}

#[test]
fn between_two_pieces_edited_rows_stay_for_the_clear_delay() {
    let rules = STILL.with_clear_delay(Span::frames(5)).with_entry_delay(Span::frames(3));
    let mut player = Player::new(rules, "", "OO");
    player.tap(HardDrop);
    player.edit(Edit::Field(field("##########")));
    assert!(player.edit(Edit::ClearRows).collapsed().is_empty());
    for edit in [Edit::ClearRows, cell(0, 0, false), Edit::Field(Field::EMPTY)] {
        assert_eq!(player.game.edit(&rules, edit), Err(EditError::Clearing));
    }
    player.edit(Edit::RaiseGarbage { rows: 1, hole: 0 });
    assert_eq!(player.until(|events| events.collapsed().contains(1)), Some(5));
    assert_eq!((player.until(Events::spawned), picture(&player).as_str()), (Some(3), ".#########"));
}

#[test]
fn rising_garbage_lifts_a_resting_piece_and_leaves_one_in_the_air() {
    let mut player = Player::new(STILL, "", "O");
    let aloft = player.piece();
    assert_eq!(player.edit(Edit::RaiseGarbage { rows: 2, hole: 0 }).garbage_entered(), 2);
    assert_eq!(player.piece(), aloft);

    player.tap(SonicDrop);
    player.wait(10);
    player.edit(Edit::RaiseGarbage { rows: 3, hole: 9 });
    assert_eq!(player.piece().y(), 5);
    assert_eq!(player.until(locked), Some(20), "the lock delay runs on");
}

#[test]
fn a_piece_does_not_sink_into_a_hole_that_rises_past_it() {
    let mut player = Player::new(STILL, "##########\n####..####\n####..####", "O");
    player.tap(SonicDrop);
    player.edit(Edit::RaiseGarbage { rows: 3, hole: 0 });
    assert_eq!(player.piece().y(), 6);
}

#[test]
fn a_lifted_piece_gets_a_step_reset_for_the_next_row_down() {
    let mut player =
        Player::new(STILL.with_lock_down(tetris_core::LockDown::Classic), "....##....", "O");
    player.tap(SonicDrop);
    player.edit(Edit::RaiseGarbage { rows: 4, hole: 9 });
    player.wait(20);
    player.taps(&[Left, Left, SonicDrop]);
    assert_eq!(player.until(locked), Some(30));
}

#[test]
fn garbage_that_lifts_the_piece_off_the_board_is_a_top_out() {
    let mut player = Player::new(STILL, "", "O");
    let events = player.edit(Edit::RaiseGarbage { rows: u32::MAX, hole: 0 });
    assert_eq!((events.garbage_entered(), events.game_over()), (39, Some(GameOver::TopOut)));
}

#[test]
fn a_set_level_streak_and_hold_count_for_the_next_lock() {
    let mut player = Player::new(STILL, &rows("#########.", 5), "OO");
    assert!(player.edit(Edit::Level(3)).levelled_up());
    player.edit(Edit::Streak(Streak::NONE.with_combo(Some(1)).with_back_to_back(true)));
    player.edit(Edit::Hold(Some(Kind::I)));
    use tetris_core::Button::{Hold, Right};
    let lock = player.drop_after(&[Hold, Clockwise, Right, Right, Right, Right]);
    assert_eq!(lock.points(), 3 * (1200 + 100));
}

#[test]
fn a_game_goes_on_after_a_block_out_once_there_is_room() {
    let mut player = Player::new(STILL, &rows("....#.....", 22), "OTI");
    let blocked = Err(EditError::Over(GameOver::BlockOut));
    assert_eq!(player.game.edit(&STILL, Edit::Resume), blocked);
    player.edit(Edit::Field(Field::EMPTY));
    assert!(player.edit(Edit::Resume).spawned());
    assert_eq!(player.piece().kind(), Kind::T);
}

#[test]
fn a_goal_that_was_met_no_longer_ends_a_game_that_goes_on() {
    for goal in [Goal::Lines(1), Goal::Time(Span::frames(1))] {
        let mut player = Player::new(STILL.with_goal(goal).unwrap(), SINGLE, "OOOO");
        assert!(player.tap(HardDrop).game_over().is_some());
        player.edit(Edit::Resume);
        player.drop_after(&[]);
        assert_eq!(player.game.phase(), Phase::Falling, "{goal:?}");
    }
}

#[test]
fn a_goal_that_was_not_met_still_ends_a_game_that_goes_on() {
    let rules: Rules = STILL.with_goal(Goal::Lines(1)).unwrap();
    let mut player = Player::new(rules, SINGLE, "OOO");
    assert_eq!(player.edit(Edit::End(GameOver::TimeUp)).game_over(), Some(GameOver::TimeUp));
    player.edit(Edit::Resume);
    assert_eq!(player.tap(HardDrop).game_over(), Some(GameOver::LinesCleared));
}

#[test]
fn only_a_higher_level_is_a_level_up() {
    let mut player = Player::new(STILL, "", "O");
    assert_eq!(
        [5, 5, 4].map(|to| player.edit(Edit::Level(to)).levelled_up()),
        [true, false, false]
    );
}

#[test]
fn exactly_64_rows_can_wait_with_their_holes() {
    let mut player = Player::new(STILL, "", "O");
    player.edit(Edit::QueueGarbage { rows: 60, hole: 0 });
    player.edit(Edit::QueueGarbage { rows: 4, hole: 9 });
    let attacks = player.game.pending_attacks().map(|attack| (attack.rows, attack.hole));
    assert!(attacks.eq([(60, Some(0)), (4, Some(9))]));
    let one_more = Edit::QueueGarbage { rows: 1, hole: 0 };
    assert_eq!(player.game.edit(&STILL, one_more), Err(EditError::QueueFull));
}

#[test]
fn a_spin_does_not_outlast_a_change_to_its_corners() {
    let mut player = Player::new(STILL, &format!(".#........\n{}", rows("..........", 3)), "T");
    player.taps(&[&[Clockwise; 2][..], &[SoftDrop; 17], &[Left; 3]].concat());
    assert_eq!(player.tap(CounterClockwise).rotation().unwrap().spin(), Spin::Mini);
    for edit in [
        Edit::RaiseGarbage { rows: 1, hole: 9 },
        Edit::Field(field("#########.")),
        Edit::Field(field(&format!("{}#########.", rows("...#......", 3)))),
    ] {
        let mut edited = player;
        edited.edit(edit);
        let lock = edited.drop_after(&[]);
        assert_eq!((lock.clear().spin(), lock.points()), (Spin::None, 0), "{edit:?}");
    }
}

#[test]
fn a_spin_outlasts_an_edit_that_leaves_its_corners_as_they_were() {
    let mut player = Player::new(STILL, ".#########", "T");
    player.taps(&[Left, Left, Left, SonicDrop, Clockwise]);
    for (edit, spin) in [
        (Edit::RaiseGarbage { rows: 2, hole: 1 }, Spin::Mini),
        (cell(9, 0, false), Spin::Mini),
        (cell(1, 0, false), Spin::None),
    ] {
        let mut edited = player;
        edited.edit(edit);
        assert_eq!(edited.drop_after(&[]).clear().spin(), spin, "{edit:?}");
    }
}

#[test]
fn a_replaced_piece_starts_at_its_spawn_and_the_queue_goes_on_as_before() {
    let mut player = Player::new(STILL.with_entry_delay(Span::frames(3)), "", "OSZ");
    player.taps(&[Left, SonicDrop]);
    assert!(player.edit(Edit::Piece(Kind::I)).spawned());
    assert_eq!(player.piece(), Player::new(STILL, "", "I").piece());
    player.tap(HardDrop);
    assert_eq!(player.game.edit(&STILL, Edit::Piece(Kind::I)), Err(EditError::NoPiece));
    assert!(player.game.previews().eq([Kind::S, Kind::Z]));
}

#[test]
fn a_replaced_queue_is_filled_up_by_the_randomizer() {
    let mut player = Player::new(STILL.with_previews(3).unwrap(), "", "OOOOSZ");
    player.edit(Edit::Queue("TI".parse().unwrap()));
    assert!(player.game.previews().eq([Kind::T, Kind::I, Kind::S]));
}

#[test]
fn a_piece_that_was_blocked_out_can_be_given_back() {
    let mut player = Player::new(STILL, "", "OTI");
    player.tap(SonicDrop);
    player.edit(cell(4, 20, true));
    assert_eq!(player.tap(HardDrop).blocked_out(), Some(Kind::T));
    player.edit(Edit::Field(Field::EMPTY));
    player.edit(Edit::ResumeWith(Kind::T));
    assert!(player.piece().kind() == Kind::T && player.game.previews().eq([Kind::I]));
}

#[test]
fn full_rows_can_stand_until_an_edit_clears_them_all() {
    let mut player = Player::new(STILL.with_clear_at_lock(false), &rows("####..####", 6), "OOOO");
    assert!((0..3).all(|_| player.drop_after(&[]).rows().is_empty()));
    assert_eq!((player.game.lines(), player.game.board().height()), (0, 6));
    assert_eq!(player.edit(Edit::ClearRows).line_clear().unwrap().clear.lines(), 6);
}
