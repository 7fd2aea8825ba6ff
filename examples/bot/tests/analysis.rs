//! Ranked moves, hints, finesse and reviews.

use tetris_bot::{
    Bot, Finesse, Level, Move, MoveReview, Opponent, Position, Review, Style, diagram, hint,
};
use tetris_core::{
    Button, Edit, Field, Game, GameOver, Input, Kind, Match, Orientation, OwnedRules, Phase, Piece,
    Placement, Playback, Playthrough, Press, Rules, Spin, Verifier, fumen, path, visit_placements,
};

fn puzzle(keys: &str) -> Playthrough {
    Playthrough::new(format!("[mode.puzzle]\n{keys}").parse::<OwnedRules>().unwrap(), 1)
}

fn coach(style: Style) -> Opponent {
    Opponent::new(Level::TOP.with_nodes(3000), style, 1)
}

fn review(file: &[u8], seat: usize) -> Vec<MoveReview> {
    Review::new(Playback::<()>::open(file).unwrap(), seat).map(Result::unwrap).collect()
}

fn dropped(kind: Kind, facing: Orientation, x: i32, y: i32) -> Move {
    Move { hold: false, placement: Placement::new(Piece::new(kind, facing, x, y)) }
}

#[test]
fn ranked_lines_come_best_first_and_can_be_played() {
    let rules = &Rules::GUIDELINE;
    let field = "####....../###...####/####.#####".parse().unwrap();
    let mut game = Game::from_position(rules, field, rules.randomizer(3));
    game.edit(rules, Edit::Piece(Kind::T)).unwrap();
    let position = Position::of(rules, &game);
    let lines = coach(Style::Attack).rank(rules, &position, 5);
    assert!(lines.len() == 5 && lines.is_sorted_by(|a, b| a.value >= b.value));
    for line in &lines {
        let mut copy = game;
        assert!(line.moves.len() >= 5);
        line.moves.iter().for_each(|&made| _ = copy.edit(rules, made.into()).unwrap());
        assert_eq!(
            coach(Style::Attack).evaluate(rules, &position, line.moves[0]).as_ref(),
            Some(line)
        );
    }
    assert!(lines[0].moves.iter().any(|made| made.placement.spin() == Spin::Full));

    let evaluate = |made| coach(Style::Attack).evaluate(rules, &position, made);
    let over_the_slot = evaluate(dropped(Kind::T, Orientation::North, 4, 1)).unwrap();
    assert!(over_the_slot.value < lines[4].value);
    assert_eq!(evaluate(dropped(Kind::T, Orientation::North, 4, 9)), None);
}

#[test]
fn the_bots_play_a_fixed_queue_to_its_end_and_plan_no_piece_past_it() {
    let start = puzzle("queue = 'TIO'\nhold = 'S'");
    let lines =
        coach(Style::Attack).rank(start.rules(), &Position::of(start.rules(), start.game()), 1);
    assert_eq!(lines[0].moves.len(), 4);

    let (mut opponent, mut bot) = (coach(Style::Attack), Bot::new());
    for is_small in [false, true] {
        let mut play = start.clone();
        while !play.game().is_over() {
            let (rules, game) = (play.rules(), play.game());
            play.tick(if is_small { bot.input(rules, game) } else { opponent.input(rules, game) });
        }
        assert_eq!(play.game().phase(), Phase::Over(GameOver::OutOfPieces));
        assert_eq!(play.game().pieces(), 4);
    }
}

#[test]
fn hints_meet_each_kind_of_goal_and_the_result_verifies() {
    for keys in [
        "queue = 'SZTOLJISZTO'\ngoal = 'perfect-clear'",
        "board = '###......./###...####/####.#####'\nqueue = 'OJT'\ngoal.attack = 4",
        "board = '###....###/####..####/####..####'\nqueue = 'SIO'\ngoal.lines = 3",
        "goal.lines = 6",
    ] {
        let mut play = puzzle(keys);
        while let Some(next) = hint(&play) {
            play.edit(next.into()).unwrap();
        }
        assert_eq!(play.game().phase(), Phase::Over(GameOver::LinesCleared), "{keys}");
        let verifier = Verifier::new(play.given_rules().clone(), 1).with_edits(|_| true);
        verifier.verify(&play.save().unwrap()).unwrap();
    }
}

