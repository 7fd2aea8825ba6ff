//! A match: starting it, playing it and looking at it.

use serde::Serialize;
use tetris_core::{AnyMatch, Edit, Input, Match, Outcome, OwnedRules};

use crate::argument::Argument;
use crate::error::{Result, refused};
use crate::events::{self, Event};
use crate::numbers::Count;
use crate::pieces::read_placement;
use crate::{edits, handling, playthrough};

/// A new match, in the mode of this name or in none.
pub fn new(rules: &OwnedRules, seed: u64, seats: &Argument, mode: &Argument) -> Result<AnyMatch> {
    Match::starting_as(&playthrough::new(rules, seed, mode)?, read_seats(seats)?).map_err(refused)
}

/// Reads how many seats there are.
pub fn read_seats(seats: &Argument) -> Result<usize> {
    Ok(seats.whole("seats", 2, 100)? as usize)
}

/// Reads the number of a seat.
pub fn read_seat(versus: &AnyMatch, name: &str, seat: &Argument) -> Result<usize> {
    Ok(seat.whole(name, 0, versus.seats().len() as i64 - 1)? as usize)
}

/// Plays a tick with an input for each seat.
pub fn tick(versus: &mut AnyMatch, inputs: &[Input]) -> Result<()> {
    versus.tick(inputs).map_err(refused)
}

/// Plays a turn with a list of placements. A seat that has nothing there does not move.
pub fn play(versus: &mut AnyMatch, placements: &Argument) -> Result<()> {
    let read =
        |given: &Argument| Ok(given.given().map(read_placement).transpose()?.map(Edit::from));
    versus.play(&placements.list("placements", read)?).map_err(refused)
}

/// Makes an edit in one seat, and gives what happened there.
pub fn edit(versus: &mut AnyMatch, seat: &Argument, edit: &Argument) -> Result<Vec<Event>> {
    let seat = read_seat(versus, "seat", seat)?;
    let edit = edits::read(edit, versus.seats()[seat].rules())?;
    versus.edit(seat, edit).map_err(refused)?;
    Ok(events_of(versus, seat))
}

/// What happened to a seat in the last tick, turn or edit.
pub fn events_of(versus: &AnyMatch, seat: usize) -> Vec<Event> {
    events::list(versus.seats()[seat].rules().pieces(), versus.events(seat))
}

/// A list of those for each seat.
pub fn events(versus: &AnyMatch) -> Vec<Vec<Event>> {
    (0..versus.seats().len()).map(|seat| events_of(versus, seat)).collect()
}

/// Sends the attacks of a seat to another.
pub fn aim(versus: &mut AnyMatch, seat: &Argument, target: &Argument) -> Result<()> {
    let seat = read_seat(versus, "seat", seat)?;
    let target = read_seat(versus, "target", target)?;
    versus.aim(seat, target).map_err(refused)
}

/// Takes a seat out.
pub fn forfeit(versus: &mut AnyMatch, seat: &Argument) -> Result<()> {
    versus.forfeit(read_seat(versus, "seat", seat)?).map_err(refused)
}

/// Gives one seat a handling, as [`handling::set`] does.
pub fn set_handling(versus: &mut AnyMatch, seat: &Argument, choices: &Argument) -> Result<()> {
    let seat = read_seat(versus, "seat", seat)?;
    match handling::change(&versus.seats()[seat], choices)? {
        Some(edit) => versus.edit(seat, edit).map_err(refused),
        None => Ok(()),
    }
}

/// The seat that has won, if one has.
pub fn winner(versus: &AnyMatch) -> Option<u32> {
    match versus.outcome()? {
        Outcome::Winner(seat) => Some(seat as u32),
        Outcome::Draw => None,
    }
}

/// How one seat stands.
#[derive(Serialize)]
#[cfg_attr(feature = "javascript", serde(rename_all = "camelCase"))]
pub struct Standing {
    target: u32,
    sent: Count,
    received: Count,
    last_attacker: Option<u32>,
    knock_outs: u32,
    knocked_out_by: Option<u32>,
    has_forfeited: bool,
    place: Option<u32>,
}

pub fn standings(versus: &AnyMatch) -> Vec<Standing> {
    let narrow = |number: usize| number as u32;
    let of_seat = |own: &tetris_core::Standing| Standing {
        target: narrow(own.target),
        sent: Count(own.sent),
        received: Count(own.received),
        last_attacker: own.last_attacker.map(narrow),
        knock_outs: own.knock_outs,
        knocked_out_by: own.knocked_out_by.map(narrow),
        has_forfeited: own.has_forfeited,
        place: own.place.map(narrow),
    };
    versus.standings().iter().map(of_seat).collect()
}

/// In hexadecimal, since not every language has numbers of 64 bits.
pub fn digest(versus: &AnyMatch) -> String {
    format!("{:016x}", versus.digest())
}
