//! The move generator against counts from other engines.
//!
//! On each back end, the built-in set takes its kernels, and a disguised copy the searches for any set.

#[path = "corpus/boards.rs"]
mod boards;
mod corpus;

use tetris_core::back_ends::{BackEnd, rows_searched};
use tetris_core::{
    Board, Button, Kind, Movement, Orientation, Piece, PieceSet, Rules, Search, SpinRule, Well,
    placements, spawn, visit_placements,
};

fn kinds(letters: &str) -> Vec<Kind> {
    letters.chars().map(|letter| Kind::from_letter(letter).unwrap()).collect()
}

/// Other tests loop over the back ends, and would pass with one missing.
#[test]
fn the_target_has_all_of_its_back_ends() {
    let mut expected = vec!["portable"];
    if cfg!(all(feature = "simd", any(target_arch = "x86_64", target_arch = "aarch64"))) {
        expected.insert(0, "128-bit");
    }
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
        expected.insert(0, "avx2");
        if is_x86_feature_detected!("avx512bitalg") && is_x86_feature_detected!("avx512vpopcntdq") {
            expected.insert(0, "avx512");
        }
    }
    assert_eq!(Vec::from_iter(BackEnd::all().map(BackEnd::name)), expected);
}

#[test]
fn every_back_end_matches_every_board() {
    for back_end in BackEnd::all() {
        // CI looks for this line.
        println!("{}", boards::check(back_end).unwrap_or_else(|fault| panic!("{fault}")));
    }
}

/// The boards of the corpus whose heights are in this range.
fn stacks(heights: std::ops::RangeInclusive<i32>) -> Vec<Board> {
    let boards = boards::samples().map(|sample| sample.board);
    let chosen = Vec::from_iter(boards.filter(|board| heights.contains(&board.height())));
    assert!(chosen.len() > 100);
    chosen
}

/// The flood gives the same results ten times slower, so no other test would notice.
#[test]
#[cfg(target_pointer_width = "64")]
fn a_search_that_has_a_kernel_takes_the_narrowest() {
    let narrow = Board::from_rows(&[0b0111, 0b0001]).unwrap().in_well(Well::new(4, 20).unwrap());
    let low = [stacks(0..=10), vec![narrow.unwrap()]].concat();
    let presets = [Rules::GUIDELINE, Rules::MODERN, Rules::LEAGUE].map(|rules| *rules.pieces());
    let all_spin = PieceSet::SRS.with_spin_rule(SpinRule::AllSpin);
    for (boards, movement, most_rows) in [
        (&low, Movement::Free, 16),
        (&low, Movement::HardDropOnly, 16),
        (&low, Movement::InstantGravity, 16),
        (&stacks(11..=26), Movement::Free, 32),
    ] {
        for (set, board) in presets.iter().chain([&all_spin]).cycle().zip(boards) {
            let from_spawn = Kind::TETROMINOES.map(Search::from);
            let in_play = set.kinds().filter_map(|kind| spawn(set, board, kind)).map(Search::from);
            for search in in_play.chain(from_spawn) {
                let search = search.with_movement(movement);
                for search in [search, search.with_spins(true), search.with_ceiling(4)] {
                    let found = BackEnd::all().map(|on| on.placements(set, board, search));
                    let rows = found.chain([placements(set, board, search)]);
                    let rows = Vec::from_iter(rows.map(|found| rows_searched(&found)));
                    assert!(rows.iter().all(|&rows| rows <= most_rows), "{search:?} {board:?}");
                }
            }
        }
    }
}

#[test]
#[cfg(target_pointer_width = "64")]
fn any_usual_set_is_searched_in_the_narrowest_lanes_over_a_low_stack() {
    let defs = boards::disguised_srs();
    let own = PieceSet::new(&defs).unwrap();
    for set in [own, PieceSet::NES, PieceSet::ARS, PieceSet::PENTOMINOES] {
        for (board, kind) in stacks(0..=10).iter().zip(Vec::from_iter(set.kinds()).iter().cycle()) {
            let search = Search::from(*kind).with_spins(true);
            // SSE2 leaves this kernel out, to spare every build its time.
            let is_sse2 = |on: &BackEnd| cfg!(target_arch = "x86_64") && on.name() == "128-bit";
            for back_end in BackEnd::all().filter(|on| !is_sse2(on)) {
                assert_eq!(rows_searched(&back_end.placements(&set, board, search)), 16);
            }
        }
    }
}

