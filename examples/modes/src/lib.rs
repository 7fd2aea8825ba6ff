//! Game modes. Each is a few lines that change the rules, read events and make edits.
//!
//! ```
//! use tetris_core::{Playthrough, Rules};
//!
//! let play = Playthrough::new(Rules::GUIDELINE, 7).with_mode(tetris_modes::named("dig"))?;
//! assert_eq!(play.game().board().height(), 10);
//! # Ok::<(), tetris_core::ModeError>(())
//! ```

#![forbid(unsafe_code)]
#![deny(missing_docs)]

// Each group imports only from the groups above it.
mod cheese;
mod groups;
mod own_well;

mod cascade;
mod dig;
mod four_wide;
mod master;
mod matrix;
mod survival;
mod zen;

mod named;

pub use named::{AnyPlaythrough, MODES, NamedMode, named};
