//! Where ticks come from: keys and real time, or the opponent.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use tetris_binding::{Argument, input::real_time, moves};

use crate::playthrough::{Input, Playthrough};
use crate::pointers::{give, given, optional_text};
use crate::status::{Result, Status, status};

/// What a key does.
#[repr(C)]
#[expect(dead_code, reason = "C passes these as numbers, which may be out of range")]
pub enum Button {
    Left,
    Right,
    SoftDrop,
    /// Takes the piece to the floor, and does not lock it.
    SonicDrop,
    HardDrop,
    Clockwise,
    CounterClockwise,
    HalfTurn,
    Hold,
}

fn read_button(number: u32) -> Result<tetris_core::Button> {
    let index = Argument::from(number).whole("button", 0, Button::Hold as i64)?;
    Ok(tetris_core::Button::ALL[index as usize])
}

/// The keys between two ticks. It loses no tap and keeps their order. The game does the repeating.
pub struct InputQueue(tetris_core::InputQueue);

/// Makes a queue in which nothing is held or pressed.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_input_queue_new(
    keys: Option<&mut MaybeUninit<Box<InputQueue>>>,
) -> Status {
    status(|| give("keys", keys, Box::new(InputQueue(tetris_core::InputQueue::new()))))
}

#[unsafe(no_mangle)]
pub extern "C" fn tetris_input_queue_free(keys: Option<Box<InputQueue>>) {
    drop(keys);
}

/// Says that a `TetrisButton` is down, or up. The system's repeats of a held key make no difference.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_input_queue_set(
    keys: Option<&mut InputQueue>,
    button: u32,
    down: bool,
) -> Status {
    status(|| {
        given("keys", keys)?.0.set(read_button(button)?, down);
        Ok(())
    })
}

/// Presses a `TetrisButton` and lets go of it.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_input_queue_tap(keys: Option<&mut InputQueue>, button: u32) -> Status {
    status(|| {
        given("keys", keys)?.0.tap(read_button(button)?);
        Ok(())
    })
}

/// Gives the input for the next tick of this game.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_input_queue_take(
    keys: Option<&mut InputQueue>,
    play: Option<&Playthrough>,
    input: Option<&mut MaybeUninit<Input>>,
) -> Status {
    status(|| {
        let (keys, play) = (given("keys", keys)?, given("play", play)?);
        given("input", input)?.write(Input { bits: keys.0.take(play.0.rules()).to_bits() });
        Ok(())
    })
}

/// Turns real time into ticks, so that a game runs at the same speed on any screen.
pub struct Clock(tetris_core::Clock);

/// Makes a clock for the ticks of this game.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_clock_new(
    play: Option<&Playthrough>,
    clock: Option<&mut MaybeUninit<Box<Clock>>>,
) -> Status {
    status(|| {
        let tick = given("play", play)?.0.rules().tick();
        give("clock", clock, Box::new(Clock(tetris_core::Clock::new(tick))))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetris_clock_free(clock: Option<Box<Clock>>) {
    drop(clock);
}

/// Lets time pass, and gives the number of ticks that are due. After a stall it catches up by at most a
/// quarter of a second. A time below zero counts as none.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_clock_advance(
    clock: Option<&mut Clock>,
    milliseconds: f64,
    ticks: Option<&mut MaybeUninit<u32>>,
) -> Status {
    status(|| {
        let (clock, time) = (given("clock", clock)?, real_time(milliseconds)?);
        given("ticks", ticks)?.write(clock.0.advance(time));
        Ok(())
    })
}

/// A player for any rules.
pub struct Opponent(pub tetris_bot::Opponent);

/// Makes an opponent of a level from 1 to 7. `style` is `"attack"`, `"survival"` or `"score"`. NULL
/// means attack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_opponent_new(
    level: u32,
    seed: u64,
    style: *const c_char,
    opponent: Option<&mut MaybeUninit<Box<Opponent>>>,
) -> Status {
    status(|| {
        // SAFETY: C passes a text.
        let style = unsafe { optional_text("style", style) }?;
        let new = moves::opponent(&level.into(), seed, &style)?;
        give("opponent", opponent, Box::new(Opponent(new)))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetris_opponent_free(opponent: Option<Box<Opponent>>) {
    drop(opponent);
}

/// Gives its input for the next tick of the game that it plays. Call it once for each tick.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_opponent_input(
    opponent: Option<&mut Opponent>,
    play: Option<&Playthrough>,
    input: Option<&mut MaybeUninit<Input>>,
) -> Status {
    status(|| {
        let (opponent, Playthrough(play)) = (given("opponent", opponent)?, given("play", play)?);
        given("input", input)?
            .write(Input { bits: opponent.0.input(play.rules(), play.game()).to_bits() });
        Ok(())
    })
}
