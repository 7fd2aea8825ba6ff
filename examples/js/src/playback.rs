//! Watching a file.

use tetris_modes::NamedMode;
use wasm_bindgen::prelude::*;

use crate::arguments::{Bytes, Result, bytes};
use crate::playthrough::Playthrough;
use crate::results;

/// The file of a game while it is watched. To trust a result, use a `Verifier`.
#[wasm_bindgen]
pub struct Playback(tetris_core::Playback<Option<NamedMode>>);

#[wasm_bindgen]
impl Playback {
    /// Opens a file, and stands before its first step.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &Bytes) -> Result<Playback> {
        Ok(Self(tetris_core::Playback::open(&bytes("file", file)?)?))
    }

    /// Plays one tick, or makes one edit, which takes no time. At the end it gives nothing. It throws
    /// where the file is cut short, damaged or untrue.
    #[wasm_bindgen(unchecked_return_type = "readonly GameEvent[] | undefined")]
    pub fn advance(&mut self) -> Result<JsValue> {
        let (events, set) = (self.0.advance()?, self.0.playthrough().rules().pieces());
        Ok(events.map_or(JsValue::UNDEFINED, |events| results::events(set, &[events])))
    }

    /// How many ticks have been played.
    #[wasm_bindgen(getter)]
    pub fn ticks(&self) -> f64 {
        self.0.ticks() as f64
    }

    /// A copy of the game so far, to draw.
    pub fn playthrough(&self) -> Playthrough {
        Playthrough(self.0.playthrough().clone())
    }
}
