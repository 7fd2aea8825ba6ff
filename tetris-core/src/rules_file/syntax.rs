//! From pasted text to a table of TOML, or to the reason why it is none.

use alloc::format;
use alloc::string::String;

use toml::de::DeTable;
use toml_parser::{Source, lexer::TokenKind};

use super::error::{Fault, RulesFileCause};
use crate::blank::is_blank;
use crate::rules::Rules;

/// Takes a code fence away. The lines keep their numbers.
pub(super) fn unfenced(text: &str) -> String {
    let fenced = text.trim_matches(is_blank);
    let Some(inside) = fenced.strip_prefix("```").and_then(|rest| rest.strip_suffix("```")) else {
        return text.into();
    };
    let inside = inside.trim_matches('`').trim_start_matches(' ');
    let (opening, rest) = inside.split_at(inside.find('\n').unwrap_or(inside.len()));
    // The opening line is meant for a language, but in a chat people start to write there.
    let is_language = !rest.is_empty()
        && !opening.contains(['=', ':', '[', '{'])
        && Rules::preset(opening.trim()).is_none();
    let content = if is_language { rest } else { inside.strip_prefix("toml ").unwrap_or(inside) };
    let lines_before = text.split("```").next().unwrap_or_default().matches('\n');
    lines_before.chain([content]).collect()
}

pub(super) fn parse(text: &str) -> Result<DeTable<'_>, Fault> {
    check_depth(text)?;
    match DeTable::parse(text) {
        Ok(table) => Ok(table.into_inner()),
        Err(error) => Err(syntax_fault(text, &error)),
    }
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
            return Err(Fault::new(token.span().start(), "", cause));
        }
    }
    Ok(())
}

fn syntax_fault(text: &str, error: &toml::de::Error) -> Fault {
    let at = error.span().map_or(0, |span| span.start);
    if let Some(reason) = other_format(text) {
        return Fault::new(0, "", RulesFileCause::Syntax(reason.into()));
    }
    let start = text.get(..at).and_then(|before| before.rfind('\n')).map_or(0, |end| end + 1);
    let line = text.get(start..).and_then(|rest| rest.lines().next()).unwrap_or_default();
    let line = line.split(" #").next().unwrap_or_default();

    // Curly quotes and no-break spaces look right, so the parser's own words would puzzle.
    let odd = line.chars().find(|c| !c.is_ascii() && !c.is_alphanumeric());
    let reason = if let Some(odd) = odd {
        format!("{}; the line has the character {odd:?}", error.message())
    } else if let Some(word) = bare_word(line, at - start) {
        advice_for(word)
    } else if is_yaml(line) {
        r#"it looks like YAML; write each setting as in preset = "nes""#.into()
    } else {
        error.message().into()
    };
    let key = line.split_once('=').map_or("", |(key, _)| key.trim());
    Fault::new(at, &String::from_iter(key.chars().take(64)), RulesFileCause::Syntax(reason))
}

fn other_format(text: &str) -> Option<&'static str> {
    // UTF-16 that was taken for UTF-8 has a zero beside each letter.
    if text.contains('\0') {
        Some("it looks like UTF-16; save it as UTF-8")
    } else if text.trim_start_matches(is_blank).starts_with('{') {
        Some(r#"it looks like JSON; parse that first, or write each setting as in preset = "nes""#)
    } else {
        None
    }
}

fn is_yaml(line: &str) -> bool {
    let key = line.split('=').next().unwrap_or_default();
    key.contains(':') || line.trim() == "---"
}

/// The value at this place in a line, if it is a text that lacks its quotes.
fn bare_word(line: &str, at: usize) -> Option<&str> {
    let before = line.get(..at).filter(|before| before.contains('='))?;
    let start = before.rfind(['=', '[', ',', '{'])? + 1;
    let word = line.get(start..)?.split([',', ']', '}']).next()?.trim();
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || " .-_+".contains(c));
    let is_text = word.contains(char::is_alphabetic) && !matches!(word, "true" | "false");
    (is_plain && is_text && word.len() <= 64).then_some(word)
}

fn advice_for(word: &str) -> String {
    if word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false") {
        "true and false are written in lower case".into()
    } else {
        format!("a text needs quotes, as in \"{word}\"")
    }
}
