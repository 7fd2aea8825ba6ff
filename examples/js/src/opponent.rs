//! The opponent of `examples/bot`.

use tetris_bot::{Level, Style};
use tetris_core::Edit;
use wasm_bindgen::prelude::*;

use crate::arguments::{self, Result, one_of, whole};
use crate::pieces::placement_object;
use crate::playthrough::Playthrough;

const STYLES: &[(&str, Style)] =
    &[("attack", Style::Attack), ("survival", Style::Survival), ("score", Style::Score)];

/// A player for any rules, who sees only what a person would.
#[wasm_bindgen]
pub struct Opponent(tetris_bot::Opponent);

#[wasm_bindgen]
impl Opponent {
    /// Levels go from 1, which a beginner beats, to 7. The seed decides its mistakes. Unless told
    /// otherwise it plays for attack.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] level: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Seed")] seed: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Style")] style: &JsValue,
    ) -> Result<Opponent> {
        let level = Level::ALL[whole("level", level, 1, Level::ALL.len() as i64)? as usize - 1];
        let style =
            if style.is_undefined() { Style::Attack } else { one_of("style", style, STYLES)? };
        Ok(Self(tetris_bot::Opponent::new(level, style, arguments::seed(seed)?)))
    }

    /// Its keys for the next tick of this game. Call it once for each tick. It thinks a slice at a time,
    /// so it needs no worker.
    #[wasm_bindgen(unchecked_return_type = "Input")]
    pub fn input(&mut self, play: &Playthrough) -> u32 {
        self.0.input(play.0.rules(), play.0.game()).to_bits()
    }

    /// Its whole move, for a hint or a game by turns. There is none without a piece, or if every move loses.
    #[wasm_bindgen(unchecked_return_type = "Placement | undefined")]
    pub fn choose(&mut self, play: &Playthrough) -> JsValue {
        match self.0.choose(play.0.rules(), play.0.game()) {
            Some(Edit::Play { hold, placement }) => {
                placement_object(play.0.rules().pieces(), hold, placement).into()
            }
            _ => JsValue::UNDEFINED,
        }
    }
}
