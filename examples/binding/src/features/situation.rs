//! The moves that a player has, and what comes of trying one.

use tetris_bot::Move;
use tetris_core::{AnyPlaythrough, Board, Edit, Game, Rows, Rules, clear_lines, place};

/// A game in which a move is to be chosen.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    /// The rules in force.
    pub rules: &'a Rules<'a>,
    /// The game.
    pub game: &'a Game,
    /// A mode has its say on whether a move loses.
    pub(super) in_mode: Option<&'a AnyPlaythrough>,
}

impl<'a> Situation<'a> {
    /// That of a game without a mode.
    pub fn new(rules: &'a Rules<'a>, game: &'a Game) -> Self {
        Self { rules, game, in_mode: None }
    }

    /// That of a playthrough.
    pub fn of(play: &'a AnyPlaythrough) -> Self {
        Self { rules: play.rules(), game: play.game(), in_mode: play.mode_name().map(|_| play) }
    }

    /// The board that a move leaves before garbage enters or a mode acts, and the rows that it clears.
    pub fn board_after(&self, candidate: Move) -> (Board, Rows) {
        let board = self.game.board();
        let locked = place(self.rules.pieces(), board, candidate.placement.piece());
        let locked = locked.unwrap_or(*board);
        if self.rules.clear_at_lock() { clear_lines(&locked) } else { (locked, Rows::default()) }
    }

    /// A copy of the game after an edit, such as a move, and after all that its mode does then.
    pub fn game_after(&self, edit: Edit) -> Game {
        if let Some(play) = self.in_mode {
            let mut play = play.clone();
            _ = play.edit(edit);
            return *play.game();
        }
        let mut game = *self.game;
        match edit {
            // These spare the search for a path, which matters only to the score.
            Edit::Play { hold: false, placement } => _ = game.lock_at(self.rules, placement),
            Edit::Play { hold: true, placement } => {
                _ = game.hold_and_lock_at(self.rules, placement)
            }
            other => _ = game.edit(self.rules, other),
        }
        game
    }
}
