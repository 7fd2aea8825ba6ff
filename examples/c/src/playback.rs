//! Watching a file.

use std::mem::MaybeUninit;

use tetris_binding::bad;
use tetris_binding::playback::{self, AnyPlayback, read_seat};

use crate::events::Events;
use crate::playthrough::Playthrough;
use crate::pointers::{self, give, given};
use crate::status::{Status, status};
use crate::versus::Match;

/// The file of a game or a match while it is watched. It goes by steps: a tick or a turn of whole moves,
/// with the edits that follow it.
pub struct Playback(AnyPlayback);

#[repr(C)]
pub struct PlaybackState {
    /// A game alone has one.
    pub seats: u32,
    /// How many steps the file has.
    pub length: u64,
    /// How many of them have been played.
    pub position: u64,
    /// Whether the next is a whole move. That takes no time, so a viewer waits a little before it.
    pub is_before_move: bool,
}

/// Opens a file of any release, and stands before its first step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_playback_open(
    file: *const u8,
    size: usize,
    playback: Option<&mut MaybeUninit<Box<Playback>>>,
) -> Status {
    status(|| {
        // SAFETY: C passes that many bytes.
        let opened = AnyPlayback::open(unsafe { pointers::file(file, size) }?)?;
        give("playback", playback, Box::new(Playback(opened)))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetris_playback_free(playback: Option<Box<Playback>>) {
    drop(playback);
}

/// Plays one step, and tells whether there was one. It fails where the file is cut short, damaged or untrue.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playback_step(
    playback: Option<&mut Playback>,
    has_played: Option<&mut MaybeUninit<bool>>,
) -> Status {
    status(|| {
        let Playback(playback) = given("playback", playback)?;
        given("has_played", has_played)?.write(playback.step()?);
        Ok(())
    })
}

/// Goes to where this many steps have been played, or as far as the file goes. That is quick, either way,
/// wherever it has been before. If it fails, it stands at the fault in the file.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playback_seek(playback: Option<&mut Playback>, position: u64) -> Status {
    status(|| Ok(given("playback", playback)?.0.seek(position)?))
}

/// Tells how long the file is, and where the playback stands.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playback_state(
    playback: Option<&Playback>,
    state: Option<&mut MaybeUninit<PlaybackState>>,
) -> Status {
    status(|| {
        let Playback(playback) = given("playback", playback)?;
        let now = PlaybackState {
            seats: playback::seats(playback) as u32,
            length: playback.length(),
            position: playback.position(),
            is_before_move: playback.is_before_a_move(),
        };
        give("state", state, now)
    })
}

/// Tells what happened to a seat in the last step.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playback_events(
    playback: Option<&Playback>,
    seat: u32,
    events: Option<&mut MaybeUninit<Events>>,
) -> Status {
    status(|| {
        let Playback(playback) = given("playback", playback)?;
        let seat = read_seat(playback, &seat.into())?;
        give("events", events, Events::of(&playback::events_of(playback, seat)))
    })
}

/// Lends the game of a seat, to draw. Do not free it, and ask again after a step or a seek.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playback_seat(
    playback: Option<&Playback>,
    seat: u32,
    play: Option<&mut MaybeUninit<*const Playthrough>>,
) -> Status {
    status(|| {
        let Playback(playback) = given("playback", playback)?;
        let seat = read_seat(playback, &seat.into())?;
        let found =
            playback.versus().map_or(playback.playthrough(), |versus| &versus.seats()[seat]);
        give("play", play, Playthrough::lend(found))
    })
}

/// Makes a copy of the match so far, if the file is of one.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_playback_match(
    playback: Option<&Playback>,
    versus: Option<&mut MaybeUninit<Box<Match>>>,
) -> Status {
    status(|| {
        let found = given("playback", playback)?.0.versus();
        let found = found.ok_or_else(|| bad("playback", "it is of a game alone"))?;
        give("versus", versus, Box::new(Match(found.clone())))
    })
}
