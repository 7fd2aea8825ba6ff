//! Game modes. Each is a few lines that change the rules, read events and make edits.
//!
//! ```
//! use tetris_core::{Button, Events, Game, Rules};
//!
//! let mut mode = tetris_modes::named("dig", 7).unwrap();
//! let rules = mode.rules(Rules::GUIDELINE)?;
//! let mut game = Game::new(&rules, 7);
//! let mut events = Events::default();
//! while mode.act(&rules, &mut game, &mut events)?.is_some() {}
//! assert_eq!(game.board().height(), 10);
//!
//! events = game.advance(&rules, Button::HardDrop.into());
//! assert_eq!(mode.act(&rules, &mut game, &mut events)?, None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![deny(missing_docs)]

// Each group imports only from the groups above it.
mod cheese;
mod groups;
mod mode;

mod cascade;
mod dig;
mod four_wide;
mod master;
mod matrix;
mod survival;
mod zen;

pub use mode::Mode;

/// The name of each mode, and what it is about.
pub const MODES: [(&str, &str); 7] = [
    ("dig", "10 rows of cheese, refilled as they are dug, to 100"),
    ("survival", "a row rises on a timer, ever sooner"),
    ("four-wide", "combos in a well of 4 columns"),
    ("matrix", "a well of 8 x 16, as on an LED matrix"),
    ("master", "20G, with delays that shrink by level"),
    ("cascade", "after a clear, loose blocks fall and may clear again"),
    ("zen", "topping out empties the well, and play goes on"),
];

/// The mode with one of those names, ready for a new game of this seed.
pub fn named(name: &str, seed: u64) -> Option<Box<dyn Mode>> {
    Some(match name {
        "dig" => Box::new(dig::Dig { cheese: cheese::Cheese::new(seed), dug: 0 }),
        "survival" => Box::new(survival::Survival::new(seed)),
        "four-wide" => Box::new(four_wide::FourWide::default()),
        "matrix" => Box::new(matrix::Matrix),
        "master" => Box::new(master::Master),
        "cascade" => Box::new(cascade::Cascade::default()),
        "zen" => Box::new(zen::Zen),
        _ => return None,
    })
}
