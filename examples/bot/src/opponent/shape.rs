//! How good the stacks of many boards are: their height, their surface and their holes.

use super::lanes::{Boards, LANES, Lanes, WIDTH, and_below, count, highest, sky, under};
use super::weights::{Weights, weigh};

/// Adds what the height costs. `raised` has the rows that count as if they were under each stack.
#[inline(always)]
pub fn add_danger(
    values: &mut Lanes<i32>,
    boards: &Boards,
    raised: &Lanes<i32>,
    (width, well_height): (usize, i32),
    weights: &Weights,
) {
    let mut all = [0; LANES];
    let mut centre = [0; LANES];
    for x in 1..=width.min(WIDTH) {
        let is_central = (x + 1).wrapping_sub(width / 2) < 4;
        for lane in 0..LANES {
            all[lane] |= boards.columns[x][lane];
            centre[lane] |= if is_central { boards.columns[x][lane] } else { 0 };
        }
    }
    let above = |height: i32, twentieths: i32| (height - well_height * twentieths / 20).max(0);
    for lane in 0..LANES {
        let height = count(and_below(all[lane])) + raised[lane];
        let very_high = above(height, 15);
        let high_centre = above(count(and_below(centre[lane])) + raised[lane], 8);
        values[lane] += weigh!(weights, {
            height: height,
            high: above(height, 10),
            very_high: very_high * very_high,
            high_centre: high_centre * high_centre,
        });
    }
}

/// Adds what the surface and the holes are worth.
#[inline(always)]
pub fn add_shape(values: &mut Lanes<i32>, boards: &Boards, width: usize, weights: &Weights) {
    let width = width.min(WIDTH);
    let survey = Survey::of(boards, width);
    survey.add_own(values, width, weights);
    survey.add_surface(values, width, weights);
    survey.add_lids(values, boards, width, weights);
}

/// What one walk over the columns finds.
#[repr(align(64))]
struct Survey {
    /// With a high wall on both sides.
    heights: [Lanes<i32>; WIDTH + 2],
    /// The height of the lowest column, times 16, plus its number. That column is the well.
    lowest: Lanes<i32>,
    volume: Lanes<i32>,
    parity: Lanes<i32>,
    holes: Lanes<i32>,
    covered_cells: Lanes<i32>,
    roofs: Lanes<i32>,
    /// The runs of empty cells along the rows, in all 32 of them.
    gaps: Lanes<i32>,
    rows_with_blocks: Lanes<u32>,
    rows_with_holes: Lanes<u32>,
    rows_with_overhangs: Lanes<u32>,
    rows_under_sky: Lanes<u32>,
    rows_lacking_one: Lanes<u32>,
    rows_lacking_two: Lanes<u32>,
}

impl Survey {
    #[inline(always)]
    fn of(boards: &Boards, width: usize) -> Self {
        let mut found = Self {
            heights: [[40; LANES]; WIDTH + 2],
            lowest: [i32::MAX; LANES],
            volume: [0; LANES],
            parity: [0; LANES],
            holes: [0; LANES],
            covered_cells: [0; LANES],
            roofs: [0; LANES],
            gaps: [0; LANES],
            rows_with_blocks: [0; LANES],
            rows_with_holes: [0; LANES],
            rows_with_overhangs: [0; LANES],
            rows_under_sky: [0; LANES],
            rows_lacking_one: [0; LANES],
            rows_lacking_two: [0; LANES],
        };
        for x in 1..=width {
            for lane in 0..LANES {
                let left = boards.columns[x - 1][lane];
                let column = boards.columns[x][lane];
                let right = boards.columns[x + 1][lane];
                let height = count(and_below(column));
                found.heights[x][lane] = height;
                found.lowest[lane] = found.lowest[lane].min(height << 4 | x as i32);
                found.volume[lane] += height;
                found.parity[lane] = (height & 1) - found.parity[lane];

                let holes = and_below(column) & !column;
                found.holes[lane] += count(holes);
                found.covered_cells[lane] += count(column & and_above(holes));
                found.roofs[lane] += count(holes & under(column));
                found.gaps[lane] += count(left & !column);
                found.rows_with_blocks[lane] |= column;
                found.rows_with_holes[lane] |= holes;
                found.rows_with_overhangs[lane] |= holes & (sky(left) | sky(right));
                found.rows_under_sky[lane] |= sky(column);
                found.rows_lacking_two[lane] |= found.rows_lacking_one[lane] & !column;
                found.rows_lacking_one[lane] |= !column;
            }
        }
        found
    }

