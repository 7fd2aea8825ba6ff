//! Hints, perfect clears, finesse and reviews.

use tetris_binding::analysis;
use wasm_bindgen::prelude::*;

use crate::arguments::{self, Bytes, Number, Placement, Result, Style, bytes, optional, value};
use crate::playthrough::Playthrough;
use crate::results::to_js;

#[wasm_bindgen]
impl Playthrough {
    /// The next move towards the goal of a puzzle. Without one, it is the first of a perfect clear, or else
    /// the opponent's best. There is none without a piece, or if it finds no way to the goal.
    #[wasm_bindgen(unchecked_return_type = "Placement | undefined")]
    pub fn hint(&self) -> JsValue {
        to_js(&analysis::hint(&self.inner()))
    }

    /// Looks for a perfect clear by the piece, hold and the previews, or by all of a puzzle's queue. It
    /// gives up after this many boards, or else after ten million.
    #[wasm_bindgen(js_name = perfectClear, unchecked_return_type = "PerfectClear")]
    pub fn perfect_clear(&self, nodes: Option<Number>) -> Result<JsValue> {
        let nodes = optional("nodes", nodes)?;
        Ok(to_js(&analysis::perfect_clear(&self.inner(), &nodes)?))
    }

    /// Tries every queue of so many different pieces in place of the game's own, on its board and with its
    /// hold. Each gets the nodes of `perfectClear`.
    #[wasm_bindgen(js_name = perfectClearShare, unchecked_return_type = "Share")]
    pub fn perfect_clear_share(&self, pieces: &Number, nodes: Option<Number>) -> Result<JsValue> {
        let pieces = value("pieces", pieces)?;
        let nodes = optional("nodes", nodes)?;
        Ok(to_js(&analysis::perfect_clear_share(&self.inner(), &pieces, &nodes)?))
    }

    /// The finesse faults of a lock. Call it on a clone from before the lock, with the `lock` event and
    /// what `tick` was given since the lock before. It gives nothing if the piece has no way there.
    #[wasm_bindgen(unchecked_return_type = "Finesse | undefined")]
    pub fn finesse(
        &self,
        #[wasm_bindgen(unchecked_param_type = "{ piece: Piece; spin: Spin }")] lock: &Placement,
        #[wasm_bindgen(unchecked_param_type = "readonly (Input | Button | undefined)[]")]
        inputs: &JsValue,
    ) -> Result<JsValue> {
        let lock = arguments::placement("lock", lock)?;
        let inputs = arguments::inputs(inputs)?;
        Ok(to_js(&analysis::finesse(&self.inner(), lock, &inputs)))
    }

    /// A fumen with a page for each of these moves, from the board as it is.
    pub fn diagram(
        &self,
        #[wasm_bindgen(unchecked_param_type = "readonly Placement[]")] placements: &JsValue,
    ) -> Result<String> {
        let placements = value("placements", placements)?;
        Ok(analysis::diagram(&self.inner(), &placements)?)
    }
}

/// Judges each lock in a file, of seat 0 unless told otherwise. Without a style, each move gets the
/// kinder of the verdicts for attack and for survival. It takes some milliseconds for each piece.
#[wasm_bindgen(unchecked_return_type = "MoveReview[]")]
pub fn review(file: &Bytes, seat: Option<Number>, style: Option<Style>) -> Result<JsValue> {
    let file = bytes("file", file)?;
    Ok(to_js(&analysis::review(&file, &optional("seat", seat)?, &optional("style", style)?)?))
}
