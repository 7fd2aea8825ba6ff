//! The keys of a rules file, written as that file.
//!
//! A serializer of TOML would add a tenth to the download for a web page.

use std::fmt::Write;

use crate::argument::Argument;
use crate::error::{Result, bad};

pub fn file_of(settings: &[(String, Argument)]) -> Result<String> {
    let mut file = String::new();
    for (key, value) in settings {
        write_key(&mut file, key);
        write_value(&mut file, value)
            .ok_or_else(|| bad("rules", format_args!("{key}: it has no value")))?;
        file.push('\n');
    }
    Ok(file)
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

/// Gives `None` if any part of the value is nothing, for which TOML has no word.
fn write_value(to: &mut String, value: &Argument) -> Option<()> {
    match *value {
        Argument::Nothing => return None,
        Argument::Bool(is) => _ = write!(to, "{is}"),
        Argument::Whole(number) => _ = write!(to, "{number}"),
        Argument::Number(number) => write_number(to, number),
        Argument::Text(ref text) => quote(to, text),
        Argument::List(ref items) => {
            to.push('[');
            for item in items {
                write_value(to, item)?;
                to.push(',');
            }
            to.push(']');
        }
        Argument::Map(ref entries) => {
            to.push('{');
            for (index, (key, value)) in entries.iter().enumerate() {
                if index > 0 {
                    to.push(',');
                }
                write_key(to, key);
                write_value(to, value)?;
            }
            to.push('}');
        }
    }
    Some(())
}

/// In millionths, since the code that prints a float is large.
fn write_number(to: &mut String, number: f64) {
    match number {
        f64::INFINITY => to.push_str("inf"),
        f64::NEG_INFINITY => to.push_str("-inf"),
        _ if number.is_nan() => to.push_str("nan"),
        _ if number.fract() == 0.0 => _ = write!(to, "{}", number as i64),
        _ => _ = write!(to, "{}e-6", (number * 1e6).round() as i64),
    }
}

fn quote(to: &mut String, text: &str) {
    to.push('"');
    for character in text.chars() {
        match character {
            '"' | '\\' | '\0'..' ' | '\x7f' => _ = write!(to, "\\u{:04x}", character as u32),
            _ => to.push(character),
        }
    }
    to.push('"');
}
