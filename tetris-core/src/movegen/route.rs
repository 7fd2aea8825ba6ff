//! Finding a shortest path.

use super::flood::Distances;
use super::kernels::{FirstKeys, first_keys};
use super::path::{MOST_STEPS, Path, PathError, Press};
use super::placement::Placement;
use super::query::{Descent, Search};
use crate::bits::{Backend, widest};
use crate::board::Board;
use crate::input::{Button, Buttons};
use crate::moves::{Moved, drop_distance, pressed};
use crate::pieces::{PieceDef, PieceSet};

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
    widest!(path_on(
        set: &PieceSet<'_>, board: &Board, search: Search, target: Placement
    ) -> Result<Path, PathError>)
}

/// Not inlined, so that its scratch space is not part of the caller's stack frame.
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
    let route = Route { set, def, board, search, target };
    let room = drop_distance(set, board, start).ok_or(PathError::Unreachable)?;
    let mut at = route.settled(Moved::without_spin(start, room));
    let mut path = Path::EMPTY;
    if !route.ends_on_target(at) {
        at = if const { B::HAS_EVERY_KERNEL }
            && let Some(keys) = first_keys(backend, (set, board, &search), at.piece, target)
        {
            route.follow(&keys, at, &mut path)?
        } else {
            route.get_closer(backend.usual(), at, &mut path)?
        };
    }
    let (press, moves) = last_fall(search.buttons, at.room.into());
    path.push(press, moves)?;
    Ok(path)
}

/// The question that a path answers.
struct Route<'a> {
    set: &'a PieceSet<'a>,
    def: &'a PieceDef<'a>,
    board: &'a Board,
    search: Search,
    target: Placement,
}

impl Route<'_> {
    /// Adds the keys that a kernel has chosen, and gives the place before the last fall.
    fn follow(&self, keys: &FirstKeys, mut at: Moved, path: &mut Path) -> Result<Moved, PathError> {
        for _ in 0..keys.distance {
            let press = Press::Tap(keys.at(at.piece).ok_or(PathError::Unreachable)?);
            (at, _) = self.make(at, press).ok_or(PathError::Unreachable)?;
            path.push(press, 1)?;
        }
        Ok(at)
    }

    /// The same for any search. It measures how far each position is from the target, and then takes at
    /// each step the first key that gets closer.
    #[inline(never)]
    fn get_closer(
        &self,
        backend: impl Backend,
        mut at: Moved,
        path: &mut Path,
    ) -> Result<Moved, PathError> {
        let Self { set, def, board, search, target } = *self;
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
                let (moved, moves) = self.make(at, press)?;
                let closer = match keys_left {
                    0 => self.ends_on_target(moved),
                    _ => distances.of(def, moved.piece) == keys_left,
                };
                closer.then_some((press, moved, moves))
            };
            let (press, moved, moves) =
                PRESSES.iter().find_map(gets_closer).ok_or(PathError::Unreachable)?;
            path.push(press, moves)?;
            at = moved;
        }
        Ok(at)
    }

    /// Where a press takes the piece, and in how many moves.
    #[inline]
    fn make(&self, mut at: Moved, press: Press) -> Option<(Moved, u32)> {
        let (key, most_moves) = match press {
            Press::Tap(key) => (key, 1),
            Press::ToWall(key) => (key, Board::WIDTH as u32),
            Press::Wait => (Button::SoftDrop, 1),
        };
        let mut moves = 0;
        while moves < most_moves
            && let Some(moved) = pressed(self.set, self.board, at.piece, key)
        {
            at = self.settled(moved);
            moves += 1;
        }
        (moves > 0).then_some((at, moves))
    }

    #[inline]
    fn settled(&self, moved: Moved) -> Moved {
        if self.search.descent() == Descent::Instant { moved.landed() } else { moved }
    }

    #[inline]
    fn ends_on_target(&self, moved: Moved) -> bool {
        let end = if self.search.descent() == Descent::Never { moved } else { moved.landed() };
        self.def.patch(end.piece) == self.def.patch(self.target.piece)
            && self.target.suits(end.spin)
    }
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