#[test]
fn a_puzzle_that_is_spoilt_has_no_hint() {
    for goal in ["'perfect-clear'", "{ lines = 2 }", "{ attack = 1 }"] {
        let mut play =
            puzzle(&format!("board = '######..../######....'\nqueue = 'OO'\ngoal = {goal}"));
        assert!(hint(&play).is_some());
        play.tick(Button::HardDrop.into());
        assert_eq!(hint(&play), None, "{goal}");
    }
}

#[test]
fn finesse_counts_presses_that_steer_and_forgives_a_hold_and_a_tuck() {
    use Button::{Clockwise, HardDrop, Hold, Left, Right, SoftDrop};
    let judge = |board: &str, made: Move, keys: &[Button]| {
        let inputs = Vec::from_iter(keys.iter().map(|&key| Input::from(key)));
        let before = puzzle(&format!("board = '{board}'"));
        Finesse::of(before.rules(), before.game(), made.placement, &inputs).unwrap()
    };
    let facing_left = dropped(Kind::T, Orientation::West, 3, 0);
    assert_eq!(judge("", facing_left, &[Clockwise, Clockwise, Clockwise, HardDrop]).faults, 2);

    let beside_the_wall = dropped(Kind::O, Orientation::North, 1, 0);
    let taps = judge("", beside_the_wall, &[Right, Right, Hold, Left, Left, Left, SoftDrop]);
    assert_eq!((taps.presses, taps.faults), (3, 1));
    assert_eq!(taps.best, [Press::ToWall(Left), Press::Tap(Right), Press::Tap(HardDrop)]);

    let tuck = dropped(Kind::O, Orientation::North, 0, 0);
    assert_eq!(judge("##......../........../..........", tuck, &[SoftDrop, Left]).faults, 0);
    let in_the_air = dropped(Kind::O, Orientation::North, 0, 5).placement;
    let last_piece = puzzle("queue = 'O'");
    let (rules, game) = (last_piece.rules(), last_piece.game());
    assert_eq!(Finesse::of(rules, game, in_the_air, &[]), None);

    let in_the_middle = dropped(Kind::O, Orientation::North, 4, 0).placement;
    let idle_hold = [Left, Right, Hold, HardDrop].map(Input::from);
    assert_eq!(Finesse::of(rules, game, in_the_middle, &idle_hold).unwrap().faults, 2);
}

#[test]
fn a_review_finds_no_fault_in_moves_that_meet_the_goal() {
    for keys in [
        "queue = 'IOLJSZTIOLJ'\ngoal = 'perfect-clear'",
        "board = '######..../######....'\nqueue = 'ILL'\ngoal.lines = 1",
    ] {
        let mut play = puzzle(keys);
        while let Some(next) = hint(&play) {
            play.edit(next.into()).unwrap();
        }
        assert_eq!(play.game().phase(), Phase::Over(GameOver::LinesCleared));
        for lock in review(&play.save().unwrap(), 0) {
            assert_eq!((lock.loss, lock.missed_perfect_clear), (0, None), "piece {}", lock.number);
        }
    }
}

#[test]
fn hints_know_the_garbage_bonus_and_double_cancelling() {
    for (keys, garbage) in [
        (
            "board = '#........./#########./#########./#########./#########.'\nqueue = 'I'\ngoal.attack = 5",
            0,
        ),
        ("board = 'TT......../TTTTTTTT../TTTTTTTT..'\nqueue = 'OII'\ngoal = 'perfect-clear'", 2),
    ] {
        let rules: OwnedRules =
            format!("preset = 'league-2'\n[mode.puzzle]\n{keys}").parse().unwrap();
        let mut play = Playthrough::new(rules, 1);
        play.receive_garbage(garbage);
        while let Some(next) = hint(&play) {
            play.edit(next.into()).unwrap();
        }
        assert_eq!(play.game().phase(), Phase::Over(GameOver::LinesCleared), "{keys}");
    }
}

#[test]
fn a_bot_guesses_only_at_kinds_that_a_fixed_queue_still_has() {
    let play = puzzle("queue = 'TTTTTTOIO'");
    assert_eq!(Position::of(play.rules(), play.game()).unseen, [Kind::I, Kind::O]);
}

