//! Attack and garbage.

use tetris_core::Button::*;
use tetris_core::{
    Attack, Block, Board, Clear, Edit, Game, GameOver, PerfectClearAttack, Rules, Span, Spin,
};

use crate::scoring::{INTO_WELL, well};
use crate::support::{Player, SINGLE, STILL, rows};

/// The hole of each of the lowest rows, in the order in which they entered.
fn holes<R>(game: &Game<R>, count: i32) -> Vec<i32> {
    let hole = |y| {
        let free = (0..Board::WIDTH).filter(|&x| game.field().get(x, y) != Some(Block::Garbage));
        let [x] = free.collect::<Vec<_>>()[..] else { panic!("row {y} has one hole") };
        x
    };
    (0..count).rev().map(hole).collect()
}

/// The holes that the first attacks get.
fn hole_stream() -> Vec<i32> {
    let mut player = attacked(STILL, "", "OO", &[1; 8]);
    player.tap(HardDrop);
    holes(&player.game, 8)
}

fn attacked<'a>(rules: Rules<'a>, picture: &str, queue: &str, attacks: &[u32]) -> Player<'a> {
    let mut player = Player::new(rules, picture, queue);
    attacks.iter().for_each(|&rows| player.game.receive_garbage(rows));
    player
}

#[test]
fn the_attack_table_entry_by_entry() {
    let by_lines = |attack: &Attack<'_>, spin, chained| {
        [0, 1, 2, 3, 4, 5].map(|n| attack.rows(Clear::new(n, spin).with_back_to_back(chained)))
    };
    let attack = Rules::GUIDELINE.attack();
    assert_eq!(by_lines(attack, Spin::None, false), [0, 0, 1, 2, 4, 4]);
    assert_eq!(by_lines(attack, Spin::Mini, false), [0, 0, 1, 2, 4, 4]);
    assert_eq!(by_lines(attack, Spin::Full, false), [0, 2, 4, 6, 6, 6]);
    assert_eq!(by_lines(attack, Spin::Mini, true), [0, 1, 2, 3, 5, 5]);
    assert_eq!(by_lines(Rules::PENTOMINO.attack(), Spin::None, false), [0, 0, 1, 2, 4, 6]);
    let combos = (0..14).map(|combo| attack.rows(Clear::new(1, Spin::None).with_combo(combo)));
    assert_eq!(Vec::from_iter(combos), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
}

#[test]
fn a_perfect_clear_sends_ten_instead_or_adds_its_own() {
    let clear = Clear::new(4, Spin::None).with_back_to_back(true).with_combo(2).with_perfect(true);
    assert_eq!(Attack::GUIDELINE.rows(clear), 10);
    let own = Attack::GUIDELINE
        .with_lines(Spin::None, &[1])
        .with_combos(&[20])
        .with_back_to_back(300)
        .with_perfect_clear(PerfectClearAttack::Added(4000));
    assert_eq!((own.rows(clear), own.rows(clear.with_perfect(false))), (4321, 321));
    assert_eq!(own.with_back_to_back(u32::MAX).rows(clear), u32::MAX);
    let lock = Player::new(STILL.with_attack(own), SINGLE, "O").drop_after(&[]);
    assert_eq!(lock.attack(), 21);
}

#[test]
fn garbage_enters_after_a_lock_and_before_the_next_piece() {
    let mut player = attacked(STILL.with_entry_delay(Span::frames(5)), "", "OO", &[3]);
    assert_eq!((player.tick().garbage_entered(), player.game.pending_garbage()), (0, 3));
    assert_eq!((player.tap(HardDrop).garbage_entered(), player.game.pending_garbage()), (3, 0));
    assert!(player.game.field().to_string().starts_with("....OO....\n....OO....\n"));
    assert_eq!(player.game.board().height(), 5);
}

#[test]
fn the_rows_of_one_attack_share_their_hole_even_across_the_cap() {
    let [a, b, c, ..] = hole_stream()[..] else { panic!() };
    assert!(a != b && b != c);
    let mut player = attacked(STILL.with_garbage_cap(4).unwrap(), "", "OOO", &[2, 0, 3, 1]);
    assert_eq!([(); 2].map(|()| player.tap(HardDrop).garbage_entered()), [4, 2]);
    assert_eq!(holes(&player.game, 6), [a, a, b, b, b, c]);
}

