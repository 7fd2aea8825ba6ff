use std::fmt::{self, Display};

/// A message that names the cause.
#[derive(Debug)]
pub struct Error(String);

/// What can be refused.
pub type Result<T> = std::result::Result<T, Error>;

/// The error for an argument of this name.
pub fn bad(name: &str, cause: impl Display) -> Error {
    Error(format!("bad {name}: {cause}"))
}

/// An error of the library, whose message is whole already.
pub(crate) fn refused(cause: impl Display) -> Error {
    Error(cause.to_string())
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
