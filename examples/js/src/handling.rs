//! A handling as a plain object.

use tetris_core::{Handling, SoftDrop};
use tetris_options::{OwnHandling, parse_time};
use wasm_bindgen::JsValue;

use crate::arguments::{Result, bad, entries, json, plain};
use crate::results::{Json, ToJson, object};

pub fn handling_object(handling: Handling) -> Json {
    let soft_drop = handling.soft_drop();
    let sdf: &dyn ToJson = match &soft_drop {
        SoftDrop::Times(factor) => factor,
        SoftDrop::Instant => &"inf",
        paced => &format!("{paced:?}"),
    };
    object! {
        das: handling.das(),
        arr: handling.arr(),
        sdf: *sdf,
        dasCut: handling.das_cut(),
        misdropGuard: handling.misdrop_guard(),
    }
    .json()
}

pub fn read_handling(value: &JsValue) -> Result<OwnHandling> {
    let mut own = OwnHandling::default();
    for (key, value) in entries(&plain("handling", value)?) {
        let text = value.as_string().unwrap_or_else(|| json(&value));
        // As text, 1.125 milliseconds could be taken for 1,125.
        let time = value.as_f64().map_or(text.clone(), |time| json(&(time * 1000.0).into()) + "us");
        match key.as_str() {
            "das" => own.das = Some(parse_time(&time).map_err(|cause| bad("DAS", cause))?),
            "arr" => own.arr = Some(parse_time(&time).map_err(|cause| bad("ARR", cause))?),
            "sdf" => own.soft_drop = Some(text.parse().map_err(|cause| bad("SDF", cause))?),
            _ => {
                return Err(bad(
                    "handling",
                    format_args!("it has das, arr and sdf, but no {key:?}"),
                ));
            }
        }
    }
    Ok(own)
}
