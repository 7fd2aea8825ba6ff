//! What a move earns, and how good the board is that it leaves.

use tetris_core::{
    Board, Clear, Kind, Measures, Movement, Piece, Placement, Rows, Rules, Spin, SpinRule, Streak,
    placements,
};

use super::slots::{Columns, best_slot, columns_with_slots, walled};
use super::weights::Weights;

const WIDTH: usize = Board::WIDTH as usize;

/// No table can make one clear worth more rows than this, so that sums cannot overflow.
const MOST_ROWS: u64 = 1000;

/// What of a game, beside its board, matters for the moves to come.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub held: Option<Kind>,
    pub streak: Streak,
    /// Rows of garbage that wait, and can still be cancelled.
    pub pending: u8,
    /// Rows that have entered by now. Their holes are not known, so they are not on the board.
    pub risen: u8,
}

/// What a glance at a board tells.
#[derive(Clone, Copy)]
pub struct Glance {
    /// The part of its value that the library's measures give.
    pub value: i32,
    /// A bit for each column that has a slot.
    pub slots: u32,
}

/// The weights, and what follows from the rules once for a whole search.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    weights: Weights,
    /// The piece whose spins are judged by corners, if such a spin is worth more than a plain clear.
    t: Option<Kind>,
    movement: Movement,
    bar: Option<Kind>,
    quad_points: u64,
    width: usize,
    well_height: i32,
}

/// The sum of each named weight times its feature.
macro_rules! weigh {
    ($weights:expr, { $($name:ident: $feature:expr),+ $(,)? }) => {
        0 $(+ i32::from($weights.$name) * ($feature) as i32)+
    };
}

impl Judge {
    pub fn new(rules: &Rules<'_>, board: &Board, movement: Movement, weights: Weights) -> Self {
        let (set, quad) = (rules.pieces(), Clear::new(4, Spin::None));
        let mut judge = Self {
            weights,
            t: None,
            movement,
            bar: set.kinds().max_by_key(|&kind| set.preview_size(kind).0),
            quad_points: rules.scoring().points(quad, 1).max(1),
            width: board.width() as usize,
            well_height: rules.well().height(),
        };
        let [plain, spun] = [Spin::None, Spin::Full].map(|spin| Clear::new(2, spin));
        let worth = |clear| judge.worth(rules, clear, rules.attack().rows(clear));
        // A slot that no piece can be turned into is only a hole.
        let can_spin = set.spin_rule() != SpinRule::Off && movement != Movement::HardDropOnly;
        if can_spin && worth(spun) > worth(plain) {
            judge.t = set.kinds().find(|&kind| set.get(kind).is_some_and(|def| def.corner_spins()));
        }
        judge
    }

    fn worth(&self, rules: &Rules<'_>, clear: Clear, attack: u32) -> i32 {
        let points = rules.scoring().points(clear, 1).saturating_mul(4 * 64) / self.quad_points;
        let points = weigh!(self.weights, { points: points.min(MOST_ROWS * 64) / 8 }) / 8;
        points + weigh!(self.weights, { attack: u64::from(attack).min(MOST_ROWS) })
    }

    /// What the move earns. It brings the standing up to date, but for hold.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    #[cfg_attr(target_family = "wasm", inline(never))] // There a second copy gains nothing.
    pub fn earned(
        &self,
        rules: &Rules<'_>,
        (placement, after, cleared): (Placement, &Board, Rows),
        standing: &mut Standing,
    ) -> i32 {
        let (set, spin, lines) = (rules.pieces(), placement.spin(), cleared.len());
        let clear;
        (clear, standing.streak) = standing.streak.judge(rules, spin, cleared, after);
        let mut earned = weigh!(self.weights, {
            landing_height: placement.twice_landing_height(set),
            wasted_t: Some(placement.piece().kind()) == self.t && (lines == 0 || spin != Spin::Full),
        });
        if lines > 0 {
            let (attack, weights) = (rules.attack().rows(clear), &self.weights);
            standing.pending =
                standing.pending.saturating_sub(attack.try_into().unwrap_or(u8::MAX));
            earned += self.worth(rules, clear, attack)
                + i32::from(match (spin, lines) {
                    (Spin::Full, 1) => weights.spin_single,
                    (Spin::Full, 2) => weights.spin_double,
                    (Spin::Full, _) => weights.spin_triple,
                    (_, 4..) => weights.quad,
                    (Spin::Mini, _) => weights.mini,
                    (_, 1) => weights.single,
                    (_, 2) => weights.double,
                    _ => weights.triple,
                })
                + weigh!(weights, {
                    perfect_clear: clear.is_perfect(),
                    eroded_cells: placement.eroded_cells(set, cleared),
                });
        }
        if standing.pending > 0 && (lines == 0 || rules.garbage_after_clears()) {
            let rising = rules.garbage_cap().min(standing.pending.into()) as u8;
            (standing.pending, standing.risen) =
                (standing.pending - rising, standing.risen + rising);
        }
        earned
    }

