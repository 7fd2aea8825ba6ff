//! The whole moves that a learner has now. They are found once, and serve the observation and the step.

use tetris_binding::features::{Features, LOSES, Situation};
use tetris_binding::moves;
use tetris_bot::Move;

use super::task::{Control, Task};

#[derive(Clone, Default)]
pub struct Candidates {
    moves: Vec<Move>,
    /// In the classic game, the action of each move. Otherwise this is empty, and an action is an index.
    actions: Vec<usize>,
}

impl Candidates {
    pub fn clear(&mut self) {
        self.moves.clear();
        self.actions.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    pub fn find(&mut self, task: &Task, situation: &Situation<'_>) {
        self.clear();
        if let Control::Classic(drops) = &task.control {
            drops.visit(situation, |action, candidate| {
                self.actions.push(action);
                self.moves.push(candidate);
            });
        } else {
            moves::list(situation.rules, situation.game, &mut self.moves);
            self.moves.truncate(task.actions);
        }
    }

    /// Each action and its move.
    pub fn iter(&self) -> impl Iterator<Item = (usize, Move)> {
        self.moves.iter().enumerate().map(|(index, &candidate)| (self.action(index), candidate))
    }

    /// The move of an action, unless the mask rules that out.
    pub fn get(&self, action: usize) -> Option<Move> {
        if self.actions.is_empty() {
            return self.moves.get(action).copied();
        }
        self.actions.binary_search(&action).ok().map(|index| self.moves[index])
    }

    /// The move that is made for an action that is ruled out, since not every learner heeds a mask.
    pub fn substitute(&self, action: usize) -> Option<Move> {
        action.checked_rem(self.moves.len()).map(|index| self.moves[index])
    }

    /// Sets the mask to 1 for each action that has a move.
    pub fn mark(&self, mask: &mut [i8]) {
        if self.actions.is_empty() {
            mask[..self.moves.len()].fill(1);
        }
        for &action in &self.actions {
            mask[action] = 1;
        }
    }

    /// Fills the row of each action that has a move.
    pub fn describe(&self, task: &Task, situation: &Situation<'_>, rows: &mut [Features]) {
        task.describer.describe(situation, &self.moves, |index, features| {
            rows[self.action(index)] = features;
        });
        if let Control::Classic(drops) = &task.control {
            for (action, candidate) in self.iter() {
                if drops.is_fatal(situation, candidate, &rows[action]) {
                    rows[action][LOSES] = 1;
                }
            }
        }
    }

    #[inline]
    fn action(&self, index: usize) -> usize {
        self.actions.get(index).copied().unwrap_or(index)
    }
}
