//! Results as plain objects and arrays.

use serde::Serialize;
use wasm_bindgen::JsValue;

pub fn to_js(result: &impl Serialize) -> JsValue {
    // It fails only for a number of 64 bits, and those are each a `Count`.
    serde_wasm_bindgen::to_value(result).unwrap_or_default()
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
                $crate::results::to_js(&($value))
            }
        )+}
    };
}
pub(crate) use properties;
