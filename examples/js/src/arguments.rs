//! Arguments arrive untyped, and are checked. wasm-bindgen's own conversions would wrap a number that is
//! out of range, and could trap on a value of the wrong type or size.

use js_sys::{Array, JsString, Object, Reflect, Uint8Array};
use tetris_binding::pieces::read_placement;
use tetris_binding::{Argument, bad};
use tetris_bot::Move;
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
    GameEdit: "GameEdit",
    Number: "number",
    Placement: "Placement",
    Seed: "Seed",
    Style: "Style",
    Text: "string",
}

#[wasm_bindgen(raw_module = "../plain.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = copyPlainData)]
    fn copy_plain_data(argument: &JsValue) -> std::result::Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = viewOfBytes)]
    fn view_of_bytes(argument: &JsValue) -> std::result::Result<Option<Uint8Array>, JsValue>;
}

/// Any plain data.
pub fn value(name: &str, given: &JsValue) -> Result<Argument> {
    let copy = copy_plain_data(given).map_err(|thrown| {
        bad(name, thrown.as_string().as_deref().unwrap_or("it cannot be read"))
    })?;
    convert(name, &copy)
}

pub fn optional(name: &str, given: Option<impl AsRef<JsValue>>) -> Result<Argument> {
    given.map_or(Ok(Argument::Nothing), |given| value(name, given.as_ref()))
}

fn convert(name: &str, given: &JsValue) -> Result<Argument> {
    Ok(match (given.as_bool(), given.as_f64()) {
        (Some(is), _) => Argument::Bool(is),
        (_, Some(number)) if number.fract() == 0.0 => Argument::Whole(number as i64),
        (_, Some(number)) => Argument::Number(number),
        _ if given.is_string() => Argument::Text(text(name, given)?),
        _ if given.is_null_or_undefined() => Argument::Nothing,
        _ if !given.is_object() => Err(bad(name, "it must be plain data"))?,
        _ if Array::is_array(given) => {
            let mut items = Vec::new();
            for item in Array::from(given) {
                items.push(convert(name, &item)?);
            }
            Argument::List(items)
        }
        _ => {
            let mut entries = Vec::new();
            for key in Object::keys(given.unchecked_ref::<Object>()) {
                let item = Reflect::get(given, &key).unwrap_or_default();
                entries.push((text(name, &key)?, convert(name, &item)?));
            }
            Argument::Map(entries)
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

pub fn placement(name: &str, given: &JsValue) -> Result<Move> {
    Ok(read_placement(&value(name, given)?)?)
}

pub fn inputs(given: &JsValue) -> Result<Vec<tetris_core::Input>> {
    Ok(value("inputs", given)?.list("inputs", tetris_binding::input::read)?)
}

pub fn count(name: &str, given: &JsValue, most: i64) -> Result<u64> {
    Ok(value(name, given)?.whole(name, 0, most)?.unsigned_abs())
}

pub fn bytes(name: &str, value: &JsValue) -> Result<Vec<u8>> {
    let view = view_of_bytes(value).ok().flatten();
    let view = view.ok_or_else(|| bad(name, "it must be a Uint8Array or an ArrayBuffer"))?;
    if view.length() as usize > tetris_core::MAX_FILE_LEN {
        Err(bad(name, "it has over 64 MiB"))?;
    }
    Ok(view.to_vec())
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
