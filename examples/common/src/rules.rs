//! The options that say what is played: rules, a mode and a handling.

use std::io::ErrorKind;

use tetris_core::{
    Field, Handling, Mode, OwnedRules, ReadyMode, Rules, RulesError, SoftDrop, Span,
};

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
            // TOML would take each row of a board for a comment.
            if text.parse::<Field>().is_ok() {
                return Err("the file is a board, and has no rules".into());
            }
            text.parse().map_err(|error| crate::command::escape(&format!("{error}")))
        }
    }
}

/// The help for an option that takes rules, after the words that say what they are for.
pub fn rules_help(purpose: &str) -> String {
    format!("{purpose}: a rules file, or one of {}", presets())
}

/// The help for an option that takes a mode.
pub fn modes_help() -> String {
    let lines = ReadyMode::all().map(|mode| format!("\n  {:<10} {}", mode.name(), mode.about()));
    format!("Play one of these modes:{}", String::from_iter(lines))
}

fn presets() -> String {
    Vec::from_iter(Rules::PRESETS.iter().map(Rules::name)).join(", ")
}

/// A handling with those parts replaced that options give.
pub fn handling_with(
    usual: Handling,
    das: Option<Span>,
    arr: Option<Span>,
    soft_drop: Option<SoftDrop>,
) -> Result<Handling, RulesError> {
    usual
        .with_das(das.unwrap_or(usual.das()))
        .with_arr(arr.unwrap_or(usual.arr()))
        .with_soft_drop(soft_drop.unwrap_or(usual.soft_drop()))
}
