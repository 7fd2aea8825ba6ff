//! A fixed script of play, for showing that two platforms run the engine alike.

use tetris_core::rand_core::Rng;
use tetris_core::{Button, Game, Input, Rules, Xoshiro};

use crate::bot::Bot;

/// The script has one round from each of these levels, so that slow and full gravity both occur.
const START_LEVELS: [u32; 4] = [1, 12, 20, 500];
const TICKS_IN_A_ROUND: u32 = 3000;

/// Plays 12,000 ticks, and gives a digest of the state at every lock, and the lines cleared.
///
/// The [`Bot`] plays, disturbed by seeded presses and garbage. A game that ends is started anew.
///
/// ```
/// # use tetris_core::Rules;
/// let (_digest, lines) = tetris_bot::scripted_digest(&Rules::NES);
/// assert!(lines > 0);
/// ```
pub fn scripted_digest(rules: &Rules<'_>) -> (u64, u32) {
    let mut random = Xoshiro::new(1);
    let (mut digest, mut lines) = (0, 0);
    for level in START_LEVELS {
        let rules = &rules.with_start_level(level);
        let (mut game, mut bot) = (Game::new(rules, random.next_u64()), Bot::new());
        let mut stray_keys = Input::NONE;
        for _ in 0..TICKS_IN_A_ROUND {
            if game.is_over() {
                game = Game::new(rules, random.next_u64());
            }
            disturb(&mut random, &mut stray_keys, &mut game);
            let input =
                if stray_keys == Input::NONE { bot.input(rules, &game) } else { stray_keys.take() };
            if let Some(lock) = game.advance(rules, input).lock() {
                lines += lock.clear().lines();
                digest = fold(digest, game.digest());
            }
        }
        digest = fold(digest, game.digest());
    }
    (digest, lines)
}

/// Now and then sends garbage, or holds a key down for long enough that it may repeat.
fn disturb(random: &mut Xoshiro, stray_keys: &mut Input, game: &mut Game) {
    let mut below = |bound: u32| random.next_u32() % bound;
    if below(8) == 0 {
        *stray_keys = Input::NONE;
    }
    if below(100) == 0 {
        stray_keys.set(Button::ALL[below(Button::ALL.len() as u32) as usize], true);
    }
    if below(300) == 0 {
        game.receive_garbage(1 + below(4));
    }
}

/// Each part of this can be undone, so one differing state always changes the result.
const fn fold(digest: u64, state: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    (digest ^ state).wrapping_mul(ODD).rotate_left(32)
}
