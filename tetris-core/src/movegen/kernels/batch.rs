//! The kernel for many boards at once: a vector for each column, and a 16-bit lane for each board.
//!
//! No lane idles, a sideways step is only another address, and a mispredicted branch is shared by
//! all the boards. It serves low stacks, without spins.

use core::ops::Range;

use super::geometry::{GEOMETRIES, Geometry, SOUTH, distinct, turning};
use super::question::Question;
use crate::bits::columns::WIDTH;
use crate::bits::{Backend, Bits, Grid, Lanes, Vector, in_each_lane, unroll};
use crate::board::Board;
use crate::movegen::layers::Layers;
use crate::movegen::placements::{Legend, Placements};
use crate::movegen::query::{Movement, NO_CEILING, Search};
use crate::pieces::PieceSet;

/// Two tests of one turn can be this many columns apart.
const PAD: usize = 4;
const MOST_BOARDS: usize = 16;

/// One column of every board.
type Column<B> = Lanes<<B as Backend>::Vector, 16, 1>;
/// The columns, with more on both sides.
type Padded<B> = [Column<B>; WIDTH + 2 * PAD];

/// What a batch found, with an entry for each board in every array.
#[repr(C, align(32))]
pub(crate) struct Found {
    /// By orientation and column.
    landings: [[[u16; MOST_BOARDS]; WIDTH]; 4],
    counts: [u16; MOST_BOARDS],
    legend: Legend,
    /// How many orientations have landings.
    shapes: usize,
}

impl Found {
    /// The placements on one board. Once this is inlined, a caller that only counts never pays for
    /// gathering them.
    #[inline(always)]
    pub fn on(&self, board: usize) -> Placements {
        let board = board % MOST_BOARDS;
        let layers = for_orientations!(|FACING| {
            let column = |x: usize| u64::from(self.landings[FACING][x][board]);
            let pair = |x: usize| column(x) | column(x + 1) << 16;
            if FACING < self.shapes {
                [pair(0) | pair(2) << 32, pair(4) | pair(6) << 32, pair(8), 0]
            } else {
                [0; 4]
            }
        });
        Placements {
            layers: Layers::Low(layers),
            len: self.counts[board].into(),
            legend: self.legend,
        }
    }
}

/// Takes what a batch found, the index of its first board, and those of its lanes that have a new
/// result. The boards come in order, but those that are too tall are left out.
pub(crate) type VisitBatch<'a> = &'a mut dyn FnMut(&Found, usize, Range<usize>);

/// Searches as many of the boards in batches as it can. That may be none.
#[inline(never)]
pub(crate) fn search_in_batches<B: Backend>(
    backend: B,
    set: &PieceSet<'_>,
    boards: &[Board],
    search: &Search,
    visit: VisitBatch<'_>,
) {
    let suits = !search.spins && search.movement == Movement::Free && search.ceiling == NO_CEILING;
    if const { B::HAS_VECTORS }
        && suits
        && boards.len() >= Batch::<B>::SIZE
        && let Some(question) = Question::new(set, search)
        && question.lowest_start() >= B::Low::ROWS - 2
    {
        backend.run(
            (question, boards, visit),
            #[inline(always)]
            |backend, question, boards, visit| {
                let (geometry, size) = (question.geometry(), Batch::<B>::SIZE);
                let legend = question.legend(geometry);
                let (mut batch, mut done) = (Batch::new(backend, geometry, legend), 0);
                // The last batch overlaps the one before it. A few boards are quicker one by one.
                while boards.len() - done >= size / 4 {
                    let first = done.min(boards.len().saturating_sub(size));
                    let Some(lanes) = boards.get(first..first + size) else { return };
                    let too_tall = batch.search(backend, question, lanes);
                    let mut next = done - first;
                    if !too_tall.is_zero() {
                        for (lane, blocks) in too_tall.lanes().into_iter().enumerate().skip(next) {
                            if blocks != 0 {
                                visit(&batch.found, first, next..lane);
                                next = lane + 1;
                            }
                        }
                    }
                    visit(&batch.found, first, next..size);
                    done = first + size;
                }
            },
        );
    }
}

/// The search of some boards. It is kept from one batch to the next, to be cleared only once.
struct Batch<B: Backend> {
    /// Four copies of the blocks: one row higher, in place, and one and two rows lower. Walls and
    /// the floor count as blocks.
    blocks: [Column<B>; 64 + WIDTH],
    /// For each orientation and cell, where in `blocks` to look for what is in the cell's way.
    cells: [[u8; 4]; 4],
    /// Only the first of alike orientations has these.
    fits: [Padded<B>; 4],
    reach: [Padded<B>; 4],
    found: Found,
}

impl<B: Backend> Batch<B> {
    const SIZE: usize = 4 * B::Vector::WORDS;

