//! Telling spins apart, for all positions of one orientation at once.

use crate::bits::Bits;

/// The resting places at which a turn counts as a spin.
#[derive(Clone, Copy)]
pub(super) struct Slots<B> {
    pub all: B,
    /// Where three corners are filled, so that a kick can upgrade the spin.
    cornered: B,
    /// Where the spin is a full one, whichever the kick.
    full: B,
}

/// Where turns have taken the piece, by whether their kick upgrades a mini.
#[derive(Clone, Copy)]
pub(super) struct Turned<B> {
    pub plain: B,
    pub upgraded: B,
}

impl<B: Bits> Slots<B> {
    #[inline(always)]
    pub fn none(empty: B) -> Self {
        Self { all: empty, cornered: empty, full: empty }
    }

    /// The three-corner rule. `open` has the positions at which each of `CORNERS` is empty.
    #[inline(always)]
    pub fn by_corners(rests: B, open: [B; 4], facing: usize) -> Self {
        let [a, b, c, d] = open;
        let two_open = a & b | c & d | (a | b) & (c | d);
        let all = rests & !two_open;
        Self { all, cornered: all, full: all & !(open[facing % 4] | open[(facing + 1) % 4]) }
    }

    /// Adds all-spin. `mobile` has the positions from which the piece can move left, right or up.
    #[inline(always)]
    pub fn and_immobile(self, rests: B, mobile: B) -> Self {
        Self { all: self.all | rests & !mobile, ..self }
    }

    /// The landings that can lock with no spin, with a mini and with a full spin. `unturned` has
    /// those that the piece starts at, or that a shift or a fall leads to.
    #[inline(always)]
    pub fn sort(self, landings: B, unturned: B, Turned { plain, upgraded }: Turned<B>) -> [B; 3] {
        [
            landings & !(self.all & !unturned),
            (plain & !self.full | upgraded & !self.cornered) & self.all,
            plain & self.full | upgraded & self.cornered,
        ]
    }
}
