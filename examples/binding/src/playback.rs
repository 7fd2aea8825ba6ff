//! Watching a file.

use tetris_core::{Input, Playback, ReadyMode};

use crate::argument::Argument;
use crate::error::Result;
use crate::events::{self, Event};

/// The playback of a game or a match in any of the ready modes, or in none.
pub type AnyPlayback = Playback<Option<ReadyMode>>;

/// How many seats it has. A game alone has one.
pub fn seats(playback: &AnyPlayback) -> usize {
    playback.versus().map_or(1, |versus| versus.seats().len())
}

/// Reads the number of a seat. Nothing is the first.
pub fn read_seat(playback: &AnyPlayback, seat: &Argument) -> Result<usize> {
    let Some(seat) = seat.given() else { return Ok(0) };
    Ok(seat.whole("seat", 0, seats(playback) as i64 - 1)? as usize)
}

/// What happened to a seat in the last step.
pub fn events_of(playback: &AnyPlayback, seat: usize) -> Vec<Event> {
    events::list(playback.playthrough().rules().pieces(), playback.events(seat))
}

/// A list of those for each seat.
pub fn events(playback: &AnyPlayback) -> Vec<Vec<Event>> {
    (0..seats(playback)).map(|seat| events_of(playback, seat)).collect()
}

/// The input of a seat, if the last step was a tick.
pub fn input(playback: &AnyPlayback, seat: &Argument) -> Result<Option<Input>> {
    Ok(playback.input(read_seat(playback, seat)?))
}
