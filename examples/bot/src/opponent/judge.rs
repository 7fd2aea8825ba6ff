//! What a move earns, and how good the position is that it leaves.

use tetris_core::{Clear, Kind, Placement, Rows, Rules, Spin, SpinRule, accelerated};

use super::lanes::{Boards, LANES, Lanes, Window};
use super::shape::{add_danger, add_shape};
use super::slots::Slots;
use super::weights::{WHOLE, Weights, weigh};
use crate::lookahead::{Lookahead, Standing};
use crate::position::{Position, dealt_kinds};

/// No table can make one clear worth more rows than this, so that sums cannot overflow.
const MOST_ROWS: u64 = 100;
/// An attack is early for this many moves, and a T is far when it is as many pieces away.
const HORIZON: usize = 7;

/// The weights, and what follows from the rules once for a whole search.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    pub weights: Weights,
    pub window: Window,
    /// The piece whose spins are judged by corners, if such a spin is worth more than a plain clear.
    t: Option<(Kind, Slots)>,
    bar: Option<Kind>,
    quad_points: u64,
    well_height: i32,
}

/// What the value of a board depends on beside its blocks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outlook {
    /// What hold and the streak are worth.
    pub value: i32,
    /// The rows of garbage that have entered or wait, and those under the window.
    pub raised: i32,
    /// How much of its worth a slot has, in parts of [`WHOLE`].
    pub slot_share: i32,
}

impl Judge {
    pub fn new(rules: &Rules<'_>, position: &Position, weights: Weights) -> Self {
        let set = rules.pieces();
        let to_come = || set.kinds().filter(|&kind| may_come(rules, position, kind));
        let length = |kind| set.preview_size(kind).0;
        let mut judge = Self {
            weights,
            window: Window::onto(&position.board),
            t: None,
            bar: set.kinds().max_by_key(|&kind| length(kind)),
            quad_points: rules.scoring().points(Clear::new(4, Spin::None), 1).max(1),
            well_height: rules.well().height(),
        };
        let worth = |spin| {
            let double = Clear::new(2, spin);
            judge.worth(rules, double, rules.attack().rows(double))
        };
        if set.spin_rule() != SpinRule::Off && worth(Spin::Full) > worth(Spin::None) {
            let t = to_come().find(|&kind| set.get(kind).is_some_and(|def| def.corner_spins()));
            // A slot that no piece can be turned into is only a hole.
            let with_slots = t.map(|t| (t, Slots::of(rules, t, position.movement)));
            judge.t = with_slots.filter(|(_, slots)| slots.are_any());
        }
        // Plain clears cost something only to save their rows for a quad or a T-spin.
        if judge.t.is_none() && to_come().all(|kind| length(kind) < 4) {
            let weights = &mut judge.weights;
            for clear in [&mut weights.single, &mut weights.double, &mut weights.triple] {
                *clear = (*clear).max(0);
            }
        }
        judge
    }

    fn worth(&self, rules: &Rules<'_>, clear: Clear, attack: u32) -> i32 {
        let mut worth = weigh!(self.weights, { attack: u64::from(attack).min(MOST_ROWS) });
        if self.weights.points != 0 {
            let eighths = rules.scoring().points(clear, 1).saturating_mul(4 * 8) / self.quad_points;
            worth += weigh!(self.weights, { points: eighths.min(MOST_ROWS * 8) }) / 8;
        }
        worth
    }

    fn is_t(&self, kind: Option<Kind>) -> bool {
        self.t.is_some_and(|(t, _)| Some(t) == kind)
    }

    /// What a piece of this kind earns if it clears nothing, apart from the height at which it lands.
    pub fn quiet_move(&self, kind: Kind) -> i32 {
        weigh!(self.weights, { wasted_t: self.is_t(Some(kind)) })
    }

    /// The same for any move, after so many others.
    pub fn any_move(
        &self,
        rules: &Rules<'_>,
        (placement, cleared): (Placement, Rows),
        (clear, attack): (Clear, u32),
        moves_before: usize,
    ) -> i32 {
        let weights = &self.weights;
        let kind = placement.piece().kind();
        let by_name = match (clear.spin(), clear.lines()) {
            (_, 0) => return self.quiet_move(kind),
            (Spin::Full, 1) => weights.spin_single,
            (Spin::Full, 2) => weights.spin_double,
            (Spin::Full, _) => weights.spin_triple,
            (_, 4..) => weights.quad,
            (Spin::Mini, _) => weights.mini,
            (_, 1) => weights.single,
            (_, 2) => weights.double,
            _ => weights.triple,
        };
        let haste = weigh!(weights, { haste: HORIZON.saturating_sub(moves_before) });
        share(self.worth(rules, clear, attack), WHOLE + haste)
            + i32::from(by_name)
            + weigh!(weights, {
                wasted_t: self.is_t(Some(kind)) && clear.spin() != Spin::Full,
                combo_clear: clear.combo().unwrap_or(0).min(4),
                perfect_clear: clear.is_perfect(),
                eroded_cells: placement.eroded_cells(rules.pieces(), cleared),
            })
    }

