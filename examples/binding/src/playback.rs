//! Watching a file.

use tetris_core::{Playback, ReadyMode};

use crate::events::event_list;
use crate::value::Value;

/// The playback of a game or a match in any of the ready modes, or in none.
pub type AnyPlayback = Playback<Option<ReadyMode>>;

/// How many seats it has. A game alone has one.
pub fn seats(playback: &AnyPlayback) -> usize {
    playback.versus().map_or(1, |versus| versus.seats().len())
}

/// What happened to a seat in the last step.
pub fn events_of(playback: &AnyPlayback, seat: usize) -> Vec<Value> {
    event_list(playback.playthrough().rules().pieces(), playback.events(seat))
}

/// A list of those for each seat.
pub fn events(playback: &AnyPlayback) -> Value {
    Value::list((0..seats(playback)).map(|seat| Value::List(events_of(playback, seat))))
}
