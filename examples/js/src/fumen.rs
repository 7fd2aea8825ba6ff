//! Fumen diagrams as lists of pages.

use tetris_core::{Field, PieceSet, fumen};
use wasm_bindgen::prelude::*;

use crate::arguments::{self, Result, bad, entries, get, plain};
use crate::pieces::{piece_object, read_piece};
use crate::results::{ToJson, array, object};

/// A few characters can stand for a page, which takes far more room as an object.
const MOST_PAGES: usize = 10_000;

/// The pages of the fumen in a text or a link, of which there may be 10,000.
#[wasm_bindgen(js_name = readFumen, unchecked_return_type = "FumenPage[]")]
pub fn read_fumen(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<JsValue> {
    let text = arguments::text("fumen", text)?;
    let pages = fumen::read(&text).map_err(|cause| bad("fumen", cause))?;
    if pages.clone().nth(MOST_PAGES).is_some() {
        return Err(bad("fumen", "it has over 10,000 pages"));
    }
    Ok(array(pages.map(|page| {
        object! {
            board: page.field().to_string(),
            piece: page.piece().map(|piece| piece_object(&PieceSet::SRS, piece)),
            comment: String::from_iter(page.comment().chars()),
        }
        .json()
    }))
    .into())
}

/// The fumen of these pages.
#[wasm_bindgen(js_name = writeFumen)]
pub fn write_fumen(
    #[wasm_bindgen(unchecked_param_type = "readonly FumenPage[]")] pages: &JsValue,
) -> Result<String> {
    let mut given = Vec::new();
    for (_, page) in entries(&plain("pages", pages)?) {
        let [piece, comment] =
            ["piece", "comment"].map(|key| Some(get(&page, key)).filter(|it| !it.is_undefined()));
        let field: Field = arguments::parsed("board", &get(&page, "board"))?;
        let comment = comment.map(|comment| arguments::text("comment", &comment)).transpose()?;
        given.push((
            field,
            piece.as_ref().map(read_piece).transpose()?,
            comment.unwrap_or_default(),
        ));
    }
    let pages = given.iter().map(|(field, piece, comment)| {
        fumen::Page::new(*field).with_piece(*piece).with_comment(comment)
    });
    let mut text = String::new();
    fumen::write(&mut text, pages).map_err(|cause| bad("pages", cause))?;
    Ok(text)
}
