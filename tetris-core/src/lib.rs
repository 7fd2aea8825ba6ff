//! Falling-block rules as data, a game that is a plain value, and the pure functions beneath it.
//!
//! | To | Start at | Read |
//! |---|---|---|
//! | Put a game on a screen | `Playthrough` or the bare [`Game`], [`Input`], [`Clock`] | [`manual::frontend`] |
//! | Change how it plays | [`Rules`], [`PieceSet`] | [`manual::rules`], [`manual::rules_file`], [`manual::custom_pieces`] |
//! | Add a mode | `Mode`, [`Edit`], [`Events`] | [`manual::modes`] |
//! | Set a puzzle, or analyse play | `OwnedRules`, `Puzzle` | [`manual::trainers`] |
//! | Write a bot | [`placements`], [`path`] | [`manual::bots`] |
//! | Keep or watch a game | `Playthrough`, `Playback` | [`manual::playthroughs`] |
//! | Let players attack each other | `Match` | [`manual::versus`] |
//! | Trust a result | `Verifier`, [`Policy`] | [`manual::score_server`] |
//! | Do that without a heap | [`Game::save`], [`Recorder`], [`Replay`] | [`manual::formats`] |
//!
//! The [`manual`] has more pages. This finds the places where an I clears a line:
//!
//! ```
//! use tetris_core::{Board, Kind, PieceSet, clear_lines, place, placements};
//!
//! let board: Board = "###....###".parse()?;
//! let clearing = placements(&PieceSet::SRS, &board, Kind::I).into_iter().filter(|placement| {
//!     let locked = place(&PieceSet::SRS, &board, placement.piece());
//!     locked.is_ok_and(|locked| clear_lines(&locked).1.len() == 1)
//! });
//! assert_eq!(clearing.count(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The Cargo features are `simd`, which is on by default, `playthrough`, `fumen` and `serde`.
//!
//! ![The browser example in play][game.png]
//!
#![cfg_attr(doc, doc = concat!("[game.png]: data:image/png;base64,", include_str!("../docs/game.png.base64")))]
#![cfg_attr(not(test), no_std)]
#![deny(missing_docs, unsafe_code)]
#![cfg_attr(not(feature = "simd"), forbid(unsafe_code))]
#![warn(missing_debug_implementations, clippy::float_arithmetic)]

// Unit tests share files with the integration tests, which know the crate by this name.
#[cfg(test)]
extern crate self as tetris_core;

#[cfg(feature = "playthrough")]
extern crate alloc;

// Each group imports only from the groups above it.
mod bits;
mod blank;
mod divide;
mod error;

mod accelerate;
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
mod input_queue;

#[cfg(feature = "playthrough")]
mod standing;
mod stats;
mod typed;

#[doc(hidden)]
pub mod back_ends;
mod formats;
#[cfg(feature = "fumen")]
pub mod fumen;

#[cfg(feature = "playthrough")]
mod modes;

#[cfg(feature = "playthrough")]
mod owned_rules;

#[cfg(feature = "playthrough")]
mod own_shapes;
#[cfg(feature = "playthrough")]
mod rules_file;

#[cfg(feature = "playthrough")]
mod playthrough;

#[cfg(any(doc, doctest))]
pub mod manual;

pub use rand_core;

pub use accelerate::accelerated;
pub use bits::Cells;
pub use board::{
    Block, Board, Field, Measures, OutsideBoard, ParseBoardCause, ParseBoardError, Rows, RowsIter,
    Well, clear_lines,
};
pub use error::RulesError;
#[cfg(feature = "serde")]
pub use formats::SavedGame;
pub use formats::{
    BufferTooSmall, Decoder, Encoder, FormatError, Persist, Policy, Recorder, Replay, ReplayError,
    StreamByte,
};
pub use game::{
    Edit, EditError, Events, Game, GameOver, LineClear, Lock, PendingAttack, Phase, PlayError,
    Tile, View, step,
};
pub use input::{Button, Input};
pub use input_queue::InputQueue;
#[cfg(feature = "playthrough")]
pub use modes::{Mode, Progress, Puzzle, PuzzleError, PuzzleGoal, ReadyMode, UnknownMode};
pub use movegen::{
    Movement, Path, PathError, Placement, Placements, PlacementsIntoIter, PlacementsIter, Press,
    Search, path, placements, placements_in_batch, try_visit_placements, visit_placements,
    visit_placements_in_batch,
};
pub use moves::{
    Direction, PlaceError, Rotated, Spin, drop_distance, fits, place, press, rotate, shift, spawn,
};
#[cfg(feature = "playthrough")]
pub use own_shapes::ShapesError;
#[cfg(feature = "playthrough")]
pub use owned_rules::OwnedRules;
pub use pieces::{
    Kicks, Kind, Orientation, Piece, PieceDef, PieceSet, Shape, SpinRule, TrueCentre, Turn,
};
#[cfg(feature = "playthrough")]
pub use playthrough::{
    AnyMatch, AnyPlaythrough, MAX_FILE_LEN, Match, MatchError, ModeError, Outcome, Playback,
    Playthrough, PlaythroughError, Verifier,
};
pub use randomizer::{
    AnyRandomizer, Bag, Deal, History, NesRandomizer, Randomizer, Sequence, SevenBag, Uniform,
    Xoshiro,
};
pub use rules::{
    Delays, EarlyInput, Goal, Gravity, Handling, Levels, LockDown, Rules, SoftDrop, Streak,
};
#[cfg(feature = "playthrough")]
pub use rules_file::{RulesFileCause, RulesFileError};
pub use scoring::{Attack, ChainAttack, Clear, Multiplier, PerfectClearAttack, Scoring};
#[cfg(feature = "playthrough")]
pub use standing::Standing;
pub use stats::Stats;
pub use time::{Clock, Span};
