use core::fmt;

use super::phase::GameOver;
use crate::bits::{Cells, Patch};
use crate::board::Rows;
use crate::pieces::Piece;
use crate::scoring::Clear;
use crate::time::Span;

/// What happened in one step or edit, for sound, animation and statistics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Events {
    pub(crate) facts: Facts,
}

/// A type of its own, so that its layout is no part of the API.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)] // `step` needs `elapsed` to come first, or it copies the game once more.
pub(crate) struct Facts {
    pub(super) elapsed: Span,
    /// The piece that locked, and the cells that it destroyed.
    pub(super) locked: Option<(Piece, Patch)>,
    /// What a lock scored, with or without rows, or an edit with them.
    pub(crate) scored: Option<LineClear>,
    pub(super) collapsed: Rows,
    pub(super) game_over: Option<GameOver>,
    pub(super) shifted: bool,
    pub(super) turned: bool,
    pub(super) held: bool,
    pub(super) spawned: bool,
    pub(super) levelled_up: bool,
    pub(super) hard_dropped: bool,
    pub(super) rows_fallen: u8,
    pub(super) garbage_entered: u8,
}

impl Events {
    /// The game time that passed: one tick, or none if the game was over or played by whole pieces.
    pub const fn elapsed(&self) -> Span {
        self.facts.elapsed
    }

    /// Whether the piece moved sideways.
    pub const fn shifted(&self) -> bool {
        self.facts.shifted
    }

    /// Whether the piece turned.
    pub const fn turned(&self) -> bool {
        self.facts.turned
    }

    /// How many rows pieces fell, by gravity or by any drop.
    pub const fn rows_fallen(&self) -> u32 {
        self.facts.rows_fallen as u32
    }

    /// Whether the piece was hard dropped.
    pub const fn hard_dropped(&self) -> bool {
        self.facts.hard_dropped
    }

    /// Whether a piece went into hold.
    pub const fn held(&self) -> bool {
        self.facts.held
    }

    /// The piece that locked, if one did. There is at most one in a step.
    pub const fn lock(&self) -> Option<Lock> {
        match (self.facts.locked, self.facts.scored) {
            (Some((piece, destroyed)), Some(scored)) => Some(Lock { piece, destroyed, scored }),
            _ => None,
        }
    }

    /// The full rows that were scored, by a lock or by an [edit](crate::Edit::ClearRows).
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Kind, Rules, Sequence};
    /// let field = "
    ///     |JJJ....LLL|
    ///     |#########.|";
    /// let mut game =
    ///     Game::from_position(&Rules::MODERN, field.parse()?, Sequence::new(&[Kind::I])?);
    /// let single = game.advance(&Rules::MODERN, Button::HardDrop.into()).line_clear().unwrap();
    /// assert!(single.rows.into_iter().eq([1]));
    /// assert_eq!((single.points, single.garbage_rows), (100, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn line_clear(&self) -> Option<LineClear> {
        self.facts.scored.filter(|scored| !scored.rows.is_empty())
    }

    /// What to announce for a clear or a spin: its [name](Lock::name), and then each bonus. The
    /// format `{:#}` gives each part a line.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Rules, Sequence};
    /// let (rules, queue) = (Rules::MODERN, "I".parse::<Sequence>()?);
    /// let mut game = Game::from_position(&rules, "###....###".parse()?, queue);
    /// let label = game.advance(&rules, Button::HardDrop.into()).label().unwrap();
    /// assert_eq!(label.to_string(), "single, perfect clear");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn label(&self) -> Option<impl fmt::Display + use<>> {
        self.facts.scored?.clear.label(self.facts.locked.map(|(piece, _)| piece.kind()))
    }

    /// The cleared rows that left the field, so that the rows above fell. That is when the line
    /// clear delay ends.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Input, Rules, Sequence};
    /// let rules = Rules::GUIDELINE;
    /// let mut game =
    ///     Game::from_position(&rules, "###....###".parse()?, "IO".parse::<Sequence>()?);
    /// assert!(game.advance(&rules, Button::HardDrop.into()).collapsed().is_empty());
    /// let later = (0..20).map(|_| game.advance(&rules, Input::NONE)).last().unwrap();
    /// assert!(later.collapsed().contains(0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn collapsed(&self) -> Rows {
        self.facts.collapsed
    }

    /// Whether a new piece appeared, from the queue or from hold.
    pub const fn spawned(&self) -> bool {
        self.facts.spawned
    }

    /// Whether the level rose.
    pub const fn levelled_up(&self) -> bool {
        self.facts.levelled_up
    }

    /// How many rows of garbage entered the field, from the queue or by an
    /// [edit](crate::Edit::RaiseGarbage).
    pub const fn garbage_entered(&self) -> u32 {
        self.facts.garbage_entered as u32
    }

    /// Why the game ended, if it did in this step.
    pub const fn game_over(&self) -> Option<GameOver> {
        self.facts.game_over
    }
}

