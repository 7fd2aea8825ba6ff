//! The kernel for one board.

use super::geometry::{EAST, GEOMETRIES, NORTH, SOUTH, WEST, distinct, union};
use super::turns::{Destination, turn_to};
use crate::bits::columns::{Columns, ROWS, columns_from, row_bit, rows_below};
use crate::bits::{Grid, Vector};
use crate::board::Board;
use crate::movegen::layers::Layers;
use crate::movegen::placements::{Legend, Placements};
use crate::movegen::query::Search;
use crate::movegen::spins::{Slots, Turned};
use crate::moves::CORNERS;
use crate::pieces::{Piece, SpinRule};

/// One search. At 20G, `INSTANT`, the piece takes keys only where it rests.
pub(super) struct Flood<G, const PIECE: usize, const INSTANT: bool> {
    empty: G,
    board: G,
    fits: [G; 4],
    /// Where the piece has been found to get to, if only while falling.
    reach: [G; 4],
    /// Where it started, if that matters.
    origin: [G; 4],
    /// Where the last turns into each orientation were tried.
    turned: [Turned<G>; 4],
}

impl<G: Grid, const PIECE: usize, const INSTANT: bool> Flood<G, PIECE, INSTANT> {
    /// The result is exact if the grid has the geometry's headroom above the stack.
    #[inline(always)]
    pub fn new(empty: G, columns: &Columns) -> Self {
        let board = empty.load(columns);
        let fits = for_orientations!(|FACING| {
            let (left, right, bottom) = const { GEOMETRIES[PIECE].limits(FACING) };
            let mut fits = empty.rectangle(left, right, ROWS & !rows_below(bottom));
            unroll!(CELL in [0, 1, 2, 3] {
                let (dx, dy) = const { GEOMETRIES[PIECE].cells[FACING][CELL] };
                fits = fits.without(board.moved(-dx, -dy));
            });
            fits
        });
        let turned = [Turned { plain: empty, upgraded: empty }; 4];
        Self { empty, board, fits, reach: [empty; 4], origin: [empty; 4], turned }
    }

    /// Keeps the piece out of the columns to the right of a narrow well. Blocks there would not do,
    /// since from the top row of the grid it reaches over them.
    #[inline(always)]
    pub fn narrow_to(&mut self, width: i32) {
        if width < Board::WIDTH {
            let walls = self.empty.load(columns_from(width));
            self.board = self.board.or(walls);
            self.fits = for_orientations!(|FACING| {
                let (_, last_column, _) = const { GEOMETRIES[PIECE].limits(FACING) };
                self.fits[FACING].without(walls.moved(last_column - 9, 0))
            });
        }
    }

    /// Starts from all that is open to the sky. A piece above the stack can turn and shift freely
    /// there, so it gets to each of these by a drop.
    #[inline(always)]
    pub fn start_in_the_sky(&mut self) {
        let top_row = self.empty.rectangle(0, 9, row_bit(G::ROWS - 1));
        // As in `fallen`, but where the top row is blocked, adding it starts no carry.
        self.reach = for_orientations!(|O| self.fits[O].without(self.fits[O].plus(top_row)));
    }

    /// Starts from a piece that fits. Above the grid, it has to be above the stack too.
    #[inline(always)]
    pub fn start_at(&mut self, piece: Piece) {
        let facing =
            if const { GEOMETRIES[PIECE].turns } { piece.orientation() as usize } else { 0 };
        let (x, y) = const { GEOMETRIES[PIECE].anchors }[facing];
        let row = row_bit((piece.y() + i32::from(y)).min(G::ROWS - 1));
        let seed = self.empty.column(piece.x() + i32::from(x), row);
        self.origin = for_orientations!(|O| if O == facing { seed } else { self.empty });
        self.reach = for_orientations!(|O| self.origin[O].fallen(self.fits[O]));
        // A head start for a piece at its spawn: a step costs a tenth of what a round of turns does.
        for _ in 0..3 {
            self.reach[NORTH] = self.slid::<NORTH>();
        }
    }

