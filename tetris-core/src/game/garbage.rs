//! Garbage: how it waits, is cancelled, and enters the field.

use super::events::Events;
use super::phase::GameOver;
use super::travel::Travel;
use crate::board::{Board, Field};
use crate::randomizer::{Xoshiro, another_below, below};
use crate::rules::Rules;

/// An attack that waits to enter, or what is left of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PendingAttack {
    /// How many rows it has.
    pub rows: u32,
    /// The column of its hole, if an [edit](crate::Edit::QueueGarbage) gave one. Otherwise that is
    /// drawn as it enters.
    pub hole: Option<i32>,
}

/// Rows that wait, oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GarbageQueue {
    pub pending: u32,
    /// Bit `n` is set if waiting row `n` starts an attack. Later attacks join the one before.
    pub starts: u64,
    pub given: GivenHoles,
    pub travel: Travel,
    /// The hole of the row that entered last.
    pub hole: u8,
    pub generator: Xoshiro,
    /// It stays zero under rules without an opener phase.
    pub sent_in_opener: u16,
}

/// For each of the first 64 waiting rows, one more than the column of its hole, or zero for a hole
/// that is yet to be drawn. Word `i` has bit `i` of each number, so they shift as `starts` does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct GivenHoles(pub [u64; 4]);

impl GivenHoles {
    pub fn of(&self, row: u32) -> Option<u8> {
        let bit = |word: &u64| (word.unbounded_shr(row) & 1) as u8;
        self.0.iter().rev().fold(0, |number, word| number << 1 | bit(word)).checked_sub(1)
    }

    fn remove(&mut self, rows: u32) {
        self.0.iter_mut().for_each(|word| *word = word.unbounded_shr(rows));
    }
}

impl GarbageQueue {
    pub fn new(seed: u64) -> Self {
        // Keeps the holes apart from the pieces that the same seed deals.
        const STREAM: u64 = u64::from_be_bytes(*b"garbage.");
        let (given, generator) = (GivenHoles::default(), Xoshiro::new(seed ^ STREAM));
        Self {
            pending: 0,
            starts: 0,
            given,
            travel: Travel::default(),
            hole: 0,
            generator,
            sent_in_opener: 0,
        }
    }

    pub fn receive(&mut self, rows: u32) {
        if rows > 0 {
            self.starts |= 1_u64.unbounded_shl(self.pending);
            self.pending = self.pending.saturating_add(rows);
        }
    }

    /// Says whether there was room to remember the hole. If not, nothing changes.
    pub fn receive_with_hole(&mut self, rows: u32, hole: u8) -> bool {
        if rows > u64::BITS.saturating_sub(self.pending) {
            return false;
        }
        let own_rows = (!u64::MAX.unbounded_shl(rows)).unbounded_shl(self.pending);
        for (bit, word) in (0..4).zip(&mut self.given.0) {
            *word |= own_rows * u64::from((hole + 1) >> bit & 1);
        }
        self.receive(rows);
        true
    }

    #[inline]
    pub fn ready(&self, rules: &Rules<'_>) -> u32 {
        self.travel.ready(rules, self.pending)
    }

    #[inline]
    pub fn is_travelling(&self, rules: &Rules<'_>) -> bool {
        !rules.garbage_travel.is_zero() && self.ready(rules) < self.pending
    }

    pub fn attacks(self) -> impl Iterator<Item = PendingAttack> + Clone {
        let mut row = 0;
        core::iter::from_fn(move || {
            let left = self.pending.checked_sub(row).filter(|&left| left > 0)?;
            let later_starts = self.starts.unbounded_shr(row + 1);
            let rows = if later_starts == 0 { left } else { later_starts.trailing_zeros() + 1 };
            let attack = PendingAttack { rows, hole: self.given.of(row).map(i32::from) };
            row += rows;
            Some(attack)
        })
    }

    /// Removes up to `attack` waiting rows, and gives what is left of the attack.
    pub fn cancel(&mut self, rules: &Rules<'_>, attack: u32) -> u32 {
        let (cancelled, starts) = (attack.min(self.pending), self.starts);
        self.remove(rules, cancelled);
        // What is left of an attack that was cancelled in part still needs a hole of its own.
        let lost_a_start = self.starts.unbounded_shl(cancelled) != starts;
        self.starts |= u64::from(lost_a_start && self.pending > 0);
        attack - cancelled
    }

    /// Pushes the rows that have arrived into the field from below, up to the rules' cap.
    ///
    /// # Errors
    /// Those of [`raise_row`]. That row goes on waiting.
    pub fn enter(
        &mut self,
        rules: &Rules<'_>,
        field: &mut Field,
        events: &mut Events,
    ) -> Result<(), GameOver> {
        let width = field.board().width() as u8;
        for _ in 0..rules.garbage_cap.min(self.ready(rules)) {
            raise_row(field, || self.take_row(rules, width), events)?;
        }
        Ok(())
    }

    /// Removes the first row, and gives its hole.
    fn take_row(&mut self, rules: &Rules<'_>, width: u8) -> u8 {
        let messiness = rules.garbage_messiness;
        if let Some(given) = self.given.of(0) {
            self.hole = given;
        } else if self.starts & 1 != 0 {
            self.hole = below(&mut self.generator, width);
        } else if messiness > 0 && below(&mut self.generator, 100) < messiness {
            self.hole = another_below(&mut self.generator, width, self.hole);
        }
        self.remove(rules, 1);
        self.hole
    }

    #[inline(always)] // So that firmware whose rules have no travel links none.
    fn remove(&mut self, rules: &Rules<'_>, rows: u32) {
        (self.pending, self.starts) = (self.pending - rows, self.starts.unbounded_shr(rows));
        self.given.remove(rows);
        if !rules.garbage_travel.is_zero() {
            self.travel.remove(rows);
        }
    }
}

/// Pushes one row into the field from below.
///
/// # Errors
/// A top out, when that would push a block off the board. `hole` is then not asked.
pub(super) fn raise_row(
    field: &mut Field,
    hole: impl FnOnce() -> u8,
    events: &mut Events,
) -> Result<(), GameOver> {
    if field.board().height() == Board::HEIGHT {
        return Err(GameOver::TopOut);
    }
    field.push_garbage(hole().into());
    events.facts.garbage_entered = events.facts.garbage_entered.saturating_add(1);
    Ok(())
}
