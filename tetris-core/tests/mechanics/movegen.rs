//! Move generation and paths, against the plain search.

use proptest::prelude::*;
use tetris_core::Button::{Clockwise, CounterClockwise, HalfTurn, HardDrop, Left, SonicDrop};
use tetris_core::Orientation::{East, North, South, West};
use tetris_core::{
    Board, Kicks, Kind, Movement, PathError, Piece, PieceDef, PieceSet, Placement, Search, Shape,
    Spin, Turn, path, placements,
};

use crate::board;
use crate::model::check::{Question, Start};
use crate::model::grid::Grid;
use crate::model::presets::PRESETS;
use crate::model::search::MOVEMENTS;
use crate::model::set::{Set, Settings};
use crate::strategies::{Dice, absurd_piece, custom_set, dice, grid, seeded, settings};

/// SRS or SRS+, which have kernels of their own.
fn kernel_set(plus: bool, settings: Settings) -> (PieceSet<'static>, Set) {
    let (set, model) = &PRESETS[usize::from(plus)];
    let model = Set::new(model.defs.clone(), settings);
    (model.settings.apply(*set), model)
}

/// A stack of this height, and a start at the spawn or wherever the piece fits.
fn position(model: &Set, height: i32, dice: &mut Dice) -> (Board, Start) {
    // T alone has two kinds of spin, so it gets more than its share.
    let favour_t = model.defs.len() == 7 && dice.below(5) == 0;
    let kind = if favour_t { Kind::T } else { dice.kind(model) };
    let grid = dice.stack(height, model, kind);
    let start = match dice.below(2) {
        0 => Start::Spawn(kind),
        _ => Start::At(dice.fitting_piece(model, &grid, kind)),
    };
    (grid.board(), start)
}

