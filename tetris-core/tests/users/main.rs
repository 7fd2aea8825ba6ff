//! Three small programs, as users would write them from the manual.
//!
//! They guard compatibility: a change to the library that needs a change here is a break.

mod bot;
mod own_game;
mod server;
