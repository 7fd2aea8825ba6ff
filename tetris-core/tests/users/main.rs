//! Small programs, as users would write them from the manual.

mod beam_search;
mod bot;
mod own_game;

#[cfg(feature = "playthrough")]
mod online_match;
#[cfg(feature = "playthrough")]
mod playthroughs;