    /// The places where a turn would be a spin, if there are any.
    #[inline(always)]
    pub fn slots(&self, rule: SpinRule) -> Option<[Slots<G>; 4]> {
        let (corners, immobility) = rule.tests(const { GEOMETRIES[PIECE].corner_spins });
        if !corners && !immobility {
            return None;
        }
        let mut slots = [Slots::none(self.empty); 4];
        if const { GEOMETRIES[PIECE].corner_spins } {
            let open = for_orientations!(|CORNER| {
                let (dx, dy) = (CORNERS[CORNER].0 - 1, CORNERS[CORNER].1 - 1);
                let rows = ROWS & !rows_below((-dy).max(0));
                let on_board = self.empty.rectangle((-dx).max(0), 9 - dx.max(0), rows);
                on_board.without(self.board.moved(-dx, -dy))
            });
            slots = for_orientations!(|O| Slots::by_corners(self.fits[O].resting(), open, O));
        }
        if immobility {
            slots = for_orientations!(|O| {
                let mobile = beside(self.fits[O]).or(self.fits[O].raised(-1));
                slots[O].and_immobile(self.fits[O].resting(), mobile)
            });
        }
        if union(for_orientations!(|O| slots[O].all)).is_empty() { None } else { Some(slots) }
    }

    /// Slides and turns until every resting place is reached, or nothing more can be. A slot may be
    /// turned into from anywhere, so with slots only the second will do.
    #[inline(always)]
    pub fn spread(&mut self, half_turns: bool, slots: &Option<[Slots<G>; 4]>) {
        let mut all_slots = self.empty;
        match slots {
            Some(slots) => all_slots = union(for_orientations!(|O| slots[O].all)),
            None if self.has_every_rest() => return,
            None => {}
        }
        // Most low stacks are done after one slide. Over taller ones, asking costs more than it saves.
        if G::ROWS == 16 {
            self.slide::<NORTH, SOUTH>();
            self.slide::<EAST, WEST>();
            if (slots.is_none() && self.has_every_rest()) || !self.is_near(all_slots) {
                return;
            }
        }
        // A half round that finds nothing ends the flood, if the one before it had the same sources.
        // But a half turn starts from what its own half round changes, so that takes one more.
        let (enough, mut settled) = (2 + u32::from(half_turns), 0);
        loop {
            let grew = self.half_round::<NORTH, SOUTH, EAST, WEST>(half_turns);
            settled = if grew { 1 } else { settled + 1 };
            if settled == enough {
                return;
            }
            let grew = self.half_round::<EAST, WEST, NORTH, SOUTH>(half_turns);
            settled = if grew { 1 } else { settled + 1 };
            if settled == enough || (slots.is_none() && self.has_every_rest()) {
                return;
            }
        }
    }

    /// Slides `A` and `B`, turns to `C` and `D`, and slides those. Says if anything is new.
    #[inline(always)]
    fn half_round<const A: usize, const B: usize, const C: usize, const D: usize>(
        &mut self,
        half_turns: bool,
    ) -> bool {
        let before = self.reach;
        self.slide::<A, B>();
        let slid = self.reach[A].without(before[A]).or(self.reach[B].without(before[B])).opaque();
        self.turn_to::<C>(half_turns);
        self.turn_to::<D>(half_turns);
        self.slide::<C, D>();
        !slid.or(self.reach[C].without(before[C])).or(self.reach[D].without(before[D])).is_empty()
    }

    /// The positions at which the piece can take a key.
    #[inline(always)]
    fn sources(&self) -> [G; 4] {
        if INSTANT { self.landings() } else { self.reach }
    }

    #[inline(always)]
    fn landings(&self) -> [G; 4] {
        for_orientations!(|O| self.fits[O].resting().and(self.reach[O]))
    }

    #[inline(always)]
    fn has_every_rest(&self) -> bool {
        let reach = distinct::<G, PIECE>(self.empty, self.reach);
        let rests = distinct::<G, PIECE>(self.empty, for_orientations!(|O| self.fits[O].resting()));
        union(for_orientations!(|O| rests[O].without(reach[O]))).is_empty()
    }

    /// Whether a slot or an unreached position is within one move's stride of a reached one. The
    /// holes in most stacks are buried deeper, and then no turn needs to be tried.
    #[inline(always)]
    fn is_near(&self, slots: G) -> bool {
        let (columns, rows) = const { GEOMETRIES[PIECE].stride };
        let reach = union(self.reach);
        let wanted = union(for_orientations!(|O| self.fits[O].without(self.reach[O]))).or(slots);
        let (mut wider, mut taller) = (reach, wanted);
        for dx in 1..columns + 1 {
            wider = wider.or(reach.moved(dx, 0)).or(reach.moved(-dx, 0));
        }
        for dy in 1..rows + 1 {
            taller = taller.or(wanted.raised(dy)).or(wanted.raised(-dy));
        }
        !wider.and(taller).is_empty()
    }