    /// A quarter of the work of [`value`](Self::value).
    #[inline(always)]
    pub fn glance(&self, board: &Board) -> Glance {
        let slots =
            if self.t.is_some() { columns_with_slots(&walled(board, self.width)) } else { 0 };
        let found = board.measures();
        let holes = weigh!(self.weights, { rows_with_holes: board.rows_with_holes().len(), bumpiness: found.bumpiness });
        Glance { value: self.measured(&found) + holes, slots }
    }

    #[inline(always)]
    fn measured(&self, found: &Measures) -> i32 {
        weigh!(self.weights, {
            has_holes: found.holes > 0,
            holes: found.holes,
            covered_cells: found.covered_cells,
            row_transitions: found.row_transitions - 2 * found.height,
            column_transitions: found.column_transitions,
        })
    }

    /// How good it is to have this board and this standing. More is better. A value that does not pass
    /// `bar` is of no use to the caller, and need not be exact.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    #[cfg_attr(target_family = "wasm", inline(never))] // There a second copy gains nothing.
    pub fn value(&self, rules: &Rules<'_>, board: &Board, standing: &Standing, bar: i32) -> i32 {
        let (weights, streak, set) = (&self.weights, standing.streak, rules.pieces());
        let columns = walled(board, self.width);
        let value = self.danger(&columns, standing)
            + weigh!(weights, {
                back_to_back: streak.has_back_to_back(),
                combo: streak.combo().map_or(0, |combo| combo.min(3) + 1),
                held_t: standing.held.is_some() && standing.held == self.t,
                held_bar: standing.held == self.bar,
            });
        // A slot looks like a hole. So the board is judged as it will be once its spins are made.
        let (mut spins, mut now, mut earned) = ([None; 2], (*board, columns), 0);
        for spin in &mut spins {
            let Some(t) = self.t else { break };
            let Some(slot) = best_slot(set, t, &now.0, &now.1) else { break };
            let slots =
                [weights.slot, weights.single_slot, weights.double_slot, weights.triple_slot];
            *spin = Some((now.0, slot.piece, earned, slot.needs_roof));
            earned += i32::from(slots[slot.lines.min(3)])
                + weigh!(weights, { side_slot: slot.is_sideways });
            now = (slot.after, walled(&slot.after, self.width));
            if slot.lines < 2 || slot.needs_roof {
                break;
            }
        }
        let hoped = value + earned + self.shape(&now.0, &now.1);
        if hoped <= bar || spins[0].is_none() {
            return hoped;
        }
        // The search says what can be reached and what counts as a spin, so this holds under any kicks.
        let is_out_of_reach = |&&(board, piece, ..): &&(Board, Piece, i32, bool)| {
            let search = rules.search(piece.kind()).with_spins(true).with_movement(self.movement);
            !placements(set, &board, search).contains(Placement::new(piece).with_spin(Spin::Full))
        };
        match spins.iter().flatten().find(is_out_of_reach) {
            Some((.., true)) => hoped + i32::from(weights.no_roof),
            Some((board, _, earned, _)) => {
                value + earned + self.shape(board, &walled(board, self.width))
            }
            None => hoped,
        }
    }

