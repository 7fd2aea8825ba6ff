//! What sets each preset apart, beyond its timing and its points.

use std::collections::BTreeSet;

use tetris_core::Button::{self, *};
use tetris_core::{
    Bag, Block, Field, Game, Goal, History, Kind, NesRandomizer, Orientation, PieceSet, Randomizer,
    Rules, Sequence, SevenBag, Span, Turn, Uniform,
};

use crate::support::{Player, field, rows};

fn bomber(picture: &str) -> Player<'static> {
    Player::with_queue(Rules::BOMB, picture, Sequence::new(&[Kind::new(7).unwrap(); 2]).unwrap())
}

fn deal(mut randomizer: impl Randomizer) -> Vec<Kind> {
    (0..72).map(|_| randomizer.next_kind().unwrap()).collect()
}

#[test]
fn presets_are_found_by_name() {
    let names = Vec::from_iter(Rules::PRESETS.iter().map(Rules::name));
    assert_eq!(
        names.join(" "),
        "guideline modern casual basic bomb pentomino nes arcade league league-2"
    );
    for rules in Rules::PRESETS {
        assert_eq!(Rules::preset(&rules.name().to_uppercase()), Some(*rules));
        assert_eq!((rules.tick(), rules.goal()), (Span::frames(1), Goal::Endless));
    }
    assert_eq!(Rules::preset("guide"), None);
}

#[test]
fn each_preset_has_its_previews_ghost_start_and_buttons() {
    let presets: [(_, _, _, _, _, &[Button]); 9] = [
        (Rules::GUIDELINE, 5, true, 1, 0, &[HalfTurn]),
        (Rules::MODERN, 5, true, 1, 0, &[]),
        (Rules::CASUAL, 3, true, 1, 0, &[HalfTurn, Hold]),
        (Rules::BASIC, 1, false, 1, 4, &[HalfTurn, Hold]),
        (Rules::BOMB, 3, true, 1, 0, &[HalfTurn, Hold]),
        (Rules::PENTOMINO, 5, true, 1, 0, &[HalfTurn]),
        (Rules::NES, 1, false, 0, 0, &[SonicDrop, HardDrop, HalfTurn, Hold]),
        (Rules::ARCADE, 1, false, 0, 0, &[HardDrop, HalfTurn, Hold]),
        (Rules::LEAGUE, 5, true, 1, 0, &[]),
    ];
    for (rules, previews, ghost, level, debris, off) in presets {
        let game = Game::new(&rules, 1);
        assert_eq!((rules.previews(), game.previews().len()), (previews, previews));
        assert_eq!(game.ghost(&rules).is_some(), ghost);
        assert_eq!((rules.start_level(), game.level()), (level, level));
        assert_eq!(game.board().height(), debris);
        assert!(Button::ALL.iter().filter(|&&button| !rules.allows(button)).eq(off));
    }
}

#[test]
fn each_preset_has_its_pieces() {
    assert_eq!(Rules::GUIDELINE.pieces(), &PieceSet::SRS);
    assert_eq!(Rules::MODERN.pieces().defs(), PieceSet::SRS_PLUS.defs());
    assert_eq!(Rules::PENTOMINO.pieces(), &PieceSet::PENTOMINOES);
    assert_eq!(Rules::NES.pieces(), &PieceSet::NES);
    assert_eq!(Rules::ARCADE.pieces(), &PieceSet::ARS);
    assert_eq!(&Rules::BOMB.pieces().defs()[..7], Rules::CASUAL.pieces().defs());
    let sideways = [(0, 0), (-1, 0), (1, 0), (-2, 0), (2, 0)];
    for (rules, tests) in [(Rules::CASUAL, &sideways[..]), (Rules::BASIC, &[(0, 0)])] {
        for (def, srs) in rules.pieces().defs().iter().zip(PieceSet::SRS.defs()) {
            assert_eq!(def.shape(), srs.shape());
            for from in Orientation::ALL {
                assert_eq!(
                    Turn::ALL.map(|turn| def.kicks().tests(from, turn)),
                    [tests, &[], tests]
                );
            }
        }
    }
}

