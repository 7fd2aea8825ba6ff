//! Starting a game.

use super::events::Events;
use super::falling::{AutoShift, MisdropGuard, SoftDropTimer};
use super::garbage::GarbageQueue;
use super::hold::Hold;
use super::phase::GameOver;
use super::queue::Queue;
use super::state::{Game, Stage};
use super::tally::Tally;
use crate::board::Field;
use crate::pieces::Kind;
use crate::randomizer::Randomizer;
use crate::rules::Rules;
use crate::time::Span;

impl Game {
    /// A new game with its first piece in play. The seed decides the pieces, any debris, and the
    /// holes in garbage.
    ///
    /// ```
    /// # use tetris_core::{Game, Rules};
    /// let [mine, yours] = [7, 7].map(|seed| Game::new(&Rules::GUIDELINE, seed));
    /// assert!(mine.piece().is_some() && mine.previews().eq(yours.previews()));
    /// ```
    pub fn new(rules: &Rules<'_>, seed: u64) -> Self {
        let field = Field::debris_in(rules.well, rules.debris.into(), seed);
        Self::from_position(rules, field, rules.randomizer(seed)).with_garbage_seed(seed)
    }

    /// The game as a player knows it, with another future: the pieces after the previews and the
    /// holes in garbage come from this seed. A bag still deals what is left in it first.
    ///
    /// ```
    /// # use tetris_core::{Game, Rules};
    /// let game = Game::new(&Rules::GUIDELINE, 7);
    /// let guess = game.reseeded(1);
    /// assert!(guess.previews().eq(game.previews()));
    /// assert_eq!(guess.randomizer().left_in_bag(), game.randomizer().left_in_bag());
    /// ```
    #[must_use]
    pub fn reseeded(&self, seed: u64) -> Self {
        self.with_randomizer(self.randomizer.reseeded(seed)).with_garbage_seed(seed)
    }

    /// Whether it has ended at a goal, even if a mode has let it go on since.
    pub(crate) fn has_met_goal(&self) -> bool {
        self.past_goal || matches!(self.stage, Stage::Over(reason) if reason.meets_goal())
    }
}

impl<R: Randomizer> Game<R> {
    /// A new game on a given field, with any randomizer. The rules' debris and deal are not used.
    ///
    /// The field becomes as wide as the rules' well, and loses any blocks to the right of that.
    /// [`Field::in_well`] refuses them instead.
    ///
    /// ```
    /// # use tetris_core::{Game, Kind, Rules, Sequence};
    /// let queue: Sequence = "IOT".parse()?;
    /// let game = Game::from_position(&Rules::GUIDELINE, "###....###".parse()?, queue);
    /// assert!(game.previews().eq([Kind::O, Kind::T]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_position(rules: &Rules<'_>, field: Field, mut randomizer: R) -> Self {
        let first = randomizer.next_kind();
        // The NES lets a frame pass between its first piece and its preview.
        randomizer.tick();
        let mut game = Self {
            field,
            stage: Stage::Over(GameOver::OutOfPieces),
            randomizer,
            queue: Queue::EMPTY,
            hold: Hold::default(),
            handling: None,
            auto_shift: AutoShift::new(rules),
            soft_drop: SoftDropTimer::default(),
            misdrop_guard: MisdropGuard::default(),
            tally: Tally { level: rules.start_level, ..Tally::default() },
            past_goal: false,
            garbage: GarbageQueue::new(0),
            elapsed: Span::ZERO,
        };
        game.field.crop(rules.well.width());
        if let Some(kind) = first {
            game.queue.fill(rules.previews, &mut game.randomizer);
            let events = &mut Events::default();
            game.spawn(rules, kind, None, events);
            game.fall_at_spawn(rules, events);
        }
        game
    }

    /// Puts a piece into hold, for a puzzle.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Kind, Rules};
    /// let mut game = Game::new(&Rules::GUIDELINE, 7).with_held(Kind::I);
    /// game.advance(&Rules::GUIDELINE, Button::Hold.into());
    /// assert_eq!(game.piece().unwrap().kind(), Kind::I);
    /// ```
    #[must_use]
    pub fn with_held(mut self, kind: Kind) -> Self {
        self.hold.kind = Some(kind);
        self
    }

    /// Replaces the source of the pieces that come after the previews.
    ///
    /// ```
    /// # use tetris_core::{Field, Game, Rules, SevenBag};
    /// let game = Game::from_position(&Rules::GUIDELINE, Field::EMPTY, SevenBag::new(7));
    /// let guess = game.with_randomizer(SevenBag::new(1).with_remaining(game.randomizer().remaining())?);
    /// assert!(guess.previews().eq(game.previews()));
    /// # Ok::<(), tetris_core::RulesError>(())
    /// ```
    pub fn with_randomizer<S: Randomizer>(self, randomizer: S) -> Game<S> {
        Game {
            field: self.field,
            stage: self.stage,
            randomizer,
            queue: self.queue,
            hold: self.hold,
            handling: self.handling,
            auto_shift: self.auto_shift,
            soft_drop: self.soft_drop,
            misdrop_guard: self.misdrop_guard,
            tally: self.tally,
            past_goal: self.past_goal,
            garbage: self.garbage,
            elapsed: self.elapsed,
        }
    }

    /// Seeds the holes in garbage. They have a stream of their own, so garbage never changes the
    /// order of pieces.
    ///
    /// ```
    /// # use tetris_core::{Button, Game, Rules};
    /// let bottom_row = |pieces, holes| {
    ///     let mut game = Game::new(&Rules::MODERN, pieces).with_garbage_seed(holes);
    ///     game.receive_garbage(1);
    ///     game.advance(&Rules::MODERN, Button::HardDrop.into());
    ///     game.board().rows()[0]
    /// };
    /// assert_eq!(bottom_row(1, 7), bottom_row(2, 7));
    /// assert_ne!(bottom_row(1, 7), bottom_row(1, 8));
    /// ```
    #[must_use]
    pub fn with_garbage_seed(mut self, seed: u64) -> Self {
        self.garbage.generator = GarbageQueue::new(seed).generator;
        self
    }
}
