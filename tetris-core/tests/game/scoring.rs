//! Points, chains and levels.

use tetris_core::Button::{self, *};
use tetris_core::{
    Clear, Deal, Game, Gravity, Levels, Multiplier, PieceDef, PieceSet, Rules, Scoring, Shape,
    Span, Spin,
};

use crate::support::{Player, SINGLE, STILL, rows};

pub const SLOT: &str = "
    ...#......
    ###...####
    ####.#####";
pub const INTO_SLOT: &[Button] = &[Clockwise, SonicDrop, Clockwise];
pub const INTO_WELL: &[Button] = &[Clockwise];

/// A shaft that an upright I drops into from its spawn.
pub fn well(depth: usize) -> String {
    rows("#####.####", depth)
}

fn by_lines(scoring: &Scoring<'_>, spin: Spin, level: u32) -> [u64; 7] {
    [0, 1, 2, 3, 4, 5, 6].map(|lines| scoring.points(Clear::new(lines, spin), level))
}

#[test]
fn the_guideline_table_entry_by_entry() {
    for (spin, points) in [
        (Spin::None, [0, 100, 300, 500, 800, 800, 800]),
        (Spin::Mini, [100, 200, 400, 800, 800, 800, 800]),
        (Spin::Full, [400, 800, 1200, 1600, 1600, 1600, 1600]),
    ] {
        assert_eq!(by_lines(&Scoring::GUIDELINE, spin, 0), points);
        assert_eq!(by_lines(&Scoring::GUIDELINE, spin, 1), points);
        assert_eq!(by_lines(&Scoring::GUIDELINE, spin, 7), points.map(|points| 7 * points));
        assert_eq!(by_lines(&Scoring::NONE, spin, 7), [0; 7]);
    }
    assert_eq!(Scoring::GUIDELINE.lines(Spin::Mini), [100, 200, 400, 800]);
}

#[test]
fn each_preset_has_its_points() {
    // At level 2: by lines, for a combo of 3, and for a row of soft and of hard drop.
    for (rules, lines, combo, drops) in [
        (Rules::GUIDELINE, [0, 200, 600, 1000, 1600, 1600, 1600], 300, (1, 2)),
        (Rules::MODERN, [0, 200, 600, 1000, 1600, 1600, 1600], 300, (1, 2)),
        (Rules::CASUAL, [0, 200, 600, 1000, 1600, 2400, 2400], 300, (1, 2)),
        (Rules::BOMB, [0, 200, 600, 1000, 1600, 2400, 2400], 300, (1, 2)),
        (Rules::PENTOMINO, [0, 200, 600, 1000, 1600, 2400, 2400], 300, (1, 2)),
        (Rules::BASIC, [1, 11, 21, 31, 41, 41, 41], 0, (0, 0)),
        (Rules::NES, [0, 120, 300, 900, 3600, 3600, 3600], 0, (1, 0)),
        (Rules::ARCADE, [0, 100, 300, 500, 800, 800, 800], 150, (1, 0)),
    ] {
        let scoring = rules.scoring();
        assert_eq!(by_lines(scoring, Spin::None, 2), lines, "{}", rules.name());
        assert_eq!(scoring.points(Clear::new(1, Spin::None).with_combo(3), 2), lines[1] + combo);
        assert_eq!((scoring.soft_drop(), scoring.hard_drop()), drops);
    }
}

#[test]
fn a_perfect_clear_adds_to_the_line_value() {
    let perfect = |lines, spin, chained| {
        let clear = Clear::new(lines, spin).with_perfect(true).with_back_to_back(chained);
        Scoring::GUIDELINE.points(clear, 2) / 2
    };
    assert_eq!([1, 2, 3, 4].map(|n| perfect(n, Spin::None, false)), [900, 1500, 2300, 2800]);
    assert_eq!([1, 2, 3].map(|n| perfect(n, Spin::Full, true)), [2000, 3000, 4200]);
    assert_eq!(perfect(4, Spin::None, true), 1200 + 3200);
}

#[test]
fn back_to_back_multiplies_the_line_value_alone() {
    let clear = Clear::new(4, Spin::None).with_back_to_back(true).with_combo(2);
    assert_eq!(Scoring::GUIDELINE.points(clear, 1), 1200 + 100);
    assert_eq!(Scoring::GUIDELINE.with_back_to_back_percent(None).points(clear, 1), 800 + 100);
}

#[test]
fn every_part_of_a_table_can_be_replaced() {
    let table = Scoring::NONE
        .with_lines(Spin::Mini, &[0, 2])
        .with_back_to_back_percent(Some(300))
        .with_perfect_clears(&[10], &[20])
        .with_combo(100)
        .with_piece(1000);
    let clear = Clear::new(1, Spin::Mini).with_perfect(true).with_combo(4);
    assert_eq!(table.points(clear, 9), 1412);
    assert_eq!(table.points(clear.with_back_to_back(true), 9), 1426);
    assert_eq!(table.with_multiplier(Multiplier::Level).points(clear, 10), 14_120);
    assert_eq!(table.with_multiplier(Multiplier::NewLevelPlusOne).points(clear, 9), 14_120);
}

