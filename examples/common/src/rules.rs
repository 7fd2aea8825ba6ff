//! The value of `--rules`.

use std::io::ErrorKind;

use tetris_core::{OwnedRules, Rules};

use crate::input_file;

/// The preset with this name, or else the rules in this file. The error is for clap to print.
pub fn read_rules(source: &str) -> Result<OwnedRules, String> {
    if let Some(preset) = Rules::preset(source.trim()) {
        return Ok(preset.into());
    }
    match input_file::open(source.as_ref()) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err(format!("there is no such file, and the presets are {}", presets()))
        }
        file => {
            let text = input_file::read_text(file, 1).map_err(|error| error.to_string())?;
            // The library reads an empty text as the Guideline, but an empty file is a mistake.
            if input_file::is_blank(&text) {
                return Err("the file is empty".into());
            }
            text.parse().map_err(|error| crate::command::escape(&format!("{error}")))
        }
    }
}

/// The help for an option that takes rules, after the words that say what they are for.
pub fn rules_help(purpose: &str) -> String {
    format!("{purpose}: a rules file, or one of {}", presets())
}

fn presets() -> String {
    Vec::from_iter(Rules::PRESETS.iter().map(Rules::name)).join(", ")
}
