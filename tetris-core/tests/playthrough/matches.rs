//! The rules of a match.

use tetris_core::Button::HardDrop;
use tetris_core::rand_core::Rng;
use tetris_core::{
    Deal, Edit, EditError, Events, Field, Game, GameOver, Goal, Handling, Input, Kind, Match,
    MatchError, Mode, Outcome, Playthrough, Rules, Span, Stats, Well, Xoshiro, placements,
};

use crate::support::{all_keys, named, narrow};

const LOSE: Edit = Edit::End(GameOver::TopOut);
const NONE: Input = Input::NONE;

/// Every piece is an I that fills a row, so each hard drop is a perfect clear of ten rows or more.
fn bars() -> Rules<'static> {
    let well = Well::new(4, 20).unwrap();
    Rules::MODERN.with_well(well).unwrap().with_deal(Deal::BagOf(&[Kind::I])).unwrap()
}

/// A tick in which these seats hard drop.
fn drop_in(versus: &mut Match<impl Mode>, seats: &[usize]) {
    let input = |seat| if seats.contains(&seat) { HardDrop.into() } else { NONE };
    versus.tick(&Vec::from_iter((0..versus.seats().len()).map(input))).unwrap();
}

fn pending(versus: &Match<impl Mode>) -> Vec<u32> {
    versus.seats().iter().map(|play| play.game().pending_garbage()).collect()
}

fn places(versus: &Match) -> Vec<Option<usize>> {
    versus.standings().iter().map(|standing| standing.place).collect()
}

fn flat_move(play: &Playthrough) -> Option<Edit> {
    let set = play.rules().pieces();
    let found = placements(set, play.game().board(), play.game().piece()?);
    let placement =
        found.into_iter().min_by_key(|at| set.cells(at.piece()).map(|(_, y)| y).max())?;
    Some(Edit::Play { hold: false, placement })
}

#[test]
fn attacks_cross_after_all_have_moved() {
    let mut by_ticks = Match::new(bars(), 1, 2).unwrap();
    let mut by_moves = by_ticks.clone();
    let mut by_turns = by_ticks.clone();
    let moves = Vec::from_iter(by_moves.seats().iter().map(flat_move));

    drop_in(&mut by_ticks, &[0, 1]);
    assert_eq!(pending(&by_ticks), [10, 10]);
    by_moves.play(&moves).unwrap();
    assert_eq!(pending(&by_moves), [10, 10]);
    for seat in [0, 1] {
        by_turns.edit(seat, moves[seat].unwrap()).unwrap();
    }
    assert_eq!(pending(&by_turns), [0, 0], "the second has cancelled the attack of the first");
}

#[test]
fn rows_that_a_mode_clears_attack() {
    let rules = Rules::GUIDELINE;
    let field: Field = "
        ...#.....#
        .........#
        ##########
        #########."
        .parse()
        .unwrap();
    let game = Game::from_position(&rules, field, rules.randomizer(1));
    let rules = rules.with_attack(rules.attack().with_combos(&[0, 3]));
    let start = Playthrough::from_game(rules, game, Stats::new(), named("cascade")).unwrap();
    let mut versus = Match::starting_as(&start, 2).unwrap();
    drop_in(&mut versus, &[0]);
    assert_eq!(pending(&versus), [0, 0]);
    (0..60).for_each(|_| drop_in(&mut versus, &[]));
    assert_eq!(pending(&versus), [0, 3]);
}

#[test]
fn the_last_seat_standing_wins_and_the_match_then_stands_still() {
    let mut versus = Match::new(bars(), 1, 4).unwrap();
    versus.play(&[Some(LOSE), None, Some(LOSE), None]).unwrap();
    assert_eq!((versus.outcome(), places(&versus)), (None, vec![Some(3), None, Some(3), None]));
    versus.edit(1, LOSE).unwrap();
    assert_eq!(versus.outcome(), Some(Outcome::Winner(3)));
    assert_eq!(places(&versus), [3, 2, 3, 1].map(Some));

    let file = versus.save();
    drop_in(&mut versus, &[3]);
    versus.play(&[Some(LOSE); 4]).unwrap();
    assert_eq!((versus.save(), versus.events(3)), (file, &[][..]));
    assert_eq!(versus.forfeit(3), Err(MatchError::Over));
}

