//! The opponent of `examples/bot`.

use tetris_binding::{analysis, moves, pieces};
use wasm_bindgen::prelude::*;

use crate::arguments::{self, Number, Placement, Result, Seed, Style, optional, read_seed, value};
use crate::playthrough::Playthrough;
use crate::results::to_js;

/// A player for any rules, who sees only what a person would.
#[wasm_bindgen]
pub struct Opponent(tetris_bot::Opponent);

#[wasm_bindgen]
impl Opponent {
    /// Levels go from 1, which a beginner beats, to 7. The seed decides its mistakes. Unless told
    /// otherwise it plays for attack.
    #[wasm_bindgen(constructor)]
    pub fn new(level: &Number, seed: &Seed, style: Option<Style>) -> Result<Opponent> {
        let (level, style) = (value("level", level)?, optional("style", style)?);
        Ok(Self(moves::opponent(&level, read_seed(seed)?, &style)?))
    }

    /// Its keys for the next tick of this game. Call it once for each tick. It thinks a slice at a time,
    /// so it needs no worker.
    #[wasm_bindgen(unchecked_return_type = "Input")]
    pub fn input(&mut self, play: &Playthrough) -> u32 {
        let play = play.inner();
        self.0.input(play.rules(), play.game()).to_bits()
    }

    /// Its whole move, for a hint or a game by turns. There is none without a piece, or if every move loses.
    #[wasm_bindgen(unchecked_return_type = "Placement | undefined")]
    pub fn choose(&mut self, play: &Playthrough) -> JsValue {
        let play = play.inner();
        let chosen = moves::choose(&mut self.0, &play);
        to_js(&chosen.map(|chosen| pieces::Placement::of(play.rules().pieces(), chosen)))
    }

    /// Up to so many of the best moves, the best first, each with its value and the play that follows.
    #[wasm_bindgen(unchecked_return_type = "Line[]")]
    pub fn rank(&self, play: &Playthrough, count: &Number) -> Result<JsValue> {
        let count = value("count", count)?;
        Ok(to_js(&analysis::rank(&self.0, &play.inner(), &count)?))
    }

    /// The same for any one move. There is none if that cannot be made, or loses at once.
    #[wasm_bindgen(unchecked_return_type = "Line | undefined")]
    pub fn evaluate(&self, play: &Playthrough, placement: &Placement) -> Result<JsValue> {
        let placement = arguments::placement("placement", placement)?;
        Ok(to_js(&analysis::evaluate(&self.0, &play.inner(), placement)))
    }
}
