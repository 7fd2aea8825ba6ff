//! The player's settings, read from the text that the page has of them.

use std::fmt::Display;

use tetris_core::{Handling, Playthrough, Rules};
use tetris_modes::AnyPlaythrough;
use tetris_options::{Choices, ModeName, OwnHandling, Shapes, parse_time};
use wasm_bindgen::JsError;

pub fn new_game(
    preset: &str,
    shapes: &str,
    mode: &str,
    seed: &str,
) -> Result<AnyPlaythrough, JsError> {
    let preset = setting("preset", preset, parse_preset)?.unwrap_or(Rules::GUIDELINE);
    let shapes: Option<Shapes> = setting("shapes", shapes, str::parse)?;
    let mode = setting("mode", mode, str::parse)?;
    let rules = Choices { shapes: shapes.as_ref(), mode, ..Choices::new(preset) }.rules()?;
    Ok(Playthrough::new(rules, parse_seed(seed)?).with_mode(mode.map(ModeName::mode))?)
}

fn parse_seed(text: &str) -> Result<u64, JsError> {
    text.parse().map_err(|_| bad("seed", "a seed is a whole number from 0 to 2⁶⁴ − 1"))
}

pub fn handling(usual: Handling, das: &str, arr: &str, sdf: &str) -> Result<Handling, JsError> {
    let own = OwnHandling {
        das: setting("DAS", das, parse_time)?,
        arr: setting("ARR", arr, parse_time)?,
        soft_drop: setting("SDF", sdf, str::parse)?,
    };
    Ok(own.over(usual)?)
}

fn parse_preset(name: &str) -> Result<Rules<'static>, String> {
    let names = Vec::from_iter(Rules::PRESETS.iter().map(Rules::name));
    Rules::preset(name).ok_or_else(|| format!("the presets are {}", names.join(", ")))
}

/// A setting that may be left empty.
fn setting<T, E: Display>(
    name: &str,
    text: &str,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<Option<T>, JsError> {
    (!text.is_empty()).then(|| parse(text)).transpose().map_err(|cause| bad(name, cause))
}

fn bad(name: &str, cause: impl Display) -> JsError {
    JsError::new(&format!("bad {name}: {cause}"))
}
