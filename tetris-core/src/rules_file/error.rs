use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use core::fmt;

use crate::error::RulesError;
use crate::modes::PuzzleError;

/// Why a rules file was refused, and where.
///
/// ```
/// # use tetris_core::OwnedRules;
/// let error = "ghost = false\npreviews = 9".parse::<OwnedRules>().unwrap_err();
/// assert_eq!(error.to_string(), "line 2, previews: there are at most 7 previews");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RulesFileError {
    /// The line, counted from 1.
    pub line: usize,
    /// The key, such as `scoring.combo`. It is empty if the fault belongs to none.
    pub key: String,
    /// What is wrong.
    pub cause: RulesFileCause,
}

/// What is wrong with a rules file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesFileCause {
    /// The file has more than 256 KiB.
    TooLarge,
    /// The file is not TOML, for this reason.
    Syntax(String),
    /// No setting has the key. It may be a slip for this one.
    UnknownKey(Option<String>),
    /// The value is not of the form that these words describe.
    Expected(String),
    /// The setting's builder refuses the value.
    Refused(RulesError),
    /// The setting does nothing unless what these words describe is set too.
    NoEffect(&'static str),
    /// The setting and the others make no game that can be played as they say, for this reason.
    Conflict(&'static str),
    /// The board of a puzzle is refused.
    Puzzle(PuzzleError),
}

impl fmt::Display for RulesFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, key, cause } = self;
        match cause {
            RulesFileCause::TooLarge => cause.fmt(f),
            _ if key.is_empty() => write!(f, "line {line}: {cause}"),
            _ => write!(f, "line {line}, {}: {cause}", key.escape_debug()),
        }
    }
}

impl fmt::Display for RulesFileCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str("a rules file has at most 256 KiB"),
            Self::Syntax(reason) => write!(f, "this is not TOML: {reason}"),
            Self::UnknownKey(None) => f.write_str("there is no such setting"),
            Self::UnknownKey(Some(key)) => {
                write!(f, "there is no such setting here, but there is {key}")
            }
            Self::Expected(form) => write!(f, "expected {form}"),
            Self::Refused(error) => error.fmt(f),
            Self::NoEffect(need) => write!(f, "it does nothing unless {need}"),
            Self::Conflict(reason) => f.write_str(reason),
            Self::Puzzle(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for RulesFileError {}

/// An error on its way out of the tables that it is in, each of which adds its key.
///
/// Hundreds of places pass it on. In a box, that takes far less code in a web page's download.
pub(super) struct Fault(Box<Details>);

struct Details {
    /// The offset in the text.
    at: usize,
    key: String,
    cause: RulesFileCause,
}

impl Fault {
    #[inline(never)]
    pub fn new(at: usize, key: &str, cause: RulesFileCause) -> Self {
        Self(Box::new(Details { at, key: key.into(), cause }))
    }

    #[inline(never)]
    pub fn under(mut self, key: &str) -> Self {
        let inner = &self.0.key;
        self.0.key = if inner.is_empty() { key.into() } else { format!("{key}.{inner}") };
        self
    }

    pub fn with_key(mut self, key: &str) -> Self {
        self.0.key = key.into();
        self
    }

    /// Adds to what the message says is expected.
    pub fn or_else_expecting(mut self, other: &str) -> Self {
        if let RulesFileCause::Expected(form) = &mut self.0.cause {
            *form = format!("{form}, or {other}");
        }
        self
    }

    pub fn in_text(self, text: &str) -> RulesFileError {
        let Details { at, key, cause } = *self.0;
        let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        RulesFileError { line, key, cause }
    }
}
