//! Small programs, as users would write them from the manual.
//!
//! They guard compatibility: a change to the library that needs a change here is a break.

mod beam_search;
mod bot;
mod dig_race;
mod own_game;
mod server;

#[cfg(feature = "playthrough")]
mod playthroughs;
