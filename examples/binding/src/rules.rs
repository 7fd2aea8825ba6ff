//! Rules, and the names of the presets and the modes.

use tetris_core::{Mode, OwnedRules, ReadyMode, Rules, RulesFileError};

use crate::error::{Error, Result, bad};
use crate::pieces::cell_list;
use crate::value::{Value, map, quote};

/// The names of the presets.
pub fn presets() -> Vec<String> {
    Rules::PRESETS.iter().map(|rules| rules.name().into()).collect()
}

/// The modes, each with what it is about.
pub fn modes() -> Value {
    Value::list(
        ReadyMode::all().map(|mode| map! { name: mode.name().to_string(), about: mode.about() }),
    )
}

/// Reads the name of a preset, the text of a rules file, or the keys of such a file.
pub fn read(source: &Value) -> Result<OwnedRules> {
    match source {
        Value::Text(text) if text.contains('=') => source.parsed("rules"),
        Value::Text(text) if text.trim().is_empty() => Err(bad("rules", "the text is empty")),
        Value::Text(name) if name.ends_with(".toml") => Err(bad(
            "rules",
            "give the text of the file, or in Python its pathlib.Path, and not its name",
        )),
        Value::Text(name) => {
            Rules::preset(name.trim()).map(Into::into).ok_or_else(|| unknown(name))
        }
        Value::Map(settings) => {
            let mut file = String::new();
            for (key, value) in settings {
                if lacks_a_value(value) {
                    return Err(bad("rules", format_args!("{key}: it has no value")));
                }
                write_key(&mut file, key);
                value.write(&mut file, write_key);
                file.push('\n');
            }
            // The line would be one of a text that the user has never seen.
            let without_line =
                |RulesFileError { key, cause, .. }| bad("rules", format_args!("{key}: {cause}"));
            file.parse().map_err(without_line)
        }
        _ => Err(bad("rules", "they must be a preset's name, or the text or keys of a rules file")),
    }
}

/// The same, or nothing.
pub fn read_optional(source: &Value) -> Result<Option<OwnedRules>> {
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

fn lacks_a_value(setting: &Value) -> bool {
    match setting {
        Value::List(items) => items.iter().any(lacks_a_value),
        Value::Map(entries) => entries.iter().any(|(_, value)| lacks_a_value(value)),
        other => other.given().is_none(),
    }
}

fn write_key(to: &mut String, key: &str) {
    // As in the file, `scoring.combo` is a key within a key.
    for part in key.split('.') {
        quote(to, part);
        to.push('.');
    }
    to.pop();
    to.push('=');
}

/// The same rules with the player's own pieces.
pub fn with_shapes(rules: &OwnedRules, shapes: &Value) -> Result<OwnedRules> {
    rules.with_shapes(shapes.text("shapes")?).map_err(|cause| bad("shapes", cause))
}

/// How many rows are on show: those of the well, and the headroom.
pub fn rows(rules: &Rules<'_>) -> i32 {
    rules.well().height() + rules.headroom()
}

/// A picture of each kind of piece.
pub fn kinds(rules: &Rules<'_>) -> Value {
    let set = rules.pieces();
    Value::list(set.kinds().zip(set.defs()).map(|(kind, def)| {
        let (cells, (width, height)) = (cell_list(set.preview(kind)), set.preview_size(kind));
        map! { cells: cells, width: width, height: height, blast: def.blast() }
    }))
}
