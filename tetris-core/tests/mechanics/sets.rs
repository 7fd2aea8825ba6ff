//! Kinds, positions, the built-in sets' shapes and spawns, and the limits of a set.

use std::collections::BTreeSet;

use tetris_core::Orientation::{East, North, South, West};
use tetris_core::RulesError::{
    CornersNeedThreeByThree, PieceCount, SpawnOutsideBoard, UnsupportedBlast,
};
use tetris_core::{
    Board, Button, Kicks, Kind, Orientation, Piece, PieceDef, PieceSet, Rules, RulesError, Shape,
    SpinRule, Turn, spawn,
};

use crate::model::grid::{Cell, Grid, sorted};
use crate::model::presets::PRESETS;

fn def(picture: &str) -> PieceDef<'static> {
    PieceDef::new(Shape::from_picture(picture).unwrap())
}

/// The cells moved to the origin.
fn outline(cells: impl Iterator<Item = Cell> + Clone) -> Vec<Cell> {
    let left = cells.clone().map(|(x, _)| x).min().unwrap();
    let bottom = cells.clone().map(|(_, y)| y).min().unwrap();
    sorted(cells.map(|(x, y)| (x - left, y - bottom)))
}

#[test]
fn kinds_are_numbered_in_the_order_of_their_letters() {
    for (index, letter) in "IJLOSTZ".chars().enumerate() {
        let kind = Kind::TETROMINOES[index];
        assert_eq!((kind.index(), kind.letter()), (index, Some(letter)));
        assert_eq!([letter, letter.to_ascii_lowercase()].map(Kind::from_letter), [Some(kind); 2]);
    }
    assert_eq!((Kind::from_letter('X'), Kind::new(7).unwrap().letter()), (None, None));
    assert_eq!(format!("{:?}", [5, 31, 32].map(Kind::new)), "[Some(T), Some(Kind(31)), None]");
}

#[test]
fn turns_go_round_the_compass() {
    assert_eq!(Turn::ALL.map(|turn| North.turned(turn)), [East, South, West]);
    assert_eq!(Turn::ALL.map(|turn| West.turned(turn)), [North, East, South]);
}

#[test]
fn coordinates_are_clamped_and_never_wrap() {
    let far = [i32::MIN, -129, -128, -127, 126, 127, 128, i32::MAX];
    for (given, kept) in far.into_iter().zip([-128, -128, -128, -127, 126, 127, 127, 127]) {
        let piece = Piece::new(Kind::T, East, given, given);
        assert_eq!((piece.x(), piece.y()), (kept, kept));
    }
    let moved = Piece::new(Kind::T, East, 5, -5).moved(i32::MAX, i32::MIN);
    assert_eq!(moved, Piece::new(Kind::T, East, 127, -128));
}

#[test]
fn every_preset_has_its_shapes_spawns_and_previews() {
    for (set, model) in PRESETS.iter() {
        assert!(set.kinds().map(Kind::index).eq(0..model.defs.len()));
        for (kind, expected) in set.kinds().zip(&model.defs) {
            let def = set.get(kind).unwrap();
            let states = Orientation::ALL.map(|facing| sorted(def.shape().cells(facing)));
            assert_eq!((&states, def.blast()), (&expected.form.states, expected.blast));
            assert_eq!(sorted(set.preview(kind)), outline(states[0].iter().copied()));
            let size =
                set.preview(kind).fold((0, 0), |(w, h), (x, y)| (w.max(x + 1), h.max(y + 1)));
            assert_eq!(set.preview_size(kind), size);
            assert_eq!(
                spawn(&set.with_first_drop(false), &Board::EMPTY, kind),
                model.entry(&Grid::from_fn(|_, _| false), kind)
            );
            let empty = Grid::from_fn(|_, _| false);
            assert_eq!(spawn(set, &Board::EMPTY, kind), model.spawn(&empty, kind, false));
        }
    }
}

#[test]
fn a_kind_that_the_set_lacks_has_no_cells_and_no_spawn() {
    let (set, eighth) = (PieceSet::SRS, Kind::new(7).unwrap());
    assert_eq!((set.get(eighth), spawn(&set, &Board::EMPTY, eighth)), (None, None));
    assert_eq!(set.preview_size(eighth), (0, 0));
    assert_eq!(set.preview(eighth).len() + set.cells(Piece::new(eighth, North, 0, 0)).len(), 0);
}

#[test]
fn the_pentominoes_are_the_18_one_sided_ones() {
    let mut seen = BTreeSet::new();
    for def in PieceSet::PENTOMINOES.defs() {
        let cells = sorted(def.shape().cells(North));
        let mut joined = BTreeSet::from([cells[0]]);
        for &(x, y) in cells.iter().cycle().take(25) {
            if joined.iter().any(|&(a, b)| (a - x).abs() + (b - y).abs() == 1) {
                joined.insert((x, y));
            }
        }
        assert_eq!((cells.len(), joined.len()), (5, 5), "{cells:?}");
        let turns = Orientation::ALL.map(|facing| outline(def.shape().cells(facing)));
        assert!(seen.insert(turns.into_iter().min()), "{cells:?} is there twice");
    }
    assert_eq!(seen.len(), 18);
}

