//! The order of a tick.

use super::events::{Events, Facts};
use super::phase::GameOver;
use super::state::{Game, Stage};
use crate::input::{Button, Input};
use crate::randomizer::Randomizer;
use crate::rules::Rules;
use crate::time::Span;

/// The game one tick later, and what happened. [`Game::advance`] does the same in place.
///
/// The manual has [the order within a tick](crate::manual::rules#the-order-within-a-tick).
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
#[inline]
pub fn step<R: Randomizer + Clone>(
    rules: &Rules<'_>,
    game: &Game<R>,
    input: Input,
) -> (Game<R>, Events) {
    // Building both values from parts lets the compiler take the tuple apart, which spares two copies
    // of the game. `elapsed` is worked out again so that it does not see through that.
    let mut next = Game { randomizer: game.randomizer.clone(), ..*game };
    let events = next.advance(rules, input);
    let elapsed = if game.is_over() { Span::ZERO } else { rules.tick };
    (next, Events { facts: Facts { elapsed, ..events.facts } })
}

impl<R: Randomizer> Game<R> {
    /// Plays one tick in place. [`step`] describes it.
    ///
    /// ```
    /// # use tetris_core::{Button, Field, Game, Kind, Rules, Sequence};
    /// let mut game =
    ///     Game::from_position(&Rules::MODERN, Field::EMPTY, Sequence::new(&[Kind::T])?);
    /// for button in [Button::Left, Button::HardDrop] {
    ///     game.advance(&Rules::MODERN, button.into());
    /// }
    /// let expected = "
    ///     |...T......|
    ///     |..TTT.....|";
    /// assert_eq!(*game.field(), expected.parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn advance(&mut self, rules: &Rules<'_>, input: Input) -> Events {
        if self.pass_idly(rules, input) {
            self.randomizer.tick();
            return Events { facts: Facts { elapsed: rules.tick, ..Facts::default() } };
        }
        self.whole_tick(rules, input)
    }

    /// The same, with the events written in place. Moving them would take as long as most ticks do.
    #[cfg(feature = "playthrough")]
    #[inline(always)]
    pub(crate) fn advance_into(&mut self, rules: &Rules<'_>, input: Input, events: &mut Events) {
        *events = Events::default();
        if self.pass_idly(rules, input) {
            self.randomizer.tick();
            events.facts.elapsed = rules.tick;
        } else {
            self.whole_tick_into(rules, input, events);
        }
    }

    #[inline(never)]
    pub(super) fn whole_tick(&mut self, rules: &Rules<'_>, input: Input) -> Events {
        let mut events = Events::default();
        self.whole_tick_into(rules, input, &mut events);
        // Copying all of the events is a call to `memcpy`. Most ticks have no lock, and need not.
        if cfg!(target_pointer_width = "64") && events.facts.scored.is_none() {
            let facts = Facts { locked: None, scored: None, cleared_blocks: None, ..events.facts };
            return Events { facts };
        }
        events
    }

    #[inline]
    fn whole_tick_into(&mut self, rules: &Rules<'_>, input: Input, events: &mut Events) {
        if self.is_over() {
            return;
        }
        let input = input.only(rules.buttons);
        let input = if rules.button_priority { input.by_priority() } else { input };
        (self.elapsed, events.facts.elapsed) = (self.elapsed.plus(rules.tick), rules.tick);
        self.randomizer.tick();
        if self.garbage.is_travelling(rules) {
            self.garbage.travel.pass_tick(rules, self.garbage.pending);
        }

        if let Stage::Waiting(wait) = &mut self.stage {
            let handling = self.handling.as_ref().unwrap_or(&rules.handling);
            self.auto_shift.charge(rules, handling, input);
            self.soft_drop.wait(rules, handling, input);
            wait.pass_tick(rules, input);
        } else {
            self.move_piece(rules, input, events);
        }
        if matches!(self.stage, Stage::Waiting(_)) && self.end_delays(rules, input, events) {
            self.fall_at_spawn(rules, events);
        }

        if rules.goal.is_time_up(self.elapsed) && !self.is_over() && !self.past_goal {
            self.end(GameOver::TimeUp, events);
        }
    }

    #[inline]
    fn move_piece(&mut self, rules: &Rules<'_>, input: Input, events: &mut Events) {
        if let Stage::Falling(active) = &mut self.stage
            && !active.is_measured(&rules.pieces)
            && let Err(reason) = active.measure(&rules.pieces, self.field.board())
        {
            return self.end(reason, events);
        }
        events.facts.unanswered = input.pressed();
        if input.is_pressed(Button::Hold) && self.hold(rules, events) {
            events.facts.answer(Button::Hold);
            self.fall_at_spawn(rules, events);
        }
        if let Some((mut control, das, soft_drop)) = self.control(rules, events)
            && control.run(input, das, soft_drop)
        {
            if !events.hard_dropped() {
                self.misdrop_guard.raise(&self.handling(rules), self.elapsed);
            }
            self.lock(rules, events);
        }
    }
}
