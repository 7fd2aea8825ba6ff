//! The file as a whole: a preset, and what differs from it.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use bumpalo::Bump;
use toml::de::DeTable;

use super::choices::is_word;
use super::error::{Fault, RulesFileCause, RulesFileError};
use super::form::{Form, Reading};
use super::needs::{HALF_TURN, HALF_TURN_NEEDS, is_half_turn_idle};
use super::settings::settings;
use super::value::{Value, expected};
use super::{conflicts, needs, setup, syntax};
use crate::owned_rules::OwnedRules;
use crate::rules::Rules;

const MAX_LEN: usize = 256 << 10;

/// Version 0.3.0 had this many settings, and no `strict`. A file with all of them is one that it printed.
const SETTINGS_OF_0_3: usize = 74;

/// Where a text comes from.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// Someone may have written it, and may have meant something else.
    User,
    /// A game was played under these rules, whatever sense they make.
    Playthrough,
}

pub(crate) fn check_len(text: &str) -> Result<(), RulesFileError> {
    let too_large = RulesFileError { line: 1, key: String::new(), cause: RulesFileCause::TooLarge };
    if text.len() <= MAX_LEN { Ok(()) } else { Err(too_large) }
}

/// Reads the rules in the file of a playthrough, which change their preset as that was at this
/// revision. It does not check that the settings suit each other.
pub(crate) fn read(text: &str, revision: u32) -> Result<OwnedRules, RulesFileError> {
    read_from(Origin::Playthrough, text, revision)
}

fn read_from(origin: Origin, text: &str, revision: u32) -> Result<OwnedRules, RulesFileError> {
    check_len(text)?;
    let text = &syntax::unfenced(text);
    let read = || -> Result<OwnedRules, Fault> {
        let arena = Bump::new();
        let table = syntax::parse(text)?;
        let preset = preset_of(&table)?.at_revision(revision);
        let file = Form::read(preset, &table, &arena, settings)?;
        if origin == Origin::User && is_strict(&file, &arena)? {
            conflicts::check(&file)?;
            needs::check(&file, &preset)?;
        }
        let named = file.node("mode").map(|node| setup::read(node, &file.subject)).transpose();
        let mut rules = OwnedRules::from(file.subject);
        rules.setup = named.map_err(|fault| fault.under("mode"))?.flatten().map(Arc::new);
        Ok(rules)
    };
    read().map_err(|fault| fault.in_text(text))
}

fn preset_of(table: &DeTable<'_>) -> Result<Rules<'static>, Fault> {
    let Some(node) = table.get("preset") else { return Ok(Rules::GUIDELINE) };
    Rules::PRESETS.iter().find(|preset| is_word(node, preset.name)).copied().ok_or_else(|| {
        let names = Vec::from_iter(Rules::PRESETS.iter().map(|preset| preset.name.write()));
        expected(node, &format!("one of {}", names.join(", "))).under("preset")
    })
}

fn is_strict(file: &Reading<'_, Rules<'_>>, arena: &Bump) -> Result<bool, Fault> {
    match file.node("strict") {
        Some(node) => bool::read(node, arena).map_err(|fault| fault.under("strict")),
        None => Ok(file.settings_given < SETTINGS_OF_0_3),
    }
}

/// A line for each setting that differs from the preset's, or for all of them.
fn lines(rules: &Rules<'_>, preset: &Rules<'static>, writes_all: bool) -> Vec<String> {
    let mut start = preset.at_revision(rules.revision());
    // Pieces that are too wide for the well are accepted only from a file that names them.
    if rules.with_well(rules.well).is_err() {
        start.pieces.defs = &[];
    }
    let mut lines = Form::write(start, *rules, writes_all, &Bump::new(), settings);
    if is_half_turn_idle(rules, preset)
        && let Some(line) = lines.iter_mut().find(|line| line.starts_with(HALF_TURN))
    {
        *line = format!("# {line} does nothing unless {HALF_TURN_NEEDS}");
    }
    lines
}

/// Reads a [rules file](crate::manual::rules_file) of at most 256 KiB.
impl FromStr for OwnedRules {
    type Err = RulesFileError;

    fn from_str(text: &str) -> Result<Self, RulesFileError> {
        read_from(Origin::User, text, Rules::GUIDELINE.revision())
    }
}

/// Writes a rules file. Its preset is the one that the rules are named after, or else the nearest. If
/// the settings do not suit each other, it has `strict = false`, so that it can still be read.
impl fmt::Display for OwnedRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.get();
        let named = Rules::PRESETS.iter().find(|preset| preset.name == rules.name);
        let nearest =
            || Rules::PRESETS.iter().min_by_key(|preset| lines(rules, preset, false).len());
        let preset = named.or_else(nearest).unwrap_or(&Rules::GUIDELINE);
        let name = preset.name.write();
        let mut lines = lines(rules, preset, f.alternate());

        let strict_file = format!("preset = {name}\nstrict = true\n{}", lines.join("\n"));
        let is_strict =
            lines.is_empty() || read_from(Origin::User, &strict_file, rules.revision()).is_ok();
        writeln!(f, "preset = {name}")?;
        if f.alternate() || !is_strict {
            writeln!(f, "strict = {is_strict}")?;
        }
        if let Some(named) = &self.setup {
            lines.extend(setup::write(named, rules, f.alternate()));
        }
        lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
