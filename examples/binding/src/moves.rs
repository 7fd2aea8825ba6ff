//! Playing by whole pieces, and the opponent.

use tetris_bot::{Level, Move, Opponent, Style};
use tetris_core::{
    AnyPlaythrough, Button, Edit, Game, PieceSet, Placement, PlayError, Press, Rules, Search,
};

use crate::error::{Result, bad, refused};
use crate::events::event_list;
use crate::pieces::{SPINS, piece_map, read_piece};
use crate::value::{Value, Words, hyphenated, map, word_for};

const STYLES: &Words<Style> =
    &[("attack", Style::Attack), ("survival", Style::Survival), ("score", Style::Score)];

/// The search for the piece in play, and the one for the piece that hold would bring. With each comes
/// whether it needs hold.
#[inline]
pub fn searches(rules: &Rules<'_>, game: &Game) -> impl Iterator<Item = (bool, Search)> + use<> {
    let own = game.piece().map(|piece| (false, rules.search(piece)));
    let other = own.and(game.search_after_hold(rules)).map(|search| (true, search));
    own.into_iter().chain(other).map(|(hold, search)| (hold, search.with_spins(true)))
}

/// Every whole move, in the order of the [`searches`].
pub fn placements(play: &AnyPlaythrough) -> Value {
    let (set, board) = (play.rules().pieces(), play.game().board());
    Value::list(searches(play.rules(), play.game()).flat_map(|(hold, search)| {
        let found = tetris_core::placements(set, board, search).into_iter();
        found.map(move |placement| placement_map(set, hold, placement))
    }))
}

/// The fewest taps that make a move. Where the piece must fall a row by itself, there is no button.
pub fn path(play: &AnyPlaythrough, placement: &Value) -> Result<Value> {
    let Move { hold, placement } = read_placement(placement)?;
    let (rules, game) = (play.rules(), play.game());
    let cause = if game.piece().is_some() { PlayError::CannotHold } else { PlayError::NoPiece };
    let (_, search) = searches(rules, game).nth(hold.into()).ok_or_else(|| refused(cause))?;
    let path =
        tetris_core::path(rules.pieces(), game.board(), search, placement).map_err(refused)?;
    let presses = hold.then_some(Press::Tap(Button::Hold)).into_iter().chain(path.presses());
    Ok(Value::list(presses.map(|press| match press {
        Press::Tap(button) => hyphenated(button),
        _ => Value::Nothing,
    })))
}

/// Makes a move at once, and gives its events.
pub fn play(play: &mut AnyPlaythrough, placement: &Value) -> Result<Value> {
    let events = play.edit(read_move(placement)?).map_err(refused)?.to_vec();
    Ok(Value::List(event_list(play.rules().pieces(), &events)))
}

/// Reads a level of the opponent, which counts from 1.
pub fn read_level(name: &str, level: &Value) -> Result<Level> {
    Ok(Level::ALL[level.whole(name, 1, Level::ALL.len() as i64)? as usize - 1])
}

/// An opponent. Without a style it plays for attack.
pub fn opponent(level: &Value, seed: u64, style: &Value) -> Result<Opponent> {
    let level = read_level("level", level)?;
    Ok(Opponent::new(level, read_style(style)?.unwrap_or(Style::Attack), seed))
}

pub(crate) fn read_style(style: &Value) -> Result<Option<Style>> {
    style.given().map(|style| style.one_of("style", STYLES)).transpose()
}

/// The opponent's move, if it has one.
pub fn choose(opponent: &mut Opponent, play: &AnyPlaythrough) -> Value {
    let Some(Edit::Play { hold, placement }) = opponent.choose(play.rules(), play.game()) else {
        return Value::Nothing;
    };
    placement_map(play.rules().pieces(), hold, placement)
}

pub(crate) fn placement_map(set: &PieceSet<'_>, hold: bool, placement: Placement) -> Value {
    let (piece, spin) = (piece_map(set, placement.piece()), word_for(placement.spin(), SPINS));
    map! { hold: hold, piece: piece, spin: spin }
}

pub(crate) fn read_move(value: &Value) -> Result<Edit> {
    read_placement(value).map(Edit::from)
}

pub(crate) fn read_placement(value: &Value) -> Result<Move> {
    if !matches!(value, Value::Map(_)) {
        return Err(bad("placement", "it must be one that `placements` or `choose` gave"));
    }
    // The event of a lock will do too, which has no word on hold.
    let hold = value.get("hold").given().map_or(Ok(false), |hold| hold.boolean("hold"))?;
    let piece = read_piece(value.get("piece"))?;
    let spin = value.get("spin").one_of("spin", SPINS)?;
    Ok(Move { hold, placement: Placement::new(piece).with_spin(spin) })
}
