//! The kernel for many boards at once: a vector for each column, and a 16-bit lane for each board.
//!
//! No lane idles, a sideways step is only another address, and a mispredicted branch is shared by
//! all the boards. It serves low stacks, without spins.

use super::geometry::{GEOMETRIES, distinct, union};
use super::turns::{Destination, turn_to};
use crate::bits::columns::WIDTH;
use crate::bits::{Backend, Bits, Lanes, Vector};
use crate::board::Board;
use crate::movegen::layers::Low;

/// Cells and kicks reach this many columns beyond a wall.
const PAD: usize = 2;
const PADDED: usize = WIDTH + 2 * PAD;
const MOST_BOARDS: usize = 16;

/// One column of every board.
type Column<B> = Lanes<<B as Backend>::Vector, 16, 1>;
/// For each column and orientation.
type Grids<B> = [[Column<B>; 4]; PADDED];

/// The search of some boards. It is kept from one batch to the next, to be cleared only once.
pub(super) struct Batch<B: Backend> {
    fits: Grids<B>,
    /// Where the piece fits, and has not been moved on from.
    open: Grids<B>,
    /// Where a move has tried to take it.
    tried: Grids<B>,
    /// The results: by column, orientation and board.
    landings: [[[u16; MOST_BOARDS]; 4]; WIDTH],
    counts: [u16; MOST_BOARDS],
    /// Not zero for a board that has no result here.
    too_tall: [u16; MOST_BOARDS],
}

/// Runs a block for each orientation that needs a search. Those of the square are all one.
macro_rules! each_orientation {
    (|$facing:ident| $body:block) => {
        unroll!($facing in [0, 1, 2, 3] {
            if const { $facing == 0 || GEOMETRIES[PIECE].turns } $body
        });
    };
}

impl<B: Backend> Batch<B> {
    pub const SIZE: usize = 4 * B::Vector::WORDS;

    #[inline]
    pub fn new(backend: B) -> Self {
        let (blank, zeros) = ([[backend.empty(); 4]; PADDED], [0; MOST_BOARDS]);
        let landings = [[zeros; 4]; WIDTH];
        Self { fits: blank, open: blank, tried: blank, landings, counts: zeros, too_tall: zeros }
    }

    /// The number of landings on one board, and the landings, unless that board was too tall.
    /// A caller that only counts never pays for gathering them.
    #[inline(always)]
    pub fn result(&self, board: usize) -> Option<(u32, [Low; 4])> {
        let board = board % MOST_BOARDS;
        let layers = for_orientations!(|FACING| {
            let column = |x: usize| u64::from(self.landings[x][FACING][board]);
            let pair = |x: usize| column(x) | column(x + 1) << 16;
            [pair(0) | pair(2) << 32, pair(4) | pair(6) << 32, pair(8), 0]
        });
        (self.too_tall[board] == 0).then_some((self.counts[board].into(), layers))
    }

    /// Searches [`SIZE`](Self::SIZE) boards for a piece that starts above all the stacks.
    #[inline(always)]
    pub fn fill<const PIECE: usize>(&mut self, backend: B, half_turns: bool, boards: &[Board]) {
        let Some(boards) = boards.get(..Self::SIZE) else { return };
        let (columns, mut too_tall) =
            backend.side_by_side(|lane| &boards[lane % Self::SIZE].columns);
        let headroom = in_each_lane(backend, const { (1 << GEOMETRIES[PIECE].headroom) - 1 });
        let mut board = [backend.empty::<Column<B>>(); PADDED];
        for x in 0..WIDTH {
            too_tall = too_tall.or(columns[x].and(headroom.0[0]));
            board[PAD + x] = Lanes([columns[x]]);
        }
        self.too_tall = too_tall.lanes();

        self.drop_and_tuck_from_the_left::<PIECE>(backend, &board);
        let mut waiting = self.tuck_from_the_right::<PIECE>(backend);
        while waiting != 0 {
            while waiting != 0 {
                let x = (waiting.trailing_zeros() as usize).min(WIDTH - 1);
                self.move_on_from::<PIECE>(half_turns, PAD + x);
                waiting &= waiting - 1;
            }
            for x in 0..WIDTH {
                waiting |= u32::from(!union(self.fresh(PAD + x)).is_empty()) << x;
            }
        }
        self.count_landings::<PIECE>(backend);
    }

