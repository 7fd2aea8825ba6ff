//! One call of `placements`, with T-spins told apart, on each family of `tests/data/boards.txt`.

#[path = "../tests/corpus/mod.rs"]
mod corpus;
mod support;

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use support::time_each;
use tetris_core::{Kind, PieceSet, Search, placements};

fn bench(criterion: &mut Criterion) {
    let set = black_box(&PieceSet::SRS);
    for family in ["played", "messy", "caves", "tall"] {
        let boards: Vec<_> = include_str!("../tests/data/boards.txt")
            .lines()
            .filter_map(|line| line.strip_prefix(family)?.split_whitespace().next())
            .map(corpus::board_from_hex)
            .collect();
        let cases: Vec<_> =
            boards.iter().flat_map(|board| Kind::TETROMINOES.map(|kind| (board, kind))).collect();
        criterion.bench_function(&format!("movegen/{family}"), |b| {
            time_each(b, &cases, |&(board, kind)| {
                placements(set, board, Search::from(kind).with_spins(true))
            });
        });
    }
}

criterion_group!(benches, bench);
criterion_main!(benches);
