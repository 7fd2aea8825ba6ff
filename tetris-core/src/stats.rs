//! Counting what happens in a game.

use crate::board::Board;
use crate::game::{Events, LineClear};
use crate::moves::Spin;
use crate::pieces::Kind;
use crate::time::Span;

/// Statistics of a game, gathered from its [`Events`]. Every count stops at `u32::MAX`.
///
/// ```
/// # use tetris_core::{Button, Game, Rules, Stats};
/// let (mut game, mut stats) = (Game::new(&Rules::GUIDELINE, 7), Stats::new());
/// let kind = game.piece().unwrap().kind();
/// stats.record(&game.advance(&Rules::GUIDELINE, Button::HardDrop.into()));
/// assert_eq!(stats.pieces(kind), 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stats {
    pub(crate) pieces: [u32; Kind::LIMIT],
    pub(crate) clears: [u32; Board::HEIGHT as usize + 1],
    pub(crate) spins: [u32; Spin::ALL.len()],
    pub(crate) perfect_clears: u32,
    pub(crate) longest_combo: u32,
    pub(crate) attack: u32,
    pub(crate) elapsed: Span,
}

impl Stats {
    /// Nothing has happened yet.
    pub const fn new() -> Self {
        Self {
            pieces: [0; _],
            clears: [0; _],
            spins: [0; _],
            perfect_clears: 0,
            longest_combo: 0,
            attack: 0,
            elapsed: Span::ZERO,
        }
    }

    /// Counts the events of one step or edit.
    #[inline]
    pub fn record(&mut self, events: &Events) {
        self.elapsed = self.elapsed.plus(events.elapsed());
        if let Some(scored) = &events.facts.scored {
            self.record_score(events, scored);
        }
    }

    fn record_score(&mut self, events: &Events, &LineClear { clear, attack, .. }: &LineClear) {
        let counts = [
            events.lock().and_then(|lock| self.pieces.get_mut(lock.piece().kind().index())),
            self.clears.get_mut(clear.lines() as usize),
            events.lock().and(self.spins.get_mut(clear.spin() as usize)),
            clear.is_perfect().then_some(&mut self.perfect_clears),
        ];
        counts.into_iter().flatten().for_each(|count| *count = count.saturating_add(1));
        self.longest_combo = self.longest_combo.max(clear.combo().unwrap_or(0));
        self.attack = self.attack.saturating_add(attack);
    }

    /// How many pieces of this kind have locked.
    pub fn pieces(&self, kind: Kind) -> u32 {
        self.pieces.get(kind.index()).copied().unwrap_or(0)
    }

    /// How many locks, or edits, cleared exactly this many lines.
    pub fn clears(&self, lines: u32) -> u32 {
        self.clears.get(lines as usize).copied().unwrap_or(0)
    }

    /// How many pieces locked with this spin, with or without lines.
    pub const fn spins(&self, spin: Spin) -> u32 {
        self.spins[spin as usize]
    }

    /// How many clears left the board empty.
    pub const fn perfect_clears(&self) -> u32 {
        self.perfect_clears
    }

    /// The highest [combo](crate::Clear::combo) so far.
    pub const fn longest_combo(&self) -> u32 {
        self.longest_combo
    }

    /// The rows of garbage that all clears were worth, before cancelling.
    pub const fn attack(&self) -> u32 {
        self.attack
    }

    /// The game time that has been recorded.
    pub const fn elapsed(&self) -> Span {
        self.elapsed
    }
}

impl Default for Stats {
    fn default() -> Self {
        Self::new()
    }
}
