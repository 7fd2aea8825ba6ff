//! The command line.

use std::path::PathBuf;

use clap::Parser;
use tetris_bot::Level;
use tetris_common::{modes_help, read_rules, rules_help};
use tetris_core::{Handling, OwnedRules, ReadyMode, Rules, ShapesError, SoftDrop, Span, Well};

const HANDLING: &str = "Handling (DAS and ARR need a terminal that reports key releases)";

/// A falling-block game for a terminal of at least 80 x 24, with its keys shown on the screen
#[derive(Parser)]
#[command(name = "tetris", version)]
pub struct Args {
    #[command(flatten)]
    pub variant: VariantArgs,

    /// Play a match against the bot, at a level from 1 to 7 [default: 2]. Its well is shown in a window
    /// of 104 columns
    #[arg(long, value_name = "LEVEL", num_args = 0..=1, default_missing_value = "2",
        value_parser = clap::value_parser!(u8).range(1..=Level::ALL.len() as i64))]
    pub versus: Option<u8>,

    /// Deal the same pieces in every new game [default: a random seed for each]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Start new games from this fumen or quiz, or from the text board or fumen in this file
    #[arg(long, value_name = "FILE|FUMEN")]
    pub board: Option<String>,

    /// Let the game play itself; B takes it back
    #[arg(long)]
    pub auto: bool,

    /// Resume the game in this file if there is one, and save to it after each piece
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,

    /// Write a replay to this file; an earlier one there is kept under a numbered name
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// Watch a replay, which brings its own rules; takes no other option
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = [
        "rules", "mode", "level", "lines", "well", "shapes", "versus", "seed", "board", "auto",
        "save", "record", "das", "arr", "sdf",
    ])]
    pub replay: Option<PathBuf>,

    /// How long left or right is held before it repeats: 100, 100ms, 6f or 0.1s
    #[arg(long, value_name = "TIME", value_parser = Handling::parse_time)]
    #[arg(allow_hyphen_values = true, help_heading = HANDLING)]
    pub das: Option<Span>,

    /// The time between two repeats; 0 goes to the wall at once
    #[arg(long, value_name = "TIME", value_parser = Handling::parse_time)]
    #[arg(allow_hyphen_values = true, help_heading = HANDLING)]
    pub arr: Option<Span>,

    /// How many times faster than gravity a soft drop is: 20, 20x, inf or instant
    #[arg(long, value_name = "FACTOR")]
    #[arg(allow_hyphen_values = true, help_heading = HANDLING)]
    pub sdf: Option<SoftDrop>,
}

// The options that a saved game and a replay keep.
#[derive(clap::Args)]
pub struct VariantArgs {
    #[arg(long, value_name = "NAME|FILE", value_parser = read_rules)]
    #[arg(help = rules_help("The rules or the puzzle to play, in place of guideline"))]
    pub rules: Option<OwnedRules>,

    #[arg(long, value_name = "NAME", help = modes_help())]
    pub mode: Option<ReadyMode>,

    /// Start at this level [default: the first level of the rules]
    #[arg(long, value_name = "N")]
    pub level: Option<u32>,

    /// Play a sprint, which ends after this many lines
    #[arg(long, value_name = "N")]
    pub lines: Option<u32>,

    /// The size of the well, from 4x4 to 10x36 [default: 10x20]
    #[arg(long, value_name = "COLUMNSxROWS")]
    pub well: Option<Well>,

    /// Play with your own pieces, such as '111:01|01|01*11|11'. A | ends a row, a * a shape, and a
    /// colon each of its 1, 2 or 4 states; a shape with one state does not turn
    #[arg(long, value_name = "TEXT", value_parser = check_shapes)]
    pub shapes: Option<String>,
}

fn check_shapes(text: &str) -> Result<String, ShapesError> {
    OwnedRules::from(Rules::GUIDELINE).with_shapes(text)?;
    Ok(text.into())
}
