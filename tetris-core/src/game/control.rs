//! The part of a game that the falling piece touches.

use super::events::Events;
use super::state::{Active, Game, Keys, Stage, Tally};
use crate::board::Board;
use crate::input::Input;
use crate::moves::Spin;
use crate::pieces::Piece;
use crate::rules::Rules;
use crate::time::Span;

/// The falling piece during one step. `handling` and `falling` each add their part of the work.
pub(super) struct Control<'a> {
    pub rules: &'a Rules<'a>,
    pub board: &'a Board,
    pub active: &'a mut Active,
    pub keys: &'a mut Keys,
    pub tally: &'a mut Tally,
    pub elapsed: Span,
    pub input: Input,
    pub events: &'a mut Events,
    /// The lock delay has started afresh in this step, so the step does not count against it.
    pub lock_delay_restarted: bool,
}

impl<'a> Control<'a> {
    /// `None` if no piece is falling.
    #[inline]
    pub fn new<R>(
        rules: &'a Rules<'a>,
        game: &'a mut Game<R>,
        input: Input,
        events: &'a mut Events,
    ) -> Option<Self> {
        let Game { field, stage: Stage::Falling(active), keys, tally, elapsed, .. } = game else {
            return None;
        };
        let (board, elapsed, lock_delay_restarted) = (field.board(), *elapsed, events.spawned);
        Some(Self {
            rules,
            board,
            active,
            keys,
            tally,
            elapsed,
            input,
            events,
            lock_delay_restarted,
        })
    }

    /// Moves the piece to where it can fall `room` rows. Getting lower than ever starts lock down
    /// afresh.
    #[inline]
    pub fn arrive(&mut self, piece: Piece, spin: Spin, room: u8) {
        (self.active.piece, self.active.spin, self.active.room) = (piece, spin, room);
        let bottom = self.rules.pieces.patch(piece).map_or(0, |patch| patch.bottom() as i8);
        if bottom < self.active.lowest {
            (self.active.lowest, self.active.resets_spent) = (bottom, 0);
            self.restart_lock_delay();
        }
    }

    #[inline]
    pub fn restart_lock_delay(&mut self) {
        self.active.rested = Span::ZERO;
        self.lock_delay_restarted = true;
    }
}
