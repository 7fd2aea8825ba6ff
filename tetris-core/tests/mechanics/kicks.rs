//! Every kick of every built-in set, against the model's own tables.

use tetris_core::Orientation::{East, North, South, West};
use tetris_core::Turn::{Clockwise, CounterClockwise, Half};
use tetris_core::{
    Board, Kicks, Kind, Orientation, Piece, PieceSet, Rules, RulesError, Turn, rotate, spawn,
};

use crate::board;
use crate::model::grid::Grid;
use crate::model::set::turned;
use crate::model::{check, presets::PRESETS};

/// Each turn of each piece of a set, in the middle of the board.
fn every_turn(set: &PieceSet<'_>) -> impl Iterator<Item = (Piece, Turn)> {
    let pieces = set.kinds().flat_map(|kind| Orientation::ALL.map(|o| Piece::new(kind, o, 3, 10)));
    pieces.flat_map(|piece| Turn::ALL.map(|turn| (piece, turn)))
}

#[test]
fn every_table_has_its_tests_and_no_more() {
    for (set, model) in PRESETS.iter() {
        assert_eq!(set.defs().len(), model.defs.len());
        for (piece, turn) in every_turn(set) {
            let expected = model.defs[piece.kind().index()].tests(piece.orientation(), turn);
            let tests = set.get(piece.kind()).unwrap().kicks().tests(piece.orientation(), turn);
            let offsets: Vec<_> = expected.iter().map(|kick| kick.offset).collect();
            assert_eq!(tests, offsets, "{piece:?} {turn:?}");
        }
    }
}

#[test]
fn every_kick_is_taken_when_only_it_fits() {
    let mut counts = Vec::new();
    for (set, model) in PRESETS.iter() {
        let mut taken = 0;
        for (piece, turn) in every_turn(set) {
            let def = &model.defs[piece.kind().index()];
            for (index, kick) in def.tests(piece.orientation(), turn).iter().enumerate() {
                let unkicked = turned(piece, turn);
                let target = unkicked.moved(kick.offset.0.into(), kick.offset.1.into());
                let mut carved = model.cells(target);
                // The centre-column rule wants a free centre, and a block beside it.
                let (centre, sides): (Vec<_>, Vec<_>) =
                    model.cells(unkicked).into_iter().partition(|&(x, _)| x == piece.x() + 1);
                if def.centre_column && sides.iter().any(|cell| !carved.contains(cell)) {
                    carved.extend(centre);
                } else if !def.form.turns || (def.centre_column && index > 0) {
                    continue;
                }
                let grid = Grid::from_fn(|x, y| !carved.contains(&(x, y)));
                let found = rotate(set, &grid.board(), piece, turn).map(|r| (r.piece(), r.kick()));
                assert_eq!(found, Some((target, index)), "{piece:?} {turn:?}");
                check::moves(set, model, &grid, piece);
                taken += 1;
            }
        }
        counts.push(taken);
    }
    // 12 of the 72 arcade kicks of J, L and T can only be needed when the centre is blocked.
    assert_eq!(counts, [248, 380, 280, 56, 280, 1152, 48, 116, 380, 380]);
}

#[test]
fn a_turn_is_refused_when_nothing_fits() {
    for (set, model) in PRESETS.iter() {
        for (piece, turn) in every_turn(set) {
            let solid = Grid::from_fn(|_, _| true);
            assert_eq!(rotate(set, &solid.board(), piece, turn), None);
            check::moves(set, model, &Grid::from_fn(|_, _| false), piece);
        }
    }
}

#[test]
fn arcade_turns_equal_the_model_for_every_filling_of_the_box() {
    let (set, model) = PRESETS.iter().find(|(set, _)| *set == PieceSet::ARS).unwrap();
    for filling in 0..512 {
        let in_box = |x, y| (3..6).contains(&x) && (10..13).contains(&y);
        let grid = Grid::from_fn(|x, y| in_box(x, y) && filling >> (x - 3 + 3 * (y - 10)) & 1 == 1);
        let board = grid.board();
        for (piece, turn) in every_turn(set) {
            let found = rotate(set, &board, piece, turn).map(|r| (r.piece(), r.kick(), r.spin()));
            assert_eq!(found, model.rotate(&grid, piece, turn), "{piece:?} {turn:?} {grid:?}");
        }
    }
}

