//! What drives a game: keys, and real time.

use std::time::Duration;

use serde::Serialize;
use tetris_core::{Button, Input};

use crate::argument::Argument;
use crate::error::{Error, Result, bad};
use crate::words::hyphenated;

/// The buttons of one tick.
#[derive(Serialize)]
pub struct Buttons {
    held: Vec<String>,
    pressed: Vec<String>,
}

impl From<Input> for Buttons {
    fn from(input: Input) -> Self {
        let mut buttons = Self { held: Vec::new(), pressed: Vec::new() };
        for button in Button::ALL {
            if input.is_held(*button) {
                buttons.held.push(hyphenated(button));
            }
            if input.is_pressed(*button) {
                buttons.pressed.push(hyphenated(button));
            }
        }
        buttons
    }
}

/// Reads the keys of a tick: the bits of an input, a button to tap, or nothing.
pub fn read(input: &Argument) -> Result<Input> {
    match *input {
        Argument::Nothing => Ok(Input::NONE),
        Argument::Whole(bits) => from_bits(bits.try_into().map_err(|_| unknown())?),
        Argument::Text(_) => Ok(input.parsed::<Button>("button")?.into()),
        _ => Err(unknown()),
    }
}

#[inline]
pub fn from_bits(bits: u32) -> Result<Input> {
    Input::from_bits(bits).ok_or_else(unknown)
}

fn unknown() -> Error {
    bad("input", "it must be what an InputQueue or an Opponent gave")
}

/// Reads the time that has passed. Below zero it is none, since a system's clock may step back.
pub fn real_time(milliseconds: f64) -> Result<Duration> {
    if milliseconds.is_nan() {
        return Err(bad("time", "it must be a number of milliseconds"));
    }
    Ok(Duration::from_nanos((milliseconds * 1e6).round() as u64))
}
