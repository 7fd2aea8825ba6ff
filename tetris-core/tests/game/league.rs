//! The rules of league play, and the newer ones that are only settings.

use proptest::collection::vec;
use proptest::prelude::*;
use tetris_core::Button::{Clockwise, HardDrop, Hold, Left, Right};
use tetris_core::{
    Attack, Board, ChainAttack, Clear, Edit, GameOver, PerfectClearAttack, Rules, RulesError, Span,
    Spin, Streak, clear_lines, placements,
};

use crate::properties::seeded;
use crate::support::{Player, STILL, fell, rows};

const LEAGUE: Rules = Rules::LEAGUE;

fn chained(lines: u32, spin: Spin, chain: u32) -> Clear {
    Clear::new(lines, spin).with_back_to_back(chain > 0).with_chain(chain)
}

#[test]
fn lines_and_spins_send_their_rows() {
    let sent = |spin| [0, 1, 2, 3, 4].map(|lines| LEAGUE.attack().rows(Clear::new(lines, spin)));
    assert_eq!(
        [Spin::None, Spin::Mini, Spin::Full].map(sent),
        [[0, 0, 1, 2, 4], [0, 0, 1, 2, 4], [0, 2, 4, 6, 10]]
    );
    assert_eq!(LEAGUE.attack().rows(Clear::new(4, Spin::None).with_perfect(true)), 14);
}

#[test]
fn a_combo_multiplies_and_even_singles_come_to_count() {
    let sent = |lines| {
        [0, 1, 2, 5, 6, 15, 16]
            .map(|combo| LEAGUE.attack().rows(Clear::new(lines, Spin::None).with_combo(combo)))
    };
    assert_eq!(
        [1, 2, 4].map(sent),
        [[0, 0, 1, 1, 2, 2, 3], [1, 1, 1, 2, 2, 4, 5], [4, 5, 6, 9, 10, 19, 20]]
    );
}

#[test]
fn back_to_back_grows_with_its_chain() {
    let sent =
        [0, 1, 2, 3, 7, 8, 23, 24].map(|chain| LEAGUE.attack().rows(chained(4, Spin::None, chain)));
    assert_eq!(sent, [4, 5, 5, 6, 6, 7, 7, 8]);
}

#[test]
fn whole_numbers_give_the_rows_that_floats_do() {
    for (chain, combo) in (0..=200).flat_map(|chain| (0..=30).map(move |combo| (chain, combo))) {
        let (b, c) = (f64::from(chain), f64::from(combo));
        let ln = (0.8 * b).ln_1p();
        let bonus = if chain > 1 { 1.0 + ln.floor() + (1.0 + ln.fract()) / 3.0 } else { b };
        let least = if combo > 1 { (1.25 * c).ln_1p() } else { 0.0 };
        for (lines, spin, base) in [
            (1, Spin::Mini, 0),
            (2, Spin::Mini, 1),
            (1, Spin::Full, 2),
            (4, Spin::None, 4),
            (3, Spin::Full, 6),
            (4, Spin::Full, 10),
        ] {
            let expected = ((f64::from(base) + bonus) * (1.0 + c / 4.0)).max(least) as u32;
            let clear = chained(lines, spin, chain).with_combo(combo);
            assert_eq!(LEAGUE.attack().rows(clear), expected, "{clear:?}");
        }
    }
    assert_eq!(
        LEAGUE.attack().rows(chained(4, Spin::Full, u32::MAX).with_combo(u32::MAX)),
        u32::MAX
    );
}

#[test]
fn a_game_counts_its_chain_only_under_an_attack_that_needs_it() {
    for (rules, chains) in [(LEAGUE, [(0, 1), (1, 2), (2, 3)]), (STILL, [(0, 1); 3])] {
        let mut player = Player::new(rules, &rows("#########.", 13), "IIII");
        let seen = [(); 3].map(|()| {
            let lock = player.drop_after(&[Clockwise, Right, Right, Right, Right]);
            (lock.clear().chain(), player.game.streak().chain())
        });
        assert_eq!(seen, chains);
    }
}

/// The rows sent and the chain left, when this many lines follow a chain.
fn after_a_chain(rules: &Rules<'_>, chain: u32, lines: usize, is_perfect: bool) -> (u32, u32) {
    let board: Board =
        (rows("#.........", (!is_perfect).into()) + &rows("##########", lines)).parse().unwrap();
    let (after, cleared) = clear_lines(&board);
    let (clear, streak) = Streak::NONE.with_chain(chain).judge(rules, Spin::None, cleared, &after);
    (rules.attack().rows(clear), streak.chain())
}

