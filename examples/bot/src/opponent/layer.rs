//! The best positions at one depth of the search.

use alloc::collections::BinaryHeap;
use alloc::{vec, vec::Vec};

use tetris_core::Kind;

use crate::lookahead::Standing;
use crate::position::Move;

/// A position, told by the move that leads to it.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// Its place in the layer before.
    pub parent: u32,
    pub made: Move,
    pub standing: Standing,
    /// What is left to do for the goal.
    pub to_go: u16,
    /// What the moves so far have earned, and that with the value of the position.
    pub earned: i32,
    pub value: i32,
}

#[derive(Clone, Debug)]
pub struct Layer {
    /// Each with its hash, in the order in which they came.
    nodes: Vec<(Node, u32)>,
    /// Of those that are still in the running. The least is the best, and of equals the earliest.
    ranks: Vec<u64>,
    width: usize,
    /// No node of this value or less can be among the best.
    pub bar: i32,
    /// One more than the index of the best node with a hash, by a part of that hash.
    best_by_hash: Vec<u32>,
}

impl Layer {
    pub fn new(width: usize) -> Self {
        Self {
            nodes: Vec::with_capacity(4 * width),
            ranks: Vec::with_capacity(2 * width),
            width,
            bar: i32::MIN,
            best_by_hash: vec![0; (16 * width).next_power_of_two()],
        }
    }

    /// One that also keeps each way to the same position.
    pub fn keeping_all(width: usize) -> Self {
        Self {
            nodes: Vec::new(),
            ranks: Vec::new(),
            width,
            bar: i32::MIN,
            best_by_hash: Vec::new(),
        }
    }

    /// Many orders of moves lead to the same position, and would crowd the others out.
    #[inline]
    pub fn offer(&mut self, node: Node, hash_of_board: u32) {
        let Standing { held, streak, next, .. } = node.standing;
        let rest =
            held.map_or(32, Kind::index) as u32 | u32::from(next) << 6 | streak.chain() << 14;
        let hash = hash_of_board ^ rest.wrapping_mul(0x85eb_ca6b);
        if self.best_with(hash).is_some_and(|best| self.nodes[best].0.value >= node.value) {
            return;
        }
        let index = self.nodes.len() as u32;
        let slot = self.slot_of(hash);
        if let Some(best) = self.best_by_hash.get_mut(slot) {
            *best = index + 1;
        }
        self.nodes.push((node, hash));
        self.ranks.push(u64::from(i32::MAX.abs_diff(node.value)) << 32 | u64::from(index));
        if self.ranks.len() >= 2 * self.width {
            self.trim();
        }
    }

    /// The best first.
    pub fn into_best(mut self) -> Vec<Node> {
        self.trim();
        // The usual sort is hardly faster on so few, and far larger in a web page's download.
        let ranks = BinaryHeap::from(self.ranks).into_sorted_vec();
        ranks.iter().map(|&rank| self.nodes[rank as u32 as usize].0).collect()
    }

    #[inline]
    fn slot_of(&self, hash: u32) -> usize {
        hash as usize & self.best_by_hash.len().wrapping_sub(1)
    }

    #[inline]
    fn best_with(&self, hash: u32) -> Option<usize> {
        let index = self.best_by_hash.get(self.slot_of(hash))?.checked_sub(1)? as usize;
        (self.nodes[index].1 == hash).then_some(index)
    }

    fn trim(&mut self) {
        let mut ranks = core::mem::take(&mut self.ranks);
        ranks.retain(|&rank| {
            let index = rank as u32 as usize;
            self.best_with(self.nodes[index].1).is_none_or(|best| best == index)
        });
        if ranks.len() >= self.width {
            let (_, &mut last, _) = ranks.select_nth_unstable(self.width - 1);
            self.bar = self.nodes[last as u32 as usize].0.value;
            ranks.truncate(self.width);
        }
        self.ranks = ranks;
    }
}
