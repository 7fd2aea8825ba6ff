//! The keys that take a piece to a placement.

use core::fmt;

use heapless::Vec;

use crate::input::{Button, Input};

pub(super) const MOST_STEPS: usize = 256;

/// What a player's finger does once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Press {
    /// One tap.
    Tap(Button),
    /// Left or right, held until a wall or a block stops the piece. It takes a search
    /// [with DAS](crate::Search::with_das). To play it, keep the key down until [`press`](crate::press)
    /// gives `None`.
    ToWall(Button),
    /// No key, until gravity has taken the piece down a row. It takes a search
    /// [with waiting](crate::Search::with_waiting) and without soft drop.
    Wait,
}

/// Keys that take a piece to a placement, one tap each.
///
/// The last is a hard drop. If the search lacks that button, the path ends as soon as the piece rests
/// on the placement, and leaves the lock to the rules. It may then be empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path {
    taps: Vec<Button, MOST_STEPS>,
    /// How many steps there are. Each is a tap or a wait.
    len: usize,
    waits: Steps,
    /// The taps that are only the repeat of a held key.
    repeats: Steps,
}

impl Path {
    pub(super) const EMPTY: Self =
        Self { taps: Vec::new(), len: 0, waits: Steps::NONE, repeats: Steps::NONE };

    /// The keys, in order. A soft drop is one row, and a held key is a tap for each column. A
    /// [wait](Press::Wait) is no key, so only [`inputs`](Self::inputs) and
    /// [`presses`](Self::presses) show it.
    pub fn buttons(&self) -> &[Button] {
        &self.taps
    }

    /// One input for each tick, to feed to [`step`](crate::step). A tap of soft drop must be one
    /// row, which it is not under [`SoftDrop::Instant`](crate::SoftDrop::Instant). A
    /// [wait](Press::Wait) is [`Input::NONE`]: repeat it until the piece has fallen a row.
    ///
    /// ```
    /// # use tetris_core::{Game, Kind, Orientation, Piece, Placement, Rules, Sequence, path};
    /// let rules = Rules::MODERN;
    /// let mut game =
    ///     Game::from_position(&rules, "######....".parse()?, Sequence::new(&[Kind::I])?);
    /// let gap = Placement::new(Piece::new(Kind::I, Orientation::North, 6, -2));
    /// for input in path(rules.pieces(), game.board(), rules.search(Kind::I), gap)?.inputs() {
    ///     game.advance(&rules, input);
    /// }
    /// assert_eq!(game.lines(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn inputs(&self) -> impl ExactSizeIterator<Item = Input> {
        self.steps().map(|step| step.map_or(Input::NONE, Input::from))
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
        let firsts = self.steps().enumerate().filter(|&(step, _)| !self.repeats.has(step));
        firsts.map(|(step, key)| match key {
            Some(key) if self.repeats.has(step + 1) => Press::ToWall(key),
            Some(key) => Press::Tap(key),
            None => Press::Wait,
        })
    }

    /// The button of each tap, and `None` for each wait.
    pub(crate) fn steps(&self) -> impl ExactSizeIterator<Item = Option<Button>> + Clone {
        let mut taps = self.taps.iter().copied();
        (0..self.len).map(move |step| if self.waits.has(step) { None } else { taps.next() })
    }

    /// Adds one press, which makes this many moves.
    pub(super) fn push(&mut self, press: Press, moves: u32) -> Result<(), PathError> {
        for index in 0..moves {
            let step = self.len;
            if step >= MOST_STEPS {
                return Err(PathError::TooLong);
            }
            match press {
                Press::Tap(key) | Press::ToWall(key) => {
                    self.taps.push(key).or(Err(PathError::TooLong))?;
                }
                Press::Wait => self.waits.add(step),
            }
            if index > 0 && matches!(press, Press::ToWall(_)) {
                self.repeats.add(step);
            }
            self.len += 1;
        }
        Ok(())
    }
}

/// A set of the steps of a path.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Steps([u32; MOST_STEPS / 32]);

impl Steps {
    const NONE: Self = Self([0; _]);

    fn has(&self, step: usize) -> bool {
        self.0.get(step / 32).is_some_and(|bits| bits >> (step % 32) & 1 != 0)
    }

    fn add(&mut self, step: usize) {
        self.0[step % MOST_STEPS / 32] |= 1 << (step % 32);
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