const SURGE: Attack = LEAGUE.attack().with_chain(ChainAttack::Surge { after: 4, base: 3 });

#[test]
fn breaking_a_chain_of_more_than_four_releases_its_surge() {
    let rules = LEAGUE.with_attack(SURGE);
    assert_eq!(
        [4, 5, 9].map(|chain| after_a_chain(&rules, chain, 2, false)),
        [(1, 0), (1 + 4, 0), (1 + 8, 0)]
    );
    assert_eq!(after_a_chain(&rules, 9, 4, false), (5, 10));
    assert_eq!(after_a_chain(&rules, 9, 0, false), (0, 9));
}

#[test]
fn a_perfect_clear_can_keep_the_chain() {
    let rules = LEAGUE.with_attack(SURGE.with_perfect_clear(PerfectClearAttack::Added(5)));
    assert_eq!(after_a_chain(&rules, 9, 2, true), (1 + 5 + 8, 0));
    let rules = rules.with_scoring(rules.scoring().with_perfect_clear_keeps_chain(true));
    assert_eq!(
        [(2, true), (4, true), (2, false)]
            .map(|(lines, perfect)| after_a_chain(&rules, 9, lines, perfect)),
        [(1 + 5, 9), (5 + 5, 10), (1 + 8, 0)]
    );
}

#[test]
fn pieces_spawn_a_row_higher_and_stay_there() {
    let piece = Player::new(LEAGUE, "", "T").piece();
    assert!(LEAGUE.pieces().cells(piece).eq([(3, 21), (4, 22), (4, 21), (5, 21)]));
}

#[test]
fn a_lock_above_the_well_is_no_lock_out() {
    for (rules, ending) in [(LEAGUE, None), (LEAGUE.with_lock_out(true), Some(GameOver::LockOut))] {
        let mut player = Player::new(rules, &rows("#####.....", 21), "OO");
        player.taps(&[Left; 4]);
        assert_eq!(player.tap(HardDrop).game_over(), ending);
    }
}

