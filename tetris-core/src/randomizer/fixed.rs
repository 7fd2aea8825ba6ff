//! The queue of a puzzle, in no more room than a bag takes.

use super::source::Randomizer;
use crate::error::{RulesError, require};
use crate::pieces::Kind;

const BITS: usize = Kind::LIMIT.ilog2() as usize;
/// Eight kinds fill five bytes.
const GROUP: usize = 8;
const GROUPS: usize = 13;
const LONGEST: usize = GROUP * GROUPS;

/// A [`Sequence`](crate::Sequence) that is short enough for an [`AnyRandomizer`](crate::AnyRandomizer).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FixedQueue {
    /// The next piece is last, and the bits after it are zero, so equal queues are equal.
    groups: [[u8; BITS]; GROUPS],
    len: u8,
}

impl FixedQueue {
    pub fn new(kinds: &[Kind]) -> Result<Self, RulesError> {
        require(kinds.len() <= LONGEST, RulesError::PuzzleQueueLength)?;
        let mut queue = Self { groups: [[0; BITS]; GROUPS], len: kinds.len() as u8 };
        for (place, &kind) in kinds.iter().rev().enumerate() {
            queue.toggle(place, kind);
        }
        Ok(queue)
    }

    /// The next piece first.
    pub fn kinds(self) -> impl ExactSizeIterator<Item = Kind> + Clone {
        (0..self.len.into()).rev().map(move |place| self.kind_at(place))
    }

    /// Each byte of a group has one bit of each of its kinds.
    fn kind_at(&self, place: usize) -> Kind {
        let bytes = self.groups.get(place / GROUP).into_iter().flatten();
        let bit = |byte: &u8| usize::from(byte >> (place % GROUP) & 1);
        Kind::wrapping(bytes.rev().fold(0, |index, byte| index << 1 | bit(byte)))
    }

    fn toggle(&mut self, place: usize, kind: Kind) {
        for (bit, byte) in self.groups.get_mut(place / GROUP).into_iter().flatten().enumerate() {
            *byte ^= ((kind.index() >> bit & 1) << (place % GROUP)) as u8;
        }
    }
}

impl Randomizer for FixedQueue {
    fn next_kind(&mut self) -> Option<Kind> {
        self.len = self.len.checked_sub(1)?;
        let kind = self.kind_at(self.len.into());
        self.toggle(self.len.into(), kind);
        Some(kind)
    }

    fn may_deal(&self, kind: Kind) -> bool {
        self.kinds().any(|left| left == kind)
    }
}
