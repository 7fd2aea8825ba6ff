//! Making an edit, with every invariant of a tick.

use super::error::EditError;
use super::kinds::Edit;
use crate::board::{Board, Field};
use crate::error::require;
use crate::game::early_input::Early;
use crate::game::events::Events;
use crate::game::falling::SoftDropTimer;
use crate::game::garbage::raise_row;
use crate::game::phase::{GameOver, Phase};
use crate::game::queue::Queue;
use crate::game::state::{Game, Stage};
use crate::input::Input;
use crate::moves::Spin;
use crate::pieces::Kind;
use crate::randomizer::{Randomizer, Sequence};
use crate::rules::{Handling, Rules};

impl<R: Randomizer + Clone> Game<R> {
    /// Makes an edit, between two ticks, and tells what came of it.
    ///
    /// ```
    /// use tetris_core::{Edit, EditError, Game, Rules};
    ///
    /// let rules = Rules::GUIDELINE;
    /// let mut game = Game::new(&rules, 7);
    /// game.edit(&rules, Edit::RaiseGarbage { rows: 1, hole: 2 })?;
    /// assert_eq!(game.board().to_string(), "##.#######");
    /// assert_eq!(game.edit(&rules, Edit::Resume), Err(EditError::NotOver));
    /// # Ok::<(), EditError>(())
    /// ```
    ///
    /// # Errors
    /// If the edit is not possible now. The game is then unchanged.
    #[inline(always)] // So that firmware links only the kinds of edit that it makes.
    pub fn edit(&mut self, rules: &Rules<'_>, edit: Edit) -> Result<Events, EditError> {
        let (mut game, mut events) = (self.clone(), Events::default());
        match edit {
            Edit::Cell { x, y, block } => {
                let mut field = game.field;
                field.set(x, y, block).or(Err(EditError::OutsideWell))?;
                game.replace_field(rules, &field)?;
            }
            Edit::Field(field) => game.replace_field(rules, &field)?,
            Edit::ClearRows => game.clear_rows(rules, &mut events)?,
            Edit::RaiseGarbage { rows, hole } => game.raise_now(rules, rows, hole, &mut events)?,
            Edit::QueueGarbage { rows, hole } => {
                let hole = game.column(hole)?;
                require(game.garbage.receive_with_hole(rows, hole), EditError::QueueFull)?;
            }
            Edit::Level(level) => {
                events.facts.levelled_up = level > game.tally.level;
                (game.tally.level, game.tally.awarded_lines) = (level, 0);
            }
            Edit::Hold(kind) => {
                expect_known(rules, kind.as_slice())?;
                game.hold.kind = kind;
            }
            Edit::Streak(streak) => game.tally.streak = streak,
            Edit::AddScore(points) => game.tally.award(points, &rules.scoring),
            Edit::End(reason) => {
                // The lock that meets a goal may leave no next piece, or no room for it.
                if !(game.has_lost() && reason.meets_goal()) {
                    game.expect_running()?;
                }
                game.end(reason, &mut events);
            }
            Edit::Resume => game.resume(rules, None, &mut events)?,
            Edit::ResumeWith(kind) => game.resume(rules, Some(kind), &mut events)?,
            Edit::Handling(handling) => game.set_handling(rules, handling),
            Edit::Play { hold, placement } => {
                let played = game.play_by_path(rules, hold, placement, &mut events);
                played.map_err(EditError::Play)?;
            }
            Edit::Piece(kind) => game.replace_piece(rules, kind, &mut events)?,
            Edit::Queue(kinds) => game.replace_queue(rules, kinds)?,
            Edit::Command(number) => events.facts.command = Some(number),
        }
        if edit.moves_blocks()
            && game.spin_in_place(rules) != self.spin_in_place(rules)
            && let Stage::Falling(active) = &mut game.stage
        {
            active.spin = Spin::None;
        }
        *self = game;
        Ok(events)
    }
}

impl Game {
    /// Whether this is that new game, with any handling.
    pub(crate) fn is_as_new(&self, rules: &Rules<'_>, mut new: Self) -> bool {
        new.set_handling(rules, self.handling(rules));
        *self == new
    }
}

/// These may leave the game half changed when they fail, since `edit` gives them a copy.
impl<R: Randomizer> Game<R> {
    fn replace_field(&mut self, rules: &Rules<'_>, field: &Field) -> Result<(), EditError> {
        let (width, going) = (self.board().width(), self.board().full_rows());
        self.field = *field;
        self.field.crop(width);
        require(self.board().stack() == field.board().stack(), EditError::OutsideWell)?;
        require(!self.is_clearing() || self.board().full_rows() == going, EditError::Clearing)?;
        require(self.refit_piece(rules, [0]), EditError::Overlap)
    }

