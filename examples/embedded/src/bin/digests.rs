//! Prints the result of the bot's script under each preset. The host must print the same.

#![no_std]
#![no_main]

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use panic_semihosting as _;
use tetris_core::Rules;
use tetris_embedded::emulator;

#[entry]
fn main() -> ! {
    for rules in Rules::PRESETS {
        let (digest, lines) = tetris_bot::scripted_digest(rules);
        hprintln!("{} {:016x} {}", rules.name(), digest, lines);
    }
    emulator::exit()
}
