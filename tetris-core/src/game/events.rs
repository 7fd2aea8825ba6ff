use core::fmt;

use super::phase::GameOver;
use crate::bits::{Cells, Patch};
use crate::board::{Block, FullRows, Rows};
use crate::input::{Button, Buttons};
use crate::moves::{Direction, Rotated};
use crate::pieces::{Kind, Piece};
use crate::scoring::Clear;
use crate::time::Span;

/// What happened in one step or edit, for sound, animation and statistics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Events {
    pub(crate) facts: Facts,
}

/// A type of its own, so that its layout is no part of the API.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
// `step` needs `elapsed` to come first, or it copies the game once more. And the fields that start as
// zeros stand together, so that a few stores clear them all.
#[repr(C)]
pub(crate) struct Facts {
    pub(super) elapsed: Span,
    /// The piece that locked, and the cells that it destroyed.
    pub(super) locked: Option<(Piece, Patch)>,
    /// What a lock scored, with or without rows, or an edit with them.
    pub(crate) scored: Option<LineClear>,
    pub(super) cleared_blocks: Option<FullRows>,
    pub(super) collapsed: Rows,
    /// The presses that a piece was there to take, less each that has acted so far.
    pub(super) unanswered: Buttons,
    pub(super) landed: bool,
    pub(super) held: bool,
    pub(super) spawned: bool,
    pub(super) levelled_up: bool,
    pub(super) rows_fallen: u8,
    pub(super) garbage_entered: u8,
    pub(super) game_over: Option<GameOver>,
    pub(super) shift: Option<Direction>,
    pub(super) blocked_out: Option<Kind>,
    pub(super) command: Option<u8>,
    pub(super) rotation: Option<Rotated>,
    pub(super) hard_drop_start: Option<Piece>,
}

impl Facts {
    #[inline]
    pub(super) fn answer(&mut self, button: Button) {
        self.unanswered = self.unanswered.with(button, false);
    }
}

impl Events {
    /// The game time that passed: one tick, or none if the game was over or played by whole pieces.
    pub const fn elapsed(&self) -> Span {
        self.facts.elapsed
    }

    /// Whether nothing happened, but that time passed.
    #[inline]
    pub fn is_empty(&self) -> bool {
        matches!(
            self.facts,
            Facts {
                elapsed: _,
                locked: None,
                scored: None,
                cleared_blocks: None,
                collapsed,
                unanswered: Buttons::NONE,
                landed: false,
                held: false,
                spawned: false,
                levelled_up: false,
                rows_fallen: 0,
                garbage_entered: 0,
                game_over: None,
                shift: None,
                blocked_out: None,
                command: None,
                rotation: None,
                hard_drop_start: None,
            } if collapsed.is_empty()
        )
    }

    /// Whether the piece moved sideways.
    pub const fn shifted(&self) -> bool {
        self.facts.shift.is_some()
    }

    /// Which way the piece moved. If it moved both ways, this is the later.
    pub const fn shift_direction(&self) -> Option<Direction> {
        self.facts.shift
    }

    /// Whether the piece turned.
    pub const fn turned(&self) -> bool {
        self.facts.rotation.is_some()
    }

    /// The turn that the piece made, with its kick and its spin. Of several, this is the last.
    pub const fn rotation(&self) -> Option<Rotated> {
        self.facts.rotation
    }

    /// Whether this button was pressed in vain: a shift or a turn was blocked, hold was not ready, or
    /// the misdrop guard was up.
    ///
    /// A key that only repeats is never refused. Nor is a soft or sonic drop, a button that the rules
    /// switch off, or a press between two pieces.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Rules};
    /// let mut game = Game::new(&Rules::GUIDELINE, 7);
    /// let mut hold = || game.advance(&Rules::GUIDELINE, Button::Hold.into());
    /// assert_eq!([hold(), hold()].map(|events| events.refused(Button::Hold)), [false, true]);
    /// ```
    pub const fn refused(&self, button: Button) -> bool {
        self.facts.unanswered.contains(button)
            && !matches!(button, Button::SoftDrop | Button::SonicDrop)
    }

    /// Whether a piece that was in the air came to rest, by a fall, a drop, a shift or a turn.
    pub const fn landed(&self) -> bool {
        self.facts.landed
    }

    /// How many rows pieces fell, by gravity or by any drop.
    pub const fn rows_fallen(&self) -> u32 {
        self.facts.rows_fallen as u32
    }

    /// Whether the piece was hard dropped.
    pub const fn hard_dropped(&self) -> bool {
        self.facts.hard_drop_start.is_some()
    }

    /// The piece as it was before its hard drop, for drawing a trail down to the [lock](Self::lock).
    pub const fn hard_drop_start(&self) -> Option<Piece> {
        self.facts.hard_drop_start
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

    /// The blocks of the [rows that were scored](Self::line_clear) as `(x, y, block)`, for particles.
    /// Under rules without a clear delay they have left the field already.
    ///
    /// It gives the lowest five rows, which is the most that one piece can fill.
    ///
    /// ```
    /// # use tetris_core::{Block, Button, Game, Kind, Rules, Sequence};
    /// let queue = Sequence::new(&[Kind::I])?;
    /// let mut game = Game::from_position(&Rules::MODERN, "JJJ....LLL".parse()?, queue);
    /// let events = game.advance(&Rules::MODERN, Button::HardDrop.into());
    /// assert_eq!(events.cleared_blocks().nth(3), Some((3, 0, Block::Piece(Kind::I))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cleared_blocks(&self) -> impl Iterator<Item = (i32, i32, Block)> + use<> {
        let cleared = self.facts.cleared_blocks.zip(self.facts.scored);
        cleared.into_iter().flat_map(|(blocks, scored)| blocks.at(scored.rows))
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

    /// Adds these to those of the same tick. If they meet a goal in a game that had been lost, that was
    /// not how it ended.
    #[cfg(feature = "playthrough")]
    pub(crate) fn add_to(self, earlier: &mut alloc::vec::Vec<Self>) {
        if self.game_over().is_some_and(GameOver::meets_goal) {
            for events in earlier.iter_mut() {
                events.facts.game_over.take_if(|reason| !reason.meets_goal());
            }
        }
        earlier.push(self);
    }

    /// The piece that had no room to spawn. A mode gives it back by
    /// [`Edit::ResumeWith`](crate::Edit::ResumeWith).
    pub const fn blocked_out(&self) -> Option<Kind> {
        self.facts.blocked_out
    }

    /// The number of the [`Edit::Command`](crate::Edit::Command) that these events come from.
    pub const fn command(&self) -> Option<u8> {
        self.facts.command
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