    #[inline(always)]
    fn add_own(&self, values: &mut Lanes<i32>, width: usize, weights: &Weights) {
        let heights = &self.heights;
        for lane in 0..LANES {
            let holes = self.holes[lane];
            let volume = self.volume[lane];
            let is_low = self.rows_with_blocks[lane] << 4 == 0;
            let ready_rows = count(self.rows_under_sky[lane] & !self.rows_lacking_two[lane]);
            let well = self.lowest[lane] & 15;
            let to_wall = (well - 1).min(width as i32 - well);
            let middle = heights[width.div_ceil(2)][lane] + heights[width.div_ceil(2) + 1][lane];
            let edges = heights[2][lane] + heights[width - 1][lane];
            values[lane] += weigh!(weights, {
                volume: volume,
                parity: self.parity[lane].abs(),
                holes: holes,
                has_holes: holes > 0,
                rows_with_holes: count(self.rows_with_holes[lane]),
                overhangs: count(self.rows_with_overhangs[lane]),
                covered_cells: self.covered_cells[lane],
                row_transitions: 2 * (self.gaps[lane] - u32::BITS as i32),
                column_transitions: 2 * self.roofs[lane],
                ready_rows: ready_rows.min(4),
                quad_ready: ready_rows >= 4,
                spare_ready_rows: (ready_rows - 4).clamp(0, 4),
                well_at_wall: to_wall == 0,
                well_near_wall: to_wall == 1,
                well_in_centre: to_wall > 2,
                dome: (middle - edges).clamp(-8, 4),
                near_perfect_clear: (holes == 0) & is_low & (volume & 3 == 0),
            });
        }
    }

    /// The surface is judged as if the well were not there.
    #[inline(always)]
    fn add_surface(&self, values: &mut Lanes<i32>, width: usize, weights: &Weights) {
        let heights = &self.heights;
        let mut bumpiness = [0; LANES];
        let mut steepness = [0; LANES];
        let mut twice_wells = [0; LANES];
        let mut level_pairs = [0; LANES];
        let mut notch = [0; LANES];
        let mut before = [0; LANES];
        for lane in 0..LANES {
            let is_well = self.lowest[lane] & 15 == 1;
            before[lane] = if is_well { heights[2][lane] } else { heights[1][lane] };
        }
        for x in 1..=width {
            for lane in 0..LANES {
                let left = heights[x - 1][lane];
                let height = heights[x][lane];
                let right = heights[x + 1][lane];
                let is_well = self.lowest[lane] & 15 == x as i32;
                let depth = (left.min(right) - height).max(0);
                twice_wells[lane] += if is_well { 0 } else { depth * (depth + 1) };
                notch[lane] |= i32::from(is_well & (left == right) & (depth > 0));
                level_pairs[lane] |= i32::from(left == height);

                let level = if is_well { before[lane] } else { height };
                let step = (level - before[lane]).abs();
                before[lane] = level;
                bumpiness[lane] += step;
                steepness[lane] += step.min(6) * step.min(6);
            }
        }
        for lane in 0..LANES {
            values[lane] += weigh!(weights, {
                wells: twice_wells[lane] >> 1,
                bumpiness: bumpiness[lane],
                steepness: steepness[lane],
                no_level_pair: level_pairs[lane] == 0,
                notch: notch[lane],
            });
        }
    }

    /// What lies on the two highest rows with a hole must go before digging can go on.
    #[inline(always)]
    fn add_lids(&self, values: &mut Lanes<i32>, boards: &Boards, width: usize, weights: &Weights) {
        let mut first_lid = [0; LANES];
        let mut second_lid = [0; LANES];
        for columns in &boards.columns[1..=width] {
            for lane in 0..LANES {
                let column = columns[lane];
                let first = highest(self.rows_with_holes[lane]);
                let second = highest(self.rows_with_holes[lane] ^ first);
                let lid =
                    |row: u32| if row & !column != 0 { and_below(column) & sky(row) } else { 0 };
                first_lid[lane] |= lid(first);
                second_lid[lane] |= lid(second);
            }
        }
        for lane in 0..LANES {
            values[lane] += weigh!(weights, {
                over_top_hole: count(first_lid[lane]),
                over_second_hole: count(second_lid[lane]),
            });
        }
    }
}

/// The lowest of these cells, and all above it.
#[inline(always)]
fn and_above(mut cells: u32) -> u32 {
    cells |= cells >> 1;
    cells |= cells >> 2;
    cells |= cells >> 4;
    cells |= cells >> 8;
    cells | cells >> 16
}
