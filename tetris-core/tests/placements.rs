//! The move generator against counts from other engines.
//!
//! The built-in set takes the vector kernels where the machine has them, and the portable flood
//! fill under `--no-default-features`. A copy of the set always takes the general search.

mod corpus;

use corpus::board_from_hex;
use tetris_core::{
    Board, Kind, Orientation, Piece, PieceSet, Search, Spin, placements, placements_in_batch,
    visit_placements,
};

fn kinds(letters: &str) -> Vec<Kind> {
    letters.chars().map(|letter| Kind::from_letter(letter).unwrap()).collect()
}

fn check_every_board(set: &PieceSet<'_>) {
    let mut boards = 0;
    for line in include_str!("data/boards.txt").lines() {
        let mut columns = line.split_whitespace().skip(1);
        let board = board_from_hex(columns.next().unwrap());
        let expected: Vec<usize> = columns.map(|count| count.parse().unwrap()).collect();

        let plain = kinds("IOTLJSZ").into_iter().map(|kind| placements(set, &board, kind).len());
        let t = placements(set, &board, Search::from(Kind::T).with_spins(true));
        let by_spin = [Spin::None, Spin::Mini, Spin::Full]
            .map(|spin| t.iter().filter(|placement| placement.spin() == spin).count());
        assert_eq!(plain.chain(by_spin).collect::<Vec<_>>(), expected, "{board:?}");
        assert_eq!(t.len(), by_spin.iter().sum(), "{board:?}");
        boards += 1;
    }
    assert!(boards > 0);
}

#[test]
fn the_built_in_set_matches_every_board() {
    check_every_board(&PieceSet::SRS);
}

#[test]
fn the_general_search_matches_every_board() {
    check_every_board(&PieceSet::new(PieceSet::SRS.defs()).unwrap());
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
    let general = PieceSet::new(PieceSet::SRS.defs()).unwrap();
    let start = Piece::new(Kind::Z, Orientation::North, 3, -1);
    let found = placements(&PieceSet::SRS, &board, start);
    assert!(found.len() > 1);
    assert!(found.iter().eq(&placements(&general, &board, start)));
}

#[test]
fn a_batch_equals_one_board_at_a_time() {
    let lines = include_str!("data/boards.txt").lines();
    let mut boards: Vec<_> =
        lines.map(|line| board_from_hex(line.split(' ').nth(1).unwrap())).collect();
    // Puts low and tall stacks into the same batches.
    boards.extend(boards.clone().iter().cycle().step_by(257).take(203));
    let lowered = PieceSet::SRS.with_spawn_offset(-6).unwrap();
    for set in [PieceSet::SRS, PieceSet::SRS_PLUS, lowered] {
        for search in Kind::TETROMINOES
            .map(Search::from)
            .into_iter()
            .chain([Search::from(Kind::T).with_spins(true)])
        {
            let mut visited = 0;
            placements_in_batch(&set, &boards, search, |index, found| {
                let expected = placements(&set, &boards[index], search);
                assert_eq!((index, found.len()), (visited, expected.len()), "{:?}", boards[index]);
                assert!(found.iter().eq(expected), "{search:?} on {:?}", boards[index]);
                visited += 1;
            });
            assert_eq!(visited, boards.len());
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