#[test]
fn holes_follow_the_seed_and_fall_in_every_column() {
    let of_seed = |seed| {
        let mut game = Game::new(&STILL, seed);
        (0..8).for_each(|_| game.receive_garbage(1));
        game.advance(&STILL, HardDrop.into());
        holes(&game, 8)
    };
    assert_eq!(of_seed(0), hole_stream());
    assert_eq!(of_seed(1), [2, 6, 0, 1, 3, 4, 0, 1], "replays depend on these");
    let columns = std::collections::BTreeSet::from_iter((0..20).flat_map(of_seed));
    assert!(columns.into_iter().eq(0..10));
}

#[test]
fn eight_rows_enter_at_most_and_the_rest_waits() {
    let mut player = attacked(STILL, "", "OOO", &[11]);
    assert_eq!((player.tap(HardDrop).garbage_entered(), player.game.pending_garbage()), (8, 3));
}

#[test]
fn an_attack_cancels_pending_rows_and_sends_the_rest() {
    for (pending, sent, left) in [(0, 4, 0), (3, 1, 0), (4, 0, 0), (6, 0, 2)] {
        let mut player = attacked(STILL, &well(5), "IO", &[pending]);
        let lock = player.drop_after(INTO_WELL);
        assert_eq!((lock.attack(), lock.sent(), player.game.pending_garbage()), (4, sent, left));
    }
}

#[test]
fn an_attack_that_is_empty_or_wholly_cancelled_leaves_no_trace() {
    let mut calm = Player::new(STILL, &well(5), "IO");
    assert_eq!(attacked(STILL, &well(5), "IO", &[0]).game, calm.game);
    let mut player = attacked(STILL, &well(5), "IO", &[1, 3]);
    player.drop_after(INTO_WELL);
    calm.drop_after(INTO_WELL);
    assert_eq!(player.game, calm.game);
}

#[test]
fn cancelling_takes_the_oldest_rows() {
    let [a, b, ..] = hole_stream()[..] else { panic!() };
    for (attacks, expected) in
        [(&[5, 2][..], [a, b, b]), (&[4, 2, 1], [a, a, b]), (&[1, 5, 1], [a, a, b])]
    {
        let mut player = attacked(STILL, &well(5), "IOO", attacks);
        player.drop_after(INTO_WELL);
        player.drop_after(&[]);
        assert_eq!(holes(&player.game, 3), expected, "{attacks:?}");
    }
}

#[test]
fn the_rest_of_an_attack_keeps_its_hole_through_locks_that_cancel_nothing() {
    let [a, b, ..] = hole_stream()[..] else { panic!() };
    let mut player = attacked(STILL.with_garbage_cap(1).unwrap(), "", "OOOOO", &[3, 1]);
    player.taps(&[HardDrop; 4]);
    assert_eq!(holes(&player.game, 4), [a, a, a, b]);
}

#[test]
fn a_clear_keeps_garbage_out_unless_the_rules_let_it_in() {
    for (on, entered) in [(false, 0), (true, 2)] {
        let mut player =
            attacked(Rules::GUIDELINE.with_garbage_after_clears(on), SINGLE, "OO", &[2]);
        player.tap(HardDrop);
        assert_eq!(player.ticks_when(19, |events| events.garbage_entered() > 0), []);
        let events = player.tick();
        assert_eq!((events.garbage_entered(), events.spawned()), (entered, true));
    }
}

#[test]
fn a_perfect_clear_is_judged_before_garbage_enters() {
    let mut player = attacked(STILL.with_garbage_after_clears(true), &well(4), "IO", &[12]);
    let lock = player.drop_after(INTO_WELL);
    assert!(lock.clear().is_perfect());
    assert_eq!((lock.attack(), player.game.board().height()), (10, 2));
}

#[test]
fn garbage_tops_out_when_a_block_would_leave_the_board() {
    let tower = rows("#.........", 37);
    for (pending, ending, left) in [(3, None, 0), (5, Some(GameOver::TopOut), 2)] {
        let mut player = attacked(STILL, &tower, "OO", &[pending]);
        let events = player.tap(HardDrop);
        assert_eq!((events.game_over(), events.garbage_entered()), (ending, 3));
        assert_eq!(player.game.pending_garbage(), left);
    }
    let mut player = attacked(STILL.with_garbage_after_clears(true), &(tower + SINGLE), "OO", &[5]);
    let events = player.tap(HardDrop);
    assert_eq!((events.game_over(), events.spawned()), (Some(GameOver::TopOut), false));
}

