#![doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
#![cfg_attr(not(test), no_std)]
#![deny(missing_docs, unsafe_code)]
#![cfg_attr(not(feature = "simd"), forbid(unsafe_code))]
#![warn(missing_debug_implementations, clippy::float_arithmetic)]

// Unit tests share files with the integration tests, which know the crate by this name.
#[cfg(test)]
extern crate self as tetris_core;

// Each group imports only from the groups above it.
mod bits;
mod divide;
mod error;

mod pieces;
mod time;

mod input;
mod randomizer;

mod board;

mod moves;

mod movegen;
mod scoring;

mod rules;

mod game;

mod formats;
#[cfg(feature = "fumen")]
pub mod fumen;
mod stats;

pub use rand_core;

pub use bits::Cells;
pub use board::{
    Block, Board, Field, OutsideBoard, ParseBoardCause, ParseBoardError, Rows, RowsIter,
    clear_lines,
};
pub use error::RulesError;
#[cfg(feature = "serde")]
pub use formats::SavedGame;
pub use formats::{
    BufferTooSmall, Decoder, Encoder, FormatError, Persist, Recorder, Replay, ReplayError,
    StreamByte,
};
pub use game::{Events, Game, GameOver, Lock, Phase, PlayError, Tile, View, step};
pub use input::{Button, Input};
pub use movegen::{
    Movement, Path, PathError, Placement, Placements, PlacementsIntoIter, PlacementsIter, Search,
    path, placements, placements_in_batch, visit_placements,
};
pub use moves::{
    Direction, PlaceError, Rotated, Spin, drop_distance, fits, place, press, rotate, shift, spawn,
};
pub use pieces::{Kicks, Kind, Orientation, Piece, PieceDef, PieceSet, Shape, SpinRule, Turn};
pub use randomizer::{
    AnyRandomizer, Bag, Deal, History, NesRandomizer, Randomizer, Sequence, SevenBag, Uniform,
    Xoshiro,
};
pub use rules::{EarlyInput, Goal, Gravity, Levels, LockDown, Rules, SoftDrop};
pub use scoring::{Attack, Clear, Multiplier, PerfectClearAttack, Scoring};
pub use stats::Stats;
pub use time::{Clock, Span};

/// The manual's code runs as doctests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../docs/frontend.md")]
    mod frontend {}
    #[doc = include_str!("../docs/rules.md")]
    mod rules {}
    #[doc = include_str!("../docs/custom-pieces.md")]
    mod custom_pieces {}
    #[doc = include_str!("../docs/bots.md")]
    mod bots {}
    #[doc = include_str!("../docs/formats.md")]
    mod formats {}
    #[cfg(feature = "fumen")]
    #[doc = include_str!("../docs/fumen.md")]
    mod fumen {}
    #[doc = include_str!("../docs/embedded.md")]
    mod embedded {}
    #[doc = include_str!("../docs/web.md")]
    mod web {}
    #[doc = include_str!("../docs/architecture.md")]
    mod architecture {}
}
