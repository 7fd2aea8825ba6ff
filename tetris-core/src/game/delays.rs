//! The time between two pieces: the line clear delay, and then the entry delay (ARE).

use super::early_input::Early;
use crate::input::Input;
use crate::pieces::Piece;
use crate::rules::{Correction, Rules};
use crate::scoring::entry;
use crate::time::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wait {
    /// Time since the delay that is running began.
    pub passed: Span,
    /// `None` once the rows are gone, or if there were none.
    pub clear_delay: Option<Span>,
    pub are: Span,
    pub buffered: Early,
}

impl Wait {
    /// The delays after a piece has locked at the game time `now`.
    pub fn new(rules: &Rules<'_>, level: u32, locked: Piece, clears: bool, now: Span) -> Self {
        // One above the bottom of the box is the row of the NES's pivot.
        let by_row = entry(rules.are_by_row, (locked.y() + 1).max(0) as u32);
        let comes_first =
            clears && !rules.clear_beat.is_zero() && rules.has(Correction::RowDelayBeforeClear);
        let (before, after) = if comes_first { (by_row, Span::ZERO) } else { (Span::ZERO, by_row) };
        Self {
            passed: Span::ZERO,
            clear_delay: clears.then(|| before.plus(clear_delay(rules, level, now.plus(before)))),
            are: rules.delays_at(level).entry.plus(after),
            buffered: Early::default(),
        }
    }

    /// Starts over with a line clear, for rows that an edit has scored.
    pub fn start_clear(&mut self, rules: &Rules<'_>, level: u32, now: Span) {
        (self.passed, self.clear_delay) = (Span::ZERO, Some(clear_delay(rules, level, now)));
    }

    pub fn pass_tick(&mut self, rules: &Rules<'_>, input: Input) {
        self.buffered.buffer(rules, input);
        self.passed = self.passed.plus(rules.tick);
    }

    /// Makes both delays run out at once.
    pub fn skip(&mut self) {
        (self.clear_delay, self.are) = (self.clear_delay.and(Some(Span::ZERO)), Span::ZERO);
    }

    /// Goes on to ARE if the line clear delay has just run out, and says whether it has.
    pub fn end_clear_delay(&mut self) -> bool {
        let ended = self.clear_delay.take_if(|delay| self.passed >= *delay);
        self.passed = self.passed.minus(ended.unwrap_or_default());
        ended.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.clear_delay.is_none() && self.passed >= self.are
    }
}

/// How long a line clear takes that starts at this game time.
fn clear_delay(rules: &Rules<'_>, level: u32, start: Span) -> Span {
    let delay = rules.delays_at(level).clear;
    delay.plus(start.plus(delay).until_multiple_of(rules.clear_beat))
}
