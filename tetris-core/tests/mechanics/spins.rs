//! Which turns are spins.

use tetris_core::Orientation::{East, North, South, West};
use tetris_core::Turn::{Clockwise, CounterClockwise, Half};
use tetris_core::{
    Kicks, Kind, Orientation, Piece, PieceSet, Spin, SpinRule, Turn, clear_lines, fits, place,
    rotate,
};

use crate::board;
use crate::model::grid::Grid;
use crate::model::set::SPIN_RULES;

/// The kick and the spin of a turn.
fn turn(set: PieceSet<'_>, picture: &str, piece: Piece, turn: Turn) -> (usize, Spin) {
    assert!(fits(&set, &board(picture), piece));
    let turned = rotate(&set, &board(picture), piece, turn).unwrap();
    (turned.kick(), turned.spin())
}

#[test]
fn three_corners_with_both_in_front_make_a_full_spin() {
    let slot = "
        ####......
        ###...####
        ####.#####";
    let under = |rule| {
        turn(PieceSet::SRS.with_spin_rule(rule), slot, Piece::new(Kind::T, East, 3, 0), Clockwise).1
    };
    assert_eq!(SPIN_RULES.map(under), [Spin::None, Spin::Full, Spin::Full, Spin::Full]);
}

#[test]
fn every_filling_of_the_corners_is_judged_by_the_way_that_t_faces() {
    let corners = [(3, 7), (5, 7), (5, 5), (3, 5)];
    let behind = [(North, [2, 3]), (East, [0, 3]), (South, [0, 1]), (West, [1, 2])];
    for (facing, back) in behind {
        for filling in 0..16 {
            let open: Vec<usize> = (0..4).filter(|corner| filling >> corner & 1 == 0).collect();
            let grid = Grid::from_fn(|x, y| {
                corners.iter().position(|&at| at == (x, y)).is_some_and(|at| !open.contains(&at))
            });
            let expected = match open[..] {
                [] => Spin::Full,
                [corner] if back.contains(&corner) => Spin::Full,
                [_] => Spin::Mini,
                _ => Spin::None,
            };
            let piece = Piece::new(Kind::T, facing.turned(CounterClockwise), 3, 5);
            let turned = rotate(&PieceSet::SRS, &grid.board(), piece, Clockwise).unwrap();
            assert_eq!(turned.spin(), expected, "{facing:?} {grid:?}");
        }
    }
}

#[test]
fn the_wall_counts_as_two_corners() {
    let piece = Piece::new(Kind::T, North, 0, 0);
    assert_eq!(turn(PieceSet::SRS, ".#########", piece, Clockwise), (1, Spin::Mini));
}

/// A T that faces north at (0, 2) kicks down into this slot, with one front corner open.
const KICK_SLOT: &str = "
    ..#.......
    ..........
    ##.#######
    #..#######
    #..#######";

#[test]
fn the_fifth_test_of_srs_makes_a_mini_full() {
    let piece = Piece::new(Kind::T, North, 0, 2);
    assert_eq!(turn(PieceSet::SRS, KICK_SLOT, piece, CounterClockwise), (4, Spin::Full));
}

#[test]
fn the_fifth_test_of_another_table_upgrades_only_with_the_flag() {
    let same_tests = Kicks::SRS.tests(North, CounterClockwise);
    let plain = Kicks::SRS.with_tests(North, CounterClockwise, same_tests).unwrap();
    let flagged = |index| plain.with_upgrade(North, CounterClockwise, index).unwrap();
    for (kicks, spin) in [(plain, Spin::Mini), (flagged(3), Spin::Mini), (flagged(4), Spin::Full)] {
        let defs = [PieceSet::SRS.get(Kind::T).unwrap().with_kicks(&kicks)];
        let piece = Piece::new(Kind::new(0).unwrap(), North, 0, 2);
        let set = PieceSet::new(&defs).unwrap();
        assert_eq!(turn(set, KICK_SLOT, piece, CounterClockwise), (4, spin));
    }
}

#[test]
fn in_srs_plus_the_fifth_test_upgrades_quarter_turns_alone() {
    let set = PieceSet::SRS_PLUS;
    for from in Orientation::ALL {
        for turn in Turn::ALL {
            let tests = set.get(Kind::T).unwrap().kicks().tests(from, turn);
            for (index, &(dx, dy)) in tests.iter().enumerate() {
                let target =
                    Piece::new(Kind::T, from.turned(turn), 3, 9).moved(dx.into(), dy.into());
                let mut grid = Grid::from_fn(|_, _| true);
                set.cells(target).for_each(|cell| grid.set(cell, false));
                let front = [(0, 2), (2, 2), (2, 0), (0, 0)][target.orientation() as usize];
                grid.set((target.x() + front.0, target.y() + front.1), false);

                let turned = rotate(&set, &grid.board(), Piece::new(Kind::T, from, 3, 9), turn);
                let spin = if index == 4 && turn != Half { Spin::Full } else { Spin::Mini };
                assert_eq!(
                    turned.map(|turned| (turned.kick(), turned.spin())),
                    Some((index, spin))
                );
            }
        }
    }
}

#[test]
fn a_t_spin_triple_clears_three_rows() {
    let (set, slot) = (
        PieceSet::SRS,
        board(
            "..#.......
             ..........
             ##.#######
             #..#######
             ##.#######",
        ),
    );
    let turned = rotate(&set, &slot, Piece::new(Kind::T, North, 0, 2), CounterClockwise).unwrap();
    let (_, cleared) = clear_lines(&place(&set, &slot, turned.piece()).unwrap());
    assert_eq!((turned.spin(), cleared.len()), (Spin::Full, 3));
}

#[test]
fn under_all_spin_a_piece_that_cannot_move_is_a_mini() {
    let slot = "
        ####..####
        ###..#####";
    let piece = Piece::new(Kind::S, East, 3, 0);
    let spin = |rule, picture| {
        let set = PieceSet::SRS.with_spin_rule(rule);
        rotate(&set, &board(picture), piece, Clockwise).unwrap().spin()
    };
    assert_eq!(
        SPIN_RULES.map(|rule| spin(rule, slot)),
        [Spin::None, Spin::None, Spin::Mini, Spin::Mini]
    );
    let [left, right, up] =
        ["###...####\n##...#####", "####...###\n###...####", "###...####\n###..#####"];
    assert_eq!([left, right, up].map(|open| spin(SpinRule::AllSpin, open)), [Spin::None; 3]);
}

#[test]
fn an_immobile_t_without_three_corners_is_a_mini_only_under_all_spin_plus() {
    let slot = board(
        "..#.......
         #...#.....
         .#.#......",
    );
    let spin = |rule| {
        let (set, east) =
            (PieceSet::SRS.with_spin_rule(rule), Piece::new(Kind::T, Orientation::East, 1, 0));
        rotate(&set, &slot, east, Turn::Clockwise).unwrap().spin()
    };
    assert_eq!(SPIN_RULES.map(spin), [Spin::None, Spin::None, Spin::None, Spin::Mini]);
}
