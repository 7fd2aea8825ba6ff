//! The flood fill for sixteen boards at once: a vector for each column, and a lane for each board.
//!
//! No lane idles, a sideways step is only another address, and a mispredicted branch is shared by
//! all sixteen. It serves low stacks, without spins.

use crate::bits::Grid;
use crate::bits::avx2::{Avx2, Lanes16};
use crate::bits::columns::WIDTH;
use crate::board::Board;
use crate::movegen::flood::{Grids, for_orientations, union};
use crate::movegen::geometry::Geometry;
use crate::movegen::layers::Low;
use crate::pieces::Orientation::{self, East, North, South, West};

pub(super) const BATCH: usize = 16;

/// Cells and kicks reach this many columns beyond a wall.
const PAD: usize = 2;
const PADDED: usize = WIDTH + 2 * PAD;

type G = Lanes16;

/// The search of sixteen boards. It is kept from one batch to the next, to be cleared only once.
pub(super) struct Batch {
    fits: [Grids<G>; PADDED],
    /// Where the piece fits, and has not been moved on from.
    open: [Grids<G>; PADDED],
    /// Where a move has tried to take it.
    tried: [Grids<G>; PADDED],
    /// The results: by column, orientation and board.
    landings: [[[u16; BATCH]; 4]; WIDTH],
    counts: [u16; BATCH],
    /// Not zero for a board that has no result here.
    too_tall: [u16; BATCH],
}

impl Batch {
    #[inline]
    pub fn new(avx2: Avx2) -> Self {
        let empty = G::empty(avx2);
        let blank = [[empty; 4]; PADDED];
        let zeros = [0; BATCH];
        Self {
            fits: blank,
            open: blank,
            tried: blank,
            landings: [[zeros; 4]; WIDTH],
            counts: zeros,
            too_tall: zeros,
        }
    }

    /// The number of landings on one board, and the landings, unless that board was too tall.
    /// A caller that only counts never pays for gathering them.
    #[inline(always)]
    pub fn result(&self, board: usize) -> Option<(u32, [Low; 4])> {
        let board = board % BATCH;
        let layers = [
            self.layer(North, board),
            self.layer(East, board),
            self.layer(South, board),
            self.layer(West, board),
        ];
        (self.too_tall[board] == 0).then_some((self.counts[board].into(), layers))
    }

    #[inline(always)]
    fn layer(&self, orientation: Orientation, board: usize) -> Low {
        let column = |x: usize| u64::from(self.landings[x][orientation as usize][board]);
        let pair = |x: usize| column(x) | column(x + 1) << 16;
        [pair(0) | pair(2) << 32, pair(4) | pair(6) << 32, pair(8), 0]
    }

    /// Searches for a piece that starts above all the stacks.
    #[inline(always)]
    pub fn fill(
        &mut self,
        avx2: Avx2,
        geometry: &Geometry,
        half_turns: bool,
        boards: &[Board; BATCH],
    ) {
        let empty = G::empty(avx2);
        let (columns, mut too_tall) =
            G::transposed(avx2, core::array::from_fn(|lane| &boards[lane].columns));
        for column in columns {
            too_tall = too_tall.or(column.and(empty.splat((1 << geometry.headroom) - 1)));
        }
        self.too_tall = too_tall.lanes();

        let mut waiting = self.start_in_the_sky(empty, geometry, &columns);
        while waiting != 0 {
            while waiting != 0 {
                let x = (waiting.trailing_zeros() as usize).min(WIDTH - 1);
                self.move_on_from(empty, geometry, half_turns, PAD + x);
                waiting &= waiting - 1;
            }
            for x in 0..WIDTH {
                waiting |= u32::from(!union(self.fresh(PAD + x)).is_empty()) << x;
            }
        }

        let mut counts = empty;
        for x in 0..WIDTH {
            let (fits, open) = (self.fits[PAD + x], self.open[PAD + x]);
            let landings =
                for_orientations!(empty, |o| fits[o].without(fits[o].moved(0, 1)).without(open[o]));
            let landings = geometry.distinct(empty, landings);
            G::each::<4>(
                #[inline(always)]
                |o| {
                    counts = counts.plus(landings[o % 4].ones_per_byte());
                    self.landings[x][o % 4] = landings[o % 4].lanes();
                },
            );
        }
        self.counts = counts.bytes_summed().lanes();
    }

