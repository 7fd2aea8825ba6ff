//! One call of the move generator, on the boards of `tests/data/boards.txt`.

mod support;

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use support::{Dice, corpus_boards, time_each};
use tetris_core::back_ends::BackEnd;
use tetris_core::{
    Board, Game, Kind, Movement, Orientation, Piece, PieceSet, Placement, Rules, Search,
    drop_distance, path, placements,
};

/// Each piece of the set on each board.
fn cases<'a>(set: &PieceSet<'_>, boards: &'a [Board]) -> Vec<(&'a Board, Kind)> {
    boards.iter().flat_map(|board| set.kinds().map(move |kind| (board, kind))).collect()
}

fn with_spins(kind: Kind) -> Search {
    Search::from(kind).with_spins(true)
}

/// SRS on each family, as a program gets it and then on each back end.
fn families(criterion: &mut Criterion) {
    let set = black_box(&PieceSet::SRS);
    let whole =
        ["played", "messy", "caves", "tall"].map(|family| (family, corpus_boards(&[family])));
    let (to_20, higher) = corpus_boards(&["tall"]).iter().partition(|board| board.height() <= 20);
    for (family, boards) in whole.into_iter().chain([("18_to_20", to_20), ("over_20", higher)]) {
        let cases = cases(set, &boards);
        criterion.bench_function(&format!("movegen/{family}"), |b| {
            time_each(b, &cases, |&(board, kind)| placements(set, board, with_spins(kind)));
        });
        for back_end in BackEnd::all() {
            criterion.bench_function(&format!("back_end/{family}/{}", back_end.name()), |b| {
                time_each(b, &cases, |&(board, kind)| {
                    back_end.placements(set, board, with_spins(kind))
                });
            });
        }
    }
}

/// Other sets and movements. `call/srs` is the measure for every line that starts so.
fn searches(criterion: &mut Criterion) {
    let boards = corpus_boards(&["played", "messy"]);
    let reordered = Vec::from_iter(PieceSet::SRS.defs().iter().copied().rev());
    for (name, set, movement) in [
        ("srs", PieceSet::SRS, Movement::Free),
        ("nes", PieceSet::NES, Movement::Free),
        ("ars", PieceSet::ARS, Movement::Free),
        ("copy_of_srs", PieceSet::new(PieceSet::SRS.defs()).unwrap(), Movement::Free),
        // No kernel is compiled for it, and it has the kicks and spins of SRS.
        ("own_set", PieceSet::new(&reordered).unwrap(), Movement::Free),
        ("pentominoes", PieceSet::PENTOMINOES, Movement::Free),
        ("hard_drop_only", PieceSet::SRS, Movement::HardDropOnly),
        ("instant_gravity", PieceSet::SRS, Movement::InstantGravity),
    ] {
        let (set, cases) = (black_box(&set), cases(&set, &boards));
        criterion.bench_function(&format!("call/{name}"), |b| {
            time_each(b, &cases, |&(board, kind)| {
                placements(set, board, with_spins(kind).with_movement(movement))
            });
        });
    }
}

/// The places where a piece would rest, but that it cannot get to.
fn out_of_reach(set: &PieceSet<'_>, board: &Board, piece: Piece) -> Vec<Placement> {
    let found = placements(set, board, piece);
    let positions = (-2..Board::WIDTH).flat_map(|x| (-2..board.height()).map(move |y| (x, y)));
    positions
        .flat_map(|(x, y)| Orientation::ALL.map(|facing| Piece::new(piece.kind(), facing, x, y)))
        .filter(|&piece| drop_distance(set, board, piece) == Some(0))
        .map(Placement::new)
        .filter(|&placement| !found.contains(placement))
        .collect()
}

/// Getting to a random placement. A game is copied for each call, and that is timed too.
fn moves(criterion: &mut Criterion) {
    let (rules, mut dice) = (black_box(&Rules::GUIDELINE), Dice::new(1));
    let (mut allowed, mut refused) = (Vec::new(), Vec::new());
    for (seed, board) in (0..).zip(corpus_boards(&["played", "messy"]).repeat(2)) {
        let game = Game::from_position(rules, board.into(), rules.randomizer(seed));
        let piece = game.piece().unwrap();
        let found = placements(rules.pieces(), &board, Search::from(piece).with_spins(true));
        allowed.push((game, dice.pick(&Vec::from_iter(found))));
        let sealed = out_of_reach(rules.pieces(), &board, piece);
        if !sealed.is_empty() {
            refused.push((game, dice.pick(&sealed)));
        }
    }

    criterion.bench_function("call/path", |b| {
        time_each(b, &allowed, |(game, to)| {
            path(rules.pieces(), game.board(), game.piece().unwrap(), *to).unwrap()
        });
    });
    criterion.bench_function("call/play", |b| {
        time_each(b, &allowed, |&(mut game, to)| (game.play(rules, to).unwrap(), game));
    });
    criterion.bench_function("call/play_refused", |b| {
        time_each(b, &refused, |&(mut game, to)| game.play(rules, to).unwrap_err());
    });
    criterion.bench_function("call/lock_at", |b| {
        time_each(b, &allowed, |&(mut game, to)| (game.lock_at(rules, to).unwrap(), game));
    });
}

criterion_group!(benches, families, searches, moves);
criterion_main!(benches);
