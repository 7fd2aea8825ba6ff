//! Two players for any rules, without `std`. The feature `opponent` gives the strong one, `Opponent`.
//! The small [`Bot`] needs no allocation either:
//!
//! ```
//! use tetris_bot::Bot;
//! use tetris_core::{Game, Rules};
//!
//! let rules = Rules::GUIDELINE;
//! let (mut game, mut bot) = (Game::new(&rules, 7), Bot::new());
//! for _ in 0..1000 {
//!     let input = bot.input(&rules, &game);
//!     game.advance(&rules, input);
//! }
//! assert!(game.lines() > 0 && !game.is_over());
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

#[cfg(feature = "opponent")]
extern crate alloc;

// Each module imports only from those above it.
mod evaluate;

mod plan;

mod bot;
#[cfg(feature = "opponent")]
mod opponent;

mod script;

pub use bot::Bot;
#[cfg(feature = "opponent")]
pub use opponent::{Level, Opponent, Style, Weights};
pub use script::scripted_digest;
