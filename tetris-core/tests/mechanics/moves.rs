//! Shifting, turning, dropping and placing, against the model.

use proptest::prelude::*;
use tetris_core::{
    Board, Kind, Orientation, Piece, PieceSet, PlaceError, Rules, clear_lines, place, spawn,
};

use crate::board;
use crate::model::grid::all_cells;
use crate::model::set::Set;
use crate::model::{check, presets::PRESETS};
use crate::strategies::{Dice, absurd_piece, custom_set, dice, grid, seeded, settings};

fn check_pieces_on_a_stack(set: &PieceSet<'_>, model: &Set, dice: &mut Dice) {
    let (kind, height) = (dice.kind(model), dice.below(41));
    let grid = dice.stack(height, model, kind);
    for _ in 0..4 {
        check::moves(set, model, &grid, dice.fitting_piece(model, &grid, kind));
    }
    check::moves(set, model, &grid, dice.piece(kind));
}

fn count(board: &Board) -> usize {
    all_cells().filter(|&(x, y)| x < board.width() && board.is_filled(x, y)).count()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_pieces_of_every_preset_move_as_in_the_model(mut dice in dice()) {
        for (set, model) in PRESETS.iter() {
            check_pieces_on_a_stack(set, model, &mut dice);
        }
    }

    #[test]
    fn settings_apply_to_every_preset(settings in settings(), mut dice in dice()) {
        for (set, model) in PRESETS.iter() {
            let model = Set::new(model.defs.clone(), settings);
            check_pieces_on_a_stack(&model.settings.apply(*set), &model, &mut dice);
        }
    }

    #[test]
    fn any_shape_with_any_kicks_moves_as_in_the_model(model in custom_set(), mut dice in dice()) {
        model.with_engine_set(|set| {
            (0..8).for_each(|_| check_pieces_on_a_stack(set, &model, &mut dice));
        });
    }

    #[test]
    fn absurd_pieces_move_as_in_the_model(
        custom in custom_set(),
        grid in grid(),
        piece in absurd_piece(),
    ) {
        for (set, model) in PRESETS.iter() {
            check::moves(set, model, &grid, piece);
        }
        let first_kind = Piece::new(Kind::I, piece.orientation(), piece.x(), piece.y());
        custom.with_engine_set(|set| check::moves(set, &custom, &grid, first_kind));
    }

    #[test]
    fn placing_and_clearing_conserve_cells(grid in grid(), mut dice in dice()) {
        for (set, model) in PRESETS.iter() {
            let kind = dice.kind(model);
            let (before, piece) = (grid.board(), dice.fitting_piece(model, &grid, kind));
            let blast = model.defs[kind.index()].blast;
            if let (Ok(placed), None) = (place(set, &before, piece), blast) {
                let (after, cleared) = clear_lines(&placed);
                let added = set.cells(piece).len();
                prop_assert_eq!(count(&before) + added, count(&after) + grid.width as usize * cleared.len());
            }
        }
    }
}

#[test]
fn placing_names_why_it_fails() {
    let square = |x, y| Piece::new(Kind::O, Orientation::North, x, y);
    let unknown = Piece::new(Kind::new(7).unwrap(), Orientation::North, 4, 4);
    let refusals = [
        (unknown, PlaceError::UnknownKind, "the piece set lacks this kind"),
        (square(-1, 0), PlaceError::OutsideBoard, "the piece is outside the board"),
        (square(8, 39), PlaceError::OutsideBoard, "the piece is outside the board"),
        (square(0, 0), PlaceError::Overlap, "the piece overlaps a block"),
    ];
    for (piece, error, message) in refusals {
        assert_eq!(place(&PieceSet::SRS, &board("#........."), piece), Err(error));
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn placing_neither_drops_the_piece_nor_clears_its_row() {
    let bar = Piece::new(Kind::I, Orientation::North, 6, -1);
    let before = board("######....\n..........");
    assert_eq!(place(&PieceSet::SRS, &before, bar), Ok(board("##########\n..........")));
}

#[test]
fn a_bomb_destroys_its_neighbours_and_nothing_falls() {
    let before = board(
        "#####.....
         #####.....
         ##.##.....
         #####.....
         #####.....",
    );
    let after = board(
        "#####.....
         #...#.....
         #...#.....
         #...#.....
         #####.....",
    );
    let bomb = Piece::new(Kind::new(7).unwrap(), Orientation::North, 2, 2);
    assert_eq!(place(Rules::BOMB.pieces(), &before, bomb), Ok(after));
}

#[test]
fn the_first_drop_needs_a_free_row_and_cannot_avert_a_block_out() {
    let spawn_row = |block_y| {
        let mut board = Board::EMPTY;
        board.set(4, block_y, true).unwrap();
        spawn(&PieceSet::SRS, &board, Kind::O).map(Piece::y)
    };
    assert_eq!([18, 19, 20, 21, 22].map(spawn_row), [Some(19), Some(20), None, None, Some(19)]);
}
