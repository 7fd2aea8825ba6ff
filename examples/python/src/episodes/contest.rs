//! A match of two seats. A learner has the first, and the opponent or another learner the second.

use tetris_bot::{Move, Opponent, Style};
use tetris_core::rand_core::Rng;
use tetris_core::{AnyMatch, Edit, GameOver, Input, Match, Xoshiro};

use super::task::Task;

const TOP_OUT: Edit = Edit::End(GameOver::TopOut);

#[derive(Clone)]
pub struct Contest {
    pub versus: AnyMatch,
    opponent: Option<Opponent>,
    /// For the garbage of the task. Both seats get the same holes.
    holes: [Xoshiro; 2],
}

impl Contest {
    pub fn new(task: &Task, seed: u64) -> Self {
        let versus = Match::new(task.given_rules.clone(), seed, 2);
        let versus = versus.and_then(|versus| versus.with_mode(None));
        Self {
            versus: versus.expect("rules name only a mode that suits them"),
            opponent: task.opponent.map(|level| Opponent::new(level, Style::Attack, seed)),
            holes: [Xoshiro::new(seed.rotate_left(32) ^ 1); 2],
        }
    }

    pub fn tick(&mut self, mut inputs: [Input; 2]) {
        if let Some(opponent) = &mut self.opponent {
            let own = &self.versus.seats()[1];
            inputs[1] = opponent.input(own.rules(), own.game());
        }
        _ = self.versus.tick(&inputs);
    }

    pub fn play(&mut self, moves: [Option<Move>; 2]) {
        let mut edits = moves.map(|chosen| chosen.map(Edit::from));
        if let Some(opponent) = &mut self.opponent {
            let own = &self.versus.seats()[1];
            edits[1] = Some(opponent.choose(own.rules(), own.game()).unwrap_or(TOP_OUT));
        }
        // This is not refused, since a search has found each move.
        _ = self.versus.play(&edits);
    }

    /// In one turn, so that two who are stuck at once draw.
    pub fn top_out(&mut self, is_stuck: [bool; 2]) {
        _ = self.versus.play(&is_stuck.map(|is_stuck| is_stuck.then_some(TOP_OUT)));
    }

    /// A match has no garbage from outside, so that of the task is an edit.
    pub fn add_garbage(&mut self, seat: usize, rows: u32) {
        let width = self.versus.seats()[seat].rules().well().width() as u32;
        let hole = (self.holes[seat].next_u32() % width) as i32;
        // This is refused once the match is over, or more rows wait than any well holds.
        _ = self.versus.edit(seat, Edit::QueueGarbage { rows, hole });
    }
}