/// Full rows that were scored, and what they were worth.
///
/// A mode reads this, since an edit can clear rows too. For all that concerns the piece, and for a
/// spin without lines, there is [`Lock`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LineClear {
    /// Its lines, spin and bonuses.
    pub clear: Clear,
    /// Which rows they are.
    pub rows: Rows,
    /// How many of them have a block of garbage or debris.
    pub garbage_rows: u32,
    /// Its points, without those for drops.
    pub points: u64,
    /// The rows of garbage that it is worth.
    pub attack: u32,
    /// What is left of the attack after cancelling pending garbage.
    pub sent: u32,
}

/// A piece that locked, and what came of it. If it cleared rows, there is a [`LineClear`] too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lock {
    piece: Piece,
    destroyed: Patch,
    scored: LineClear,
}

impl Lock {
    /// The piece, where it locked.
    pub const fn piece(&self) -> Piece {
        self.piece
    }

    /// Its lines, spin and bonuses.
    pub const fn clear(&self) -> Clear {
        self.scored.clear
    }

    /// What players call the clear, such as `tetris` or `mini T-spin single`, without its bonuses.
    /// A lock with neither lines nor a spin has no name.
    ///
    /// ```
    /// # use tetris_core::{Game, Kind, Orientation, Piece, Placement, Rules, Sequence};
    /// let field = "
    ///     |####......|
    ///     |###...####|
    ///     |####.#####|";
    /// let mut game = Game::from_position(&Rules::MODERN, field.parse()?, Sequence::new(&[Kind::T])?);
    /// let slot = Placement::new(Piece::new(Kind::T, Orientation::South, 3, 0));
    /// let lock = game.play(&Rules::MODERN, slot)?.lock().unwrap();
    /// assert_eq!(lock.name().unwrap().to_string(), "T-spin double");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn name(&self) -> Option<impl fmt::Display + use<>> {
        self.scored.clear.name(Some(self.piece.kind()))
    }

    /// The rows that it filled.
    pub const fn rows(&self) -> Rows {
        self.scored.rows
    }

    /// The cells that a bomb destroyed, its own among them. Other pieces have none.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Kind, Rules, Sequence};
    /// let bomb = Sequence::new(&[Kind::new(7).unwrap()])?;
    /// let mut game = Game::from_position(&Rules::BOMB, "#########.".parse()?, bomb);
    /// let lock = game.advance(&Rules::BOMB, Button::HardDrop.into()).lock().unwrap();
    /// assert!(lock.destroyed().eq([(3, 0), (4, 1), (4, 0), (5, 0)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn destroyed(&self) -> Cells {
        self.destroyed.cells()
    }

    /// The points for the lock, without those for drops.
    pub const fn points(&self) -> u64 {
        self.scored.points
    }

    /// The rows of garbage that the clear is worth.
    pub const fn attack(&self) -> u32 {
        self.scored.attack
    }

    /// What is left of the attack after cancelling pending garbage: give this to the opponent.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Kind, Rules, Sequence};
    /// let rules = Rules::MODERN;
    /// let mut game =
    ///     Game::from_position(&rules, "###....###".parse()?, Sequence::new(&[Kind::I])?);
    /// game.receive_garbage(3);
    /// let perfect_clear = game.advance(&rules, Button::HardDrop.into()).lock().unwrap();
    /// assert_eq!((perfect_clear.attack(), perfect_clear.sent()), (10, 7));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn sent(&self) -> u32 {
        self.scored.sent
    }
}