/// The move that leaves the most holes.
fn blunder(play: &Playthrough) -> Placement {
    let (rules, game) = (play.rules(), play.game());
    let mut worst = None;
    visit_placements(rules.pieces(), game.board(), game.piece().unwrap(), |placement, after, _| {
        if worst.is_none_or(|(_, holes)| after.holes() > holes) {
            worst = Some((placement, after.holes()));
        }
    });
    worst.unwrap().0
}

#[test]
fn three_planted_blunders_come_first_whichever_bot_played() {
    const PLANTED: [u32; 3] = [12, 31, 50];
    for (seed, style) in [(1, Some(Style::Attack)), (2, Some(Style::Survival)), (3, None)] {
        let mut play = Playthrough::new(Rules::GUIDELINE, seed);
        let (mut opponent, mut bot) = (style.map(coach), Bot::new());
        while play.game().pieces() < 60 {
            let (rules, game) = (play.rules(), play.game());
            if game.piece().is_some() && PLANTED.contains(&(game.pieces() + 1)) {
                play.edit(Edit::Play { hold: false, placement: blunder(&play) }).unwrap();
            } else if let Some(opponent) = &mut opponent {
                play.tick(opponent.input(rules, game));
            } else {
                play.tick(bot.input(rules, game));
            }
        }
        let mut moves = review(&play.save().unwrap(), 0);
        assert!(moves.iter().map(|it| it.number).eq(1..=60));
        moves.sort_by_key(|it| std::cmp::Reverse(it.loss));
        let worst = Vec::from_iter(moves[..6].iter().map(|it| (it.number, it.loss)));
        assert!(
            worst[..3].iter().all(|(number, _)| PLANTED.contains(number)),
            "{style:?} {worst:?}"
        );
    }
}

#[test]
fn a_review_finds_the_move_that_lost_a_perfect_clear_and_the_faults_of_each_seat() {
    let start = puzzle("board = '####....../####......'\nqueue = 'OOO'");
    let mut versus = Match::starting_as(&start, 2).unwrap();
    // Both drop the first O where it spawns. Then seat 0 goes the long way, and seat 1 spoils it.
    let second = dropped(Kind::O, Orientation::North, 6, 0).placement;
    let keys = path(start.rules().pieces(), start.game().board(), Kind::O, second).unwrap();
    let detour = [Button::HardDrop, Button::Left, Button::Right];
    for (tick, &key) in detour.iter().chain(keys.buttons()).enumerate() {
        let other = if tick < 2 { Button::HardDrop.into() } else { Input::NONE };
        versus.tick(&[key.into(), other]).unwrap();
    }
    let file = versus.save().unwrap();
    let summary = |seat| {
        let one = |it: MoveReview| {
            (it.missed_perfect_clear.map(|all| all.len()), it.finesse.unwrap().faults)
        };
        Vec::from_iter(review(&file, seat).into_iter().map(one))
    };
    assert_eq!(summary(0), [(None, 0), (None, 2)]);
    assert_eq!(summary(1), [(None, 0), (Some(2), 0)]);
    assert_eq!(summary(2), []);
}

#[test]
fn a_diagram_ends_on_the_board_that_the_game_has_under_any_pieces() {
    for rules in [Rules::GUIDELINE, Rules::ARCADE, Rules::PENTOMINO] {
        let mut game = Game::new(&rules, 1);
        let (mut moves, mut boards) = (Vec::new(), Vec::new());
        for _ in 0..12 {
            let next =
                coach(Style::Survival).best_move(&rules, &Position::of(&rules, &game)).unwrap();
            let placed = tetris_core::place(rules.pieces(), game.board(), next.placement.piece());
            game.edit(&rules, next.into()).unwrap();
            moves.push(next);
            boards.push(placed.unwrap());
        }
        let text = diagram(rules.pieces(), Field::EMPTY, &moves).unwrap();
        let shown = fumen::read(&text).unwrap().map(|page| match page.piece() {
            Some(piece) => {
                tetris_core::place(Rules::GUIDELINE.pieces(), page.field().board(), piece).unwrap()
            }
            None => *page.field().board(),
        });
        assert!(game.lines() > 0 && shown.eq(boards), "{}", rules.name());
    }
}
