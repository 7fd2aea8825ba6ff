//! The value of `--board`.

use anyhow::{Context, Result, ensure};
use tetris_core::fumen::{self, ParseFieldError, ReadError};
use tetris_core::{Field, Puzzle, Rules};

use crate::input_file::{self, is_blank};

/// Room for a fumen of thousands of pages.
const MAX_MIB: u64 = 1;

/// The blocks of [`read_puzzle`], in the usual well.
///
/// ```
/// assert_eq!(tetris_common::read_field("v115@bhI8KeAgH")?.to_string(), "#########.");
/// # anyhow::Ok(())
/// ```
pub fn read_field(source: &str) -> Result<Field> {
    Ok(read_puzzle(&Rules::GUIDELINE, source)?.field().copied().unwrap_or(Field::EMPTY))
}

/// The position in the text board or fumen in the file that `source` names, or else in the fumen or the
/// board that `source` is.
pub fn read_puzzle(rules: &Rules<'_>, source: &str) -> Result<Puzzle> {
    let text = match input_file::open(source.as_ref()) {
        Err(_) if is_fumen_or_link(source) || is_picture(rules, source) => source.into(),
        file => {
            input_file::read_text(file, MAX_MIB).with_context(|| format!("cannot read {source}"))?
        }
    };
    // The library reads no rows as the empty board, but a file without any is a mistake.
    ensure!(!is_blank(&text), "{source} is empty");
    Ok(Puzzle::read(rules, &text)?)
}

fn is_fumen_or_link(source: &str) -> bool {
    fumen::read(source).err() != Some(ReadError::NoPrefix)
        || fumen::parse_field(source) == Err(ParseFieldError::LinkWithoutFumen)
}

/// One good row is enough, so that a mistake in another is named as such, and not as a missing file.
fn is_picture(rules: &Rules<'_>, source: &str) -> bool {
    let is_rows = |text: &str| {
        let has_cells = text.chars().count() >= rules.well().width() as usize;
        has_cells && Puzzle::read(rules, text).is_ok()
    };
    !is_blank(&source.replace('/', "")) && (is_rows(source) || source.split('/').any(is_rows))
}
