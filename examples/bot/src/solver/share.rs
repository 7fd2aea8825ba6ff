//! How many of all queues have a perfect clear.

use alloc::vec::Vec;

use tetris_core::{Kind, Rules};

use super::failures::Failures;
use super::search::{PerfectClear, solve};
use crate::position::{Position, dealt_kinds};

/// How many queues have been tried, and what came of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Share {
    /// Those with a perfect clear.
    pub solved: u64,
    /// Those for which the budget ran out.
    pub undecided: u64,
    /// All so far.
    pub tried: u64,
    /// All that there are.
    pub total: u64,
}

/// Tries every queue of some different pieces. Each item is the count after one more queue, so the last
/// is the result.
///
/// ```
/// use tetris_bot::{Position, Shares};
/// use tetris_core::Rules;
///
/// let board = "######....\n#######...\n########..\n#######...".parse()?;
/// let share = Shares::new(&Rules::GUIDELINE, &Position::new(board, []), 4, 100_000).last().unwrap();
/// assert_eq!((share.solved, share.total), (514, 840));
/// # Ok::<(), tetris_core::ParseBoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Shares<'a> {
    rules: &'a Rules<'a>,
    position: Position,
    /// How many pieces of the position's own come first.
    known: usize,
    pieces: usize,
    nodes: u32,
    failures: Failures,
    share: Share,
}

impl<'a> Shares<'a> {
    /// Each queue has so many pieces, which follow those of the position, and gets a budget of its own.
    /// There is none if the rules deal fewer kinds.
    pub fn new(rules: &'a Rules<'a>, position: &Position, pieces: usize, nodes: u32) -> Self {
        let kinds = dealt_kinds(rules).count();
        let choices = (0..pieces.min(kinds + 1)).map(|taken| (kinds - taken) as u64);
        let share = Share { total: choices.fold(1, u64::saturating_mul), ..Share::default() };
        let known = position.queue.len();
        let position = position.clone();
        Self { rules, position, known, pieces, nodes, failures: Failures::new(), share }
    }

    /// How many queues there are.
    pub fn total(&self) -> u64 {
        self.share.total
    }

    /// The digits of a queue's number choose its kinds, each from those that are left.
    fn deal(&mut self, mut number: u64) {
        let mut left: Vec<Kind> = dealt_kinds(self.rules).collect();
        self.position.queue.truncate(self.known);
        for _ in 0..self.pieces {
            let count = left.len() as u64;
            self.position.queue.push(left.remove((number % count) as usize));
            number /= count;
        }
    }
}

impl Iterator for Shares<'_> {
    type Item = Share;

    fn next(&mut self) -> Option<Share> {
        if self.share.tried == self.share.total {
            return None;
        }
        self.deal(self.share.tried);
        match solve(self.rules, &self.position, self.nodes, &mut self.failures) {
            PerfectClear::Found(_) => self.share.solved += 1,
            PerfectClear::OutOfNodes => self.share.undecided += 1,
            PerfectClear::Impossible => {}
        }
        self.share.tried += 1;
        Some(self.share)
    }
}
