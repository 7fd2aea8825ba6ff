//! Edits in replays, and the state that they leave in saved games.

use std::io::Write;

use tetris_core::{
    Block, Button, Edit, EditError, Field, FormatError, Game, GameOver, Input, Kind, Orientation,
    Piece, Placement, Recorder, Replay, Rules, SoftDrop, Span, Spin, Stats, Streak, Well,
};

use crate::support::{bot_ticks, cause, recorded, verified};

const RULES: Rules = Rules::GUIDELINE;

/// One of each kind, in an order that the game of seed 1 accepts, with the bytes of its record.
fn every_kind() -> Vec<(Edit, Vec<u8>)> {
    let narrow = Field::from_picture(Well::new(4, 20).unwrap(), "T#..").unwrap();
    let handling = RULES.handling().with_das(Span::micros(1)).with_arr(Span::micros(2));
    let handling = handling.with_das_cut(Span::micros(3)).with_misdrop_guard(Span::micros(4));
    let placement =
        Placement::new(Piece::new(Kind::O, Orientation::North, 7, 2)).with_spin(Spin::None);
    vec![
        (Edit::Cell { x: 2, y: 3, block: Some(Block::Piece(Kind::J)) }, vec![13, 4, 2, 3, 1, 2]),
        (Edit::Field(narrow), vec![14, 12, 1, 7, 1, 0, 0, 0, 0, 0, 0, 0, 0, 6]),
        (Edit::ClearRows, vec![15, 0]),
        (Edit::RaiseGarbage { rows: 2, hole: 4 }, vec![16, 2, 2, 4]),
        (Edit::QueueGarbage { rows: 3, hole: 9 }, vec![4, 2, 3, 9]),
        (Edit::Level(5), vec![5, 1, 5]),
        (Edit::Hold(Some(Kind::O)), vec![6, 2, 1, 3]),
        (Edit::Streak(Streak::NONE.with_combo(Some(2)).with_back_to_back(true)), vec![7, 2, 3, 1]),
        (Edit::AddScore(300), vec![8, 2, 0xAC, 2]),
        (Edit::End(GameOver::TimeUp), vec![9, 1, 4]),
        (Edit::Resume, vec![10, 0]),
        (
            Edit::Handling(handling.with_soft_drop(SoftDrop::Instant).unwrap()),
            vec![11, 7, 3, 6, 2, 0, 0, 9, 12],
        ),
        (Edit::Play { hold: true, placement }, vec![21, 7, 1, 3, 0, 7, 2, 1, 0]),
        (Edit::Piece(Kind::T), vec![17, 1, 5]),
        (Edit::Queue("ZJ".parse().unwrap()), vec![18, 3, 2, 6, 1]),
        (Edit::Command(7), vec![20, 1, 7]),
        (Edit::End(GameOver::ModeFailed), vec![9, 1, 7]),
        (Edit::ResumeWith(Kind::L), vec![19, 1, 2]),
    ]
}

/// Twenty ticks before each edit, which is recorded whether or not the game takes it.
fn with_edits(mut game: Game, edits: impl IntoIterator<Item = Edit>) -> (Vec<u8>, Game) {
    let mut bytes = Vec::new();
    let mut recorder = Recorder::new(&RULES, &game, |part| bytes.write_all(part)).unwrap();
    for edit in edits {
        for _ in 0..20 {
            recorder.record(Input::NONE).unwrap();
            game.advance(&RULES, Input::NONE);
        }
        _ = game.edit(&RULES, edit);
        recorder.record_edit(edit).unwrap();
    }
    recorder.finish(&game).unwrap();
    (bytes, game)
}

fn all_edits() -> impl Iterator<Item = Edit> {
    every_kind().into_iter().map(|(edit, _)| edit)
}

#[test]
fn each_edit_is_an_extended_record_with_these_bytes() {
    for (edit, field) in every_kind() {
        let (bytes, _) = with_edits(Game::new(&RULES, 1), [edit]);
        let records = [&[0xCF, 5, 0xF0], &field[..], &[0xE0]].concat();
        assert!(bytes[..bytes.len() - 16].ends_with(&records), "{edit:?} {bytes:?}");
    }
}