#[test]
fn a_flood_waits_and_ends_the_game() {
    let mut player = attacked(STILL.with_garbage_cap(u32::MAX).unwrap(), "", "OO", &[u32::MAX, 5]);
    assert_eq!(player.game.pending_garbage(), u32::MAX);
    assert_eq!(player.tap(HardDrop).game_over(), Some(GameOver::TopOut));
    assert_eq!(player.game.pending_garbage(), u32::MAX - 38);
}

#[test]
fn once_64_rows_wait_further_attacks_share_the_last_hole() {
    let [a, b, ..] = hole_stream()[..] else { panic!() };
    let rules = STILL.with_attack(Attack::GUIDELINE.with_lines(Spin::None, &[62]));
    let mut player = attacked(rules, "", "OO", &[63, 1, 1, 1]);
    player.tap(HardDrop);
    assert_eq!(holes(&player.game, 4), [a, b, b, b]);
}

#[test]
fn garbage_never_changes_the_order_of_pieces() {
    for preset in Rules::PRESETS {
        let rules = preset.with_button(HardDrop, true).with_entry_delay_by_row(&[]);
        let order = |rows| {
            let mut game = Game::new(&rules, 5);
            let piece = |_| {
                game.receive_garbage(rows);
                let mut events = (0..99).map(|_| game.advance(&rules, HardDrop.into()));
                assert!(events.any(|events| events.spawned()));
                Vec::from_iter(game.previews())
            };
            [(); 3].map(piece)
        };
        assert_eq!(order(0), order(1), "{}", rules.name());
    }
}

/// The column of the hole in each row of garbage, the first to enter first.
fn holes_after_a_lock(player: &mut Player<'_>) -> Vec<u32> {
    let entered = player.tap(HardDrop).garbage_entered() as usize;
    player.game.board().rows()[..entered].iter().rev().map(|row| row.trailing_ones()).collect()
}

#[test]
fn a_given_hole_stays_with_its_attack_through_cancelling_and_the_cap() {
    let rules = STILL.with_garbage_cap(3).unwrap().with_garbage_messiness(100).unwrap();
    let mut player = Player::new(rules, "##########\n##########\n#.........", "OOO");
    for (rows, hole) in [(2, 9), (3, 0), (1, 7)] {
        player.edit(Edit::QueueGarbage { rows, hole });
    }
    player.game.receive_garbage(70);
    player.edit(Edit::ClearRows);
    let attacks = player.game.pending_attacks().map(|attack| (attack.rows, attack.hole));
    assert_eq!(Vec::from_iter(attacks), [(1, Some(9)), (3, Some(0)), (1, Some(7)), (70, None)]);
    assert_eq!(holes_after_a_lock(&mut player), [9, 0, 0]);
    assert_eq!(holes_after_a_lock(&mut player)[..2], [0, 7]);
}

#[test]
fn messiness_is_the_chance_that_the_hole_moves_within_an_attack() {
    for (percent, moves) in [(0, 0..=0), (30, 170..=250), (100, 700..=700)] {
        let rules = STILL.with_garbage_messiness(percent).unwrap();
        let moved = (0..100).flat_map(|seed| {
            let mut player = Player::new(rules, "", "OO");
            player.game = player.game.with_garbage_seed(seed);
            player.game.receive_garbage(8);
            let holes = holes_after_a_lock(&mut player);
            (1..8).filter(move |&row| holes[row] != holes[row - 1])
        });
        let moved = moved.count();
        assert!(moves.contains(&moved), "{moved} at {percent}%");
    }
    assert_eq!(STILL.with_garbage_messiness(101), Err(tetris_core::RulesError::ChanceTooHigh));
}

#[test]
fn a_clear_tells_how_many_of_its_rows_had_garbage() {
    let mut player = Player::new(STILL, "IIII..IIII\nIII#..IIII", "OO");
    assert_eq!(player.tap(HardDrop).line_clear().unwrap().garbage_rows, 1);
}

#[test]
fn a_messiness_of_one_percent_moves_one_hole_in_a_hundred() {
    let rules = STILL.with_garbage_messiness(1).unwrap();
    let moves = |seed| {
        let mut game = Game::new(&rules, seed);
        game.receive_garbage(8);
        game.advance(&rules, HardDrop.into());
        game.board().rows()[..8].windows(2).filter(|pair| pair[0] != pair[1]).count()
    };
    let in_14_000_rows: usize = (0..2000).map(moves).sum();
    assert!((100..180).contains(&in_14_000_rows), "{in_14_000_rows}");
}