#[test]
fn seats_that_lose_in_the_same_tick_draw() {
    let mut versus = Match::new(Rules::MODERN, 1, 2).unwrap();
    (0..30).for_each(|_| drop_in(&mut versus, &[0, 1]));
    assert_eq!((versus.outcome(), places(&versus)), (Some(Outcome::Draw), vec![Some(1); 2]));
}

#[test]
fn the_first_to_meet_the_goal_wins_and_those_who_do_at_once_draw() {
    let race = Match::new(bars().with_goal(Goal::Lines(1)).unwrap(), 1, 3).unwrap();
    for (quickest, outcome, expected) in
        [(&[1][..], Outcome::Winner(1), [2, 1, 2]), (&[0, 2], Outcome::Draw, [1, 3, 1])]
    {
        let mut versus = race.clone();
        drop_in(&mut versus, quickest);
        assert_eq!((versus.outcome(), places(&versus)), (Some(outcome), expected.map(Some).into()));
    }
}

#[test]
fn games_that_are_over_from_the_start_draw() {
    let rules = Rules::MODERN;
    let full: Field = "#########.\n".repeat(24).parse().unwrap();
    let game = Game::from_position(&rules, full, rules.randomizer(1));
    let start = Playthrough::from_game(rules, game, Stats::new(), ()).unwrap();
    assert_eq!(Match::starting_as(&start, 2).unwrap().outcome(), Some(Outcome::Draw));
}

#[test]
fn a_seat_aims_at_the_next_until_it_chooses_and_again_when_its_target_is_out() {
    let mut versus = Match::new(bars(), 1, 4).unwrap();
    versus.aim(0, 2).unwrap();
    drop_in(&mut versus, &[0, 3]);
    assert_eq!(pending(&versus), [10, 0, 10, 0]);

    versus.forfeit(2).unwrap();
    let targets = [0, 1, 3].map(|seat| versus.standings()[seat].target);
    assert_eq!(targets, [1, 3, 0]);
}

#[test]
fn the_last_attacker_has_the_knock_out_unless_the_seat_forfeits() {
    let mut versus = Match::new(bars(), 1, 3).unwrap();
    versus.aim(0, 2).unwrap();
    drop_in(&mut versus, &[1]);
    drop_in(&mut versus, &[0]);
    let credit = |versus: &Match| {
        let standings = versus.standings();
        (standings[2].knocked_out_by, [standings[0].knock_outs, standings[1].knock_outs])
    };

    let mut gives_up = versus.clone();
    gives_up.forfeit(2).unwrap();
    assert_eq!(credit(&gives_up), (None, [0, 0]));
    versus.edit(2, LOSE).unwrap();
    assert_eq!(credit(&versus), (Some(0), [1, 0]));
}

#[test]
fn each_seat_keeps_its_handling_in_a_mode_and_in_the_next_round() {
    let mut versus = Match::new(Rules::MODERN, 1, 2).unwrap();
    versus.edit(1, Edit::Handling(Handling::FASTEST)).unwrap();
    let next = versus.with_mode(named("dig")).unwrap().restarted(2).unwrap();
    let handlings = next.seats().iter().map(|play| play.game().handling(play.rules()));
    assert!(handlings.eq([Rules::MODERN.handling(), Handling::FASTEST]));
    assert!(next.seats().iter().all(|play| play.game().board().height() == 10));
}

#[test]
fn a_call_that_is_refused_names_the_cause_and_changes_nothing() {
    for seats in [0, 1, 101] {
        assert_eq!(Match::new(bars(), 1, seats).err(), Some(MatchError::SeatCount(seats)));
    }
    let mut versus = Match::new(bars(), 1, 3).unwrap();
    versus.forfeit(1).unwrap();
    let file = versus.save();
    let good = flat_move(&versus.seats()[0]);
    let not_over = MatchError::Edit { seat: 2, cause: EditError::NotOver };
    assert_eq!(versus.tick(&[NONE; 4]), Err(MatchError::NotOneForEachSeat { given: 4, seats: 3 }));
    assert_eq!(versus.play(&[good]), Err(MatchError::NotOneForEachSeat { given: 1, seats: 3 }));
    assert_eq!(versus.play(&[good, None, Some(Edit::Resume)]), Err(not_over));
    assert_eq!(versus.edit(1, Edit::Resume), Err(MatchError::SeatIsOut(1)));
    assert_eq!(versus.aim(0, 0), Err(MatchError::AimAtItself));
    assert_eq!(versus.aim(0, 1), Err(MatchError::SeatIsOut(1)));
    assert_eq!(versus.aim(0, 3), Err(MatchError::NoSuchSeat(3)));
    assert_eq!(versus.forfeit(usize::MAX), Err(MatchError::NoSuchSeat(usize::MAX)));
    assert_eq!((versus.save(), versus.events(usize::MAX)), (file, &[][..]));
}