/// An O at the right wall clears a line, if asked to. A tower then stands where pieces spawn.
fn beside_a_tower(rules: Rules<'static>, clears: bool) -> Player<'static> {
    let floor = if clears { "########.." } else { ".#######.." };
    let mut player = Player::new(rules, &(rows("...#......", 24) + floor), "OTI");
    player.drop_after(&[Right; 4]);
    player
}

#[test]
fn clutch_raises_a_new_piece_after_a_clear_and_at_no_other_time() {
    let player = beside_a_tower(LEAGUE, true);
    assert!(LEAGUE.pieces().cells(player.piece()).eq([(3, 24), (4, 25), (4, 24), (5, 24)]));
    assert!(beside_a_tower(LEAGUE, false).game.is_over());
    assert!(beside_a_tower(LEAGUE.with_clutch(false), true).game.is_over());
}

#[test]
fn the_search_starts_where_clutch_puts_the_piece_from_hold() {
    let mut player = beside_a_tower(LEAGUE, true);
    let (set, game) = (LEAGUE.pieces(), player.game);
    let found =
        Vec::from_iter(placements(set, game.board(), game.search_after_hold(&LEAGUE).unwrap()));
    assert!(found.iter().all(|&placement| { game }.hold_and_play(&LEAGUE, placement).is_ok()));
    player.tap(Hold);
    assert!(
        found.len() == 17 && placements(set, game.board(), player.piece()).into_iter().eq(found)
    );
}

#[test]
fn garbage_enters_at_the_first_lock_twenty_frames_after_it_came() {
    for (wait, entered) in [(18, 0), (19, 3)] {
        let mut player = Player::new(LEAGUE, "", "OO");
        player.game.receive_garbage(3);
        player.wait(wait);
        assert_eq!(player.tap(HardDrop).garbage_entered(), entered);
    }
    assert_eq!(LEAGUE.with_garbage_travel(Span::seconds(61)), Err(RulesError::TravelTooLong));
}

/// Sends one row before each of these ticks, and gives the ticks in which a row arrives.
fn arrivals(player: &mut Player<'_>, sent: &[u32]) -> Vec<u32> {
    let arrives = |&tick: &u32| {
        let before = player.game.ready_garbage(&LEAGUE);
        player.game.receive_garbage(sent.contains(&tick).into());
        player.tick();
        player.game.ready_garbage(&LEAGUE) > before
    };
    (1..60).filter(arrives).collect()
}

#[test]
fn each_attack_travels_by_itself() {
    assert_eq!(
        arrivals(&mut Player::new(LEAGUE, "", "O"), &[1, 2, 3, 4, 5, 15, 16]),
        [20, 21, 22, 23, 24, 34, 35]
    );
}

#[test]
fn a_thirteenth_attack_in_flight_takes_its_whole_time() {
    let sent = Vec::from_iter((1..=12).chain([20]));
    let due = Vec::from_iter((20..=31).chain([39]));
    assert_eq!(arrivals(&mut Player::new(LEAGUE, "", "O"), &sent), due);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn no_attack_arrives_early_and_in_a_crowd_none_is_late_by_a_sixth_of_its_time(
        travel in 1..100_usize,
        sent in vec(0..3_u32, 0..200),
    ) {
        let rules = STILL.with_garbage_travel(Span::frames(travel as u32)).unwrap();
        let mut player = Player::new(rules, "", "O");
        let is_crowded = sent.iter().filter(|&&rows| rows > 0).count() > 12 && travel > 13;
        let most_delay = if is_crowded { (travel - 1) / 6 } else { 0 };
        for tick in 0..sent.len() + 2 * travel {
            player.game.receive_garbage(sent.get(tick).copied().unwrap_or(0));
            player.tick();
            let due_after = |ticks| sent.iter().take((tick + 2).saturating_sub(ticks)).sum();
            let allowed = due_after(travel + most_delay)..=due_after(travel);
            let ready = player.game.ready_garbage(&rules);
            prop_assert!(allowed.contains(&ready), "{ready} rows in tick {tick}, not {allowed:?}");
        }
    }
}

#[test]
fn a_scale_acts_before_rounding_and_on_a_perfect_clear_apart() {
    let scaled = |numerator, denominator| LEAGUE.attack().with_scale(numerator, denominator);
    // With a combo of 2, a double is worth 1.5 rows.
    let double = Clear::new(2, Spin::None).with_combo(2);
    let rows = |scale: (u32, u32), clear| scaled(scale.0, scale.1).unwrap().rows(clear);
    assert_eq!([(1, 1), (4, 3), (133, 100), (0, 1)].map(|scale| rows(scale, double)), [1, 2, 1, 0]);
    // 1.875 and 12.5 rows.
    assert_eq!(rows((5, 4), double.with_perfect(true)), 1 + 12);
    // A long combo of singles is worth ln 6 = 1.79.
    assert_eq!(rows((2, 1), Clear::new(1, Spin::None).with_combo(4)), 3);
    assert_eq!(scaled(1, 0), Err(RulesError::ZeroDenominator));
}

#[test]
fn an_attack_is_scaled_before_it_cancels() {
    let rules = LEAGUE.with_attack(LEAGUE.attack().with_scale(2, 1).unwrap());
    let mut player = Player::new(rules, &format!("#.........\n{}", rows("##########", 4)), "O");
    player.game.receive_garbage(5);
    let tetris = player.edit(Edit::ClearRows).line_clear().unwrap();
    assert_eq!((tetris.attack, tetris.sent, player.game.pending_garbage()), (8, 3, 0));
}

#[test]
fn garbage_is_cancelled_on_its_way_oldest_first() {
    let mut player = Player::new(LEAGUE, "#.........\n##########\n##########\n##########", "O");
    player.game.receive_garbage(1);
    player.wait(10);
    player.game.receive_garbage(2);
    player.wait(5);
    assert_eq!(player.edit(Edit::ClearRows).line_clear().unwrap().sent, 0);
    assert_eq!((arrivals(&mut player, &[]), player.game.pending_garbage()), (vec![15], 1));
}

#[test]
fn under_play_garbage_does_not_travel() {
    let mut game = Player::new(LEAGUE, "", "OO").game;
    game.receive_garbage(11);
    let landing = tetris_core::Placement::new(game.ghost(&LEAGUE).unwrap());
    assert_eq!(game.play(&LEAGUE, landing).unwrap().garbage_entered(), 8);
    assert_eq!(game.ready_garbage(&LEAGUE), 3);
}

#[test]
fn a_spin_without_lines_breaks_no_chain_and_releases_no_surge() {
    let surge = Attack::NONE.with_chain(ChainAttack::Surge { after: 4, base: 3 });
    assert_eq!(surge.rows(Clear::new(0, Spin::Full).with_chain(9)), 0);
}

#[test]
fn the_pace_never_changes() {
    let mut player = Player::new(LEAGUE, &rows("##########", 10), "O");
    assert_eq!(player.ticks_when(100, fell), [50, 100]);
    player.edit(Edit::ClearRows);
    assert_eq!((player.game.lines(), player.game.level()), (10, 1));
}
