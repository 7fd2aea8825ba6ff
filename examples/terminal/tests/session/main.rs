//! The program on a pseudo-terminal: keys go in, and a screen and files come out.
#![cfg(target_os = "linux")]

mod folder;
mod terminal;

mod handling;
mod keys;
mod modes;
mod released;
mod replays;
mod rules_files;
mod saves;
mod seeking;
mod versus;
mod wells;
