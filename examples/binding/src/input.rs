//! What drives a game: keys, and real time.

use std::time::Duration;

use tetris_core::{Button, Input};

use crate::error::{Result, bad};
use crate::value::Value;

/// Reads the keys of a tick: the bits of an input, a button to tap, or nothing.
#[inline]
pub fn read_input(input: &Value) -> Result<Input> {
    let input = match *input {
        Value::Nothing => Some(Input::NONE),
        Value::Whole(bits) => bits.try_into().ok().and_then(Input::from_bits),
        Value::Text(_) => Some(input.parsed::<Button>("button")?.into()),
        _ => None,
    };
    input.ok_or_else(|| bad("input", "it must be what an InputQueue or an Opponent gave"))
}

/// Reads the time that has passed. Below zero it is none, since a system's clock may step back.
pub fn real_time(milliseconds: f64) -> Result<Duration> {
    if milliseconds.is_nan() {
        return Err(bad("time", "it must be a number of milliseconds"));
    }
    Ok(Duration::from_nanos((milliseconds * 1e6).round() as u64))
}