    fn clear_rows(&mut self, rules: &Rules<'_>, events: &mut Events) -> Result<(), EditError> {
        self.expect_running()?;
        require(!self.is_clearing(), EditError::Clearing)?;
        let rows = self.board().full_rows();
        if rows.is_empty() {
            return Ok(());
        }
        self.score_rows(rules, rows, None, events);
        if self.end_at_goal(rules, events) {
            return Ok(());
        }
        if let Stage::Waiting(wait) = &mut self.stage {
            wait.start_clear(rules, self.tally.level, self.elapsed);
            return Ok(());
        }
        self.collapse(events);
        let bottom = self.piece().and_then(|piece| rules.pieces.patch(piece)).map(|p| p.bottom());
        let beneath = rows.into_iter().filter(|&y| Some(y) < bottom).count() as i32;
        // Only a piece with a full row between its cells fits in neither of the first two places.
        if !self.refit_piece(rules, [0, -beneath].into_iter().chain(1..Board::HEIGHT)) {
            self.end(GameOver::TopOut, events);
        }
        Ok(())
    }

    fn raise_now(
        &mut self,
        rules: &Rules<'_>,
        rows: u32,
        hole: i32,
        events: &mut Events,
    ) -> Result<(), EditError> {
        self.expect_running()?;
        let hole = self.column(hole)?;
        // Row by row, or a piece could stay behind in a cave that rises to where it is.
        for _ in 0..rows {
            let raised = raise_row(&mut self.field, || hole, events).is_ok();
            if !raised || !self.refit_piece(rules, [0, 1]) {
                self.end(GameOver::TopOut, events);
                break;
            }
        }
        Ok(())
    }

    fn replace_piece(
        &mut self,
        rules: &Rules<'_>,
        kind: Kind,
        events: &mut Events,
    ) -> Result<(), EditError> {
        expect_known(rules, &[kind])?;
        self.expect_running()?;
        self.piece().ok_or(EditError::NoPiece)?;
        self.spawn(rules, kind, None, events);
        self.fall_at_spawn(rules, events);
        Ok(())
    }

    fn replace_queue(&mut self, rules: &Rules<'_>, mut kinds: Sequence) -> Result<(), EditError> {
        expect_known(rules, kinds.remaining())?;
        require(kinds.remaining().len() <= rules.previews(), EditError::QueueTooLong)?;
        self.queue = Queue::EMPTY;
        self.queue.fill(rules.previews, &mut kinds);
        self.queue.fill(rules.previews, &mut self.randomizer);
        Ok(())
    }

    /// With this kind, or else with the next of the queue.
    fn resume(
        &mut self,
        rules: &Rules<'_>,
        kind: Option<Kind>,
        events: &mut Events,
    ) -> Result<(), EditError> {
        expect_known(rules, kind.as_slice())?;
        require(self.is_over(), EditError::NotOver)?;
        self.past_goal |=
            rules.goal.has_lines(self.tally.lines) || rules.goal.is_time_up(self.elapsed);
        self.hold.piece_locked();
        match kind {
            Some(kind) => self.spawn(rules, kind, None, events),
            None => self.spawn_next(rules, Input::NONE, Early::default(), events),
        }
        self.fall_at_spawn(rules, events);
        self.expect_running()
    }

    fn set_handling(&mut self, rules: &Rules<'_>, handling: Handling) {
        if handling.soft_drop != self.handling(rules).soft_drop {
            self.soft_drop = SoftDropTimer::default();
        }
        self.auto_shift.adopt(&handling);
        // The rules' own needs no saving, so a menu that changes nothing leaves the game as it was.
        self.handling = Some(handling).filter(|&own| own != rules.handling);
    }

    /// After the field has changed, moves the piece up by the first of these that makes it fit.
    /// Says whether one did, or there is no piece.
    fn refit_piece(&mut self, rules: &Rules<'_>, lifts: impl IntoIterator<Item = i32>) -> bool {
        let Stage::Falling(active) = &mut self.stage else { return true };
        lifts.into_iter().any(|rows| active.carry(&rules.pieces, self.field.board(), rows))
    }

    /// The spin that the cells around the piece would give it, had it just turned.
    fn spin_in_place(&self, rules: &Rules<'_>) -> Option<Spin> {
        let (set, piece) = (&rules.pieces, self.piece()?);
        Some(set.spin_rule.judge(set.get(piece.kind())?, self.board(), piece, false))
    }

    fn column(&self, x: i32) -> Result<u8, EditError> {
        require((0..self.board().width()).contains(&x), EditError::OutsideWell).map(|()| x as u8)
    }

    fn expect_running(&self) -> Result<(), EditError> {
        match self.phase() {
            Phase::Over(reason) => Err(EditError::Over(reason)),
            _ => Ok(()),
        }
    }
}

fn expect_known(rules: &Rules<'_>, kinds: &[Kind]) -> Result<(), EditError> {
    require(kinds.iter().all(|&kind| rules.pieces.get(kind).is_some()), EditError::UnknownKind)
}
