//! A server's check of a file.

use js_sys::Function;
use tetris_binding::{bad, handling, playthrough::read_mode};
use tetris_modes::NamedMode;
use wasm_bindgen::prelude::*;

use crate::arguments::{Bytes, LARGEST_NUMBER, Number, Result, Seed, Text};
use crate::arguments::{bytes, count, optional, read_seed};
use crate::playthrough::Playthrough;
use crate::results::to_js;
use crate::rules::Rules;

/// Plays a file again, to decide whether it is an honest game.
#[wasm_bindgen]
pub struct Verifier(tetris_core::Verifier<Option<NamedMode>>);

#[wasm_bindgen]
impl Verifier {
    /// Demands the game that `new Playthrough` starts from the same arguments, played by keys, with the
    /// handling of the rules and no garbage, for at most 24 hours. Give it the rules that the game was
    /// given: a mode may have changed `play.rules`.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &Rules, seed: &Seed, mode: Option<Text>) -> Result<Verifier> {
        let verifier = tetris_core::Verifier::new(rules.0.clone(), read_seed(seed)?);
        Ok(Self(verifier.with_mode(read_mode(&optional("mode", mode)?)?)))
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
            let edit = to_js(&handling::of_edit(edit));
            allows.call1(&JsValue::UNDEFINED, &edit) == Ok(JsValue::TRUE)
        })))
    }

    /// A verifier that demands exactly this many rows of garbage. When they came is not checked.
    #[wasm_bindgen(js_name = withGarbage)]
    pub fn with_garbage(&self, rows: &Number) -> Result<Verifier> {
        Ok(Self(self.0.clone().with_garbage(count("rows", rows, LARGEST_NUMBER)?)))
    }

    /// A verifier that accepts at most this many ticks, and as many edits.
    #[wasm_bindgen(js_name = withLimit)]
    pub fn with_limit(&self, ticks: &Number) -> Result<Verifier> {
        Ok(Self(self.0.clone().with_limit(count("ticks", ticks, LARGEST_NUMBER)?)))
    }

    /// Gives the game at the end of the file, or throws the reason for refusing it. A game may stop
    /// before it is over, so check `gameOver` if that matters.
    pub fn verify(&self, file: &Bytes) -> Result<Playthrough> {
        Ok(Playthrough(self.0.verify(&bytes("file", file)?)?))
    }
}
