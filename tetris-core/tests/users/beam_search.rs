//! A beam search for versus, which foresees the attack of each of its moves.

use std::{cmp::Reverse, sync::LazyLock};
use tetris_core::{
    Board, Game, Kind, Lock, Placement, Rules, Search, Spin, Streak, visit_placements,
};

const RULES: Rules = Rules::LEAGUE;
const PIECES: u32 = 300;

#[derive(Clone, Copy)]
struct Move {
    hold: bool,
    placement: Placement,
    attack: u32,
}

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    streak: Streak,
    held: Option<Kind>,
    /// How much of the queue is used up. The first hold takes one piece more.
    used: usize,
    attack: u32,
    /// The move at the root that leads here.
    first: Option<Move>,
}

impl Node {
    fn value(&self) -> i32 {
        let m = self.board.measures();
        let mess = 30 * m.holes + 3 * m.covered_cells + 2 * m.bumpiness;
        let edges = 4 * m.row_transitions + 6 * m.column_transitions;
        let danger = 4 * (m.height - 10).max(0).pow(2);
        let promise = 20 * i32::from(self.streak.has_back_to_back());
        30 * self.attack as i32 + promise - mess - edges - danger
    }

    fn expand(&self, queue: &[Kind], children: &mut Vec<Node>) {
        let (current, next) = (queue[self.used], self.used + 1);
        let swapped = match self.held {
            Some(held) => (true, held, Some(current), next),
            None => (true, queue[next], Some(current), next + 1),
        };
        for (hold, kind, held, used) in [(false, current, self.held, next), swapped] {
            // A combo is running just when the last lock cleared, which is when clutch applies.
            let clutch = self.streak.combo().is_some();
            let search = Search::from(kind).with_spins(true).with_clutch(clutch);
            visit_placements(RULES.pieces(), &self.board, search, |placement, &board, cleared| {
                let (clear, streak) = self.streak.judge(&RULES, placement.spin(), cleared, &board);
                let attack = RULES.attack().rows(clear);
                let first = self.first.or(Some(Move { hold, placement, attack }));
                let attack = self.attack + attack;
                children.push(Node { board, streak, held, used, attack, first });
            });
        }
    }
}

fn choose(game: &Game, width: usize, depth: usize) -> Option<Move> {
    // No time passes between whole pieces, so the one in play is still at its spawn.
    let queue: Vec<Kind> = [game.piece()?.kind()].into_iter().chain(game.previews()).collect();
    let (board, streak, held) = (*game.board(), game.streak(), game.held());
    let mut beam = vec![Node { board, streak, held, used: 0, attack: 0, first: None }];
    for _ in 0..depth {
        let mut children = Vec::new();
        beam.iter().for_each(|node| node.expand(&queue, &mut children));
        if children.is_empty() {
            break;
        }
        children.sort_by_cached_key(|node| Reverse(node.value()));
        children.truncate(width);
        beam = children;
    }
    beam[0].first
}

struct Match {
    game: Game,
    moves: Vec<(Move, Lock)>,
    garbage_entered: u32,
}

impl Match {
    fn play(width: usize, depth: usize) -> Self {
        let (mut game, mut moves, mut garbage_entered) = (Game::new(&RULES, 7), Vec::new(), 0);
        while game.pieces() < PIECES {
            if game.pieces() % 15 == 14 {
                game.receive_garbage(3);
            }
            let Some(chosen) = choose(&game, width, depth) else { break };
            let play = if chosen.hold { Game::hold_and_play } else { Game::play };
            let events = play(&mut game, &RULES, chosen.placement).unwrap();
            garbage_entered += events.garbage_entered();
            moves.push((chosen, events.lock().unwrap()));
        }
        Self { game, moves, garbage_entered }
    }

    fn sent(&self) -> u32 {
        self.moves.iter().map(|(_, lock)| lock.sent()).sum()
    }
}

/// Played once, for all the tests.
static BEAM: LazyLock<Match> = LazyLock::new(|| Match::play(12, 4));

#[test]
fn the_beam_survives_incoming_garbage() {
    assert_eq!((BEAM.game.pieces(), BEAM.game.is_over()), (PIECES, false));
    assert!(BEAM.garbage_entered >= 30, "only {} rows entered", BEAM.garbage_entered);
}

#[test]
fn the_predicted_attack_is_the_reported_one() {
    for (index, (chosen, lock)) in BEAM.moves.iter().enumerate() {
        assert_eq!(chosen.attack, lock.attack(), "move {index}: {:?}", lock.clear());
    }
    // The match must have had each thing that a prediction could get wrong.
    let attacks = || BEAM.moves.iter().filter(|(chosen, _)| chosen.attack > 0);
    assert!(attacks().any(|(chosen, _)| chosen.hold));
    assert!(attacks().any(|(_, lock)| lock.clear().spin() == Spin::Full));
    assert!(attacks().any(|(_, lock)| lock.clear().combo() >= Some(2)));
    assert!(attacks().any(|(_, lock)| lock.clear().chain() >= 2));
}

#[test]
fn the_beam_sends_more_than_one_of_width_and_depth_one() {
    let greedy = Match::play(1, 1);
    assert_eq!(greedy.game.pieces(), PIECES, "an early death would make this too easy");
    assert!(BEAM.sent() > greedy.sent(), "{} against {}", BEAM.sent(), greedy.sent());
}