#[test]
#[cfg(target_pointer_width = "64")]
fn a_copy_of_srs_keeps_its_kernels_and_so_does_one_with_more_pieces() {
    let at_20g = Search::from(Kind::T).with_movement(Movement::InstantGravity);
    let rows = |defs: &[_]| {
        rows_searched(&placements(&PieceSet::new(defs).unwrap(), &Board::EMPTY, at_20g))
    };
    for set in [PieceSet::SRS, PieceSet::SRS_PLUS] {
        let more = [set.defs(), PieceSet::PENTOMINOES.defs()].concat();
        assert_eq!([rows(set.defs()), rows(&more)], [16, 16]);
    }
    assert!(rows(&boards::disguised_srs()) > 32);
}

#[test]
#[cfg(target_pointer_width = "64")]
fn the_kernels_need_neither_half_turn_nor_hold_nor_hard_or_sonic_drop() {
    let boards = &stacks(0..=10)[..32];
    for mut rules in [Rules::GUIDELINE, Rules::MODERN, Rules::LEAGUE] {
        for button in [Button::HalfTurn, Button::Hold, Button::HardDrop, Button::SonicDrop] {
            rules = rules.with_button(button, false);
        }
        let set = rules.pieces();
        for search in set.kinds().map(|kind| rules.search(kind)) {
            for back_end in BackEnd::all() {
                let rows = |board| rows_searched(&back_end.placements(set, board, search));
                assert!(boards.iter().all(|board| rows(board) <= 16), "{back_end:?} {search:?}");
                let batched = back_end.placements_in_batch(set, boards, search, |_, _| {});
                assert!(batched == boards.len() || back_end.name() == "portable", "{search:?}");
            }
        }
    }
}

#[test]
fn low_stacks_are_searched_in_batches() {
    let boards = &stacks(0..=12)[..96];
    for back_end in BackEnd::all().filter(|back_end| back_end.name() != "portable") {
        for set in [PieceSet::SRS, PieceSet::SRS_PLUS] {
            for kind in set.kinds() {
                let batched = back_end.placements_in_batch(&set, boards, kind.into(), |_, _| {});
                assert_eq!(batched, boards.len(), "{back_end:?} {kind:?}");
            }
        }
    }
}

#[test]
fn a_piece_lying_on_the_floor_kicks_up_both_ways() {
    let board: Board = "
        |##......##|
        |#........#|
        |........##|
        |.......###|
        |####..####|"
        .parse()
        .unwrap();
    let defs = boards::disguised_srs();
    let general = PieceSet::new(&defs).unwrap();
    let start = Piece::new(Kind::Z, Orientation::North, 3, -1);
    let found = placements(&PieceSet::SRS, &board, start);
    assert!(found.len() > 1);
    for back_end in BackEnd::all() {
        for set in [PieceSet::SRS, general] {
            assert!(
                found.iter().eq(back_end.placements(&set, &board, start.into())),
                "{back_end:?}"
            );
        }
    }
}

#[test]
fn a_batch_equals_one_board_at_a_time() {
    let mut boards = Vec::from_iter(boards::samples().map(|sample| sample.board));
    // Puts low and tall stacks into the same batches.
    boards.extend(boards.clone().iter().cycle().step_by(257).take(203));
    let lowered = PieceSet::SRS.with_spawn_offset(-6).unwrap();
    for set in [PieceSet::SRS, PieceSet::SRS_PLUS, lowered] {
        for search in Kind::TETROMINOES
            .map(Search::from)
            .into_iter()
            .chain([Search::from(Kind::T).with_spins(true)])
        {
            let singly = Vec::from_iter(boards.iter().map(|board| placements(&set, board, search)));
            for back_end in BackEnd::all() {
                let mut visited = 0;
                back_end.placements_in_batch(&set, &boards, search, |index, found| {
                    let (expected, at) = (&singly[index], (back_end, search, &boards[index]));
                    assert_eq!((index, found.len()), (visited, expected.len()), "{at:?}");
                    assert!(found.iter().eq(expected), "{at:?}");
                    visited += 1;
                });
                assert_eq!(visited, boards.len());
            }
        }
    }
}

fn perft(board: &Board, queue: &[Kind]) -> usize {
    let (&kind, rest) = queue.split_first().unwrap();
    if rest.is_empty() {
        return placements(&PieceSet::SRS, board, kind).len();
    }
    let mut count = 0;
    visit_placements(&PieceSet::SRS, board, kind, |_, after, _| count += perft(after, rest));
    count
}

#[test]
fn perft_matches_other_engines() {
    let totals = [("I", 17), ("IO", 153), ("IOL", 5_266), ("IOLJ", 188_374), ("IOLJS", 3_497_187)];
    for (queue, count) in totals {
        assert_eq!(perft(&Board::EMPTY, &kinds(queue)), count, "{queue}");
    }
}
