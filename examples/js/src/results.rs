//! Results as plain objects and arrays.

use std::cell::RefCell;

use js_sys::{Array, JSON, Object};
use tetris_binding::{Value, event_list};
use tetris_core::{Events, PieceSet};
use wasm_bindgen::{JsCast, JsValue};

/// Objects cross as JSON text, which is faster than a call into JavaScript for each property.
pub fn to_js(value: &Value) -> JsValue {
    match *value {
        Value::Nothing => JsValue::UNDEFINED,
        Value::Whole(number) => (number as f64).into(),
        _ => {
            let mut json = String::with_capacity(256);
            value.write(&mut json, write_key);
            JSON::parse(&json).unwrap_or_default()
        }
    }
}

/// In camel case.
fn write_key(to: &mut String, key: &str) {
    let mut letters = key.chars();
    to.push('"');
    while let Some(letter) = letters.next() {
        let capital = (letter == '_').then(|| letters.next()).flatten();
        to.push(capital.map_or(letter, |capital| capital.to_ascii_uppercase()));
    }
    to.push_str("\":");
}

/// A few small lists, such as a fall by one row, come all the time. Each is parsed once, and frozen.
pub fn events(set: &PieceSet<'_>, all: &[Events]) -> JsValue {
    const MOST: usize = 64;
    thread_local!(static KNOWN: RefCell<Vec<(Value, JsValue)>> = const { RefCell::new(Vec::new()) });
    let list = Value::List(event_list(set, all));
    let is_small =
        |it: &Events| it.lock().is_none() && it.line_clear().is_none() && it.collapsed().is_empty();
    if !matches!(all, [events] if is_small(events)) {
        return to_js(&list);
    }
    KNOWN.with_borrow_mut(|known| {
        if let Some((_, parsed)) = known.iter().find(|(own, _)| *own == list) {
            return parsed.clone();
        }
        let parsed = to_js(&list);
        if known.len() < MOST {
            let objects = Array::from(&parsed).into_iter().chain([parsed.clone()]);
            objects.for_each(|object| _ = Object::freeze(object.unchecked_ref::<Object>()));
            known.push((list, parsed.clone()));
        }
        parsed
    })
}

/// Gives a class read-only properties. Each has its name, its type, and its value for `$it`, which
/// the method `inner` gives.
macro_rules! properties {
    ($class:ident, |$it:ident| $($(#[$doc:meta])* $name:ident: $type:literal = $value:expr,)+) => {
        #[wasm_bindgen]
        #[allow(non_snake_case)]
        impl $class {$(
            $(#[$doc])*
            #[wasm_bindgen(getter, unchecked_return_type = $type)]
            pub fn $name(&self) -> JsValue {
                let $it = &*self.inner();
                $crate::results::to_js(&$value.into())
            }
        )+}
    };
}
pub(crate) use properties;
