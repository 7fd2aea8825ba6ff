//! A short cut for the commonest tick by far, in which only time passes.

use super::falling::SoftDropTimer;
use super::state::{Game, Stage};
use crate::input::Input;
use crate::rules::Rules;

impl<R> Game<R> {
    /// Plays the tick, but for the randomizer, if no button acts and the piece stays in mid-air
    /// without gaining a row. Otherwise it changes nothing. Says which.
    #[inline(always)]
    pub(super) fn pass_idly(&mut self, rules: &Rules<'_>, input: Input) -> bool {
        let Stage::Falling(active) = &mut self.stage else { return false };
        let elapsed = self.elapsed.plus(rules.tick);
        let Some(auto_shift) = self.auto_shift.without_a_shift(rules, input) else { return false };
        if active.room == 0
            || rules.goal.is_time_up(elapsed)
            || self.garbage.is_travelling(rules)
            || !active.is_measured(&rules.pieces)
        {
            return false;
        }
        let Some(fall) = active.fall.within_a_row(rules, self.tally.level) else { return false };
        active.fall = fall;
        active.soft_drop.forfeit();
        self.auto_shift = auto_shift;
        self.soft_drop = SoftDropTimer::default();
        self.elapsed = elapsed;
        true
    }
}

#[cfg(test)]
#[path = "../../tests/game/dice.rs"]
mod dice;

#[cfg(test)]
mod tests {
    use rand_core::Rng;

    use super::dice::Dice;
    use crate::{Game, Input, Xoshiro, step};

    #[test]
    fn the_short_cut_equals_a_whole_tick_under_any_rules() {
        let (mut generator, mut bytes, mut short_cuts) = (Xoshiro::new(1), [0; 3000], 0);
        for seed in 0..400 {
            generator.fill_bytes(&mut bytes);
            Dice(&bytes).with_rules(|rules, dice| {
                let (mut game, mut keys) = (Game::new(rules, seed), Input::NONE);
                while !dice.0.is_empty() && !game.is_over() {
                    game.receive_garbage(dice.work(&mut keys));
                    match dice.byte() {
                        ..32 => keys = Input::NONE,
                        32..48 => _ = game.edit(rules, dice.edit(rules, &game)),
                        _ => {}
                    }
                    for _ in 0..dice.pick(&[1, 1, 2, 20]) {
                        let (input, mut before) = (keys.take(), game);
                        let events = game.whole_tick(rules, input);
                        short_cuts += usize::from({ before }.pass_idly(rules, input));
                        assert_eq!(step(rules, &before, input), (game, events), "{rules:?}");
                        assert_eq!((before.advance(rules, input), before), (events, game));
                    }
                }
            });
        }
        assert!(short_cuts > 20_000, "only {short_cuts} short cuts");
    }
}
