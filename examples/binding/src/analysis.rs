//! Hints, ranked moves, perfect clears, finesse and reviews.

use tetris_bot::{
    Finesse, Line, Move, Opponent, PerfectClear, Position, Review, Shares, open_position,
};
use tetris_core::{AnyPlaythrough, PieceSet, Press};

use crate::error::{Result, bad, refused};
use crate::input::read_input;
use crate::moves::{placement_map, read_placement, read_style};
use crate::playback::{AnyPlayback, seats};
use crate::value::{Value, hyphenated, map};

/// About a second's work.
const USUAL_NODES: u32 = 10_000_000;
/// All the queues of seven tetrominoes are 5,040.
const MOST_QUEUES: u64 = 100_000;

/// The next move towards the goal, or nothing.
pub fn hint(play: &AnyPlaythrough) -> Value {
    tetris_bot::hint(play).map(|next| move_map(play.rules().pieces(), next)).into()
}

/// The best few lines of play.
pub fn rank(opponent: &Opponent, play: &AnyPlaythrough, count: &Value) -> Result<Value> {
    let count = count.whole("count", 1, 256)? as usize;
    let lines = opponent.rank(play.rules(), &position(play), count);
    Ok(Value::list(lines.iter().map(|line| line_map(play.rules().pieces(), line))))
}

/// The best line of play that starts with this move, or nothing.
pub fn evaluate(opponent: &Opponent, play: &AnyPlaythrough, placement: &Value) -> Result<Value> {
    let line = opponent.evaluate(play.rules(), &position(play), read_placement(placement)?);
    Ok(line.map(|line| line_map(play.rules().pieces(), &line)).into())
}

/// Whether the known pieces have a perfect clear, and its moves.
pub fn perfect_clear(play: &AnyPlaythrough, nodes: &Value) -> Result<Value> {
    let rules = play.rules();
    let (result, moves) = match tetris_bot::perfect_clear(rules, &position(play), budget(nodes)?) {
        PerfectClear::Found(moves) => ("found", moves),
        PerfectClear::Impossible => ("impossible", Vec::new()),
        PerfectClear::OutOfNodes => ("out-of-nodes", Vec::new()),
    };
    Ok(map! { result: result, moves: move_list(rules.pieces(), &moves) })
}

/// How many of all queues of so many different pieces have one, on this board and with this hold.
pub fn perfect_clear_share(play: &AnyPlaythrough, pieces: &Value, nodes: &Value) -> Result<Value> {
    let rules = play.rules();
    let pieces = pieces.whole("pieces", 1, rules.pieces().kinds().len() as i64)? as usize;
    let mut position = Position::new(*play.game().board(), []);
    position.held = play.game().held();
    let shares = Shares::new(rules, &position, pieces, budget(nodes)?);
    if shares.total() > MOST_QUEUES {
        return Err(bad("pieces", "they make over 100,000 queues"));
    }
    let share = shares.last().unwrap_or_default();
    Ok(map! { solved: share.solved, undecided: share.undecided, total: share.total })
}

/// The faults of a lock on this game's board, or nothing if the piece has no way there.
pub fn finesse(play: &AnyPlaythrough, placement: &Value, inputs: &Value) -> Result<Value> {
    let locked = read_placement(placement)?.placement;
    let inputs = inputs.items("inputs")?.iter().map(read_input).collect::<Result<Vec<_>>>()?;
    let finesse = Finesse::of(play.rules(), play.game().board(), locked, &inputs);
    Ok(finesse.as_ref().map(finesse_map).into())
}

/// A fumen of these moves, from this game's board.
pub fn diagram(play: &AnyPlaythrough, placements: &Value) -> Result<String> {
    let moves = placements.items("placements")?.iter().map(read_placement);
    let moves = moves.collect::<Result<Vec<_>>>()?;
    tetris_bot::diagram(play.rules().pieces(), *play.game().field(), &moves)
        .map_err(|cause| bad("placements", cause))
}

/// What there is to say of each lock of one seat.
pub fn review(file: &[u8], seat: &Value, style: &Value) -> Result<Value> {
    let playback = AnyPlayback::open(file).map_err(refused)?;
    let last_seat = seats(&playback) as i64 - 1;
    let seat = seat.given().map_or(Ok(0), |seat| seat.whole("seat", 0, last_seat))?;
    let start = playback.playthrough().clone();
    let set = start.rules().pieces();
    let mut review = Review::new(playback, seat as usize);
    if let Some(style) = read_style(style)? {
        review = review.with_style(style);
    }
    let mut locks = Vec::new();
    for lock in review {
        let lock = lock.map_err(refused)?;
        locks.push(map! {
            number: lock.number,
            step: lock.step,
            played: move_map(set, lock.played),
            loss: lock.loss,
            better: lock.better.map(|line| line_map(set, &line)),
            missed_perfect_clear: lock.missed_perfect_clear.map(|moves| move_list(set, &moves)),
            finesse: lock.finesse.as_ref().map(finesse_map),
        });
    }
    Ok(Value::List(locks))
}

fn position(play: &AnyPlaythrough) -> Position {
    open_position(play.rules(), play.game())
}

fn budget(nodes: &Value) -> Result<u32> {
    let Some(nodes) = nodes.given() else { return Ok(USUAL_NODES) };
    Ok(nodes.whole("nodes", 1, u32::MAX.into())? as u32)
}

fn move_map(set: &PieceSet<'_>, Move { hold, placement }: Move) -> Value {
    placement_map(set, hold, placement)
}

fn move_list(set: &PieceSet<'_>, moves: &[Move]) -> Value {
    Value::list(moves.iter().map(|&made| move_map(set, made)))
}

fn line_map(set: &PieceSet<'_>, line: &Line) -> Value {
    map! { value: line.value, moves: move_list(set, &line.moves) }
}

fn finesse_map(finesse: &Finesse) -> Value {
    let press_map = |&press: &Press| match press {
        Press::Tap(button) => map! { button: hyphenated(button), to_wall: false },
        Press::ToWall(button) => map! { button: hyphenated(button), to_wall: true },
        _ => map! { button: Value::Nothing, to_wall: false },
    };
    let best = Value::list(finesse.best.iter().map(press_map));
    map! { presses: finesse.presses, faults: finesse.faults, best: best }
}