    pub fn outlook(&self, rules: &Rules<'_>, ahead: &Lookahead, standing: Standing) -> Outlook {
        let streak = standing.streak;
        // A plain single sends nothing of its own, so this is the surge that the chain has charged.
        let surge = match streak.chain() {
            ..2 => 0,
            chain => rules.attack().rows(Clear::new(1, Spin::None).with_chain(chain)),
        };
        let fading = weigh!(self.weights, { slot_fading: self.pieces_to_t(ahead, standing) });
        Outlook {
            value: weigh!(self.weights, {
                back_to_back: streak.has_back_to_back(),
                chain: streak.chain().saturating_sub(1).min(4),
                surge: u64::from(surge).min(MOST_ROWS),
                combo: streak.combo().map_or(0, |combo| combo.min(5) + 1),
                held_t: self.is_t(standing.held),
                held_bar: standing.held == self.bar,
                risen: standing.risen,
            }),
            raised: i32::from(standing.pending) + i32::from(standing.risen) + self.window.bottom,
            slot_share: (WHOLE - fading).clamp(0, 2 * WHOLE),
        }
    }

    /// How many pieces come before the next T. Beyond the queue it is what can be expected.
    fn pieces_to_t(&self, ahead: &Lookahead, standing: Standing) -> usize {
        let Some((t, _)) = self.t.filter(|_| !self.is_t(standing.held)) else { return 0 };
        let queue = ahead.queue(standing);
        let unseen = &ahead.position.unseen;
        let pieces = match queue.iter().position(|&kind| kind == t) {
            Some(index) => index,
            None if unseen.contains(&t) => queue.len() + (unseen.len() - 1) / 2,
            None if unseen.is_empty() => HORIZON,
            None => queue.len() + unseen.len() + 3,
        };
        pieces.min(HORIZON)
    }

    /// The value and a hash of each board. It spoils the boards.
    #[inline(never)]
    pub fn boards(
        &self,
        boards: &mut Boards,
        raised: &Lanes<i32>,
        slot_shares: &Lanes<i32>,
    ) -> (Lanes<i32>, Lanes<u32>) {
        accelerated(
            #[inline(always)]
            || {
                let weights = self.weights;
                let hashes = boards.hashes();
                let mut values = [0; LANES];
                let size = (self.window.width, self.well_height);
                add_danger(&mut values, boards, raised, size, &weights);
                if let Some((_, slots)) = self.t {
                    add_slots(&mut values, boards, slots, *slot_shares, &weights);
                }
                add_shape(&mut values, boards, self.window.width, &weights);
                (values, hashes)
            },
        )
    }
}

/// Whether a piece of this kind is at hand, or can still be dealt.
fn may_come(rules: &Rules<'_>, position: &Position, kind: Kind) -> bool {
    let is_dealt = !position.unseen.is_empty() && dealt_kinds(rules).any(|dealt| dealt == kind);
    is_dealt || position.held == Some(kind) || position.queue.contains(&kind)
}

/// Makes up to two spins, so that the rest of each board is judged as it will be after them.
#[inline(always)]
fn add_slots(
    values: &mut Lanes<i32>,
    boards: &mut Boards,
    slots: Slots,
    mut shares: Lanes<i32>,
    weights: &Weights,
) {
    let second_share = i32::from(weights.second_slot).clamp(0, WHOLE);
    for _ in 0..2 {
        let (worths, has_spun) = slots.spin(boards, weights);
        let mut any_has_spun = 0;
        for lane in 0..LANES {
            values[lane] += worths[lane] * shares[lane] / WHOLE;
            let next_share = shares[lane] * second_share / WHOLE;
            shares[lane] = if has_spun[lane] != 0 { next_share } else { 0 };
            any_has_spun |= has_spun[lane];
        }
        if any_has_spun == 0 {
            break;
        }
    }
}

/// So many parts of [`WHOLE`] of a value, up to four times that value.
pub fn share(value: i32, parts: i32) -> i32 {
    (i64::from(value) * i64::from(parts.clamp(0, 4 * WHOLE)) / i64::from(WHOLE)) as i32
}
