//! Arguments arrive untyped, and are checked here. wasm-bindgen's own conversions would wrap a number
//! that is out of range, and could trap on a value of the wrong type or size.

use std::fmt::Display;
use std::str::FromStr;

use js_sys::{ArrayBuffer, JSON, JsString, Object, Reflect, Uint8Array};
use tetris_modes::NamedMode;
use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, JsError>;

const LONGEST_TEXT: u32 = 1 << 20;
const MOST_BYTES: u32 = 64 << 20;
/// Above this, JavaScript's numbers skip whole numbers.
pub const LARGEST_NUMBER: i64 = (1 << 53) - 1;

// An exception that passes through the module leaves it in disorder, so these catch theirs.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Uint8Array, extends = Uint8Array)]
    type CopiedBytes;
    #[wasm_bindgen(catch, constructor, js_class = "Uint8Array")]
    fn new(source: &JsValue) -> std::result::Result<CopiedBytes, JsValue>;
}

pub fn bad(name: &str, cause: impl Display) -> JsError {
    JsError::new(&format!("bad {name}: {cause}"))
}

pub fn text(name: &str, value: &JsValue) -> Result<String> {
    let text: &JsString = value.dyn_ref().ok_or_else(|| bad(name, "it must be a string"))?;
    if text.length() > LONGEST_TEXT {
        return Err(bad(name, format_args!("it has over {LONGEST_TEXT} characters")));
    }
    Ok(text.into())
}

pub fn parsed<T: FromStr<Err: Display>>(name: &str, value: &JsValue) -> Result<T> {
    text(name, value)?.parse().map_err(|cause| bad(name, cause))
}

pub fn whole(name: &str, value: &JsValue, least: i64, most: i64) -> Result<i64> {
    let fits = |n: &f64| n.fract() == 0.0 && (least as f64..=most as f64).contains(n);
    let number = value.as_f64().filter(fits).map(|number| number as i64);
    number
        .ok_or_else(|| bad(name, format_args!("it must be a whole number from {least} to {most}")))
}

pub fn bytes(name: &str, value: &JsValue) -> Result<Vec<u8>> {
    let is_bytes = value.is_instance_of::<Uint8Array>() || value.is_instance_of::<ArrayBuffer>();
    let copy = is_bytes.then(|| CopiedBytes::new(value).ok()).flatten();
    let copy = copy.ok_or_else(|| bad(name, "it must be a Uint8Array or an ArrayBuffer"))?;
    if copy.length() > MOST_BYTES {
        return Err(bad(name, "it has over 64 MiB"));
    }
    Ok(copy.to_vec())
}

pub fn seed(value: &JsValue) -> Result<u64> {
    let seed = if value.is_string() {
        text("seed", value)?.trim().parse().ok()
    } else if value.is_bigint() {
        u64::try_from(value.clone()).ok()
    } else {
        whole("seed", value, 0, LARGEST_NUMBER).ok().map(i64::unsigned_abs)
    };
    let hint = if value.as_f64() > Some(LARGEST_NUMBER as f64) {
        ", and from 2⁵³ a bigint"
    } else {
        ""
    };
    seed.ok_or_else(|| {
        bad("seed", format_args!("a seed is a whole number from 0 to 2⁶⁴ − 1{hint}"))
    })
}

pub fn mode(value: &JsValue) -> Result<Option<NamedMode>> {
    (!value.is_null_or_undefined()).then(|| parsed("mode", value)).transpose()
}

pub fn boolean(name: &str, value: &JsValue) -> Result<bool> {
    value.as_bool().ok_or_else(|| bad(name, "it must be true or false"))
}

/// The value that goes with this word.
pub fn one_of<T: Copy>(name: &str, value: &JsValue, words: &[(&str, T)]) -> Result<T> {
    let found = words.iter().find(|(word, _)| value == word).map(|&(_, found)| found);
    let all = || Vec::from_iter(words.iter().map(|(word, _)| *word)).join(", ");
    found.ok_or_else(|| bad(name, format_args!("it must be one of {}", all())))
}

/// A copy of an object or an array, by way of JSON. It is safe to read, since it has no getter or proxy.
pub fn plain(name: &str, value: &JsValue) -> Result<JsValue> {
    // A file in the wrong place would take minutes to become JSON.
    let json = (!ArrayBuffer::is_view(value)).then(|| JSON::stringify(value).ok()).flatten();
    let json = json.filter(|json| json.is_string());
    let copy =
        json.map(|json| text(name, &json)).transpose()?.and_then(|json| JSON::parse(&json).ok());
    copy.filter(JsValue::is_object).ok_or_else(|| bad(name, "it must be an object of plain data"))
}

/// A property of what [`plain`] gave.
pub fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or_default()
}

/// Its keys and their values.
pub fn entries(object: &JsValue) -> impl Iterator<Item = (String, JsValue)> {
    let keys = Object::keys(object.unchecked_ref::<Object>())
        .into_iter()
        .filter_map(|key| key.as_string());
    keys.map(|key| (key.clone(), get(object, &key)))
}

pub fn json(value: &JsValue) -> String {
    JSON::stringify(value).ok().and_then(|json| json.as_string()).unwrap_or_default()
}