#[test]
fn each_preset_has_its_randomizer() {
    let bag =
        |rules: Rules<'_>| deal(Bag::new(&Vec::from_iter(rules.pieces().kinds()), 8).unwrap());
    for (rules, pieces, kinds) in [
        (Rules::GUIDELINE, deal(SevenBag::new(8)), 7),
        (Rules::MODERN, deal(SevenBag::new(8)), 7),
        (Rules::CASUAL, deal(SevenBag::new(8)), 7),
        (Rules::BASIC, deal(Uniform::new(7, 8).unwrap()), 7),
        (Rules::BOMB, bag(Rules::BOMB), 8),
        (Rules::PENTOMINO, bag(Rules::PENTOMINO), 18),
        (Rules::NES, deal(NesRandomizer::new(8)), 7),
        (Rules::ARCADE, deal(History::new(4, 8)), 7),
    ] {
        assert_eq!(deal(rules.randomizer(8)), pieces, "{}", rules.name());
        assert_eq!(BTreeSet::from_iter(pieces).len(), kinds);
    }
}

#[test]
fn debris_comes_from_the_seed() {
    assert_eq!(Game::new(&Rules::BASIC, 6).field(), &Field::debris(4, 6));
    assert_ne!(Game::new(&Rules::BASIC, 6).field(), Game::new(&Rules::BASIC, 7).field());
    let deepest = Rules::GUIDELINE.with_debris(20).unwrap();
    assert_eq!(Game::new(&deepest, 6).field(), &Field::debris(20, 6));
}

#[test]
fn a_bomb_destroys_its_neighbours_and_nothing_falls() {
    let mut player = bomber(
        "
        ...L.J....
        ..LL.JJ...
        ..L...J...
        ..SSTZZ...
        ..IIII....",
    );
    assert!(!player.tap(Clockwise).turned());
    let lock = player.drop_after(&[]);
    let gone = [(3, 1), (3, 3), (4, 1), (4, 2), (5, 1), (5, 3)];
    assert_eq!(BTreeSet::from_iter(lock.destroyed()), gone.into());
    let left = "
        ...L.J....
        ..L...J...
        ..L...J...
        ..S...Z...
        ..IIII....";
    assert_eq!((player.game.field(), lock.points()), (&field(left), 0));
}

#[test]
fn a_bomb_completes_no_row_and_stops_at_the_walls() {
    let mut player = bomber(".#########");
    let lock = player.drop_after(&[Left; 4]);
    assert_eq!((Vec::from_iter(lock.destroyed()), lock.rows().len()), (vec![(0, 0), (1, 0)], 0));
    assert_eq!(player.game.field(), &field("..########"));
}

#[test]
fn a_bomb_above_the_visible_rows_does_not_lock_out() {
    let mut player = bomber(&rows("....#.....", 20));
    assert_eq!(player.tap(HardDrop).game_over(), None);
    assert_eq!(player.game.board().height(), 19);
}

#[test]
fn other_pieces_destroy_nothing() {
    let mut player = Player::new(Rules::BOMB, "...#......", "O");
    assert_eq!(player.drop_after(&[]).destroyed().len(), 0);
    assert_eq!(player.game.field().get(4, 0), Some(Block::Piece(Kind::O)));
}

#[test]
fn the_long_pentomino_clears_five_lines() {
    let bar = Sequence::new(&[Kind::new(2).unwrap(); 2]).unwrap();
    let rules = Rules::PENTOMINO.with_clear_delay(Span::ZERO);
    let mut player = Player::with_queue(rules, &rows("####.#####", 11), bar);
    for (points, attack) in [(1200, 6), (1800 + 50, 7)] {
        let lock = player.drop_after(&[Clockwise]);
        assert!(lock.rows().into_iter().eq(0..5));
        assert_eq!((lock.clear().lines(), lock.points(), lock.attack()), (5, points, attack));
    }
}

#[test]
fn nes_and_arcade_pieces_spawn_inside_the_visible_rows() {
    let cells = |rules: Rules<'_>, queue| {
        let piece = Player::new(rules, "", queue).piece();
        BTreeSet::from_iter(rules.pieces().cells(piece))
    };
    assert_eq!(cells(Rules::NES, "T"), [(4, 19), (5, 19), (6, 19), (5, 18)].into());
    assert_eq!(cells(Rules::ARCADE, "T"), [(3, 19), (4, 19), (5, 19), (4, 18)].into());
    for rules in [Rules::NES, Rules::ARCADE] {
        assert_eq!(cells(rules, "I"), [(3, 19), (4, 19), (5, 19), (6, 19)].into());
        assert_eq!(cells(rules, "O"), [(4, 19), (5, 19), (4, 18), (5, 18)].into());
    }
}
