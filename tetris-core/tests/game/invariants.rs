//! What must hold of every step under any rules. The `step` fuzz target shares this file.

use std::io::Write;

use tetris_core::{
    Block, Board, Edit, Events, Field, Game, Input, Phase, Recorder, Replay, Rules, Span,
    drop_distance, fits, step,
};

use crate::dice::Dice;
use crate::edit_model::{check_cancelling, checked_edit};

fn every_cell(board: &Board) -> impl Iterator<Item = (i32, i32)> {
    (0..Board::HEIGHT).flat_map(|y| (0..board.width()).map(move |x| (x, y)))
}

/// The blocks that stay, once the rows that are on show have gone.
fn lasting_blocks(game: &Game) -> usize {
    let going = if let Phase::Clearing { rows, .. } = game.phase() { rows.len() } else { 0 };
    let board = game.board();
    every_cell(board).filter(|&(x, y)| board.is_filled(x, y)).count()
        - board.width() as usize * going
}

fn check_colours(field: &Field) {
    // A colour left under an empty cell would make the two differ.
    let mut repainted = Field::from(*field.board());
    for (x, y) in every_cell(field.board()) {
        repainted.set(x, y, field.get(x, y)).unwrap();
    }
    assert_eq!(&repainted, field, "colours agree with occupancy");
}

fn check_cells(rules: &Rules<'_>, before: &Game, after: &Game, events: &Events) {
    let width = rules.well().width() as usize;
    assert_eq!(after.board().width() as usize, width, "the walls stand");
    let mut gained = (width - 1) * events.garbage_entered() as usize;
    let mut lost = 0;
    if let Some(lock) = events.lock() {
        let cells = rules.pieces().cells(lock.piece());
        assert_eq!(drop_distance(rules.pieces(), before.board(), lock.piece()), Some(0));
        gained += cells.len();
        lost = lock.destroyed().len() + width * lock.rows().len();
        if lost == 0 {
            let block = Some(Block::Piece(lock.piece().kind()));
            let raised = events.garbage_entered() as i32;
            cells.for_each(|(x, y)| assert_eq!(after.field().get(x, y + raised), block));
        }
    }
    assert_eq!(
        lasting_blocks(before) + gained,
        lasting_blocks(after) + lost,
        "cells are conserved"
    );
}

fn check_counters(rules: &Rules<'_>, before: &Game, after: &Game, events: &Events) {
    let lock = events.lock();
    assert_eq!(after.pieces(), before.pieces() + u32::from(lock.is_some()));
    assert_eq!(after.lines(), before.lines() + lock.map_or(0, |lock| lock.clear().lines()));
    assert!(after.score() >= before.score() && after.level() >= before.level());
    assert_eq!(events.levelled_up(), after.level() > before.level());
    let cancelled = lock.map_or(0, |lock| lock.attack() - lock.sent());
    let gone = before.pending_garbage() - after.pending_garbage() - events.garbage_entered();
    check_cancelling(rules, before, gone, cancelled);
    assert_eq!(
        after.pending_attacks().map(|attack| attack.rows).sum::<u32>(),
        after.pending_garbage()
    );
}

/// Advances the game by one tick, and checks everything about it.
pub fn checked_advance(rules: &Rules<'_>, game: &mut Game, input: Input) -> Events {
    let before = *game;
    let events = game.advance(rules, input);
    assert_eq!(step(rules, &before, input), (*game, events), "step equals advance");
    if before.is_over() {
        assert_eq!((*game, events.elapsed()), (before, Span::ZERO));
        return events;
    }
    assert_eq!(events.elapsed(), rules.tick());
    assert_eq!(game.previews().len(), rules.previews());
    assert_eq!(game.piece().is_some(), game.phase() == Phase::Falling);
    assert_eq!(events.game_over().map(Phase::Over), Some(game.phase()).filter(|_| game.is_over()));
    if let Some(piece) = game.piece() {
        assert!(fits(rules.pieces(), game.board(), piece), "the piece never overlaps");
    }
    check_counters(rules, &before, game, &events);
    if events.lock().is_some() || game.field() != before.field() {
        check_cells(rules, &before, game, &events);
        check_colours(game.field());
    }
    events
}

/// Random keys rarely fill a row, so most games start over a shaft in the middle.
fn start(rules: &Rules<'_>, dice: &mut Dice<'_>) -> Game {
    let seed = dice.byte().into();
    let Some(row) = dice.pick(&[None, Some("####.#####"), Some("####..####"), Some("###...####")])
    else {
        return Game::new(rules, seed);
    };
    let width = rules.well().width() as usize;
    let shaft = format!("{}\n", &row[(10 - width) / 2..][..width]).repeat(dice.pick(&[1, 4, 12]));
    Game::from_position(
        rules,
        Field::from_picture(rules.well(), &shaft).unwrap(),
        rules.randomizer(seed),
    )
}

fn check_save(rules: &Rules<'_>, game: &Game) {
    assert_eq!(Game::load(rules, game.save(rules, &mut [0; 1024]).unwrap()), Ok(*game));
}

/// Plays one game until it ends or the dice run out, and checks its replay. Gives the ticks.
fn checked_game(rules: &Rules<'_>, dice: &mut Dice<'_>) -> u64 {
    let (mut game, mut keys, mut bytes) = (start(rules, dice), Input::NONE, Vec::new());
    let mut recorder = Recorder::new(rules, &game, |part| bytes.write_all(part)).unwrap();
    let edits_in_256_ticks = dice.pick(&[0, 16, 128]);
    while !dice.0.is_empty() {
        let (garbage, input, was_over) = (dice.work(&mut keys), keys.take(), game.is_over());
        game.receive_garbage(garbage);
        recorder.record_garbage(garbage).unwrap();
        checked_advance(rules, &mut game, input);
        recorder.record(input).unwrap();
        if dice.byte() < edits_in_256_ticks {
            let edit = dice.edit(rules, &game);
            for edit in [edit].into_iter().chain(was_over.then_some(Edit::Resume)) {
                if checked_edit(rules, &mut game, edit) {
                    recorder.record_edit(edit).unwrap();
                }
            }
            check_save(rules, &game);
        }
        if was_over && game.is_over() {
            break;
        }
    }
    check_save(rules, &game);
    recorder.finish(&game).unwrap();
    let replay = Replay::open(rules, &bytes).unwrap();
    let mut replay = replay.with_tick_limit(u64::MAX).with_edits(&|_| true);
    assert_eq!(replay.verify(), Ok(&game));
    replay.ticks()
}

/// Plays until the dice run out, starting anew after each game. Gives the number of ticks.
pub fn checked_games(rules: &Rules<'_>, dice: &mut Dice<'_>) -> u64 {
    std::iter::from_fn(|| (!dice.0.is_empty()).then(|| checked_game(rules, dice))).sum()
}
