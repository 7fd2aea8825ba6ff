//! What must hold of every step under any rules. The `step` fuzz target shares this file.

use tetris_core::{
    Block, Board, Events, Field, Game, Input, Phase, Rules, Span, drop_distance, fits, step,
};

use crate::dice::Dice;

fn every_cell() -> impl Iterator<Item = (i32, i32)> {
    (0..Board::HEIGHT).flat_map(|y| (0..Board::WIDTH).map(move |x| (x, y)))
}

/// The blocks that stay, once the rows that are on show have gone.
fn lasting_blocks(game: &Game) -> usize {
    let going = if let Phase::Clearing { rows, .. } = game.phase() { rows.len() } else { 0 };
    every_cell().filter(|&(x, y)| game.board().is_filled(x, y)).count() - 10 * going
}

fn check_colours(field: &Field) {
    // A colour left under an empty cell would make the two differ.
    let mut repainted = Field::EMPTY;
    for (x, y) in every_cell() {
        repainted.set(x, y, field.get(x, y)).unwrap();
    }
    assert_eq!(&repainted, field, "colours agree with occupancy");
}

fn check_cells(rules: &Rules<'_>, before: &Game, after: &Game, events: &Events) {
    let mut gained = 9 * events.garbage_entered() as usize;
    let mut lost = 0;
    if let Some(lock) = events.lock() {
        let cells = rules.pieces().cells(lock.piece());
        assert_eq!(drop_distance(rules.pieces(), before.board(), lock.piece()), Some(0));
        gained += cells.len();
        lost = lock.destroyed().len() + 10 * lock.rows().len();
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

fn check_counters(before: &Game, after: &Game, events: &Events) {
    let lock = events.lock();
    assert_eq!(after.pieces(), before.pieces() + u32::from(lock.is_some()));
    assert_eq!(after.lines(), before.lines() + lock.map_or(0, |lock| lock.clear().lines()));
    assert!(after.score() >= before.score() && after.level() >= before.level());
    assert_eq!(events.levelled_up(), after.level() > before.level());
    let cancelled = lock.map_or(0, |lock| lock.attack() - lock.sent());
    let gone = cancelled + events.garbage_entered();
    assert_eq!(after.pending_garbage(), before.pending_garbage() - gone, "no garbage vanishes");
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
    check_counters(&before, game, &events);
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
    let shaft = format!("{row}\n").repeat(dice.pick(&[1, 4, 12])).parse().unwrap();
    Game::from_position(rules, shaft, rules.randomizer(seed))
}

/// Plays until the dice run out, starting anew after each game. Gives the number of ticks.
pub fn checked_games(rules: &Rules<'_>, dice: &mut Dice<'_>) -> u64 {
    let (mut game, mut keys, mut ticks) = (start(rules, dice), Input::NONE, 0);
    while !dice.0.is_empty() {
        game.receive_garbage(dice.work(&mut keys));
        checked_advance(rules, &mut game, keys.take());
        ticks += 1;
        if game.is_over() {
            checked_advance(rules, &mut game, keys.take());
            game = start(rules, dice);
        }
    }
    ticks
}
