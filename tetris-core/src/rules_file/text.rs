//! The file as a whole: a preset, and what differs from it.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use bumpalo::Bump;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use toml::de::DeTable;
use toml_parser::{Source, lexer::TokenKind};

use super::choices::is_word;
use super::error::{Fault, RulesFileCause, RulesFileError};
use super::form::Form;
use super::settings::settings;
use super::value::{Value, expected};
use crate::blank::is_blank;
use crate::owned_rules::OwnedRules;
use crate::rules::Rules;

const MAX_LEN: usize = 256 << 10;

pub(crate) fn check_len(text: &str) -> Result<(), RulesFileError> {
    let too_large = RulesFileError { line: 1, key: String::new(), cause: RulesFileCause::TooLarge };
    if text.len() <= MAX_LEN { Ok(()) } else { Err(too_large) }
}

/// Reads a file that changes its preset as that was at this revision.
pub(crate) fn read(text: &str, revision: u32) -> Result<OwnedRules, RulesFileError> {
    check_len(text)?;
    let text = &unfenced(text);
    let read = || {
        check_depth(text)?;
        let table = DeTable::parse(text).map_err(|error| syntax_fault(text, &error))?;
        let preset = preset_of(table.get_ref())?.at_revision(revision);
        Form::read(preset, table.get_ref(), &Bump::new(), settings).map(OwnedRules::from)
    };
    read().map_err(|fault| fault.in_text(text))
}

/// Takes a code fence away. The lines keep their numbers.
fn unfenced(text: &str) -> String {
    let inside =
        text.trim_matches(is_blank).strip_prefix("```").and_then(|t| t.strip_suffix("```"));
    let before = text.split("```").next().unwrap_or_default().matches('\n');
    inside.map_or_else(|| text.into(), |inside| before.chain(["#", inside]).collect())
}

/// The parser limits brackets and dotted keys each by themselves, and together they can nest deeply
/// enough to overflow the stack.
fn check_depth(text: &str) -> Result<(), Fault> {
    const DEEPEST: usize = 8;
    let mut depth = 0_usize;
    for token in Source::new(text).lex() {
        depth = match token.kind() {
            TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket => depth + 1,
            TokenKind::RightCurlyBracket | TokenKind::RightSquareBracket => depth.saturating_sub(1),
            _ => depth,
        };
        if depth > DEEPEST {
            let cause =
                RulesFileCause::Expected(format!("at most {DEEPEST} brackets in each other"));
            return Err(Fault { at: token.span().start(), key: String::new(), cause });
        }
    }
    Ok(())
}

fn preset_of(table: &DeTable<'_>) -> Result<Rules<'static>, Fault> {
    let Some(node) = table.get("preset") else { return Ok(Rules::GUIDELINE) };
    Rules::PRESETS.iter().find(|preset| is_word(node, preset.name)).copied().ok_or_else(|| {
        let names = Vec::from_iter(Rules::PRESETS.iter().map(|preset| preset.name.write()));
        expected(node, &format!("one of {}", names.join(", "))).under("preset")
    })
}

fn syntax_fault(text: &str, error: &toml::de::Error) -> Fault {
    let at = error.span().map_or(0, |span| span.start);
    let start = text.get(..at).and_then(|before| before.rfind('\n')).map_or(0, |end| end + 1);
    let line = text.get(start..).and_then(|rest| rest.lines().next()).unwrap_or_default();
    // Curly quotes and no-break spaces look right, so the parser's own words would puzzle.
    let before_comment = line.split(" #").next().unwrap_or_default();
    let reason = match before_comment.chars().find(|c| !c.is_ascii() && !c.is_alphanumeric()) {
        Some(odd) => format!("{}; the line has the character {odd:?}", error.message()),
        None => error.message().into(),
    };
    let key = line.split_once('=').map_or("", |(key, _)| key.trim());
    Fault { at, key: key.chars().take(64).collect(), cause: RulesFileCause::Syntax(reason) }
}

fn lines(rules: &Rules<'_>, preset: &Rules<'static>, writes_all: bool) -> Vec<String> {
    let mut start = preset.at_revision(rules.revision());
    // Pieces that are too wide for the well are accepted only from a file that names them.
    if rules.with_well(rules.well).is_err() {
        start.pieces.defs = &[];
    }
    let mut lines = Form::write(start, *rules, writes_all, &Bump::new(), settings);
    lines.insert(0, format!("preset = {}", preset.name.write()));
    lines
}

/// Reads a [rules file](crate::manual::rules_file) of at most 256 KiB.
impl FromStr for OwnedRules {
    type Err = RulesFileError;

    fn from_str(text: &str) -> Result<Self, RulesFileError> {
        read(text, Rules::GUIDELINE.revision())
    }
}

/// Writes a rules file. Its preset is the one that the rules are named after, or else the nearest.
impl fmt::Display for OwnedRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.get();
        let nearest =
            || Rules::PRESETS.iter().min_by_key(|preset| lines(rules, preset, false).len());
        let preset =
            Rules::PRESETS.iter().find(|preset| preset.name == rules.name).or_else(nearest);
        let lines = lines(rules, preset.unwrap_or(&Rules::GUIDELINE), f.alternate());
        lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}

impl Serialize for OwnedRules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_string().parse::<toml::Table>().map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for OwnedRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = toml::to_string(&toml::Table::deserialize(deserializer)?);
        // The line would be one of a text that the user has never seen.
        text.map_err(de::Error::custom)?.parse().map_err(|RulesFileError { key, cause, .. }| {
            de::Error::custom(format_args!("{}: {cause}", key.escape_debug()))
        })
    }
}
