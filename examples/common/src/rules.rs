//! The value of `--rules`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tetris_core::Rules;

/// The parser for the name of a preset.
pub fn presets() -> impl TypedValueParser<Value = Rules<'static>> {
    PossibleValuesParser::new(Rules::PRESETS.iter().map(Rules::name))
        .try_map(|name| Rules::preset(&name).ok_or("no such rules"))
}