    #[inline(always)]
    fn new(backend: B, geometry: &Geometry, legend: Legend) -> Self {
        let (blank, zeros) = ([[backend.empty(); _]; 4], [0; MOST_BOARDS]);
        let found =
            Found { landings: [[zeros; _]; 4], counts: zeros, legend, shapes: geometry.shapes };
        let cells = geometry.cells.map(|cells| cells.map(|(dx, dy)| block_index(dx, dy) as u8));
        Self { blocks: [rows(backend, u16::MAX); _], cells, fits: blank, reach: blank, found }
    }

    /// Searches [`SIZE`](Self::SIZE) boards, for a piece that starts above all their stacks. Gives
    /// lanes that are not zero for the boards that are too tall.
    ///
    /// Unoptimised, this has a large stack frame, which must be gone before a visitor recurses.
    #[inline(never)]
    fn search(&mut self, backend: B, question: Question<'_>, boards: &[Board]) -> B::Vector {
        backend.run(
            (self, question, boards),
            #[inline(always)]
            |backend, batch, question, boards| {
                let (geometry, mut missed) = (question.geometry(), [0; 4]);
                let Some(boards) = boards.get(..Self::SIZE) else { return backend.zero() };
                let too_tall = batch.load(backend, boards, geometry);
                for (facing, missed) in missed.iter_mut().enumerate().take(geometry.shapes) {
                    *missed = batch.drop_and_tuck(backend, facing, geometry);
                }
                with_kernel!(question.piece(), |PIECE| {
                    batch.spread::<PIECE>(missed, question.half_turns());
                    batch.count_landings::<PIECE>(backend);
                });
                too_tall
            },
        )
    }

