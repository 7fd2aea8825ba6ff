//! The line of options that ends the saved game or the replay of a mode or of own shapes.
//!
//! The library's header holds only a fingerprint of such rules. It ignores what follows its data,
//! so any program that builds the same rules can still read these files.

use anyhow::{Context, Result};
use clap::Parser;

use crate::args::VariantArgs;
use crate::variant::Variant;

const START: &str = "\ntetris-options ";

/// Room for 32 shapes of four states of 5 x 5 cells.
pub const LONGEST: usize = 4096;

// What a mode needs in order to go on with a saved game.
#[derive(Clone, Copy, Debug, Default, PartialEq, clap::Args)]
pub struct ModeState {
    #[arg(long, default_value_t)]
    pub seed: u64,
    /// The rows of a race that are done.
    #[arg(long, default_value_t)]
    pub done: u32,
}

#[derive(Parser)]
#[command(no_binary_name = true)]
struct Note {
    #[command(flatten)]
    variant: VariantArgs,
    #[command(flatten)]
    mode_state: ModeState,
}

/// It is empty if the header says it all.
pub fn write(variant: &Variant, mode_state: Option<ModeState>) -> Vec<u8> {
    if *variant == Variant::plain(variant.rules) {
        return Vec::new();
    }
    let state = mode_state.map(|ModeState { seed, done }| format!(" --seed {seed} --done {done}"));
    format!("{START}{variant}{}\n", state.unwrap_or_default()).into()
}

pub type Content = (Variant, ModeState);

/// The library's part of a file, and what its note says if it has one.
pub fn split(file: &[u8]) -> Result<(&[u8], Option<Content>)> {
    let mut starts = (0..file.len()).rev().take(LONGEST);
    let Some(start) = starts.find(|&at| file[at..].starts_with(START.as_bytes())) else {
        return Ok((file, None));
    };
    let content = read(&file[start + START.len()..]);
    Ok((&file[..start], Some(content.context("the options at its end are damaged or unknown")?)))
}

fn read(line: &[u8]) -> Option<Content> {
    let words = str::from_utf8(line).ok()?.strip_suffix('\n')?.split(' ');
    let note = Note::try_parse_from(words.map(|word| word.trim_matches('\''))).ok()?;
    Some((Variant::new(&note.variant).ok()?, note.mode_state))
}
