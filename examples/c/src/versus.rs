//! A match: starting it, playing it, looking at it and saving it.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::slice;

use tetris_binding::{bad, input, rules, versus};
use tetris_core::AnyMatch;

use crate::events::Events;
use crate::handling::handling_choices;
use crate::playthrough::{Input, Playthrough};
use crate::pointers::{self, give, give_file, given, optional_text, text};
use crate::status::{Status, status};

/// Two to 100 games that send each other garbage. Seats count from 0.
pub struct Match(pub AnyMatch);

#[repr(C)]
pub struct MatchState {
    pub seats: u32,
    /// Whether it has ended. Without a winner, it is then a draw.
    pub is_over: bool,
    /// The last seat standing, or the first to have met the goal, or -1.
    pub winner: i32,
    pub ticks: u64,
    /// A hash of every game and standing, which is the same in every language. Peers compare it.
    pub digest: u64,
}

/// How one seat stands. Where there is no such seat, a field is -1.
#[repr(C)]
pub struct Standing {
    /// The seat that its attacks go to.
    pub target: i32,
    pub last_attacker: i32,
    pub knocked_out_by: i32,
    pub knock_outs: u32,
    /// Rows of garbage, after cancelling.
    pub sent: u64,
    pub received: u64,
    /// From 1, once it is out or the match is over, and else 0. Seats that tie have the same.
    pub place: u32,
    pub has_forfeited: bool,
}

fn seat_or_none(seat: Option<usize>) -> i32 {
    seat.map_or(-1, |seat| seat as i32)
}

/// Starts a match. The other arguments are as for `tetris_playthrough_new`, and hold for every seat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_match_new(
    rules: *const c_char,
    seed: u64,
    seats: u32,
    mode: *const c_char,
    versus: Option<&mut MaybeUninit<Box<Match>>>,
) -> Status {
    status(|| {
        // SAFETY: C passes texts.
        let (rules, mode) = unsafe { (text("rules", rules)?, optional_text("mode", mode)?) };
        let new = versus::new(&rules::read(&rules)?, seed, &seats.into(), &mode)?;
        give("versus", versus, Box::new(Match(new)))
    })
}

/// Goes on from the file of a match. Only `tetris_verify_match` can tell whether it is true.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_match_load(
    file: *const u8,
    size: usize,
    versus: Option<&mut MaybeUninit<Box<Match>>>,
) -> Status {
    status(|| {
        // SAFETY: C passes that many bytes.
        let loaded = AnyMatch::load(unsafe { pointers::file(file, size) }?)?;
        give("versus", versus, Box::new(Match(loaded)))
    })
}

/// Makes it the next round: the new match of this seed, with the same rules, mode and handlings.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_match_restart(versus: Option<&mut Match>, seed: u64) -> Status {
    status(|| {
        let Match(versus) = given("versus", versus)?;
        *versus = versus.restarted(seed).map_err(|cause| Status::BadArgument.because(cause))?;
        Ok(())
    })
}

/// Makes a copy, for rollback. It costs as little after an hour as at the start.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_match_clone(
    versus: Option<&Match>,
    copy: Option<&mut MaybeUninit<Box<Match>>>,
) -> Status {
    status(|| give("copy", copy, Box::new(Match(given("versus", versus)?.0.clone()))))
}

#[unsafe(no_mangle)]
pub extern "C" fn tetris_match_free(versus: Option<Box<Match>>) {
    drop(versus);
}

/// Writes the file of the whole match, as `tetris_playthrough_save` does that of a game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_match_save(
    versus: Option<&Match>,
    buffer: *mut u8,
    capacity: usize,
    size: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: C passes a buffer of that capacity.
    status(|| unsafe { give_file(buffer, capacity, size, &given("versus", versus)?.0.save()?) })
}

