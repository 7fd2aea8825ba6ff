//! Watching a file.

use tetris_binding::rules;
use tetris_core::ReadyMode;
use wasm_bindgen::prelude::*;

use crate::arguments::{Bytes, Result, Text, bytes, optional};
use crate::playthrough::Playthrough;
use crate::results;

/// The file of a game while it is watched. To trust a result, use a `Verifier`.
#[wasm_bindgen]
pub struct Playback(tetris_core::Playback<Option<ReadyMode>>);

#[wasm_bindgen]
impl Playback {
    /// Opens a file of any release, and stands before its first step. `rules` is as in `Playthrough.load`.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &Bytes, rules: Option<Text>) -> Result<Playback> {
        let file = bytes("file", file)?;
        Ok(Self(match rules::read_optional(&optional("rules", rules)?)? {
            Some(rules) => tetris_core::Playback::open_under(rules.get(), &file)?,
            None => tetris_core::Playback::open(&file)?,
        }))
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