    /// Reaches what is open to the sky, with every tuck from the left and then from the right.
    /// Gives the columns from which more could be reached.
    #[inline(always)]
    fn start_in_the_sky(&mut self, empty: G, geometry: &Geometry, board: &[G; WIDTH]) -> u32 {
        let mut padded = [empty; PADDED];
        padded[PAD..PAD + WIDTH].copy_from_slice(board);

        let mut reach = [empty; 4];
        for x in PAD..PAD + WIDTH {
            let fits = for_orientations!(empty, |o| {
                let mut fits = empty.splat(geometry.inside[o][x - PAD]);
                G::each::<4>(
                    #[inline(always)]
                    |cell| {
                        let (dx, dy) = geometry.cells[o][cell % 4];
                        fits = fits.without(
                            padded[x.wrapping_add_signed(dx.into())].moved(0, -i32::from(dy)),
                        );
                    },
                );
                fits
            });
            reach = for_orientations!(empty, |o| reach[o]
                .or(empty.splat(1))
                .and(fits[o])
                .fallen(fits[o]));
            (self.fits[x], self.tried[x]) = (fits, reach);
        }

        let mut unreached = 0;
        reach = [empty; 4];
        for x in (PAD..PAD + WIDTH).rev() {
            let fits = self.fits[x];
            reach = for_orientations!(empty, |o| reach[o]
                .and(fits[o])
                .or(self.tried[x][o])
                .fallen(fits[o]));
            (self.open[x], self.tried[x]) = (fits, reach);
            let missed = union(for_orientations!(empty, |o| fits[o].without(reach[o])));
            unreached = unreached << 1 | u32::from(!missed.is_empty());
        }

        let mut near = unreached;
        for _ in 0..geometry.stride {
            near = (near | near << 1 | near >> 1) & ((1 << WIDTH) - 1);
        }
        for x in 0..WIDTH {
            let keep = empty.splat(u16::from(near >> x & 1 != 0).wrapping_neg());
            self.open[PAD + x] = for_orientations!(empty, |o| self.open[PAD + x][o].and(keep));
        }
        near
    }

    /// The positions in a column that have been reached, but not moved on from.
    #[inline(always)]
    fn fresh(&self, x: usize) -> Grids<G> {
        for_orientations!(self.open[x][0], |o| self.tried[x][o].and(self.open[x][o]))
    }

    /// Lets the fresh positions of a column fall, and tries every shift and turn from there.
    #[inline(always)]
    fn move_on_from(&mut self, empty: G, geometry: &Geometry, half_turns: bool, x: usize) {
        let fresh = self.fresh(x);
        let reach = for_orientations!(empty, |o| fresh[o].fallen(self.fits[x][o]));
        self.open[x] = for_orientations!(empty, |o| self.open[x][o].without(reach[o]));
        G::each::<4>(
            #[inline(always)]
            |index| {
                let to = [East, West, North, South][index % 4];
                let mut tried = [None; 2 * PAD + 1];
                (tried[PAD - 1], tried[PAD + 1]) =
                    (Some(reach[to as usize]), Some(reach[to as usize]));
                geometry.turns_to(
                    to,
                    &reach,
                    half_turns,
                    #[inline(always)]
                    |mut sources, from, turn| {
                        geometry.each_test::<G>(
                            from,
                            turn,
                            #[inline(always)]
                            |test| {
                                let column = PAD.wrapping_add_signed(test.dx.into()) % tried.len();
                                let lifted = sources.moved(0, test.dy.into());
                                tried[column] = Some(tried[column].unwrap_or(empty).or(lifted));
                                sources = sources.without(
                                    self.fits[x + column - PAD][to as usize]
                                        .moved(0, -i32::from(test.dy)),
                                );
                            },
                        );
                    },
                );
                G::each::<5>(
                    #[inline(always)]
                    |column| {
                        if let Some(tried) = tried[column % 5] {
                            let known = &mut self.tried[x + column % 5 - PAD][to as usize];
                            *known = known.or(tried);
                        }
                    },
                );
            },
        );
    }
}
