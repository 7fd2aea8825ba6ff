use rand_core::Rng;

use super::generator::{Xoshiro, below};
use super::source::Randomizer;
use crate::pieces::Kind;

/// The arcade randomizer: it tries a few times for a tetromino that is not among the last four.
///
/// The history starts as four Z, and the first piece is I, J, L or T.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct History<G = Xoshiro> {
    /// Newest first.
    pub(crate) recent: [Kind; 4],
    pub(crate) tries: u8,
    pub(crate) started: bool,
    pub(crate) generator: G,
}

impl History {
    /// Draws up to `tries` times for each piece (at least once), on the default generator.
    ///
    /// ```
    /// # use tetris_core::History;
    /// # use tetris_core::Randomizer;
    /// let repeats = |tries| {
    ///     let mut history = History::new(tries, 7);
    ///     let dealt: Vec<_> = (0..700).map(|_| history.next_kind()).collect();
    ///     dealt.windows(2).filter(|pair| pair[0] == pair[1]).count()
    /// };
    /// assert!(repeats(6) < repeats(1) / 2);
    /// ```
    pub fn new(tries: u8, seed: u64) -> Self {
        Self::from_generator(tries, Xoshiro::new(seed))
    }
}

impl<G: Rng> History<G> {
    /// Draws up to `tries` times for each piece (at least once), on any generator.
    pub fn from_generator(tries: u8, generator: G) -> Self {
        Self { recent: [Kind::Z; 4], tries, started: false, generator }
    }

    fn pick(&mut self, kinds: &[Kind]) -> Option<Kind> {
        kinds.get(usize::from(below(&mut self.generator, kinds.len() as u8))).copied()
    }
}

impl<G: Rng> Randomizer for History<G> {
    fn next_kind(&mut self) -> Option<Kind> {
        const OPENERS: [Kind; 4] = [Kind::I, Kind::J, Kind::L, Kind::T];
        let kinds: &[Kind] = if self.started { &Kind::TETROMINOES } else { &OPENERS };
        let mut kind = self.pick(kinds)?;
        for _ in 1..self.tries {
            if !self.recent.contains(&kind) {
                break;
            }
            kind = self.pick(kinds)?;
        }
        let [first, second, third, _] = self.recent;
        self.recent = [kind, first, second, third];
        self.started = true;
        Some(kind)
    }
}
