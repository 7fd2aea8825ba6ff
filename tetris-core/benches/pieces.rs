//! Turning, placing and dealing one piece.

mod support;

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use support::{Dice, SAMPLES, time_each, to_board};
use tetris_core::{Kind, PieceSet, Randomizer, SevenBag, Turn, place, placements, rotate};

fn bench(criterion: &mut Criterion) {
    let set = black_box(&PieceSet::SRS);
    let mut dice = Dice::new(1);
    // Pieces at rest on a stack, where turns need their kicks.
    let resting = |_| {
        let board = to_board(&dice.stack(0));
        let found: Vec<_> = placements(set, &board, dice.pick(&Kind::TETROMINOES)).iter().collect();
        (board, dice.pick(&found).piece(), dice.pick(&[Turn::Clockwise, Turn::CounterClockwise]))
    };
    let cases: Vec<_> = (0..SAMPLES).map(resting).collect();

    criterion.bench_function("rotate", |b| {
        time_each(b, &cases, |(board, piece, turn)| rotate(set, board, *piece, *turn));
    });
    criterion.bench_function("place", |b| {
        time_each(b, &cases, |(board, piece, _)| place(set, board, *piece));
    });
    let mut bag = SevenBag::new(1);
    criterion.bench_function("bag", |b| b.iter(|| bag.next_kind()));
}

criterion_group!(benches, bench);
criterion_main!(benches);