    #[inline(always)]
    fn load(&mut self, backend: B, boards: &[Board], geometry: &Geometry) -> B::Vector {
        let (columns, mut too_tall) = backend.side_by_side(boards, |board| &board.columns);
        let headroom = rows(backend, !u16::MAX.wrapping_shl(geometry.headroom as u32));
        let floor = rows(backend, 1 << 15);
        unroll!(X in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
            let column = Lanes([columns[X]]);
            too_tall = too_tall.or((column & headroom).0[0]);
            self.blocks[const { block_index(X as i32, -1) }] = column.raised(1) | floor;
            self.blocks[const { block_index(X as i32, 0) }] = column;
            self.blocks[const { block_index(X as i32, 1) }] = column.lowered(1);
            self.blocks[const { block_index(X as i32, 2) }] = column.lowered(2);
        });
        too_tall
    }

    /// Finds where the piece fits in one orientation, and reaches what is open to the sky, to a run
    /// of right shifts or to a run of left shifts. Gives a bit for each column that still has
    /// a position to reach.
    #[inline(always)]
    fn drop_and_tuck(&mut self, backend: B, facing: usize, geometry: &Geometry) -> u32 {
        let blocks =
            |cell: usize| &self.blocks[usize::from(self.cells[facing % 4][cell]) % 64..][..WIDTH];
        let (a, b, c, d) = (blocks(0), blocks(1), blocks(2), blocks(3));
        let (fits, reach) = (&mut self.fits[facing % 4], &mut self.reach[facing % 4]);
        let (top_row, empty) = (rows(backend, 1), backend.empty::<Column<B>>());
        unroll!(X in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
            fits[PAD + X] = !(a[X] | b[X] | c[X] | d[X]);
        });
        // Each step of a run waits for the one before it, so the two runs go side by side.
        let (mut rightwards, mut leftwards) = (empty, empty);
        unroll!(X in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
            let (right, left) = (PAD + X, PAD + WIDTH - 1 - X);
            rightwards = ((rightwards | top_row) & fits[right]).fallen(fits[right]);
            leftwards = ((leftwards | top_row) & fits[left]).fallen(fits[left]);
            if const { X < WIDTH / 2 } {
                reach[right] = rightwards;
                reach[left] = leftwards;
            } else {
                reach[right] |= rightwards;
                reach[left] |= leftwards;
            }
        });
        if !geometry.turns {
            // Only a change of direction could lead the square anywhere new, and that is rare.
            let mut new = empty;
            unroll!(X in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
                new |= (reach[PAD + X - 1] | reach[PAD + X + 1]) & (fits[PAD + X] ^ reach[PAD + X]);
            });
            return if new.is_empty() { 0 } else { (1 << WIDTH) - 1 };
        }
        let mut missed = 0;
        unroll!(X in [9, 8, 7, 6, 5, 4, 3, 2, 1, 0] {
            missed = 2 * missed + u32::from(!(fits[PAD + X] & !reach[PAD + X]).is_empty());
        });
        missed
    }

    /// Reaches the rest of what can be reached. Most columns have nothing left, so this asks of the
    /// others whether a move leads there.
    #[inline(always)]
    fn spread<const PIECE: usize>(&mut self, mut missed: [u32; 4], half_turns: bool) {
        unroll!(O in [1, 2, 3] {
            if const { GEOMETRIES[PIECE].turns && !GEOMETRIES[PIECE].is_first_alike(O) } {
                let first = const { GEOMETRIES[PIECE].alike[O] as usize };
                (self.reach[O], missed[O]) = (self.reach[first], missed[first]);
            }
        });
        let mut near_a_gain = u32::MAX;
        while near_a_gain != 0 {
            let mut gains = 0;
            unroll!(O in [0, 1, 2, 3] {
                if const { O == 0 || GEOMETRIES[PIECE].turns } {
                    let mut waiting = missed[O] & near_a_gain;
                    while waiting != 0 {
                        let x = (waiting.trailing_zeros() as usize).min(WIDTH - 1);
                        waiting &= waiting - 1;
                        gains |= u32::from(self.enter::<PIECE, O>(PAD + x, half_turns)) << x;
                    }
                }
            });
            near_a_gain = gains;
            for _ in 0..const { GEOMETRIES[PIECE].stride.0 } {
                near_a_gain |= near_a_gain << 1 | near_a_gain >> 1;
            }
        }
    }

    /// Makes every shift and turn that ends in one column, and says whether any led somewhere new.
    #[inline(always)]
    fn enter<const PIECE: usize, const TO: usize>(&mut self, x: usize, half_turns: bool) -> bool {
        let fits = self.fits[const { GEOMETRIES[PIECE].alike[TO] as usize }][x];
        let mut tried = self.reach[TO][x - 1] | self.reach[TO][x + 1];
        unroll!(TURN in [0, 1, 2] {
            if const { turning(PIECE, TO, TURN).len > 0 }
                && (const { !turning(PIECE, TO, TURN).is_half } || half_turns)
            {
                unroll!(TEST in [0, 1, 2, 3, 4, 5] {
                    if const { TEST < turning(PIECE, TO, TURN).len } {
                        tried |= self.kicked::<PIECE, TO, TURN, TEST>(x);
                    }
                });
            }
        });
        let (before, reach) = (self.reach[TO][x], &mut self.reach[TO][x]);
        *reach = (before | tried & fits).fallen(fits);
        !(tried & fits & !before).is_empty()
    }

    /// Where in a column one test of a turn is tried: from sources that no earlier test has taken.
    #[inline(always)]
    fn kicked<const PIECE: usize, const TO: usize, const TURN: usize, const TEST: usize>(
        &self,
        x: usize,
    ) -> Column<B> {
        let from = x.wrapping_sub(const { turning(PIECE, TO, TURN).tests[TEST].dx as usize });
        let mut sources = self.reach[const { turning(PIECE, TO, TURN).from }][from];
        if let Some(rows) = const { turning(PIECE, TO, TURN).with_south } {
            sources |= self.reach[SOUTH][from].raised(rows);
        }
        let fits = &self.fits[const { GEOMETRIES[PIECE].alike[TO] as usize }];
        unroll!(EARLIER in [0, 1, 2, 3, 4] {
            if const { EARLIER < TEST } {
                let dx = const { turning(PIECE, TO, TURN).tests[EARLIER].dx };
                let dy = const { turning(PIECE, TO, TURN).tests[EARLIER].dy };
                sources &= !fits[from.wrapping_add(dx as usize)].lifted(-dy);
            }
        });
        sources.lifted(const { turning(PIECE, TO, TURN).tests[TEST].dy })
    }

    #[inline(always)]
    fn count_landings<const PIECE: usize>(&mut self, backend: B) {
        let (empty, mut ones) = (backend.empty::<Column<B>>(), backend.zero());
        for x in 0..WIDTH {
            let reach = for_orientations!(|O| {
                if const { O == 0 || GEOMETRIES[PIECE].turns } {
                    self.reach[O][PAD + x]
                } else {
                    empty
                }
            });
            let reach = distinct(const { &GEOMETRIES[PIECE] }, empty, reach);
            unroll!(O in [0, 1, 2, 3] {
                if const { GEOMETRIES[PIECE].is_first_alike(O) } {
                    let landings = reach[O].resting();
                    ones = ones.plus::<16>(landings.ones());
                    self.found.landings[O][x] = landings.0[0].lanes();
                }
            });
        }
        let low_bytes = ones.and(rows(backend, 0xFF).0[0]);
        self.found.counts = low_bytes.plus::<16>(ones.shr::<16>(8)).lanes();
    }
}

/// The place in [`Batch::blocks`] of a column, as a cell that is `dy` rows above an anchor sees it.
#[inline]
const fn block_index(x: i32, dy: i32) -> usize {
    (16 * (dy + 1) + 2 + x) as usize
}

/// The same rows on every board.
#[inline(always)]
fn rows<B: Backend>(backend: B, rows: u16) -> Column<B> {
    Lanes([backend.zero().splat(in_each_lane::<16>(rows.into()))])
}
