//! Move generation and paths, on every back end, against the plain search.

use proptest::prelude::*;
use tetris_core::Button::{
    Clockwise, CounterClockwise, HalfTurn, HardDrop, Left, Right, SonicDrop,
};
use tetris_core::Orientation::{East, North, South, West};
use tetris_core::back_ends::rows_searched;
use tetris_core::{
    Board, Button, Kicks, Kind, Movement, Orientation, PathError, Piece, PieceDef, PieceSet,
    Placement, Press, Search, Shape, Spin, Turn, path, placements, placements_in_batch,
};

use crate::board;
use crate::model::grid::Grid;
use crate::model::presets::PRESETS;
use crate::model::question::{Question, Start, check_batch};
use crate::model::search::{Controls, MOVEMENTS};
use crate::model::set::{Set, Settings};
use crate::strategies::{Dice, absurd_piece, custom_set, dice, grid, seeded, settings, usual_set};

const DROPS: [Button; 3] = [Button::SoftDrop, SonicDrop, HardDrop];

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
    let mut grid = dice.stack(height, model, kind);
    let start = match dice.below(5) {
        0 | 1 => Start::Spawn(kind),
        2 => {
            // Most stacks leave the spawn free, which would give clutch nothing to do.
            let (x, y) = model.cells(model.entry(&grid, kind).unwrap())[0];
            grid.set((x, y), y < height);
            Start::Clutch(kind)
        }
        _ => Start::At(dice.fitting_piece(model, &grid, kind)),
    };
    (grid.board(), start)
}

/// Every piece of a kind whose box is on the grid or just off it.
fn everywhere(kind: Kind) -> Vec<Piece> {
    let boxes = (-5..11).flat_map(|x| (-5..41).map(move |y| (x, y)));
    boxes.flat_map(|(x, y)| Orientation::ALL.map(|facing| Piece::new(kind, facing, x, y))).collect()
}

/// Most cut through the placements on a stack of this height.
fn ceiling(height: i32, dice: &mut Dice) -> i32 {
    let (near, any) = (height - 3 + dice.below(8), dice.below(43) - 1);
    let absurd = dice.pick(&[i32::MIN, -256, 128, 256, i32::MAX]);
    dice.pick(&[near, near, near, any, any, absurd])
}

fn check_any_movement(set: &PieceSet<'_>, model: &Set, dice: &mut Dice) {
    let (board, start) = position(model, dice.below(41), dice);
    for movement in MOVEMENTS {
        let question = Question::new(set, model, &board, start, movement);
        let found = question.placements(true);
        // Spins come last, and are the hardest to reach.
        let targets = found.last().map(|&last| [last, dice.pick(&found), dice.pick(&found)]);
        let check = |question: &Question<'_>| {
            question.check_placements();
            question.check_contains(&everywhere(start.kind()));
            targets.iter().flatten().for_each(|target| question.check_paths(target.piece()));
        };
        check(&question);
        targets.iter().flatten().skip(1).for_each(|target| question.check_finesse(target.piece()));
        check(&question.under(ceiling(board.height(), dice)));
    }
}

/// Mostly with few buttons missing, since a piece without them gets nowhere.
fn any_controls(movement: Movement, dice: &mut Dice) -> Controls {
    let [a, b, c] = [(); 3].map(|()| dice.below(1 << Button::ALL.len()) as u16);
    let drops = Button::ALL.iter().enumerate().filter(|(_, button)| DROPS.contains(button));
    let drops: u16 = drops.map(|(index, _)| 1 << index).sum();
    let missing = dice.pick(&[a, a & b, a & b & c, a & drops, a & b | drops]);
    Controls::without(movement, missing, dice.below(3) == 0)
}

