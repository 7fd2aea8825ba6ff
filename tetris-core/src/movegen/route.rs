//! Finding a shortest path.

use super::flood::Distances;
use super::kernels::first_keys;
use super::path::{MOST_STEPS, Path, PathError, Press};
use super::placement::Placement;
use super::query::{Descent, Search};
use crate::bits::{Backend, fastest};
use crate::board::Board;
use crate::input::{Button, Buttons};
use crate::moves::{Moved, drop_distance, pressed};
use crate::pieces::PieceSet;

/// In the order in which equally short paths are preferred. Turning first keeps clear of the stack.
const PRESSES: [Press; 10] = [
    Press::Tap(Button::Clockwise),
    Press::Tap(Button::CounterClockwise),
    Press::Tap(Button::HalfTurn),
    Press::Tap(Button::Left),
    Press::Tap(Button::Right),
    Press::ToWall(Button::Left),
    Press::ToWall(Button::Right),
    Press::Tap(Button::SonicDrop),
    Press::Tap(Button::SoftDrop),
    Press::Wait,
];

/// A shortest sequence of keys that locks a piece on a placement, with the placement's spin.
///
/// It presses only the [buttons of the search](Search::with_buttons). Without hard drop, the last fall
/// is a sonic drop, or else soft drops, or else waits, and does not count towards the length.
///
/// It knows nothing of time: gravity that the search's [`Movement`](crate::Movement) does not
/// describe, or a lock delay that runs out, can lead the piece astray.
///
/// ```
/// use tetris_core::{Board, Button, Kind, Orientation, Piece, PieceSet, Placement, path};
///
/// let target = Placement::new(Piece::new(Kind::O, Orientation::North, 5, 0));
/// let keys = path(&PieceSet::SRS, &Board::EMPTY, Kind::O, target)?;
/// assert_eq!(keys.buttons(), [Button::Right, Button::HardDrop]);
/// # Ok::<(), tetris_core::PathError>(())
/// ```
///
/// # Errors
/// If the search cannot reach the placement.
pub fn path(
    set: &PieceSet<'_>,
    board: &Board,
    search: impl Into<Search>,
    target: Placement,
) -> Result<Path, PathError> {
    let search = search.into();
    fastest!(path_on(
        set: &PieceSet<'_>, board: &Board, search: Search, target: Placement
    ) -> Result<Path, PathError>)
}

/// Measures how far each position is from the target, then takes at each step the first key that
/// gets closer. Not inlined, so that its scratch space is not part of the caller's stack frame.
#[inline(never)]
pub(crate) fn path_on<B: Backend>(
    backend: B,
    set: &PieceSet<'_>,
    board: &Board,
    search: Search,
    target: Placement,
) -> Result<Path, PathError> {
    let def = set.get(search.kind).filter(|_| search.kind == target.piece.kind());
    let (def, start) = def.zip(search.start(set, board)).ok_or(PathError::Unreachable)?;
    let cells = def.patch(target.piece);
    if board.room_below(cells) != Some(0) || cells.top() >= search.ceiling.into() {
        return Err(PathError::Unreachable);
    }
    let descent = search.descent();
    let ends_on_target = |moved: Moved| {
        let end = if descent == Descent::Never { moved } else { moved.landed() };
        def.patch(end.piece) == cells && target.suits(end.spin)
    };
    let settled = |moved: Moved| if descent == Descent::Instant { moved.landed() } else { moved };

    // Where a press takes the piece, and in how many moves.
    let make = |from: Moved, press: Press| {
        let (key, most_moves) = match press {
            Press::Tap(key) => (key, 1),
            Press::ToWall(key) => (key, Board::WIDTH as u32),
            Press::Wait => (Button::SoftDrop, 1),
        };
        let mut at = from;
        let mut moves = 0;
        while moves < most_moves
            && let Some(moved) = pressed(set, board, at.piece, key)
        {
            at = settled(moved);
            moves += 1;
        }
        (moves > 0).then_some((at, moves))
    };

    let room = drop_distance(set, board, start).ok_or(PathError::Unreachable)?;
    let mut at = settled(Moved::without_spin(start, room));
    let mut path = Path::EMPTY;
    if ends_on_target(at) {
        // It only has to fall.
    } else if const { B::FAVOURS_SPEED }
        && let Some(keys) = first_keys(backend, (set, board, &search), at.piece, target)
    {
        for _ in 0..keys.distance {
            let press = Press::Tap(keys.at(at.piece).ok_or(PathError::Unreachable)?);
            (at, _) = make(at, press).ok_or(PathError::Unreachable)?;
            path.push(press, 1)?;
        }
    } else {
        let mut distances = Distances::NONE;
        let distance = distances.measure(backend, (set, board, search), at.piece, target);
        let distance = distance.ok_or(PathError::Unreachable)?;
        if distance >= MOST_STEPS as u32 {
            return Err(PathError::TooLong);
        }
        for keys_left in (0..distance).rev() {
            let gets_closer = |&press: &Press| {
                if !may_make(search, press) {
                    return None;
                }
                let (moved, moves) = make(at, press)?;
                let closer = match keys_left {
                    0 => ends_on_target(moved),
                    _ => distances.of(def, moved.piece) == keys_left,
                };
                closer.then_some((press, moved, moves))
            };
            let (press, moved, moves) =
                PRESSES.iter().find_map(gets_closer).ok_or(PathError::Unreachable)?;
            path.push(press, moves)?;
            at = moved;
        }
    }
    let (press, moves) = last_fall(search.buttons, at.room.into());
    path.push(press, moves)?;
    Ok(path)
}

/// Whether a search allows a press before the last fall.
fn may_make(search: Search, press: Press) -> bool {
    match press {
        Press::Tap(key @ (Button::SoftDrop | Button::SonicDrop)) => {
            search.buttons.contains(key) && search.descent().is_on_the_way()
        }
        Press::Tap(key) => search.buttons.contains(key),
        Press::ToWall(key) => search.das && search.buttons.contains(key),
        Press::Wait => search.waiting && search.descent().is_on_the_way(),
    }
}

/// The quickest way down the rows that are left: a press, and how often it is made.
fn last_fall(buttons: Buttons, rows: u32) -> (Press, u32) {
    if buttons.contains(Button::HardDrop) {
        (Press::Tap(Button::HardDrop), 1)
    } else if buttons.contains(Button::SonicDrop) {
        (Press::Tap(Button::SonicDrop), rows.min(1))
    } else if buttons.contains(Button::SoftDrop) {
        (Press::Tap(Button::SoftDrop), rows)
    } else {
        (Press::Wait, rows)
    }
}
