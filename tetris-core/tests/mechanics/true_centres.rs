use std::collections::BTreeSet;

use tetris_core::{Kind, Orientation, Piece, PieceDef, PieceSet, Rules, Shape, TrueCentre};

/// The cells around the centre, facing north.
const OFFSETS: [(Kind, [(i32, i32); 3]); 7] = [
    (Kind::T, [(-1, 0), (1, 0), (0, 1)]),
    (Kind::J, [(-1, 0), (1, 0), (-1, 1)]),
    (Kind::L, [(-1, 0), (1, 0), (1, 1)]),
    (Kind::S, [(-1, 0), (0, 1), (1, 1)]),
    (Kind::Z, [(1, 0), (0, 1), (-1, 1)]),
    (Kind::I, [(-1, 0), (1, 0), (2, 0)]),
    (Kind::O, [(1, 0), (0, 1), (1, 1)]),
];

/// Each tetromino in each orientation at one centre, with the cells that it stands for.
fn centres_at(x: i32, y: i32) -> Vec<(TrueCentre, BTreeSet<(i32, i32)>)> {
    let mut centres = Vec::new();
    for (kind, mut offsets) in OFFSETS {
        for orientation in Orientation::ALL {
            let cells = offsets.iter().map(|(dx, dy)| (x + dx, y + dy)).chain([(x, y)]);
            centres.push((TrueCentre { kind, orientation, x, y }, cells.collect()));
            offsets = offsets.map(|(dx, dy)| (dy, -dx));
        }
    }
    centres
}

#[test]
fn a_centre_names_the_same_cells_in_every_set_of_tetrominoes() {
    for rules in Rules::PRESETS.iter().filter(|rules| rules.name() != "pentomino") {
        let set = rules.pieces();
        for (centre, cells) in [(4, 20), (0, 0), (-7, 45)].map(|(x, y)| centres_at(x, y)).concat() {
            let piece = centre.to_piece(set).unwrap();
            assert_eq!(BTreeSet::from_iter(set.cells(piece)), cells, "{} {centre:?}", rules.name());
            assert_eq!(TrueCentre::from_piece(set, piece), Some(centre), "{}", rules.name());
        }
    }
}

#[test]
fn an_orientation_changes_only_where_the_set_draws_it_otherwise() {
    for (centre, _) in centres_at(4, 2) {
        let facing = |set| centre.to_piece(&set).unwrap().orientation();
        assert_eq!(facing(PieceSet::SRS), centre.orientation);
        let spawns_upside_down = [Kind::J, Kind::L, Kind::T].contains(&centre.kind);
        for set in [PieceSet::NES, PieceSet::ARS] {
            assert_eq!(facing(set) != centre.orientation, spawns_upside_down, "{centre:?}");
        }
    }
}

#[test]
fn only_tetrominoes_have_centres() {
    let (pentominoes, with_bomb) = (PieceSet::PENTOMINOES, *Rules::BOMB.pieces());
    let others = pentominoes.kinds().map(|kind| (pentominoes, kind));
    for (set, kind) in others.chain([(with_bomb, Kind::new(7).unwrap())]) {
        for orientation in Orientation::ALL {
            assert_eq!(TrueCentre::from_piece(&set, Piece::new(kind, orientation, 4, 2)), None);
            assert_eq!(TrueCentre { kind, orientation, x: 4, y: 2 }.to_piece(&set), None);
        }
    }
}

#[test]
fn a_set_has_no_piece_for_a_kind_or_a_shape_that_it_lacks() {
    let flat_bar = [PieceDef::new(Shape::from_states("####").unwrap())];
    let set = PieceSet::new(&flat_bar).unwrap();
    for (centre, cells) in centres_at(4, 2) {
        let is_flat = cells.iter().all(|&(_, y)| y == 2);
        assert_eq!(centre.to_piece(&set).is_some(), is_flat, "{centre:?}");
    }
}

#[test]
fn a_centre_too_far_away_is_refused_and_not_moved() {
    for far in [i32::MIN, -129, 130, i32::MAX] {
        for (centre, _) in centres_at(4, 2) {
            assert_eq!(TrueCentre { x: far, ..centre }.to_piece(&PieceSet::SRS), None);
            assert_eq!(TrueCentre { y: far, ..centre }.to_piece(&PieceSet::SRS), None);
        }
    }
}
