//! Changing a running game from outside. Modes are made of this.

// Each module imports only from those above it.
mod error;
mod kinds;

mod apply;

pub use error::EditError;
pub use kinds::Edit;
