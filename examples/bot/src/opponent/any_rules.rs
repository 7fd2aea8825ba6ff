//! A property test, which is in the crate because it must see what the opponent plans.

use tetris_core::rand_core::Rng;
use tetris_core::{
    Button, EarlyInput, Game, Gravity, LockDown, Rules, SoftDrop, Span, Xoshiro, drop_distance,
};

use super::{Level, Opponent, Style};

const GAMES: u64 = 400;
const PIECES: u32 = 25;
const MOST_TICKS: u32 = 6000;

struct Dice(Xoshiro);

impl Dice {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.next_u32() as usize % choices.len()]
    }

    fn frames(&mut self, choices: &[u32]) -> Span {
        Span::frames(self.pick(choices))
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.0.next_u32().is_multiple_of(count)
    }

    /// A preset, for its pieces, with any timing, handling and buttons.
    fn rules(&mut self) -> Rules<'static> {
        use LockDown::{Classic, Extended, Infinite, Never, OnBlockedFall};

        let per_row = Span::micros(self.pick(&[0, 3000, 9000, 16_667, 50_000, 200_000, 1_000_000]));
        let gravity = Gravity::linear(per_row, Span::ZERO, per_row);
        let resets = self.pick(&[0, 1, 3, 15]);
        let lock_downs = [Extended(resets), Extended(15), Infinite, Classic, OnBlockedFall, Never];
        let interval = self.frames(&[1, 2, 5]);
        let soft_drop = self.pick(&[
            SoftDrop::Times(20),
            SoftDrop::Instant,
            SoftDrop::Every(interval),
            SoftDrop::Exclusive(interval),
            SoftDrop::Repeat { delay: Span::frames(10), interval },
        ]);
        let handling = Rules::GUIDELINE
            .handling()
            .with_das(self.frames(&[0, 1, 10]))
            .with_arr(self.frames(&[0, 2]))
            .with_das_cut(self.frames(&[0, 3]))
            .with_misdrop_guard(self.frames(&[0, 0, 30]))
            .with_soft_drop(soft_drop)
            .unwrap();
        let early_inputs = [EarlyInput::Ignored, EarlyInput::Buffered, EarlyInput::Held];
        let mut rules = self
            .pick(Rules::PRESETS)
            .with_gravity(if self.one_in(10) { Gravity::OFF } else { gravity })
            .with_lock_down(self.pick(&lock_downs))
            .with_lock_delay(self.frames(&[0, 1, 2, 3, 5, 10, 30, 30]))
            .with_handling(handling)
            .with_soft_drop_lock(self.one_in(4))
            .with_early_input(self.pick(&early_inputs))
            .with_entry_delay(self.frames(&[0, 0, 1, 10]))
            .with_clear_delay(self.frames(&[0, 20]))
            .with_tick(self.pick(&[Span::frames(1), Span::frames(1), Span::millis(5)]))
            .unwrap();
        for &button in Button::ALL {
            rules = rules.with_button(button, !self.one_in(5));
        }
        rules
    }

    fn level_without_misdrops(&mut self) -> Level {
        let mut level = self.pick(&Level::ALL);
        level.misdrops = 0;
        level.with_nodes(level.nodes.min(300))
    }
}

/// Whether the piece would lock out if it fell straight down, so that there may be no move to plan.
fn is_doomed(rules: &Rules<'_>, game: &Game) -> bool {
    let Some(piece) = game.piece() else { return false };
    let rows = drop_distance(rules.pieces(), game.board(), piece).unwrap();
    rules.pieces().cells(piece).all(|(_, y)| y - rows >= rules.well().height())
}

#[test]
fn under_any_rules_each_piece_locks_where_it_was_first_planned_to() {
    let mut locks = 0;
    for seed in 0..GAMES {
        let mut dice = Dice(Xoshiro::new(seed));
        let rules = &dice.rules();
        let set = rules.pieces();
        let level = dice.level_without_misdrops();
        let mut opponent = Opponent::new(level, Style::Attack, seed);
        let mut game = Game::new(rules, seed);
        let mut planned = None;
        for _ in 0..MOST_TICKS {
            let input = opponent.input(rules, &game);
            planned = planned.or(opponent.goal());
            for &button in Button::ALL {
                assert!(rules.allows(button) || !input.is_pressed(button), "seed {seed}");
            }

            let before = game;
            if let Some(lock) = game.advance(rules, input).lock() {
                let view = before.view(rules);
                let Some(goal) = planned.take() else {
                    assert!(is_doomed(rules, &before), "seed {seed}: no plan\n{view}");
                    break;
                };
                let is_there = set.cells(lock.piece()).eq(set.cells(goal.placement.piece()));
                assert!(is_there, "seed {seed}: {goal:?}\n{view}");
                assert_eq!(lock.clear().spin(), goal.placement.spin(), "seed {seed}\n{view}");
                locks += 1;
                game.receive_garbage(u32::from(dice.one_in(8)));
            }
            if game.is_over() || game.pieces() == PIECES {
                break;
            }
        }
    }
    assert!(locks > 7000, "only {locks} pieces have locked");
}