/// Plays one tick with an input for each seat, and then lets the attacks cross. Once the match is over it
/// does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_match_tick(
    versus: Option<&mut Match>,
    inputs: *const Input,
    count: usize,
) -> Status {
    status(|| {
        let Match(versus) = given("versus", versus)?;
        given("inputs", (!inputs.is_null()).then_some(()))?;
        if count != versus.seats().len() {
            return Err(bad("count", "there must be an input for each seat").into());
        }
        // SAFETY: C passes that many inputs.
        let inputs = unsafe { slice::from_raw_parts(inputs, count) };
        let inputs = inputs.iter().map(|input| input::from_bits(input.bits));
        Ok(versus::tick(versus, &inputs.collect::<Result<Vec<_>, _>>()?)?)
    })
}

/// Tells what happened to a seat in the last tick or turn.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_match_events(
    versus: Option<&Match>,
    seat: u32,
    events: Option<&mut MaybeUninit<Events>>,
) -> Status {
    status(|| {
        let Match(versus) = given("versus", versus)?;
        let seat = versus::read_seat(versus, "seat", &seat.into())?;
        give("events", events, Events::of(&versus::events_of(versus, seat)))
    })
}

/// Lends the game of a seat, to draw or to show to an opponent. Do not free it, and ask again after any
/// call that changes the match.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_match_seat(
    versus: Option<&Match>,
    seat: u32,
    play: Option<&mut MaybeUninit<*const Playthrough>>,
) -> Status {
    status(|| {
        let Match(versus) = given("versus", versus)?;
        let seat = versus::read_seat(versus, "seat", &seat.into())?;
        give("play", play, Playthrough::lend(&versus.seats()[seat]))
    })
}

/// Tells how far the match is, and who has won.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_match_state(
    versus: Option<&Match>,
    state: Option<&mut MaybeUninit<MatchState>>,
) -> Status {
    status(|| {
        let Match(versus) = given("versus", versus)?;
        let now = MatchState {
            seats: versus.seats().len() as u32,
            is_over: versus.outcome().is_some(),
            winner: versus::winner(versus).map_or(-1, |seat| seat as i32),
            ticks: versus.ticks(),
            digest: versus.digest(),
        };
        give("state", state, now)
    })
}

/// Tells how a seat stands.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_match_standing(
    versus: Option<&Match>,
    seat: u32,
    standing: Option<&mut MaybeUninit<Standing>>,
) -> Status {
    status(|| {
        let Match(versus) = given("versus", versus)?;
        let own = versus.standings()[versus::read_seat(versus, "seat", &seat.into())?];
        let now = Standing {
            target: own.target as i32,
            last_attacker: seat_or_none(own.last_attacker),
            knocked_out_by: seat_or_none(own.knocked_out_by),
            knock_outs: own.knock_outs,
            sent: own.sent,
            received: own.received,
            place: own.place.unwrap_or(0) as u32,
            has_forfeited: own.has_forfeited,
        };
        give("standing", standing, now)
    })
}

/// Sends this seat's attacks to the target, until that is out. At first each aims at the next.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_match_aim(versus: Option<&mut Match>, seat: u32, target: u32) -> Status {
    status(|| Ok(versus::aim(&mut given("versus", versus)?.0, &seat.into(), &target.into())?))
}

/// Takes a seat out, such as when its player has left.
#[unsafe(no_mangle)]
pub extern "C" fn tetris_match_forfeit(versus: Option<&mut Match>, seat: u32) -> Status {
    status(|| Ok(versus::forfeit(&mut given("versus", versus)?.0, &seat.into())?))
}

/// Gives a seat that is in play a handling, as `tetris_playthrough_set_handling` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetris_match_set_handling(
    versus: Option<&mut Match>,
    seat: u32,
    das: *const c_char,
    arr: *const c_char,
    sdf: *const c_char,
) -> Status {
    status(|| {
        // SAFETY: C passes texts.
        let choices = unsafe { handling_choices([das, arr, sdf]) }?;
        Ok(versus::set_handling(&mut given("versus", versus)?.0, &seat.into(), &choices)?)
    })
}