fn check_any_buttons(set: &PieceSet<'_>, model: &Set, dice: &mut Dice) {
    let (board, start) = position(model, dice.below(41), dice);
    for movement in [Movement::Free, Movement::Free].into_iter().chain(MOVEMENTS) {
        let question = Question::new(set, model, &board, start, any_controls(movement, dice));
        question.check_placements();
        // A place that only the missing buttons lead to must have no path.
        let all = Question::new(set, model, &board, start, Movement::Free).placements(true);
        for found in [question.placements(true), all] {
            let Some(&last) = found.last() else { continue };
            question.check_paths(last.piece());
            question.check_paths(dice.pick(&found).piece());
            question.check_finesse(dice.pick(&found).piece());
        }
    }
}

/// Low stacks, which are searched side by side, among taller ones, which drop out of the batch.
fn check_any_batch(set: &PieceSet<'_>, model: &Set, len: usize, dice: &mut Dice) {
    let (kind, tallest) = (dice.kind(model), dice.pick(&[8, 14, 19, 40]));
    let stack = |_| {
        let limit = dice.pick(&[tallest, tallest.min(14)]);
        let height = dice.below(limit + 1);
        dice.stack(height, model, kind).board()
    };
    let boards = Vec::from_iter((0..len).map(stack));
    let piece = dice.piece(kind);
    let start = dice.pick(&[Start::Spawn(kind), Start::Spawn(kind), Start::At(piece)]);
    for movement in MOVEMENTS {
        let ask = |board| Question::new(set, model, board, start, movement);
        let (questions, rows) =
            (Vec::from_iter(boards.iter().map(ask)), ceiling(tallest / 2, dice));
        check_batch(&questions);
        check_batch(&Vec::from_iter(questions.into_iter().map(|question| question.under(rows))));
    }
}

