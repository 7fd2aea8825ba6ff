//! Fumen diagrams as lists of pages.

use serde::Serialize;
use tetris_core::{Field, PieceSet, fumen};

use crate::argument::Argument;
use crate::error::{Result, bad};
use crate::pieces::{Piece, read_piece};

/// A few characters can stand for a page, which takes far more room as an object.
const MOST_PAGES: usize = 10_000;

#[derive(Serialize)]
pub struct Page {
    board: String,
    piece: Option<Piece>,
    comment: String,
}

/// The pages of the fumen in a text or a link.
pub fn read(text: &str) -> Result<Vec<Page>> {
    let mut pages = Vec::new();
    for page in fumen::read(text).map_err(|cause| bad("fumen", cause))? {
        if pages.len() == MOST_PAGES {
            return Err(bad("fumen", "it has over 10,000 pages"));
        }
        pages.push(Page {
            board: page.field().to_string(),
            piece: page.piece().map(|piece| Piece::of(&PieceSet::SRS, piece)),
            comment: page.comment().chars().collect(),
        });
    }
    Ok(pages)
}

/// The fumen of these pages.
pub fn write(pages: &Argument) -> Result<String> {
    let mut written = Vec::new();
    for page in pages.items("pages")? {
        page.expect_keys("page", &["board", "piece", "comment"])?;
        let field: Field = page.get("board").parsed("board")?;
        let piece = page.get("piece").given().map(read_piece).transpose()?;
        let comment = page.get("comment").given().map_or(Ok(""), |it| it.text("comment"))?;
        written.push(fumen::Page::new(field).with_piece(piece).with_comment(comment));
    }
    let mut text = String::new();
    fumen::write(&mut text, written).map_err(|cause| bad("pages", cause))?;
    Ok(text)
}
