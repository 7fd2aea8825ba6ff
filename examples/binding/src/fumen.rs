//! Fumen diagrams as lists of pages.

use tetris_core::{Field, PieceSet, fumen};

use crate::error::{Result, bad};
use crate::pieces::{piece_map, read_piece};
use crate::value::{Value, map};

/// A few characters can stand for a page, which takes far more room as a value.
const MOST_PAGES: usize = 10_000;

/// The pages of the fumen in a text or a link.
pub fn read(text: &str) -> Result<Value> {
    let pages = fumen::read(text).map_err(|cause| bad("fumen", cause))?;
    if pages.clone().nth(MOST_PAGES).is_some() {
        return Err(bad("fumen", "it has over 10,000 pages"));
    }
    Ok(Value::list(pages.map(|page| {
        map! {
            board: page.field().to_string(),
            piece: page.piece().map(|piece| piece_map(&PieceSet::SRS, piece)),
            comment: String::from_iter(page.comment().chars()),
        }
    })))
}

/// The fumen of these pages.
pub fn write(pages: &Value) -> Result<String> {
    let Value::List(pages) = pages else { return Err(bad("pages", "they must be a list")) };
    let mut written = Vec::new();
    for page in pages {
        let field: Field = page.get("board").parsed("board")?;
        let piece = page.get("piece").given().map(read_piece).transpose()?;
        let comment = page.get("comment").given().map_or(Ok(""), |it| it.text("comment"))?;
        written.push(fumen::Page::new(field).with_piece(piece).with_comment(comment));
    }
    let mut text = String::new();
    fumen::write(&mut text, written).map_err(|cause| bad("pages", cause))?;
    Ok(text)
}
