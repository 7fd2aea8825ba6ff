//! Games in wells of every size. The moves and the search in them are in `mechanics`.

use tetris_core::Button::{HardDrop, Left};
use tetris_core::{
    Edit, EditError, Field, Game, GameOver, Gravity, Kind, PieceDef, PieceSet, Rules, RulesError,
    Sequence, Shape, Span, Well, placements, spawn,
};

use crate::support::{Player, STILL, field, rows};

fn every_well() -> impl Iterator<Item = Well> {
    (4..=10).flat_map(|width| (4..=36).map(move |height| Well::new(width, height).unwrap()))
}

fn still(well: &str) -> Rules<'static> {
    STILL.with_well(well.parse().unwrap()).unwrap()
}

#[test]
fn a_well_is_read_as_people_write_it() {
    for text in ["8x16", " 8 X 16\r\n", "8×16", "8*16", "\u{feff}8\u{a0}x\u{a0}16"] {
        assert_eq!(
            text.parse::<Well>().map(|well| well.to_string()),
            Ok("8x16".into()),
            "{text:?}"
        );
    }
    for text in ["3x20", "11x20", "10x3", "10x37", "-8x16", "16x8"] {
        assert_eq!(text.parse::<Well>(), Err(RulesError::WellSize), "{text:?}");
    }
    for text in ["", "8", "8x", "8x16x2", "wide"] {
        assert_eq!(text.parse::<Well>(), Err(RulesError::WellText), "{text:?}");
    }
}

#[test]
fn in_every_well_every_piece_of_every_preset_spawns_at_its_top_and_near_its_middle() {
    for (preset, well) in
        Rules::PRESETS.iter().flat_map(|rules| every_well().map(move |well| (rules, well)))
    {
        let Ok(rules) = preset.with_debris(0).unwrap().with_well(well) else {
            assert_eq!((preset.name(), well.width()), ("pentomino", 4));
            continue;
        };
        let (set, board) = (rules.pieces(), *Game::new(&rules, 1).board());
        for kind in set.kinds() {
            let (xs, ys): (Vec<_>, Vec<_>) = set.cells(spawn(set, &board, kind).unwrap()).unzip();
            let gaps = (xs[0], well.width() - 1 - xs[xs.len() - 1]);
            assert!(gaps.0.abs_diff(gaps.1) <= 3, "{kind:?} in {well}");
            assert!(ys.iter().min().unwrap().abs_diff(well.height()) <= 2, "{kind:?} in {well}");
        }
    }
}

#[test]
fn the_order_of_the_builders_does_not_matter() {
    let well = Well::new(6, 12).unwrap();
    let first = STILL.with_well(well).unwrap().with_pieces(PieceSet::ARS);
    assert_eq!(first, STILL.with_pieces(PieceSet::ARS).with_well(well).unwrap());
    assert_eq!(first.with_well(Well::STANDARD), Ok(STILL.with_pieces(PieceSet::ARS)));
}

#[test]
fn a_well_refuses_pieces_and_debris_that_it_cannot_hold() {
    let small = Well::new(4, 4).unwrap();
    assert_eq!(Rules::PENTOMINO.with_well(small), Err(RulesError::SpawnOutsideBoard));
    assert_eq!(STILL.with_debris(5).unwrap().with_well(small), Err(RulesError::TooMuchDebris));
    assert_eq!(still("4x4").with_debris(5), Err(RulesError::TooMuchDebris));
}

#[test]
fn a_row_of_four_clears_and_the_walls_stand() {
    let mut player = Player::new(still("4x20"), "", "IIO");
    assert!(player.drop_after(&[]).clear().is_perfect());
    assert_eq!(player.drop_after(&[]).clear().combo(), Some(1));
    assert_eq!(placements(player.rules.pieces(), player.game.board(), Kind::O).len(), 3);
}

