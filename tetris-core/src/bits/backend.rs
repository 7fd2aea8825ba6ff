//! The seam between the code that works on bits and the instructions that it runs on.

use super::columns::{Columns, WIDTH};
use super::grid::Grid;
use super::lanes::Bits;
use super::vector::Vector;
use super::whole::Whole;

/// Proof that the processor has some instructions, and the shapes that a board takes in them.
pub(crate) trait Backend: Copy {
    type Vector: Vector;
    /// The lowest 16 rows.
    type Low: Grid<Vector = Self::Vector>;
    /// The lowest 32 rows.
    type Middle: Grid<Vector = Self::Vector>;
    type Whole: Whole<Vector = Self::Vector>;
    /// The back end for work that would gain too little from this one. Mostly that is itself.
    type Usual: Backend;

    const NAME: &str;
    /// Without vectors, a plain loop beats doing the same work for every column.
    const HAS_VECTORS: bool = Self::Vector::WORDS > 1;
    /// Whether code that is compiled for each piece or each height is worth its size.
    const FAVOURS_SPEED: bool = true;
    /// If so, 32 rows cost little more than 16, and a search does not try the top of a stack first.
    const MIDDLE_IS_ONE_REGISTER: bool = false;
    /// Whether the kernels for any piece set and for paths are, too.
    const HAS_EVERY_KERNEL: bool = Self::FAVOURS_SPEED;

    fn detect() -> Option<Self>;
    fn usual(self) -> Self::Usual;
    fn zero(self) -> Self::Vector;

    /// Runs `body` in a function that is compiled for these instructions. Arguments stay in
    /// registers, which captured variables would not.
    ///
    /// Code gets AVX2 only by being inlined into that function, and otherwise each instruction is a
    /// call. So mark `body` `#[inline(always)]`, and every function on vectors that it calls.
    #[inline(always)]
    fn run<A, B, C, R>(self, (a, b, c): (A, B, C), body: impl FnOnce(Self, A, B, C) -> R) -> R {
        body(self, a, b, c)
    }

    /// Runs one phase of a long job. Where memory is short it gets a stack frame of its own, so
    /// that the phases share their space. Mark `body` `#[inline(always)]`.
    #[inline(always)]
    fn phase<R>(self, body: impl FnOnce() -> R) -> R {
        #[inline(never)]
        fn apart<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        if const { Self::FAVOURS_SPEED } { body() } else { apart(body) }
    }

    #[inline(always)]
    fn empty<T: Bits<Vector = Self::Vector>>(self) -> T {
        T::none(self.zero())
    }

    #[inline(always)]
    fn whole(self, columns: &Columns) -> Self::Whole {
        self.empty::<Self::Whole>().load(columns)
    }

    /// Lays boards side by side, one in each 16-bit lane. Gives the lowest 16 rows of each column,
    /// and lanes that are not zero for the boards with cells above those rows.
    #[inline(always)]
    fn side_by_side<T>(
        self,
        boards: &[T],
        columns_of: impl Fn(&T) -> &Columns,
    ) -> ([Self::Vector; WIDTH], Self::Vector) {
        let (mut low, mut above) = ([[0; 4]; WIDTH], [0; 4]);
        for (lane, board) in boards.iter().enumerate() {
            let (word, shift, mut occupied) = (lane / 4 % 4, 16 * (lane % 4), 0);
            for (words, &column) in low.iter_mut().zip(columns_of(board)) {
                words[word] |= u64::from((column >> 32) as u16) << shift;
                occupied |= column;
            }
            above[word] |= u64::from(occupied as u32 != 0) << shift;
        }
        let mut columns = [self.zero(); WIDTH];
        for (column, words) in columns.iter_mut().zip(low) {
            *column = column.with_words(words);
        }
        (columns, self.zero().with_words(above))
    }
}
