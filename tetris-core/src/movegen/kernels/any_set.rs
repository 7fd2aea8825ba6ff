//! The search of one board for any piece set, from the sky and in 16-bit lanes.
//!
//! Shapes and kicks are values at run time. A position is the bit at the left column and the bottom row
//! of the piece's cells, so orientations that look alike share it, and one row above the stack is
//! enough to hold a piece that lies on top.

use super::geometry::union;
use super::reach::Reach;
use crate::bits::columns::{ROWS, row_bit, rows_below};
use crate::bits::{Backend, Bits, Grid, Patch, Vector, Whole, unroll};
use crate::board::Board;
use crate::input::{Button, Buttons};
use crate::movegen::centre_column::denied_kicks;
use crate::movegen::flood::flood;
use crate::movegen::layers::Layers;
use crate::movegen::placements::{Legend, Placements};
use crate::movegen::query::{Descent, Search};
use crate::movegen::spins::{Slots, Turned};
use crate::moves::CORNERS;
use crate::pieces::{Orientation, PieceDef, PieceSet, Turn};

/// From a window that is any higher, the top of the board could get in the way of a kick.
const HIGHEST_BASE: i32 = 8;

/// Searches the top of the stack, if the piece starts above that and stays in it. If not, it floods.
#[inline(never)]
pub(super) fn search_any_set<B: Backend>(
    backend: B,
    set: &PieceSet<'_>,
    board: &Board,
    search: &Search,
) -> Placements {
    backend.run(
        (set, board, search),
        #[inline(always)]
        |backend, set, board, search| {
            let Some((def, (entry, drops))) = set.get(search.kind).zip(search.entry(set, board))
            else {
                return Placements::none(*search);
            };
            let Some(leap) = def.leap.filter(|_| moves_freely(search)) else {
                return flood(backend, set, board, search);
            };
            let leap = i32::from(leap.get());
            let (corners, immobility) =
                if search.spins { set.spin_rule.tests(def.corner_spins) } else { (false, false) };

            // No move from above the window may end in the stack, nor on top of it as a spin.
            let headroom = leap + i32::from(corners || immobility);
            let stack = if board.is_narrow() { &board.stack() } else { &board.columns };
            let cells = backend.whole(stack);
            let base = (cells.height() + headroom - B::Low::ROWS).max(0);
            let side = def.shape.side();
            let start_row = entry.y() - i32::from(drops);
            let turns_above_the_window = side <= board.width()
                && board.encloses(def.patch(entry))
                && (base + B::Low::ROWS - 1..=Board::HEIGHT - side).contains(&start_row);
            if base > HIGHEST_BASE || !turns_above_the_window {
                return flood(backend, set, board, search);
            }
            let empty = backend.empty::<B::Low>();
            let blocks = match base {
                0 => empty.load(stack),
                _ => empty.load(&(cells.lowered(base as u32) & cells.rows(ROWS)).store()),
            };

            let mut job = Job::new(def, search.buttons, empty, blocks, board.width());
            let slots = job.slots(corners, immobility);
            job.spread(leap as u32, slots.is_some());
            // From the lowest rows, a move could be refused by a floor that is not there.
            if base > 0 && job.reach.enters(rows_below(leap + 1)) {
                return flood(backend, set, board, search);
            }
            let legend = legend(*search, def).raised(base);
            match &slots {
                None => job.finish(legend),
                Some(slots) => job.finish_by_spin(legend, slots),
            }
        },
    )
}

/// Whether the buttons take a piece in the sky to every column and orientation, and to every row below.
#[inline(always)]
fn moves_freely(search: &Search) -> bool {
    let has = |button| search.buttons.contains(button);
    search.descent() == Descent::RowByRow
        && has(Button::Left)
        && has(Button::Right)
        && (has(Button::Clockwise) || has(Button::CounterClockwise))
}

struct Job<'a, G> {
    def: &'a PieceDef<'a>,
    buttons: Buttons,
    empty: G,
    /// The cells of the well that are not filled.
    free: G,
    /// The resting places, under the first of alike orientations.
    rests: [G; 4],
    reach: Reach<G>,
}