#[test]
fn a_reader_that_allows_them_gets_every_edit_in_its_place() {
    let (bytes, end) = with_edits(Game::new(&RULES, 1), all_edits());
    let mut replay = Replay::open_preset(&bytes).unwrap().with_edits(&|_| true);
    let mut seen = Vec::new();
    while let Some(events) = replay.advance().unwrap() {
        assert!(replay.last_edit().is_none() || events.elapsed() == Span::ZERO);
        seen.extend(replay.last_edit().map(|&edit| (replay.ticks(), edit)));
    }
    assert_eq!(seen, Vec::from_iter((20..).step_by(20).zip(all_edits())));
    assert_eq!(replay.game(), &end);
}

#[test]
fn verify_refuses_every_kind_of_edit_unless_it_is_allowed() {
    let (all, _) = with_edits(Game::new(&RULES, 1), all_edits());
    for edit in all_edits() {
        let refusal = FormatError::EditNotAllowed(edit.name());
        let (alone, _) = with_edits(Game::new(&RULES, 1), [edit]);
        assert_eq!(verified(&RULES, &alone), Err(refusal));

        let others = |other: &Edit| other.name() != edit.name();
        let mut replay = Replay::open_preset(&all).unwrap().with_edits(&others);
        assert_eq!(replay.verify().map_err(cause), Err(refusal));
        let mut replay = Replay::open_preset(&alone).unwrap().with_edits(&others);
        assert_eq!(replay.verify_solo(1).map_err(cause), Err(refusal));
        assert_eq!(replay.advance().map_err(cause), Err(refusal), "the verdict stands");
    }
}

#[test]
fn an_edit_that_the_game_refuses_fails_the_replay() {
    let (bytes, _) =
        with_edits(Game::new(&RULES, 1), [Edit::Cell { x: -1, y: i32::MAX, block: None }]);
    let mut replay = Replay::open_preset(&bytes).unwrap().with_edits(&|_| true);
    assert_eq!(replay.verify().map_err(cause), Err(FormatError::BadEdit(EditError::OutsideWell)));
}

#[test]
fn many_edits_in_a_row_get_their_checksums() {
    let (bytes, end) = with_edits(Game::new(&RULES, 1), [Edit::AddScore(1); 600]);
    assert_eq!(Replay::open_preset(&bytes).unwrap().with_edits(&|_| true).verify(), Ok(&end));
}

#[test]
fn a_limit_on_handling_holds_at_the_start_and_later() {
    let fair = |edit: &Edit| matches!(edit, Edit::Handling(own) if own.arr() >= Span::frames(1));
    for (arr, is_fair) in [(1, true), (0, false)] {
        let edit = Edit::Handling(RULES.handling().with_arr(Span::frames(arr)));
        let mut start = Game::new(&RULES, 1);
        let (later, _) = with_edits(start, [edit]);
        start.edit(&RULES, edit).unwrap();
        for bytes in [later, recorded(&RULES, start, &[(0, Button::Left.into())])] {
            let refusal = FormatError::EditNotAllowed("handling");
            assert_eq!(verified(&RULES, &bytes), Err(refusal));
            let mut replay = Replay::open_preset(&bytes).unwrap().with_edits(&fair);
            assert_eq!(replay.verify_solo(1).map_err(cause).err(), (!is_fair).then_some(refusal));
        }
    }
}

#[test]
fn statistics_load_as_they_were_saved_and_damage_shows() {
    let (mut game, mut stats) = (Game::new(&RULES, 1), Stats::new());
    for (_, input) in bot_ticks(&RULES, 1, 90) {
        stats.record(&game.advance(&RULES, input));
    }
    assert!(stats.clears(1) > 0);
    let mut bytes = stats.save(&mut [0; 512]).unwrap().to_vec();
    assert_eq!(Stats::load(&bytes), Ok(stats));
    assert_eq!(Stats::load(&bytes[..50]), Err(FormatError::Incomplete));
    assert_eq!(<Game>::load(&RULES, &bytes), Err(FormatError::WrongFormat));
    bytes[9] ^= 1;
    assert_eq!(Stats::load(&bytes), Err(FormatError::Damaged));
}
