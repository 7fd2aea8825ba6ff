use tetris_core::{
    Board, Button, Game, Goal, Mode, Orientation, Piece, Rules, RulesError, Span, Turn, fits,
    rotate,
};
use tetris_modes::NamedMode;
use tetris_options::OptionError::*;
use tetris_options::{Choices, OwnHandling, Shapes, parse_time};

fn with_shapes<'a>(preset: Rules<'a>, shapes: &'a Shapes) -> Choices<'a> {
    Choices { shapes: Some(shapes), ..Choices::new(preset) }
}

#[test]
fn a_time_reads_the_same_in_every_unit() {
    for text in
        ["100", "100ms", "6f", "6 Frames", "0.1s", "0,1 s", ".1s", "\u{feff}100\u{a0}MS\r\n"]
    {
        assert_eq!(parse_time(text), Ok(Span::millis(100)), "{text:?}");
    }
    assert_eq!(parse_time("7f"), Ok(Span::frames(7)));
    assert_eq!(parse_time("16,667"), Ok(Span::micros(16_667)));
    assert_eq!(parse_time("0"), Ok(Span::ZERO));
    assert_eq!(parse_time("300f"), Ok(Span::seconds(5)));
}

#[test]
fn a_bad_time_is_refused_with_its_cause() {
    for text in ["", ".", "ms", "1.2.3", "1 000", "1e3", "5min", "6f 2f"] {
        assert_eq!(parse_time(text), Err(Rules(RulesError::TimeText)), "{text:?}");
    }
    assert_eq!(parse_time("-1"), Err(Rules(RulesError::NegativeTime)));
    assert_eq!(parse_time("1,000"), Err(Rules(RulesError::AmbiguousTime)));
    assert_eq!(parse_time("5001"), Err(TimeTooLong));
    assert_eq!(parse_time(&"9".repeat(30)), Err(TimeTooLong));
}

#[test]
fn an_own_handling_changes_only_what_was_chosen() {
    let own = OwnHandling { arr: Some(Span::ZERO), ..OwnHandling::default() };
    assert_eq!(own.over(Rules::NES.handling()), Ok(Rules::NES.handling().with_arr(Span::ZERO)));
}

#[test]
fn a_bad_shape_is_refused_by_its_number() {
    assert_eq!("11 * 11|1".parse::<Shapes>(), Err(Shape(2, RulesError::RaggedPicture)));
    assert_eq!(["1"; 33].join("*").parse::<Shapes>(), Err(Rules(RulesError::PieceCount)));
    assert!(!"1\u{1b}".parse::<Shapes>().unwrap_err().to_string().contains('\u{1b}'));
}

#[test]
fn shapes_print_in_one_spelling() {
    let typed: Shapes = "\u{feff}.#.\r\n# # #\r\n * xx : X/X/".parse().unwrap();
    assert_eq!(typed.to_string(), "010|111*11:1|1");
    assert_eq!(typed.to_string().parse(), Ok(typed));
}

#[test]
fn every_preset_deals_all_own_shapes_and_no_others() {
    for (&preset, count) in Rules::PRESETS.iter().flat_map(|preset| [(preset, 2), (preset, 9)]) {
        let shapes = vec!["11:1|1"; count].join("*").parse().unwrap();
        let rules = with_shapes(preset, &shapes).rules().unwrap();
        let last = (0..100).map(|seed| Game::new(&rules, seed).piece().unwrap().kind().index());
        assert_eq!(last.max(), Some(count - 1), "{}", preset.name());
        assert_eq!(rules.allows(Button::HalfTurn), preset.allows(Button::HalfTurn));
    }
}

#[test]
fn own_shapes_turn_at_the_walls_and_on_the_floor() {
    let shapes = "11111:1|1|1|1|1 * 1111:01|01|01|01 * 011|110:010|011|001".parse().unwrap();
    let rules = with_shapes(Rules::GUIDELINE, &shapes).rules().unwrap();
    let set = rules.pieces();
    let places = (-4..10).flat_map(|x| (-4..5).map(move |y| (x, y)));
    for (kind, (x, y)) in places.flat_map(|place| set.kinds().map(move |kind| (kind, place))) {
        let pieces = Orientation::ALL.map(|orientation| Piece::new(kind, orientation, x, y));
        for piece in pieces.into_iter().filter(|&piece| fits(set, &Board::EMPTY, piece)) {
            assert!(rotate(set, &Board::EMPTY, piece, Turn::Clockwise).is_some(), "{piece:?}");
        }
    }
}

#[test]
fn a_well_must_hold_the_pieces_that_are_played() {
    let (narrow, shapes) = ("4x8".parse().unwrap(), "11".parse().unwrap());
    let choices = Choices { well: Some(narrow), ..with_shapes(Rules::PENTOMINO, &shapes) };
    assert_eq!(choices.rules().map(|rules| rules.well()), Ok(narrow));
    assert_eq!(Choices { shapes: None, ..choices }.rules(), Err(PieceTooWide(5, narrow)));
}

#[test]
fn a_choice_is_kept_or_refused_but_never_overridden() {
    let [matrix, four_wide, zen] = ["Matrix", "four wide", "zen"].map(|name| name.parse().unwrap());
    let mode = |mode| Choices { mode: Some(mode), ..Choices::new(Rules::GUIDELINE) };
    let rules = Choices { level: Some(5), goal: Some(Goal::Lines(40)), ..mode(&matrix) }.rules();
    let rules = tetris_modes::named("matrix").rules(rules.unwrap()).unwrap();
    assert_eq!((rules.start_level(), rules.goal(), rules.well().width()), (5, Goal::Lines(40), 8));
    let wide = Choices { well: "10x20".parse().ok(), ..mode(&matrix) };
    assert_eq!(wide.rules(), Err(WellOfMode(rules.well())));
    assert_eq!(Choices { level: Some(9), ..mode(&four_wide) }.rules(), Err(LevelOfMode(1)));
    assert_eq!(Choices { level: Some(0), ..mode(&zen) }.rules(), Err(LevelTooLow(1)));
    assert!("sprint".parse::<NamedMode>().unwrap_err().starts_with("the modes are dig, "));
}