/// The column that the box of a flat arcade piece at (3, 0) turns to.
fn arcade_turn(kind: Kind, turn: Turn, picture: &str) -> Option<i32> {
    let piece = Piece::new(kind, North, 3, 0);
    rotate(&PieceSet::ARS, &board(picture), piece, turn).map(|turned| turned.piece().x())
}

#[test]
fn a_block_in_the_centre_column_stops_j_l_and_t_from_kicking() {
    let above_centre = "
        ....#.....
        ..........
        ..........";
    for kind in [Kind::J, Kind::L, Kind::T] {
        assert_eq!(arcade_turn(kind, Clockwise, above_centre), None);
        assert_eq!(arcade_turn(kind, CounterClockwise, above_centre), None);
    }
    assert_eq!(arcade_turn(Kind::Z, Clockwise, "....#....."), Some(4));
}

#[test]
fn the_first_block_in_reading_order_decides_the_centre_column_rule() {
    let corner_first = "
        ...#......
        ..........
        ....#.....";
    assert_eq!(arcade_turn(Kind::L, Clockwise, corner_first), Some(4));
    let centre_first = "
        ....#.....
        ..........
        ...#......";
    assert_eq!(arcade_turn(Kind::J, Clockwise, centre_first), None);
}

#[test]
fn the_arcade_bar_does_not_kick_off_a_wall_though_t_does() {
    let turn = |kind, x| {
        rotate(&PieceSet::ARS, &Board::EMPTY, Piece::new(kind, East, x, 5), Clockwise)
            .map(|turned| turned.piece().x())
    };
    assert_eq!([turn(Kind::I, -2), turn(Kind::I, 7), turn(Kind::T, 8)], [None, None, Some(7)]);
}

#[test]
fn a_bar_turned_at_its_spawn_stands_in_the_hidden_rows() {
    let set = PieceSet::SRS;
    let bar = spawn(&set, &Board::EMPTY, Kind::I).unwrap();
    let upright = rotate(&set, &Board::EMPTY, bar, Clockwise).unwrap().piece();
    assert!(set.cells(upright).eq([(5, 20), (5, 19), (5, 18), (5, 17)]));
}

#[test]
fn a_shape_with_one_state_does_not_turn() {
    let bomb = Kind::new(7).unwrap();
    for (rules, kind) in [(Rules::NES, Kind::O), (Rules::ARCADE, Kind::O), (Rules::BOMB, bomb)] {
        let piece = Piece::new(kind, North, 4, 4);
        assert_eq!(rotate(rules.pieces(), &Board::EMPTY, piece, Clockwise), None);
    }
}

#[test]
fn a_new_table_has_the_same_quarter_turns_and_no_half_turns() {
    let tests = [(0, 0), (2, -1)];
    let kicks = Kicks::new(&tests).unwrap();
    for from in [North, East, South, West] {
        assert_eq!(Turn::ALL.map(|turn| kicks.tests(from, turn)), [&tests[..], &[], &tests]);
    }
}

#[test]
fn a_turn_has_at_most_12_tests_of_at_most_8_cells() {
    let error = |tests: &[(i8, i8)]| {
        assert_eq!(Kicks::new(tests).err(), Kicks::SRS.with_tests(West, Half, tests).err());
        Kicks::new(tests).err()
    };
    assert_eq!(error(&[(8, -8); 12]), None);
    assert_eq!(error(&[(-8, 8)]), None);
    assert_eq!(error(&[(0, 0); 13]), Some(RulesError::TooManyKicks));
    for far in [(9, 0), (-9, 0), (0, 9), (0, -9), (i8::MIN, 0), (0, i8::MAX)] {
        assert_eq!(error(&[(0, 0), far]), Some(RulesError::KickTooFar));
    }
}

#[test]
fn only_a_test_that_exists_can_upgrade() {
    assert_eq!(Kicks::SRS.with_upgrade(North, Clockwise, 4), Ok(Kicks::SRS));
    for (turn, index) in [(Clockwise, 5), (Clockwise, usize::MAX), (Half, 0)] {
        assert_eq!(Kicks::SRS.with_upgrade(North, turn, index), Err(RulesError::NoSuchKick));
    }
}
