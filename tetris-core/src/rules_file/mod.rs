//! Rules as a TOML file. `docs/rules-file.md` lists the keys.

// Each module imports only from those above it.
mod error;

mod syntax;
mod value;

mod choices;
mod form;

mod pieces;
mod puzzle;

mod needs;
mod settings;
mod setup;

mod conflicts;

mod text;

mod serialized;

pub use error::{RulesFileCause, RulesFileError};
pub(crate) use text::{check_len, read};
