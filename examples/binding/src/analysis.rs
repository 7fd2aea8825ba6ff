//! Hints, ranked moves, perfect clears, finesse and reviews.

use serde::Serialize;
use tetris_bot::{Move, Opponent, Position, Review, Shares, open_position};
use tetris_core::{AnyPlaythrough, Input, PieceSet};

use crate::argument::Argument;
use crate::error::{Result, bad, refused};
use crate::moves::read_style;
use crate::numbers::Count;
use crate::pieces::{Placement, read_placement};
use crate::playback::{AnyPlayback, read_seat};
use crate::words::hyphenated;

/// About a second's work.
const USUAL_NODES: u32 = 10_000_000;
/// All the queues of seven tetrominoes are 5,040.
const MOST_QUEUES: u64 = 100_000;

/// The next move towards the goal.
pub fn hint(play: &AnyPlaythrough) -> Option<Placement> {
    tetris_bot::hint(play).map(|next| Placement::of(play.rules().pieces(), next))
}

#[derive(Serialize)]
pub struct Line {
    value: i32,
    moves: Vec<Placement>,
}

impl Line {
    fn of(set: &PieceSet<'_>, line: &tetris_bot::Line) -> Self {
        Self { value: line.value, moves: Placement::list(set, &line.moves) }
    }
}

/// The best few lines of play.
pub fn rank(opponent: &Opponent, play: &AnyPlaythrough, count: &Argument) -> Result<Vec<Line>> {
    let count = count.whole("count", 1, 256)? as usize;
    let lines = opponent.rank(play.rules(), &position(play), count);
    Ok(lines.iter().map(|line| Line::of(play.rules().pieces(), line)).collect())
}

/// The best line of play that starts with this move.
pub fn evaluate(opponent: &Opponent, play: &AnyPlaythrough, first: Move) -> Option<Line> {
    let line = opponent.evaluate(play.rules(), &position(play), first)?;
    Some(Line::of(play.rules().pieces(), &line))
}

#[derive(Serialize)]
pub struct PerfectClear {
    result: &'static str,
    moves: Vec<Placement>,
}

/// Whether the known pieces have a perfect clear, and its moves.
pub fn perfect_clear(play: &AnyPlaythrough, nodes: &Argument) -> Result<PerfectClear> {
    use tetris_bot::PerfectClear::{Found, Impossible, OutOfNodes};
    let rules = play.rules();
    let (result, moves) = match tetris_bot::perfect_clear(rules, &position(play), budget(nodes)?) {
        Found(moves) => ("found", moves),
        Impossible => ("impossible", Vec::new()),
        OutOfNodes => ("out-of-nodes", Vec::new()),
    };
    Ok(PerfectClear { result, moves: Placement::list(rules.pieces(), &moves) })
}

#[derive(Serialize)]
pub struct Share {
    solved: Count,
    undecided: Count,
    total: Count,
}

/// How many of all queues of so many different pieces have one, on this board and with this hold.
pub fn perfect_clear_share(
    play: &AnyPlaythrough,
    pieces: &Argument,
    nodes: &Argument,
) -> Result<Share> {
    let rules = play.rules();
    let pieces = pieces.whole("pieces", 1, rules.pieces().kinds().len() as i64)? as usize;
    let mut position = Position::new(*play.game().board(), []);
    position.held = play.game().held();
    let shares = Shares::new(rules, &position, pieces, budget(nodes)?);
    if shares.total() > MOST_QUEUES {
        return Err(bad("pieces", "they make over 100,000 queues"));
    }
    let tetris_bot::Share { solved, undecided, total, .. } = shares.last().unwrap_or_default();
    Ok(Share { solved: Count(solved), undecided: Count(undecided), total: Count(total) })
}

#[derive(Serialize)]
pub struct Finesse {
    presses: u32,
    faults: u32,
    best: Vec<Press>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", serde(rename_all = "camelCase"))]
struct Press {
    button: Option<String>,
    to_wall: bool,
}

impl From<tetris_bot::Finesse> for Finesse {
    fn from(finesse: tetris_bot::Finesse) -> Self {
        use tetris_core::Press::{Tap, ToWall};
        let press = |press: &tetris_core::Press| match press {
            Tap(button) => Press { button: Some(hyphenated(button)), to_wall: false },
            ToWall(button) => Press { button: Some(hyphenated(button)), to_wall: true },
            _ => Press { button: None, to_wall: false },
        };
        let best = finesse.best.iter().map(press).collect();
        Self { presses: finesse.presses, faults: finesse.faults, best }
    }
}

/// The faults of a lock on this game's board, unless the piece has no way there.
pub fn finesse(play: &AnyPlaythrough, lock: Move, inputs: &[Input]) -> Option<Finesse> {
    tetris_bot::Finesse::of(play.rules(), play.game(), lock.placement, inputs).map(Finesse::from)
}

/// A fumen of these moves, from this game's board.
pub fn diagram(play: &AnyPlaythrough, placements: &Argument) -> Result<String> {
    let moves = placements.list("placements", read_placement)?;
    tetris_bot::diagram(play.rules().pieces(), *play.game().field(), &moves)
        .map_err(|cause| bad("placements", cause))
}

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", serde(rename_all = "camelCase"))]
pub struct MoveReview {
    number: u32,
    step: Count,
    played: Placement,
    loss: u32,
    better: Option<Line>,
    missed_perfect_clear: Option<Vec<Placement>>,
    finesse: Option<Finesse>,
}

/// What there is to say of each lock of one seat.
pub fn review(file: &[u8], seat: &Argument, style: &Argument) -> Result<Vec<MoveReview>> {
    let playback = AnyPlayback::open(file).map_err(refused)?;
    let seat = read_seat(&playback, seat)?;
    let start = playback.playthrough().clone();
    let set = start.rules().pieces();
    let mut review = Review::new(playback, seat);
    if let Some(style) = read_style(style)? {
        review = review.with_style(style);
    }
    let mut locks = Vec::new();
    for lock in review {
        let lock = lock.map_err(refused)?;
        locks.push(MoveReview {
            number: lock.number,
            step: Count(lock.step),
            played: Placement::of(set, lock.played),
            loss: lock.loss,
            better: lock.better.map(|line| Line::of(set, &line)),
            missed_perfect_clear: lock.missed_perfect_clear.map(|it| Placement::list(set, &it)),
            finesse: lock.finesse.map(Finesse::from),
        });
    }
    Ok(locks)
}

fn position(play: &AnyPlaythrough) -> Position {
    open_position(play.rules(), play.game())
}

fn budget(nodes: &Argument) -> Result<u32> {
    let Some(nodes) = nodes.given() else { return Ok(USUAL_NODES) };
    Ok(nodes.whole("nodes", 1, u32::MAX.into())? as u32)
}
