//! From keys and real time to ticks.

use tetris_binding::input::{self, Buttons, real_time};
use wasm_bindgen::prelude::*;

use crate::arguments::{self, Boolean, Button, Number, Result, value};
use crate::playthrough::Playthrough;
use crate::results::to_js;
use crate::rules::Rules;

/// The buttons that are down in an input, and those that went down in its tick.
#[wasm_bindgen(unchecked_return_type = "{ held: Button[]; pressed: Button[] }")]
pub fn buttons(#[wasm_bindgen(unchecked_param_type = "Input")] input: &JsValue) -> Result<JsValue> {
    Ok(to_js(&Buttons::from(input::read(&value("input", input)?)?)))
}

/// The keys between two ticks. It loses no tap and keeps their order. The game does the repeating.
#[wasm_bindgen]
#[derive(Default)]
pub struct InputQueue(tetris_core::InputQueue);

#[wasm_bindgen]
impl InputQueue {
    /// Nothing is held or pressed.
    #[wasm_bindgen(constructor)]
    pub fn new() -> InputQueue {
        Self::default()
    }

    /// Says that a button is down, or up. The system's repeats of a held key make no difference.
    pub fn set(&mut self, button: &Button, down: &Boolean) -> Result<()> {
        let down = value("down", down)?.boolean("down")?;
        arguments::button(button).map(|button| self.0.set(button, down))
    }

    /// Presses a button and lets go of it.
    pub fn tap(&mut self, button: &Button) -> Result<()> {
        arguments::button(button).map(|button| self.0.tap(button))
    }

    /// The input for the next tick of this game.
    #[wasm_bindgen(unchecked_return_type = "Input")]
    pub fn take(&mut self, play: &Playthrough) -> u32 {
        self.0.take(play.inner().rules()).to_bits()
    }
}

/// Turns real time into ticks, so that a game runs at the same speed on any screen.
#[wasm_bindgen]
pub struct Clock(tetris_core::Clock);

#[wasm_bindgen]
impl Clock {
    /// A clock for the ticks of these rules.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &Rules) -> Clock {
        Self(tetris_core::Clock::new(rules.0.get().tick()))
    }

    /// Lets time pass, and gives the number of ticks that are due. After a stall it catches up by at most
    /// a quarter of a second. A time below zero counts as none.
    pub fn advance(&mut self, milliseconds: &Number) -> Result<u32> {
        Ok(self.0.advance(real_time(milliseconds.as_f64().unwrap_or(f64::NAN))?))
    }
}
