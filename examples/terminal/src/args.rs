//! The command line.

use std::path::PathBuf;

use clap::Parser;
use tetris_common::presets;
use tetris_core::Rules;

/// A falling-block game for a terminal of at least 80 x 24, with its keys shown on the screen
#[derive(Parser)]
#[command(name = "tetris", version)]
pub struct Args {
    /// The rules to play by [default: guideline]
    #[arg(long, value_name = "NAME", value_parser = presets(), ignore_case = true)]
    pub rules: Option<Rules<'static>>,

    /// Deal the same pieces in every new game [default: a random seed for each]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Start at this level [default: the first level of the rules]
    #[arg(long, value_name = "N")]
    pub level: Option<u32>,

    /// Play a sprint, which ends after this many lines
    #[arg(long, value_name = "N")]
    pub lines: Option<u32>,

    /// Start new games from this fumen, or from the text board or fumen in this file
    #[arg(long, value_name = "FILE|FUMEN")]
    pub board: Option<String>,

    /// Let the game play itself; B takes it back
    #[arg(long)]
    pub auto: bool,

    /// Resume the game in this file if there is one, and save to it on quitting
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,

    /// Write a replay to this file; an earlier one there is kept under a numbered name
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// Watch a replay, which brings its own rules; takes no other option
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["rules", "seed", "level", "lines", "board", "auto", "save", "record"])]
    pub replay: Option<PathBuf>,
}