fn check_any_movement(set: &PieceSet<'_>, model: &Set, dice: &mut Dice) {
    let (board, start) = position(model, dice.below(41), dice);
    for movement in MOVEMENTS {
        let question = Question::new(set, model, &board, start, movement);
        question.check_placements();
        let found = question.placements(true);
        // Spins come last, and are the hardest to reach.
        for target in found.last().copied().into_iter().flat_map(|last| [last, dice.pick(&found)]) {
            question.check_paths(target.piece());
        }
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_kernels_equal_the_plain_search_at_every_height(
        plus: bool,
        settings in settings(),
        mut dice in dice(),
    ) {
        let (set, model) = kernel_set(plus, settings);
        for height in 0..=40 {
            let (board, start) = position(&model, height, &mut dice);
            prop_assert_eq!(board.height(), height);
            Question::new(&set, &model, &board, start, Movement::Free).check_placements();
        }
    }

    #[test]
    fn the_kernels_are_exact_where_their_lanes_change_width(plus: bool, mut dice in dice()) {
        let (set, model) = &PRESETS[usize::from(plus)];
        for height in (11..=18).chain(26..=33) {
            let (board, start) = position(model, height, &mut dice);
            Question::new(set, model, &board, start, Movement::Free).check_placements();
        }
    }

    #[test]
    fn a_copy_of_a_built_in_set_iterates_in_the_same_order(
        plus: bool,
        settings in settings(),
        mut dice in dice(),
    ) {
        let (set, model) = kernel_set(plus, settings);
        let copy = model.settings.apply(PieceSet::new(set.defs()).unwrap());
        for spins in [false, true].repeat(3) {
            let (board, start) = position(&model, dice.below(41), &mut dice);
            let search = start.search().with_spins(spins);
            let [built_in, copied] =
                [set, copy].map(|set| Vec::from_iter(&placements(&set, &board, search)));
            prop_assert_eq!(built_in, copied, "{:?} {:?}", search, board);
        }
    }

    #[test]
    fn visiting_clears_rows_that_were_full_before(plus: bool, grid in grid(), mut dice in dice()) {
        let (set, model) = &PRESETS[usize::from(plus)];
        let (board, kind) = (grid.board(), dice.kind(model));
        for start in [Start::Spawn(kind), Start::At(dice.fitting_piece(model, &grid, kind))] {
            Question::new(set, model, &board, start, Movement::Free).check_placements();
        }
    }

    #[test]
    fn srs_has_exact_placements_and_shortest_paths(
        plus: bool,
        settings in settings(),
        mut dice in dice(),
    ) {
        let (set, model) = kernel_set(plus, settings);
        check_any_movement(&set, &model, &mut dice);
    }

    #[test]
    fn every_preset_has_exact_placements_and_shortest_paths(
        (set, model) in proptest::sample::select(&PRESETS[..]),
        mut dice in dice(),
    ) {
        check_any_movement(&set, &model, &mut dice);
    }

    #[test]
    fn any_set_has_exact_placements_and_shortest_paths(model in custom_set(), mut dice in dice()) {
        model.with_engine_set(|set| check_any_movement(set, &model, &mut dice));
    }

    #[test]
    fn absurd_starts_and_targets_are_answered(plus: bool, grid in grid(), piece in absurd_piece()) {
        let ((set, model), board) = (&PRESETS[usize::from(plus)], grid.board());
        for start in [Start::At(piece), Start::Spawn(piece.kind())] {
            let question = Question::new(set, model, &board, start, Movement::Free);
            question.check_placements();
            question.check_paths(piece);
        }
    }
}

const T_SLOT: &str = "
    ####......
    ###...####
    ####.#####";

#[test]
fn every_path_on_a_board_with_spins_locks_on_its_placement() {
    let board = board(
        "##........
         #.........
         #.####..##
         #..##...##
         #.####.###",
    );
    for (set, model) in &PRESETS[..2] {
        for kind in Kind::TETROMINOES {
            let question = Question::new(set, model, &board, Start::Spawn(kind), Movement::Free);
            question.placements(false).iter().for_each(|found| question.check_paths(found.piece()));
        }
    }
}

#[test]
fn a_t_slot_needs_a_soft_drop_and_a_turn() {
    let slot = Placement::new(Piece::new(Kind::T, South, 3, 0)).with_spin(Spin::Full);
    let keys = |movement| {
        let search = Search::from(Kind::T).with_movement(movement);
        path(&PieceSet::SRS, &board(T_SLOT), search, slot).map(|path| path.buttons().to_vec())
    };
    assert_eq!(keys(Movement::Free), Ok(vec![Clockwise, SonicDrop, Clockwise, HardDrop]));
    assert_eq!(keys(Movement::HardDropOnly), Err(PathError::Unreachable));
}

#[test]
fn of_equally_short_paths_the_one_that_turns_first_is_taken() {
    let keys = |set, orientation, x, y| {
        let target = Placement::new(Piece::new(Kind::T, orientation, x, y));
        path(set, &Board::EMPTY, Kind::T, target).unwrap().buttons().to_vec()
    };
    assert_eq!(keys(&PieceSet::SRS, South, 2, 0), [Clockwise, Clockwise, Left, HardDrop]);
    assert_eq!(keys(&PieceSet::SRS, West, 2, 0), [CounterClockwise, Left, HardDrop]);
    assert_eq!(keys(&PieceSet::SRS_PLUS, South, 2, 0), [HalfTurn, Left, HardDrop]);
}

#[test]
fn a_target_may_name_any_orientation_but_not_another_kind() {
    let keys = |kind, piece| path(&PieceSet::SRS, &Board::EMPTY, kind, Placement::new(piece));
    let flat = Piece::new(Kind::I, South, 3, -1);
    assert_eq!(keys(Kind::I, flat).unwrap().buttons(), [HardDrop]);
    assert_eq!(keys(Kind::O, flat), Err(PathError::Unreachable));
    assert_eq!(keys(Kind::I, flat.moved(0, 1)), Err(PathError::Unreachable));
    assert_eq!(PathError::Unreachable.to_string(), "the piece cannot reach that placement");
}

#[test]
fn a_path_has_at_most_256_keys() {
    // One cell that climbs a row with every fourth turn, in corridors that wind upwards.
    let mut kicks = Kicks::new(&[]).unwrap();
    for (from, dy) in [(North, 0), (East, 0), (South, 0), (West, 1)] {
        kicks = kicks.with_tests(from, Turn::Clockwise, &[(0, dy)]).unwrap();
    }
    let defs = [PieceDef::new(Shape::from_picture("#").unwrap()).with_kicks(&kicks)];
    let set = PieceSet::new(&defs).unwrap();
    let maze = Grid::from_fn(|x, y| y % 2 == 1 && x != if y % 4 == 1 { 9 } else { 0 }).board();
    let cell = |x, y| Piece::new(Kind::I, North, x, y);
    let length = |from, to| {
        path(&set, &maze, cell(from, 0), Placement::new(to)).map(|path| path.inputs().len())
    };
    // Each corridor takes 9 shifts and 8 turns.
    assert_eq!(length(1, cell(8, 30)), Ok(15 * 17 + 1));
    assert_eq!(length(0, cell(8, 30)), Err(PathError::TooLong));
    assert_eq!(PathError::TooLong.to_string(), "the placement is more than 256 keys away");
}

#[test]
fn the_iterator_counts_down_and_stays_finished() {
    let found = placements(&PieceSet::SRS, &Board::EMPTY, Kind::O);
    let mut iter = found.iter();
    for x in 0..9 {
        assert_eq!(iter.len(), 9 - x as usize);
        assert_eq!(iter.next(), Some(Placement::new(Piece::new(Kind::O, North, x, 0))));
    }
    assert_eq!((iter.next(), iter.next(), iter.len()), (None, None, 0));
    assert_eq!(format!("{found:?}").matches("Placement").count(), 9);
}
