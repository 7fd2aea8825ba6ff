//! Starting a game, changing it, and looking at it.

use serde::Serialize;
use tetris_core::{
    AnyPlaythrough, Edit, Events, Input, OwnedRules, Phase, Playthrough, Puzzle, ReadyMode, Spin,
};

use crate::argument::Argument;
use crate::error::{Result, bad, refused};
use crate::events::{self, Event};
use crate::numbers::{Count, Millis};
use crate::pieces::{Piece, index_of};
use crate::rules::rows;
use crate::words::hyphenated;

/// Reads the name of a mode, or nothing.
pub fn read_mode(name: &Argument) -> Result<Option<ReadyMode>> {
    name.given().map(|name| name.parsed("mode")).transpose()
}

/// A new game, in the mode of this name or in none.
pub fn new(rules: &OwnedRules, seed: u64, mode: &Argument) -> Result<AnyPlaythrough> {
    Playthrough::new(rules.clone(), seed).with_mode(read_mode(mode)?).map_err(refused)
}

/// A game that starts from a text board or a fumen, with the queue and the hold of a quiz.
pub fn from_board(rules: &OwnedRules, seed: u64, board: &str) -> Result<AnyPlaythrough> {
    let given = rules.in_mode();
    let game = Puzzle::read(&given, board).map_err(|cause| bad("board", cause))?.game(&given, seed);
    Playthrough::from_game(rules.clone(), game, tetris_core::Stats::new(), None).map_err(refused)
}

/// The library's tick, compiled here once for all callers.
#[inline(never)]
pub fn bare_tick(play: &mut AnyPlaythrough, input: Input) -> &[Events] {
    play.tick(input)
}

pub fn tick(play: &mut AnyPlaythrough, input: Input) -> Vec<Event> {
    bare_tick(play, input);
    last_events(play)
}

pub fn edit(play: &mut AnyPlaythrough, edit: Edit) -> Result<Vec<Event>> {
    play.edit(edit).map_err(refused)?;
    Ok(last_events(play))
}

/// What happened in the last tick or edit.
pub fn last_events(play: &AnyPlaythrough) -> Vec<Event> {
    events::list(play.rules().pieces(), play.events())
}

/// A [byte](tetris_core::Tile::to_byte) for each cell on show, row by row from the bottom.
pub fn well(play: &AnyPlaythrough) -> Vec<u8> {
    let view = play.game().view(play.rules());
    let mut tiles = Vec::new();
    for y in 0..rows(play.rules()) {
        tiles.extend((0..play.rules().well().width()).map(|x| view.tile(x, y).to_byte()));
    }
    tiles
}

/// The piece that the player has.
pub fn piece(play: &AnyPlaythrough) -> Option<Piece> {
    play.game().piece().map(|piece| Piece::of(play.rules().pieces(), piece))
}

pub fn previews(play: &AnyPlaythrough) -> Vec<u32> {
    play.game().previews().map(index_of).collect()
}

/// What a bag deals after the previews and before it is refilled, in the order of the set.
pub fn bag(play: &AnyPlaythrough) -> Option<Vec<u32>> {
    let left = play.game().randomizer().left_in_bag()?;
    let mut kinds = Vec::new();
    for kind in play.rules().pieces().kinds() {
        kinds.extend(left.iter().filter(|&&own| own == kind).map(|_| index_of(kind)));
    }
    Some(kinds)
}

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", serde(rename_all = "camelCase"))]
pub struct Streak {
    combo: Option<u32>,
    back_to_back: bool,
    chain: u32,
}

pub fn streak(play: &AnyPlaythrough) -> Streak {
    let streak = play.game().streak();
    Streak { combo: streak.combo(), back_to_back: streak.has_back_to_back(), chain: streak.chain() }
}

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", serde(rename_all = "camelCase"))]
pub struct Progress {
    label: &'static str,
    count: u32,
    goal: Option<u32>,
    next_in: Option<Millis>,
}

/// What the mode counts.
pub fn progress(play: &AnyPlaythrough) -> Option<Progress> {
    let tetris_core::Progress { label, count, goal, next_in, .. } = play.progress()?;
    Some(Progress { label, count, goal, next_in: next_in.map(Millis::from) })
}

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", serde(rename_all = "camelCase"))]
pub struct Stats {
    pieces: Vec<u32>,
    clears: Vec<u32>,
    spins: u32,
    perfect_clears: u32,
    longest_combo: u32,
    attack: Count,
}

/// What has been counted since the start.
pub fn stats(play: &AnyPlaythrough) -> Stats {
    let stats = play.stats();
    Stats {
        pieces: play.rules().pieces().kinds().map(|kind| stats.pieces(kind)).collect(),
        clears: (1..=5).map(|lines| stats.clears(lines)).collect(),
        spins: stats.spins(Spin::Mini).saturating_add(stats.spins(Spin::Full)),
        perfect_clears: stats.perfect_clears(),
        longest_combo: stats.longest_combo(),
        attack: Count(stats.attack().into()),
    }
}

/// How far the clearing of full rows has got, from 0 to 99.
pub fn clear_percent(play: &AnyPlaythrough) -> u32 {
    if let Phase::Clearing { percent, .. } = play.game().phase() { percent } else { 0 }
}

/// Why the game is over.
pub fn game_over(play: &AnyPlaythrough) -> Option<String> {
    if let Phase::Over(reason) = play.game().phase() { Some(hyphenated(&reason)) } else { None }
}
