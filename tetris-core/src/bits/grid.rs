//! The lowest rows of a board in as few vectors as will hold them, for moves by constant offsets.
//!
//! Column `x` is lane `x / N` of vector `x % N`. A sideways step then only renames most vectors.
//! With two of them:
//!
//! ```text
//! before       [0 2 4 6 8]  [1 3 5 7 9]
//! moved right  [- 1 3 5 7]  [0 2 4 6 8]
//! ```

use super::columns::{BOTTOM_BIT, Columns, WIDTH, one_column};
use super::lanes::{Bits, Lanes, each};
use super::vector::{Vector, in_each_lane, lane_mask};

pub(crate) trait Grid: Bits {
    const ROWS: i32;

    /// The cells of `columns` that the grid has room for.
    fn load(self, columns: &Columns) -> Self;
    /// The columns in order, with as many in each word as fit, and then zeros.
    fn store(self) -> Columns;

    /// The same rows in each of the columns `left..=right`, which should be constants.
    fn rectangle(self, left: i32, right: i32, rows: u64) -> Self;

    /// Moves every cell right, by two columns at most, and up. Cells that leave the board may
    /// linger outside it; an `and` with cells of the board removes them.
    fn moved(self, dx: i32, dy: i32) -> Self;

    /// These positions, and at least those that one step to either side and then a fall lead to.
    fn slid(self, free: Self) -> Self;

    /// These rows of one column.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn column(self, x: i32, rows: u64) -> Self {
        self.load(one_column(x)).and(self.rectangle(0, 9, rows))
    }
}

/// How a board's columns get into the lanes of a [`Grid`], and out again. A back end overrides
/// these where it has shuffles for the job.
pub(crate) trait Packing<const BITS: u32, const N: usize>: Vector {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pack(self, columns: &Columns) -> [Self; N] {
        pack::<Self, BITS, N>(self, columns)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn unpack(vectors: [Self; N]) -> Columns {
        let (per_word, mut packed) = (64 / BITS as usize, [0; WIDTH]);
        for x in 0..WIDTH {
            let word = vectors[x % N].words()[x / N / per_word % 4];
            let column = word >> (x / N % per_word * BITS as usize) & lane_mask::<BITS>();
            packed[x / per_word] |= column << (x % per_word * BITS as usize);
        }
        packed
    }
}

/// The rows that a lane has room for, with row 0 in its highest bit. A whole word stays as it is.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn to_lane<const BITS: u32>(column: u64) -> u64 {
    column >> (BOTTOM_BIT as u32 + 1).saturating_sub(BITS) & lane_mask::<BITS>()
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn pack<V: Vector, const BITS: u32, const N: usize>(any: V, columns: &Columns) -> [V; N] {
    let (per_word, mut words) = (64 / BITS as usize, [[0; 4]; N]);
    for (x, &column) in columns.iter().enumerate() {
        let lane = to_lane::<BITS>(column) << (x / N % per_word * BITS as usize);
        words[x % N][x / N / per_word % 4] |= lane;
    }
    each!(Lanes::<V, BITS, N>::repeat(any), |vector, index| vector.with_words(words[index])).0
}

impl<V: Packing<BITS, N>, const BITS: u32, const N: usize> Grid for Lanes<V, BITS, N> {
    const ROWS: i32 = if BITS == 64 { BOTTOM_BIT + 1 } else { BITS as i32 };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn load(self, columns: &Columns) -> Self {
        Self(self.0[0].pack(columns))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn store(self) -> Columns {
        V::unpack(self.0)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn rectangle(self, left: i32, right: i32, rows: u64) -> Self {
        let columns =
            core::array::from_fn(
                |x| {
                    if (left..=right).contains(&(x as i32)) { u64::MAX } else { 0 }
                },
            );
        let rows = self.0[0].splat(in_each_lane::<BITS>(to_lane::<BITS>(rows)));
        Self(pack::<V, BITS, N>(self.0[0], &columns)).and(Self::repeat(rows))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn moved(self, dx: i32, dy: i32) -> Self {
        let sideways = each!(self, |_vector, index| {
            let source = index as i32 - dx;
            let vector = self.0[source.rem_euclid(N as i32) as usize % N];
            match -source.div_euclid(N as i32) {
                0 => vector,
                lanes => vector.bytes_moved(lanes * BITS as i32 / 8),
            }
        });
        sideways.raised(dy)
    }

    /// Each vector steps from neighbours that have just stepped themselves, which goes further for
    /// the same work.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn slid(self, free: Self) -> Self {
        let mut reach = self;
        for index in 0..N {
            let left = if index > 0 { reach.0[index - 1] } else { reach.moved(1, 0).0[0] };
            let right =
                if index + 1 < N { reach.0[index + 1] } else { reach.moved(-1, 0).0[index] };
            let stepped = left.or(right).and(free.0[index]).or(reach.0[index]);
            [reach.0[index]] = Lanes::<V, BITS, 1>([stepped]).fallen(Lanes([free.0[index]])).0;
        }
        reach
    }
}