proptest! {
    #![proptest_config(seeded(128))]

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
            for movement in MOVEMENTS {
                let question = Question::new(&set, &model, &board, start, movement);
                question.check_placements();
                question.under(ceiling(height, &mut dice)).check_placements();
            }
        }
    }

    #[test]
    fn the_kernels_are_exact_where_their_lanes_change_width(plus: bool, mut dice in dice()) {
        let (set, model) = &PRESETS[usize::from(plus)];
        for height in (11..=22).chain(26..=33) {
            let (board, start) = position(model, height, &mut dice);
            // From above, a piece gets into every shaft that is open to the sky.
            let above = Piece::new(start.kind(), North, 3, height - 1 + dice.below(4));
            for start in [start, Start::At(above)] {
                for movement in MOVEMENTS {
                    Question::new(set, model, &board, start, movement).check_placements();
                }
            }
        }
    }

    #[test]
    fn a_batch_of_srs_boards_equals_the_plain_search(
        plus: bool,
        settings in settings(),
        len in 1..50_usize,
        mut dice in dice(),
    ) {
        let (set, model) = kernel_set(plus, settings);
        check_any_batch(&set, &model, len, &mut dice);
    }

    #[test]
    fn a_batch_for_any_set_equals_the_plain_search(model in custom_set(), mut dice in dice()) {
        let len = dice.pick(&[1, 2, 3, 17]);
        model.with_engine_set(|set| check_any_batch(set, &model, len, &mut dice));
    }

    #[test]
    fn a_usual_set_is_exact_at_every_height(model in usual_set(), mut dice in dice()) {
        model.with_engine_set(|set| {
            for height in 0..=26 {
                let (board, start) = position(&model, height, &mut dice);
                let controls = [Movement::Free.into(), any_controls(Movement::Free, &mut dice)];
                for controls in controls {
                    Question::new(set, &model, &board, start, controls).check_placements();
                }
            }
        });
    }

    #[test]
    fn every_preset_is_exact_at_every_height(
        (set, model) in proptest::sample::select(&PRESETS[2..]),
        mut dice in dice(),
    ) {
        for height in 0..=22 {
            let (board, start) = position(&model, height, &mut dice);
            Question::new(&set, &model, &board, start, Movement::Free).check_placements();
        }
    }

    #[test]
    fn a_set_that_differs_from_srs_in_one_detail_is_not_taken_for_it(
        plus: bool,
        mut dice in dice(),
    ) {
        let (_, model) = &PRESETS[usize::from(plus)];
        let mut defs = model.defs.clone();
        let other = defs[dice.below(7) as usize].form.clone();
        let def = &mut defs[dice.below(7) as usize];
        let kick = def.kicks[dice.below(4) as usize][dice.pick(&[0, 2])].last_mut().unwrap();
        match dice.below(7) {
            0 => kick.offset.0 += 1,
            1 => kick.offset.1 -= 1,
            2 => kick.upgrades ^= true,
            3 => def.centre_column ^= true,
            4 => def.corner_spins ^= true,
            5 => def.spawn = Some((0, 10)),
            _ => def.form = other,
        }
        *def = def.clone().made_valid();
        Set::new(defs, model.settings).with_engine_set(|set| {
            let built_in = [PieceSet::SRS, PieceSet::SRS_PLUS][usize::from(plus)];
            // Only the kernels of SRS search at 20G in narrow lanes.
            let search = Search::from(Kind::T).with_movement(Movement::InstantGravity);
            let rows = |set| rows_searched(&placements(set, &Board::EMPTY, search));
            assert_eq!(rows(set) == rows(&built_in), set.defs() == built_in.defs());
        });
    }

    #[test]
    fn the_searches_for_any_set_iterate_and_find_paths_as_the_kernels_of_srs_do(
        plus: bool,
        settings in settings(),
        mut dice in dice(),
    ) {
        let (set, model) = kernel_set(plus, settings);
        // The square has no kick for this rule to deny, so only the choice of search changes.
        let mut defs = set.defs().to_vec();
        let square = defs[Kind::O.index()].kicks().with_centre_column_rule(true);
        defs[Kind::O.index()] = defs[Kind::O.index()].with_kicks(&square);
        let copy = model.settings.apply(PieceSet::new(&defs).unwrap());
        for spins in [false, true].repeat(3) {
            let (board, start) = position(&model, dice.below(41), &mut dice);
            let search = start.search().with_spins(spins);
            let [built_in, copied] =
                [set, copy].map(|set| Vec::from_iter(&placements(&set, &board, search)));
            prop_assert_eq!(&built_in, &copied, "{:?} {:?}", search, board);
            for target in built_in {
                let [built_in, copied] = [set, copy].map(|set| path(&set, &board, search, target));
                prop_assert_eq!(built_in, copied, "{:?} {:?} {:?}", search, target, board);
            }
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
    fn every_preset_is_exact_under_any_buttons(
        (set, model) in proptest::sample::select(&PRESETS[..]),
        mut dice in dice(),
    ) {
        check_any_buttons(&set, &model, &mut dice);
    }

    #[test]
    fn srs_is_exact_under_any_buttons(plus: bool, settings in settings(), mut dice in dice()) {
        let (set, model) = kernel_set(plus, settings);
        check_any_buttons(&set, &model, &mut dice);
    }

    #[test]
    fn any_set_is_exact_under_any_buttons(model in custom_set(), mut dice in dice()) {
        model.with_engine_set(|set| check_any_buttons(set, &model, &mut dice));
    }

    #[test]
    fn the_kernels_of_srs_plus_are_exact_without_half_turns(
        settings in settings(),
        mut dice in dice(),
    ) {
        let (set, model) = kernel_set(true, settings);
        for height in 0..=40 {
            let (board, start) = position(&model, height, &mut dice);
            let mut controls = Controls::from(dice.pick(&MOVEMENTS));
            controls.buttons.retain(|&button| button != HalfTurn);
            Question::new(&set, &model, &board, start, controls).check_placements();
        }
    }

    #[test]
    fn a_batch_is_exact_under_any_buttons(plus: bool, mut dice in dice()) {
        let (set, model) = &PRESETS[usize::from(plus)];
        let kind = dice.kind(model);
        let boards = [(); 17].map(|()| {
            let height = dice.below(14);
            dice.stack(height, model, kind).board()
        });
        let mut no_half_turn = Controls::from(Movement::Free);
        no_half_turn.buttons.retain(|&button| button != HalfTurn);
        for controls in [no_half_turn, any_controls(Movement::Free, &mut dice)] {
            let ask = |board| Question::new(set, model, board, Start::Spawn(kind), controls.clone());
            check_batch(&Vec::from_iter(boards.iter().map(ask)));
        }
    }

    #[test]
    fn absurd_starts_and_targets_are_answered(plus: bool, grid in grid(), piece in absurd_piece()) {
        let ((set, model), board) = (&PRESETS[usize::from(plus)], grid.board());
        for start in [Start::At(piece), Start::Spawn(piece.kind())] {
            for movement in MOVEMENTS {
                let question = Question::new(set, model, &board, start, movement);
                question.check_placements();
                question.check_paths(piece);
            }
        }
    }

    #[test]
    fn placements_contain_no_other_kind_and_nothing_off_the_board(
        absurd in absurd_piece(),
        height in 0..=20,
        mut dice in dice(),
    ) {
        let (set, model) = &PRESETS[0];
        let (board, start) = position(model, height, &mut dice);
        let question = Question::new(set, model, &board, start, Movement::Free);
        let mut pieces = vec![absurd];
        for found in question.placements(false).into_iter().map(Placement::piece) {
            pieces.push(Piece::new(absurd.kind(), found.orientation(), found.x(), found.y()));
            // An index or a shift that wrapped round would find the placement again.
            for far in [-64, -32, -16, 16, 32, 64] {
                pieces.extend([found.moved(far, 0), found.moved(0, far)]);
            }
        }
        question.check_contains(&pieces);
    }
}

#[test]
fn a_cave_is_found_at_the_foot_of_a_shaft_of_any_depth() {
    let cave = "
        ###..#####
        #......###
        ##.....#.#
        ###.#.....";
    for (set, model) in &PRESETS[..2] {
        for depth in 0..=33 {
            let board = board(&("###..#####\n".repeat(depth) + cave.trim_start()));
            for kind in Kind::TETROMINOES {
                let above = Piece::new(kind, North, 3, board.height() - 1);
                for start in [Start::Spawn(kind), Start::At(above)] {
                    for movement in MOVEMENTS {
                        let question = Question::new(set, model, &board, start, movement);
                        question.check_placements();
                        let found = question.placements(false).into_iter().map(Placement::piece);
                        let deepest = found.min_by_key(|piece| piece.y());
                        deepest.into_iter().for_each(|piece| question.check_paths(piece));
                    }
                }
            }
        }
    }
}

#[test]
fn at_20g_a_kick_can_lift_a_piece_over_a_stack_of_any_height() {
    for (set, model) in &PRESETS[..2] {
        for height in 2..=20 {
            let board = board(
                &("#.#####.#.\n#.........\n".to_owned() + &"#.########\n".repeat(height - 2)),
            );
            for kind in Kind::TETROMINOES {
                Question::new(set, model, &board, Start::Spawn(kind), Movement::InstantGravity)
                    .check_placements();
            }
        }
    }
}

#[test]
fn a_batch_without_boards_visits_nothing() {
    placements_in_batch(&PieceSet::SRS, &[], Kind::T, |index, _| panic!("visited {index}"));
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

#[test]
fn with_das_every_drop_on_an_empty_board_takes_at_most_two_presses_to_the_side() {
    for kind in Kind::TETROMINOES {
        let search = Search::from(kind).with_das(true);
        let sideways = placements(&PieceSet::SRS, &Board::EMPTY, kind).into_iter().map(|target| {
            let keys = path(&PieceSet::SRS, &Board::EMPTY, search, target).unwrap();
            let is_sideways =
                |press: &Press| matches!(press, Press::ToWall(_) | Press::Tap(Left | Right));
            keys.presses().filter(is_sideways).count()
        });
        assert_eq!(sideways.max(), Some(2), "{kind:?}");
    }
}