impl<'a, G: Grid> Job<'a, G> {
    #[inline(always)]
    fn new(def: &'a PieceDef<'a>, buttons: Buttons, empty: G, blocks: G, width: i32) -> Self {
        let two_left = blocks.shifted(-2);
        let moved_left =
            [blocks, blocks.shifted(-1), two_left, two_left.shifted(-1), two_left.shifted(-2)];
        let mut fits = [empty, empty, empty, empty];
        let mut rests = fits;
        unroll!(O in [0, 1, 2, 3] {
            let first = def.shape.first_alike(Orientation::ALL[O]) as usize;
            if first == O {
                fits[O] = fitting(def.shape.patch(Orientation::ALL[O]), &moved_left, width);
                rests[O] = fits[O].resting();
            } else {
                fits[O] = fits[first];
            }
        });
        let free = empty.left_of(width) & !blocks;
        Self { def, buttons, empty, free, rests, reach: Reach::from_the_sky(fits) }
    }

    /// Where a turn would be a spin by these tests, if anywhere.
    #[inline(always)]
    fn slots(&self, corners: bool, immobility: bool) -> Option<[Slots<G>; 4]> {
        if !corners && !immobility {
            return None;
        }
        let mut slots = [Slots::none(self.empty); 4];
        for (facing, slots) in Orientation::ALL.into_iter().zip(&mut slots) {
            let fits = self.reach.fits[facing as usize];
            if corners {
                let patch = self.def.shape.patch(facing);
                let mut open = [self.empty; 4];
                for (open, (x, y)) in open.iter_mut().zip(CORNERS) {
                    *open = at(self.free, (x - patch.left(), y - patch.bottom()));
                }
                *slots = Slots::by_corners(fits.resting(), open, facing as usize);
            }
            if immobility {
                *slots = slots.and_immobile(fits.resting(), fits.beside() | fits.lowered(1));
            }
        }
        (!union(for_orientations!(|O| slots[O].all)).is_empty()).then_some(slots)
    }

    /// Moves on until nothing new is reached, or nothing is missing. A slot may be turned into from
    /// anywhere, so with slots only the first will do.
    #[inline(always)]
    fn spread(&mut self, leap: u32, has_slots: bool) {
        while has_slots || !self.has_every_rest() {
            let before = self.reach.seen;
            unroll!(O in [0, 1, 2, 3] {
                self.reach.slide(O);
            });
            // Turns are dear, so they wait until sliding finds nothing more.
            if !self.reach.has_grown_since(before) {
                if !self.may_grow(leap) {
                    return;
                }
                for to in Orientation::ALL {
                    let index = to as usize;
                    let unseen = self.reach.fits[index] ^ self.reach.seen[index];
                    let Turned { plain, upgraded } = self.turn_to(to, unseen);
                    self.reach.seen[index] |= plain | upgraded;
                }
                if !self.reach.has_grown_since(before) {
                    return;
                }
            }
        }
    }

    #[inline(always)]
    fn has_every_rest(&self) -> bool {
        let seen = self.distinct(self.reach.seen);
        union(for_orientations!(|O| self.rests[O] & !seen[O])).is_empty()
    }

    /// Whether any position is left in a row that a turn could lead to. Most holes are buried deeper.
    #[inline(always)]
    fn may_grow(&self, leap: u32) -> bool {
        let Reach { fits, seen } = self.reach;
        let unseen = union(for_orientations!(|O| fits[O] ^ seen[O]));
        let (left, right) = (unseen.shifted(-2), unseen.shifted(2));
        let mut near = unseen | left | right;
        near |= near.beside() | left.shifted(-2) | right.shifted(2);
        // A kick may go up any distance, so all that is below a position counts as near it.
        let within_reach = near.raised(leap) | near;
        !(within_reach.fallen(near.rows(ROWS)) & union(seen)).is_empty()
    }

    /// Which of the wanted positions in this orientation one turn leads to, from any that is reached.
    #[inline(always)]
    fn turn_to(&self, to: Orientation, wanted: G) -> Turned<G> {
        let PieceDef { shape, kicks, corner_spins, .. } = self.def;
        let fits = self.reach.fits[to as usize];
        let mut turned = Turned { plain: self.empty, upgraded: self.empty };
        if wanted.is_empty() || !shape.turns() {
            return turned;
        }
        for turn in Turn::ALL {
            if !self.buttons.contains(Button::for_turn(turn)) {
                continue;
            }
            let from = Orientation::wrapping(to as usize + 3 - turn as usize);
            let (x, y) = shape.corner_step(from, turn);
            let mut untaken = self.reach.seen[from as usize];
            for (test, &(dx, dy)) in kicks.tests(from, turn).iter().enumerate() {
                let (dx, dy) = (x + i32::from(dx), y + i32::from(dy));
                let mut arrived = untaken.moved_sideways(dx).lifted(dy) & wanted;
                if test > 0 && kicks.centre_column_rule() && !arrived.is_empty() {
                    let before = shape.patch(from);
                    untaken &= !denied_kicks(
                        self.empty,
                        shape,
                        to,
                        #[inline(always)]
                        |x, y| at(self.free, (x - before.left(), y - before.bottom())),
                    );
                    arrived &= untaken.moved_sideways(dx).lifted(dy);
                }
                if *corner_spins && kicks.is_upgrade(from, turn, test) {
                    turned.upgraded |= arrived;
                } else {
                    turned.plain |= arrived;
                }
                untaken &= !at(fits, (dx, dy));
                if untaken.is_empty() {
                    break;
                }
            }
        }
        turned
    }

