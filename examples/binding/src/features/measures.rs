//! The features of a board, by the definitions of the papers, for many boards at once.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use tetris_core::{Board, Well};

pub const COLUMNS: usize = Board::WIDTH as usize;
/// So many boards are measured side by side, in loops that the compiler turns into vector code.
pub const LANES: usize = 16;
/// A value for each of those boards.
pub type Lanes<W = u64> = [W; LANES];

#[derive(Default)]
pub struct Measures {
    pub height: Lanes<u32>,
    pub holes: Lanes<u32>,
    pub rows_with_holes: Lanes<u32>,
    pub covered_cells: Lanes<u32>,
    pub row_transitions: Lanes<u32>,
    pub column_transitions: Lanes<u32>,
    pub wells: Lanes<u32>,
    pub bumpiness: Lanes<u32>,
    pub diversity: Lanes<u32>,
}

/// A column, in which bit `y` is row `y`, or a count.
trait Word:
    Copy
    + From<u8>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const BITS: u32;
    /// The lowest rows of a column.
    fn cut(column: u64) -> Self;
    fn count(self) -> u32;
    fn wrapping_add(self, other: Self) -> Self;
}

macro_rules! word {
    ($type:ty) => {
        impl Word for $type {
            const BITS: u32 = Self::BITS;

            #[inline(always)]
            fn cut(column: u64) -> Self {
                column as Self
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn wrapping_add(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
        }
    };
}
word!(u32);
word!(u64);

#[inline(always)]
pub fn full_rows(stacks: &[Lanes]) -> Lanes {
    let mut full = [u64::MAX; LANES];
    for columns in stacks {
        for lane in 0..LANES {
            full[lane] &= columns[lane];
        }
    }
    full
}

/// Nearly every stack fits in 32 bits with an empty row above it, which halves the work.
#[inline(always)]
pub fn measure(stacks: &[Lanes], well: Well) -> Measures {
    let well_rows = (1 << well.height()) - 1;
    let rows = stacks.as_flattened().iter().fold(well_rows, |rows, column| rows | column);
    // A web page is spared the second copy of the code.
    if rows < 1 << 31 && !cfg!(feature = "javascript") {
        measure_in::<u32>(stacks, Word::cut(well_rows))
    } else {
        measure_in::<u64>(stacks, well_rows)
    }
}

#[inline(always)]
fn measure_in<W: Word>(stacks: &[Lanes], well_rows: W) -> Measures {
    let mut walled = [[!W::from(0); LANES]; COLUMNS + 2];
    for (cut, columns) in walled[1..].iter_mut().zip(stacks) {
        for lane in 0..LANES {
            cut[lane] = W::cut(columns[lane]);
        }
    }
    let walled = &walled[..stacks.len() + 2];

    let mut measures = Measures::default();
    let mut heights = [[0; LANES]; COLUMNS];
    let mut stack_rows = [W::from(0); LANES];
    let mut hole_rows = [W::from(0); LANES];
    for (columns, heights) in walled[1..=stacks.len()].iter().zip(&mut heights) {
        for lane in 0..LANES {
            let column = columns[lane];
            let up_to_top = filled_down(column);
            heights[lane] = up_to_top.count();
            stack_rows[lane] = stack_rows[lane] | up_to_top;
            hole_rows[lane] = hole_rows[lane] | (up_to_top ^ column);
            measures.holes[lane] += (up_to_top ^ column).count();
            // Adding 1 empties the blocks below the lowest empty cell.
            measures.covered_cells[lane] += (column & column.wrapping_add(1.into())).count();
            measures.column_transitions[lane] += (column ^ (column << 1 | 1.into())).count();
        }
    }
    for lane in 0..LANES {
        measures.height[lane] = stack_rows[lane].count();
        measures.rows_with_holes[lane] = hole_rows[lane].count();
    }
    for neighbours in walled.windows(3) {
        for lane in 0..LANES {
            let left = neighbours[0][lane];
            let empty = !neighbours[1][lane];
            let right = neighbours[2][lane];
            // Along a row, each run of empty cells has a transition at both ends.
            let run_starts = left & empty & (well_rows | stack_rows[lane]);
            measures.row_transitions[lane] += 2 * run_starts.count();
            measures.wells[lane] += wells(left & empty & right, empty);
        }
    }
    measure_steps(&heights[..stacks.len()], &mut measures);
    measures
}

/// The sum of the steps between neighbouring columns, and how many of the steps from -2 to 2 occur.
#[inline(always)]
fn measure_steps(heights: &[Lanes<u32>], measures: &mut Measures) {
    let mut seen = [0_u32; LANES];
    for (left, right) in heights.iter().zip(&heights[1..]) {
        for lane in 0..LANES {
            measures.bumpiness[lane] += left[lane].abs_diff(right[lane]);
            // A step of -2 is bit 0, and those out of range are bit 5.
            seen[lane] |= 1 << (left[lane] + 2).wrapping_sub(right[lane]).min(5);
        }
    }
    for (diversity, seen) in measures.diversity.iter_mut().zip(seen) {
        *diversity = (seen & 0b11111).count();
    }
}

/// For each bit of a row's number, the rows that have it set.
const ROWS_WITH_BIT: [u64; 6] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

/// For each cell of a column that is in a well: 1, plus the empty cells straight below it.
///
/// That is 1, plus its row, less the row where its run of empty cells begins. The rows are summed bit
/// by bit, which needs no branch.
#[inline(always)]
fn wells<W: Word>(in_well: W, empty: W) -> u32 {
    let run_starts = empty & !(empty << 1);
    let mut own_rows = 0;
    let mut start_rows = 0;
    for (bit, rows) in ROWS_WITH_BIT.into_iter().enumerate().take(W::BITS.ilog2() as usize) {
        // Adding the start of a run sends a carry up all of it, which clears it.
        let runs = !empty.wrapping_add(run_starts & W::cut(rows));
        own_rows += (in_well & W::cut(rows)).count() << bit;
        start_rows += (in_well & runs).count() << bit;
    }
    in_well.count() + own_rows - start_rows
}

/// A column with every cell below its top block filled.
#[inline(always)]
fn filled_down<W: Word>(mut column: W) -> W {
    for step in 0..W::BITS.ilog2() {
        column = column | column >> (1 << step);
    }
    column
}
