//! A full Guideline game and nothing else: what the engine costs in flash and RAM.

#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m_rt::entry;
use panic_halt as _;
use tetris_core::{Field, Game, Input, Rules, SevenBag};

const RULES: &Rules = &Rules::GUIDELINE;

#[entry]
fn main() -> ! {
    // `black_box` stands for the hardware on both sides, so that no rule is optimised away.
    loop {
        // The pieces are those of `Game::new`, which would link the other randomizers too.
        let mut game = Game::from_position(RULES, Field::EMPTY, SevenBag::new(black_box(1)));
        while !game.is_over() {
            let events = game.advance(RULES, black_box(input()));
            black_box((&mut game, &events));
        }
    }
}

#[cfg(not(feature = "measure-stack"))]
fn input() -> Input {
    Input::NONE
}

/// Random buttons for 200,000 ticks, and then the peak of the stack.
#[cfg(feature = "measure-stack")]
#[inline(never)]
fn input() -> Input {
    use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

    use tetris_core::{Xoshiro, rand_core::Rng};
    use tetris_embedded::{buttons, emulator};

    static TICK: AtomicU32 = AtomicU32::new(0);
    let tick = TICK.load(Relaxed);
    TICK.store(tick + 1, Relaxed);
    if tick == 200_000 {
        cortex_m_semihosting::hprintln!("peak stack {} bytes", emulator::peak_stack());
        emulator::exit();
    }
    let (mut keys, mut random) = (Input::NONE, Xoshiro::new(tick.into()));
    buttons::update(&mut keys, random.next_u32() | random.next_u32());
    keys
}
