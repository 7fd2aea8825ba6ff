//! Rules, and the names of the presets and the modes.

use serde::Serialize;
use tetris_core::{AnyPlaythrough, OwnedRules, ReadyMode, Rules, RulesFileError};

use crate::argument::Argument;
use crate::error::{Error, Result, bad};
use crate::pieces::Cells;
use crate::toml;

/// The names of the presets.
pub fn presets() -> Vec<String> {
    Rules::PRESETS.iter().map(|rules| rules.name().into()).collect()
}

#[derive(Serialize)]
pub struct Mode {
    name: String,
    about: &'static str,
}

pub fn modes() -> Vec<Mode> {
    let name = |mode| tetris_core::Mode::name(&mode).into();
    ReadyMode::all().map(|mode| Mode { about: mode.about(), name: name(mode) }).collect()
}

/// Reads the name of a preset, the text of a rules file, or the keys of such a file.
pub fn read(source: &Argument) -> Result<OwnedRules> {
    match source {
        Argument::Text(text) if text.contains('=') => source.parsed("rules"),
        Argument::Text(text) if text.trim().is_empty() => Err(bad("rules", "the text is empty")),
        Argument::Text(name) if name.ends_with(".toml") => Err(bad(
            "rules",
            "give the text of the file, or in Python its pathlib.Path, and not its name",
        )),
        Argument::Text(name) => {
            Rules::preset(name.trim()).map(Into::into).ok_or_else(|| unknown(name))
        }
        Argument::Map(settings) => {
            // The line would be one of a text that the user has never seen.
            let without_line =
                |RulesFileError { key, cause, .. }| bad("rules", format_args!("{key}: {cause}"));
            toml::file_of(settings)?.parse().map_err(without_line)
        }
        _ => Err(bad("rules", "they must be a preset's name, or the text or keys of a rules file")),
    }
}

/// The same, or nothing.
pub fn read_optional(source: &Argument) -> Result<Option<OwnedRules>> {
    source.given().map(read).transpose()
}

/// The error for a text that is no preset's name, and has no setting in TOML.
fn unknown(text: &str) -> Error {
    // The library can tell JSON and YAML.
    if text.contains([':', '{'])
        && let Err(cause) = text.parse::<OwnedRules>()
    {
        return bad("rules", cause);
    }
    bad("preset", format!("the presets are {}", presets().join(", ")))
}

/// The same rules with the player's own pieces.
pub fn with_shapes(rules: &OwnedRules, shapes: &Argument) -> Result<OwnedRules> {
    rules.with_shapes(shapes.text("shapes")?).map_err(|cause| bad("shapes", cause))
}

/// The rules in force. Those that name a mode or set a puzzle stay whole, so that they start it again.
pub fn of(play: &AnyPlaythrough) -> OwnedRules {
    let given = play.given_rules();
    let is_whole = given.mode().is_some() && play.mode().is_none();
    if is_whole { given.clone() } else { play.rules().into() }
}

/// How many rows are on show: those of the well, and the headroom.
pub fn rows(rules: &Rules<'_>) -> i32 {
    rules.well().height() + rules.headroom()
}

/// The picture of a kind of piece.
#[derive(Serialize)]
pub struct Kind {
    cells: Cells,
    width: i32,
    height: i32,
    blast: Option<u32>,
}

pub fn kinds(rules: &Rules<'_>) -> Vec<Kind> {
    let set = rules.pieces();
    let mut kinds = Vec::new();
    for (kind, def) in set.kinds().zip(set.defs()) {
        let (width, height) = set.preview_size(kind);
        let blast = def.blast().map(u32::from);
        kinds.push(Kind { cells: Cells(set.preview(kind)), width, height, blast });
    }
    kinds
}
