//! A game that plays itself until a button is pressed. `cargo run --release` runs it under QEMU.

#![no_std]
#![no_main]

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::pixelcolor::raw::{BigEndian, RawU1};
use panic_semihosting as _;
use tetris_bot::Bot;
use tetris_core::{Game, Input, Rules};
use tetris_embedded::screen::{self, HEIGHT, WIDTH};
use tetris_embedded::{buttons, emulator};

const RULES: &Rules = &Rules::GUIDELINE;
const SEED: u64 = 1;

/// A minute of play at 60 ticks a second, of which three frames are shown.
const TICKS: u32 = 3600;
const TICKS_PER_FRAME: u32 = 1200;

const FRAME_BYTES: usize = buffer_size::<BinaryColor>(WIDTH, HEIGHT);
type Frame = Framebuffer<BinaryColor, RawU1, BigEndian, WIDTH, HEIGHT, FRAME_BYTES>;

#[entry]
fn main() -> ! {
    // On a board: the display's driver, or any other `DrawTarget`.
    let mut display = Frame::new();
    buttons::init();

    let mut game = Game::new(RULES, SEED);
    let (mut keys, mut bot) = (Input::NONE, Some(Bot::new()));
    for tick in 1..=TICKS {
        // On a board: loop for ever, and wait here for a timer with the period `RULES.tick()`.
        buttons::update(&mut keys, buttons::levels());
        if keys != Input::NONE {
            bot = None;
        }
        let input = bot.as_mut().map_or_else(|| keys.take(), |bot| bot.input(RULES, &game));
        game.advance(RULES, input);

        if tick % TICKS_PER_FRAME == 0 {
            let Ok(()) = screen::draw(&mut display, RULES, &game);
            // On a board: flush the display, as often as its bus allows.
            emulator::print_frame(&display);
        }
    }
    hprintln!("peak stack {} bytes", emulator::peak_stack());
    hprintln!("pieces {} lines {} score {}", game.pieces(), game.lines(), game.score());
    emulator::exit()
}
