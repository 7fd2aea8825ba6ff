//! Starting a game, and the order of a step.

use super::coasting::Coast;
use super::events::Events;
use super::phase::GameOver;
use super::state::{Game, Keys, Queue, Stage, Tally};
use super::tick::Tick;
use crate::board::Field;
use crate::game::garbage::GarbageQueue;
use crate::input::{Button, Input};
use crate::pieces::Kind;
use crate::randomizer::Randomizer;
use crate::rules::Rules;
use crate::time::Span;

/// The game one tick later, and what happened. [`Game::advance`] does the same in place.
///
/// While the player has a piece, a tick does these things in this order:
///
/// 1. hold;
/// 2. shifts: a press of left, a press of right, or else the key repeat;
/// 3. turns: clockwise, counter-clockwise, half;
/// 4. hard drop, or else sonic drop and then soft drop or gravity;
/// 5. lock down, and with a lock the score and the cancelling of garbage;
/// 6. as soon as their delays have run out: the line clear, garbage, and the next spawn.
///
/// A piece that spawns at the end of a tick takes the next tick's input. A goal of time is
/// tested last.
///
/// ```
/// use tetris_core::{Button, Game, Rules, step};
///
/// let before = Game::new(&Rules::GUIDELINE, 7);
/// let (after, events) = step(&Rules::GUIDELINE, &before, Button::Left.into());
/// assert!(events.shifted());
/// assert_eq!(after.piece(), before.piece().map(|piece| piece.moved(-1, 0)));
/// ```
#[must_use]
#[inline(never)]
pub fn step<R: Randomizer + Clone>(
    rules: &Rules<'_>,
    game: &Game<R>,
    input: Input,
) -> (Game<R>, Events) {
    // Naming the parts, rather than cloning and changing them, spares the field a copy.
    let mut randomizer = game.randomizer.clone();
    if let Some(Coast { stage, keys, elapsed, events }) = game.coast(rules, input) {
        randomizer.tick();
        return (Game { stage, keys, elapsed, randomizer, ..*game }, events);
    }
    let mut next = Game { randomizer, ..*game };
    let events = next.act(rules, input);
    (next, events)
}

impl Game {
    /// A new game with its first piece in play. The seed decides the pieces, any debris, and the
    /// holes in garbage.
    pub fn new(rules: &Rules<'_>, seed: u64) -> Self {
        let field = Field::debris(rules.debris.into(), seed);
        Self::from_position(rules, field, rules.randomizer(seed)).with_garbage_seed(seed)
    }
}

impl<R: Randomizer> Game<R> {
    /// A new game on a given field, with any randomizer. The rules' debris and deal are not used.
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
        randomizer.tick();
        let mut game = Self {
            field,
            stage: Stage::Over(GameOver::OutOfPieces),
            randomizer,
            queue: Queue::EMPTY,
            held: None,
            hold_spent: false,
            keys: Keys { repeat_in: rules.repeat_delay, ..Keys::default() },
            tally: Tally { level: rules.start_level, ..Tally::default() },
            garbage: GarbageQueue::new(0),
            elapsed: Span::ZERO,
        };
        if let Some(kind) = first {
            game.queue.fill(rules.previews, &mut game.randomizer);
            Tick::new(rules, &mut game, Input::NONE, &mut Events::default())
                .spawn(kind, None, None);
        }
        game
    }

    /// Puts a piece into hold, for a puzzle.
    #[must_use]
    pub fn with_held(self, kind: Kind) -> Self {
        Self { held: Some(kind), ..self }
    }

    /// Seeds the holes in garbage. They have a stream of their own, so garbage never changes the
    /// order of pieces.
    #[must_use]
    pub fn with_garbage_seed(mut self, seed: u64) -> Self {
        self.garbage.generator = GarbageQueue::new(seed).generator;
        self
    }

    /// Plays one tick in place. [`step`] describes it.
    #[inline]
    pub fn advance(&mut self, rules: &Rules<'_>, input: Input) -> Events {
        let Some(Coast { stage, keys, elapsed, events }) = self.coast(rules, input) else {
            return self.act(rules, input);
        };
        (self.stage, self.keys, self.elapsed) = (stage, keys, elapsed);
        self.randomizer.tick();
        events
    }

    #[inline(never)]
    pub(super) fn act(&mut self, rules: &Rules<'_>, input: Input) -> Events {
        if self.is_over() {
            return Events::default();
        }
        self.elapsed = self.elapsed.plus(rules.tick);
        self.randomizer.tick();
        let mut events = Events { elapsed: rules.tick, ..Events::default() };
        Tick::new(rules, self, input, &mut events).run();
        events
    }
}

impl<R: Randomizer> Tick<'_, R> {
    fn run(&mut self) {
        if let Stage::Waiting(wait) = self.game.stage {
            self.wait(wait);
        } else {
            if let (true, Some(piece)) = (self.input.is_pressed(Button::Hold), self.game.piece()) {
                self.hold(piece.kind());
            }
            if self.control().is_some_and(|mut control| control.run()) {
                self.lock();
            }
        }

        if self.rules.goal.is_time_up(self.game.elapsed) && !self.game.is_over() {
            if matches!(self.game.stage, Stage::Waiting(_)) {
                self.game.field.clear_lines();
            }
            self.end(GameOver::TimeUp);
        }
    }
}