#[test]
fn garbage_and_debris_fill_just_the_well() {
    for well in every_well() {
        let rules = STILL.with_well(well).unwrap().with_garbage_messiness(100).unwrap();
        let debris = *Game::new(&rules.with_debris(well.height() as u32).unwrap(), 1).board();
        assert_eq!((debris.width(), debris.height()), (well.width(), well.height()));
        assert!(debris.to_string().lines().all(|row| row.contains('#') && row.contains('.')));

        let game = Player::new(rules, "", "OO").game;
        let mut game = game.with_garbage_seed(well.height() as u64);
        game.receive_garbage(8);
        game.advance(&rules, HardDrop.into());
        let cells = game.board().rows().map(u16::count_ones);
        assert_eq!(cells[..8], [well.width() as u32 - 1; 8]);
    }
}

#[test]
fn lock_out_is_above_the_rows_of_the_well() {
    for (well, stack, ending) in
        [("8x16", 15, None), ("8x16", 16, Some(GameOver::LockOut)), ("8x36", 35, None)]
    {
        let mut player = Player::new(still(well), &rows("#####.....", stack), "OO");
        player.taps(&[Left, Left, Left]);
        assert_eq!(player.tap(HardDrop).game_over(), ending, "{well} {stack}");
    }
}

#[test]
fn the_view_shows_just_the_well() {
    let player = Player::new(still("5x4"), "##.#......", "T");
    assert_eq!(player.game.view(&player.rules).to_string(), ".TTT.\n..:..\n.:::.\n##.#.");
}

#[test]
fn twenty_g_goes_through_the_tallest_well_at_once() {
    let rules = still("10x36").with_gravity(Gravity::linear(Span::ZERO, Span::ZERO, Span::ZERO));
    assert_eq!(Player::new(rules, "", "O").piece().y(), 0);
}

#[test]
fn blocks_beside_the_well_are_refused_by_an_edit_and_left_out_at_the_start() {
    let (rules, wide) = (still("4x20"), field("#.......T."));
    let mut game = Game::from_position(&rules, wide, Sequence::new(&[Kind::O]).unwrap());
    assert_eq!(Ok(*game.field()), Field::from_picture(rules.well(), "#..."));
    assert_eq!(game.edit(&rules, Edit::Field(wide)), Err(EditError::OutsideWell));
    let refusal = wide.in_well(rules.well()).unwrap_err();
    assert_eq!(refusal.to_string(), "(8, 0) is outside the 4 x 40 board");
}

#[test]
fn a_picture_must_be_as_wide_as_its_well() {
    let error =
        |text| Field::from_picture(Well::new(4, 20).unwrap(), text).unwrap_err().to_string();
    assert_eq!(error("##."), "line 1, column 4: the row has fewer than 4 cells");
    assert_eq!(error("#.......##"), "line 1, column 5: the row has more than 4 cells");
}

#[test]
fn the_header_gives_a_preset_with_its_well() {
    for well in every_well() {
        let rules = Rules::NES.with_start_level(9).with_well(well).unwrap();
        let game = Game::new(&rules, 1);
        let saved = game.save(&rules, &mut [0; 1024]).unwrap().to_vec();
        assert_eq!((Rules::from_header(&saved), Game::load(&rules, &saved)), (Ok(rules), Ok(game)));
    }
}

#[test]
fn a_spawn_that_would_leave_the_board_stops_at_the_wall_the_floor_or_the_top() {
    let square = PieceDef::new(Shape::from_picture("## / ##").unwrap());
    for (usual, well, expected) in
        [((8, 20), "4x20", (2, 20)), ((0, 5), "4x4", (0, 0)), ((4, 30), "10x36", (4, 38))]
    {
        let defs = [square.with_spawn(usual.0, usual.1).unwrap()];
        let set = PieceSet::new(&defs).unwrap().with_first_drop(false);
        let rules = STILL.with_pieces(set).with_well(well.parse().unwrap()).unwrap();
        let piece = Game::new(&rules, 1).piece().unwrap();
        assert_eq!((piece.x(), piece.y()), expected, "{well}");
    }
}
