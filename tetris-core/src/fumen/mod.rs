//! Fumen v115, the text in which players share boards. It needs the `fumen` feature.
//!
//! ```
//! use tetris_core::fumen;
//!
//! let pages = fumen::read("https://harddrop.com/fumen/?v115@bhI8KeAgH")?;
//! let mut text = String::new();
//! fumen::write(&mut text, pages)?;
//! assert_eq!(text, "v115@bhI8KeAgH");
//! assert_eq!(fumen::parse_field(&text)?.to_string(), "#########.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each module imports only from those above it.
mod error;
mod prose;

mod digits;
mod grid;

mod action;
mod comment;

mod quiz;

mod page;

mod reader;
mod writer;

pub use comment::Comment;
pub use error::{ParseFieldError, ReadError, WriteError};
pub use page::Page;
pub use reader::{Pages, parse_field, parse_field_in, read};
pub use writer::write;
