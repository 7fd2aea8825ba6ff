//! Playing by whole pieces, and the opponent.

use tetris_bot::{Level, Move, Opponent, Style};
use tetris_core::{AnyPlaythrough, Button, Edit, Game, PlayError, Press, Rules, Search};

use crate::argument::Argument;
use crate::error::{Result, refused};
use crate::pieces::Placement;
use crate::words::{STYLES, hyphenated};

/// The search for the piece in play, and the one for the piece that hold would bring. With each comes
/// whether it needs hold.
#[inline]
pub fn searches(rules: &Rules<'_>, game: &Game) -> impl Iterator<Item = (bool, Search)> + use<> {
    let own = game.piece().map(|piece| (false, rules.search(piece)));
    let other = own.and(game.search_after_hold(rules)).map(|search| (true, search));
    own.into_iter().chain(other).map(|(hold, search)| (hold, search.with_spins(true)))
}

/// Adds every whole move to a list, in the order of the [`searches`].
pub fn list(rules: &Rules<'_>, game: &Game, moves: &mut Vec<Move>) {
    for (hold, search) in searches(rules, game) {
        let found = tetris_core::placements(rules.pieces(), game.board(), search);
        found.iter().for_each(|placement| moves.push(Move { hold, placement }));
    }
}

pub fn all(play: &AnyPlaythrough) -> Vec<Move> {
    let mut moves = Vec::new();
    list(play.rules(), play.game(), &mut moves);
    moves
}

pub fn placements(play: &AnyPlaythrough) -> Vec<Placement> {
    Placement::list(play.rules().pieces(), &all(play))
}

/// Where among [`all`] a lock is. Those have only one of the orientations in which a piece covers the
/// same cells.
pub fn index_of(play: &AnyPlaythrough, lock: Move) -> Option<u32> {
    let set = play.rules().pieces();
    let locked = lock.placement.piece();
    let mut found = None;
    for (index, own) in (0..).zip(all(play)) {
        let piece = own.placement.piece();
        let is_same = piece.kind() == locked.kind() && set.cells(piece).eq(set.cells(locked));
        if !is_same || (lock.hold && !own.hold) {
            continue;
        }
        if own.placement.spin() == lock.placement.spin() {
            return Some(index);
        }
        found = found.or(Some(index));
    }
    found
}

/// The fewest taps that make a move. Where the piece must fall a row by itself, there is no button.
pub fn path(play: &AnyPlaythrough, Move { hold, placement }: Move) -> Result<Vec<Option<String>>> {
    let rules = play.rules();
    let game = play.game();
    let cause = if game.piece().is_some() { PlayError::CannotHold } else { PlayError::NoPiece };
    let (_, search) = searches(rules, game).nth(hold.into()).ok_or_else(|| refused(cause))?;
    let path =
        tetris_core::path(rules.pieces(), game.board(), search, placement).map_err(refused)?;
    let mut taps = Vec::new();
    if hold {
        taps.push(Some(hyphenated(&Button::Hold)));
    }
    for press in path.presses() {
        taps.push(if let Press::Tap(button) = press { Some(hyphenated(&button)) } else { None });
    }
    Ok(taps)
}

/// Reads a level of the opponent, which counts from 1.
pub fn read_level(name: &str, level: &Argument) -> Result<Level> {
    Ok(Level::ALL[level.whole(name, 1, Level::ALL.len() as i64)? as usize - 1])
}

/// An opponent. Without a style it plays for attack.
pub fn opponent(level: &Argument, seed: u64, style: &Argument) -> Result<Opponent> {
    let level = read_level("level", level)?;
    Ok(Opponent::new(level, read_style(style)?.unwrap_or(Style::Attack), seed))
}

pub(crate) fn read_style(style: &Argument) -> Result<Option<Style>> {
    style.given().map(|style| style.one_of("style", STYLES)).transpose()
}

/// The opponent's move, if it has one.
pub fn choose(opponent: &mut Opponent, play: &AnyPlaythrough) -> Option<Move> {
    match opponent.choose(play.rules(), play.game())? {
        Edit::Play { hold, placement } => Some(Move { hold, placement }),
        _ => None,
    }
}
