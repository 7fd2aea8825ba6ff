//! The kernel for one board.

use super::geometry::{GEOMETRIES, distinct, union};
use super::turns::{Destination, turn_to};
use crate::bits::columns::{Columns, ROWS, row_bit, rows_below};
use crate::bits::{Grid, Vector};
use crate::board::Board;
use crate::movegen::layers::Layers;
use crate::movegen::placements::{Legend, Placements};
use crate::movegen::query::Search;
use crate::movegen::spins::{Slots, Turned};
use crate::moves::CORNERS;
use crate::pieces::{Piece, SpinRule};

pub(super) struct Flood<G, const PIECE: usize> {
    empty: G,
    board: G,
    fits: [G; 4],
    /// Where the piece has been found to get to.
    reach: [G; 4],
    /// Where it started, if that matters.
    origin: [G; 4],
    /// Where the last round of turns was tried.
    turned: [Turned<G>; 4],
}

impl<G: Grid, const PIECE: usize> Flood<G, PIECE> {
    /// The result is exact if the grid has the geometry's headroom above the stack.
    #[inline(always)]
    pub fn new(empty: G, board: &Board) -> Self {
        let board = empty.load(&board.columns);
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

    /// Starts from all that is open to the sky. A piece above the stack can turn and shift freely
    /// there, so it gets to each of these by a drop.
    #[inline(always)]
    pub fn start_in_the_sky(&mut self) {
        let top_row = self.empty.rectangle(0, 9, row_bit(G::ROWS - 1));
        // As in `fallen`, but where the top row is blocked, adding it starts no carry.
        self.reach = for_orientations!(|O| self.fits[O].without(self.fits[O].plus(top_row)));
    }

    #[inline(always)]
    pub fn start_at(&mut self, piece: Piece) {
        let facing =
            if const { GEOMETRIES[PIECE].turns } { piece.orientation() as usize } else { 0 };
        let (x, y) = const { GEOMETRIES[PIECE].anchors }[facing];
        let seed = self.empty.column(piece.x() + i32::from(x), row_bit(piece.y() + i32::from(y)));
        self.origin = for_orientations!(|O| if O == facing { seed } else { self.empty });
        self.reach = self.origin;
    }

    /// The places where a turn would be a spin, if there are any.
    #[inline(always)]
    pub fn slots(&self, rule: SpinRule) -> Option<[Slots<G>; 4]> {
        let slots = match rule {
            SpinRule::TSpins | SpinRule::AllSpin if const { GEOMETRIES[PIECE].corner_spins } => {
                let open = for_orientations!(|CORNER| {
                    let (dx, dy) = (CORNERS[CORNER].0 - 1, CORNERS[CORNER].1 - 1);
                    let rows = ROWS & !rows_below((-dy).max(0));
                    let on_board = self.empty.rectangle((-dx).max(0), 9 - dx.max(0), rows);
                    on_board.without(self.board.moved(-dx, -dy))
                });
                for_orientations!(|O| Slots::by_corners(self.fits[O].resting(), open, O))
            }
            SpinRule::AllSpin => for_orientations!(|O| {
                Slots::by_immobility(self.fits[O].resting(), one_step_from(self.fits[O]))
            }),
            _ => return None,
        };
        if union(for_orientations!(|O| slots[O].all)).is_empty() { None } else { Some(slots) }
    }

    /// Slides and turns until nothing more can be found.
    #[inline(always)]
    pub fn spread(&mut self, half_turns: bool, slots: &Option<[Slots<G>; 4]>) {
        let slots = if let Some(slots) = slots {
            Some(union(for_orientations!(|O| slots[O].all)))
        } else {
            None
        };
        if slots.is_none() && self.has_every_rest() {
            return;
        }
        let mut moved_on = [self.empty; 4];
        self.slide::<0, 2>();
        self.slide::<1, 3>();
        while (slots.is_some() || !self.has_every_rest()) && self.may_go_on(&moved_on, slots) {
            moved_on = self.reach;
            self.turn_to::<1>(half_turns);
            self.turn_to::<3>(half_turns);
            self.slide::<1, 3>();
            self.turn_to::<0>(half_turns);
            self.turn_to::<2>(half_turns);
            self.slide::<0, 2>();
        }
    }

    #[inline(always)]
    fn has_every_rest(&self) -> bool {
        let reach = distinct::<G, PIECE>(self.empty, self.reach);
        let rests = distinct::<G, PIECE>(self.empty, for_orientations!(|O| self.fits[O].resting()));
        union(for_orientations!(|O| rests[O].without(reach[O]))).is_empty()
    }

    #[inline(always)]
    fn may_go_on(&self, moved_on: &[G; 4], slots: Option<G>) -> bool {
        let (columns, rows) = const { GEOMETRIES[PIECE].stride };
        let mut fresh = union(for_orientations!(|O| self.reach[O].without(moved_on[O])));
        let mut open = union(for_orientations!(|O| self.fits[O].without(self.reach[O])));
        open = open.or(slots.unwrap_or(self.empty));
        let mut near = fresh;
        for dx in 1..=columns {
            near = near.or(fresh.moved(dx, 0)).or(fresh.moved(-dx, 0));
        }
        fresh = near;
        near = open;
        for dy in 1..=rows {
            near = near.or(open.raised(dy)).or(open.raised(-dy));
        }
        !near.and(fresh).is_empty()
    }

    /// Adds steps to either side and falls, in two orientations.
    #[inline(always)]
    fn slide<const A: usize, const B: usize>(&mut self) {
        self.reach[A] = self.reach[A].slid(self.fits[A]);
        self.reach[B] = self.reach[B].slid(self.fits[B]);
    }

    #[inline(always)]
    fn turn_to<const TO: usize>(&mut self, half_turns: bool) {
        let tried = Turned { plain: self.empty, upgraded: self.empty };
        let mut to = Facing { fits: self.fits[TO].opaque(), tried };
        turn_to::<G, PIECE, TO>(&self.reach, half_turns, &mut to);
        self.reach[TO] = self.reach[TO].or(to.tried.plain.or(to.tried.upgraded).and(to.fits));
        self.turned[TO] = to.tried;
    }

    /// Whether the piece's anchor gets into any of these rows.
    #[inline(always)]
    pub fn reaches(&self, rows: u64) -> bool {
        !union(self.reach).and(self.empty.rectangle(0, 9, rows)).is_empty()
    }

    #[inline(always)]
    pub fn finish(&self, search: Search, slots: Option<[Slots<G>; 4]>) -> Placements {
        let landings = for_orientations!(|O| self.fits[O].resting().and(self.reach[O]));
        let (anchors, alike) = const { (GEOMETRIES[PIECE].anchors, GEOMETRIES[PIECE].alike) };
        let legend = Legend::new(search, anchors, alike);
        if let Some(slots) = slots
            && !union(for_orientations!(|O| slots[O].all.and(landings[O]))).is_empty()
        {
            let by_spin = for_orientations!(|O| {
                let mut turned = self.turned[O];
                if const { !GEOMETRIES[PIECE].turns } {
                    turned.plain = self.reach[O];
                }
                slots[O].sort(landings[O], one_step_from(self.reach[O]).or(self.origin[O]), turned)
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

/// Where a shift or a fall from these positions leads.
#[inline(always)]
fn one_step_from<G: Grid>(positions: G) -> G {
    positions.moved(-1, 0).or(positions.moved(1, 0)).or(positions.raised(-1))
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