#[test]
fn a_lock_without_lines_has_no_bonus() {
    let clear = Clear::new(0, Spin::Full).with_combo(3).with_back_to_back(true).with_perfect(true);
    assert_eq!((clear.combo(), clear.is_back_to_back(), clear.is_perfect()), (None, false, false));
    assert_eq!(Scoring::GUIDELINE.points(clear, 1), 400);
}

#[test]
fn three_corners_with_both_front_ones_are_a_full_spin() {
    let mut player = Player::new(STILL, SLOT, "T");
    let lock = player.drop_after(INTO_SLOT);
    assert_eq!((lock.clear(), lock.points()), (Clear::new(2, Spin::Full), 1200));
    assert_eq!(player.game.score(), 1200 + 18);
}

#[test]
fn a_lock_is_named_after_its_spin_and_lines() {
    let name = |picture: &str, queue, buttons: &[Button]| {
        let lock = Player::new(STILL, picture, queue).drop_after(buttons);
        lock.name().map(|name| name.to_string())
    };
    assert_eq!(name("", "O", &[]), None);
    assert_eq!(name(SINGLE, "O", &[]).unwrap(), "single");
    assert_eq!(name(SLOT, "T", INTO_SLOT).unwrap(), "T-spin double");
    let into_corner = [Left, Left, Left, SonicDrop, Clockwise];
    assert_eq!(name(".########.", "T", &into_corner).unwrap(), "mini T-spin");
}

#[test]
fn tetrises_in_a_row_are_back_to_back_and_a_combo() {
    let mut player = Player::new(STILL.with_levels(Levels::Fixed).unwrap(), &well(12), "IIIO");
    assert_eq!((player.game.combo(), player.game.has_back_to_back()), (None, false));
    for (combo, points) in (0..).zip([800, 1200 + 50, 1200 + 100 + 3200]) {
        let lock = player.drop_after(INTO_WELL);
        let clear = Clear::new(4, Spin::None).with_combo(combo).with_back_to_back(combo > 0);
        assert_eq!((lock.clear(), lock.points()), (clear.with_perfect(combo == 2), points));
        assert_eq!((player.game.combo(), player.game.has_back_to_back()), (Some(combo), true));
    }
    player.drop_after(&[]);
    assert_eq!((player.game.combo(), player.game.has_back_to_back()), (None, true));
}

#[test]
fn a_plain_triple_breaks_the_chain_and_keeps_the_combo() {
    let mut player = Player::new(STILL, &well(7), "II");
    player.drop_after(INTO_WELL);
    assert_eq!(player.drop_after(INTO_WELL).clear(), Clear::new(3, Spin::None).with_combo(1));
    assert!(!player.game.has_back_to_back());
}

#[test]
fn a_spin_without_lines_scores_and_neither_starts_nor_breaks_a_chain() {
    let wider_slot = SLOT.replace("###...####", ".##...####").replace("####.#####", ".###.#####");
    let mut alone = Player::new(STILL, &wider_slot, "T");
    assert_eq!(alone.drop_after(INTO_SLOT).points(), 400);
    assert!(!alone.game.has_back_to_back());

    let mut player = Player::new(STILL, &format!("{wider_slot}\n{}", rows(".#########", 4)), "IT");
    player.drop_after(&[CounterClockwise, Left, Left, Left, Left]);
    let lock = player.drop_after(INTO_SLOT);
    assert_eq!((lock.clear(), lock.points()), (Clear::new(0, Spin::Full), 400));
    assert!(player.game.has_back_to_back());
}

#[test]
fn a_mini_that_clears_a_line_starts_a_chain() {
    let mut player = Player::new(STILL, ".#########", "T");
    assert_eq!(player.drop_after(&[Left, Left, Left, SonicDrop, Clockwise]).points(), 200);
    assert!(player.game.has_back_to_back());
}

#[test]
fn modern_counts_an_immobile_piece_as_a_mini() {
    let nook = "
        ####..####
        ###..#####";
    for (rules, spin) in [(Rules::MODERN, Spin::Mini), (Rules::GUIDELINE, Spin::None)] {
        let lock =
            Player::new(rules, nook, "S").drop_after(&[Clockwise, Left, SonicDrop, Clockwise]);
        assert_eq!((lock.clear().lines(), lock.clear().spin()), (2, spin));
    }
}

#[test]
fn casual_has_no_spins_chains_or_perfect_clears() {
    let casual = Rules::CASUAL.with_clear_delay(Span::ZERO);
    assert_eq!(Player::new(casual, SLOT, "T").drop_after(INTO_SLOT).points(), 300);
    let mut player = Player::new(casual, &well(8), "II");
    assert_eq!([(); 2].map(|()| player.drop_after(INTO_WELL).points()), [800, 850]);
    assert!(!player.game.has_back_to_back());
}