    /// Finds where the piece fits, and reaches what is open to the sky or to a run of right shifts.
    #[inline(always)]
    fn drop_and_tuck_from_the_left<const PIECE: usize>(
        &mut self,
        backend: B,
        board: &[Column<B>; PADDED],
    ) {
        let (top_row, mut reach) = (in_each_lane(backend, 1), [backend.empty::<Column<B>>(); 4]);
        for x in PAD..PAD + WIDTH {
            each_orientation!(|O| {
                let (left, right, bottom) = const { GEOMETRIES[PIECE].limits(O) };
                let inside = (left..=right).contains(&((x - PAD) as i32));
                let mut fits = in_each_lane(backend, if inside { u16::MAX >> bottom } else { 0 });
                unroll!(CELL in [0, 1, 2, 3] {
                    let (dx, dy) = const { GEOMETRIES[PIECE].cells[O][CELL] };
                    fits = fits.without(board[x.wrapping_add_signed(dx as isize)].raised(-dy));
                });
                reach[O] = reach[O].or(top_row).and(fits).fallen(fits);
                (self.fits[x][O], self.tried[x][O]) = (fits, reach[O]);
            });
        }
    }

    /// Adds the runs of left shifts, and gives the columns that are within a move of a position
    /// that is not reached. Nothing can come of the others, so they count as moved on from.
    #[inline(always)]
    fn tuck_from_the_right<const PIECE: usize>(&mut self, backend: B) -> u32 {
        let empty = backend.empty::<Column<B>>();
        let (mut reach, mut near) = ([empty; 4], 0);
        for x in (PAD..PAD + WIDTH).rev() {
            let mut missed = empty;
            each_orientation!(|O| {
                let fits = self.fits[x][O];
                reach[O] = reach[O].and(fits).or(self.tried[x][O]).fallen(fits);
                self.tried[x][O] = reach[O];
                missed = missed.or(fits.without(reach[O]));
            });
            near = near << 1 | u32::from(!missed.is_empty());
        }

        for _ in 0..const { GEOMETRIES[PIECE].stride.0 } {
            near = (near | near << 1 | near >> 1) & ((1 << WIDTH) - 1);
        }
        for x in 0..WIDTH {
            let keep = in_each_lane(backend, u16::from(near >> x & 1 != 0).wrapping_neg());
            each_orientation!(|O| {
                self.open[PAD + x][O] = self.fits[PAD + x][O].and(keep);
            });
        }
        near
    }

    /// The positions in a column that have been reached, but not moved on from.
    #[inline(always)]
    fn fresh(&self, x: usize) -> [Column<B>; 4] {
        for_orientations!(|O| self.tried[x][O].and(self.open[x][O]))
    }

    /// Lets the fresh positions of a column fall, and tries every shift and turn from there.
    #[inline(always)]
    fn move_on_from<const PIECE: usize>(&mut self, half_turns: bool, x: usize) {
        let mut reach = self.fresh(x);
        each_orientation!(|O| {
            reach[O] = reach[O].fallen(self.fits[x][O]);
            self.open[x][O] = self.open[x][O].without(reach[O]);
        });
        each_orientation!(|TO| {
            let mut to = Around::<B, TO> { batch: self, x };
            to.try_at(-1, reach[TO], false);
            to.try_at(1, reach[TO], false);
            turn_to::<_, PIECE, TO>(&reach, half_turns, &mut to);
        });
    }

    #[inline(always)]
    fn count_landings<const PIECE: usize>(&mut self, backend: B) {
        let (empty, mut ones) = (backend.empty::<Column<B>>(), backend.zero());
        for x in 0..WIDTH {
            let mut landings = [empty; 4];
            each_orientation!(|O| {
                landings[O] = self.fits[PAD + x][O].resting().without(self.open[PAD + x][O]);
            });
            let landings = distinct::<_, PIECE>(empty, landings);
            unroll!(O in [0, 1, 2, 3] {
                if const { GEOMETRIES[PIECE].alike[O] as usize == O } {
                    ones = ones.plus::<16>(landings[O].ones());
                    self.landings[x][O] = landings[O].0[0].lanes();
                }
            });
        }
        let low_bytes = ones.and(in_each_lane(backend, 0xFF).0[0]);
        self.counts = low_bytes.plus::<16>(ones.shr::<16>(8)).lanes();
    }
}

#[inline(always)]
fn in_each_lane<B: Backend>(backend: B, rows: u16) -> Column<B> {
    Lanes([backend.zero().splat(u64::from(rows) * 0x1_0001_0001_0001)])
}

/// One orientation in the columns around `x`.
struct Around<'a, B: Backend, const FACING: usize> {
    batch: &'a mut Batch<B>,
    x: usize,
}

impl<B: Backend, const FACING: usize> Destination<Column<B>> for Around<'_, B, FACING> {
    #[inline(always)]
    fn fits(&self, dx: i32) -> Column<B> {
        self.batch.fits[self.x.wrapping_add_signed(dx as isize)][FACING]
    }

    #[inline(always)]
    fn try_at(&mut self, dx: i32, positions: Column<B>, _: bool) {
        let tried = &mut self.batch.tried[self.x.wrapping_add_signed(dx as isize)][FACING];
        *tried = tried.or(positions);
    }
}
