//! The saved games and replays of versions 0.1.0 and 0.2.0.
//!
//! They are the library's bare ones, whose header holds only a fingerprint of the rules. So those of
//! a mode or of own shapes end in a line of options.

use anyhow::{Context, Result};
use clap::Parser;
use tetris_common::{AnyPlayback, open_playback};
use tetris_core::{Game, Playthrough, Rules, Stats, Well};
use tetris_modes::{AnyPlaythrough, MODES, NamedMode};
use tetris_options::Shapes;

use crate::args::VariantArgs;
use crate::variant::Variant;

const START: &str = "\ntetris-options ";

/// Room for 32 shapes of four states of 5 x 5 cells.
const LONGEST_LINE: usize = 4096;

// These are not the program's options of today, in which a file could name another file to be read.
#[derive(Parser)]
#[command(no_binary_name = true)]
struct Line {
    #[arg(long)]
    rules: String,
    #[arg(long)]
    mode: Option<NamedMode>,
    #[arg(long)]
    level: Option<u32>,
    #[arg(long)]
    lines: Option<u32>,
    #[arg(long)]
    well: Option<Well>,
    #[arg(long)]
    shapes: Option<Shapes>,
    #[arg(long, default_value_t)]
    seed: u64,
    /// The rows of a race that are done.
    #[arg(long, default_value_t)]
    done: u32,
}

/// What the line says: the variant, the seed and the rows that are done.
type Options = (Variant, u64, u32);

/// The library's part of a file, and what its line says if it has one.
fn split(file: &[u8]) -> Result<(&[u8], Option<Options>)> {
    let mut starts = (0..file.len()).rev().take(LONGEST_LINE);
    let Some(start) = starts.find(|&at| file[at..].starts_with(START.as_bytes())) else {
        return Ok((file, None));
    };
    let options = read_line(&file[start + START.len()..]);
    Ok((&file[..start], Some(options.context("the options at its end are damaged or unknown")?)))
}

fn read_line(line: &[u8]) -> Option<Options> {
    let words = str::from_utf8(line).ok()?.strip_suffix('\n')?.split(' ');
    let Line { rules, mode, level, lines, well, shapes, seed, done } =
        Line::try_parse_from(words.map(|word| word.trim_matches('\''))).ok()?;
    let rules = Some(Rules::preset(&rules)?.into());
    let variant = Variant::new(&VariantArgs { rules, mode, level, lines, well, shapes });
    Some((variant.ok()?, seed, done))
}

/// Goes on from a saved game, its statistics and its line.
pub fn resume(file: &[u8]) -> Result<(AnyPlaythrough, Option<Shapes>)> {
    let (bytes, options) = split(file)?;
    let (variant, seed, done) = match options {
        Some(options) => options,
        None => {
            (Variant { rules: Rules::from_header(bytes)?.into(), mode: None, shapes: None }, 0, 0)
        }
    };
    let game: Game = Game::load(&variant.in_mode(), bytes)?;
    // Version 0.1.0 saved no statistics, and a game is worth resuming without them.
    let rest = bytes.get(game.saved_len(&variant.in_mode())..).unwrap_or_default();
    let stats = Stats::load(rest).unwrap_or_default();
    let mode = variant.mode.map(|mode| mode.caught_up(seed, done, &game, &stats));
    Ok((Playthrough::from_game(variant.rules, game, stats, mode)?, variant.shapes))
}

/// Opens any replay. It takes the rules from the line, or else from the file, or else from a mode that
/// fits, and gives the mode that it found by the first or the last.
pub fn open_replay(file: &[u8]) -> Result<(AnyPlayback, Option<NamedMode>)> {
    let (bytes, options) = split(file)?;
    let under = |variant: Variant| {
        Some((AnyPlayback::open_under(&variant.in_mode(), bytes).ok()?, variant.mode))
    };
    if let Some(opened) = options.and_then(|(variant, ..)| under(variant)) {
        return Ok(opened);
    }
    open_playback(bytes)
        .map(|playback| (playback, None))
        .or_else(|error| presets_in_modes().find_map(under).ok_or(error))
}

/// What `examples/modes` could record. It wrote no line.
fn presets_in_modes() -> impl Iterator<Item = Variant> {
    let in_modes = |preset: &Rules<'_>| {
        MODES.map(|(name, _)| Variant {
            rules: preset.into(),
            mode: name.parse().ok(),
            shapes: None,
        })
    };
    Rules::PRESETS.iter().flat_map(in_modes)
}
