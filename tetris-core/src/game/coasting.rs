//! A short cut for the commonest tick by far, in which only time passes.

use super::events::Events;
use super::state::{Active, Game, Keys, Stage};
use crate::input::Input;
use crate::rules::Rules;
use crate::time::Span;

/// All that such a tick changes, besides letting the randomizer know.
pub(super) struct Coast {
    pub stage: Stage,
    pub keys: Keys,
    pub elapsed: Span,
    pub events: Events,
}

impl<R> Game<R> {
    /// The tick, if no button matters and the piece stays in mid-air without gaining a row.
    #[inline(always)]
    pub(super) fn coast(&self, rules: &Rules<'_>, input: Input) -> Option<Coast> {
        let Stage::Falling(active) = self.stage else { return None };
        let (fall, elapsed) = (active.fall.plus(rules.tick), self.elapsed.plus(rules.tick));
        let coasts = input.is_idle()
            && active.room > 0
            && !active.hanging
            && fall < rules.gravity.time_per_row(self.tally.level)?
            && !rules.goal.is_time_up(elapsed);
        coasts.then_some(Coast {
            stage: Stage::Falling(Active { fall, unpaid_rows: 0, ..active }),
            keys: Keys { direction: None, soft_drop: None, ..self.keys },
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
                let events = game.act(rules, input);
                coasted += usize::from(short_cut.coast(rules, input).is_some());
                assert_eq!((short_cut.advance(rules, input), short_cut), (events, game));
                if game.is_over() {
                    game = Game::new(rules, seed);
                }
            }
            assert!(coasted > 1000, "{} coasted {coasted} times", rules.name());
        }
    }
}
