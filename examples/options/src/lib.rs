//! Turns what a player types into rules and a handling. It reads no files and no command line, so a
//! web page can use it too.
//!
//! ```
//! use tetris_core::{Edit, Playthrough, Rules};
//! use tetris_options::{Choices, OwnHandling, Shapes, parse_time};
//!
//! let shapes: Shapes = "111:01|01|01 * 11|11".parse()?;
//! let choices = Choices {
//!     shapes: Some(&shapes),
//!     well: Some("8x16".parse()?),
//!     ..Choices::new(Rules::MODERN)
//! };
//! let rules = choices.rules()?;
//!
//! let own = OwnHandling { das: Some(parse_time("6f")?), ..OwnHandling::default() };
//! let mut play = Playthrough::new(rules, 7);
//! play.edit(Edit::Handling(own.over(rules.handling())?))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![deny(missing_docs)]

// Each group imports only from the groups above it.
mod error;

mod handling;
mod shapes;

mod choices;

pub use choices::Choices;
pub use error::OptionError;
pub use handling::{OwnHandling, parse_time};
pub use shapes::Shapes;
