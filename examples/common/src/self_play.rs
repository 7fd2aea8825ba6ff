//! The options of a game that the example bot plays without a screen.

use std::path::PathBuf;

use tetris_core::Rules;

use crate::rules::presets;

// No doc comment, which clap would take for the description of the program.
#[derive(clap::Args)]
pub struct SelfPlayArgs {
    /// Decides the pieces, and any holes in garbage
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Stop after this many pieces, if the game lasts
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pub pieces: u32,
    /// The preset to play
    #[arg(long, value_name = "NAME", default_value = "guideline")]
    #[arg(value_parser = presets(), ignore_case = true)]
    pub rules: Rules<'static>,
    /// Write a replay to this file; an earlier one there is kept under a numbered name
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}
