//! Playing by whole pieces.

use core::fmt;

use super::events::Events;
use super::state::{Game, Stage};
use crate::input::{Button, Input};
use crate::movegen::{Placement, path, placements};
use crate::moves::Spin;
use crate::pieces::Piece;
use crate::randomizer::Randomizer;
use crate::rules::Rules;

/// Why a placement was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlayError {
    /// The player has no piece: the game is over, or in a delay.
    NoPiece,
    /// Hold is off or spent, or there is no piece to swap in, or that piece is blocked out.
    CannotHold,
    /// The placement is for another kind of piece.
    WrongKind,
    /// The piece has no [path] to the placement by the buttons of the rules.
    Unreachable,
}

impl fmt::Display for PlayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoPiece => "there is no piece to play",
            Self::CannotHold => "the piece cannot be held",
            Self::WrongKind => "the placement is for another kind of piece",
            Self::Unreachable => "the piece cannot reach that placement",
        })
    }
}

impl core::error::Error for PlayError {}

impl<R: Randomizer> Game<R> {
    /// Takes the piece from where it is to a placement, locks it, and brings the next.
    ///
    /// It accepts what the [rules' search](Rules::search) finds, and so needs no button that they lack.
    /// The result is that of tapping the keys of the shortest [`path`], points for drops included,
    /// except that no time passes: there is no delay, no travel of garbage and no gravity but what
    /// the path waits for, and the next piece is at its spawn at any level. Handling does not matter
    /// either: a soft drop is one row, and nothing locks early.
    ///
    /// A search does not know how the piece got to where it starts. If it is played to that very
    /// place, it keeps the spin that it has earned, as it would under a hard drop.
    ///
    /// To put such a move into a replay, record it as an [`Edit::Play`](crate::Edit::Play).
    ///
    /// ```
    /// # use tetris_core::{Game, Rules, placements};
    /// let rules = Rules::GUIDELINE;
    /// let mut game = Game::new(&rules, 7);
    /// let search = rules.search(game.piece().unwrap());
    /// let options = placements(rules.pieces(), game.board(), search);
    /// let events = game.play(&rules, options.iter().next().unwrap())?;
    /// assert!(events.lock().is_some() && events.spawned());
    /// # Ok::<(), tetris_core::PlayError>(())
    /// ```
    ///
    /// # Errors
    /// If the piece cannot get there. The game is then unchanged.
    pub fn play(&mut self, rules: &Rules<'_>, placement: Placement) -> Result<Events, PlayError> {
        let mut events = Events::default();
        self.reach(rules, placement)?;
        self.follow_path(rules, placement, &mut events).map(|()| events)
    }

    /// Holds, then [plays](Self::play) the piece that [comes in](Self::kind_after_hold), from its
    /// spawn.
    ///
    /// ```
    /// # use tetris_core::{Game, Kind, Orientation, Piece, Placement, Rules, Sequence};
    /// let rules = Rules::GUIDELINE;
    /// let mut game =
    ///     Game::from_position(&rules, "######....".parse()?, "SIO".parse::<Sequence>()?);
    /// game.hold_and_play(&rules, Placement::new(Piece::new(Kind::I, Orientation::North, 6, -2)))?;
    /// assert_eq!((game.held(), game.lines()), (Some(Kind::S), 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If hold is not possible, or that piece cannot get there. The game is then unchanged.
    pub fn hold_and_play(
        &mut self,
        rules: &Rules<'_>,
        placement: Placement,
    ) -> Result<Events, PlayError>
    where
        R: Clone,
    {
        self.after_hold(rules, |game, events| {
            game.reach(rules, placement)?;
            game.follow_path(rules, placement, events)
        })
    }

    /// [`play`](Self::play) without finding the path, which is several times as fast.
    ///
    /// So there are no points for drops, and the events tell of no shift, turn or fall. A placement
    /// that names no spin locks with the least that it can.
    ///
    /// ```
    /// # use tetris_core::{Game, Rules, placements};
    /// let rules = Rules::GUIDELINE;
    /// let mut game = Game::new(&rules, 7);
    /// let search = rules.search(game.piece().unwrap());
    /// let options = placements(rules.pieces(), game.board(), search);
    /// game.lock_at(&rules, options.iter().next().unwrap())?;
    /// assert_eq!((game.pieces(), game.score()), (1, 0));
    /// # Ok::<(), tetris_core::PlayError>(())
    /// ```
    ///
    /// # Errors
    /// If the piece cannot get there. The game is then unchanged.
    pub fn lock_at(
        &mut self,
        rules: &Rules<'_>,
        placement: Placement,
    ) -> Result<Events, PlayError> {
        let mut events = Events::default();
        self.jump(rules, placement, &mut events).map(|()| events)
    }

    /// Holds, then [locks](Self::lock_at) the piece that [comes in](Self::kind_after_hold).
    ///
    /// ```
    /// # use tetris_core::{Game, Kind, Orientation, Piece, Placement, Rules};
    /// let rules = Rules::GUIDELINE;
    /// let mut game = Game::new(&rules, 7).with_held(Kind::O);
    /// let corner = Placement::new(Piece::new(Kind::O, Orientation::North, 0, 0));
    /// game.hold_and_lock_at(&rules, corner)?;
    /// assert_eq!(game.field().to_string(), "OO........\nOO........");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`hold_and_play`](Self::hold_and_play).
    pub fn hold_and_lock_at(
        &mut self,
        rules: &Rules<'_>,
        placement: Placement,
    ) -> Result<Events, PlayError>
    where
        R: Clone,
    {
        self.after_hold(rules, |game, events| game.jump(rules, placement, events))
    }

