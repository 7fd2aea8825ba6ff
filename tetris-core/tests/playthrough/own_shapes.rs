//! A player's own pieces, typed as one line.

use tetris_core::{
    Board, Button, Game, Orientation, OwnedRules, Piece, Rules, RulesError, ShapesError, Turn,
    fits, rotate,
};

fn with_shapes(preset: Rules<'_>, text: &str) -> Result<OwnedRules, ShapesError> {
    OwnedRules::from(preset).with_shapes(text)
}

#[test]
fn a_bad_shape_is_refused_by_its_number() {
    let refusal = |text: &str| with_shapes(Rules::GUIDELINE, text).unwrap_err();
    let ragged = refusal("11 * 11|1");
    assert_eq!((ragged.shape, ragged.cause), (Some(2), RulesError::RaggedPicture));
    assert_eq!(refusal(&["1"; 33].join("*")), RulesError::PieceCount.into());
    assert!(!refusal("1\u{1b}").to_string().contains('\u{1b}'));
}

#[test]
fn pasted_shapes_are_those_of_the_clean_text() {
    let pasted = with_shapes(Rules::GUIDELINE, "\u{feff}.#.\r\n# # #\r\n * xx : X/X/").unwrap();
    assert_eq!(Ok(pasted), with_shapes(Rules::GUIDELINE, "010|111*11:1|1"));
}

#[test]
fn every_preset_deals_all_own_shapes_and_no_others() {
    for (&preset, count) in Rules::PRESETS.iter().flat_map(|preset| [(preset, 2), (preset, 9)]) {
        let rules = with_shapes(preset, &vec!["11:1|1"; count].join("*")).unwrap();
        let rules = rules.get();
        let last = (0..100).map(|seed| Game::new(rules, seed).piece().unwrap().kind().index());
        assert_eq!(last.max(), Some(count - 1), "{}", preset.name());
        assert_eq!(rules.allows(Button::HalfTurn), preset.allows(Button::HalfTurn));
    }
}

#[test]
fn own_shapes_turn_at_the_walls_and_on_the_floor() {
    let shapes = "11111:1|1|1|1|1 * 1111:01|01|01|01 * 011|110:010|011|001";
    let rules = with_shapes(Rules::GUIDELINE, shapes).unwrap();
    let set = rules.get().pieces();
    let places = (-4..10).flat_map(|x| (-4..5).map(move |y| (x, y)));
    for (kind, (x, y)) in places.flat_map(|place| set.kinds().map(move |kind| (kind, place))) {
        let pieces = Orientation::ALL.map(|orientation| Piece::new(kind, orientation, x, y));
        for piece in pieces.into_iter().filter(|&piece| fits(set, &Board::EMPTY, piece)) {
            assert!(rotate(set, &Board::EMPTY, piece, Turn::Clockwise).is_some(), "{piece:?}");
        }
    }
}

#[test]
fn the_well_must_hold_the_shapes() {
    let narrow = Rules::GUIDELINE.with_well("4x8".parse().unwrap()).unwrap();
    assert_eq!(with_shapes(narrow, "1111").unwrap().get().well(), narrow.well());
    assert_eq!(with_shapes(narrow, "11111"), Err(RulesError::SpawnOutsideBoard.into()));
}
