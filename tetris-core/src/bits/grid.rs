//! The lowest rows of a board in as few vectors as will hold them, for moves by constant offsets.
//!
//! Column `x` is lane `x / N` of vector `x % N`. A sideways step then only renames most vectors.
//! With two of them:
//!
//! ```text
//! before       [0 2 4 6 8]  [1 3 5 7 9]
//! moved right  [- 1 3 5 7]  [0 2 4 6 8]
//! ```

use super::columns::{BOTTOM_BIT, Columns, WIDTH};
use super::lanes::{Bits, Lanes};
use super::macros::{compiled_once, each, for_each_vector, unroll};
use super::vector::{Vector, in_each_lane, lane_mask};

pub(crate) trait Grid: Bits {
    const ROWS: i32;

    /// The cells of `columns` that the grid has room for.
    fn load(self, columns: &Columns) -> Self;
    /// The columns in order, with as many in each word as fit, and then zeros.
    fn store(self) -> Columns;

    /// The same rows in every lane, even in those that hold no column.
    fn rows(self, rows: u64) -> Self;
    /// Every row of the columns to the left of `x`.
    fn left_of(self, x: i32) -> Self;

    /// Moves every cell right, by two columns at most, or left if `dx` is negative. Cells that leave
    /// the board may linger outside it; an `&` with cells of the board removes them.
    fn shifted(self, dx: i32) -> Self;
    /// These positions, and at least those that one step to either side and then a fall lead to.
    fn slid(self, free: Self) -> Self;

    /// The same rows in each of the columns `left..=right`.
    #[inline(always)]
    fn rectangle(self, left: i32, right: i32, rows: u64) -> Self {
        self.left_of(right + 1) & !self.left_of(left) & self.rows(rows)
    }

    /// [`shifted`](Self::shifted) by up to four columns, for a distance that is known only at run time.
    #[inline]
    fn moved_sideways(self, dx: i32) -> Self {
        compiled_once!(
            self,
            match dx {
                0 => self,
                1 => self.shifted(1),
                -1 => self.shifted(-1),
                2 => self.shifted(2),
                -2 => self.shifted(-2),
                3 => self.shifted(2).shifted(1),
                -3 => self.shifted(-2).shifted(-1),
                4.. => self.shifted(2).shifted(2),
                _ => self.shifted(-2).shifted(-2),
            }
        )
    }

    /// The positions to the left and to the right of these.
    #[inline]
    fn beside(self) -> Self {
        compiled_once!(self, self.shifted(-1) | self.shifted(1))
    }
}

/// A grid whose columns can be measured.
pub(crate) trait Counts: Grid {
    /// In place of each column, the number of its cells.
    fn counted(self) -> Self;
    /// Those numbers, from the left.
    fn numbers(self) -> [i32; WIDTH];
    /// The sum of their squares.
    fn sum_of_squares(self) -> i32;
}

/// How a board's columns get into the lanes of a [`Grid`], and out again. A back end overrides
/// these where it has shuffles for the job.
pub(crate) trait Packing<const BITS: u32, const N: usize>: Vector {
    #[inline]
    fn pack(self, columns: &Columns) -> [Self; N] {
        let words = pack_words::<BITS, N>(columns);
        let any = Lanes::<_, BITS, N>::repeat(self);
        each!(any, |vector, index| vector.with_words(words[index])).0
    }

    #[inline]
    fn unpack(vectors: [Self; N]) -> Columns {
        let (per_word, mut packed) = (64 / BITS as usize, [0; WIDTH]);
        unroll!(X in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
            let word = vectors[X % N].words()[X / N / per_word % 4];
            let column = word >> (X / N % per_word * BITS as usize) & lane_mask::<BITS>();
            packed[X / per_word] |= column << (X % per_word * BITS as usize);
        });
        packed
    }
}

/// The rows that a lane has room for, with row 0 in its highest bit. A whole word stays as it is.
#[inline]
const fn to_lane<const BITS: u32>(column: u64) -> u64 {
    column >> const { (BOTTOM_BIT as u32 + 1).saturating_sub(BITS) } & lane_mask::<BITS>()
}

/// The words of each vector.
#[inline]
const fn pack_words<const BITS: u32, const N: usize>(columns: &Columns) -> [[u64; 4]; N] {
    let (per_word, mut words) = (64 / BITS as usize, [[0; 4]; N]);
    unroll!(X in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
        let lane = to_lane::<BITS>(columns[X]) << (X / N % per_word * BITS as usize);
        words[X % N][X / N / per_word % 4] |= lane;
    });
    words
}

