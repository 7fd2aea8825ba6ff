//! Push buttons on the pins of a micro:bit. For another board, replace this file.

use core::ptr::without_provenance_mut;

use tetris_core::{Button, Input};

/// Each button connects a pin of the nRF51 to ground. The comments give the micro:bit's names.
const WIRING: [(Button, usize); 7] = [
    (Button::Left, 17),            // button A
    (Button::Right, 26),           // button B
    (Button::Clockwise, 3),        // pad 0
    (Button::CounterClockwise, 2), // pad 1
    (Button::HardDrop, 1),         // pad 2
    (Button::SoftDrop, 18),        // pad 8
    (Button::Hold, 16),            // pad 16
];

const GPIO_IN: *mut u32 = without_provenance_mut(0x5000_0510);
const GPIO_PIN_CNF: *mut u32 = without_provenance_mut(0x5000_0700);
const INPUT_WITH_PULL_UP: u32 = 0b1100;

/// Makes the pins inputs.
pub fn init() {
    for (_, pin) in WIRING {
        // SAFETY: each of the 32 pins has such a register, and nothing else uses these pins.
        unsafe { GPIO_PIN_CNF.wrapping_add(pin).write_volatile(INPUT_WITH_PULL_UP) };
    }
}

/// The level of every pin, a bit for each.
pub fn levels() -> u32 {
    // SAFETY: reading this register has no effect.
    unsafe { GPIO_IN.read_volatile() }
}

/// Tells `keys` which buttons are down. The engine finds the presses and does the repeating.
pub fn update(keys: &mut Input, levels: u32) {
    for (button, pin) in WIRING {
        keys.set(button, levels >> pin & 1 == 0);
    }
}
