//! The values of `--rules`, `--level` and `--lines`.

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use tetris_core::{Goal, Rules};

/// The parser for the name of a preset.
pub fn presets() -> impl TypedValueParser<Value = Rules<'static>> {
    PossibleValuesParser::new(Rules::PRESETS.iter().map(Rules::name))
        .try_map(|name| Rules::preset(&name).ok_or("no such rules"))
}

/// The rules that the three options ask for. With none, they are the guideline's.
pub fn choose_rules(
    preset: Option<Rules<'static>>,
    level: Option<u32>,
    lines: Option<u32>,
) -> Result<Rules<'static>> {
    let preset = preset.unwrap_or(Rules::GUIDELINE);
    let first = preset.start_level();
    let level = level.unwrap_or(first);
    ensure!(level >= first, "--level: the {} rules start at level {first}", preset.name());
    let goal = lines.map_or(preset.goal(), Goal::Lines);
    preset.with_start_level(level).with_goal(goal).context("--lines")
}