    /// Adds steps to either side and falls, in two orientations.
    #[inline(always)]
    fn slide<const A: usize, const B: usize>(&mut self) {
        (self.reach[A], self.reach[B]) = (self.slid::<A>(), self.slid::<B>());
    }

    #[inline(always)]
    fn slid<const O: usize>(&self) -> G {
        if !INSTANT {
            return self.reach[O].slid(self.fits[O]);
        }
        let stepped = beside(self.sources()[O]).and(self.fits[O]);
        self.reach[O].or(stepped).fallen(self.fits[O])
    }

    #[inline(always)]
    fn turn_to<const TO: usize>(&mut self, half_turns: bool) {
        let tried = Turned { plain: self.empty, upgraded: self.empty };
        let mut to = Facing { fits: self.fits[TO].opaque(), tried };
        turn_to::<G, PIECE, TO>(&self.sources(), half_turns, &mut to);
        self.reach[TO] = self.reach[TO].or(to.tried.plain.or(to.tried.upgraded).and(to.fits));
        self.turned[TO] = to.tried;
    }

    /// Whether the piece's anchor gets into any of these rows.
    #[inline(always)]
    pub fn reaches(&self, rows: u64) -> bool {
        !union(self.reach).and(self.empty.rectangle(0, 9, rows)).is_empty()
    }

    #[inline(always)]
    pub fn finish(&self, search: Search, base: i32, slots: Option<[Slots<G>; 4]>) -> Placements {
        let landings = self.landings();
        let (anchors, alike) = const { (GEOMETRIES[PIECE].anchors, GEOMETRIES[PIECE].alike) };
        let legend = Legend::new(search, anchors, alike).raised(base);
        if let Some(slots) = slots
            && !union(for_orientations!(|O| slots[O].all.and(landings[O]))).is_empty()
        {
            let by_spin = for_orientations!(|O| {
                let unturned = beside(self.sources()[O]).or(self.reach[O].raised(-1));
                let mut turned = self.turned[O];
                if const { !GEOMETRIES[PIECE].turns } {
                    turned.plain = landings[O];
                }
                slots[O].sort(landings[O], unturned.or(self.origin[O]), turned)
            });
            let (none, without) = self.layers(for_orientations!(|O| by_spin[O][0]));
            let (mini, minis) = self.layers(for_orientations!(|O| by_spin[O][1]));
            let (full, fulls) = self.layers(for_orientations!(|O| by_spin[O][2]));
            let layers = Layers::with_spins(G::ROWS, [none, mini, full]);
            return Placements { layers, len: without + minis + fulls, legend };
        }
        let (layers, len) = self.layers(landings);
        Placements { layers: Layers::new(G::ROWS, layers), len, legend }
    }

    /// The distinct landings as words, and how many there are.
    #[inline(always)]
    fn layers(&self, landings: [G; 4]) -> ([Columns; 4], u32) {
        let landings = distinct::<G, PIECE>(self.empty, landings);
        let [north, east, south, west] = for_orientations!(|O| landings[O].ones());
        let ones = north.plus::<64>(east).plus::<64>(south.plus::<64>(west));
        (for_orientations!(|O| landings[O].store()), ones.total())
    }
}

#[inline(always)]
fn beside<G: Grid>(positions: G) -> G {
    positions.moved(-1, 0).or(positions.moved(1, 0))
}

struct Facing<G> {
    fits: G,
    tried: Turned<G>,
}

impl<G: Grid> Destination<G> for Facing<G> {
    #[inline(always)]
    fn fits(&self, dx: i32) -> G {
        self.fits.moved(-dx, 0)
    }

    #[inline(always)]
    fn try_at(&mut self, dx: i32, positions: G, upgrades: bool) {
        let tried = if upgrades { &mut self.tried.upgraded } else { &mut self.tried.plain };
        *tried = tried.or(positions.moved(dx, 0));
    }
}