#[test]
fn a_clear_counts_at_the_old_level_but_on_the_nes_at_the_new() {
    for (scoring, points) in [(Scoring::GUIDELINE, 100 * 3), (*Rules::NES.scoring(), 40 * 5)] {
        let rules = STILL.with_scoring(scoring).with_start_level(3);
        let mut player =
            Player::new(rules.with_levels(Levels::EveryLines(1)).unwrap(), SINGLE, "O");
        let events = player.tap(HardDrop);
        assert!(events.levelled_up());
        assert_eq!(
            (events.lock().map(|lock| lock.points()), player.game.level()),
            (Some(points), 4)
        );
    }
}

#[test]
fn the_score_stops_at_its_limit() {
    let huge = Scoring::GUIDELINE.with_lines(Spin::None, &[u32::MAX]).with_piece(u32::MAX);
    let last = STILL.with_start_level(u32::MAX).with_levels(Levels::EveryPiece).unwrap();
    for (scoring, limit) in
        [(huge, u64::MAX), (huge.with_limit(5), 5), (*Rules::NES.scoring(), 999_999)]
    {
        let mut player = Player::new(last.with_scoring(scoring), &well(8), "II");
        player.drop_after(INTO_WELL);
        player.drop_after(INTO_WELL);
        assert_eq!((player.game.score(), player.game.level()), (limit, u32::MAX));
    }
    let most = huge.with_combo(u32::MAX).with_back_to_back_percent(Some(u32::MAX));
    let clear = Clear::new(4, Spin::None).with_combo(u32::MAX).with_back_to_back(true);
    assert_eq!(most.points(clear, 1), u64::MAX);
}

/// The level after each of `count` single lines, cleared by two bars of five cells.
fn levels_by_line(rules: Rules<'_>, count: usize) -> Vec<u32> {
    let defs = [PieceDef::new(Shape::from_picture("#####").unwrap())];
    let rules = rules.with_pieces(PieceSet::new(&defs).unwrap()).with_button(HardDrop, true);
    let rules = rules.with_clear_delay(Span::ZERO).with_clear_beat(Span::ZERO);
    let rules = rules.with_entry_delay(Span::ZERO).with_entry_delay_by_row(&[]);
    let rules = rules.with_deal(Deal::Bag).unwrap();
    let rules = rules.with_gravity(Gravity::OFF).with_debris(0).unwrap();
    let mut game = Game::new(&rules, 0);
    let line = |_| {
        for button in [Left, Left, HardDrop, Right, Right, Right, HardDrop] {
            game.advance(&rules, button.into());
        }
        game.level()
    };
    (0..count).map(line).collect()
}

#[test]
fn the_level_rises_every_ten_lines_from_any_start() {
    for rules in [Rules::GUIDELINE, Rules::CASUAL, Rules::GUIDELINE.with_start_level(5)] {
        let expected = Vec::from_iter((1..=35).map(|lines| rules.start_level() + lines / 10));
        assert_eq!(levels_by_line(rules, 35), expected);
    }
}

#[test]
fn one_clear_can_bring_several_levels() {
    let mut player = Player::new(STILL.with_levels(Levels::EveryLines(2)).unwrap(), &well(4), "I");
    player.drop_after(INTO_WELL);
    assert_eq!(player.game.level(), 3);
}

#[test]
fn basic_rises_with_every_piece() {
    assert_eq!(levels_by_line(Rules::BASIC, 3), [3, 5, 7]);
}

#[test]
fn an_arcade_level_gains_one_for_each_piece_and_each_line() {
    assert_eq!(levels_by_line(Rules::ARCADE, 3), [3, 6, 9]);
}

#[test]
fn the_first_nes_level_lasts_until_the_lines_catch_up() {
    for start in 0..30_u32 {
        let first = match start {
            0..=9 => 10 * start + 10,
            10..=15 => 100,
            16..=25 => 10 * start - 50,
            _ => 200,
        };
        let level = |lines: u32| start + (lines + 10).saturating_sub(first) / 10;
        let levels = levels_by_line(Rules::NES.with_start_level(start), 230);
        assert_eq!(levels, Vec::from_iter((1..=230).map(level)), "from level {start}");
    }
}

#[test]
fn arcade_levels_stop_at_each_hundred_until_a_line_is_cleared() {
    let tetris = well(4);
    for (start, picture, level) in [
        (0, "", 1),
        (98, "", 99),
        (99, "", 99),
        (199, "", 199),
        (99, tetris.as_str(), 104),
        (95, &tetris, 99),
        (997, "", 998),
        (998, "", 998),
        (993, &tetris, 998),
        (994, &tetris, 998),
        (998, &tetris, 999),
        (2000, &tetris, 2000),
    ] {
        let rules = Rules::ARCADE.with_gravity(Gravity::OFF).with_start_level(start);
        let mut player = Player::new(rules, picture, "I");
        player.taps(&[Clockwise, SonicDrop, SoftDrop]);
        assert_eq!((player.game.pieces(), player.game.level()), (1, level), "from {start}");
    }
}
