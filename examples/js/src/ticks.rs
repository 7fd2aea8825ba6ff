//! The short way through a tick, which `classes.js` takes. A few small lists of events, such as a fall
//! by one row, come all the time. JavaScript keeps each of those, and is told only which it is.

use tetris_binding::events::number_of_common;
use tetris_binding::playthrough::{bare_tick, last_events};
use tetris_core::Input;
use wasm_bindgen::prelude::*;

use crate::playthrough::Playthrough;
use crate::results::to_js;

const REFUSED: i32 = -2;
const UNCOMMON: i32 = -1;

#[wasm_bindgen]
impl Playthrough {
    /// Plays a tick, and gives the number of its events if they are common. If it is refused, nothing has
    /// happened.
    #[wasm_bindgen(js_name = _quickTick, skip_typescript)]
    pub fn quick_tick(&mut self, bits: u32) -> i32 {
        let (Some(input), Some(play)) = (Input::from_bits(bits), self.unless_seat()) else {
            return REFUSED;
        };
        match bare_tick(play, input) {
            [events] => number_of_common(events).map_or(UNCOMMON, |number| number as i32),
            _ => UNCOMMON,
        }
    }

    /// Those of the last tick.
    #[wasm_bindgen(js_name = _lastEvents, skip_typescript)]
    pub fn last_events(&self) -> JsValue {
        to_js(&last_events(&self.inner()))
    }
}
