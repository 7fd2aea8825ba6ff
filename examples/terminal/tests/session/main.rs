//! The program on a pseudo-terminal: keys go in, and a screen and files come out.
#![cfg(target_os = "linux")]

mod folder;
mod terminal;

mod keys;
mod replays;
mod saves;
