//! A player that presses keys, for any rules, without `std` or allocation.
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

// Each module imports only from those above it.
mod evaluate;

mod plan;

mod bot;

mod script;

pub use bot::Bot;
pub use script::scripted_digest;
