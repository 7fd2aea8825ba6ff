//! The host as a user runs it, with the small bot and with shell scripts for bots.

#![cfg(unix)]

mod support;

mod bad_bots;
mod games;
mod matches;
mod replays;
