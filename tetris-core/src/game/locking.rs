//! From a lock to the next piece: scoring, the line clear, garbage and the delays.

use super::events::Lock;
use super::phase::GameOver;
use super::state::{Stage, Wait};
use super::tick::Tick;
use crate::bits::Patch;
use crate::board::{Block, Board, Rows};
use crate::input::Button;
use crate::moves::{Spin, blast};
use crate::pieces::Piece;
use crate::randomizer::Randomizer;
use crate::rules::{EarlyInput, Goal, SoftDrop};
use crate::scoring::{Clear, Multiplier, entry};
use crate::time::Span;

impl<R: Randomizer> Tick<'_, R> {
    pub(super) fn lock(&mut self) {
        let Stage::Falling(active) = self.game.stage else { return };
        let (rules, piece) = (self.rules, active.piece);
        let Some(def) = rules.pieces.get(piece.kind()) else {
            return self.end(GameOver::UnknownKind);
        };
        let patch = def.patch(piece);
        let destroyed = def.blast.map(|radius| blast(self.game.board(), patch, radius));
        let block = destroyed.is_none().then_some(Block::Piece(piece.kind()));
        for (x, y) in destroyed.unwrap_or(patch).cells() {
            _ = self.game.field.set(x, y, block);
        }
        self.game.hold_spent = false;
        if matches!(rules.soft_drop, SoftDrop::Exclusive(_)) {
            self.game.keys.soft_drop = None;
        }
        self.game.tally.award(
            u64::from(active.unpaid_rows) * u64::from(rules.scoring.soft_drop),
            &rules.scoring,
        );

        // A bomb leaves nothing up there.
        let locked_out = block.is_some() && patch.bottom() >= Board::VISIBLE_HEIGHT;
        let rows = if locked_out { Rows::default() } else { self.game.board().full_rows() };
        self.score(piece, active.spin, rows, destroyed.unwrap_or(Patch::EMPTY));
        if locked_out {
            self.end(GameOver::LockOut);
        } else if matches!(rules.goal, Goal::Lines(goal) if self.game.tally.lines >= goal) {
            self.game.field.clear_lines();
            self.end(GameOver::LinesCleared);
        } else {
            self.begin_wait(piece, rows);
        }
    }

    fn score(&mut self, piece: Piece, spin: Spin, rows: Rows, destroyed: Patch) {
        let (rules, before) = (self.rules, self.game.tally);
        let mut clear = Clear::new(0, spin);
        let tally = &mut self.game.tally;
        tally.streak = 0;
        if !rows.is_empty() {
            clear = Clear::new(rows.len() as u32, spin);
            tally.streak = before.streak.saturating_add(1);
            tally.back_to_back =
                clear.is_difficult() && rules.scoring.back_to_back_percent.is_some();
            clear = clear
                .with_combo(before.streak)
                .with_back_to_back(before.back_to_back && tally.back_to_back)
                .with_perfect(self.game.field.board().occupied_rows() == rows.0);
        }
        tally.pieces = before.pieces.saturating_add(1);
        tally.lines = before.lines.saturating_add(clear.lines());
        tally.level = rules.levels.next(before.level, before.lines, tally.lines);
        self.events.levelled_up = tally.level > before.level;

        let by_new_level = rules.scoring.multiplier == Multiplier::NewLevelPlusOne;
        let points =
            rules.scoring.points(clear, if by_new_level { tally.level } else { before.level });
        self.game.tally.award(points, &rules.scoring);
        let attack = rules.attack.rows(clear);
        let sent = self.game.garbage.cancel(attack);
        self.events.lock = Some(Lock { piece, clear, rows, destroyed, points, attack, sent });
    }

    fn begin_wait(&mut self, locked: Piece, rows: Rows) {
        let rules = self.rules;
        let clear_delay = (!rows.is_empty()).then(|| {
            let end = self.game.elapsed.plus(rules.clear_delay);
            rules.clear_delay.plus(end.until_multiple_of(rules.clear_beat))
        });
        let by_row = entry(rules.entry_delay_by_row, (locked.y() + 1).max(0) as u32);
        if rows.is_empty() && !self.raise_garbage() {
            return;
        }
        self.continue_wait(Wait {
            passed: Span::ZERO,
            clear_delay,
            entry_delay: rules.entry_delay.plus(by_row),
            buffered_turn: None,
            buffered_hold: false,
        });
    }

    /// A whole step between two pieces.
    pub(super) fn wait(&mut self, mut wait: Wait) {
        self.game.keys.charge(self.rules, self.input);
        if self.rules.early_input == EarlyInput::Buffered {
            wait.buffered_hold |= self.input.is_pressed(Button::Hold);
            for (button, turn) in Button::TURNS {
                if self.input.is_pressed(button) && self.rules.allows(button) {
                    wait.buffered_turn = Some(turn);
                }
            }
        }
        wait.passed = wait.passed.plus(self.rules.tick);
        self.continue_wait(wait);
    }

    /// Goes past every delay that has run out.
    pub(super) fn continue_wait(&mut self, mut wait: Wait) {
        if let Some(delay) = wait.clear_delay.take_if(|delay| wait.passed >= *delay) {
            wait.passed = wait.passed.minus(delay);
            self.game.field.clear_lines();
            if self.rules.garbage_after_clears && !self.raise_garbage() {
                return;
            }
        }
        if wait.clear_delay.is_none() && wait.passed >= wait.entry_delay {
            self.spawn_next(wait.buffered_hold, wait.buffered_turn);
        } else {
            self.game.stage = Stage::Waiting(wait);
        }
    }

    /// Lets pending garbage in, and says whether the game goes on.
    fn raise_garbage(&mut self) -> bool {
        for _ in 0..self.rules.garbage_cap.min(self.game.garbage.pending) {
            if self.game.board().height() == Board::HEIGHT {
                self.end(GameOver::TopOut);
                return false;
            }
            if let Some(hole) = self.game.garbage.pop() {
                self.game.field.push_garbage(hole);
                self.events.garbage_entered += 1;
            }
        }
        true
    }
}
