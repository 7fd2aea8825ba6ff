//! Starting a game, and looking at it.

use tetris_core::{AnyPlaythrough, OwnedRules, Phase, Playthrough, Puzzle, ReadyMode, Spin, Stats};

use crate::error::{Result, bad, refused};
use crate::pieces::piece_map;
use crate::rules::rows;
use crate::value::{Value, hyphenated, map};

/// Reads the name of a mode, or nothing.
pub fn read_mode(name: &Value) -> Result<Option<ReadyMode>> {
    name.given().map(|name| name.parsed("mode")).transpose()
}

/// A new game, in the mode of this name or in none.
pub fn new(rules: &OwnedRules, seed: u64, mode: &Value) -> Result<AnyPlaythrough> {
    Playthrough::new(rules.clone(), seed).with_mode(read_mode(mode)?).map_err(refused)
}

/// A game that starts from a text board or a fumen, with the queue and the hold of a quiz.
pub fn from_board(rules: &OwnedRules, seed: u64, board: &str) -> Result<AnyPlaythrough> {
    let given = rules.in_mode();
    let game = Puzzle::read(&given, board).map_err(|cause| bad("board", cause))?.game(&given, seed);
    Playthrough::from_game(rules.clone(), game, Stats::new(), None).map_err(refused)
}

/// A [byte](tetris_core::Tile::to_byte) for each cell on show, row by row from the bottom.
pub fn well(play: &AnyPlaythrough) -> Vec<u8> {
    let (view, width) = (play.game().view(play.rules()), play.rules().well().width());
    let row = |y| (0..width).map(move |x| view.tile(x, y).to_byte());
    (0..rows(play.rules())).flat_map(row).collect()
}

/// The piece that the player has, or nothing.
pub fn piece(play: &AnyPlaythrough) -> Value {
    play.game().piece().map(|piece| piece_map(play.rules().pieces(), piece)).into()
}

/// What the mode counts, or nothing.
pub fn progress(play: &AnyPlaythrough) -> Value {
    let Some(it) = play.progress() else { return Value::Nothing };
    map! { label: it.label, count: it.count, goal: it.goal, next_in: it.next_in }
}

/// What has been counted since the start.
pub fn stats(play: &AnyPlaythrough) -> Value {
    let stats = play.stats();
    map! {
        pieces: Value::list(play.rules().pieces().kinds().map(|kind| stats.pieces(kind))),
        clears: Value::list((1..=5).map(|lines| stats.clears(lines))),
        spins: stats.spins(Spin::Mini).saturating_add(stats.spins(Spin::Full)),
        perfect_clears: stats.perfect_clears(),
        longest_combo: stats.longest_combo(),
        attack: stats.attack(),
    }
}

/// How far the clearing of full rows has got, from 0 to 99.
pub fn clear_percent(play: &AnyPlaythrough) -> u32 {
    if let Phase::Clearing { percent, .. } = play.game().phase() { percent } else { 0 }
}

/// Why the game is over, or nothing.
pub fn game_over(play: &AnyPlaythrough) -> Value {
    if let Phase::Over(reason) = play.game().phase() { hyphenated(reason) } else { Value::Nothing }
}
