//! A match: starting it, playing it and looking at it.

use tetris_core::{AnyMatch, Edit, Match, Outcome, OwnedRules};

use crate::error::{Result, bad, refused};
use crate::events::event_list;
use crate::input::read_input;
use crate::moves::read_move;
use crate::value::{Value, map};
use crate::{handling, playthrough};

/// A new match, in the mode of this name or in none.
pub fn new(rules: &OwnedRules, seed: u64, seats: &Value, mode: &Value) -> Result<AnyMatch> {
    Match::starting_as(&playthrough::new(rules, seed, mode)?, read_seats(seats)?).map_err(refused)
}

/// Reads how many seats there are.
pub fn read_seats(seats: &Value) -> Result<usize> {
    Ok(seats.whole("seats", 2, 100)? as usize)
}

/// Reads the number of a seat.
pub fn read_seat(versus: &AnyMatch, name: &str, seat: &Value) -> Result<usize> {
    Ok(seat.whole(name, 0, versus.seats().len() as i64 - 1)? as usize)
}

/// Plays a tick with a list of inputs.
pub fn tick(versus: &mut AnyMatch, inputs: &Value) -> Result<()> {
    let mut keys = Vec::new();
    for input in read_list("inputs", inputs)? {
        keys.push(read_input(input)?);
    }
    versus.tick(&keys).map_err(refused)
}

/// Plays a turn with a list of placements. A seat that has nothing there does not move.
pub fn play(versus: &mut AnyMatch, placements: &Value) -> Result<()> {
    let mut moves = Vec::new();
    for placement in read_list("placements", placements)? {
        moves.push(placement.given().map(read_move).transpose()?);
    }
    versus.play(&moves).map_err(refused)
}

/// What happened to a seat in the last tick or turn.
pub fn events_of(versus: &AnyMatch, seat: usize) -> Vec<Value> {
    event_list(versus.seats()[seat].rules().pieces(), versus.events(seat))
}

/// A list of those for each seat.
pub fn events(versus: &AnyMatch) -> Value {
    Value::list((0..versus.seats().len()).map(|seat| Value::List(events_of(versus, seat))))
}

/// Sends the attacks of a seat to another.
pub fn aim(versus: &mut AnyMatch, seat: &Value, target: &Value) -> Result<()> {
    let seat = read_seat(versus, "seat", seat)?;
    let target = read_seat(versus, "target", target)?;
    versus.aim(seat, target).map_err(refused)
}

/// Takes a seat out.
pub fn forfeit(versus: &mut AnyMatch, seat: &Value) -> Result<()> {
    versus.forfeit(read_seat(versus, "seat", seat)?).map_err(refused)
}

/// Gives one seat a handling, as [`handling::set`] does.
pub fn set_handling(versus: &mut AnyMatch, seat: &Value, choices: &Value) -> Result<()> {
    let seat = read_seat(versus, "seat", seat)?;
    match handling::change(&versus.seats()[seat], choices)? {
        Some(own) => versus.edit(seat, Edit::Handling(own)).map_err(refused),
        None => Ok(()),
    }
}

/// The seat that has won, if one has.
pub fn winner(versus: &AnyMatch) -> Option<usize> {
    match versus.outcome()? {
        Outcome::Winner(seat) => Some(seat),
        Outcome::Draw => None,
    }
}

/// How each seat stands.
pub fn standings(versus: &AnyMatch) -> Value {
    Value::list(versus.standings().iter().map(|it| {
        map! {
            target: it.target,
            sent: it.sent,
            received: it.received,
            last_attacker: it.last_attacker,
            knock_outs: it.knock_outs,
            knocked_out_by: it.knocked_out_by,
            has_forfeited: it.has_forfeited,
            place: it.place,
        }
    }))
}

/// In hexadecimal, since not every language has numbers of 64 bits.
pub fn digest(versus: &AnyMatch) -> String {
    format!("{:016x}", versus.digest())
}

fn read_list<'a>(name: &str, list: &'a Value) -> Result<&'a [Value]> {
    match list {
        Value::List(items) => Ok(items),
        _ => Err(bad(name, "it must be a list with an item for each seat")),
    }
}
