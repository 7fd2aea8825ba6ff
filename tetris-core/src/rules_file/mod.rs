//! Rules as a TOML file. `docs/rules-file.md` lists the keys.

// Each module imports only from those above it.
mod error;

mod value;

mod choices;
mod form;

mod pieces;

mod settings;

mod text;

pub use error::{RulesFileCause, RulesFileError};
pub(crate) use text::{check_len, read};