    /// Gathers orientations that look alike under the first of them.
    #[inline(always)]
    fn distinct(&self, grids: [G; 4]) -> [G; 4] {
        let mut gathered = grids;
        unroll!(LATER in [1, 2, 3] {
            let first = self.def.shape.first_alike(Orientation::ALL[LATER]) as usize;
            // Indexing by `first` would go through memory.
            unroll!(EARLIER in [0, 1, 2] {
                if const { EARLIER < LATER } && first == EARLIER {
                    gathered[EARLIER] |= grids[LATER];
                    gathered[LATER] = self.empty;
                }
            });
        });
        gathered
    }

    #[inline(always)]
    fn landings(&self) -> [G; 4] {
        for_orientations!(|O| self.reach.seen[O] & self.reach.fits[O].resting())
    }

    #[inline(always)]
    fn finish(&self, legend: Legend) -> Placements {
        let landings = self.distinct(self.landings());
        let layers = Layers::new(G::ROWS, for_orientations!(|O| landings[O].store()));
        Placements { layers, len: count(landings), legend }
    }

    #[inline(always)]
    fn finish_by_spin(&self, legend: Legend, slots: &[Slots<G>; 4]) -> Placements {
        let landings = self.landings();
        let mut by_spin = [[self.empty; 4]; 3];
        for facing in Orientation::ALL {
            let index = facing as usize;
            let seen = self.reach.seen[index];
            let turned = self.turn_to(facing, slots[index].all & seen);
            let sorted =
                slots[index].sort(landings[index], seen.beside() | seen.lowered(1), turned);
            for (layers, landings) in by_spin.iter_mut().zip(sorted) {
                layers[self.def.shape.first_alike(facing) as usize] |= landings;
            }
        }
        let [none, mini, full] = by_spin;
        let stored = [
            for_orientations!(|O| none[O].store()),
            for_orientations!(|O| mini[O].store()),
            for_orientations!(|O| full[O].store()),
        ];
        let len = count(none) + count(mini) + count(full);
        Placements { layers: Layers::with_spins(G::ROWS, stored), len, legend }
    }
}

/// Where these cells fit in a well of this width, among blocks that are given moved left by 0 to 4 columns.
#[inline(always)]
fn fitting<G: Grid>(patch: Patch, moved_left: &[G; 5], width: i32) -> G {
    let mut fits = moved_left[0].left_of(width + 1 - i32::from(patch.width));
    for (x, y) in patch.cells() {
        if let Some(blocks) = moved_left.get((x - patch.left()) as usize) {
            fits &= !blocks.lowered((y - patch.bottom()) as u32);
        }
    }
    fits
}

/// The positions that have a cell of the grid at this offset. The top row is in the sky, so all that is
/// above it is like it.
#[inline(always)]
fn at<G: Grid>(grid: G, (dx, dy): (i32, i32)) -> G {
    let grid = grid.moved_sideways(-dx);
    if dy <= 0 {
        return grid.raised(dy.unsigned_abs());
    }
    let top_row = grid & grid.rows(const { row_bit(G::ROWS - 1) });
    let all = grid.rows(ROWS);
    grid.lowered(dy as u32) | top_row.fallen(all & !all.lowered(dy as u32))
}

#[inline(always)]
fn count<G: Grid>([north, east, south, west]: [G; 4]) -> u32 {
    north.ones().plus::<64>(east.ones()).plus::<64>(south.ones()).plus::<64>(west.ones()).total()
}

#[inline(always)]
fn legend(search: Search, def: &PieceDef<'_>) -> Legend {
    let anchors = for_orientations!(|O| {
        let patch = def.shape.patch(Orientation::ALL[O]);
        (patch.left() as i8, patch.bottom() as i8)
    });
    let alike = for_orientations!(|O| def.shape.first_alike(Orientation::ALL[O]));
    Legend::new(search, anchors, alike)
}
