//! Two players for any rules, without `std`. The feature `opponent` gives the strong one, `Opponent`,
//! and the solver `perfect_clear`. The feature `analysis` adds `hint`, `Finesse` and `Review`.
//!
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
#[cfg(feature = "opponent")]
mod position;

#[cfg(feature = "opponent")]
mod lookahead;

mod plan;

mod bot;
#[cfg(feature = "opponent")]
mod solver;

#[cfg(feature = "opponent")]
mod opponent;

#[cfg(feature = "analysis")]
mod analysis;
mod script;

#[cfg(feature = "analysis")]
pub use analysis::{Finesse, MoveReview, Review, diagram, hint, open_position};
pub use bot::Bot;
#[cfg(feature = "opponent")]
pub use opponent::{Level, Line, Opponent, Style, Weights};
#[cfg(feature = "opponent")]
pub use position::{Move, Position};
pub use script::scripted_digest;
#[cfg(feature = "opponent")]
pub use solver::{PerfectClear, Share, Shares, perfect_clear};