#[test]
fn the_digest_tells_apart_matches_that_differ_only_in_an_aim() {
    let versus = Match::new(bars(), 1, 3).unwrap();
    let mut other = versus.clone();
    assert_eq!(other.digest(), versus.digest());
    other.aim(0, 2).unwrap();
    assert_ne!(other.digest(), versus.digest());
}

/// Rules with travel, without it, with a cap and with a goal.
fn some_rules(case: u64) -> Rules<'static> {
    match case % 4 {
        0 => narrow(Rules::LEAGUE),
        1 => narrow(Rules::MODERN),
        2 => narrow(Rules::GUIDELINE).with_goal(Goal::Lines(12)).unwrap(),
        _ => narrow(Rules::LEAGUE).with_goal(Goal::Time(Span::seconds(9))).unwrap(),
    }
}

#[test]
fn swapping_the_seats_mirrors_a_match() {
    let mut knock_outs = 0;
    for case in 0..120 {
        // Of more than two, each moves on by one seat.
        let seats = [2, 2, 3, 5, 9][case as usize % 5];
        let moved = |seat: usize| (seat + 1) % seats;
        let mut one = Match::new(some_rules(case), case, seats).unwrap();
        let mut other = one.clone();
        let mut dice = Xoshiro::new(case);
        for mut inputs in all_keys(case, seats).take(3000) {
            let [seat, target] = [(); 2].map(|()| dice.next_u32() as usize % seats);
            assert_eq!(
                one.aim(seat, target).is_ok(),
                other.aim(moved(seat), moved(target)).is_ok()
            );
            one.tick(&inputs).unwrap();
            inputs.rotate_right(1);
            other.tick(&inputs).unwrap();
        }
        for (seat, standing) in one.standings().iter().enumerate() {
            assert_eq!(one.seats()[seat].game(), other.seats()[moved(seat)].game(), "case {case}");
            let mut expected = *standing;
            expected.target = moved(standing.target);
            expected.last_attacker = standing.last_attacker.map(moved);
            expected.knocked_out_by = standing.knocked_out_by.map(moved);
            assert_eq!(other.standings()[moved(seat)], expected, "case {case}");
            knock_outs += standing.knock_outs;
        }
    }
    assert!(knock_outs > 100, "{knock_outs}");
}

#[test]
fn rows_sent_are_cancelled_or_enter_or_wait_or_are_lost_with_a_seat() {
    let mut totals = [0; 3];
    for case in 0..120 {
        let seats = [2, 3, 7, 100][case as usize / 4 % 4];
        let mut versus = Match::new(some_rules(case), case, seats).unwrap();
        let (mut sent, mut cancelled, mut entered) = (0, 0, 0);
        for inputs in all_keys(case, seats).take(30_000 / seats) {
            versus.tick(&inputs).unwrap();
            for events in (0..seats).flat_map(|seat| versus.events(seat)) {
                sent += events.lock().map_or(0, |lock| lock.sent());
                cancelled += events.lock().map_or(0, |lock| lock.attack() - lock.sent());
                entered += Events::garbage_entered(events);
            }
        }
        let waiting_or_lost: u32 = pending(&versus).iter().sum();
        assert_eq!(sent, cancelled + entered + waiting_or_lost, "case {case}");
        let standings = versus.standings().iter();
        assert_eq!(standings.clone().map(|it| it.sent).sum::<u64>(), u64::from(sent));
        assert_eq!(standings.map(|it| it.received).sum::<u64>(), u64::from(sent));
        for (total, rows) in totals.iter_mut().zip([cancelled, entered, waiting_or_lost]) {
            *total += rows;
        }
    }
    assert!(totals.iter().all(|&rows| rows > 100), "{totals:?}");
}
