//! Arguments arrive untyped, and are checked. wasm-bindgen's own conversions would wrap a number that is
//! out of range, and could trap on a value of the wrong type or size.

use js_sys::{Array, ArrayBuffer, JSON, JsString, Object, Reflect, Uint8Array};
use tetris_binding::{Value, bad};
use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, JsError>;

const LONGEST_TEXT: u32 = 1 << 20;
/// Above this, JavaScript's numbers skip whole numbers.
pub const LARGEST_NUMBER: i64 = (1 << 53) - 1;

/// Each of these is any value at all, under the type that the reference gives it.
macro_rules! typed {
    ($($name:ident: $type:literal,)+) => {
        #[wasm_bindgen]
        extern "C" {
            $(#[wasm_bindgen(typescript_type = $type)] pub type $name;)+
        }
    };
}
typed! {
    Boolean: "boolean",
    Button: "Button",
    Bytes: "Bytes",
    Number: "number",
    Placement: "Placement",
    Seed: "Seed",
    Style: "Style",
    Text: "string",
}

// An exception that passes through the module leaves it in disorder, so this catches its own.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Uint8Array, extends = Uint8Array)]
    type CopiedBytes;
    #[wasm_bindgen(catch, constructor, js_class = "Uint8Array")]
    fn new(source: &JsValue) -> std::result::Result<CopiedBytes, JsValue>;
}

/// Any plain data. An object is copied by way of JSON, so that no getter or proxy can throw later.
pub fn value(name: &str, given: &JsValue) -> Result<Value> {
    if !given.is_object() {
        return convert(name, given, 0);
    }
    // A file in the wrong place would take minutes to become JSON.
    let json = (!ArrayBuffer::is_view(given)).then(|| JSON::stringify(given).ok()).flatten();
    let json = json.map(|json| text(name, &json)).transpose()?;
    let copy = json.and_then(|json| JSON::parse(&json).ok());
    convert(name, &copy.ok_or_else(|| bad(name, "it must be plain data"))?, Value::DEPTH)
}

pub fn optional(name: &str, given: Option<impl AsRef<JsValue>>) -> Result<Value> {
    given.map_or(Ok(Value::Nothing), |given| value(name, given.as_ref()))
}

fn convert(name: &str, given: &JsValue, depth: u32) -> Result<Value> {
    let inner = |item: &JsValue| convert(name, item, depth - 1);
    Ok(match (given.as_bool(), given.as_f64()) {
        (Some(is), _) => Value::Bool(is),
        (_, Some(number)) if number.fract() == 0.0 => Value::Whole(number as i64),
        (_, Some(number)) => Value::Number(number),
        _ if given.is_string() => text(name, given)?.into(),
        _ if given.is_null_or_undefined() => Value::Nothing,
        _ if depth == 0 => Err(bad(name, "it is no plain data, or is nested too deeply"))?,
        _ if Array::is_array(given) => {
            let mut items = Vec::new();
            for item in Array::from(given) {
                items.push(inner(&item)?);
            }
            Value::List(items)
        }
        _ => {
            let mut entries = Vec::new();
            for key in Object::keys(given.unchecked_ref::<Object>()) {
                let item = Reflect::get(given, &key).unwrap_or_default();
                entries.push((text(name, &key)?.into(), inner(&item)?));
            }
            Value::Map(entries)
        }
    })
}

pub fn text(name: &str, value: &JsValue) -> Result<String> {
    let text: &JsString = value.dyn_ref().ok_or_else(|| bad(name, "it must be a string"))?;
    if text.length() > LONGEST_TEXT {
        Err(bad(name, format_args!("it has over {LONGEST_TEXT} characters")))?;
    }
    Ok(text.into())
}

pub fn button(given: &JsValue) -> Result<tetris_core::Button> {
    Ok(value("button", given)?.parsed("button")?)
}

pub fn count(name: &str, given: &JsValue, most: i64) -> Result<u64> {
    Ok(value(name, given)?.whole(name, 0, most)?.unsigned_abs())
}

pub fn bytes(name: &str, value: &JsValue) -> Result<Vec<u8>> {
    let is_bytes = value.is_instance_of::<Uint8Array>() || value.is_instance_of::<ArrayBuffer>();
    let copy = is_bytes.then(|| CopiedBytes::new(value).ok()).flatten();
    let copy = copy.ok_or_else(|| bad(name, "it must be a Uint8Array or an ArrayBuffer"))?;
    if copy.length() as usize > tetris_core::MAX_FILE_LEN {
        Err(bad(name, "it has over 64 MiB"))?;
    }
    Ok(copy.to_vec())
}

pub fn read_seed(value: &JsValue) -> Result<u64> {
    let seed = if value.is_string() {
        text("seed", value)?.trim().parse().ok()
    } else if value.is_bigint() {
        u64::try_from(value.clone()).ok()
    } else {
        count("seed", value, LARGEST_NUMBER).ok()
    };
    let is_too_large = value.as_f64() > Some(LARGEST_NUMBER as f64);
    let hint = if is_too_large { ", and from 2⁵³ a bigint" } else { "" };
    let cause = format_args!("a seed is a whole number from 0 to 2⁶⁴ − 1{hint}");
    Ok(seed.ok_or_else(|| bad("seed", cause))?)
}
