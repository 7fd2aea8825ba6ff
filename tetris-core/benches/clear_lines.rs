//! Line clearing against a plain loop over rows, and against merely copying the board.

mod support;

use criterion::{Criterion, criterion_group, criterion_main};
use support::{Dice, FULL_ROW, RowBoard, SAMPLES, time_each, to_board};
use tetris_core::{Board, clear_lines};

/// The baseline: copy the rows that stay, and note those that go.
fn row_loop(rows: &RowBoard) -> (RowBoard, u64) {
    let (mut after, mut kept, mut cleared) = ([0; 40], 0, 0);
    for (y, &row) in rows.iter().enumerate() {
        if row == FULL_ROW {
            cleared |= 1 << y;
        } else {
            after[kept] = row;
            kept += 1;
        }
    }
    (after, cleared)
}

fn bench(criterion: &mut Criterion) {
    let mut dice = Dice::new(1);
    for full in [Some(0), Some(1), Some(2), Some(3), Some(4), None] {
        let name = full.map_or("mixed".to_string(), |full| full.to_string());
        let mut stack = |_| {
            let full = full.unwrap_or_else(|| dice.below(5));
            dice.stack(full)
        };
        let stacks: Vec<RowBoard> = (0..SAMPLES).map(&mut stack).collect();
        let boards: Vec<Board> = stacks.iter().map(to_board).collect();
        for (rows, board) in stacks.iter().zip(&boards) {
            assert_eq!(to_board(&row_loop(rows).0), clear_lines(board).0);
        }

        criterion
            .bench_function(&format!("clear_lines/{name}"), |b| time_each(b, &boards, clear_lines));
        criterion.bench_function(&format!("row_loop/{name}"), |b| time_each(b, &stacks, row_loop));
        if full.is_none() {
            criterion.bench_function("copy/mixed", |b| time_each(b, &boards, |board| *board));
        }
    }
}

criterion_group!(benches, bench);
criterion_main!(benches);
