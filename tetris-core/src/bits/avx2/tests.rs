//! Each vector operation against its portable twin, on processors that can run both.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::Avx2;
use crate::bits::columns::{self, Columns, ROWS, row_bit};

/// Random cells, with up to six rows made full.
fn boards() -> impl Strategy<Value = Columns> {
    (any::<Columns>(), prop::collection::vec(0..40, 0..7)).prop_map(|(noise, full)| {
        let full = full.into_iter().fold(0, |rows, y| rows | row_bit(y));
        noise.map(|column| column & ROWS | full)
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..Config::default() })]

    #[test]
    fn clearing_agrees(board in boards()) {
        let Some(avx2) = Avx2::detect() else { return Ok(()) };
        let (after, full) = columns::clear_full_rows(&board);
        prop_assert_eq!(avx2.full_rows(&board), full);
        prop_assert_eq!(avx2.clear_full_rows(&board), (full.count_ones() <= 4).then_some((after, full)));
    }

    #[test]
    fn stamping_agrees(board in boards(), masks: [u64; 3], left in 0..10_usize, shift in 8..43_u32) {
        let Some(avx2) = Avx2::detect() else { return Ok(()) };
        let mask = masks[0] & masks[1] & masks[2] & 0x1f_1f1f_1f1f;
        prop_assert_eq!(avx2.stamp(&board, mask, left, shift), columns::stamp(&board, mask, left, shift));
    }
}