impl<V: Vector, const BITS: u32, const N: usize> Lanes<V, BITS, N> {
    /// The words of [`Grid::left_of`], for each column and for the right wall.
    const LEFT_OF: [[[u64; 4]; N]; WIDTH + 1] = {
        let (mut table, mut columns, mut x) = ([[[0; 4]; N]; WIDTH + 1], [0; WIDTH], 0);
        while x < WIDTH {
            columns[x] = u64::MAX;
            x += 1;
            table[x] = pack_words::<BITS, N>(&columns);
        }
        table
    };

    /// For the columns of one vector, those to their left.
    #[inline(always)]
    fn on_the_left(&self, index: usize) -> V {
        if index > 0 { self.0[index - 1] } else { self.0[N - 1].bytes_moved(BITS as i32 / 8) }
    }

    #[inline(always)]
    fn on_the_right(&self, index: usize) -> V {
        if index < N - 1 { self.0[index + 1] } else { self.0[0].bytes_moved(BITS as i32 / -8) }
    }

    /// Moves every cell one column.
    #[inline]
    fn right(self) -> Self {
        each!(self, |_vector, index| self.on_the_left(index))
    }

    #[inline]
    fn left(self) -> Self {
        each!(self, |_vector, index| self.on_the_right(index))
    }
}

impl<V: Packing<BITS, N>, const BITS: u32, const N: usize> Grid for Lanes<V, BITS, N> {
    const ROWS: i32 = if BITS == 64 { BOTTOM_BIT + 1 } else { BITS as i32 };

    #[inline]
    fn load(self, columns: &Columns) -> Self {
        compiled_once!(self, Self(self.0[0].pack(columns)))
    }

    #[inline]
    fn store(self) -> Columns {
        compiled_once!(self, V::unpack(self.0))
    }

    #[inline(always)]
    fn rows(self, rows: u64) -> Self {
        Self::repeat(self.0[0].splat(in_each_lane::<BITS>(to_lane::<BITS>(rows))))
    }

    #[inline]
    fn left_of(self, x: i32) -> Self {
        let x = if (x as usize) < WIDTH { x as usize } else { WIDTH };
        each!(self, |vector, index| vector.with_words(const { &Self::LEFT_OF }[x][index]))
    }

    #[inline(always)]
    fn shifted(self, dx: i32) -> Self {
        match dx {
            0 => self,
            1 => self.right(),
            -1 => self.left(),
            _ if const { N == 1 } => Self::repeat(self.0[0].bytes_moved(dx * BITS as i32 / 8)),
            2.. => self.right().right(),
            _ => self.left().left(),
        }
    }

    /// Each vector steps from neighbours that have just stepped themselves, which goes further for
    /// the same work.
    #[inline]
    fn slid(self, free: Self) -> Self {
        compiled_once!(self, {
            let mut reach = self;
            for_each_vector!(|index| {
                let beside = reach.on_the_left(index).or(reach.on_the_right(index));
                let stepped = Lanes::<V, BITS, 1>([beside.and(free.0[index]).or(reach.0[index])]);
                [reach.0[index]] = stepped.fallen(Lanes([free.0[index]])).0;
            });
            reach
        })
    }
}

impl<V: Packing<BITS, N>, const BITS: u32, const N: usize> Counts for Lanes<V, BITS, N> {
    #[inline]
    fn counted(self) -> Self {
        compiled_once!(self, {
            let mut sums = each!(self, |vector, index| vector.ones_per_byte());
            unroll!(BITS_APART in [8, 16, 32] {
                if const { BITS_APART < BITS as usize } {
                    sums = sums.plus(sums.raised(BITS_APART as u32));
                }
            });
            sums & Self::repeat(self.0[0].splat(in_each_lane::<BITS>(0xFF)))
        })
    }

    #[inline]
    fn numbers(self) -> [i32; WIDTH] {
        let mut numbers = [0; WIDTH];
        unroll!(X in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
            numbers[X] = self.0[X % N].lanes()[X / N * BITS as usize / 16 % 16].into();
        });
        numbers
    }

    #[inline]
    fn sum_of_squares(self) -> i32 {
        compiled_once!(self, {
            let mut sums = self.0[0].splat(0);
            for_each_vector!(|index| sums = sums.plus::<64>(self.0[index].times(self.0[index])));
            // Multiplying adds all four lanes of the word into its highest.
            (sums.words_summed().wrapping_mul(in_each_lane::<16>(1)) >> 48) as i32
        })
    }
}
