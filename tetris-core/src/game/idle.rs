//! A short cut for the commonest tick by far, in which only time passes.

use super::events::Events;
use super::falling::{AutoShift, SoftDropTimer};
use super::state::{Game, Stage};
use crate::input::Input;
use crate::rules::Rules;
use crate::time::Span;

/// All that such a tick changes, besides letting the randomizer know.
pub(super) struct Idle {
    pub stage: Stage,
    pub auto_shift: AutoShift,
    pub soft_drop: SoftDropTimer,
    pub elapsed: Span,
    pub events: Events,
}

impl<R> Game<R> {
    /// The tick, if no button matters and the piece stays in mid-air without gaining a row.
    #[inline(always)]
    pub(super) fn idle(&self, rules: &Rules<'_>, input: Input) -> Option<Idle> {
        let Stage::Falling(mut active) = self.stage else { return None };
        let elapsed = self.elapsed.plus(rules.tick);
        if !input.is_idle() || active.room == 0 || rules.goal.is_time_up(elapsed) {
            return None;
        }
        active.fall = active.fall.within_a_row(rules, self.tally.level)?;
        active.soft_drop.forfeit();
        Some(Idle {
            stage: Stage::Falling(active),
            auto_shift: self.auto_shift.released(),
            soft_drop: SoftDropTimer::default(),
            elapsed,
            events: Events { elapsed: rules.tick, ..Events::default() },
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::randomizer::{Xoshiro, below};
    use crate::{Button, Game, Input, Rules};

    #[test]
    fn coasting_equals_a_whole_tick() {
        let (mut dice, mut keys) = (Xoshiro::new(1), Input::NONE);
        for rules in Rules::PRESETS {
            let (mut game, mut coasted) = (Game::new(rules, 0), 0);
            for seed in 0..20_000 {
                if let Some(&button) = Button::ALL.get(usize::from(below(&mut dice, 18))) {
                    keys.set(button, below(&mut dice, 4) == 0);
                }
                let (input, mut short_cut) = (keys.take(), game);
                let events = game.whole_tick(rules, input);
                coasted += usize::from(short_cut.idle(rules, input).is_some());
                assert_eq!((short_cut.advance(rules, input), short_cut), (events, game));
                if game.is_over() {
                    game = Game::new(rules, seed);
                }
            }
            assert!(coasted > 1000, "{} coasted {coasted} times", rules.name());
        }
    }
}
