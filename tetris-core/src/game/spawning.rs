//! Bringing in a piece, from the queue or from hold.

use super::phase::GameOver;
use super::state::{Active, Game, Stage};
use super::tick::Tick;
use crate::input::Button;
use crate::moves::{Spin, enter, fits};
use crate::pieces::{Kind, Piece, Turn};
use crate::randomizer::Randomizer;
use crate::rules::{EarlyInput, Rules};
use crate::time::Span;

impl<R> Game<R> {
    /// Whether hold is ready: the rules have it, and it has not been used since the last lock.
    pub const fn can_hold(&self, rules: &Rules<'_>) -> bool {
        rules.buttons.contains(Button::Hold) && !self.hold_spent
    }

    /// The kind that hold would bring in: the held one, or else the first preview.
    ///
    /// `None` if hold is not ready, or if the player can see neither.
    ///
    /// ```
    /// # use tetris_core::{Game, Rules};
    /// let game = Game::new(&Rules::GUIDELINE, 7);
    /// assert_eq!(game.kind_after_hold(&Rules::GUIDELINE), game.previews().next());
    /// ```
    pub fn kind_after_hold(&self, rules: &Rules<'_>) -> Option<Kind> {
        self.held.or_else(|| self.previews().next()).filter(|_| self.can_hold(rules))
    }
}

impl<R: Randomizer> Tick<'_, R> {
    fn draw(&mut self) -> Option<Kind> {
        self.game.queue.next(self.rules.previews, &mut self.game.randomizer)
    }

    /// Puts `kind` into hold and gives the piece that comes instead, if hold is possible.
    fn swap_with_hold(&mut self, kind: Kind) -> Option<Kind> {
        if !self.game.can_hold(self.rules) {
            return None;
        }
        let incoming = self.game.held.or_else(|| self.draw())?;
        (self.game.held, self.game.hold_spent) = (Some(kind), true);
        self.events.held = true;
        Some(incoming)
    }

    pub(super) fn hold(&mut self, kind: Kind) {
        if let Some(incoming) = self.swap_with_hold(kind) {
            self.spawn(incoming, None, None);
        }
    }

    /// Spawns the next piece, with the hold and turn that were buffered or are held for it.
    pub(super) fn spawn_next(&mut self, buffered_hold: bool, buffered_turn: Option<Turn>) {
        // The held piece ends a puzzle whose queue has run out.
        let Some(mut kind) = self.draw().or_else(|| self.game.held.take()) else {
            return self.end(GameOver::OutOfPieces);
        };
        let input = self.input;
        let reads_held = self.rules.early_input == EarlyInput::Held;
        let is_held = |button| reads_held && input.is_held(button);
        if buffered_hold || is_held(Button::Hold) {
            kind = self.swap_with_hold(kind).unwrap_or(kind);
        }
        let held_turn = Button::TURNS.into_iter().find(|&(button, _)| is_held(button));
        self.spawn(kind, held_turn.map(|(_, turn)| turn), buffered_turn);
    }

    /// `held_turn` acts before the piece is tested for room, and `buffered_turn` after.
    pub(super) fn spawn(
        &mut self,
        kind: Kind,
        held_turn: Option<Turn>,
        buffered_turn: Option<Turn>,
    ) {
        let Some(upright) = self.rules.pieces.entry(kind) else {
            return self.end(GameOver::UnknownKind);
        };
        let turned = held_turn.and_then(|turn| self.turn_in_place(upright, turn));
        let Some((piece, room)) =
            enter(&self.rules.pieces, self.game.board(), turned.unwrap_or(upright))
        else {
            return self.end(GameOver::BlockOut);
        };
        self.events.spawned = true;
        self.events.turned |= turned.is_some();
        self.game.stage = Stage::Falling(Active {
            piece,
            room: 0,
            spin: Spin::None,
            fall: Span::ZERO,
            rested: Span::ZERO,
            lowest: i8::MAX,
            touched_down: false,
            resets_spent: 0,
            lifts: 0,
            unpaid_rows: 0,
            hanging: self.game.tally.pieces == 0 && self.game.elapsed < self.rules.opening_delay,
        });
        if let Some(mut control) = self.control() {
            control.arrive(piece, Spin::None, room);
            if let Some(turn) = buffered_turn {
                control.turn(turn);
            }
            control.fall_at_spawn();
        }
    }

    fn turn_in_place(&self, piece: Piece, turn: Turn) -> Option<Piece> {
        let set = &self.rules.pieces;
        let def = set.get(piece.kind())?;
        let has_turn = def.shape.turns() && !def.kicks.tests(piece.orientation(), turn).is_empty();
        Some(piece.turned(turn)).filter(|&turned| has_turn && fits(set, self.game.board(), turned))
    }
}
