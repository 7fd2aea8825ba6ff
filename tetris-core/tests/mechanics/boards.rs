//! Clearing lines, the measures, and the kinds of a field.

use proptest::prelude::*;
use tetris_core::{Block, Board, Field, Kind, Well, clear_lines};

use crate::board;
use crate::model::check;
use crate::model::grid::{Grid, all_cells};
use crate::model::presets::PRESETS;
use crate::strategies::{Dice, dice, grid, seeded};

type Blocks = [[Option<Block>; 10]; 40];

/// Fills the grid's cells with garbage and with the first `kinds` kinds.
fn paint(grid: &Grid, kinds: i32, dice: &mut Dice) -> (Field, Blocks) {
    let (mut field, mut blocks) = (Field::from(grid.board()), [[None; 10]; 40]);
    for (x, y) in all_cells().filter(|&cell| grid.has(cell)) {
        let kind = usize::try_from(dice.below(kinds + 1) - 1).ok().and_then(Kind::new);
        let block = grid.is_filled((x, y)).then_some(kind.map_or(Block::Garbage, Block::Piece));
        // What was in the cell before must leave no trace.
        field.set(x, y, Kind::new(dice.below(32) as usize).map(Block::Piece)).unwrap();
        field.set(x, y, block).unwrap();
        blocks[y as usize][x as usize] = block;
    }
    (field, blocks)
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn clearing_and_the_measures_equal_the_model(grid in grid()) {
        check::board(&grid);
    }

    #[test]
    fn a_field_keeps_its_kinds_through_a_clear(grid in grid(), mut dice in dice()) {
        let (mut field, blocks) = paint(&grid, 32, &mut dice);
        prop_assert_eq!(field.board(), &grid.board());
        prop_assert_eq!(Vec::from_iter(field.clear_lines()), grid.full_rows());
        prop_assert_eq!(field.board(), &grid.without_full_rows().board());

        let kept: Vec<_> = blocks.into_iter().filter(|row| row[..grid.width as usize].contains(&None)).collect();
        let mut expected = Field::from(*field.board());
        for (x, y) in all_cells().filter(|&cell| grid.has(cell)) {
            let block = kept.get(y as usize).and_then(|row| row[x as usize]);
            prop_assert_eq!(field.get(x, y), block);
            expected.set(x, y, block).unwrap();
        }
        prop_assert_eq!(field, expected);
    }

    #[test]
    fn boards_and_fields_survive_printing(grid in grid(), mut dice in dice()) {
        let (field, _) = paint(&grid, 7, &mut dice);
        prop_assert_eq!(grid.board().to_string(), format!("{grid:?}").trim().to_owned());
        prop_assert_eq!(Field::from_picture(Well::new(grid.width, 20).unwrap(), &field.to_string()), Ok(field));
        if grid.width == 10 {
            prop_assert_eq!(grid.board().to_string().parse(), Ok(grid.board()));
            prop_assert_eq!(field.to_string().parse(), Ok(field));
            prop_assert_eq!(field.to_string().parse(), Ok(grid.board()));
        }
    }

    #[test]
    fn any_number_of_full_rows_goes_at_once(mut dice in dice()) {
        let mut grid = Grid::from_fn(|x, y| x != y % 10 && dice.below(2) == 0);
        let mut open: Vec<i32> = (0..40).collect();
        for count in 1..=40 {
            let y = open.swap_remove(dice.below(open.len() as i32) as usize);
            (0..10).for_each(|x| grid.set((x, y), true));
            let (after, cleared) = clear_lines(&grid.board());
            prop_assert_eq!((after, cleared.len()), (grid.without_full_rows().board(), count));
        }
    }

    #[test]
    fn no_row_of_debris_is_full_or_empty(rows in 0..=22_u32, seed: u64) {
        let field = Field::debris(rows, seed);
        prop_assert_eq!(field.board().height(), rows.min(20) as i32);
        for row in field.to_string().lines() {
            prop_assert!(row.contains('#') && row.contains('.'));
        }
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn the_measures_equal_the_model_at_every_height(mut dice in dice()) {
        for height in 0..=40 {
            check::board(&dice.stack(height, &PRESETS[0].1, Kind::T));
        }
    }
}

#[test]
fn the_measures_hold_where_their_counts_are_greatest() {
    let patterns: [fn(i32, i32) -> bool; 5] =
        [|_, _| true, |x, y| (x + y) % 2 == 0, |x, _| x % 2 == 0, |_, y| y > 0, |_, y| y == 0];
    for (height, pattern) in (0..=40).flat_map(|height| patterns.map(|one| (height, one))) {
        check::board(&Grid::from_fn(|x, y| y < height && pattern(x, y)));
        check::board(&Grid::from_fn(|x, y| y < height && pattern(x, height - 1 - y)));
    }
}

#[test]
fn debris_follows_from_its_seed() {
    let debris = board(
        ".#.#.#.##.
         ..#.##.##.
         .#..#####.
         #..##.....",
    );
    assert_eq!(Field::debris(4, 1), debris.into());
    assert_eq!(Field::debris(u32::MAX, 1), Field::debris(20, 1));
}

#[test]
fn neighbouring_full_rows_go_together() {
    let (after, cleared) = clear_lines(&board(
        "#.........
         ##########
         ##########
         ##########
         .#........",
    ));
    assert_eq!(after, board("#.........\n.#........"));
    assert_eq!(format!("{cleared:?}"), "{1, 2, 3}");
}

#[test]
fn rows_between_full_rows_keep_their_order() {
    let (after, cleared) = clear_lines(&board(
        "#.........
         ##########
         .#........
         ##########",
    ));
    assert_eq!(after, board("#.........\n.#........"));
    assert!((-70..70).filter(|&y| cleared.contains(y)).eq([0, 2]));
    assert_eq!((cleared.into_iter().len(), cleared.is_empty()), (2, false));
    assert!(clear_lines(&after).1.is_empty());
}

#[test]
fn the_measures_of_a_small_stack() {
    let stack = board(
        "#.........
         .##......#
         ##.......#",
    );
    assert_eq!(stack.column_heights(), [3, 2, 2, 0, 0, 0, 0, 0, 0, 2]);
    assert_eq!((stack.holes(), stack.row_transitions(), stack.column_transitions()), (2, 8, 14));
    let measures = stack.measures();
    assert_eq!((measures.bumpiness, measures.wells, measures.covered_cells), (5, 0, 2));
    assert_eq!((Board::EMPTY.row_transitions(), Board::EMPTY.column_transitions()), (0, 10));
}

#[test]
fn cells_outside_are_filled_on_a_board_and_cannot_be_set() {
    let (mut board, mut field) = (Board::default(), Field::default());
    for (x, y) in [(-1, 0), (10, 0), (0, -1), (0, 40), (i32::MIN, 5), (5, i32::MAX), (256, 64)] {
        assert!(board.is_filled(x, y));
        assert_eq!(field.get(x, y), None);
        let message = format!("({x}, {y}) is outside the 10 x 40 board");
        assert_eq!(board.set(x, y, true).unwrap_err().to_string(), message);
        assert_eq!(field.set(x, y, Some(Block::Piece(Kind::T))).unwrap_err().to_string(), message);
    }
    assert_eq!((board, field), (Board::EMPTY, Field::EMPTY));
}

#[test]
fn kinds_without_a_letter_print_as_garbage() {
    let mut field: Field = "ijlostz.x.".parse().unwrap();
    field.set(7, 0, Kind::new(7).map(Block::Piece)).unwrap();
    assert_eq!(format!("{field:?}"), "Field(\nIJLOSTZ##.\n)");
    assert_eq!(format!("{:?}", field.board()), "Board(\n#########.\n)");
    assert_eq!([7, 8].map(|x| field.get(x, 0).unwrap().kind()), [Kind::new(7), None]);
}
