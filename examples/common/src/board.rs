//! The value of `--board`.

use anyhow::{Context, Result, bail, ensure};
use tetris_core::fumen::{self, ParseFieldError, ReadError};
use tetris_core::{Field, Well};

use crate::input_file::{self, is_blank};

/// Room for a fumen of thousands of pages.
const MAX_MIB: u64 = 1;

/// The field of the text board or fumen in the file that `source` names, or else of the fumen that
/// `source` is.
///
/// ```
/// assert_eq!(tetris_common::read_field("v115@bhI8KeAgH")?.to_string(), "#########.");
/// # anyhow::Ok(())
/// ```
pub fn read_field(source: &str) -> Result<Field> {
    read_field_in(Well::STANDARD, source)
}

/// The same for any well.
pub fn read_field_in(well: Well, source: &str) -> Result<Field> {
    let text = match input_file::open(source.as_ref()) {
        Err(_) if is_fumen_or_link(source) => source.into(),
        Err(_) if is_picture(source) => bail!(
            "{source} looks like a board, but only a fumen can be given directly: \
             put the rows in a file, one to a line"
        ),
        file => {
            input_file::read_text(file, MAX_MIB).with_context(|| format!("cannot read {source}"))?
        }
    };
    // The library reads no rows as the empty board, but a file without any is a mistake.
    ensure!(!is_blank(&text), "{source} is empty");
    Ok(fumen::parse_field_in(well, &text)?)
}

fn is_fumen_or_link(source: &str) -> bool {
    fumen::read(source).err() != Some(ReadError::NoPrefix)
        || fumen::parse_field(source) == Err(ParseFieldError::LinkWithoutFumen)
}

/// On one line, people part the rows with `/`.
fn is_picture(source: &str) -> bool {
    let rows = source.replace('/', "\n");
    !is_blank(&rows) && rows.parse::<Field>().is_ok()
}
