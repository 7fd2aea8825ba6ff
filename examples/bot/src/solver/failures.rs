//! The positions that are known to have no perfect clear.

use alloc::{vec, vec::Vec};

const FEWEST_SLOTS: usize = 1 << 10;
/// They take 32 MiB.
const MOST_SLOTS: usize = 1 << 22;

/// A set of hashes. One may push another out, which costs only time.
#[derive(Clone, Debug)]
pub struct Failures {
    slots: Vec<u64>,
    added: usize,
}

impl Failures {
    pub fn new() -> Self {
        Self { slots: vec![0; FEWEST_SLOTS], added: 0 }
    }

    #[inline]
    pub fn contains(&self, hash: u64) -> bool {
        self.slots[self.slot_of(hash)] == hash | 1
    }

    pub fn add(&mut self, hash: u64) {
        self.added += 1;
        if 4 * self.added > self.slots.len() && self.slots.len() < MOST_SLOTS {
            let more = vec![0; 4 * self.slots.len()];
            for kept in core::mem::replace(&mut self.slots, more) {
                if kept != 0 {
                    self.put(kept);
                }
            }
        }
        self.put(hash);
    }

    /// Zero is an empty slot, so the lowest bit is set, and is no part of the slot's number.
    fn put(&mut self, hash: u64) {
        let slot = self.slot_of(hash);
        self.slots[slot] = hash | 1;
    }

    #[inline]
    fn slot_of(&self, hash: u64) -> usize {
        (hash >> 1) as usize & (self.slots.len() - 1)
    }
}

/// The hash of a list of words, from that of all but the last.
#[inline]
pub fn mixed(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (product ^ product >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(29)
}
