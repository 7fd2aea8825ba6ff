//! From a lock to the next spawn: the score, the line clear, and garbage.

use super::delays::Wait;
use super::events::{Events, LineClear};
use super::phase::GameOver;
use super::state::{Game, Stage};
use crate::bits::Patch;
use crate::board::{Block, Rows, clear_lines};
use crate::input::Input;
use crate::moves::{Spin, blast};
use crate::randomizer::Randomizer;
use crate::rules::{Correction, Rules};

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
        self.soft_drop.piece_locked(rules, &self.handling(rules));
        self.tally
            .award(active.soft_drop.due_at_lock(&rules.scoring, self.tally.score), &rules.scoring);
        events.facts.locked = Some((piece, blasted.unwrap_or(Patch::EMPTY)));

        let full_rows =
            if rules.clear_at_lock { self.board().full_rows() } else { Rows::default() };
        let is_clutch = rules.clutch && !full_rows.is_empty() && rules.has(Correction::ClutchClear);
        // A bomb leaves nothing up there.
        let is_above = block.is_some() && cells.bottom() >= rules.well.height();
        let locked_out = rules.lock_out && is_above && !is_clutch;
        let rows = if locked_out { Rows::default() } else { full_rows };
        self.score_rows(rules, rows, Some(active.spin), events);
        if locked_out {
            self.end(GameOver::LockOut, events);
        } else if !self.end_at_goal(rules, events) {
            let wait = Wait::new(rules, self.tally.level, piece, !rows.is_empty(), self.elapsed);
            self.stage = Stage::Waiting(wait);
            if rows.is_empty() {
                self.raise_garbage(rules, events);
            }
        }
    }

    /// Judges and counts these full rows, and cancels garbage with their attack. `spin` is that of
    /// the piece that locked, if one did.
    pub(super) fn score_rows(
        &mut self,
        rules: &Rules<'_>,
        rows: Rows,
        spin: Option<Spin>,
        events: &mut Events,
    ) {
        let after = if rows.is_empty() { self.board() } else { &clear_lines(self.board()).0 };
        let (mut clear, streak) =
            self.tally.streak.judge(rules, spin.unwrap_or_default(), rows, after);
        let mut garbage_rows = 0;
        if !rows.is_empty() {
            (events.facts.cleared_blocks, garbage_rows) = self.field.blocks_in(rows);
        }
        if rules.attack.garbage_bonus > 0 {
            clear = clear.with_garbage(garbage_rows > 0);
        }
        let is_opening = self.tally.pieces < rules.opener_phase.into();
        let level = self.tally.level;
        self.tally.streak = streak;
        let points = self.tally.count(rules, clear, spin.is_some());
        let attack = rules.attack.rows(clear);
        let sent = match attack {
            0 => 0,
            _ if is_opening => self.garbage.cancel_in_opener(rules, rules.attack.parts(clear)),
            _ => self.garbage.cancel(rules, attack),
        };
        events.facts.levelled_up = self.tally.level > level;
        events.facts.scored = Some(LineClear { clear, rows, garbage_rows, points, attack, sent });
    }

    /// Ends the game if it has met a goal of lines, and says whether it has.
    pub(super) fn end_at_goal(&mut self, rules: &Rules<'_>, events: &mut Events) -> bool {
        let is_met = rules.goal.has_lines(self.tally.lines) && !self.past_goal;
        if is_met {
            self.collapse(events);
            self.end(GameOver::LinesCleared, events);
        }
        is_met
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
            self.collapse(events);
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
        let raised = self.garbage.enter(rules, &mut self.field, events);
        if let Err(reason) = raised {
            self.end(reason, events);
        }
    }
}
