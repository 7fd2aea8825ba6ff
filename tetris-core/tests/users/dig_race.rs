//! A dig race that is played with real keys, saved half-way, and checked by a server.

use std::{error::Error, io::Write};
use tetris_core::rand_core::Rng;
use tetris_core::*;

const RULES: Rules = constant!(Rules::MODERN.with_well(constant!(Well::new(8, 20))));
const SEED: u64 = 7;
const GOAL: u32 = 12;

/// The mode's state: how many rows of cheese have been raised, and how many dug.
type Tally = (u32, u32);
type Cheat = fn(Edit) -> Edit;

/// The whole mode. Both the player's game and the server ask it what must happen next.
fn due(seed: u64, game: &Game, (raised, dug): Tally) -> Option<Edit> {
    if game.is_over() {
        None
    } else if raised < GOAL.min(dug + 5) {
        // A generator for each row, so that there is none to save.
        let hole = Xoshiro::new(seed << 8 | u64::from(raised)).next_u32() % 8;
        Some(Edit::RaiseGarbage { rows: 1, hole: hole as i32 })
    } else {
        (dug == GOAL).then_some(Edit::End(GameOver::LinesCleared))
    }
}

fn count((raised, dug): &mut Tally, events: &Events) {
    *raised += events.garbage_entered();
    *dug += events.line_clear().map_or(0, |clear| clear.garbage_rows);
}

/// The stand-in player, who holds a key to the wall where that saves presses, so DAS matters.
fn plan(game: &Game) -> Vec<Press> {
    let search = Search::from(game.piece().unwrap()).with_movement(Movement::HardDropOnly);
    let cost = |board: &Board| {
        let m = board.measures();
        8 * m.holes + 4 * m.column_transitions + 2 * m.row_transitions + m.covered_cells + m.wells
    };
    let mut choices = Vec::new();
    visit_placements(RULES.pieces(), game.board(), search, |first, after, _| {
        let now = cost(after);
        visit_placements(RULES.pieces(), after, game.previews().next().unwrap(), |_, after, _| {
            choices.push((now + 2 * cost(after), first));
        });
    });
    let (_, best) = choices.into_iter().min_by_key(|&(cost, _)| cost).unwrap();
    path(RULES.pieces(), game.board(), search.with_das(true), best).unwrap().presses().collect()
}

/// Plays until `stop` rows are dug or the game ends, and gives the replay of that sitting.
fn sit(game: &mut Game, rows: &mut Tally, stop: u32, own: Edit, cheat: Cheat) -> Vec<u8> {
    let (mut file, mut keys, mut own) = (Vec::new(), InputQueue::new(), Some(own));
    let mut recorder = Recorder::new(&RULES, game, |bytes| file.write_all(bytes)).unwrap();
    loop {
        while let Some(edit) = own.take().or_else(|| due(SEED, game, *rows).map(cheat)) {
            count(rows, &game.edit(&RULES, edit).unwrap());
            recorder.record_edit(edit).unwrap();
        }
        if game.is_over() || rows.1 >= stop {
            recorder.finish(game).unwrap();
            return file;
        }
        for step in plan(game) {
            let (Press::Tap(button) | Press::ToWall(button)) = step else { unreachable!() };
            keys.set(button, true);
            loop {
                let input = keys.take(&RULES);
                count(rows, &game.advance(&RULES, input));
                recorder.record(input).unwrap();
                let slides = |piece| press(RULES.pieces(), game.board(), piece, button).is_some();
                if step == Press::Tap(button) || !game.piece().is_some_and(slides) {
                    break;
                }
            }
            keys.set(button, false);
        }
    }
}

fn handling(das: u32) -> Edit {
    let own = RULES.handling().with_das(Span::millis(das)).with_arr(Span::millis(das / 5));
    Edit::Handling(own.with_soft_drop(SoftDrop::Times(40)).unwrap())
}

/// A race in two sittings, of which the second begins with the player's own `change`.
fn race(change: Edit, cheat: Cheat) -> ([Vec<u8>; 2], Span) {
    let (mut game, mut rows, mut buffer) = (Game::new(&RULES, SEED), (0, 0), [0; 1024]);
    let first = sit(&mut game, &mut rows, GOAL / 2, handling(120), cheat);
    // A recorder cannot go on in an old file, so each sitting has its own.
    let mut game = Game::load(&RULES, game.save(&RULES, &mut buffer).unwrap()).unwrap();
    ([first, sit(&mut game, &mut rows, GOAL, change, cheat)], game.elapsed())
}

/// The server: gives the time of a race whose sittings each start where the last one ended.
fn verify(seed: u64, sittings: &[Vec<u8>]) -> Result<Span, Box<dyn Error>> {
    let within_limits = |edit: &Edit| match edit {
        Edit::Handling(own) => {
            let soft_drop = matches!(own.soft_drop(), SoftDrop::Times(..=40));
            own.das() >= Span::millis(50) && own.arr() >= Span::millis(5) && soft_drop
        }
        _ => true,
    };
    let (mut game, mut rows) = (Game::new(&RULES, seed), (0, 0));
    for file in sittings {
        let mut replay = Replay::open(&RULES, file)?.with_edits(&within_limits);
        if *replay.game() != game {
            return Err("wrong start".into());
        }
        while let Some(events) = replay.advance()? {
            let edit = replay.last_edit().copied();
            if !matches!(edit, Some(Edit::Handling(_))) && edit != due(seed, &game, rows) {
                return Err(format!("wrong {}", edit.map_or("tick", |edit| edit.name())).into());
            }
            count(&mut rows, &events);
            game = *replay.game();
        }
        if replay.garbage_received() > 0 {
            return Err(FormatError::OutsideGarbage.into());
        }
    }
    let won = game.phase() == Phase::Over(GameOver::LinesCleared);
    if won { Ok(game.elapsed()) } else { Err("unfinished".into()) }
}

#[test]
fn a_resumed_race_is_verified_and_a_shorter_das_is_quicker() {
    let [(slow, slow_time), (quick, quick_time)] = [150, 50].map(|das| race(handling(das), |e| e));
    assert_eq!(verify(SEED, &slow).unwrap(), slow_time);
    assert_eq!(verify(SEED, &quick).unwrap(), quick_time);
    assert!(quick_time < slow_time);
}

#[test]
fn another_seed_or_half_a_race_is_refused() {
    let (sittings, _) = race(handling(80), |edit| edit);
    assert_eq!(verify(SEED + 1, &sittings).unwrap_err().to_string(), "wrong start");
    assert_eq!(verify(SEED, &sittings[..1]).unwrap_err().to_string(), "unfinished");
}

#[test]
fn easier_holes_added_score_and_too_short_a_das_are_refused() {
    let refusal = |own, cheat| verify(SEED, &race(own, cheat).0).unwrap_err().to_string();
    let one_shaft: Cheat = |edit| match edit {
        Edit::RaiseGarbage { rows, .. } => Edit::RaiseGarbage { rows, hole: 0 },
        other => other,
    };
    assert_eq!(refusal(handling(80), one_shaft), "wrong raise-garbage");
    assert_eq!(refusal(Edit::AddScore(1), |edit| edit), "wrong add-score");
    let too_short = FormatError::EditNotAllowed("handling").to_string();
    assert_eq!(refusal(handling(49), |edit| edit), too_short);
}
