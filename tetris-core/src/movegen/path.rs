use core::fmt;

use heapless::Vec;

use super::placement::Placement;
use super::query::Search;
use super::walk::{Arrival, Walk};
use crate::board::Board;
use crate::input::{Button, Input};
use crate::pieces::PieceSet;

/// Keys that take a piece to a placement, one tap each. The last is a hard drop.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path(Vec<Button, 256>);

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

/// Not inlined, so that its scratch space is not part of the caller's stack frame.
#[inline(never)]
fn shortest(
    set: &PieceSet<'_>,
    board: &Board,
    search: Search,
    target: Placement,
) -> Result<Path, PathError> {
    let def = set.get(search.kind).filter(|_| search.kind == target.piece.kind());
    let (def, start) = def.zip(search.start(set, board)).ok_or(PathError::Unreachable)?;
    let cells = def.patch(target.piece);
    let mut is_goal = |arrival: Arrival| {
        def.patch(arrival.landing) == cells && target.spin.is_none_or(|spin| spin == arrival.spin)
    };
    let mut walk = Walk::new(set, def, board, search.kind, search.movement);
    let arrival = walk.find(start, &mut is_goal).ok_or(PathError::Unreachable)?;

    let steps = core::iter::successors(arrival.step, |&(from, _)| walk.step_to(from));
    let mut keys = Vec::new();
    for key in [Button::HardDrop].into_iter().chain(steps.map(|(_, key)| key)) {
        keys.push(key).map_err(|_| PathError::TooLong)?;
    }
    keys.reverse();
    Ok(Path(keys))
}
