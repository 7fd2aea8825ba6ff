//! Arguments in, and errors out.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use clap::error::{ContextKind, ContextValue};

/// Runs a program on its arguments, and reports its error. Errors quote arguments and files, whose
/// control characters could command the terminal, so those are shown as escapes.
pub fn run<Args: Parser>(program: impl FnOnce(Args) -> anyhow::Result<()>) -> ExitCode {
    let args = Args::try_parse().unwrap_or_else(|error| escape_echoes(error).exit());
    let Err(error) = program(args) else { return ExitCode::SUCCESS };
    // Not `eprintln!`, which panics once the terminal has been closed.
    _ = writeln!(io::stderr(), "error: {}", escape(&format!("{error:#}")));
    ExitCode::FAILURE
}

fn escape_echoes(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue] {
        if let Some(ContextValue::String(echo)) = error.get(kind)
            && echo.contains(is_command)
        {
            error.insert(kind, ContextValue::String(escape(echo)));
            // A tip repeats the argument, among colour codes that must not be escaped.
            error.remove(ContextKind::Suggested);
        }
    }
    error
}

/// Text that is safe to print: characters that command the terminal are shown as escapes.
pub fn escape(text: &str) -> String {
    let shown = |c: char| if is_command(c) { c.escape_debug().to_string() } else { c.into() };
    text.chars().map(shown).collect()
}

/// A control character, or one that changes the direction of the text after it.
fn is_command(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
