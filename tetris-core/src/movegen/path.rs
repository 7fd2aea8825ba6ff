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
const PRESSES: [Press; 9] = [
    Press::Tap(Button::Clockwise),
    Press::Tap(Button::CounterClockwise),
    Press::Tap(Button::HalfTurn),
    Press::Tap(Button::Left),
    Press::Tap(Button::Right),
    Press::ToWall(Button::Left),
    Press::ToWall(Button::Right),
    Press::Tap(Button::SonicDrop),
    Press::Tap(Button::SoftDrop),
];

/// What a player's finger does once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Press {
    /// One tap.
    Tap(Button),
    /// Left or right, held until a wall or a block stops the piece. It takes a search
    /// [with DAS](Search::with_das). To play it, keep the key down until [`press`](crate::press)
    /// gives `None`.
    ToWall(Button),
}

/// Keys that take a piece to a placement, one tap each. The last is a hard drop.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path(Keys);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Keys {
    taps: Vec<Button, MOST_KEYS>,
    /// A bit for each tap that is only the repeat of a held key.
    repeats: [u32; MOST_KEYS / 32],
}

impl Path {
    /// The keys, in order. A soft drop is one row, and a held key is a tap for each column.
    pub fn buttons(&self) -> &[Button] {
        &self.0.taps
    }

    /// One input for each tick, to feed to [`step`](crate::step). A tap of soft drop must be one
    /// row, which it is not under [`SoftDrop::Instant`](crate::SoftDrop::Instant).
    ///
    /// ```
    /// # use tetris_core::{Game, Kind, Orientation, Piece, Placement, Rules, Sequence, path};
    /// let rules = Rules::MODERN;
    /// let mut game =
    ///     Game::from_position(&rules, "######....".parse()?, Sequence::new(&[Kind::I])?);
    /// let gap = Placement::new(Piece::new(Kind::I, Orientation::North, 6, -2));
    /// for input in path(rules.pieces(), game.board(), Kind::I, gap)?.inputs() {
    ///     game.advance(&rules, input);
    /// }
    /// assert_eq!(game.lines(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn inputs(&self) -> impl ExactSizeIterator<Item = Input> {
        self.0.taps.iter().copied().map(Input::from)
    }

    /// The keys as a player presses them, for counting finesse faults.
    ///
    /// ```
    /// # use tetris_core::{Board, Button, Kind, Orientation, Piece, PieceSet, Placement, Press};
    /// # use tetris_core::{Search, path};
    /// let corner = Placement::new(Piece::new(Kind::O, Orientation::North, 0, 0));
    /// let keys =
    ///     path(&PieceSet::SRS, &Board::EMPTY, Search::from(Kind::O).with_das(true), corner)?;
    /// assert!(keys.presses().eq([Press::ToWall(Button::Left), Press::Tap(Button::HardDrop)]));
    /// assert_eq!(keys.buttons().len(), 4 + 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn presses(&self) -> impl Iterator<Item = Press> + Clone {
        let repeats = |tap| self.0.is_repeat(tap);
        let firsts = self.0.taps.iter().enumerate().filter(move |&(tap, _)| !repeats(tap));
        firsts.map(
            move |(tap, &key)| if repeats(tap + 1) { Press::ToWall(key) } else { Press::Tap(key) },
        )
    }
}

impl Keys {
    fn is_repeat(&self, tap: usize) -> bool {
        self.repeats.get(tap / 32).is_some_and(|bits| bits >> (tap % 32) & 1 != 0)
    }

    /// Adds one press, which makes this many moves.
    fn push(&mut self, key: Button, moves: u32) -> Result<(), PathError> {
        for index in 0..moves {
            let tap = self.taps.len();
            self.taps.push(key).or(Err(PathError::TooLong))?;
            self.repeats[tap % MOST_KEYS / 32] |= u32::from(index > 0) << (tap % 32);
        }
        Ok(())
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
    let search = search.into();
    fastest!(path_on(
        set: &PieceSet<'_>, board: &Board, search: Search, target: Placement
    ) -> Result<Path, PathError>)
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

    // The key of a press, where it takes the piece, and in how many moves.
    let make = |from: Moved, press: Press| {
        let (key, most_moves) = match press {
            Press::ToWall(key) => (key, if search.das { Board::WIDTH as u32 } else { 0 }),
            Press::Tap(key @ (Button::SoftDrop | Button::SonicDrop)) => {
                (key, u32::from(search.movement == Movement::Free))
            }
            Press::Tap(key) => (key, 1),
        };
        let (mut at, mut moves) = (from, 0);
        while moves < most_moves
            && let Some(moved) = pressed(set, board, at.piece, key)
        {
            (at, moves) = (settled(moved), moves + 1);
        }
        (moves > 0).then_some((key, at, moves))
    };

    let room = drop_distance(set, board, start).ok_or(PathError::Unreachable)?;
    let mut at = settled(Moved::without_spin(start, room));
    let mut keys = Keys { taps: Vec::new(), repeats: [0; _] };
    if !locks_on_target(at) {
        let mut distances = Distances::NONE;
        let distance = distances.measure(backend, (set, board, search), at.piece, target);
        let distance = distance.ok_or(PathError::Unreachable)?;
        if distance >= MOST_KEYS as u32 {
            return Err(PathError::TooLong);
        }
        for keys_left in (0..distance).rev() {
            let gets_closer = |&press: &Press| {
                let (key, moved, moves) = make(at, press)?;
                let closer = match keys_left {
                    0 => locks_on_target(moved),
                    _ => distances.of(def, moved.piece) == keys_left,
                };
                closer.then_some((key, moved, moves))
            };
            let (key, moved, moves) =
                PRESSES.iter().find_map(gets_closer).ok_or(PathError::Unreachable)?;
            keys.push(key, moves)?;
            at = moved;
        }
    }
    keys.push(Button::HardDrop, 1)?;
    Ok(Path(keys))
}
