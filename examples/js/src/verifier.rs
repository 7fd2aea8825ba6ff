//! A server's check of a file.

use js_sys::Function;
use tetris_modes::NamedMode;
use wasm_bindgen::prelude::*;

use crate::arguments::{self, LARGEST_NUMBER, Result, bad, bytes, whole};
use crate::handling::handling_object;
use crate::playthrough::Playthrough;
use crate::results::{ToJson, object};
use crate::rules::Rules;

/// Plays a file again, to decide whether it is an honest game.
#[wasm_bindgen]
pub struct Verifier(tetris_core::Verifier<Option<NamedMode>>);

#[wasm_bindgen]
impl Verifier {
    /// Demands the game that `new Playthrough` starts from the same arguments, played by keys, with the
    /// handling of the rules and no garbage, for at most 24 hours.
    #[wasm_bindgen(constructor)]
    pub fn new(
        rules: &Rules,
        #[wasm_bindgen(unchecked_param_type = "Seed")] seed: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] mode: &JsValue,
    ) -> Result<Verifier> {
        let verifier = tetris_core::Verifier::new(rules.0.clone(), arguments::seed(seed)?);
        Ok(Self(verifier.with_mode(arguments::mode(mode)?)))
    }

    /// A verifier that also accepts the edits for which `allows` returns `true`. If it throws, the edit
    /// is refused.
    #[wasm_bindgen(js_name = withEdits)]
    pub fn with_edits(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(edit: Edit) => boolean")] allows: JsValue,
    ) -> Result<Verifier> {
        let allows: Function =
            allows.dyn_into().map_err(|_| bad("allows", "it must be a function"))?;
        Ok(Self(self.0.clone().with_edits(move |edit| {
            let handling = if let &tetris_core::Edit::Handling(own) = edit {
                Some(handling_object(own))
            } else {
                None
            };
            let edit = object! { name: edit.name(), handling: handling }.json();
            allows.call1(&JsValue::UNDEFINED, &edit.into()) == Ok(JsValue::TRUE)
        })))
    }

    /// A verifier that demands exactly this many rows of garbage. When they came is not checked.
    #[wasm_bindgen(js_name = withGarbage)]
    pub fn with_garbage(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] rows: &JsValue,
    ) -> Result<Verifier> {
        Ok(Self(self.0.clone().with_garbage(whole("rows", rows, 0, LARGEST_NUMBER)? as u64)))
    }

    /// A verifier that accepts at most this many ticks, and as many edits.
    #[wasm_bindgen(js_name = withLimit)]
    pub fn with_limit(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] ticks: &JsValue,
    ) -> Result<Verifier> {
        Ok(Self(self.0.clone().with_limit(whole("ticks", ticks, 0, LARGEST_NUMBER)? as u64)))
    }

    /// Gives the game at the end of the file, or throws the reason for refusing it. A game may stop
    /// before it is over, so check `gameOver` if that matters.
    pub fn verify(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Bytes")] file: &JsValue,
    ) -> Result<Playthrough> {
        Ok(Playthrough(self.0.verify(&bytes("file", file)?)?))
    }
}
