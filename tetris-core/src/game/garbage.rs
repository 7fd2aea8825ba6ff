//! Garbage: how it waits, is cancelled, and enters the field.

use super::events::Events;
use super::phase::GameOver;
use crate::board::{Board, Field};
use crate::randomizer::{Xoshiro, below};

/// Rows that wait, oldest first. The rows of one attack share their hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GarbageQueue {
    pub pending: u32,
    /// Bit `n` is set if waiting row `n` starts an attack. Later attacks join the one before.
    pub starts: u64,
    pub hole: u8,
    pub generator: Xoshiro,
}

impl GarbageQueue {
    pub fn new(seed: u64) -> Self {
        // Keeps the holes apart from the pieces that the same seed deals.
        const STREAM: u64 = u64::from_be_bytes(*b"garbage.");
        Self { pending: 0, starts: 0, hole: 0, generator: Xoshiro::new(seed ^ STREAM) }
    }

    pub fn receive(&mut self, rows: u32) {
        if rows > 0 {
            self.starts |= 1_u64.unbounded_shl(self.pending);
            self.pending = self.pending.saturating_add(rows);
        }
    }

    /// Removes up to `attack` waiting rows, and gives what is left of the attack.
    pub fn cancel(&mut self, attack: u32) -> u32 {
        let cancelled = attack.min(self.pending);
        self.pending -= cancelled;
        let kept = self.starts.unbounded_shr(cancelled);
        // What is left of an attack that was cancelled in part still needs a hole of its own.
        let lost_a_start = kept.unbounded_shl(cancelled) != self.starts;
        self.starts = kept | u64::from(lost_a_start && self.pending > 0);
        attack - cancelled
    }

    /// Pushes up to `cap` waiting rows into the field from below.
    ///
    /// # Errors
    /// A top out, when a row would push a block off the board. That row goes on waiting.
    pub fn enter(
        &mut self,
        field: &mut Field,
        cap: u32,
        events: &mut Events,
    ) -> Result<(), GameOver> {
        for _ in 0..cap.min(self.pending) {
            if field.board().height() == Board::HEIGHT {
                return Err(GameOver::TopOut);
            }
            if self.starts & 1 != 0 {
                self.hole = below(&mut self.generator, Board::WIDTH as u8);
            }
            (self.pending, self.starts) = (self.pending - 1, self.starts >> 1);
            field.push_garbage(self.hole.into());
            events.garbage_entered += 1;
        }
        Ok(())
    }
}
