use core::{fmt, str::FromStr};

use super::source::Randomizer;
use crate::blank::is_blank;
use crate::error::RulesError;
use crate::pieces::Kind;

const CAPACITY: usize = 256;

/// A fixed queue of up to 256 pieces, for puzzles.
///
/// ```
/// # use tetris_core::{Kind, Randomizer, Sequence};
/// let mut queue: Sequence = "TI".parse()?;
/// assert_eq!(queue.next_kind(), Some(Kind::T));
/// assert_eq!(queue.remaining(), [Kind::I]);
/// # Ok::<(), tetris_core::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Sequence {
    /// The next piece is first. Entries from `len` on are `Kind::I`, so equal queues are equal.
    kinds: [Kind; CAPACITY],
    len: u16,
}

impl Sequence {
    const EMPTY: Self = Self { kinds: [Kind::I; CAPACITY], len: 0 };

    /// A queue of these kinds, in order.
    ///
    /// # Errors
    /// If there are more than 256.
    pub fn new(kinds: &[Kind]) -> Result<Self, RulesError> {
        let mut sequence = Self::EMPTY;
        kinds.iter().try_for_each(|&kind| sequence.push(kind))?;
        Ok(sequence)
    }

    /// The pieces that have not been dealt.
    pub fn remaining(&self) -> &[Kind] {
        self.kinds.get(..usize::from(self.len)).unwrap_or_default()
    }

    fn push(&mut self, kind: Kind) -> Result<(), RulesError> {
        *self.kinds.get_mut(usize::from(self.len)).ok_or(RulesError::SequenceTooLong)? = kind;
        self.len += 1;
        Ok(())
    }
}

impl Randomizer for Sequence {
    fn next_kind(&mut self) -> Option<Kind> {
        self.len = self.len.checked_sub(1)?;
        let [next, ..] = self.kinds;
        self.kinds.copy_within(1.., 0);
        self.kinds[CAPACITY - 1] = Kind::I;
        Some(next)
    }

    fn may_deal(&self, _: Kind) -> bool {
        self.len > 0
    }
}

/// Reads piece letters in either case. White space and commas don't count.
impl FromStr for Sequence {
    type Err = RulesError;

    fn from_str(letters: &str) -> Result<Self, RulesError> {
        let mut sequence = Self::EMPTY;
        let is_filler = |c: char| is_blank(c) || c == ',';
        for letter in letters.chars().filter(|&c| !is_filler(c)) {
            sequence
                .push(Kind::from_letter(letter).ok_or(RulesError::UnknownPieceLetter(letter))?)?;
        }
        Ok(sequence)
    }
}

impl fmt::Debug for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Sequence").field(&self.remaining()).finish()
    }
}
