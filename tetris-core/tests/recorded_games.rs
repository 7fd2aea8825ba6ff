//! Games that another engine played must come out the same here, piece by piece.

mod corpus;

use corpus::board_from_hex;
use tetris_core::{
    Button, Edit, Field, Game, Gravity, Input, Kind, Lock, LockDown, Phase, Randomizer, Rules,
    Span, Spin, step,
};

const RULES: Rules = Rules::GUIDELINE.with_gravity(Gravity::OFF).with_lock_down(LockDown::Infinite);

/// A queue of any length.
#[derive(Clone)]
struct Letters(std::str::Chars<'static>);

impl Randomizer for Letters {
    fn next_kind(&mut self) -> Option<Kind> {
        self.0.next().map(|letter| Kind::from_letter(letter).unwrap())
    }
}

fn button(key: char) -> Button {
    match key {
        'H' => Button::Hold,
        'L' => Button::Left,
        'R' => Button::Right,
        'C' => Button::Clockwise,
        'A' => Button::CounterClockwise,
        'F' => Button::HalfTurn,
        'D' => Button::SoftDrop,
        'V' => Button::SonicDrop,
        'X' => Button::HardDrop,
        _ => panic!("unknown key {key}"),
    }
}

/// Taps the keys, of which only the last may lock, and waits out the line clear.
fn play(rules: &Rules<'_>, game: &mut Game<Letters>, keys: &str) -> Lock {
    let mut lock = None;
    for key in keys.chars() {
        assert_eq!(lock, None, "the piece locked before the end of {keys}");
        let events;
        (*game, events) = step(rules, game, button(key).into());
        lock = events.lock();
    }
    while matches!(game.phase(), Phase::Clearing { .. }) {
        *game = step(rules, game, Input::NONE).0;
    }
    lock.expect("the last key locks the piece")
}

fn spin_of(lock: Lock) -> &'static str {
    match lock.clear().spin() {
        Spin::Mini => "mini",
        Spin::Full => "full",
        _ => "none",
    }
}

/// The columns from PIECE to SCORE, without KEYS.
fn describe(lock: Lock, score: u64) -> [String; 7] {
    let clear = lock.clear();
    [
        format!("{:?}", lock.piece().kind()),
        clear.lines().to_string(),
        spin_of(lock).to_string(),
        clear.combo().map_or("-".to_string(), |combo| combo.to_string()),
        u8::from(clear.is_back_to_back()).to_string(),
        lock.attack().to_string(),
        score.to_string(),
    ]
}

#[test]
fn every_recorded_piece_matches() {
    let (mut current, mut pieces) = (None, 0);
    for (number, line) in (1..).zip(include_str!("data/games.txt").lines()) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["game", queue, board] => {
                let field = board_from_hex(board).into();
                current = Some(Game::from_position(&RULES, field, Letters(queue.chars())));
            }
            [piece, keys, lines, spin, combo, b2b, attack, score, board] => {
                let game = current.as_mut().expect("a game line comes first");
                let lock = play(&RULES, game, keys);
                let expected = [piece, lines, spin, combo, b2b, attack, score];
                assert_eq!(describe(lock, game.score()), expected, "line {number}");
                assert_eq!(*game.board(), board_from_hex(board), "line {number}");
                pieces += 1;
            }
            _ => panic!("line {number} is neither a game nor a piece"),
        }
    }
    assert!(pieces > 0);
    println!("{pieces} pieces match");
}

#[test]
fn league_2_gives_the_spin_the_attack_the_cancelling_and_the_board_of_its_referee() {
    let rules = Rules::LEAGUE_2.with_gravity(Gravity::OFF).with_lock_down(LockDown::Infinite);
    let rules = &rules.with_garbage_travel(Span::ZERO).unwrap();
    let mut current = None;
    let mut pieces = 0;
    for (number, line) in (1..).zip(include_str!("data/league-2.txt").lines()) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["game", queue] => {
                current = Some(Game::from_position(rules, Field::EMPTY, Letters(queue.chars())));
            }
            [piece, keys, received, spin, attack, sent, pending, board] => {
                let game = current.as_mut().expect("a game line comes first");
                for (rows, hole) in received.split(',').filter_map(|it| it.split_once('@')) {
                    let (rows, hole) = (rows.parse().unwrap(), hole.parse().unwrap());
                    game.edit(rules, Edit::QueueGarbage { rows, hole }).unwrap();
                }
                let lock = play(rules, game, keys);
                let found = [
                    format!("{:?}", lock.piece().kind()),
                    spin_of(lock).to_string(),
                    lock.attack().to_string(),
                    lock.sent().to_string(),
                    game.pending_garbage().to_string(),
                ];
                assert_eq!(found, [piece, spin, attack, sent, pending], "line {number}");
                assert_eq!(*game.board(), board_from_hex(board), "line {number}");
                pieces += 1;
            }
            _ => panic!("line {number} is neither a game nor a piece"),
        }
    }
    assert!(pieces > 3000);
}

#[test]
fn a_game_is_copy_and_at_most_832_bytes() {
    fn size_of_copy<T: Copy>() -> usize {
        size_of::<T>()
    }
    assert!(size_of_copy::<Game>() <= 832, "{} bytes", size_of::<Game>());
}
