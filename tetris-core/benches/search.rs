//! A node of a beam search: a child board, its measures and its hash.

mod support;

use std::hash::{Hash, Hasher};
use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use rustc_hash::FxHasher;
use support::corpus_boards;
use tetris_core::{Board, Kind, PieceSet, placements, visit_placements, visit_placements_in_batch};

type Features = [i32; 8];

fn in_one_call(board: &Board) -> Features {
    let found = board.measures();
    [
        found.column_heights.iter().sum(),
        found.height,
        found.holes,
        found.row_transitions,
        found.column_transitions,
        found.bumpiness,
        found.wells,
        found.covered_cells,
    ]
}

/// The same features from five single measures, and `is_filled`.
fn one_by_one(board: &Board) -> Features {
    let heights = board.column_heights();
    let beside = |x: usize| heights.get(x).copied().unwrap_or(Board::HEIGHT);
    let depth = |x: usize| (beside(x.wrapping_sub(1)).min(beside(x + 1)) - heights[x]).max(0);
    let covered = |(x, height): (i32, i32)| {
        let above_a_hole = (0..height).skip_while(|&y| board.is_filled(x, y));
        above_a_hole.filter(|&y| board.is_filled(x, y)).count() as i32
    };
    [
        heights.iter().sum(),
        board.height(),
        board.holes(),
        board.row_transitions(),
        board.column_transitions(),
        heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum(),
        (0..heights.len()).map(|x| depth(x) * (depth(x) + 1) / 2).sum(),
        (0..).zip(heights).map(covered).sum(),
    ]
}

fn hash(board: &Board) -> u64 {
    let mut hasher = FxHasher::default();
    board.hash(&mut hasher);
    hasher.finish()
}

#[inline(always)]
fn each_child(beam: &[Board], mut visit: impl FnMut(&Board)) {
    for kind in Kind::TETROMINOES {
        for board in beam {
            visit_placements(black_box(&PieceSet::SRS), board, kind, |_, after, _| visit(after));
        }
    }
}

#[inline(always)]
fn each_child_in_batches(beam: &[Board], mut visit: impl FnMut(&Board)) {
    for kind in Kind::TETROMINOES {
        visit_placements_in_batch(black_box(&PieceSet::SRS), beam, kind, |_, _, after, _| {
            visit(after)
        });
    }
}

/// An iteration expands the whole beam with each piece. The throughput is in nodes.
fn bench(criterion: &mut Criterion) {
    let beam = corpus_boards(&["played", "messy"]);
    each_child(&beam, |child| assert_eq!(in_one_call(child), one_by_one(child)));
    let children =
        |board| Kind::TETROMINOES.map(|kind| placements(&PieceSet::SRS, board, kind).len());
    let nodes: usize = beam.iter().flat_map(children).sum();

    let mut group = criterion.benchmark_group("node");
    group.throughput(Throughput::Elements(nodes as u64));
    group.bench_function("measures", |b| {
        b.iter(|| each_child(&beam, |child| _ = black_box((in_one_call(child), hash(child)))));
    });
    group.bench_function("one_by_one", |b| {
        b.iter(|| each_child(&beam, |child| _ = black_box((one_by_one(child), hash(child)))));
    });
    group.bench_function("visit_only", |b| {
        b.iter(|| each_child(&beam, |child| _ = black_box(child)))
    });
    group.bench_function("visit_only_in_batches", |b| {
        b.iter(|| each_child_in_batches(&beam, |child| _ = black_box(child)));
    });
}

criterion_group!(benches, bench);
criterion_main!(benches);
