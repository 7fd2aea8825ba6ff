//! Fumen diagrams as lists of pages.

use tetris_binding::fumen;
use wasm_bindgen::prelude::*;

use crate::arguments::{self, Result, Text, value};
use crate::results::to_js;

/// The pages of the fumen in a text or a link, of which there may be 10,000.
#[wasm_bindgen(js_name = readFumen, unchecked_return_type = "FumenPage[]")]
pub fn read_fumen(text: &Text) -> Result<JsValue> {
    Ok(to_js(&fumen::read(&arguments::text("fumen", text)?)?))
}

/// The fumen of these pages.
#[wasm_bindgen(js_name = writeFumen)]
pub fn write_fumen(
    #[wasm_bindgen(unchecked_param_type = "readonly FumenPage[]")] pages: &JsValue,
) -> Result<String> {
    Ok(fumen::write(&value("pages", pages)?)?)
}
