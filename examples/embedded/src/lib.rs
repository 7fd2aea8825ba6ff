//! What the firmware in `src/bin` shares.

#![no_std]
#![deny(missing_docs)]

// It provides the critical section that semihosting takes.
use cortex_m as _;

pub mod buttons;
pub mod emulator;
pub mod screen;
