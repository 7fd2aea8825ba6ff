//! The move to show to a player who is stuck.

use tetris_core::{Game, Mode, Playthrough, PuzzleGoal, Rules};

use crate::opponent::{Beam, Counted, Level, Opponent, Question, Style};
use crate::position::{Move, Position};
use crate::solver::{PerfectClear, perfect_clear};

/// Each of these takes about as long as a player would call at once.
const NODES_TO_SOLVE: u32 = 5_000_000;
const NODES_TO_TRY: u32 = 200_000;

/// [`Position::of`], with all that is left of a puzzle's queue, which is no secret.
pub fn open_position(rules: &Rules<'_>, game: &Game) -> Position {
    let mut position = Position::of(rules, game);
    if let Some(rest) = game.randomizer().left_in_queue().filter(|_| game.piece().is_some()) {
        position.queue.extend(rest);
        position.unseen.clear();
    }
    position
}

/// The next move towards the goal of a puzzle. Without one, it is the first of a perfect clear, or else
/// the opponent's best.
///
/// `None` if there is no piece, or if it finds no way to the goal by the last piece of the queue.
///
/// ```
/// use tetris_core::{OwnedRules, Playthrough};
///
/// let rules: OwnedRules = "[mode.puzzle]
///     board = '######..../######....'
///     queue = 'LSL'
///     goal = 'perfect-clear'"
///     .parse()?;
/// let mut play = Playthrough::new(rules, 7);
/// while let Some(next) = tetris_bot::hint(&play) {
///     play.edit(next.into())?;
/// }
/// assert!(play.game().board().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint<M: Mode>(play: &Playthrough<M>) -> Option<Move> {
    let rules = play.rules();
    let position = open_position(rules, play.game());
    let goal = play.given_rules().puzzle().and_then(|puzzle| puzzle.goal());
    let done = play.progress().map_or(0, |progress| progress.count);
    let is_in_a_mode = play.mode_name().is_some_and(|name| name != "puzzle");
    next_move(rules, &position, goal, done, is_in_a_mode)
}

fn next_move(
    rules: &Rules<'_>,
    position: &Position,
    goal: Option<PuzzleGoal>,
    done: u32,
    is_in_a_mode: bool,
) -> Option<Move> {
    let (style, count) = match goal {
        Some(PuzzleGoal::Lines(lines)) => (Style::Survival, Some((Counted::Lines, lines))),
        Some(PuzzleGoal::Attack(rows)) => (Style::Attack, Some((Counted::Attack, rows))),
        _ if is_in_a_mode => (Style::Survival, None),
        _ => (Style::Attack, None),
    };
    let is_last_chance = goal.is_some() && position.unseen.is_empty();
    if count.is_none() {
        let nodes = if goal.is_some() { NODES_TO_SOLVE } else { NODES_TO_TRY };
        match perfect_clear(rules, position, nodes) {
            PerfectClear::Found(moves) => return moves.first().copied(),
            _ if is_last_chance => return None,
            _ => {}
        }
    }

    let coach = Opponent::new(Level::TOP.with_nodes(NODES_TO_TRY), style, 0);
    let goal = count.map(|(counted, count)| (counted, count.saturating_sub(done)));
    let mut question = Question { goal, ..coach.question(position) };
    let mut beam = Beam::finished(rules, &question, &mut |_| Some(0));
    if is_last_chance && beam.has_failed() {
        question.nodes = NODES_TO_SOLVE;
        beam = Beam::finished(rules, &question, &mut |_| Some(0));
    }
    beam.line().first().copied().filter(|_| !(is_last_chance && beam.has_failed()))
}
