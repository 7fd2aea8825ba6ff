//! The keys that take a piece to a placement.

use core::fmt;

use heapless::Vec;

use super::flood::Distances;
use super::placement::Placement;
use super::query::{Movement, Search};
use crate::bits::{Backend, fastest};
use crate::board::Board;
use crate::input::{Button, Input};
use crate::moves::{Moved, drop_distance, pressed};
use crate::pieces::PieceSet;

const MOST_KEYS: usize = 256;

/// In the order in which equally short paths are preferred. Turning first keeps clear of the stack.
const KEYS: [Button; 7] = [
    Button::Clockwise,
    Button::CounterClockwise,
    Button::HalfTurn,
    Button::Left,
    Button::Right,
    Button::SonicDrop,
    Button::SoftDrop,
];

/// Keys that take a piece to a placement, one tap each. The last is a hard drop.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path(Vec<Button, MOST_KEYS>);

impl Path {
    /// The keys, in order. A soft drop is one row.
    pub fn buttons(&self) -> &[Button] {
        &self.0
    }

    /// One input for each tick, to feed to [`step`](crate::step).
    pub fn inputs(&self) -> impl ExactSizeIterator<Item = Input> {
        self.0.iter().copied().map(Input::from)
    }
}

/// Why there is no [`Path`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PathError {
    /// The piece cannot come to rest there, or not with that spin.
    Unreachable,
    /// The shortest way takes more than 256 keys, which needs a maze built for the purpose.
    TooLong,
}

impl fmt::Display for PathError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unreachable => "the piece cannot reach that placement",
            Self::TooLong => "the placement is more than 256 keys away",
        })
    }
}

impl core::error::Error for PathError {}

/// A shortest sequence of keys that locks a piece on a placement, with the placement's spin.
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
    shortest(set, board, search.into(), target)
}

#[cfg_attr(not(debug_assertions), inline)] // As for the kernels, in `generate`.
fn shortest(
    set: &PieceSet<'_>,
    board: &Board,
    search: Search,
    target: Placement,
) -> Result<Path, PathError> {
    fastest!(|backend| path_on(backend, set, board, search, target))
}

/// Measures how far each position is from the target, then takes at each step the first key that
/// gets closer. Not inlined, so that its scratch space is not part of the caller's stack frame.
#[inline(never)]
pub(crate) fn path_on(
    backend: impl Backend,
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
    let locks_on_target = |moved: Moved| {
        let Moved { piece, spin, .. } = moved.landed();
        def.patch(piece) == cells && target.suits(spin)
    };
    let settled = |moved: Moved| {
        if search.movement == Movement::InstantGravity { moved.landed() } else { moved }
    };

    let room = drop_distance(set, board, start).ok_or(PathError::Unreachable)?;
    let (mut at, mut keys) = (settled(Moved::without_spin(start, room)), Vec::new());
    if !locks_on_target(at) {
        let mut distances = Distances::NONE;
        let distance = distances.measure(backend, (set, board, search.movement), at.piece, target);
        let distance = distance.ok_or(PathError::Unreachable)?;
        if distance >= MOST_KEYS as u32 {
            return Err(PathError::TooLong);
        }
        for keys_left in (0..distance).rev() {
            let gets_closer = |&key: &Button| {
                let is_drop = matches!(key, Button::SoftDrop | Button::SonicDrop);
                let allowed = !is_drop || search.movement == Movement::Free;
                let moved = settled(pressed(set, board, at.piece, key).filter(|_| allowed)?);
                let closer = match keys_left {
                    0 => locks_on_target(moved),
                    _ => distances.of(def, moved.piece) == keys_left,
                };
                closer.then_some((key, moved))
            };
            let (key, moved) = KEYS.iter().find_map(gets_closer).ok_or(PathError::Unreachable)?;
            keys.push(key).or(Err(PathError::TooLong))?;
            at = moved;
        }
    }
    keys.push(Button::HardDrop).or(Err(PathError::TooLong))?;
    Ok(Path(keys))
}