#[test]
fn a_new_piece_spawns_left_of_centre_and_drops_into_view() {
    let first_cells = ["#", "##", "###", "####", "#####", "..#/...", "#/#/#"].map(|picture| {
        let defs = [def(picture)];
        let set = PieceSet::new(&defs).unwrap();
        set.cells(spawn(&set, &Board::EMPTY, Kind::I).unwrap()).next().unwrap()
    });
    assert_eq!(first_cells, [(4, 19), (4, 19), (3, 19), (3, 19), (2, 19), (4, 19), (4, 21)]);
    assert_eq!(def("#").kicks(), &Kicks::NONE);
}

#[test]
fn a_new_set_has_t_spins() {
    let set = PieceSet::new(PieceSet::SRS.defs()).unwrap();
    assert_eq!(set, set.with_spin_rule(SpinRule::TSpins));
}

#[test]
fn a_set_has_half_turns_if_any_piece_has_one() {
    let kicks = Kicks::NONE.with_tests(West, Turn::Half, &[(0, 0)]).unwrap();
    let defs = [def("##"), def("##").with_kicks(&kicks)];
    let allows =
        |defs| Rules::GUIDELINE.with_pieces(PieceSet::new(defs).unwrap()).allows(Button::HalfTurn);
    assert_eq!([allows(&defs[..1]), allows(&defs)], [false, true]);
}

#[test]
fn every_cell_of_a_spawn_is_on_the_board() {
    let t = def(".#./###");
    for (x, y) in [(0, -1), (7, -1), (0, 37), (7, 37)] {
        assert_eq!(t.with_spawn(x, y).err(), None);
    }
    for (x, y) in
        [(-1, 5), (8, 5), (3, -2), (3, 38), (65_539, 5), (3, 65_541), (i32::MAX, i32::MIN)]
    {
        assert_eq!(t.with_spawn(x, y), Err(SpawnOutsideBoard), "({x}, {y})");
    }
    let refused = |rows| PieceSet::SRS.with_spawn_offset(rows).err();
    assert_eq!([-20, 18].map(refused), [None; 2]);
    assert_eq!([-21, 19, 256, i32::MIN, i32::MAX].map(refused), [Some(SpawnOutsideBoard); 5]);
}

#[test]
fn a_spawn_offset_replaces_the_one_before() {
    let set = PieceSet::SRS.with_spawn_offset(5).unwrap().with_spawn_offset(1).unwrap();
    assert_eq!(spawn(&set, &Board::EMPTY, Kind::O), Some(Piece::new(Kind::O, North, 4, 20)));
}

#[test]
fn the_corner_rule_needs_a_box_of_three() {
    let errors = ["##", "###", "####"].map(|picture| def(picture).with_corner_spins().err());
    assert_eq!(errors, [Some(CornersNeedThreeByThree), None, Some(CornersNeedThreeByThree)]);
}

#[test]
fn a_bomb_is_one_cell_with_a_radius_of_at_most_3() {
    let blast = |def: PieceDef<'_>, radius| def.with_blast(radius).map(|def| def.blast());
    assert_eq!([0, 3].map(|radius| blast(def(".#"), radius)), [Ok(Some(0)), Ok(Some(3))]);
    let grows = PieceDef::new(Shape::from_states("#:#:#:##").unwrap());
    for (def, radius) in [(def("#"), 4), (def("#"), 255), (def("##"), 1), (grows, 1)] {
        assert_eq!(blast(def, radius), Err(UnsupportedBlast));
    }
}

#[test]
fn a_set_has_1_to_32_pieces() {
    let defs = [def("#"); 33];
    let last = [0, 1, 32, 33].map(|count| PieceSet::new(&defs[..count]).map(|s| s.kinds().last()));
    assert_eq!(last, [Err(PieceCount), Ok(Kind::new(0)), Ok(Kind::new(31)), Err(PieceCount)]);
}

#[test]
fn each_error_says_what_is_wrong() {
    let messages = [
        (RulesError::EmptyShape, "no filled cell"),
        (RulesError::RaggedPicture, "differ in length"),
        (RulesError::ShapeTooLarge, "5 x 5"),
        (RulesError::UnknownPictureCharacter('o'), "'o' is not allowed: a picture takes # X 1"),
        (RulesError::StateCount, "1, 2 or 4 states"),
        (RulesError::ShapeCount, "number of shapes"),
        (RulesError::TooManyKicks, "12 tests"),
        (RulesError::KickTooFar, "8 cells"),
        (RulesError::NoSuchKick, "no test with that index"),
        (SpawnOutsideBoard, "spawn outside"),
        (CornersNeedThreeByThree, "3 x 3"),
        (UnsupportedBlast, "one-cell shape and a radius of at most 3"),
        (PieceCount, "1 to 32 pieces"),
        (RulesError::EmptyBag, "no kinds"),
        (RulesError::BagTooLarge, "48 pieces"),
        (RulesError::SequenceTooLong, "256 pieces"),
        (RulesError::UnknownPieceLetter('Q'), "I J L O S T Z"),
        (RulesError::UnknownPieceLetter('\u{7}'), r"'\u{7}'"),
    ];
    for (error, words) in messages {
        assert!(error.to_string().contains(words), "{error:?}: {error}");
    }
}

#[test]
fn cells_print_as_a_list() {
    assert_eq!(format!("{:?}", PieceSet::SRS.preview(Kind::O)), "[(0, 1), (0, 0), (1, 1), (1, 0)]");
}
