//! What only a run under QEMU needs: printing a frame, measuring the stack, and ending.

use core::fmt::Write;

use cortex_m_rt::STACK_PAINT_VALUE;
use cortex_m_semihosting::{debug, hprintln};
use embedded_graphics::image::GetPixel;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::Point;
use heapless::String;

use crate::screen::{HEIGHT, WIDTH};

/// Prints a frame on the host, two pixels to a character.
pub fn print_frame(frame: &impl GetPixel<Color = BinaryColor>) {
    let is_on = |x, y| frame.pixel(Point::new(x as i32, y as i32)) == Some(BinaryColor::On);
    for y in (0..HEIGHT).step_by(2) {
        let mut line = String::<{ WIDTH * '█'.len_utf8() }>::new();
        for x in 0..WIDTH {
            _ = line.write_char(match (is_on(x, y), is_on(x, y + 1)) {
                (false, false) => ' ',
                (true, false) => '▀',
                (false, true) => '▄',
                (true, true) => '█',
            });
        }
        hprintln!("{}", line.trim_end());
    }
}

/// The most bytes of stack used so far. cortex-m-rt paints the stack at reset; this finds the
/// deepest word that has lost its paint.
pub fn peak_stack() -> usize {
    unsafe extern "C" {
        static _stack_start: u32;
        static _stack_end: u32;
    }
    let (top, mut word) = (&raw const _stack_start, &raw const _stack_end);
    // SAFETY: the linker script puts aligned RAM between the two symbols.
    while word < top && unsafe { word.read_volatile() } == STACK_PAINT_VALUE {
        word = word.wrapping_add(1);
    }
    top.addr() - word.addr()
}

/// Ends QEMU with the exit code 0.
pub fn exit() -> ! {
    loop {
        debug::exit(debug::EXIT_SUCCESS);
    }
}