    #[inline(always)]
    fn danger(&self, columns: &Columns, standing: &Standing) -> i32 {
        let threat = i32::from(standing.pending) + i32::from(standing.risen);
        let (mut all, mut centre) = (0, 0);
        for x in 0..WIDTH {
            all |= if x < self.width { columns[x + 1] } else { 0 };
            centre |= if (x + 2).wrapping_sub(self.width / 2) < 4 { columns[x + 1] } else { 0 };
        }
        let [all, centre] =
            [all, centre].map(|rows| (u64::BITS - rows.leading_zeros()) as i32 + threat);
        let above = |rows: i32, quarters: i32| (rows - self.well_height * quarters / 4).max(0);
        weigh!(self.weights, {
            height: all,
            high: above(all, 2),
            very_high: above(all, 3).pow(2),
            high_centre: above(centre, 2).pow(2),
        })
    }

    /// Its loops have a fixed length and no branches, since this is most of the opponent's time.
    #[inline(always)]
    fn shape(&self, board: &Board, columns: &Columns) -> i32 {
        let (found, last) = (board.measures(), self.width - 1);
        let heights = found.column_heights;
        let (mut lowest, mut volume, mut parity) = (i32::MAX, 0, 0);
        for (x, height) in (0..).zip(heights) {
            lowest = lowest.min(if x <= last as i32 { height * 16 + x } else { i32::MAX });
            volume += height;
            parity += (height & 1) * (1 - 2 * (x & 1));
        }
        let (well, floor) = (lowest as usize % 16, lowest / 16);

        let (mut squares, mut level_pairs, mut ready) = (0, 0, u64::MAX);
        for x in 0..WIDTH {
            let step = heights[(x + 1).min(WIDTH - 1)] - heights[x];
            squares += if x < last { step * step } else { 0 };
            level_pairs += i32::from(x < last && step == 0);
            ready &= if x == well { u64::MAX } else { columns[x + 1] };
        }
        let ready_rows = (ready >> floor).trailing_ones().min(4);
        // The surface is judged as if the lowest column were not there. At a wall it has one side.
        let left = heights[if well == 0 { 1 } else { well - 1 }] - floor;
        let right = heights[if well == last { last - 1 } else { well + 1 }] - floor;
        let (depth, to_wall) = (left.min(right), well.min(last - well));
        let sides = if to_wall == 0 { 1 } else { 2 };
        let steepness = squares - if to_wall == 0 { depth * depth } else { 2 * left * right };

        let holes = if found.holes > 0 { self.holes(columns, &heights) } else { 0 };
        holes
            + self.measured(&found)
            + weigh!(self.weights, {
                volume: volume,
                wells: found.wells - depth * (depth + 1) / 2,
                bumpiness: found.bumpiness - sides * depth,
                steepness: steepness,
                no_level_pair: level_pairs == 0,
                parity: parity.abs(),
                ready_rows: ready_rows,
                quad_ready: ready_rows == 4,
                well_at_wall: to_wall == 0,
                well_near_wall: to_wall == 1,
                dome: (heights[last / 2] + heights[last / 2 + 1] - heights[1] - heights[last - 1]).clamp(-8, 4),
                near_perfect_clear: (found.holes == 0) & (found.height <= 4) & (volume % 4 == 0),
            })
    }

    #[inline(always)]
    fn holes(&self, columns: &Columns, heights: &[i32; WIDTH]) -> i32 {
        let mut sky = [0; WIDTH + 2];
        for x in 0..WIDTH {
            sky[x + 1] = u64::MAX << heights[x] & !columns[x + 1];
        }
        let (mut overhangs, mut rows) = (0, 0);
        for x in 1..=WIDTH {
            let holes = !columns[x] & !sky[x];
            overhangs |= holes & (sky[x - 1] | sky[x + 1]);
            rows |= holes;
        }
        let top = rows.checked_ilog2().unwrap_or(0);
        let second = (rows ^ 1 << top).checked_ilog2();
        let (mut over_top, mut over_second) = (0, 0);
        for x in 0..WIDTH {
            let over =
                |y: u32| (heights[x] - 1 - y as i32).max(0) * (!columns[x + 1] >> y & 1) as i32;
            over_top = over_top.max(over(top));
            over_second = over_second.max(over(second.unwrap_or(u64::BITS - 1)));
        }
        weigh!(self.weights, {
            rows_with_holes: rows.count_ones(),
            overhangs: overhangs.count_ones(),
            over_top_hole: over_top,
            over_second_hole: over_second,
        })
    }
}