    /// Works on a copy, so that a refusal does not spend the hold.
    fn after_hold(
        &mut self,
        rules: &Rules<'_>,
        play: impl FnOnce(&mut Self, &mut Events) -> Result<(), PlayError>,
    ) -> Result<Events, PlayError>
    where
        R: Clone,
    {
        let (mut game, mut events) = (self.clone(), Events::default());
        game.hold_to_play(rules, &mut events)?;
        play(&mut game, &mut events)?;
        *self = game;
        Ok(events)
    }

    /// [`play`](Self::play) without the search, which only makes a refusal quick. A program that
    /// edits or replays then links no kernel. A refusal may spend the hold.
    pub(super) fn play_by_path(
        &mut self,
        rules: &Rules<'_>,
        hold: bool,
        placement: Placement,
        events: &mut Events,
    ) -> Result<(), PlayError> {
        if hold {
            self.hold_to_play(rules, events)?;
        }
        self.follow_path(rules, placement, events)
    }

    fn hold_to_play(&mut self, rules: &Rules<'_>, events: &mut Events) -> Result<(), PlayError> {
        self.piece().ok_or(PlayError::NoPiece)?;
        if self.hold(rules, events) && !self.is_over() {
            Ok(())
        } else {
            Err(PlayError::CannotHold)
        }
    }

    fn piece_for(&self, placement: Placement) -> Result<Piece, PlayError> {
        let piece = self.piece().ok_or(PlayError::NoPiece)?;
        if piece.kind() == placement.piece().kind() { Ok(piece) } else { Err(PlayError::WrongKind) }
    }

    /// The falling piece, and the least spin with which it can get to the placement.
    #[inline(never)] // The search is over before a path needs the stack.
    fn reach(&self, rules: &Rules<'_>, placement: Placement) -> Result<(Piece, Spin), PlayError> {
        let start = self.piece_for(placement)?;
        let found = placements(&rules.pieces, self.board(), rules.search(start).with_spins(true));
        let is_found =
            |&spin: &Spin| placement.suits(spin) && found.contains(placement.with_spin(spin));
        Ok((start, Spin::ALL.into_iter().find(is_found).ok_or(PlayError::Unreachable)?))
    }

    fn follow_path(
        &mut self,
        rules: &Rules<'_>,
        placement: Placement,
        events: &mut Events,
    ) -> Result<(), PlayError> {
        let search = rules.search(self.piece_for(placement)?);
        let keys = path(&rules.pieces, self.board(), search, placement);
        let keys = keys.or(Err(PlayError::Unreachable))?;
        let (mut control, ..) = self.control(rules, events).ok_or(PlayError::NoPiece)?;
        control.active.measure(&rules.pieces, control.board).or(Err(PlayError::Unreachable))?;
        for step in keys.steps() {
            // No time passes in which lifts could be abused.
            control.active.lock_timer.lifts = 0;
            match step {
                Some(button) => control.tap(button),
                None => control.wait_a_row(),
            }
            // As in a step, anything else breaks a soft drop that is paid for at the lock.
            if !matches!(step, Some(Button::SoftDrop | Button::HardDrop)) {
                control.active.soft_drop.forfeit();
            }
        }
        self.lock_and_go_on(rules, placement, events);
        Ok(())
    }

    fn jump(
        &mut self,
        rules: &Rules<'_>,
        placement: Placement,
        events: &mut Events,
    ) -> Result<(), PlayError> {
        let (start, spin) = self.reach(rules, placement)?;
        let (set, target) = (&rules.pieces, placement.piece());
        if let Stage::Falling(active) = &mut self.stage {
            active.soft_drop.forfeit();
            // As under `play`, a piece that stays where it is keeps the spin that it has earned.
            if spin != Spin::None || set.patch(target) != set.patch(start) {
                (active.piece, active.spin) = (target, spin);
            }
        }
        self.lock_and_go_on(rules, placement, events);
        Ok(())
    }

    fn lock_and_go_on(&mut self, rules: &Rules<'_>, placement: Placement, events: &mut Events) {
        self.garbage.travel.skip(rules, self.garbage.pending);
        self.lock(rules, events);
        if let Stage::Waiting(wait) = &mut self.stage {
            wait.skip();
        }
        (0..ticks_to_play(rules, placement)).for_each(|_| self.randomizer.tick());
        self.end_delays(rules, Input::NONE, events);
    }
}

/// The ticks that a randomizer is told have passed. Without any, that of the NES deals one short
/// cycle. Sixteen renew its whole register; a number that varies keeps seeds from falling in step.
fn ticks_to_play(rules: &Rules<'_>, placement: Placement) -> i32 {
    16 + rules.pieces.patch(placement.piece()).map_or(0, |cells| cells.left() + cells.top())
}
