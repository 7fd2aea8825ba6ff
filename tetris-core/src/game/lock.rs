//! From a lock to the next spawn: the score, the line clear, and garbage.

use super::delays::Wait;
use super::events::{Events, Lock};
use super::phase::GameOver;
use super::state::{Game, Stage};
use crate::bits::Patch;
use crate::board::{Block, Board, Rows, clear_lines};
use crate::input::Input;
use crate::moves::blast;
use crate::randomizer::Randomizer;
use crate::rules::Rules;

impl<R: Randomizer> Game<R> {
    /// Puts the piece into the field and scores it. The game then waits, or is over.
    pub(super) fn lock(&mut self, rules: &Rules<'_>, events: &mut Events) {
        let Stage::Falling(active) = self.stage else { return };
        let piece = active.piece;
        let Some(def) = rules.pieces.get(piece.kind()) else {
            return self.end(GameOver::UnknownKind, events);
        };
        let cells = def.patch(piece);
        let blasted = def.blast.map(|radius| blast(self.board(), cells, radius));
        let block = blasted.is_none().then_some(Block::Piece(piece.kind()));
        self.field.paint(blasted.unwrap_or(cells), block);
        self.hold.piece_locked();
        self.soft_drop.piece_locked(rules);
        self.tally.award(active.soft_drop.due_at_lock(&rules.scoring), &rules.scoring);

        // A bomb leaves nothing up there.
        let locked_out = block.is_some() && cells.bottom() >= Board::VISIBLE_HEIGHT;
        let rows = if locked_out { Rows::default() } else { self.board().full_rows() };
        let after = if rows.is_empty() { self.board() } else { &clear_lines(self.board()).0 };
        let (clear, streak) = self.tally.streak.judge(&rules.scoring, active.spin, rows, after);
        let level = self.tally.level;
        self.tally.streak = streak;
        let points = self.tally.count(rules, clear);
        let attack = rules.attack.rows(clear);
        let (sent, destroyed) = (self.garbage.cancel(attack), blasted.unwrap_or(Patch::EMPTY));
        events.levelled_up = self.tally.level > level;
        events.lock = Some(Lock { piece, clear, rows, destroyed, points, attack, sent });

        if locked_out {
            self.end(GameOver::LockOut, events);
        } else if rules.goal.has_lines(self.tally.lines) {
            self.field.clear_lines();
            self.end(GameOver::LinesCleared, events);
        } else {
            self.stage = Stage::Waiting(Wait::new(rules, piece, !rows.is_empty(), self.elapsed));
            if rows.is_empty() {
                self.raise_garbage(rules, events);
            }
        }
    }

    /// Goes past each delay that has run out, and says whether that brought the next piece.
    pub(super) fn end_delays(
        &mut self,
        rules: &Rules<'_>,
        input: Input,
        events: &mut Events,
    ) -> bool {
        if let Stage::Waiting(wait) = &mut self.stage
            && wait.end_clear_delay()
        {
            self.field.clear_lines();
            if rules.garbage_after_clears {
                self.raise_garbage(rules, events);
            }
        }
        match self.stage {
            Stage::Waiting(wait) if wait.is_over() => {
                self.spawn_next(rules, input, wait.buffered, events);
                true
            }
            _ => false,
        }
    }

    fn raise_garbage(&mut self, rules: &Rules<'_>, events: &mut Events) {
        let raised = self.garbage.enter(&mut self.field, rules.garbage_cap, events);
        if let Err(reason) = raised {
            self.end(reason, events);
        }
    }
}
