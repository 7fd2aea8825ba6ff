//! Bringing in a piece, from the queue or from hold.

use super::early_input::{Early, turn_in_place};
use super::events::Events;
use super::falling::{Active, Fall, LockTimer, SoftDropPoints};
use super::phase::GameOver;
use super::state::{Game, Stage};
use crate::input::Input;
use crate::moves::{Moved, Rotated, enter, entry};
use crate::pieces::{Kind, Turn};
use crate::randomizer::Randomizer;
use crate::rules::Rules;

impl<R: Randomizer> Game<R> {
    /// Swaps the player's piece for the one from hold, and says whether it could.
    pub(super) fn hold(&mut self, rules: &Rules<'_>, events: &mut Events) -> bool {
        let incoming = self.piece().and_then(|piece| self.swap(rules, piece.kind(), events));
        incoming.inspect(|&kind| self.spawn(rules, kind, None, events)).is_some()
    }

    /// Spawns the next piece, after any IHS and with any IRS.
    pub(super) fn spawn_next(
        &mut self,
        rules: &Rules<'_>,
        input: Input,
        buffered: Early,
        events: &mut Events,
    ) {
        // The held piece ends a puzzle whose queue has run out.
        let next = self.queue.next(rules.previews, &mut self.randomizer);
        let Some(mut kind) = next.or_else(|| self.hold.kind.take()) else {
            return self.end(GameOver::OutOfPieces, events);
        };
        let held = Early::held(rules, input);
        if buffered.hold || held.hold {
            kind = self.swap(rules, kind, events).unwrap_or(kind);
        }
        self.spawn(rules, kind, held.turn, events);
        // A buffered turn is an ordinary one, kicks and all.
        if let (Some(turn), Some((mut control, ..))) = (buffered.turn, self.control(rules, events))
        {
            control.turn(turn);
        }
    }

    /// Puts a piece at its spawn, or ends the game. Gravity has not acted on it yet.
    pub(super) fn spawn(
        &mut self,
        rules: &Rules<'_>,
        kind: Kind,
        irs: Option<Turn>,
        events: &mut Events,
    ) {
        let (set, board) = (&rules.pieces, self.board());
        let Some((def, upright)) = set.get(kind).zip(entry(set, board, kind)) else {
            return self.end(GameOver::UnknownKind, events);
        };
        let turned = irs.and_then(|turn| turn_in_place(set, board, upright, turn));
        let Some(moved @ Moved { piece, spin, room }) =
            enter(set, board, turned.unwrap_or(upright), self.has_clutch(rules))
        else {
            events.facts.blocked_out = Some(kind);
            return self.end(GameOver::BlockOut, events);
        };
        events.facts.spawned = true;
        if turned.is_some() {
            events.facts.rotation = Some(Rotated { moved, kick: 0 });
        }
        self.stage = Stage::Falling(Active {
            piece,
            room,
            shape: def.shape.signature(piece.orientation()),
            spin,
            fall: Fall::new(rules, self.tally.pieces, self.elapsed),
            lock_timer: LockTimer::new(def.patch(piece).bottom() as i8),
            soft_drop: SoftDropPoints::default(),
        });
        self.auto_shift.cut(&self.handling(rules));
    }

    /// Lets gravity act on a piece that has just spawned.
    pub(super) fn fall_at_spawn(&mut self, rules: &Rules<'_>, events: &mut Events) {
        if let Some((mut control, ..)) = self.control(rules, events) {
            control.fall_at_spawn();
        }
    }

    fn swap(&mut self, rules: &Rules<'_>, kind: Kind, events: &mut Events) -> Option<Kind> {
        let draw = || self.queue.next(rules.previews, &mut self.randomizer);
        self.hold.swap(rules, kind, draw).inspect(|_| events.facts.held = true)
    }
}
